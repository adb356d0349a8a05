"""Ships and fleets. A ship is the tuple of its cells, from the top or left; a fleet is a list."""

from seatback.engine.game import IllegalMove
from seatback.engine.grid import Grid
from seatback.engine.text import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from seatback.engine.rng import Rng

    Ship: TypeAlias = tuple[int, ...]


class Navy:
    """What a fleet must be: its sea, its ships' lengths (longest first), and whether they touch."""

    def __init__(self, side: int, lengths: tuple[int, ...], touching: bool) -> None:
        self.grid = Grid(side, side)
        self.side = side
        self.lengths = lengths
        self.touching = touching
        self._parsed: dict[str, list[Ship]] = {}  # every answer needs a secret's ships

    def ship(self, x: int, y: int, length: int, down: bool) -> "Ship":
        """The ship with its bow there, or () if it would leave the sea."""
        side = self.side
        if x < 0 or y < 0 or (y if down else x) + length > side or (x if down else y) >= side:
            return ()
        step = side if down else 1
        bow = y * side + x
        return tuple(range(bow, bow + length * step, step))

    def through(self, cell: int, length: int) -> "list[Ship]":
        """Every ship of that length that would lie on the cell."""
        y, x = divmod(cell, self.side)
        ships = [self.ship(x - back, y, length, False) for back in range(length)]
        if length > 1:
            ships += [self.ship(x, y - back, length, True) for back in range(length)]
        return [ship for ship in ships if ship]

    def berth(self, ship: "Ship") -> list[int]:
        """The cells that a ship denies to others: its own, and those around unless ships touch."""
        if self.touching:
            return list(ship)
        side = self.side
        left = max(ship[0] % side - 1, 0)
        right = min(ship[-1] % side + 2, side)
        cells: list[int] = []
        for y in range(max(ship[0] // side - 1, 0), min(ship[-1] // side + 2, side)):
            cells.extend(range(y * side + left, y * side + right))
        return cells

    def clashes(self, ship: "Ship", others: "list[Ship]") -> bool:
        berth = self.berth(ship)
        return any(cell in berth for other in others for cell in other)

    def scatter(self, rng: "Rng") -> "list[Ship]":
        """A fleet placed at random, ship by ship."""
        side = self.side
        while True:
            fleet: list[Ship] = []
            denied = bytearray(side * side)
            for _ in range(30 * len(self.lengths)):  # the last ships may find no room
                length = self.lengths[len(fleet)]
                place = rng.below(2 * side * side)
                ship = self.ship(place // 2 % side, place // 2 // side, length, place % 2 == 1)
                for cell in ship:
                    if denied[cell]:
                        ship = ()
                if ship:
                    fleet.append(ship)
                    if len(fleet) == len(self.lengths):
                        return fleet
                    for cell in self.berth(ship):
                        denied[cell] = 1

    def spell(self, fleet: "list[Ship]") -> str:
        """Ships by their ends, longest first: `a1-d1 f3-f5 j10`."""
        name = self.grid.name
        words = []
        for _, bow, stern in sorted((-len(ship), ship[0], ship[-1]) for ship in fleet):
            words.append(name(bow) if bow == stern else f"{name(bow)}-{name(stern)}")
        return " ".join(words)

    def parse(self, text: str) -> "list[Ship]":
        """The ships that a text names, or raise IllegalMove."""
        if text in self._parsed:
            return list(self._parsed[text])
        fleet = []
        for word in text.replace(",", " ").split():
            first, dash, last = word.partition("-")
            bow = self.grid.cell(first)
            stern = self.grid.cell(last) if dash else bow
            bow, stern = min(bow, stern), max(bow, stern)
            across = bow // self.side == stern // self.side
            if not across and (stern - bow) % self.side:
                raise IllegalMove(f"the ship {quote(word)} is not straight")
            fleet.append(tuple(range(bow, stern + 1, 1 if across else self.side)))
        if len(self._parsed) > 1:
            self._parsed.clear()
        self._parsed[text] = fleet
        return list(fleet)

    def check(self, fleet: "list[Ship]") -> None:
        """Raise IllegalMove unless this is a whole fleet, lawfully placed."""
        lengths = sorted((len(ship) for ship in fleet), reverse=True)
        if lengths != list(self.lengths):
            wanted = " ".join(str(length) for length in self.lengths)
            found = quote(" ".join(str(length) for length in lengths))
            raise IllegalMove(f"the fleet needs ships of lengths {wanted}, not {found}")
        denied = bytearray(self.grid.size)
        for index, ship in enumerate(fleet):
            for cell in ship:
                if denied[cell]:
                    other = fleet[denied[cell] - 1]
                    verb = "overlap" if set(ship) & set(other) else "touch"
                    raise IllegalMove(f"{self.spell([other])} and {self.spell([ship])} {verb}")
            for cell in self.berth(ship):
                denied[cell] = index + 1
