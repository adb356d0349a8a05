"""What a roll and an order look like, and the warnings that follow them."""

from seatback.engine.fast import const
from seatback.games.redoubts import art, camp
from seatback.games.redoubts.army import line
from seatback.games.redoubts.choosing import Choosing, title
from seatback.games.redoubts.ground import AROUND, ENOUGH, GRID, WIDTH
from seatback.games.redoubts.rules import BULLET, GALLOP, SHELL
from seatback.kits.field import scene as marks
from seatback.kits.field.command import BUGLE, READ_MS, VOLLEY
from seatback.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from seatback.engine.game import Event
    from seatback.ui.view import Show

_FEW_TURNS = const(10)  # of both sides
_DICE = {
    "infantry": "The top die sets how far they walk, the other how far they shoot.",
    "cavalry": "Riders jump walls. A charge hits all in a straight line.",
    "artillery": "The die sets how far the shell flies. You pick the way.",
}
_SIGHTS = (  # pointed out before a person's first battle
    ("cannon", "Cannons fire far, and the blast hits many."),
    ("redoubt1", "Walls stop shots. Stand by one to fire over it."),
)


class Showing(Choosing):
    def show(self, event: "Event") -> "Show":
        game, scene = self.game, self.scene
        self.place = -1
        if event.name == "camp":
            self.catch_up()
            self.table.sound(tunes.PLACE)
            if len(game.camps) == 2 and not game.shifts:
                yield from self.introduce("Take this flag", game.headquarters(1 - self.solid))
                yield from self._show_sights()
        elif event.name == "arm":
            self.seat = game.mover()
            self.words = self.table.says(self.seat, "roll")
            self.dice = (0, 0) if game.arm == "infantry" else (0,)
            yield 0
        elif event.name == "roll":
            yield from self._show_roll()
            yield from self.seek_rescues()
        elif event.name == "order":
            scene.clear()
            scene.graves, self.alarm = (), ""
            yield from self._show_order(event)
            self.catch_up()
            self.dice = ()
            if game.turn is not None:
                yield from self._warn()
                yield from self.seek_rescues()
                self.seat, self.words = game.turn, ""

    def _show_sights(self) -> "Show":
        for name, words in _SIGHTS:
            reading = self.table.explain(name, words)
            if reading:
                piece = camp.NAMES.index(name)
                cells = camp.footprint(self.solid, piece, self.game.camps[self.solid][piece])
                self.words, self.scene.chosen = (
                    self.table.whose(self.solid, name.rstrip("1")),
                    cells,
                )
                self.scene.look(cells)
                yield reading
        self.words = ""
        self.scene.clear()

    def _show_roll(self) -> "Show":
        game, scene = self.game, self.scene
        hoped = scene.targets
        scene.lines, scene.targets = [], ()  # they were for any roll
        for tumble in (2, 1, 0):
            self.dice = [(face + 5 * tumble - 1) % 6 + 1 for face in game.dice]
            self.table.sound(tunes.TICK)
            yield 90
        if self.seat not in self.table.here:
            yield 300
            return
        die = game.dice[0]
        if game.arm == "infantry":
            self.words = f"Walk {die} step" + "s" * (die > 1)
            yield 600
            self.words = f"Shoot {BULLET * game.dice[1]} steps"
        elif game.arm == "cavalry":
            self.words = f"Ride {GALLOP * die} steps"
        else:
            self.words = f"Flies {SHELL * die} steps"
        yield READ_MS
        if hoped and not self._can_hit():
            why = "the shell misses" if game.arm == "artillery" else "out of reach"
            self.words = f"Rolled {game.dice[-1]}: {why}"
            yield 2 * READ_MS
        yield self.table.explain(game.arm, _DICE[game.arm])

    def _can_hit(self) -> bool:
        """Whether the unit has a hit with the dice as they fell."""
        game, unit = self.game, self.unit
        if unit in camp.GUNS:
            return any(game.toll(cell) > 0 for cell in game.landings(unit, game.dice[0]))
        action = game.orders(unit)[0].partition("/")[0]
        return bool(game.trial(action, unit, -1, game.dice).kills)

    def _show_order(self, order: "Event") -> "Show":
        action, kills, scene = order.action, order.kills, self.scene
        self.seat = order.seat
        if action == "shell":
            cells = [order.gun]
        else:
            cells = [walk[1] for walk in order.walks] or [source for source, _, _ in kills]
        if not cells:
            self.words = self.table.says(self.seat, "wait")
            yield 600
            return
        who = art.NAMES[scene.cells[cells[0]]] + "s" * (action != "shell")
        self.words = self.table.whose(self.seat, who)
        if action == "shell" or self.seat not in self.table.here:
            scene.chosen = cells
            scene.look(cells)
            yield READ_MS
            scene.clear()
        if order.walks:
            if action == "charge":
                self.words = title(who) + " charge"
                scene.lines = [(start, end) for _, start, _, end in order.walks]
                self.table.sound(BUGLE)
            paths = [
                (man, list(line(start, corner)) + list(line(corner, end)))
                for man, start, corner, end in order.walks
            ]
            yield from self.march(paths)
        if action == "shell":
            yield from self._show_shell(order.gun, order.cell)
        elif kills and action != "charge":
            yield from self._show_volley(title(who), kills)
            return
        if kills:
            blow = f"{title(who)} {'hits' if action == 'shell' else 'hit'} {len(kills)}"
            yield from self.fell([man for _, man, _ in kills], blow)

    def _show_volley(self, who: str, kills: "Sequence[tuple[int, int, int]]") -> "Show":
        """Nobody falls until his shooter has been seen. Shots that fit one picture go together."""
        scene, left = self.scene, kills
        while left:
            source, _, grave = left[0]
            scene.look([cell for start, _, end in left for cell in (start, end)])
            scene.look([source, grave])
            place = scene.viewport().place
            shots = [shot for shot in left if place(shot[0]) and place(shot[2])] or left[:1]
            left = [shot for shot in left if shot not in shots]
            scene.lines = [(start, end) for start, _, end in shots]
            scene.targets = [end for _, end in scene.lines]
            self.words = who + " shoot"
            self.table.sound(VOLLEY)
            yield READ_MS
            if not place(shots[0][2]):
                yield from self._show_flight(source, grave)
            yield from self.fell([man for _, man, _ in shots])
        if len(shots) < len(kills):
            self.words = f"{len(kills)} fell in all"
            yield READ_MS

    def _show_flight(self, start: int, end: int) -> "Show":
        """The view follows a shell, or a bullet that goes out of sight."""
        flight = line(start, end)
        for flying in flight[:: 1 + len(flight) // 8]:
            self.scene.marks = [(marks.SHELL, flying)]
            self.scene.follow(flying)
            yield 90

    def _show_shell(self, gun: int, landing: int) -> "Show":
        scene = self.scene
        self.table.sound("98:120")
        yield from self._show_flight(gun, landing)
        scene.look(
            [landing + step for step in (0, -WIDTH, WIDTH) if 0 <= landing + step < GRID.size]
        )
        scene.blast, scene.marks = (landing, self.game.radius()), [(marks.BURST, landing)]
        self.words = self.words if self.game.graves else "A miss"
        yield 600

    def besiegers(self, seat: int) -> list[int]:
        home, ours = self.game.headquarters(1 - seat), self.cells_of(seat)
        return [home + step for step in AROUND if home + step in ours]

    def _warn(self) -> "Show":
        """Of what would end the match."""
        game, scene, seat = self.game, self.scene, self.seat
        besiegers = self.besiegers(seat)
        if len(besiegers) >= ENOUGH:
            scene.chosen = besiegers
            scene.look([game.headquarters(1 - seat)] + besiegers)
            self.table.sound(BUGLE)
            threat = "Save your flag!" if 1 - seat in self.table.here else "Now hold on!"
            for self.words in (f"{len(besiegers)} at the flag!", threat):
                yield READ_MS
            scene.clear()
        if game.turns_left() <= _FEW_TURNS and game.turn in self.table.here:
            self.words = f"Turns left: {(game.turns_left() + 1) // 2}"
            yield READ_MS
