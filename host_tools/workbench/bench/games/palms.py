"""How quick each level is, and the ladder of levels."""

from collections.abc import Iterator
from typing import Any

from seatback import Match
from seatback.engine.game import LEVELS
from seatback.engine.rng import Rng
from seatback.games.palms import hand
from seatback.games.palms.rules import CALLING, HUNTING, LONGEST_MS, spell
from workbench.bench import Figure
from workbench.bench.strength import ladder
from workbench.unix import runner

_PACE = """
from seatback import Match
ms = hunts = crosses = 0
for seed in range(100):
    match = Match("palms", {{}}, seed)
    while match.turn is not None:
        match.play(match.suggest({level!r}))
    ms += sum(match.game.hunted_ms)
    hunts += sum(match.game.hunts)
    crosses += sum(match.scores)
print(ms / hunts / 1000, 1000 * crosses / ms)
"""


def _by_hand(match: Match, rng: Rng, step_ms: int, tap_ms: int) -> str:
    """A move is a time, so a player is a speed: of random steps to the number, and of taps on B."""
    game: Any = match.view(match.game.mover())
    if game.phase == CALLING:
        return rng.choice(match.moves())
    if game.phase != HUNTING:
        return spell(game.phase, min(game.found_ms // tap_ms, game.uncrossed()))
    spots = game.hands[game.seat]
    at, ms = hand.start(spots), step_ms
    while at != game.called - 1 and ms < LONGEST_MS:
        right, down = rng.choice(((1, 0), (-1, 0), (0, 1), (0, -1)))
        at, ms = hand.step(spots, at, right, down), ms + step_ms
    return spell(HUNTING, min(ms, LONGEST_MS))


def child(match: Match, rng: Rng) -> str:
    """Presses three times a second, and knows the number when the cursor is on it."""
    return _by_hand(match, rng, 333, 333)


def masher(match: Match, rng: Rng) -> str:
    """The same at eight a second. The shared `random` picks speeds that no thumb has."""
    return _by_hand(match, rng, 125, 125)


TRICKS = {"random": masher}
BOARDS = [{"top": top, "cells": cells} for top in ("20", "30", "10") for cells in ("120", "60")]


def figures() -> Iterator[Figure]:
    for level in LEVELS:
        hunt, pace = map(float, runner.run(_PACE.format(level=level)).split())
        yield Figure(f"mean hunt of {level}, 100 games", hunt, "s")
        yield Figure(f"crosses a second of {level}, 100 games", pace)
    yield from ladder("palms", {}, 400, least=60)
