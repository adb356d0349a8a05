"""Which shot saves the most shots, where ships crowd a small sea and must keep apart.

The likeliest cell is not the best. Nearly all the open water must be tried before the last boat is
found, so the only shots to be saved are those into water that a wreck would have cleared.
"""

from array import array

from seatback.engine.fast import const, micropython, ptr8, ptr32
from seatback.games.sea_battle import crowd
from seatback.games.sea_battle.crowd import CERTAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from seatback.games.sea_battle.fleet import Navy

# What a shot is worth, for the chance of each of these. They were tuned by play against uniform
# fleets: nudge them all at random, both ways, and lean to the way that took fewer shots.
_BOAT = const(168)  # it sinks a boat
_SHIP = const(11)  # it finds a longer ship, for each boat by which those left are fewer than `_FEW`
_BESIDE_BOAT = const(-33)  # a boat is next to it
_WOUNDED = const(132)  # it hits the wounded ship again
_LAST_DECK = const(46)  # and sinks it
_BESIDE_WOUNDED = const(-100)  # that ship's wreck will clear it
# For the chance that it would be a boat, were it a hit. Such a wreck clears only what is still open.
_LONELY = const(-29)
_OPEN_SIDE = const(5)
# For any cell that the wounded ship can reach. One two cells off may show how it lies, and waste less.
_IN_REACH = const(51)
_FEW = const(4)

# buffer    index  holds
# worth     cell   what a shot there is worth
# boats     cell   how likely it is to hold a boat, out of CERTAIN
# ships     cell   or a longer ship that is not yet found
# weights   cell   0 unless it is open


@micropython.viper
def appraise(worth: ptr32, boats: ptr32, ships: ptr32, weights: ptr8, side: int, ship: int):  # type: ignore[no-untyped-def]
    """Set each cell's worth, but for the wounded ship. `ship` is the worth of finding a longer one."""
    cell = 0
    for y in range(side):
        for x in range(side):
            boat = boats[cell]
            total = _BOAT * boat + ship * ships[cell]
            clearing = _LONELY
            for way in range(4):
                step = (way & 2) - 1
                along = (y if way & 1 != 0 else x) + step
                if along >= 0 and along < side:
                    near = cell + (step * side if way & 1 != 0 else step)
                    total += _BESIDE_BOAT * boats[near]
                    if int(weights[near]) != 0:
                        clearing += _OPEN_SIDE
            worth[cell] = total + clearing * (boat * int(CERTAIN) // (boat + ships[cell] + 1))
            cell += 1


def rate(
    navy: "Navy", weights: bytearray, habits: bytes, afloat: list[int], wounds: list[int]
) -> "Generator[None, None, tuple[list[int], array[int]]]":
    """The cells where a ship may be, and the worth of every cell. `weights` is as for `crowd.survey`."""
    boats, ships, guesses = yield from crowd.survey(navy, weights, habits, afloat, wounds)
    worth = array("i", bytearray(4 * len(weights)))
    appraise(worth, boats, ships, weights, navy.side, _SHIP * max(_FEW - afloat.count(1), 0))
    yield
    reach = []
    for place, chance in guesses:
        decks = [cell for cell in place if cell not in wounds]
        for cell in navy.halo(place):
            worth[cell] += _BESIDE_WOUNDED * chance
        for cell in decks:
            worth[cell] += (_WOUNDED + _LAST_DECK * (len(decks) == 1) - _BESIDE_WOUNDED) * chance
            if cell not in reach:
                reach.append(cell)
                worth[cell] += _IN_REACH * CERTAIN
        yield
    return reach + [cell for cell in range(len(worth)) if boats[cell] or ships[cell]], worth
