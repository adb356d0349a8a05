"""The bots that fire a shot at a time at straight ships.

`easy` fires at random, heedless of the dots, and often forgets a wounded ship. `normal` hunts at
random, then finishes what it hits. `hard` fires at the likeliest cell.
"""

from seatback.engine.fast import const
from seatback.games.sea_battle.rules import CLEAR, GIVEN, HIT, LEE, MISS, OPEN, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng

_IDLE = const(30)  # percent of `normal`'s hunting shots that may go to the water round a wreck


def _wounds(game: Rules, owner: int) -> tuple[list[int], list[int]]:
    """The hits that are surely on ships afloat, and those that may be on a wreck instead."""
    wounds = game.cells(owner, HIT)
    doubtful = []
    for places in game.doubts[owner]:
        for cell in list(wounds):
            covers = sum(cell in ship for ship in places)
            if covers:
                wounds.remove(cell)
            if 0 < covers < len(places):
                doubtful.append(cell)
    return wounds, doubtful


def _finishing_shots(game: Rules, sea: bytearray, wounds: list[int]) -> list[int]:
    """The open cells that would lengthen a row of hits, or else all those beside a hit."""
    beside = []
    in_line = []
    for wound in wounds:
        for cell in game.navy().grid.around(wound):
            if sea[cell] == OPEN:
                beside.append(cell)
                if 2 * wound - cell in wounds:
                    in_line.append(cell)
    return in_line or beside


def _give_up(game: Rules, level: str, rng: "Rng") -> int:
    """`hard` gives what would be found anyway: a deck of a wounded ship, or else of the longest."""
    gifts: list[int] = game.gifts(game.secret)  # type: ignore[attr-defined]
    if level != "hard":
        return rng.choice(gifts)
    sea = game.seas[game.seat]
    worth = {}
    for ship in game.navy().parse(game.secret):
        found = any(sea[cell] == GIVEN or sea[cell] >= MISS for cell in ship)
        for cell in ship:
            worth[cell] = len(ship) + 10 * found
    return rng.best(gifts, [worth[cell] for cell in gifts])


def _weights(sea: bytearray, doubtful: list[int], side: int, memory: "Memory") -> bytearray:
    weights = bytearray(len(sea))
    for cell in range(len(sea)):
        if sea[cell] == OPEN:
            weights[cell] = 1
    for cell in memory.get("haunts", ()) if memory.get("side") == side else ():
        weights[cell] *= 2
    for cell in doubtful:
        weights[cell] = 2
    return weights


def think(game: Rules, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    navy = game.navy()
    if game.owed:
        return "give:" + navy.grid.name(_give_up(game, level, rng))
    owner = 1 - game.seat
    sea = game.seas[owner]
    given = game.cells(owner, GIVEN)
    if given and (level != "easy" or rng.percent(30)):
        return navy.grid.name(given[0])
    yield
    wounds, doubtful = _wounds(game, owner)
    yield
    finishing = _finishing_shots(game, sea, wounds)
    if level == "hard" and game.afloat[owner] and bytes((OPEN,)) in bytes(sea):
        # On a wide sea, or where they may touch, ships seldom get in each other's way.
        if navy.touching or navy.side > 10:
            from seatback.games.sea_battle.density import survey
        else:
            from seatback.games.sea_battle.crowd import survey
        yield
        weights = _weights(sea, doubtful, navy.side, memory)
        yield
        habits = bytes(memory.get("habits", b"\x10" * 6))
        chances = yield from survey(navy.side, weights, habits, game.afloat[owner], wounds)
        first = rng.below(len(sea))
        cells: Sequence[int] = (
            range(first - len(sea), first) if navy.touching or not finishing else finishing
        )
        best = most = -1
        for cell in cells:
            if chances[cell] > most and sea[cell] == OPEN:
                best, most = cell, chances[cell]
        return navy.grid.name(best % len(sea))
    if finishing and (level != "easy" or rng.percent(30)):
        return navy.grid.name(rng.choice(finishing))
    if level == "easy":
        cells = game.cells(owner, OPEN, LEE, CLEAR)
    elif level == "normal" and rng.percent(_IDLE):
        cells = game.cells(owner, LEE) or game.cells(owner, OPEN, CLEAR)
    else:
        cells = game.cells(owner, OPEN, LEE)
    return navy.grid.name(rng.choice(cells or game.unshot(owner)))
