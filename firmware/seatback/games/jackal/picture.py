"""The island drawn two ways, in the left half of the screen: five tiles by five, or all as a map."""

from seatback.engine.fast import const
from seatback.engine.grid import Grid
from seatback.games.jackal import art, tiles
from seatback.games.jackal.island import (
    BEAR,
    BEN,
    BOAT,
    DINGHY,
    FRIDAY,
    LAND,
    MISSIONARY,
    SHIP,
    TURTLE,
)
from seatback.games.jackal.places import CELL, ROW, SEEN, STATION, THING
from seatback.ui.sheet import stamp
from seatback.ui.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.games.jackal.island import Island, Load
    from seatback.ui.canvas import Canvas

# In place of a piece.
NOBODY = const(-2)
THE_BEAR = const(-1)

THIRDS = const(3)  # a step is shown in so many pictures
_ACROSS = const(5)  # tiles in the close view
# Pixels. A figure is one larger all round than the tile that it stands on.
_PITCH = const(12)
_FIGURE = const(11)
_HEAD = const(7)
_BESIDE = const(10)  # from a head on a tile to one that is clear of it
_SPECK = const(3)
_LAST_HEAD = const(56)  # the furthest right or down that one can start
_GAP = const(1)  # the byte of a sheet that spaces its pictures
_MOST_COINS = const(5)  # in a heap's picture
_SIDES = (
    (-ROW, art.LEVEL, -2, -2),
    (ROW, art.LEVEL, -2, 10),
    (-1, art.UPRIGHT, -2, -2),
    (1, art.UPRIGHT, 10, -2),
)
TASK_FIGURES = {0: 0, 1: 2, 2: 3, BEN: 3}  # so that the order of play can be seen


def _draw_tile(canvas: "Canvas", tile: int, x: int, y: int) -> None:
    canvas.fill_rect(x - 1, y - 1, _FIGURE, _FIGURE, 0)
    canvas.sprite(art.TILES, tile, x, y)


def _draw_figure(canvas: "Canvas", sheet: bytes, figure: int, x: int, y: int) -> None:
    canvas.fill_rect(x - 1, y - 1, _FIGURE, _FIGURE, 0)
    canvas.sprite(sheet, figure, x - 1, y - 1)


def _draw_badge(canvas: "Canvas", badge: int, x: int, y: int) -> None:
    canvas.slab(x - 1, y - 1, 7, 7, 0)
    canvas.sprite(art.BADGES, badge, x, y)


def _draw_things(canvas: "Canvas", things: "Load | list[int]", x: int, y: int) -> None:
    """Badges at the foot of a tile, with the richest at the right."""
    left = x + 6
    for badge, thing in enumerate(art.THINGS):
        if thing in things:
            _draw_badge(canvas, badge, left, y + 6)
            left = x - 1


