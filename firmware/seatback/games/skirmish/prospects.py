"""How well the side to move would stand after an order, with the enemy to draw the next card."""

from seatback.engine.fast import const
from seatback.games.skirmish.ground import BARRED, WIDTH
from seatback.games.skirmish.position import KILL, STARS, ways
from seatback.kits.field.lines import distance
from seatback.kits.field.paths import steps_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from seatback.games.skirmish.rules import Rules

_VALUES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11)
_WORST_HANDICAP = const(10)
# What a figure may expect to kill with a card that is yet to be drawn, by his handicap.
_FIRE = [
    sum([ways(value) * ways(value - handicap) for value in _VALUES]) // len(_VALUES)
    for handicap in range(_WORST_HANDICAP + 1)
]

# What things are worth, where a lead of the whole field is 1,000. They were tuned in play.
_LOSS = const(1000)  # of a share of the field, to the enemy's next card
_CONTESTED_LOSS = const(500)  # and the same while he has men beside the flag
_REPLY = const(1100)  # and the same of his, to our card after it
_CROWD = (75, 85, 95, 105, 115)  # each man more than he has beside the flag, by his stars
_STRAGGLING = (32, 40, 48, 56, 64)  # each step of our mean way to the flag, by his stars
_THEIR_STARS = (0, 30, 130, 240, 500)
_OUR_NEXT_STAR = (150, 170, 170, 170, 900)  # by how many we have
_STEP = const(10)  # by which a man is nearer the flag than _NEAR; half as much if he is theirs
_NEAR = const(6)
_LARGEST_CROWD = const(4)  # that counts
_SAFE_LEAD = const(2)  # men beside the flag, which should outlast the enemy's turn
_WON = const(10_000)
_LOST = const(-1500)


def _nearness(steps: list[int]) -> int:
    return sum([_NEAR - left for left in steps if left < _NEAR])


class Prospects:
    """The enemy stands still while a bot thinks, so each cell's lines of fire are traced only once."""

    def __init__(self, game: "Rules") -> None:
        self._game = game
        self._seat = seat = game.mover()
        self._ours = game.awake(seat)
        self._foes = game.side(1 - seat)
        self._cells: dict[int, tuple[int, list[int], list[int]]] = {}
        flag = game.flag()
        self._steps = steps_to(game.ground, WIDTH, [flag] if flag >= 0 else [], BARRED)
        self._loss = _CONTESTED_LOSS if flag >= 0 and game.at_the_flag(1 - seat) else _LOSS

    def next_to_arrive(self) -> list[int]:
        """The figure who is nearest the flag and not yet beside it, if there is one."""
        ways_left = sorted([(self._steps[self._game.men[man]], man) for man in self._ours])
        return [man for left, man in ways_left if left > 1][:1]

    def _trace(self, cell: int) -> tuple[int, list[int], list[int]]:
        """How near the enemy is to a cell, and the fire that it would give to each and take."""
        game = self._game
        nearest = WIDTH
        given, taken = [], []
        for foe in self._foes:
            far = game.men[foe]
            cells = distance(WIDTH, cell, far)
            nearest = min(nearest, cells)
            there = back = game.handicap(cell, far, cells) if cells > 1 else 0
            if cells > 1 and there < _WORST_HANDICAP:
                there, back = there + game.cover(cell, far), back + game.cover(far, cell)
            given.append(_FIRE[min(there, _WORST_HANDICAP)])
            taken.append(_FIRE[min(back, _WORST_HANDICAP)] >> 2 * (game.asleep >> foe & 1))
        return nearest, given, taken

    def weigh(self, men: list[int]) -> "Generator[None, None, int]":
        """The worth of standing as in `men`, where some of ours have moved or some of theirs fallen."""
        game = self._game
        standing = [at for at, foe in enumerate(self._foes) if men[foe] >= 0]
        if not standing:
            return _WON
        given = apart = exposed = 0
        rows = []
        for man in self._ours:
            cell = men[man]
            if cell not in self._cells:
                self._cells[cell] = self._trace(cell)
                yield
            nearest, shots, row = self._cells[cell]
            fire = max(shots if len(shots) == len(standing) else [shots[at] for at in standing])
            given += fire
            apart += nearest
            exposed += fire > 0
            rows.append(row)
        fires = [max(column) for at, column in enumerate(zip(*rows)) if at in standing]
        in_sight = len(fires) - fires.count(0)
        ours, theirs = KILL * len(game.side(self._seat)), KILL * len(standing)
        lost = min(sum(fires), exposed * KILL * 2 // 3)
        reply = min(given, in_sight * KILL * 2 // 3) * (ours - lost) // ours
        worth = (1000 * (ours - theirs) - self._loss * lost + _REPLY * reply) // (ours + theirs)
        if game.flag() < 0:  # unless time is on its side, it wants more and more to close
            larger = ours > KILL * len(self._foes)
            content = larger if game.scenario() == "close" else self._seat == 1
            hurry = 0 if content else 1 + game.lull // 2 + game.turns // 16
            return worth - hurry * apart // len(rows)
        yield
        return self._with_the_flag(worth, men, 100 * (ours - lost) // ours)

    def _with_the_flag(self, worth: int, men: list[int], left: int) -> int:
        """Add the race for stars to a worth, given the percentage of our side that would be left."""
        game, seat = self._game, self._seat
        ours = [self._steps[men[man]] for man in self._ours]
        theirs = [self._steps[men[foe]] for foe in game.awake(1 - seat) if men[foe] >= 0]
        there, rivals = ours.count(1), theirs.count(1)
        stars = game.stars[1 - seat] + (rivals > there)  # as his turn begins
        if stars == STARS:
            return _LOST
        lead = there * left - 100 * rivals
        race = _CROWD[stars] * min(max(lead, -100 * _LARGEST_CROWD), 100 * _LARGEST_CROWD)
        race += _OUR_NEXT_STAR[game.stars[seat]] * min(max(lead // _SAFE_LEAD, 0), 100)
        race += _STEP * (left * _nearness(ours) - 50 * _nearness(theirs))
        straggling = _STRAGGLING[stars] * sum(ours) // len(ours)
        return worth + race // 100 - straggling - _THEIR_STARS[stars]
