"""The Flying Dutchman: one ship of any shape, `c3 d4 e4 f3 f2`, joined by side or corner.

After a hit its owner may `stay`, or `escape|` and a new secret: the decks that are left, in any
shape, on cells not yet shot. The shooter is told, and shoots again either way. The last deck cannot
escape, unless `escapes` is `any`: one cell could be anywhere, and finding it would be mere luck.
"""

from seatback.engine.fast import const
from seatback.engine.game import DECISION, SEAL, IllegalMove, event
from seatback.engine.grid import CORNERS, SIDES
from seatback.engine.rng import Rng
from seatback.games.sea_battle.classic import GIVEN, HIT, MISS, OPEN, SUNK, Classic, Hit, Miss, Sunk
from seatback.games.sea_battle.fleet import Navy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.games.sea_battle.fleet import Ship

AROUND = SIDES + CORNERS
_RANDOM_TRIES = const(20)

# `cell` is where the ship was hit.
Stay = event("stay", "owner", "cell")
Moved = event("moved", "owner", "cell")


class Dutchman(Classic):
    def __init__(self, settings: dict[str, str], navy: Navy) -> None:
        super().__init__(settings, navy)
        most = navy.decks if settings["escapes"] == "any" else int(settings["escapes"])
        self.escapes = [most, most]  # that each seat has left

    def decks(self, owner: int) -> int:
        """How many the ship has left."""
        return self._navy.decks - self.hits[owner]

    def openings(self, owner: int) -> int:
        """How many hits the ship could still escape from, with any that it must now decide on."""
        to_the_last = self.older_than(2) or self._settings["escapes"] == "any"
        deciding = self.owed == "escape" and self.turn == owner
        return self.decks(owner) + deciding - (1 if to_the_last else 2)

    def shape(self, owner: int, rng: Rng) -> "Ship":
        """A random place for the decks that are left, or () if the sea has no room."""
        sea = self.seas[owner]
        start = rng.below(len(sea))
        for tries in range(-_RANDOM_TRIES, len(sea)):  # at random, and then every cell in turn
            frontier = [rng.below(len(sea)) if tries < 0 else (start + tries) % len(sea)]
            ship: list[int] = []
            while frontier and sea[frontier[0]] < MISS:
                ship.append(frontier.pop(rng.below(len(frontier))))
                if len(ship) == self.decks(owner):
                    return tuple(ship)
                for cell in self._navy.grid.around(ship[-1], AROUND):
                    if sea[cell] < MISS and cell not in ship and cell not in frontier:
                        frontier.append(cell)
        return ()

    def make_secret(self, seat: int, rng: Rng) -> str:
        return self._navy.spell([self.shape(seat, rng)])

    def read_secret(self, seat: int, text: str) -> str:
        ship = (self._navy.parse(text) or [()])[0]
        if not len(ship) == len(set(ship)) == self.decks(seat):
            raise IllegalMove(f"the ship needs {self.decks(seat)} different cells")
        if any(self.seas[seat][cell] >= MISS for cell in ship):
            raise IllegalMove("the ship must keep off cells that are shot")
        joined = [ship[0]]
        for deck in joined:
            around = self._navy.grid.around(deck, AROUND)
            joined.extend([cell for cell in around if cell in ship and cell not in joined])
        if len(joined) < len(ship):
            raise IllegalMove("decks must join by a side or a corner")
        return self._navy.spell([ship])

    def _choices(self) -> list[str]:
        if self.step == SEAL:
            return []
        return ["escape", "stay"] if self.owed else super()._choices()

    def _decide(self, move: str) -> "list[Event]":
        if not self.owed:
            return super()._decide(move)
        owner = self.mover()
        if self.step == SEAL:
            sea = self.seas[owner]
            for cell in self.cells(owner, HIT, GIVEN):  # they no longer say where it is
                sea[cell] = SUNK if sea[cell] == HIT else OPEN
            self.escapes[owner] -= 1
            result = Moved(owner, self.last[owner])
        elif move == "escape":
            self.step = SEAL
            return []
        elif move == "stay":
            result = Stay(owner, self.last[owner])
        else:
            raise IllegalMove("the ship is hit, and must stay or escape")
        self.turn = 1 - owner if self._again else owner
        self.step, self.owed = DECISION, ""
        return [result]

    def _reply(self, fleet: "list[Ship]") -> str:
        owner = self.mover()
        if self.last[owner] not in fleet[0]:
            return "miss"
        return "hit" if self.decks(owner) > 1 else "sunk"

    def _impossible(self, answer: str) -> str:
        if answer == "sunk":
            return "" if self.decks(self.mover()) == 1 else "no fleet could answer 'sunk' here"
        return super()._impossible(answer)

    def _strike(self, owner: int, answer: str) -> "Event":
        cell = self.last[owner]
        self.shots[owner] += 1
        if answer == "miss":
            self.seas[owner][cell] = MISS
            return Miss(owner, cell)
        self.seas[owner][cell] = HIT
        self.hits[owner] += 1
        if answer == "hit":
            return Hit(owner, cell)
        self.afloat[owner] = []
        return Sunk(owner, cell)

    def _report(self, owner: int, answer: str) -> "list[Event]":
        events = super()._report(owner, answer)
        free = answer == "hit" and self.escapes[owner] and self.openings(owner) >= 0
        if free and self.shape(owner, Rng(0)):
            self.turn, self.owed = owner, "escape"
        return events
