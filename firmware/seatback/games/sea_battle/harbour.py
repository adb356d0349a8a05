"""Placing a fleet, and judging how one is placed."""

from seatback.engine.fast import const
from seatback.engine.game import IllegalMove
from seatback.engine.text import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.rng import Rng
    from seatback.games.sea_battle.fleet import Navy, Ship

ANYWHERE = const(100)  # see `scatter`
_TRIES = const(40)  # for each piece, before the sea is taken to be crowded
# A cell of the water, unless it is free.
_BESIDE = const(1)
_TAKEN = const(2)


def _moor(navy: "Navy", water: bytearray, ship: "Ship", shy: bool) -> bool:
    """Mark a piece on the water, if there is room for it."""
    for cell in ship:
        if water[cell] >= (_BESIDE if shy else _TAKEN):
            return False
    for cell in navy.halo(ship):
        water[cell] = water[cell] or _BESIDE
    for cell in ship:
        water[cell] = _TAKEN
    return True


def scatter(navy: "Navy", rng: "Rng", inland: int = ANYWHERE) -> "list[Ship]":
    """A fleet placed at random. A place not along the edge is taken `inland` times in 100."""
    side = navy.side
    sizes = navy.sizes
    fleet: list[Ship] = []
    water = bytearray(side * side)
    for _ in range(_TRIES * len(sizes)):
        place = rng.below(2 * side * side)
        bow = place // 2
        if water[bow] >= (_BESIDE if navy.shy[len(fleet)] else _TAKEN):
            continue
        ship = navy.ship(bow % side, bow // side, sizes[len(fleet)], place % 2 == 1)
        wanted = ship and (inland == ANYWHERE or navy.ashore(ship) == 2 or rng.percent(inland))
        if wanted and _moor(navy, water, ship, navy.shy[len(fleet)]):
            fleet.append(ship)
            if len(fleet) == len(sizes):
                return fleet
    return _pack(navy, rng)


def _pack(navy: "Navy", rng: "Rng") -> "list[Ship]":
    """For a crowded sea: the rows, shuffled."""
    gap = int(any(navy.shy))
    fleet: list[Ship] = [()] * len(navy.sizes)
    rows = navy.rows()
    rng.shuffle(rows)
    down = rng.percent(50)
    for line, row in enumerate(rows):
        rng.shuffle(row)
        along = rng.below(navy.side + gap + 1 - sum(navy.sizes[index] + gap for index in row))
        for index in row:
            x, y = (line << gap, along) if down else (along, line << gap)
            fleet[index] = navy.ship(x, y, navy.sizes[index], down)
            along += navy.sizes[index] + gap
    return fleet


def clash(navy: "Navy", fleet: "list[Ship]", index: int) -> int:
    """The index of a piece that this one is too close to, or -1."""
    halo = navy.halo(fleet[index])
    for other, ship in enumerate(fleet):
        denied = halo if navy.shy[max(index, other)] else fleet[index]
        for cell in ship:
            if cell in denied and other != index:
                return other
    return -1


def check(navy: "Navy", fleet: "list[Ship]") -> None:
    """Raise IllegalMove unless this is a whole fleet, lawfully placed."""
    ships = fleet[: len(fleet) - len(navy.extras)]
    lengths = sorted((len(ship) for ship in ships), reverse=True)
    if lengths != list(navy.lengths):
        wanted = " ".join(str(length) for length in navy.lengths)
        found = quote(" ".join(str(length) for length in lengths))
        raise IllegalMove(f"the fleet needs ships of lengths {wanted}, not {found}")
    water = bytearray(navy.grid.size)
    for index, ship in enumerate(fleet):
        if not _moor(navy, water, ship, navy.shy[index]):
            other = fleet[clash(navy, fleet, index)]
            verb = "overlap" if set(ship) & set(other) else "touch"
            raise IllegalMove(f"{navy.spell([other])} and {navy.spell([ship])} {verb}")
