"""The sea under fire at 6 pixels a cell, beside an overview of the other; at the end, both fleets."""

from seatback.engine.game import ANSWER, IllegalMove
from seatback.games.sea_battle.chart import Chart
from seatback.games.sea_battle.placing import Hiding
from seatback.games.sea_battle.rules import CLEAR, HIT, MISS, OPEN, Rules
from seatback.ui import cursor
from seatback.ui.canvas import FOOT
from seatback.ui.sheet import BIG, SMALL, sprites
from seatback.ui.view import PANEL, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.games.sea_battle.fleet import Ship
    from seatback.ui.canvas import Canvas
    from seatback.ui.view import Show, Table

__all__ = ["Hiding", "Screen"]

_TUNES = {
    "shot": "1900:25 1600:25 1300:25 1000:25",
    "miss": "300:30 420:30 560:40",
    "hit": "140:50 90:50 170:40 80:90",
    "sunk": "140:50 90:50 170:40 0:30 440:80 349:80 262:80 196:200",
}
_BLAST = sprites("""
    ........... ........... #....#....# #....#....#
    ........... .....#..... .#..###..#. ...........
    ........... ..#..#..#.. ..#######.. ..#.....#..
    .....#..... ...#####... ..##...##.. ...........
    ....###.... ...#####... .##.....##. ...........
    ...#####... .#########. ###.....### #.........#
    ....###.... ...#####... .##.....##. ...........
    .....#..... ...#####... ..##...##.. ...........
    ........... ..#..#..#.. ..#######.. ..#.....#..
    ........... .....#..... .#..###..#. ...........
    ........... ........... #....#....# #....#....#
""")


