"""The bots that fire a shot at a time at straight ships.

`easy` fires at random, heedless of the dots, and may forget a wounded ship. `normal` hunts at
random, then finishes what it hits. `hard` fires at the likeliest cell or, on a crowded sea, at the one
that saves the most shots.
"""

from seatback.engine.fast import const
from seatback.games.sea_battle import density, habits, tactics
from seatback.games.sea_battle.classic import CLEAR, GIVEN, HIT, LEE, MISS, OPEN, Classic
from seatback.games.sea_battle.extras import Extras

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng
    from seatback.games.sea_battle.fleet import Navy

_HEEDFUL = const(80)  # percent of `easy`'s shots that follow up a hit or a gift
_HEEDFUL_IF_TOUCHING = const(25)  # where ships may touch, there are no dots for it to overlook


def _wounds(game: Classic, owner: int) -> tuple[list[int], list[int]]:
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


def _finishing_shots(game: Classic, sea: bytearray, wounds: list[int]) -> list[int]:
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


def _give_up(game: Extras, level: str, rng: "Rng") -> int:
    """`hard` gives what would be found anyway: a deck of a wounded ship, or else of the longest."""
    gifts = game.gifts(game.secret)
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
    """For each cell: 0 if no ship can be found there, 2 if one is suspected, and otherwise 1."""
    weights = bytearray(len(sea))
    for cell in range(len(sea)):
        if sea[cell] == OPEN:
            weights[cell] = 1
    for cell in memory.get("haunts", ()) if memory.get("side") == side else ():
        weights[cell] *= 2
    for cell in doubtful:
        weights[cell] = 2
    return weights


def _best(sea: bytearray, worth: "Sequence[int]", among: list[int], rng: "Rng") -> int:
    """The open cell that is worth the most, among those given or else in the whole sea."""
    cells = among or range(len(sea))
    first = rng.below(len(cells))  # ties go to the first from here, going round
    best = -1
    for at in range(first - len(cells), first):
        cell = cells[at]
        if sea[cell] == OPEN and (best < 0 or worth[cell] > worth[best]):
            best = cell
    return best


def crowded(navy: "Navy") -> bool:
    """On a wide sea, or where they may touch, ships seldom get in each other's way."""
    return navy.side <= 10 and not navy.touching


def think(game: Classic, level: str, rng: "Rng", memory: "Memory", hinting: bool) -> "Thought":
    """A hint follows a hit from beside it, as a person would expect."""
    navy = game.navy()
    if isinstance(game, Extras) and game.owed:
        return "give:" + navy.grid.name(_give_up(game, level, rng))
    owner = 1 - game.seat
    sea = game.seas[owner]
    given = game.cells(owner, GIVEN)
    if given and (level != "easy" or rng.percent(_HEEDFUL)):
        return navy.grid.name(given[0])
    yield
    wounds, doubtful = _wounds(game, owner)
    yield
    finishing = _finishing_shots(game, sea, wounds)
    if level == "hard" and game.afloat[owner] and bytes((OPEN,)) in bytes(sea):
        yield
        weights = _weights(sea, doubtful, navy.side, memory)
        yield
        leanings, afloat = habits.recall(memory), game.afloat[owner]
        if crowded(navy):
            among, worth = yield from tactics.rate(navy, weights, leanings, afloat, wounds)
            among = finishing if hinting and finishing else among
        else:
            worth = yield from density.survey(navy.side, weights, leanings, afloat, wounds)
            among = [] if navy.touching else finishing
        yield
        return navy.grid.name(_best(sea, worth, among, rng))
    heedful = _HEEDFUL_IF_TOUCHING if navy.touching else _HEEDFUL
    if finishing and (level != "easy" or rng.percent(heedful)):
        return navy.grid.name(rng.choice(finishing))
    cells = game.cells(owner, OPEN, LEE, CLEAR if level == "easy" else OPEN)
    return navy.grid.name(rng.choice(cells or game.unshot(owner)))
