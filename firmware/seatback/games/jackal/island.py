"""The position: how the island is set out, and who and what is where on it.

A *load* is a tuple of what is carried. While a move is on its way, the walker and its load still
count as being where it began. Friends and foes are those of the crew whose turn it is.
"""

from seatback.engine.fast import const
from seatback.engine.game import Game, event
from seatback.engine.grid import Grid
from seatback.games.jackal import tiles
from seatback.games.jackal.places import CELL, CELLS, COMPASS, ROW, SEEN, SPOT, STATION, THING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self, TypeAlias

    from seatback.engine.game import Event

    Load: TypeAlias = tuple[int, ...]

# The pieces: three pirates for each of four crews, and then these. All before the missionary fight.
PIRATES = const(3)
BEN = const(12)
CONVERT = const(13)  # the missionary, once he has had rum
MISSIONARY = const(14)
FRIDAY = const(15)
SHIP = const(16)  # that of the crew whose turn it is
DINGHY = const(17)
PEOPLE = const(16)
PIECE_NAMES = ("p1", "p2", "p3") * 4 + ("ben", "convert", "missionary", "friday", "ship", "dinghy")

BOAT = const(4)  # the dinghy's place in `ships`
BEAR = const(0)  # places in `beasts`
TURTLE = const(1)
FINDER = const(2)  # further on is the crew that found each
TRAPPED = const(9)  # in place of the turns that a piece must wait
LAND = const(2)  # its first row and column, inside the deep sea and the coast

Step = event("step", "cell", "came", "piece", "load", "crew")
Turned = event("tile", "cell", "tile")
Peeked = event("peek", "cell", "tile")
Picked = event("pick", "cell", "asker")
Prowl = event("bear", "cell", "came")
News = event("news", "cell", "what")


def _board(size: int, margin: int) -> bytearray:
    """The deep sea unless it is in the margin, then the coast, and on it the land, face down."""
    board = bytearray(bytes((tiles.VOID,)) * CELLS)
    for ring in range(margin, LAND + 1):
        tile = (tiles.DEEP, tiles.SEA, tiles.HIDDEN)[ring]
        last = size + 2 * LAND - 1 - ring
        for row in range(ring, last + 1):
            inset = ring + (tile != tiles.SEA and row in (ring, last))  # less its corners
            across = size + 2 * (LAND - inset)
            board[ROW * row + inset : ROW * row + inset + across] = bytes((tile,)) * across
    return board


