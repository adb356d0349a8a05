"""Runs on MicroPython: presses one handheld's keys at random, from power-up to the next power cut.

Standard input and output are the cable. `workbench.soak` starts this again with the state that it left.
"""

import json
import random
import sys

from seatback.board import Board
from seatback.board.flash import Flash
from seatback.shell.shell import Shell
from seatback.ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_KEYS = ["A"] * 7 + ["UP", "DOWN", "LEFT", "RIGHT"] * 2 + ["B", "MENU"]
_STEPS = 2  # in a tick, after which the cable carries what was sent
_PRESSES_A_CUT = 400
_WRITES_A_CUT = 300
_MOST_TRIES = 15
_OPENING_MS = 100


class Cut(SystemExit):
    pass


class Panel:
    def reset(self) -> None:
        pass

    def spi(self, is_data: int, data: bytes) -> None:
        pass


class FrailFlash(Flash):
    def _write(self, name: str, mode: str, chunks: "Iterable[bytes]") -> None:
        if random.randrange(_WRITES_A_CUT):
            super()._write(name, mode, chunks)
            return
        for chunk in chunks:
            super()._write(name, mode, (chunk[: random.randrange(len(chunk) + 1)],))
            break
        raise Cut


class Monkey:
    shell: "Shell | None" = None
    opened, opened_at = "", 0  # the id of the match on the screen, and since when

    def __init__(self, folder: str, state: "dict[str, Any]") -> None:
        self.state = state
        self.chip = __import__("chip").Chip(state["unit"], Panel(), "spi")
        self.chip.randoms = state["randoms"]
        self.board = Board(self.chip, FrailFlash(folder + "/saves"))

    def match(self) -> "list[Any]":
        """The id and the length of the match on the screen."""
        shell = self.shell  # while a rematch is on offer, the offer is what comes back
        match = shell.match if shell and not shell.settings["offer"] else None
        return [match.id, match.session.referee.length] if match else ["", 0]

    def note_match(self) -> None:
        """A match is owed from its first move, or once it has been on the screen for a moment."""
        assert self.shell
        match = self.match()
        if match[0] != self.opened or self.shell.stack.top().unready:
            self.opened, self.opened_at = match[0], self.chip.ms
        begun = match[1] or self.chip.ms >= self.opened_at + _OPENING_MS
        self.state["match"] = match if begun or match[0] == self.state["match"][0] else ["", 0]

    def top(self) -> str:
        assert self.shell
        return type(self.shell.stack.top()).__name__

    def tick(self, count: int = 1) -> None:
        assert self.shell
        chip = self.chip
        for _ in range(count):
            for _ in range(_STEPS):
                chip.ms += 10
                self.shell.step()
                self.note_match()
            print(*[data.hex() or "" for data in chip.sent], sep=",")
            sent, chip.sent = chip.sent, [b"", b""]
            for line, text in enumerate(sys.stdin.readline().strip().split(",")):
                data = bytearray(bytes.fromhex(text))
                if data and not random.randrange(4):
                    data[random.randrange(len(data))] ^= 1 << random.randrange(8)
                chip.hear(line, sent[line] + bytes(data))

    def press(self, key: str, ticks: int = 1) -> None:
        self.chip.set_key(key, True)
        self.tick(ticks)
        self.chip.set_key(key, False)
        self.tick()

    def run(self) -> None:
        state = self.state
        wanted = state["match"]
        self.shell = Shell(self.board, Canvas())
        self.shell.step()
        found = self.match()
        if wanted[0] and (found[0] != wanted[0] or found[1] < wanted[1]):
            state["fault"] = f"a lost match: {wanted} came back as {found}"
            return
        while state["presses"]:
            state["presses"] -= 1
            self.press(random.choice(_KEYS), random.choice((1, 1, 1, 1, 1, 1, 1, 20)))
            self.tick(random.choice((0, 0, 0, 0, 3, 3, 10, 25)))
            if not random.randrange(_PRESSES_A_CUT):
                raise Cut
        self.go_home()

    def go_home(self) -> None:
        """B backs out of all but typing, which Menu ends, and play, whose menu ends in Leave."""
        state = self.state
        while self.top() != "Launcher":
            if len(state["way"]) == _MOST_TRIES:
                state["fault"] = "trapped, after " + ", ".join(state["way"])
                return
            self.tick(40)
            state["way"].append(self.top())
            in_play = self.top() in ("MatchScreen", "ChallengeScreen", "LessonScreen")
            self.press("MENU" if in_play or self.top() == "Speller" else "B")
            if in_play and self.top() == "Menu":
                self.press("UP")
                self.press("A")
        state["done"] = True


def play(folder: str) -> None:
    with open(folder + "/state") as file:
        state = json.load(file)
    state["starts"] += 1
    random.seed(state["seed"] + state["starts"])
    monkey = Monkey(folder, state)
    try:
        monkey.run()
    except Cut:  # the step that was cut may have been an undo, or the start of another match
        state["cuts"] += 1
        before, now = state["match"], monkey.match()
        state["match"] = min(before, now) if before[0] == now[0] else ["", 0]
    state["randoms"] = monkey.chip.randoms + 1
    with open(folder + "/state", "w") as file:
        json.dump(state, file)
