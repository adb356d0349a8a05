"""The screen with mines, sweepers or a submarine. What is given up is picked from one's own sea."""

from seatback.games.sea_battle import firing
from seatback.games.sea_battle.classic import detail
from seatback.games.sea_battle.extras import Extras
from seatback.ui import cursor
from seatback.ui.view import PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.ui.canvas import Canvas
    from seatback.ui.view import Show

_STRUCK = {"sub": "Submarine!", "mine": "A mine!", "sweeper": "A sweeper!"}
_PING = "1760:30 0:90 1760:200"


class Screen(firing.Screen):
    game: Extras
    ring = 0  # how many cells the sonar's wave has gone

    def begin(self) -> None:
        super().begin()
        if self.game.owed:
            self.peek = self.game.gifts(self.game.secret)[0]

    def press(self, key: str) -> str | None:
        if not self.game.owed:
            return super().press(key)
        if key == "A":
            return "give:" + self.navy.grid.name(self.peek)
        gifts = self.game.gifts(self.game.secret)
        points = [(cell % self.navy.side, cell // self.navy.side) for cell in gifts]
        self.peek = gifts[cursor.hop(points, gifts.index(self.peek), key)]
        return None

    def hint(self, move: str) -> None:
        if self.game.owed:
            self.peek = self.navy.grid.cell(detail(move))
        else:
            super().hint(move)

    def show(self, event: "Event") -> "Show":
        self.peek = -1
        if event.name in _STRUCK:
            self.owner = event.owner
            self.caption = _STRUCK[event.name]
            yield from self.burst("sunk", event.cell)
            yield 700
            if event.name == "sub" and self.game.dying:
                self.caption = "It fires!"
                yield 900
            yield from self.rest(0)
        elif event.name == "echo":
            yield from self._show_echo(event)
        elif event.name == "flag":
            self.owner = event.owner
            yield from self.announce("A mine!", event.cell)
        else:
            yield from super().show(event)

    def _show_echo(self, echo: "Event") -> "Show":
        self.owner = echo.owner
        yield from self.burst("miss", echo.cell)
        self.table.sound(_PING)
        for away in range(1, echo.away + 1):
            self.ring = away
            self.caption = f"Sub {away} away"
            yield 120
        yield from self.rest(1100)
        self.ring = 0

    def draw_sea(self, canvas: "Canvas", owner: int) -> None:
        super().draw_sea(canvas, owner)
        if self.ring:
            self.big.ring(canvas, self.focus, self.ring)

    def draw_afloat(self, canvas: "Canvas", owner: int) -> None:
        if self.game.afloat[owner]:
            super().draw_afloat(canvas, owner)
        elif "sub" in self.game.extras[owner]:
            canvas.write("a sub", PANEL, 23)

    def draw_panel(self, canvas: "Canvas", owner: int) -> None:
        game = self.game
        if game.owed not in ("deck", "mine") or self.showing:
            super().draw_panel(canvas, owner)
            return
        self.heading(canvas, owner)
        struck = "A mine!" if game.owed == "deck" else "A sweeper!"
        words = (
            ("Show one", game.owed + " of", "your own.")
            if self.mine
            else ("They must", "show a", game.owed + ".")
        )
        for row, line in enumerate((struck,) + words):
            canvas.write(line, PANEL, 13 + 10 * row)
        self.footer(canvas, "Show", x=PANEL)
