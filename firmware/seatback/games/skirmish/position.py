"""Where the figures stand, and what an order would do there. `rules` rolls the dice for it."""

from seatback.engine.fast import const
from seatback.engine.game import CHANCE, Game
from seatback.engine.text import number, quote
from seatback.games.skirmish.ground import (
    BARRED,
    MARKS,
    ROCK,
    SIZE,
    SOLID,
    WALL,
    WIDTH,
    picture,
    walk,
)
from seatback.kits.field.charts import small_field
from seatback.kits.field.lines import distance
from seatback.kits.field.paths import FAR, steps_to
from seatback.kits.field.recent import Recent
from seatback.kits.field.sight import blocker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    Walk: TypeAlias = tuple[int, bytearray]  # a figure and his path

HALF = const(12)  # places in `men` for each side
HOPELESS = const(99)  # the handicap of a shot that cannot be made
DECK = const(52)
RANKS = const(13)
THROWS = const(36)  # of two dice
KILL = const(THROWS * THROWS)  # one figure, in the throws of a roll to act and a roll to kill
ATTACKS = ("shoot", "melee")
MARCHES = ("rally", "charge", "move", "flee")
LIKELY_ROLL = const(7)
STARS = const(5)  # that win
_CLUBS = const(2)  # the suit of every march; hearts and diamonds are those of the ATTACKS
_ARRIVED = {"rally": 1, "charge": 1, "move": 0, "flee": -1}  # how near its goal a figure is left be
_OPEN = ord(MARKS[0])
_ACE = const(11)
_HIGHEST_ROLL = const(12)
_FOR_SHOOTING = const(3)
_CELLS_A_POINT = const(3)
_FOR_THE_WALL = const(2)
_WAYS = (0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35)


def ways(most: int) -> int:
    """How many of the 36 throws of two dice come to this or less."""
    return _WAYS[max(most, 0)]


