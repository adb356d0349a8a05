"""Drawing a sea. At 6 pixels a cell, a wide sea scrolls; at 4, 3 and 2 it is shown whole."""

from seatback.engine.fast import const
from seatback.games.sea_battle import art
from seatback.games.sea_battle.classic import (
    CLEAR,
    DOUBT,
    GIVEN,
    HIT,
    LEE,
    MISS,
    OPEN,
    SUNK,
    Classic,
)
from seatback.games.sea_battle.dutchman import Dutchman
from seatback.ui.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.games.sea_battle.fleet import Ship
    from seatback.ui.canvas import Canvas

_FRAME = const(3)  # the pixels that it adds to a chart, each way
_UNFOGGED = (
    (OPEN, art.WATER),
    (CLEAR, art.WATER),
    (LEE, art.WATER),
    (MISS, art.SPLASH),
    (DOUBT, art.SPLASH),
)


def picture(game: Classic, owner: int, fleet: "list[Ship] | None" = None) -> bytearray:
    """The tile for each cell of a sea: its fleet in open water, or else fog and wrecks."""
    sea = game.seas[owner]
    marks = bytes(sea)
    for state, tile in () if fleet is None else _UNFOGGED:
        marks = marks.replace(bytes((state,)), bytes((tile,)))
    tiles = bytearray(marks)
    kinds = game.navy().kinds
    straight = not isinstance(game, Dutchman)
    if fleet is None:
        ends = game.wrecks[owner]
        fleet = [
            game.navy().between(ends[at], ends[at + 1])
            for at in range(0, len(ends), 2)
            if ends[at] >= 0
        ]
    for kind, ship in zip(kinds, fleet):
        bow = art.BOAT
        if straight and len(ship) > 1:
            bow = art.BOW_ACROSS if ship[1] == ship[0] + 1 else art.BOW_DOWN
        for cell in ship:
            part = bow if bow == art.BOAT else bow + (cell != ship[0]) + (cell == ship[-1])
            if sea[cell] < GIVEN:
                tiles[cell] = art.EXTRAS[kind] if kind else art.HULLS + part
            elif sea[cell] == SUNK:
                tiles[cell] = art.WRECKS + part
            elif sea[cell] == DOUBT:
                tiles[cell] = HIT
    return tiles


class Chart(Viewport):
    """Where on the screen a sea is drawn, how large, and which part of it."""

    def __init__(self, game: Classic, pitch: int, x: int = 0, y: int = 0, room: int = 63) -> None:
        """It is centred in a square of `room` pixels there."""
        grid = game.navy().grid
        span = min(grid.width, (room - _FRAME) // pitch)  # cells shown, each way
        margin = (room - _FRAME - span * pitch) // 2 + 2
        super().__init__(grid, pitch, span, span, x + margin, y + margin)
        self.sheet = art.LARGE[game.setting("look")] if pitch == 6 else art.SMALLER[pitch]

    def draw_framed(self, canvas: "Canvas", tiles: bytearray) -> None:
        """Draw the sea in a frame, which is left open where the sea goes on."""
        self.draw(canvas, self.sheet, tiles)
        x, y = self.x, self.y
        size = self.columns * self.pitch + _FRAME
        canvas.rect(x - 2, y - 2, size, size, 1)
        most = self.width - self.columns
        if most:
            canvas.vline(x - 2, y + 1, size - 6, int(not self.left))
            canvas.vline(x + size - 3, y + 1, size - 6, int(self.left == most))
            canvas.hline(x + 1, y - 2, size - 6, int(not self.top))
            canvas.hline(x + 1, y + size - 3, size - 6, int(self.top == most))

    def ring(self, canvas: "Canvas", cell: int, away: int) -> None:
        """Mark a cell, and outline those that are so many king's moves from it, as far as the frame."""
        x, y = self.corner(cell)
        pitch = self.pitch
        span = self.columns * pitch
        canvas.ellipse(x + pitch // 2 - 1, y + pitch // 2 - 1, 2, 2, 1, True)
        for reach in (away * pitch, away * pitch - pitch):
            left, right = max(x - reach - 1, self.x - 2), min(x + reach + pitch - 1, self.x + span)
            top, bottom = max(y - reach - 1, self.y - 2), min(y + reach + pitch - 1, self.y + span)
            canvas.rect(left, top, right - left + 1, bottom - top + 1, 1)

    def sight(self, canvas: "Canvas", x: int, y: int) -> None:
        """The gun sight, round the cell whose corner is there. A gap keeps its mark legible."""
        size = self.pitch - 1
        middle = size // 2
        canvas.rect(x - 3, y - 3, size + 6, size + 6, 0)
        canvas.rect(x - 2, y - 2, size + 4, size + 4, 1)
        canvas.rect(x - 1, y - 1, size + 2, size + 2, 0)
        for along in (-5, size + 2):
            canvas.hline(x + along, y + middle, 3, 1)
            canvas.vline(x + middle, y + along, 3, 1)


def whole(game: Classic, x: int = 0, y: int = 0, room: int = 63) -> Chart:
    """The largest chart that shows all the sea in that room."""
    pitch = min((room - _FRAME) // game.navy().side, 6)
    return Chart(game, 4 if pitch == 5 else max(pitch, 2), x, y, room)
