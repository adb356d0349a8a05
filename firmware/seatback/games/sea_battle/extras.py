"""Mines, sweepers and the submarine: `mine:c7`, `sweeper:g2` and `sub:e5` in a secret.

`mine`: the shooter gives up an unhit deck of their own, `give:b4`, and the turn passes.
`sweeper`: the shooter gives up a live mine in the same way. Neither need be found for a win.
`sub`: it sinks, and fires at the same cell of the other sea. That shot earns no further one.
If both fleets go down, the game is drawn.
`miss:3`: once only the submarine is left, sonar says how many king's moves from it a miss was.
"""

from seatback.engine.game import IllegalMove, event
from seatback.engine.text import number, quote
from seatback.games.sea_battle.classic import (
    CLEAR,
    FLAGGED,
    GIVEN,
    LEE,
    MINE,
    MISS,
    OPEN,
    SUB,
    SWEEPER,
    Classic,
    Deck,
    detail,
)
from seatback.games.sea_battle.fleet import Navy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.games.sea_battle.fleet import Ship

Echo = event("echo", "owner", "cell", "away")
Flag = event("flag", "owner", "cell")  # a mine is given away
# For each extra: the mark that it leaves when it is struck, and the event.
_STRUCK = {
    "sub": (SUB, event("sub", "owner", "cell")),
    "mine": (MINE, event("mine", "owner", "cell")),
    "sweeper": (SWEEPER, event("sweeper", "owner", "cell")),
}


class Extras(Classic):
    def __init__(self, settings: dict[str, str], navy: Navy) -> None:
        super().__init__(settings, navy)
        self.next = 0  # who shoots, once all that follows from this shot is settled
        self.dying = False  # whether the shot to be answered is a submarine's

    def gifts(self, secret: str) -> list[int]:
        """The cells that the mover could give up now."""
        sea = self.seas[self.mover()]
        wanted = ("mine",) if self.owed == "mine" else ("", "sub")
        pieces = zip(self._navy.kinds, self._navy.parse(secret))
        cells = [cell for kind, ship in pieces if kind in wanted for cell in ship]
        return [cell for cell in cells if sea[cell] < GIVEN]

    def sonar(self, owner: int) -> bool:
        """Whether a miss in this sea says how far off the submarine is."""
        silent = self.older_than(2) or self._settings["submarine"] == "silent"
        return "sub" in self.extras[owner] and not self.afloat[owner] and not silent

    def forbids(self, move: str, secret: str) -> str:
        if self.owed and self._gift(move) not in self.gifts(secret):
            return f"you have no {self.owed} at {detail(move).upper()}"
        return ""

    def _choices(self) -> list[str]:
        if not self.owed:
            return super()._choices()
        cells = self.cells(self.mover(), OPEN, CLEAR, LEE)
        return ["give:" + self._navy.grid.name(cell) for cell in cells]

    def _gift(self, move: str) -> int:
        if not move.startswith("give:"):
            raise IllegalMove(f"first give up a {self.owed}, like give:e5")
        cell = self._target(self.mover(), detail(move))
        if self.seas[self.mover()][cell] >= GIVEN:
            raise IllegalMove(f"{detail(move).upper()} is already given up")
        return cell

    def _decide(self, move: str) -> "list[Event]":
        if not self.owed:
            return super()._decide(move)
        seat = self.mover()
        cell = self._gift(move)
        if self.owed == "deck":
            self.seas[seat][cell] = GIVEN
            gift = Deck(seat, cell)
        else:
            self.seas[seat][cell] = FLAGGED
            self._clear_round_mine(seat, cell)
            gift = Flag(seat, cell)
        self.turn, self.owed = self.next, ""
        return [gift]

    def _away(self, cell: int) -> int:
        """How far a cell is from the shot that is to be answered."""
        side, shot = self._navy.side, self.last[self.mover()]
        return max(abs(cell % side - shot % side), abs(cell // side - shot // side))

    def _echoes(self) -> list[str]:
        """What the sonar could say of that shot, were it a miss."""
        lairs = self.cells(self.mover(), GIVEN) or self.cells(self.mover(), OPEN, LEE)
        return [f"miss:{away}" for away in sorted({self._away(cell) for cell in lairs}) if away]

    def _replies(self) -> list[str]:
        return (self._echoes() if self.sonar(self.mover()) else []) + super()._replies()

    def _reply(self, fleet: "list[Ship]") -> str:
        answer = super()._reply(fleet)
        if answer == "miss" and self.sonar(self.mover()):
            return f"miss:{self._away(fleet[self._navy.kinds.index('sub')][0])}"
        return answer

    def _impossible(self, answer: str) -> str:
        if answer.startswith("miss") and self.sonar(self.mover()):
            return "" if answer in self._echoes() else f"no sonar could answer {quote(answer)} here"
        return super()._impossible(answer)

    def _report(self, owner: int, answer: str) -> "list[Event]":
        shooter = 1 - owner
        cell = self.last[owner]
        strike = self._strike_extra if answer in self.extras[owner] else self._strike
        result = strike(owner, answer)
        name = result.name
        if not self.dying:
            self.next = shooter if self._again and name in ("hit", "sunk", "sub") else owner
        self.dying = name == "sub" and self.seas[shooter][cell] < MISS
        if self.dying:
            return [result] + self._shoot(shooter, cell)
        if not (self._ships(0) and self._ships(1)):
            self.finish([seat for seat in (0, 1) if self._ships(seat)])
        else:
            self.owed = self._toll(shooter, name)
            self.turn = shooter if self.owed else self.next
        return [result]

    def _strike(self, owner: int, answer: str) -> "Event":
        if not answer.startswith("miss:"):
            return super()._strike(owner, answer)
        away = number(detail(answer))
        for cell in self.cells(owner, OPEN, LEE):
            self.seas[owner][cell] = OPEN if self._away(cell) == away else CLEAR
        return Echo(owner, super()._strike(owner, "miss").cell, away)

    def _toll(self, shooter: int, struck: str) -> str:
        """What the shooter must give up, if they have any left that is not given up already."""
        if struck == "mine":
            whole = self._navy.decks - self.hits[shooter]
            return "deck" if whole > len(self.cells(shooter, GIVEN)) else ""
        if struck == "sweeper":
            live = self.extras[shooter].count("mine")
            return "mine" if live > len(self.cells(shooter, FLAGGED)) else ""
        return ""

    def _strike_extra(self, owner: int, kind: str) -> "Event":
        mark, struck = _STRUCK[kind]
        cell = self.last[owner]
        self.extras[owner].remove(kind)
        self.shots[owner] += 1
        self.seas[owner][cell] = mark
        if kind == "sub":
            self.hits[owner] += 1
            self._clear(owner, self.cells(owner, LEE))
        else:
            self._clear_round_mine(owner, cell)
        return struck(owner, cell)

    def _clear_round_mine(self, owner: int, cell: int) -> None:
        sea = self.seas[owner]
        for near in () if self._navy.loose else self._navy.halo((cell,)):
            if sea[near] in (OPEN, LEE):
                sea[near] = CLEAR