class Position(Game):
    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options)
        self._ranged = options["range"] == "on"
        self._scenario = options["scenario"]
        self._box = (0, 0, WIDTH, SIZE // WIDTH)
        self._mission = False
        self._recent = Recent()
        self.step = CHANCE
        self.due = "rocks"
        field = self._scenario + " " + options["goal"]
        if field == "wall flag" and self.older_than(3):  # rocks hid the flag from the wall
            field += " before 3"
        self._deploy(picture(field))
        self.stars = [0, 0]
        self.fled = [0, 0]
        self.deck = bytearray(range(DECK))
        self.turns = 0  # cards drawn so far
        self.card = -1
        self.lull = 0  # cards since anyone fell
        self.order = ""
        self.graves: tuple[int, ...] = ()

    def _deploy(self, marks: bytes) -> None:
        self.ground = bytearray(SIZE)
        self.asleep = 0  # a bit for each figure
        sides: tuple[list[int], list[int]] = ([], [])
        for cell, code in enumerate(marks):
            if code == _OPEN:
                continue
            mark = chr(code)
            if mark in MARKS:
                self.ground[cell] = MARKS.index(mark)
            else:
                if mark == "z":
                    self.asleep |= 1 << HALF + len(sides[1])
                sides[mark != "x"].append(cell)
        self.men = (sides[0] + [-1] * HALF)[:HALF] + (sides[1] + [-1] * HALF)[:HALF]
        self._flag = marks.find(b"F")
        self._walled = b"=" in marks

    def arrange(self, position: str) -> None:
        """A mission's small field, drawn in lower case, with `r` for a rock. Rocks close it in.

        So that it can be thought out, every throw of two dice in a mission is a seven.
        """
        rows = small_field(position, ".ra=fxoz")
        if not all(
            0 < count <= HALF
            for count in (position.count("x"), position.count("o") + position.count("z"))
        ):
            raise ValueError(f"each side has from 1 to {HALF} figures")
        marks = "".join([row + "r" * (WIDTH - len(row)) for row in rows])
        marks += "r" * (SIZE - len(marks))
        self._deploy(marks.replace("r", "#").replace("a", "A").replace("f", "F").encode())
        self._box = (0, 0, len(rows[0]), len(rows))
        self._mission, self.due = True, "card"

    def reached(self, goal: str, seat: int) -> bool | None:
        """The goal `stars 2`."""
        word, _, count = goal.partition(" ")
        if word != "stars" or number(count) < 1:
            raise ValueError(f"{quote(goal)} is not like `stars 2`")
        return self.stars[seat] >= number(count) or self.winners == [seat] or None

    def box(self) -> tuple[int, int, int, int]:
        """The field's first column and row, and how many there are of each."""
        return self._box

    def terrain(self) -> bytearray:
        return bytearray(self.ground)

    def scenario(self) -> str:
        return self._scenario

    def flag(self) -> int:
        """Its cell, or -1 if the goal is only to be the last side left."""
        return self._flag

    def at_the_flag(self, seat: int) -> list[int]:
        men, flag = self.men, self._flag
        return [man for man in self.awake(seat) if distance(WIDTH, men[man], flag) == 1]

    def holds_the_flag(self, seat: int) -> bool:
        """Whether the seat would earn a star, if its turn began now."""
        return self._flag >= 0 and len(self.at_the_flag(seat)) > len(self.at_the_flag(1 - seat))

    def is_mission(self) -> bool:
        return self._mission

    def throws(self, most: int) -> int:
        """How many of the THROWS come to this or less."""
        return THROWS * (most >= LIKELY_ROLL) if self._mission else ways(most)

    def may_flee(self) -> bool:
        return self._scenario == "raid"

    def cards_left(self) -> int:
        return (DECK if self._flag >= 0 else 2 * DECK) - self.turns

    def side(self, seat: int) -> list[int]:
        """A seat's figures that are still on the field."""
        men = self.men
        return [man for man in range(seat * HALF, seat * HALF + HALF) if men[man] >= 0]

    def awake(self, seat: int) -> list[int]:
        ours = self.side(seat)
        return [man for man in ours if not self.asleep >> man & 1] if self.asleep else ours

    def value(self) -> int:
        rank = self.card % RANKS
        return min(rank + 1, 10) if rank else _ACE

    def scores(self) -> list[int]:
        """Figures left alive, on the field or off it."""
        return [len(self.side(seat)) + self.fled[seat] for seat in (0, 1)]

    def ending(self) -> str:
        """How a finished game ended."""
        if STARS in self.stars:
            return "taken"
        return "timed out" if self.side(0) and self.side(1) else "cleared"

    # What an order would do.

    def handicap(self, start: int, target: int, cells: int) -> int:
        """What a shot over so many cells adds to its roll, cover apart."""
        if blocker(self.ground, WIDTH, start, target, SOLID) >= 0:
            return HOPELESS
        return _FOR_SHOOTING + cells // _CELLS_A_POINT if self._ranged else 0

    def cover(self, start: int, target: int) -> int:
        """What the wall adds to a shot that passes over it just in front of its target."""
        wall = blocker(self.ground, WIDTH, start, target, 1 << WALL) if self._walled else -1
        return _FOR_THE_WALL if wall >= 0 and distance(WIDTH, wall, target) == 1 else 0

    def aim(self, action: str, man: int, foes: "Sequence[int]", first: int) -> tuple[int, int]:
        """A figure's handicap and target: `first` if he can be killed, or else the easiest, or -1."""
        men = self.men
        start = men[man]
        y, x = divmod(start, WIDTH)
        best = limit = self.value() - 1  # as the least roll is 2
        target = -1
        for foe in foes:
            cell = men[foe]
            if action == "melee" and not -WIDTH - 2 < cell - start < WIDTH + 2:
                continue
            cells = max(abs(cell % WIDTH - x), abs(cell // WIDTH - y))
            beat = limit if foe == first else best
            if action == "melee":
                handicap = 0 if cells == 1 else HOPELESS
            elif (_FOR_SHOOTING + cells // _CELLS_A_POINT) * self._ranged < beat:
                # Sight is only traced if it could matter.
                handicap = self.handicap(start, cell, cells) + self.cover(start, cell)
            else:
                continue
            if handicap < beat:
                best, target = handicap, foe
                if foe == first:
                    break
        return best, target

    def foes(self) -> list[int]:
        """Those awake come first, as they are worth more."""
        foes = self.side(1 - self.mover())
        if self.asleep:
            foes = [man for _, man in sorted([(self.asleep >> man & 1, man) for man in foes])]
        return foes

    def _knows(self, action: str, place: int) -> bool:
        position = (self.turn, self.card, self.asleep, tuple(self.men), self.ground)
        return self._recent.knows((action, place, position))

    def attackers(self, action: str, first: int = -1) -> list[tuple[int, int, int]]:
        """The handicap, figure and target of each who could kill, the likeliest first."""
        if not self._knows(action, first):
            foes = self.foes()
            found = []
            for man in self.awake(self.mover()):
                handicap, target = self.aim(action, man, foes, first)
                if target >= 0:
                    found.append((handicap, man, target))
            self._recent.result = sorted(found)
        attackers: list[tuple[int, int, int]] = self._recent.result
        return attackers

    def forecast(self, action: str, first: int = -1) -> list[tuple[int, int, int]]:
        """Each attacker, his likely target, and his chance in KILL of felling him.

        Once a whole kill is expected of one enemy, those who come after look for another.
        """
        value, standing = self.value(), self.foes()
        acts = THROWS if self.free(action) else self.throws(value)
        blows, suffered = [], [0] * len(self.men)
        for handicap, man, target in self.attackers(action, first):
            if target not in standing:
                handicap, target = self.aim(action, man, standing, first)
            if target >= 0:
                chance = acts * self.throws(value - handicap)
                blows.append((man, target, chance))
                suffered[target] += chance
                if suffered[target] >= KILL:
                    standing.remove(target)
            acts = self.throws(value)
        return blows

    def expected(self, action: str) -> int:
        """The kills, in KILL, that an attack makes on average."""
        return sum([chance for _, _, chance in self.forecast(action)])

    def route(self, action: str, place: int) -> bytearray:
        """How far each cell is from where a move is going, round the rocks and the enemy."""
        if not self._knows(action, place):
            goals = [self.men[foe] for foe in self.side(1 - self.mover())]
            ground = self.terrain()
            for cell in goals:
                ground[cell] = ROCK
            if action == "flee":
                goals = list(range(self.mover() * (WIDTH - 1), SIZE, WIDTH))
            elif action != "charge":
                goals = [place if action == "move" else self._flag]
            self._recent.result = steps_to(ground, WIDTH, goals, BARRED)
        steps: bytearray = self._recent.result
        return steps

    def walkers(self, action: str, steps: bytearray, alone: int = -1) -> list[int]:
        """Those who have somewhere to go, the foremost first."""
        there = _ARRIVED[action]
        places = [(steps[self.men[man]], man) for man in self.awake(self.mover())]
        return [man for left, man in sorted(places) if there < left < FAR and alone in (-1, man)]

    def walks(self, steps: bytearray, strides: "Sequence[tuple[int, int]]") -> "list[Walk]":
        """The path of each figure who gains by his roll, given the figures and their rolls."""
        taken = bytearray(SIZE)
        for cell in self.men:
            if cell >= 0:
                taken[cell] = 1
        found: list[Walk] = []
        path = bytearray(_HIGHEST_ROLL)
        for man, most in strides:
            length = walk(steps, self.ground, taken, path, self.men[man], most)
            if length:
                taken[self.men[man]] = 0
                taken[path[length - 1]] = 1
                found.append((man, path[:length]))
        return found

    def targets(self) -> list[int]:
        """The enemies whom a shot could kill with this card."""
        ours = self.awake(self.mover())
        return [foe for foe in self.foes() if self.can_kill("shoot", ours, [foe])]

    def can_kill(self, action: str, ours: list[int], foes: list[int]) -> bool:
        for man in ours:  # noqa: SIM110 - a generator would cost a call of the short stack
            if self.aim(action, man, foes, -1)[1] >= 0:
                return True
        return False

    def free(self, action: str) -> bool:
        """Whether it is the card's own action, which one figure takes without a roll."""
        return self.card // RANKS == (ATTACKS.index(action) if action in ATTACKS else _CLUBS)
