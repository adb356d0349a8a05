"""Hiding a fleet: take the one offered, shuffle it, or move its ships by hand."""

from seatback.engine.game import IllegalMove
from seatback.games.sea_battle.chart import Chart
from seatback.games.sea_battle.rules import Rules
from seatback.ui import cursor, tunes
from seatback.ui.canvas import ARROWS
from seatback.ui.view import PANEL, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.games.sea_battle.fleet import Ship
    from seatback.ui.canvas import Canvas
    from seatback.ui.view import Table


class Hiding(View):
    game: Rules

    def __init__(self, table: "Table", game: Rules) -> None:
        super().__init__(table, game)
        self.navy = game.navy()
        self.chart = Chart(self.navy.side, 6, 0, 0)
        self.fleet = self.navy.scatter(table.rng)
        self.at = -1  # the cursor, once the player moves ships by hand
        self.held: Ship = ()  # a ship that is lifted, and so not in `fleet`
        self.moving = False  # which of the two choices is lit: "Ready" or "Move ships"

    def press(self, key: str) -> str | None:
        if self.held:
            self._carry(key)
        elif self.at >= 0:
            self._point(key)
        elif key == "B":
            self.fleet = self.navy.scatter(self.table.rng)
            self.table.sound(tunes.TICK)
        elif key != "A":
            self.moving = not self.moving
        elif self.moving:
            self.at = self.fleet[0][0]
        else:
            return self.navy.spell(self.fleet)
        return None

    def _under(self) -> "list[Ship]":
        return [ship for ship in self.fleet if self.at in ship]

    def _point(self, key: str) -> None:
        self.at = cursor.step(self.navy.grid, self.at, key)
        if key == "B":
            self.at = -1
            self.moving = False
        elif key == "A":
            if not self._under():
                raise IllegalMove("point at a ship to lift it")
            self.held = self._under()[0]
            self.fleet.remove(self.held)

    def _carry(self, key: str) -> None:
        navy = self.navy
        held = self.held
        if key == "A":
            if navy.clashes(held, self.fleet):
                raise IllegalMove("ships may not " + ("overlap" if navy.touching else "touch"))
            self.fleet.append(held)
            self.at, self.held = held[0], ()
            self.table.sound(tunes.PLACE)
            return
        right, down = cursor.DIRECTIONS.get(key, (0, 0))
        upright = (held[-1] - held[0] >= navy.side) != (key == "B")
        last_bow = navy.side - len(held)
        x = min(max(held[0] % navy.side + right, 0), navy.side - 1 if upright else last_bow)
        y = min(max(held[0] // navy.side + down, 0), last_bow if upright else navy.side - 1)
        self.held = navy.ship(x, y, len(held), upright)

    def draw(self, canvas: "Canvas") -> None:
        chart = self.chart
        chart.draw(canvas, self.game.seas[self.game.seat], self.fleet)
        self.heading(canvas, self.game.seat, "fleet")
        if self.held:
            x, y, w, h = chart.box(self.held)
            canvas.fill_rect(x - 1, y - 1, w + 2, h + 2, 0)
            canvas.frame(x, y, w, h)
            clash = self.navy.clashes(self.held, self.fleet)
            lines = ("Too close!" if clash else "Room here", "Drop", "Turn")
        elif self.at >= 0:
            x, y = chart.corner(self.at)
            chart.sight(canvas, x, y)
            canvas.pixel(x + 2, y + 2, int(not self._under()))
            lines = ("Pick a ship", "Lift", "Done")
        else:
            for row, label in enumerate(("Ready", "Move ships")):
                canvas.write(label, PANEL + 7, 16 + 12 * row)
                if row == self.moving:
                    canvas.sprite(ARROWS, 3, PANEL, 18 + 12 * row)
            lines = ("", "OK", "Shuffle")
        canvas.write(lines[0], PANEL, 22)
        canvas.key("A", lines[1], PANEL, 43)
        canvas.key("B", lines[2], PANEL)
