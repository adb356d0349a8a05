"""Drawing a sea, at 6 pixels a cell for play, 4 for the ending and 3 for the overview."""

from seatback.games.sea_battle.rules import HIT, SUNK
from seatback.ui.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.games.sea_battle.fleet import Ship
    from seatback.ui.canvas import Canvas

# Open, clear, miss, hit and sunk; then what is punched out of a wreck's deck.
_TILES = {
    6: sprites("""
        ...... ...... ...... ##.##. ...... ......
        ...... ..#... ..#... #####. ...... .#.#..
        ..#... .#.#.. .#.#.. .###.. ...... ..#...
        ...... ..#... ..#... #####. ...... .#.#..
        ...... ...... ...... ##.##. ...... ......
        ...... ...... ...... ...... ...... ......
    """),
    4: sprites("""
        .... .... .... #.#. .... ....
        .... .... .#.. .#.. .... .#..
        .... .... .... #.#. .... ....
        .... .... .... .... .... ....
    """),
    3: sprites("""
        ... ... #.. #.. ... .#.
        ... ... ... .#. ... #..
        ... ... ... ... ... ...
    """),
}


class Chart:
    """Where on the screen a sea is drawn, and how large."""

    def __init__(self, side: int, scale: int, x: int, y: int) -> None:
        self.side = side
        self.scale = scale
        self.x = x + 2
        self.y = y + 2

    def corner(self, cell: int) -> tuple[int, int]:
        return self.x + cell % self.side * self.scale, self.y + cell // self.side * self.scale

    def box(self, ship: "Ship") -> tuple[int, int, int, int]:
        x, y = self.corner(ship[0])
        far_x, far_y = self.corner(ship[-1])
        return x, y, far_x - x + self.scale - 1, far_y - y + self.scale - 1

    def draw(self, canvas: "Canvas", sea: bytearray, ships: "list[Ship]") -> None:
        """Draw what is known of a sea, and these ships on it: whole, wounded or sunk."""
        scale = self.scale
        tiles = _TILES[scale]
        span = self.side * scale + 3
        canvas.rect(self.x - 2, self.y - 2, span, span, 1)
        canvas.tiles(tiles, sea, self.side, self.x, self.y)
        hull = canvas.slab if scale == 6 else canvas.fill_rect
        for ship in ships:
            x, y, w, h = self.box(ship)
            hull(x, y, w, h, 1)
            right, down = (scale, 0) if w > h else (0, scale)
            for cell in ship:
                if sea[cell] == SUNK:
                    canvas.sprite(tiles, 5, x, y, 0)
                elif sea[cell] == HIT:
                    canvas.fill_rect(x - 1, y - 1, scale + 1, scale + 1, 0)
                    canvas.sprite(tiles, HIT, x, y)
                x += right
                y += down

    def sight(self, canvas: "Canvas", x: int, y: int) -> None:
        """The gun sight, round the cell whose corner is there."""
        canvas.rect(x - 1, y - 1, 7, 7, 1)
        for along in (-4, 6):
            canvas.hline(x + along, y + 2, 3, 1)
            canvas.vline(x + 2, y + along, 3, 1)
