"""A turn is a unit, a roll, and then an order. Each choice is previewed on the field."""

from seatback.engine.fast import const
from seatback.games.redoubts import art, camp
from seatback.games.redoubts.ground import ENOUGH, GRID, HALF, HEADQUARTERS, WIDTH
from seatback.games.redoubts.rules import ARMS, BULLET, GALLOP, MOST_PICKED, Rules
from seatback.kits.field import scene as marks
from seatback.kits.field.command import LOOK, Commander
from seatback.kits.field.lines import distance
from seatback.ui import cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from seatback.ui.view import Show, Table

_LONGEST_SHOT = const(18)
_PICK = "pick"  # among the orders, though it gives none
_LABELS = {
    "advance": "Go on",
    "march": "Here",
    "fire": "Shoot",
    "charge": "Charge",
    "shell": "Fire",
}
_RESCUES = {"infantry": ("fire", "charge", "advance", "march"), "cavalry": ("charge",)}
_NAMES = {"hq": "Flag", "rank": "Soldiers", "troop": "Riders", "crew": "Gunners"}


def title(name: str) -> str:
    """What the screen calls a unit or a piece."""
    kind = name.rstrip("1234")
    return _NAMES.get(kind) or kind[0].upper() + kind[1:]


class Choosing(Commander):
    game: Rules

    def __init__(self, table: "Table", game: Rules) -> None:
        super().__init__(table, game, GRID, art.CLOSE, art.WIDE)
        self.unit = "hq"  # a unit, a piece, or the cells of the men who have been picked
        self.dice: Sequence[int] = ()
        self.picked: list[int] | None = None  # their cells, while they are being picked
        self._units = [self.unit]  # to choose among; or, while placing, the pieces
        self._ranges: dict[tuple[int, int], list[int]] = {}
        self._favourites = ["rank1", "rank1"]  # each seat's last unit
        self._rescues: list[tuple[str, str]] = []  # a unit, and its order that saves the flag
        self._sought: object = None  # the turn and the dice that those are for
        self.scene.widens = False  # the whole field is too small to follow a fight on
        self.scene.look(self.cells_of(self.solid)[:1])

    def catch_up(self) -> None:
        super().catch_up()
        game, self.alarm = self.game, ""
        homes = [game.headquarters(seat) for seat in range(len(game.camps))]
        self.scene.flags = [cell for cell in homes if game.cells[cell] >= HEADQUARTERS]
        if len(homes) == 2:
            self.scene.goal = -1 if game.shifts else homes[1 - max(game.seat, 0)]

    def repaint(self) -> None:
        """A piece's tile is solid for its owner's eyes, whichever seat that is."""
        super().repaint()
        for places in self.game.camps:
            for place in places[: len(camp.GUNS) + 1]:
                if self.ground[place // 2] >= HEADQUARTERS:
                    self.scene.cells[place // 2] ^= self.solid

    def picture(self, man: int) -> int:
        return art.UNIFORMS[man]

    def name(self, tile: int) -> str:
        name = art.NAMES[tile]
        return self.owned(tile, name) if tile >= HEADQUARTERS else name

    # Choosing. Before the roll, and while placing, each of `orders` is for one of `_units`.

    def begin(self) -> None:
        super().begin()
        game = self.game
        self.dice, self.picked = game.dice, None
        for _ in self.seek_rescues():  # a show has done this, unless the match was just opened
            pass
        if self._besieged(game.cells):
            save = self.table.names[self.seat] + ": save your flag!"
            self.alarm = save if self._rescues else "Flag: no rescue in sight"
            self.scene.goal = game.headquarters(self.seat)
        if game.shifts:
            self._units = camp.NAMES
        elif game.arm:
            self._units = game.units(game.arm)
        else:
            self.unit = self._favourites[self.seat]
            foot = game.units("infantry")
            ranks = [unit for unit in foot if unit.startswith("rank")] or foot
            self._units = ranks + game.units("cavalry") + game.units("artillery")
        rescuers = [unit for unit, _ in self._rescues]
        if rescuers:  # the one that most rolls would suit
            self.unit = max([self.unit] + rescuers, key=rescuers.count)
            self._units += [self.unit] * (self.unit not in self._units)
        elif self.unit not in self._units:
            self.unit = self._units[0]
        self._offer()
        if rescuers and game.arm:
            self.point(self._rescues[rescuers.index(self.unit)][1])
        else:
            self.refresh()

    def seek_rescues(self) -> "Show":
        """Try each unit with the dice, or before the roll with each face and the longest shot."""
        game = self.game
        if self._sought == (game.turns, game.dice):
            return
        self._sought, self._rescues = (game.turns, game.dice), []
        if game.turn not in self.table.here or not self._besieged(game.cells):
            return
        for arm in [game.arm] if game.arm else ARMS:
            for unit in game.units(arm):
                for dice in [game.dice] if game.arm else [(die, 6) for die in range(1, 7)]:
                    self._try_rescue(arm, unit, dice)
                    yield 0

    def _try_rescue(self, arm: str, unit: str, dice: "Sequence[int]") -> None:
        game = self.game
        home = game.headquarters(game.mover())
        for cell in game.landings(unit, dice[0]) if unit in camp.GUNS else [home]:
            near = distance(WIDTH, cell, home) <= game.radius() + 1
            for action in _RESCUES.get(arm, ("shell",) * near):
                if not self._besieged(game.trial(action, unit, cell, dice).cells):
                    place = ":" + GRID.name(cell) if action in ("march", "shell") else ""
                    self._rescues.append((unit, f"{action}{place}/{unit}"))
                    return

    def _besieged(self, cells: bytearray) -> bool:
        """Whether the flag of the side to move is about to fall."""
        game = self.game
        return game.besiegers(cells, 1 - game.mover()) + game.takes_at_once() >= ENOUGH

    def _offer(self) -> None:
        """List the orders, the deadliest first."""
        game, unit = self.game, self.unit
        self.at = 0
        if game.shifts:
            self.orders = ["ready", "place:*/" + unit]
            self.orders += ["turn/" + unit] * camp.may_turn(camp.NAMES.index(unit))
        elif not game.arm:
            self.orders = [arm for each in self._units for arm in ARMS if each in ARMS[arm]]
            self.at = self._units.index(unit)
        elif game.arm == "artillery":
            shots = [(0, -1, "hold")]
            for cell in game.landings(unit, game.dice[0]):
                shots.append((-game.toll(cell), cell, f"shell:{GRID.name(cell)}/{unit}"))
            self.orders = [order for _, _, order in sorted(shots)]
        else:
            self.orders = game.orders(unit) + ["march:*/" + unit]
            self.orders += [_PICK] * game.may_pick_men() + ["hold"]
        self.orders.append(LOOK)

    def choose(self, by: int) -> None:
        units = self._units
        at = units.index(self.unit) + by if self.unit in units else 0
        self.unit = units[at % len(units)]
        self._offer()
        if self.game.shifts:
            self.at = 1  # who picks a piece means to move it, and is not ready

    def hint(self, move: str) -> None:
        self.picked = None
        if move in ARMS:
            if self.unit not in ARMS[move]:
                self.unit = self.game.units(move)[0]
                self._units = self._units + [self.unit] * (self.unit not in self._units)
            self.place = -1
            self._offer()
            self.refresh()
        else:
            self.unit = move.partition("/")[2] or self.unit
            self._offer()
            self.point(move)

    def plant(self) -> int:
        game, scene = self.game, self.scene
        if game.shifts:
            return game.camps[self.seat][camp.NAMES.index(self.unit)] // 2
        cells = self._cells()
        cell = cells[len(cells) // 2]
        if self.orders[self.at] == LOOK:
            return cell
        for _ in range(game.dice[0] * (GALLOP if game.arm == "cavalry" else 1)):
            cell = scene.step(cell, 1 - 2 * self.seat, 0)
        return cell

    def _cells(self) -> list[int]:
        """Where the unit stands."""
        if self.unit in camp.GUNS:
            return [self.game.gun(self.unit)]
        return [self.men[man] for man in self.game.soldiers(self.unit)]

    def press(self, key: str) -> str | None:
        if self.picked is not None:
            self._pick(self.picked, key)
        elif key == "A" and self.orders[self.at] == _PICK:
            self.picked = []
            self._show_picked(self._cells()[0])
        elif key in ("UP", "DOWN") and self.place < 0 and not (self.game.arm or self.game.shifts):
            return super().press("LEFT" if key == "UP" else "RIGHT")
        else:
            return super().press(key)
        return None

    def _pick(self, picked: list[int], key: str) -> None:
        """The d-pad hops among the men of the arm, A takes one or lets him go, and B is done."""
        cell = self.scene.cursor
        if key == "A" and cell in picked:
            picked.remove(cell)
        elif key == "A":
            picked.append(cell)
        if key == "B" or len(picked) == MOST_PICKED[self.game.arm]:
            self.unit = ",".join([GRID.name(cell) for cell in sorted(picked)]) or self.unit
            self.picked = None
            self.table.turn()
            self._offer()
            self.refresh()
        else:
            cells = [self.men[man] for man in self.game.pickable()]
            points = [(cell % WIDTH, cell // WIDTH) for cell in cells]
            self._show_picked(cells[cursor.hop(points, cells.index(cell), key)])

    def _show_picked(self, cell: int) -> None:
        picked, scene = self.picked or [], self.scene
        scene.clear()
        scene.chosen, scene.cursor = picked, cell
        scene.follow(cell)
        most = MOST_PICKED[self.game.arm]
        self.label = "Let him go" if cell in picked else f"Take: {len(picked) + 1} of {most}"

    # Previews.

    def preview(self, order: str) -> None:
        game, scene = self.game, self.scene
        self.others = bool(game.arm or game.shifts) and len(self._units) > 1
        if game.shifts:
            self._preview_piece()
            return
        if not game.arm:
            self.unit = self._units[self.at]
        if self.unit in self._units:
            self._favourites[self.seat] = self.unit
        cells = scene.chosen = self._cells()
        if not game.arm:
            self.label = f"{title(self.unit)}: {self._prospect(cells)}"
            scene.targets = [end for _, end in scene.lines]
            if self.unit not in camp.GUNS:
                scene.look(cells + scene.targets)
        elif order in (_PICK, "hold") or "*" in order:
            self.label = {_PICK: "Pick other men", "hold": "Do nothing"}.get(
                order, "Pick a place to go"
            )
        else:
            cells = self._preview_order(order, cells)
        if self.place < 0:
            scene.look(cells)

    def _preview_order(self, order: str, cells: list[int]) -> list[int]:
        """Mark where the men who stand on `cells` would end, and who would fall. Return what to show."""
        game, scene = self.game, self.scene
        action, _, cell = game.parse(order)
        army = game.trial(action, self.unit, cell, game.dice)
        self.mark_walks([(start, end) for _, start, _, end in army.walks])
        scene.targets = [grave for _, _, grave in army.kills]
        if action == "shell":
            scene.lines, scene.blast = [(cells[0], cell)], (cell, game.radius())
            scene.marks = [(marks.SHELL, cell)] * (cell not in scene.targets)
        elif action != "charge":
            scene.lines = [(source, grave) for source, _, grave in army.kills]
        lost = len([man for _, man, _ in army.kills if man // HALF == self.seat])
        if self.alarm and not self._besieged(army.cells):
            self.label = _LABELS[action] + ": saves flag"
        elif lost:
            self.label = f"Fire: hits {lost} of ours!"
        elif army.kills:
            self.label = f"{_LABELS[action]}: hits {len(army.kills)}"
        elif action == "shell":
            self.label = "Fire: hits nobody"
        elif not army.walks:
            self.label = "No way there"
        else:
            self.label = "Go here" if action == "march" else "Go for their flag"
        if action == "shell":
            return [cell] + scene.targets
        ends = [end for _, end in scene.marks]
        if self.place < 0:  # all of it, if it fits; the men come first if it does not
            scene.look(ends + cells + scene.targets)
        return ends or cells

    def _preview_piece(self) -> None:
        """Placing by hand starts from the generated camp, so nothing need be moved."""
        piece, seat, scene = camp.NAMES.index(self.unit), self.seat, self.scene
        action = self.orders[self.at].partition("/")[0]
        name = title(self.unit).lower()
        self.label = {"ready": "Ready to fight", "turn": "Turn " + name}.get(action, "Move " + name)
        place = self.game.camps[seat][piece]
        scene.chosen = camp.footprint(seat, piece, place)
        if self.place >= 0 or action == "turn":
            place = (
                camp.placed(piece, place, self.place) if self.place >= 0 else place ^ camp.ACROSS
            )
            scene.marks = [(marks.GHOST, cell) for cell in camp.footprint(seat, piece, place)]
        if self.place >= 0:
            self.label = "Put it here"
        else:
            scene.look(scene.chosen)

    def _prospect(self, cells: list[int]) -> str:
        """What the unit may hope for where it stands. It draws a line to all that it might hit."""
        game, scene = self.game, self.scene
        army = game.army()
        men = [] if self.unit in camp.GUNS else game.soldiers(self.unit)
        faces = 0  # of the die, that would let it hit
        if self.unit in ARMS["infantry"]:
            shots = [(self.men[man], army.target(man, _LONGEST_SHOT)) for man in men]
            scene.lines = [shot for shot in shots if shot[1]]
            ranges = [distance(WIDTH, start, end) - 1 for start, end in scene.lines]
            faces = 6 - min(ranges + [_LONGEST_SHOT]) // BULLET
        else:
            for die in range(1, 7):
                runs = [(self.men[man], army.run(man, GALLOP * die)) for man in men]
                lines = [run for run in runs if run[1]]
                for end in () if men else self._landings(cells[0], die):
                    lines += [(cells[0], end)] * (game.toll(end) > 0)
                faces += bool(lines)
                scene.lines = scene.lines or lines if men else scene.lines + lines
        if self.alarm:
            return "may save" if self.unit in dict(self._rescues) else "no rescue"
        if faces:
            return "can hit" if faces == 6 else "likely hit" if faces > 3 else "may hit"
        return "can move" if men else "no target"

    def _landings(self, gun: int, die: int) -> list[int]:
        """They are slow to find, and nothing that stops a ball ever moves."""
        key = (gun, die)
        if key not in self._ranges:
            self._ranges[key] = self.game.landings(self.unit, die)
        return self._ranges[key]
