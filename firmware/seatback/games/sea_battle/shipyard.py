"""Shaping the Dutchman, before play and at each escape: take the shape offered, ask for another,
slide and turn it, or draw it deck by deck.
"""

from seatback.engine.game import IllegalMove
from seatback.games.sea_battle.chart import Chart, picture, whole
from seatback.games.sea_battle.classic import HIT, MISS
from seatback.games.sea_battle.dutchman import Dutchman
from seatback.ui import cursor, tunes
from seatback.ui.canvas import ARROWS, RIGHT
from seatback.ui.view import PANEL, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.ui.canvas import Canvas
    from seatback.ui.view import Table


class Hiding(View):
    game: Dutchman
    message_x = PANEL

    def __init__(self, table: "Table", game: Dutchman) -> None:
        super().__init__(table, game)
        self.navy = game.navy()
        self.chart = Chart(game, 6)
        self.whole = whole(game)
        self.ship = list(game.shape(game.seat, table.rng))  # the oldest deck first
        self.rows = (
            ("Escape", "Stay", "Slide", "Draw") if game.secret else ("Ready", "Slide", "Draw")
        )
        self.row = 0
        self.tool = ""  # "Slide" or "Draw", while it is in use
        self.at = 0
        self._by_hand = False  # if so, one stray B must not shuffle the work away

    def hint(self, move: str) -> None:
        self.tool = ""
        self.row = int(move == "stay")
        if move != "stay":
            self.ship = list(self.navy.parse(move.partition("|")[2])[0])

    def _secret(self) -> str:
        return self.game.read_secret(self.game.seat, self.navy.spell([tuple(self.ship)]))

    def press(self, key: str) -> str | None:
        choice = self.rows[self.row]
        if self.tool and key == ("A" if self.tool == "Slide" else "B"):
            self.tool = ""
            self.row = 0
        elif self.tool == "Slide":
            self._slide(key)
        elif self.tool:
            self.at = cursor.step(self.navy.grid, self.at, key)
            if key == "A":
                self.ship.remove(self.at if self.at in self.ship else self.ship[0])
                self.ship.append(self.at)
                self.table.sound(tunes.TICK)
        elif key == "B" and self._by_hand:
            self._by_hand = False
            raise IllegalMove("lose the shape you made? Press B again")
        elif key == "B":
            self.ship = list(self.game.shape(self.game.seat, self.table.rng))
            self.row = 0
            self.table.sound(tunes.TICK)
        elif key != "A":
            self.row = cursor.cycle(len(self.rows), self.row, key)
        elif choice in ("Slide", "Draw"):
            self.tool = choice
            self._by_hand = True
            self.at = self.ship[-1]
        elif choice == "Stay":
            return "stay"
        else:
            return ("escape|" if choice == "Escape" else "") + self._secret()
        return None

    def _slide(self, key: str) -> None:
        """Move the whole ship a cell, or with B a quarter turn, and keep it on the sea."""
        side = self.navy.side
        right, down = cursor.direction(key)
        xs = [cell % side + right for cell in self.ship]
        ys = [cell // side + down for cell in self.ship]
        if key == "B":
            left, top, bottom = min(xs), min(ys), max(ys)
            xs, ys = [left + bottom - y for y in ys], [top + x - left for x in xs]
        right = max(-min(xs), 0) + min(side - 1 - max(xs), 0)
        down = max(-min(ys), 0) + min(side - 1 - max(ys), 0)
        self.ship = [(y + down) * side + x + right for x, y in zip(xs, ys)]

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        chart = self.chart if self.tool or self.navy.side <= 12 else self.whole
        staying = self.rows[self.row] == "Stay"
        ship = self.navy.parse(game.secret)[0] if staying else tuple(self.ship)
        tiles = picture(game, game.seat, [ship])
        aground = [cell for cell in self.ship if game.seas[game.seat][cell] >= MISS and not staying]
        for cell in aground:
            tiles[cell] = HIT
        for cell in (self.at,) if self.tool == "Draw" else ship:
            chart.follow(cell)
        chart.draw_framed(canvas, tiles)
        if self.tool:
            sliding = self.tool == "Slide"
            if not sliding:
                chart.sight(canvas, *chart.corner(self.at))
            lines = ("Slide it", "about.") if sliding else ("Lay it deck", "by deck.")
            for row, line in enumerate(("That water", "is shot!") if aground else lines):
                canvas.write(line, PANEL, 16 + 10 * row)
            canvas.keys("Done" if sliding else "Lay", "Turn" if sliding else "Done", PANEL)
        else:
            for row, label in enumerate(self.rows):
                canvas.write(label, PANEL + 7, 13 + 10 * row)
            canvas.sprite(ARROWS, RIGHT, PANEL, 15 + 10 * self.row)
            if game.secret:
                canvas.right(f"x{min(game.escapes[game.seat], game.openings(game.seat))}", 128, 13)
            canvas.keys("OK", "New" if game.secret else "Shuffle", PANEL)
        if game.secret:
            canvas.banner("You are hit", PANEL, 0, 128 - PANEL)
        else:
            self.heading(canvas, game.seat, "ship")