class Island(Game):
    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options)
        teams = options["teams"] == "on"
        if teams and self.players != 4:
            raise ValueError("teams need four players")
        island = options["island"]
        self._wild = options["tiles"] == "wild"
        self._size = size = 11 if island == "full" else 7
        self._crews = 4 if self.players == 2 and island != "cove" else self.players
        self._patience = 20 if island == "cove" else 50  # idle rounds, after which the game ends
        self._sides = 2 if teams else self.players  # a crew's side is its number modulo this
        self._to_save = 0
        across = size + 2 * (LAND - self.margin())
        self._grid = Grid(across, across)
        self.veiled = options["lighthouse"] == "peek" and options["tiles"] != "base"

        self.tiles = _board(size, self.margin())
        self.bag = tiles.bag(options["tiles"], island)
        chests = range(tiles.CHEST, tiles.RUM)
        self._all_gold = sum([self.bag[tile] * tiles.worth(tile) for tile in chests])
        self.ships = [0] * (BOAT + 1)  # by crew, clockwise from the north
        for crew in range(self._crews):
            self.ships[crew] = self.middle() + COMPASS[self.shore(crew)] * (size // 2 + 1)
        # By piece.
        self.spots = [0] * PEOPLE
        self.crews = bytearray(PEOPLE)
        self.waits = bytearray(PEOPLE)  # turns until it is sober, or TRAPPED
        for pirate in range(BEN):
            self.crews[pirate] = pirate // PIRATES
            self.spots[pirate] = self.ships[pirate // PIRATES]
        # By side.
        self.gold = bytearray(self._sides)
        self.rum = bytearray(self._sides)

        self.loot: list[int] = []  # finds
        self.lost = 0  # gold
        self.beasts = [0, 0, 0, 0]
        self.peeks: tuple[int, ...] = ()
        self.keeper = 0  # the seat that knows them
        self.crew = 0  # whose turn it is
        self.smoke = 0  # turns for which the grass still burns
        self.idle = 0  # turns since a tile was opened, or gold scored or lost

        # The move on its way.
        self.walker = 0
        self.load: Load = ()
        self.trail: tuple[int, ...] = ()  # its legs so far
        self.choices: tuple[int, ...] = ()  # the legs of a fork, or the cells that `asker` offers
        self.asker = 0  # a tile that wants cells picked
        self.picks: tuple[int, ...] = ()
        self.events: list[Event] = []

    def copy(self) -> "Self":
        """Nothing here is nested, so this can be far quicker than the engine's."""
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, value[:] if isinstance(value, (list, bytearray)) else value)
        return twin

    # What the options settle.

    def size(self) -> int:
        """How many tiles the land is across."""
        return self._size

    def margin(self) -> int:
        """The first row and column in use. Only the wild set has the deep sea."""
        return 0 if self._wild else 1

    def middle(self) -> int:
        return (ROW + 1) * (LAND + self._size // 2)

    def to_save(self) -> int:
        """How many pirates must reach the ship, in a task. In a match it is 0."""
        return self._to_save

    def crew_count(self) -> int:
        return self._crews

    def shore(self, crew: int) -> int:
        """Which of COMPASS leads to a crew's side of the island. Two crews face each other."""
        return 2 * crew if self._crews == 2 else crew

    def sides(self) -> int:
        return self._sides

    def team_size(self) -> int:
        return self.players // self._sides

    def cell_name(self, cell: int) -> str:
        row, column = divmod(cell - (ROW + 1) * self.margin(), ROW)
        return self._grid.name(row * self._grid.width + column)

    def cell_named(self, name: str) -> int:
        row, column = divmod(self._grid.cell(name), self._grid.width)
        return ROW * row + column + (ROW + 1) * self.margin()

    # Who is where.

    def side(self) -> int:
        return self.crew % self._sides

    def at(self, spot: int) -> list[int]:
        spots = self.spots
        return [piece for piece in range(PEOPLE) if spots[piece] == spot] if spot in spots else []

    def foes(self, spot: int) -> list[int]:
        return [piece for piece in self.at(spot) if (self.crews[piece] - self.crew) % self._sides]

    def place(self, piece: int) -> int:
        if piece < SHIP:
            return self.spots[piece]
        return self.ships[self.crew if piece == SHIP else BOAT]

    def pirates(self) -> list[int]:
        """The spots of the crew's own three."""
        return self.spots[PIRATES * self.crew : PIRATES * (self.crew + 1)]

    def fallen(self) -> int:
        """A dead pirate whom the native would bring back to this crew, or -1."""
        fighters = [self.crews[piece] for piece in range(MISSIONARY) if self.spots[piece]]
        if fighters.count(self.crew) >= PIRATES:
            return -1
        return self.spots.index(0, PIRATES * self.crew)

    def guest(self, cell: int) -> int:
        """Who would take a bottle that is given to that cell."""
        return FRIDAY if self.spots[FRIDAY] & CELL == cell else MISSIONARY

    def afloat(self, spot: int) -> bool:
        """Whether one who is there has to swim."""
        return self.tiles[spot & CELL] >= tiles.SEA and spot not in self.ships

    def stuck(self, piece: int) -> bool:
        """Whether it would take a bottle for this piece to leave its tile."""
        return self.waits[piece] == TRAPPED or self.ahead(self.spots[piece]) > 0

    def sheltered(self, spot: int) -> bool:
        """Whether those who stand here cannot be attacked."""
        tile = self.tiles[spot & CELL]
        if tile == tiles.BANK and any(map(tiles.worth, self.lying(spot))):
            return True
        safe = (tiles.FORTRESS, tiles.NATIVE, tiles.JUNGLE)
        return tile in safe or spot == self.spots[MISSIONARY]

    def exposed(self, spot: int) -> bool:
        """Whether it is on land, and neither up the palm nor in a cave."""
        tile = self.tiles[spot & CELL]
        return tile < tiles.SEA and (spot < STATION or tile not in (tiles.PALM, tiles.CAVE))

    # What is where.

    def gold_left(self) -> int:
        """What can still be won, whether it has been found or not."""
        return self._all_gold - self.lost - sum(self.gold)

    def turns_left(self) -> int:
        """How many more the mover gets, if no tile is opened and no gold is scored or lost."""
        return (self._patience * self._crews - self.idle - 1) // self.players + 1

    def bottles(self) -> int:
        return 0 if self.smoke else self.rum[self.crew % self._sides]

    def lying(self, spot: int) -> list[int]:
        return [find >> THING for find in self.loot if find & SPOT == spot]

    def peeked(self, cell: int) -> int:
        """The tile on a cell, even if it is face down and known only from the lighthouse."""
        for peek in self.peeks:
            if peek & CELL == cell:
                return peek >> SEEN
        return self.tiles[cell]

    def cells(self, tile: int) -> list[int]:
        """Where all such tiles lie."""
        wanted = bytes((tile,))
        found = []
        cell = self.tiles.find(wanted)
        while cell >= 0:
            found.append(cell)
            cell = self.tiles.find(wanted, cell + 1)
        return found

    def land(self) -> list[int]:
        board, sea = self.tiles, tiles.SEA
        return [cell for cell in range(LAND * ROW, (LAND + self._size) * ROW) if board[cell] < sea]

    def line(self, cell: int, step: int) -> list[int]:
        """The cells straight on from one, up to the first that is sea."""
        cells = [cell + step]
        while self.tiles[cells[-1]] < tiles.SEA:
            cells.append(cells[-1] + step)
        return cells

    def ahead(self, spot: int) -> int:
        """How many stations of a maze are still to come."""
        tile = self.tiles[spot & CELL]
        return tile - tiles.MAZE + 1 - spot // STATION if tiles.MAZE <= tile < tiles.CHEST else 0

    def next_station(self, spot: int) -> int:
        """On through a maze, or up or down the palm."""
        return spot + STATION if self.ahead(spot) else spot ^ STATION
