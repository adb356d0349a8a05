"""How likely each cell is to hold a ship, from the places that each ship afloat could take."""

from array import array

from seatback.engine.fast import const
from seatback.games.sea_battle.density import jostle, spread, weigh
from seatback.games.sea_battle.rules import OPEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from seatback.engine.game import Memory
    from seatback.engine.rng import Rng
    from seatback.games.sea_battle.fleet import Navy

SHIP = const(4096)  # a certainty, in `chances`
WOUND = const(24)  # how much likelier a place is for each hit that it explains
_CROWDED = const(12)  # on a wider sea, ships seldom get in each other's way


def _zeros(count: int) -> "array[int]":
    return array("i", bytearray(4 * count))


class Survey:
    """`weights` has 0 for a cell that is hit or empty, and more than 1 where a ship is suspected.

    The memory's `habits` weigh a place by its ends on the edge: three for ships, three for boats.
    """

    def __init__(self, navy: "Navy", weights: bytearray, memory: "Memory") -> None:
        self.navy = navy
        self.weights = weights
        self.habits = bytes(memory.get("habits", b"\x10" * 6))
        self.chances = _zeros(len(weights))
        self._odds = _zeros(2 * len(weights))

    def _weigh(self, length: int) -> int:
        habits = self.habits[:3] if length > 1 else self.habits[3:]
        return weigh(self._odds, self.weights, habits, self.navy.side, length)

    def _spread(self, maps: "array[int]", length: int, ships: int, total: int, margin: int) -> None:
        """Share out that many ships among the places, whose odds sum to `total`."""
        scale = ships * ((SHIP << 14) // max(total, 1))
        spread(maps, self._odds, self.navy.side, length, scale, 14, margin)

    def count(self, afloat: list[int], wounds: "Sequence[int]" = ()) -> "Iterator[None]":
        """Add up each ship's places, as if it were alone at sea."""
        for cell in wounds:
            self.weights[cell] = WOUND
        for length in sorted(set(afloat)):
            total = self._weigh(length)
            ships = afloat.count(length)
            if wounds:
                spread(self.chances, self._odds, self.navy.side, length, ships, 0, 0)
            else:
                self._spread(self.chances, length, ships, total, 0)
            yield

    def weigh_up(self, afloat: list[int], wounds: "Sequence[int]") -> "Iterator[None]":
        """Allow for ships that keep apart: a place is likelier where the rest seldom want to be."""
        side = self.navy.side
        if self.navy.touching or side > _CROWDED:
            yield from self.count(afloat, wounds)
            return
        lengths = sorted(set(afloat), reverse=True)
        crowd = _zeros(3 * side * side)
        for length in lengths:
            self._spread(crowd, length, afloat.count(length), self._weigh(length), 1)
            yield
        for length in lengths:
            self._spread(crowd, length, -1, self._weigh(length), 1)  # it is not in its own way
            yield
            total = jostle(self._odds, crowd, side, length)
            self._spread(crowd, length, 1, total, 1)
            yield
            ships = afloat.count(length)
            if not wounds:  # boats count double: the last of them decide how long a hunt takes
                self._spread(self.chances, length, ships * (1 + (length == 1)), total, 0)
            elif length > 1:
                # The fewer places a ship has elsewhere, the likelier it is to be the one hit.
                ends = (wounds[0], wounds[-1])
                for cell in wounds:
                    self.weights[cell] = WOUND if cell in ends else 1
                self._weigh(length)
                here = jostle(self._odds, crowd, side, length)
                for cell in wounds:
                    self.weights[cell] = 0
                scale = min(ships * (1 << 20) // (total + 1), (1 << 27) // (here + 1))
                spread(self.chances, self._odds, side, length, scale, 0, 0)
            yield

    def likeliest(self, sea: bytearray, rng: "Rng") -> int:
        """One of the open cells with the best chances."""
        chances = self.chances
        start = rng.below(len(sea))
        best = most = -1
        for cell in range(start - len(sea), start):
            if chances[cell] > most and sea[cell] == OPEN:
                best, most = cell, chances[cell]
        return best % len(sea)
