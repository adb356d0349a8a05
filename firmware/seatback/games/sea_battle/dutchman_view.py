"""The screen of `dutchman`. When one's ship is hit, the screen of shipyard.py opens."""

from seatback.games.sea_battle import firing
from seatback.games.sea_battle.classic import SUNK
from seatback.games.sea_battle.dutchman import Dutchman
from seatback.games.sea_battle.shipyard import Hiding
from seatback.ui.view import PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.ui.canvas import Canvas
    from seatback.ui.view import Show

_FLIGHT = "392:60 523:60 659:60 880:60 1175:60 1568:120"


class Screen(firing.Screen):
    game: Dutchman
    yard: Hiding | None = None

    def begin(self) -> None:
        super().begin()
        self.yard = Hiding(self.table, self.game) if self.game.owed else None

    def press(self, key: str) -> str | None:
        return self.yard.press(key) if self.yard else super().press(key)

    def hint(self, move: str) -> None:
        if self.yard:
            self.yard.hint(move)
        else:
            super().hint(move)

    def show(self, event: "Event") -> "Show":
        if event.name == "moved":
            self.owner = event.owner
            if self.owner == self.game.seat:
                self.focus = self.fleet()[0][0]
            self.caption = "It moved!"
            self.table.sound(_FLIGHT)
            yield from self.rest(1200)
        elif event.name == "stay":
            theirs = event.owner != self.game.seat
            self.caption = "It stays" if theirs else ""
            yield from self.rest(700 if theirs else 0)
        else:
            yield from super().show(event)

    def meaning(self, owner: int, cell: int) -> str:
        fled = self.game.afloat[owner] and self.game.seas[owner][cell] == SUNK
        return "it fled" if fled else super().meaning(owner, cell)

    def draw(self, canvas: "Canvas") -> None:
        if self.yard and self.mine:
            self.yard.draw(canvas)
        else:
            super().draw(canvas)

    def draw_afloat(self, canvas: "Canvas", owner: int) -> None:
        """A block for each deck that is left, and a chevron for each escape."""
        game = self.game
        for deck in range(self.navy.decks):
            x, y = PANEL + 4 * (deck % 4), 24 + 5 * (deck // 4)
            tall = 3 if deck < game.decks(owner) else 1
            canvas.fill_rect(x, y + 3 - tall, 3, tall, 1)
        for escape in range(min(game.escapes[owner], game.openings(owner), 4)):
            x = PANEL + 4 * escape
            canvas.line(x, 35, x + 2, 37, 1)
            canvas.line(x, 39, x + 2, 37, 1)
