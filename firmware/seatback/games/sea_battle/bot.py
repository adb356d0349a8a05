"""`easy` fires at random and often forgets a wounded ship. `normal` hunts at random, then finishes
what it hits. `hard` counts the ways that each ship could lie, and fires at the likeliest cell.
"""

from array import array

from seatback.engine.fast import const
from seatback.games.sea_battle.density import add_ship
from seatback.games.sea_battle.rules import HIT, MISS, OPEN, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng

_WOUND = const(24)  # how much likelier a place is for each hit that it explains


def _wounds(game: Rules, owner: int) -> tuple[list[int], list[int]]:
    """The hits that are surely on ships afloat, and those that may be on a wreck instead."""
    sea = game.seas[owner]
    wounds = [cell for cell in range(len(sea)) if sea[cell] == HIT]
    doubtful = []
    for places in game.wrecks[owner]:
        if len(places) > 1:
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


def think(game: Rules, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    navy = game.navy()
    owner = 1 - game.seat
    sea = game.seas[owner]
    cells = [cell for cell in range(len(sea)) if sea[cell] == OPEN]
    cells = cells or [cell for cell in range(len(sea)) if sea[cell] < MISS]  # we were lied to
    wounds, doubtful = _wounds(game, owner)
    yield
    if level != "hard":
        if level == "normal" or rng.percent(30):
            cells = _finishing_shots(game, sea, wounds) or cells
        return navy.grid.name(rng.choice(cells))

    weights = bytearray(len(sea))
    for cell in cells:
        weights[cell] = 1
    for cell in doubtful:
        weights[cell] = 2
    for cell in wounds:
        weights[cell] = _WOUND
    density = array("i", bytearray(4 * len(sea)))
    afloat = game.afloat[owner]
    # Boats can lie anywhere, and are found along the way: hunt them last.
    for length in sorted(set(afloat)):
        if length > 1:
            add_ship(density, weights, navy.side, length, afloat.count(length))
            yield
    return navy.grid.name(rng.best(cells, [density[cell] for cell in cells]))
