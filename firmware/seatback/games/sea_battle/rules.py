"""Sea Battle. Each side hides a fleet, and the first to sink the other's wins.

`classic`: ten ships that touch by neither side nor corner. A hit earns another shot.
`five-ships`: five ships that may touch. One shot a turn, and a sinking names the ship's length.

A secret is `a1-d1 f3-f5 j10`. A shot is `e5`; its answer is `miss`, `hit`, `sunk` or `sunk:3`.
The position holds only what both sides know.
"""

from seatback.engine.fast import const
from seatback.engine.game import ANSWER, DECISION, Game, IllegalMove
from seatback.engine.grid import CORNERS
from seatback.engine.text import number, quote
from seatback.games.sea_battle.fleet import Navy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.engine.rng import Rng
    from seatback.games.sea_battle.fleet import Ship

# What is known of a cell. From MISS up, it has been shot.
OPEN = const(0)
CLEAR = const(1)  # the rules prove it empty
MISS = const(2)
HIT = const(3)
SUNK = const(4)

# The sea's side, the fleet, whether ships may touch, and whether a hit earns another shot.
_PRESETS = {
    "classic": (10, (4, 3, 3, 2, 2, 2, 1, 1, 1, 1), False, True),
    "five-ships": (10, (5, 4, 3, 3, 2), True, False),
}


class Rules(Game):
    answers = ("miss", "hit", "sunk")
    sealed = (0, 1)

    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options)
        side, lengths, touching, self._again = _PRESETS[options["rules"]]
        self._navy = Navy(side, lengths, touching)
        # Each of these has an entry for each seat's own sea.
        self.seas = [bytearray(side * side), bytearray(side * side)]
        self.afloat = [list(lengths), list(lengths)]
        self.shots = [0, 0]  # answered shots into it
        self.hits = [0, 0]
        self.last = [-1, -1]  # the latest shot into it
        # For each sunk ship, where it may lie: ships that touch can leave that in doubt.
        self.wrecks: list[list[tuple[Ship, ...]]] = [[], []]

    def navy(self) -> Navy:
        return self._navy

    def make_secret(self, seat: int, rng: "Rng") -> str:
        return self._navy.spell(self._navy.scatter(rng))

    def read_secret(self, seat: int, text: str) -> str:
        fleet = self._navy.parse(text)
        self._navy.check(fleet)
        return self._navy.spell(fleet)

    def moves(self) -> list[str]:
        seat = self.mover()
        if self.step == ANSWER:
            sinkings = [self._sunk(length) for length in self.afloat[seat]]
            answers = sorted(set(["miss", "hit"] + sinkings))
            return [answer for answer in answers if not self._impossible(answer)]
        sea = self.seas[1 - seat]
        return [self._navy.grid.name(cell) for cell in range(len(sea)) if sea[cell] < MISS]

    def answer(self, secret: str) -> str:
        seat = self.mover()
        target = self.last[seat]
        for ship in self._navy.parse(secret):
            if target in ship:
                whole = [cell for cell in ship if self.seas[seat][cell] < HIT]
                return self._sunk(len(ship)) if whole == [target] else "hit"
        return "miss"

    def play(self, move: str) -> "list[Event]":
        return self._shoot(move) if self.step == DECISION else self._report(move)

    def scores(self) -> list[int]:
        """Ships sunk."""
        return [len(self.wrecks[1]), len(self.wrecks[0])]

    def _shoot(self, move: str) -> "list[Event]":
        owner = 1 - self.mover()
        cell = self._navy.grid.cell(move)
        if self.seas[owner][cell] >= MISS:
            raise IllegalMove(f"{move.upper()} is already shot")
        self.last[owner] = cell
        self.turn = owner
        self.step = ANSWER
        return [("shot", owner, cell)]

    def _report(self, answer: str) -> "list[Event]":
        reason = self._impossible(answer)
        if reason:
            raise IllegalMove(reason)
        owner = self.mover()
        sea = self.seas[owner]
        cell = self.last[owner]
        self.shots[owner] += 1
        self.step = DECISION
        if answer == "miss":
            sea[cell] = MISS
            return [("miss", owner, cell)]
        places = () if answer == "hit" else self._places(answer)
        sea[cell] = HIT
        self.hits[owner] += 1
        if not self._navy.touching:
            self._clear(sea, self._navy.grid.around(cell, CORNERS))
        if self._again:
            self.turn = 1 - owner
        if not places:
            return [("hit", owner, cell)]
        self._sink(owner, places)
        if not self.afloat[owner]:
            self.finish([1 - owner])
        return [("sunk", owner, cell)]

    def _sunk(self, length: int) -> str:
        return f"sunk:{length}" if self._navy.touching else "sunk"

    def _impossible(self, answer: str) -> str:
        """Why no fleet could give this answer, or "". It keeps a lie from making play endless."""
        owner = self.mover()
        decks = sum(self._navy.lengths) - self.hits[owner]
        if answer == "miss":
            possible = decks < len(self.seas[owner]) - self.shots[owner]
        elif answer == "hit":
            possible = decks > len(self.afloat[owner])
        elif answer == self._sunk(number(answer[5:])):
            possible = bool(self._places(answer))
        else:
            return f"{quote(answer)} is not miss, hit or {self._sunk(3)}"
        return "" if possible else f"no fleet could answer {answer} here"

    def _places(self, answer: str) -> "tuple[Ship, ...]":
        """Where the ship may lie that the last shot is said to have sunk."""
        owner = self.mover()
        sea = self.seas[owner]
        target = self.last[owner]
        if self._navy.touching:
            length = number(answer[5:])
        else:  # every hit that joins the shot belongs to the ship
            decks = [target]
            for cell in decks:
                joined = self._navy.grid.around(cell)
                decks.extend([near for near in joined if sea[near] == HIT and near not in decks])
            length = len(decks)
        if length not in self.afloat[owner]:
            return ()
        places = []
        for ship in self._navy.through(target, length):
            if [cell for cell in ship if sea[cell] != HIT] == [target]:
                places.append(ship)
        return tuple(places)

    def _sink(self, owner: int, places: "tuple[Ship, ...]") -> None:
        sea = self.seas[owner]
        wrecks = self.wrecks[owner]
        self.afloat[owner].remove(len(places[0]))
        wrecks.append(places)
        settling = True
        while settling:  # placing one wreck may rule out places for another
            settling = False
            for index, doubt in enumerate(wrecks):
                if len(doubt) == 1 and sea[doubt[0][0]] == SUNK:
                    continue
                left = [ship for ship in doubt if SUNK not in [sea[cell] for cell in ship]]
                wrecks[index] = tuple(left) or doubt
                if len(left) == 1:
                    for cell in left[0]:
                        sea[cell] = SUNK
                    self._clear(sea, self._navy.berth(left[0]))
                    settling = True

    def _clear(self, sea: bytearray, cells: list[int]) -> None:
        for cell in cells:
            if sea[cell] == OPEN:
                sea[cell] = CLEAR

    def __str__(self) -> str:
        seas = [self._navy.grid.picture(sea, ".,ox#") for sea in self.seas]
        width = len(seas[0][0])
        lines = ["   Seat 0's sea" + " " * (width - 12) + "   Seat 1's sea"]
        lines += [seas[0][row] + "   " + seas[1][row] for row in range(len(seas[0]))]
        return "\n".join(lines)
