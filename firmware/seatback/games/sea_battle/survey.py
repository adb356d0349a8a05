"""How likely each cell is to hold a ship, from the places that each ship afloat could take."""

from array import array

from seatback.engine.fast import const
from seatback.games.sea_battle.density import jostle, spread, weigh

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from seatback.games.sea_battle.fleet import Navy

SHIP = const(4096)  # a certainty, in `chances`
PRESSURE = 34
BOATS = 0
_CROWDED = const(12)  # on a wider sea, ships seldom get in each other's way


def _zeros(count: int) -> "array[int]":
    return array("i", bytearray(4 * count))


class Survey:
    """`weights` has 0 for a cell where no ship is, and more than 1 where one is suspected.

    `habits` weighs a place by its ends on the edge: three numbers for ships, then three for boats.
    """

    def __init__(self, navy: "Navy", weights: bytearray, habits: bytes) -> None:
        self.navy = navy
        self.weights = weights
        self.habits = habits
        self.chances = _zeros(len(weights))
        self._odds = _zeros(2 * len(weights))

    def _weigh(self, length: int) -> int:
        habits = self.habits[:3] if length > 1 else self.habits[3:]
        return weigh(self._odds, self.weights, habits, self.navy.side, length)

    def _spread(self, maps: "array[int]", length: int, ships: int, total: int, margin: int) -> None:
        """Share out that many ships among the places, whose odds sum to `total`."""
        scale = ships * ((SHIP << 14) // max(total, 1))
        spread(maps, self._odds, self.navy.side, length, scale, 14, margin)

    def count(self, afloat: list[int]) -> "Iterator[None]":
        """Add up the places as they are, which is best once a ship is hit."""
        for length in sorted(set(afloat)):
            self._weigh(length)
            spread(self.chances, self._odds, self.navy.side, length, afloat.count(length), 0, 0)
            yield

    def hunt(self, afloat: list[int], jostling: bool = True) -> "Iterator[None]":
        """Allow for ships that keep apart: a place is likelier where the rest seldom want to be."""
        side = self.navy.side
        lengths = sorted(set(afloat), reverse=True)
        jostling = jostling and side <= _CROWDED and not self.navy.touching
        crowd = _zeros(3 * side * side * jostling)
        for length in lengths if jostling else ():
            self._spread(crowd, length, afloat.count(length), self._weigh(length), 1)
            yield
        for length in lengths:
            total = self._weigh(length)
            if jostling:  # a ship is not in its own way
                self._spread(crowd, length, -1, total, 1)
                yield
                total = jostle(self._odds, crowd, side, length, PRESSURE)
                self._spread(crowd, length, 1, total, 1)
            # Boats can lie anywhere, and are found along the way: hunt them last.
            if length > 1 or len(lengths) == 1 or BOATS:
                self._spread(self.chances, length, afloat.count(length), total, 0)
            yield