class Picture:
    def __init__(self, game: "Island", own: int) -> None:
        """The seat `own` has the first of the figures."""
        self.figures = [(crew - own) % game.sides() for crew in range(game.crew_count())]
        self.viewport = Viewport(Grid(ROW, ROW), _PITCH, _ACROSS, _ACROSS, 3, 3)
        across = game.size() + 2 * (LAND - game.margin())
        self.viewport.confine(game.margin(), across, across)
        self._task = bool(game.to_save())
        if self._task:
            self.viewport.confine(LAND, _ACROSS, _ACROSS)
        self._pitch = 7 if game.size() <= 7 else 5  # of the map
        self._specks = bytearray(art.SPECKS)
        self._specks[_GAP] = self._pitch - _SPECK

    def cells(self) -> list[int]:
        """Those in the close view."""
        first = ROW * self.viewport.top + self.viewport.left
        return [first + ROW * row + column for row in range(_ACROSS) for column in range(_ACROSS)]

    def _rows(self) -> tuple[int, int]:
        """The first cell of the close view's rows, and the first after them. Most pieces and most
        loot lie outside these, and a comparison leaves them out sooner than the viewport would.
        """
        first = ROW * self.viewport.top
        return first, first + ROW * _ACROSS

    # Single things, which are left out if their cell is 0 or out of sight.

    def cursor(self, canvas: "Canvas", cell: int) -> None:
        at = cell and self.viewport.place(cell)
        if at:
            x, y = at
            canvas.rect(x - 2, y - 2, _FIGURE + 2, _FIGURE + 2, 0)
            canvas.frame(x - 3, y - 3, _FIGURE + 4, _FIGURE + 4)

    def fence(self, canvas: "Canvas", cells: list[int], inside: int) -> None:
        """Dot the line round some cells. There is none between them and the cell `inside`."""
        within = cells + [inside]
        for cell in cells:
            at = cell and self.viewport.place(cell)
            if at:
                for step, mark, right, down in _SIDES:
                    if cell + step not in within:
                        canvas.sprite(art.MARKS, mark, at[0] + right, at[1] + down)

    def blast(self, canvas: "Canvas", cell: int) -> None:
        at = cell and self.viewport.place(cell)
        if at:
            _draw_figure(canvas, art.MARKS, art.BLAST, *at)

    def tile(self, canvas: "Canvas", cell: int, tile: int) -> None:
        at = cell and self.viewport.place(cell)
        if at:
            _draw_tile(canvas, tile, *at)

    def piece(self, canvas: "Canvas", cell: int, piece: int, crew: int) -> None:
        at = cell and self.viewport.place(cell)
        if at:
            self._piece(canvas, piece, crew, *at)

    def mover(self, canvas: "Canvas", step: "Event", thirds: int) -> None:
        """A piece so many thirds of the way through a step, which the view has scrolled to."""
        x, y = self.viewport.corner(step.came)
        to_x, to_y = self.viewport.corner(step.cell)
        x += (to_x - x) * thirds // THIRDS
        y += (to_y - y) * thirds // THIRDS
        self._piece(canvas, step.piece, step.crew, x, y)
        if step.load:
            _draw_things(canvas, step.load, x, y)

    def finder(self, canvas: "Canvas", step: "Event") -> None:
        """While the tile that he has stepped on is shown, his head looks in from the way he came."""
        x, y = self.viewport.corner(step.cell)
        from_x, from_y = self.viewport.corner(step.came)
        x += 1 + max(-_BESIDE, min(from_x - x, _BESIDE))
        y += 1 + max(-_BESIDE, min(from_y - y, _BESIDE))
        self._head(canvas, self._figure(step.piece, step.crew), x, y)

    def load(self, canvas: "Canvas", cell: int, load: "Load") -> None:
        at = self.viewport.place(cell)
        if at:
            _draw_things(canvas, load, *at)

    def way_home(self, canvas: "Canvas", ship: int) -> None:
        """A ship that is out of sight is shown at the edge that it lies beyond."""
        if not self.viewport.place(ship):
            x, y = self.viewport.corner(ship)
            self._head(canvas, art.OUR_BOAT, x + 1, y + 1)

    def _figure(self, piece: int, crew: int) -> int:
        return TASK_FIGURES.get(piece, 0) if self._task else self.figures[crew]

    def _piece(self, canvas: "Canvas", piece: int, crew: int, x: int, y: int) -> None:
        figure = self._figure(piece, crew)
        if piece >= SHIP:
            _draw_figure(canvas, art.SHIPS, figure if piece == SHIP else art.DINGHY, x, y)
        elif piece in (MISSIONARY, FRIDAY):
            _draw_figure(canvas, art.FIGURES, art.MISSIONARY + piece - MISSIONARY, x, y)
            if figure:  # a small head says that he is another side's
                self._head(canvas, figure, x - 3, y + 4)
        else:
            _draw_figure(canvas, art.FIGURES, art.BEAR if piece == THE_BEAR else figure, x, y)

    def _head(self, canvas: "Canvas", head: int, x: int, y: int) -> None:
        x, y = min(max(x, 0), _LAST_HEAD), min(max(y, 0), _LAST_HEAD)
        canvas.slab(x - 1, y - 1, _HEAD + 2, _HEAD + 2, 0)
        canvas.sprite(art.HEADS, head, x, y)

    # The close view.

    def field(self, canvas: "Canvas", game: "Island", away: int, load: "Load", chosen: int) -> None:
        """Piece `away` and its load are left out, and `chosen` is in front of any it is with."""
        self.viewport.draw(canvas, art.TILES, game.tiles)
        for peek in game.peeks:
            at = self.viewport.place(peek & CELL)
            if at:
                _draw_tile(canvas, peek >> SEEN, *at)
                _draw_badge(canvas, art.UNSEEN, at[0] + 6, at[1] - 2)
        self.tile(canvas, game.beasts[TURTLE], tiles.TURTLE)
        self._vessels(canvas, game, away)
        taken = self._people(canvas, game, away, chosen)
        if away != THE_BEAR:
            self.piece(canvas, game.beasts[BEAR], THE_BEAR, 0)
            taken.append(game.beasts[BEAR])
        self._loot(canvas, game, load, game.spots[away] & CELL if load else 0, taken)

    def _vessels(self, canvas: "Canvas", game: "Island", away: int) -> None:
        """Each has a porthole for everyone aboard."""
        leaving = game.place(away) if away >= 0 else 0
        for vessel, cell in enumerate(game.ships):
            at = cell and (cell != leaving or away < SHIP) and self.viewport.place(cell)
            if at:
                x, y = at
                self._piece(canvas, DINGHY if vessel == BOAT else SHIP, vessel % BOAT, x, y)
                for hole in range(min(game.spots.count(cell) - (cell == leaving), 3)):
                    canvas.pixel(x + 2 + 2 * hole, y + 7, 0)

    def _people(self, canvas: "Canvas", game: "Island", away: int, chosen: int) -> list[int]:
        """One on each cell, with a plus if he is not alone. Return those cells."""
        spots, ships, place = game.spots, game.ships, self.viewport.place
        first, stop = self._rows()
        fronts: dict[int, int] = {}
        shared = []
        for piece, spot in enumerate(spots):
            cell = spot & CELL
            shown = spot and first <= cell < stop and piece != away
            if shown and cell in fronts:
                shared.append(cell)
            if shown and fronts.get(cell) != chosen and (spot not in ships or piece == chosen):
                fronts[cell] = piece
        cells = sorted(fronts)
        for cell in cells:
            at = place(cell)
            if not at:
                continue
            x, y = at
            piece = fronts[cell]
            spot = spots[piece]
            if spot in ships:
                _draw_figure(canvas, art.FIGURES, art.HULL, x, y)
                canvas.sprite(art.HEADS, self.figures[game.crews[piece]], x + 1, y - 1)
                continue
            self._piece(canvas, piece, game.crews[piece], x, y)
            if cell in shared:
                _draw_badge(canvas, art.MORE, x - 2, y - 2)
            hidden = spot >= STATION and not game.exposed(spot)
            if hidden and game.tiles[cell] == tiles.PALM:
                _draw_badge(canvas, art.ALOFT, x + 6, y - 2)
            elif hidden or game.stuck(piece):
                canvas.sprite(art.MARKS, art.BARS, x - 1, y - 1, 0)
            elif game.waits[piece]:
                _draw_badge(canvas, art.ASLEEP, x + 6, y - 2)
        return cells

    def _loot(
        self, canvas: "Canvas", game: "Island", load: "Load", taken_from: int, taken: list[int]
    ) -> None:
        """It is drawn large where it hides nothing, and as badges on the cells that are `taken`."""
        first, stop = self._rows()
        heaps: dict[int, list[int]] = {}
        for find in game.loot:
            if first <= find & CELL < stop:
                heaps.setdefault(find & CELL, []).append(find >> THING)
        for thing in load if taken_from in heaps else ():
            heaps[taken_from].remove(thing)
        for cell in sorted(heaps):
            at, things = self.viewport.place(cell), heaps[cell]
            if not at or not things:
                continue
            coins = things.count(tiles.COIN)
            if cell in taken or game.tiles[cell] not in tiles.BARE or len(things) > max(coins, 1):
                _draw_things(canvas, things, *at)
            elif coins:
                _draw_figure(canvas, art.HEAPS, min(coins, _MOST_COINS) - 1, *at)
            else:
                _draw_tile(canvas, things[0], *at)

    # The map.

    def _on_map(self, spot: int) -> tuple[int, int]:
        """The top left of a head there. The deep sea is squeezed onto the coast."""
        pitch = self._pitch
        inset = (pitch - _HEAD) // 2 - pitch * (LAND - 1)
        x, y = spot % ROW * pitch + inset, (spot & CELL) // ROW * pitch + inset
        return min(max(x, 0), _LAST_HEAD), min(max(y, 0), _LAST_HEAD)

    def chart(self, canvas: "Canvas", game: "Island", side: int, cursor: int) -> None:
        """The whole island, on which that side's ships are solid."""
        size, pitch = game.size(), self._pitch
        canvas.frame(pitch - 1, pitch - 1, pitch * size + 2, pitch * size + 2)
        x = y = pitch + (pitch - _SPECK) // 2
        for start in range(LAND * ROW + LAND, (LAND + size) * ROW, ROW):
            stamp(canvas.pixels, self._specks, game.tiles, start, start + size, x, y, 1)
            y += pitch
        for cell in sorted({find & CELL for find in game.loot if tiles.worth(find >> THING)}):
            x, y = self._on_map(cell)
            _draw_badge(canvas, art.COIN, x + 1, y + 1)
        for spot, crew in zip(game.spots, game.crews):
            if spot and spot not in game.ships:
                self._head(canvas, self.figures[crew], *self._on_map(spot))
        for vessel, cell in enumerate(game.ships):
            if cell:
                ours = vessel != BOAT and vessel % game.sides() == side
                self._head(canvas, art.OUR_BOAT if ours else art.THEIR_BOAT, *self._on_map(cell))
        if game.beasts[BEAR]:
            self._head(canvas, art.BEAR, *self._on_map(game.beasts[BEAR]))
        if cursor:
            x, y = self._on_map(cursor)
            canvas.frame(x - 2, y - 2, _HEAD + 4, _HEAD + 4)
