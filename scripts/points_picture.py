"""Draws docs/pictures/points-large.png: the scrolling view and its map, half way through a game."""

import tempfile
from pathlib import Path

from PIL import Image

from lab import pictures
from lab.matches import saves_for
from lab.player import write_saves
from seatback import Match
from seatback_host import Handheld


def screen(size: str, moves: int) -> Image.Image:
    match = Match("points", {"size": size}, 1)
    for _ in range(moves):
        match.play(match.suggest("easy"))
    with tempfile.TemporaryDirectory() as scratch:
        handheld = Handheld(write_saves(Path(scratch), saves_for(match)), seed=1)
        handheld.wait(1000)
        handheld.press("RIGHT")
        return handheld.screen()


if __name__ == "__main__":
    strip = pictures.strip([screen("20x16", 120), screen("39x32", 400)])
    strip.save(pictures.FOLDER / "points-large.png", optimize=True)