class Screen(View):
    game: Rules

    def __init__(self, table: "Table", game: Rules) -> None:
        super().__init__(table, game)
        self.navy = game.navy()
        self.big = Chart(self.navy.side, 6, 0, 0)
        self.overview = Chart(self.navy.side, 3, 95, 12)
        self.fleet = self.navy.parse(game.secret)
        self.fleets: list[list[Ship]] = []  # both, once they are shown
        self.at = game.last[1 - game.seat] if game.last[1 - game.seat] >= 0 else 44
        self.owner = self._under_fire()  # whose sea is the big one
        self.sight: tuple[int, int] | None = None  # where the other side's sight is
        self.effect = ("", 0)

    def _under_fire(self) -> int:
        game = self.game
        if game.turn is None:
            return 1 - game.seat
        return game.turn if game.step == ANSWER else 1 - game.turn

    def press(self, key: str) -> str | None:
        self.at = cursor.step(self.navy.grid, self.at, key)
        if key != "A":
            return None
        sea = self.game.seas[self.owner]
        if sea[self.at] == CLEAR and bytes((OPEN,)) in bytes(sea):
            raise IllegalMove("no ship can be there")
        return self.navy.grid.name(self.at)

    def hint(self, move: str) -> None:
        self.at = self.navy.grid.cell(move)

    def show(self, event: "Event") -> "Show":
        if event[0] not in _TUNES:
            return
        name, self.owner, cell = event
        incoming = self.owner == self.game.seat
        if name == "shot" and incoming:
            x, y = self.sight or (30, 30)
            far_x, far_y = self.big.corner(cell)
            for part in range(1, 9):
                self.sight = (x + (far_x - x) * part // 8, y + (far_y - y) * part // 8)
                yield 35 if part < 8 else 200
        self.table.sound(_TUNES[name])
        for frame in range(2 if name == "shot" else 4):
            self.effect = (name, frame)
            yield 50
        self.effect = ("", 0)
        if name != "shot":
            turn_passes = self._under_fire() != self.owner
            yield 600 if incoming or turn_passes else 0
            self.owner = self._under_fire()

    def ending(self) -> "Show":
        yield 400
        secrets = self.table.secrets
        fleets = [self.navy.parse(secrets[seat]) or self._wrecks(seat) for seat in (0, 1)]
        for count in range(len(self.navy.lengths) + 1):
            self.fleets = [fleet[:count] for fleet in fleets]
            yield 90

    def _wrecks(self, owner: int) -> "list[Ship]":
        return [places[0] for places in self.game.wrecks[owner] if len(places) == 1]

    def _draw_sea(self, canvas: "Canvas", chart: Chart, owner: int) -> None:
        ships = self.fleet if owner == self.game.seat else self._wrecks(owner)
        chart.draw(canvas, self.game.seas[owner], ships)

    def draw(self, canvas: "Canvas") -> None:
        if self.fleets:
            self._draw_ending(canvas)
            return
        game = self.game
        owner = self.owner
        last = game.last[owner]
        self._draw_sea(canvas, self.big, owner)
        if self.effect[0]:
            self._draw_effect(canvas, last)
        elif self.mine:
            self.big.sight(canvas, *self.big.corner(self.at))
        elif owner == game.seat and self.sight:
            self.big.sight(canvas, *self.sight)
        canvas.fill_rect(63, 0, PANEL + 4 - 63, 64, 0)
        self._draw_sea(canvas, self.overview, 1 - owner)
        if game.last[1 - owner] >= 0:
            x, y = self.overview.corner(game.last[1 - owner])
            canvas.frame(x - 2, y - 2, 5, 5)
        self.heading(canvas, 1 - owner, "shot")
        named = self.at if self.mine else last
        if named >= 0:
            canvas.write(self.navy.grid.name(named).upper(), PANEL, 12, 1, BIG)
        self._draw_afloat(canvas, game.afloat[owner])
        if last >= 0 and game.seas[owner][last] >= MISS:
            state = game.seas[owner][last]
            sank = state > HIT or any(last in places[0] for places in game.wrecks[owner][-1:])
            result = "sunk!" if sank else "a hit!" if state == HIT else "miss"
            canvas.write(f"{self.navy.grid.name(last).upper()}: {result}", PANEL, 45)
        canvas.key("A", self.action("Fire"), PANEL, FOOT)

    def _draw_effect(self, canvas: "Canvas", cell: int) -> None:
        name, frame = self.effect
        x, y = self.big.corner(cell)
        if name in ("hit", "sunk"):
            canvas.ellipse(x + 2, y + 2, 3 + frame, 3 + frame, 0, True)
            canvas.sprite(_BLAST, frame, x - 3, y - 3)
        else:
            radius = 5 - 3 * frame if name == "shot" else 2 + frame
            canvas.ellipse(x + 2, y + 2, radius, radius, 1)

    def _draw_afloat(self, canvas: "Canvas", afloat: list[int]) -> None:
        """A bar for each ship of the fleet under fire, and only a keel for each that is sunk."""
        afloat = list(afloat)
        x = y = 0
        for length in self.navy.lengths:
            if x + 3 * length > 28:
                x = 0
                y += 5
            if length in afloat:
                afloat.remove(length)
                canvas.fill_rect(PANEL + x, 27 + y, 3 * length - 1, 3, 1)
            else:
                canvas.hline(PANEL + x, 29 + y, 3 * length - 1, 1)
            x += 3 * length + 1

    def _draw_ending(self, canvas: "Canvas") -> None:
        game = self.game
        canvas.banner(self.table.outcome(game.winners))
        canvas.centre("SHOTS", 64, 14, 1, SMALL)
        canvas.centre("% HITS", 64, 34, 1, SMALL)
        for side, seat in enumerate((game.seat, 1 - game.seat)):
            Chart(self.navy.side, 4, 85 * side, 11).draw(canvas, game.seas[seat], self.fleets[seat])
            canvas.centre(self.table.names[seat], 19 + 90 * side, FOOT)
            shots = game.shots[1 - seat]
            canvas.centre(str(shots), 53 + 21 * side, 21)
            canvas.centre(str(100 * game.hits[1 - seat] // max(shots, 1)), 53 + 21 * side, 41)
        canvas.key("A", self.action(""), 46)
