"""Warships: two fleets of up to four ships, among islands, each seen only when it is spotted.

Chance picks the sea (`sea:3`), and each seat its fleet (`fleet:japan:d,c,b,a`), unless seat 0
picks for both (`fleets:...`). In a seat's turn each of its ships in order sails (`f4`), and then,
if it can, gives orders: `smoke` or `scout`, and one of `guns:h5`, `torpedo:h5`, `planes:h5` or
`hold`. A die (`roll:4`) says whether an attack hits.

Sinking the other fleet wins. With `mode=zone` so do 5 points, one for each turn that a seat starts
with a ship in the middle which has not just been hit. After 15 rounds more points win, or with
`mode=sink` more ships afloat.

Ships 0 to 3 are seat 0's, and 4 to 7 seat 1's. Option `ships` is for the screen and the bots.
"""

from seatback.engine.fast import const
from seatback.engine.game import CHANCE, DECISION, IllegalMove, event
from seatback.engine.text import number, quote
from seatback.games.warships import sea, ships
from seatback.games.warships.position import (
    DAWN,
    GUNS,
    HOLD,
    PLANES,
    SCOUT,
    SMOKE,
    TORPEDO,
    Position,
)
from seatback.games.warships.sea import GRID, distance
from seatback.games.warships.ships import FLEET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.engine.rng import Rng

ORDERS = ("guns", "torpedo", "planes", "smoke", "scout", "hold")

POINTS_TO_WIN = const(5)
LAST_ROUND = const(15)
_RELOAD = const(3)  # rounds from one torpedo or scout to the next
SCOUT_REACH = const(2)  # cells beyond the ship's own
_SMOKE_LASTS = const(2)  # rounds

# `found` are the ships that are spotted because of it.
Fleet = event("fleet")
Turn = event("turn", "seat", "scored", "found")
Sail = event("sail", "ship", "start", "was_seen", "found")
Aim = event("aim", "ship")
Hold = event("hold", "ship")
Smoke = event("smoke", "ship")
Scout = event("scout", "ship", "found")
Strike = event("strike", "ship", "order", "target", "chances", "damage")


def spell(order: int, cell: int) -> str:
    return ORDERS[order] + ":" + GRID.name(cell) if order < SMOKE else ORDERS[order]


class Rules(Position):
    chances = ("sea", "roll")
    veiled = True

    def arrange(self, position: str) -> None:
        """The islands' cells or `open`, then each fleet, parted by `/`. A ship is its model, cell,
        heading and hull, as in `c e5 ne 10`, and commas part the ships. Both fleets are Japan's."""
        parts = position.split("/")
        if len(parts) != 3:
            raise ValueError("a position has three parts: the islands, and each fleet")
        self.sea = bytearray(GRID.size)
        for name in parts[0].replace("open", "").split():
            self.sea[GRID.cell(name)] = sea.ISLAND
        for seat, fleet in enumerate(parts[1:]):
            self._moor(seat, [ship.split() for ship in fleet.split(",")])
        afloat = self.fleet(0) + self.fleet(1)
        cells = [self.cells[ship] for ship in afloat]
        if any(self.sea[cell] or cells.count(cell) > 1 for cell in cells):
            raise ValueError("each ship needs a cell of open water to itself")
        self.traces = bytearray(self.cells)
        self._reveal([ship for ship in afloat if self.in_sight(ship, self.cells[ship])])
        self.step = DECISION

    def _moor(self, seat: int, fleet: list[list[str]]) -> None:
        if any(len(words) != 4 or words[2] not in sea.COMPASS for words in fleet):
            raise ValueError("a ship is written like c e5 ne 10")
        nation, models = ships.read_fleet("japan:" + ",".join([words[0] for words in fleet]))
        self.nations += (nation,)
        for place, (_, cell, heading, hull) in enumerate(fleet):
            ship, most = seat * FLEET + place, ships.HULL[models[place]]
            if not 1 <= number(hull) <= most:
                raise ValueError(f"the hull at {cell} is from 1 to {most}")
            self.models[ship], self.hulls[ship] = models[place], number(hull)
            self.cells[ship], self.headings[ship] = GRID.cell(cell), sea.COMPASS.index(heading)

    # A ship's moves.

    def _sail(self, cell: int) -> "list[Event]":
        ship = self.ship
        start = self.cells[ship]
        heading = self.courses(sea.bearing(start, cell)).get(cell)
        if heading is None:
            raise IllegalMove("this ship cannot sail there")
        taken = [at for other, at in enumerate(self.cells) if self.hulls[other]]
        while cell != start and cell in taken:  # it pulls up short of a ship that it had not seen
            cell -= sea.stride(heading)
        was_seen = self.seen[ship]
        self.cells[ship], self.headings[ship] = cell, heading
        self.still[ship], self.burning[ship] = cell == start, False
        self.seen[ship] = False
        if self.in_sight(ship, cell):
            self._reveal([ship])
        self.sailed = True
        return [Sail(ship, start, was_seen, self._look_out())]

    def _reveal(self, found: list[int]) -> tuple[int, ...]:
        """A ship stays spotted until it next sails, or smoke is laid over it."""
        for ship in found:
            self.seen[ship], self.traces[ship] = True, self.cells[ship]
        return tuple(found)

    def _look_out(self, scouting: int = 0) -> tuple[int, ...]:
        """Reveal, and return, the enemies that the ship now sees, or a scout of that reach."""
        found = []
        for enemy in self.hidden(1 - self.ship // FLEET):
            cell = self.cells[enemy]
            smoke = self.in_smoke(cell)
            scouted = scouting and not smoke and distance(self.cells[self.ship], cell) <= scouting
            if scouted or self._spots(self.ship, enemy, cell, smoke):
                found.append(enemy)
        return self._reveal(found)

    def read_order(self, move: str) -> tuple[int, int]:
        word, colon, name = move.partition(":")
        if word not in ORDERS or bool(colon) != (ORDERS.index(word) < SMOKE):
            raise IllegalMove(f"{quote(move)} is not an order like guns:h5")
        cell = GRID.cell(name) if colon else self.cells[self.ship]
        for order, target in self.orders():
            if ORDERS[order] == word and self.cells[target] == cell:
                return order, target
        raise IllegalMove(
            "it sees nothing to hit there" if colon else f"it has no {word} to use now"
        )

    def _obey(self, order: int, target: int) -> "list[Event]":
        ship = self.ship
        cell = self.cells[ship]
        if order < SMOKE:
            self.attack = (order, target)
            self.step = CHANCE
            return [Aim(ship)]
        if order == HOLD:
            return [Hold(ship)] + self._next_ship()
        self.stores[ship] -= 1
        if order == SCOUT:
            self.ready[ship] = self.round + _RELOAD
            reach = ships.REACH[self.class_of(ship)] + SCOUT_REACH
            return [Scout(ship, self._look_out(reach))]
        self.clouds += ((cell, ship // FLEET, self.round + _SMOKE_LASTS),)
        self.traces[ship] = cell
        for friend in self.fleet(ship // FLEET):
            if distance(cell, self.cells[friend]) <= 1:
                self.seen[friend] = self.in_sight(friend, self.cells[friend])
        return [Smoke(ship)]

    def _strike(self, die: int) -> "list[Event]":
        """A hit takes a high roll. Guns give a ship away, and a wake shows where it was."""
        ship = self.ship
        cell = self.cells[ship]
        order, target = self.attack
        chances, damage = self.odds(order, target, cell, self.headings[ship])
        damage = min(damage, self.hulls[target]) if die > 6 - chances else 0
        self.hulls[target] -= damage
        self.burning[target] |= damage > 0
        self.attack = (HOLD, 0)
        self.step = DECISION
        if order != PLANES:
            self.traces[ship] = cell
        if order == TORPEDO:
            self.ready[ship] = self.round + _RELOAD
        if order == GUNS and not self.in_smoke(cell):
            self.seen[ship] = True
        return [Strike(ship, order, target, chances, damage)] + self._next_ship()

    # The turn.

    def _next_ship(self) -> "list[Event]":
        seat = self.mover()
        self.sailed = False
        later = [ship for ship in self.fleet(seat) if ship > self.ship]
        if not self.fleet(1 - seat):
            self.finish([seat])
        elif later:
            self.ship = later[0]
        elif seat and self.round == LAST_ROUND:
            self.finish_on_score()
        else:
            self.round += seat
            return self._begin_turn(1 - seat)
        return []

    def _begin_turn(self, seat: int) -> "list[Event]":
        fleet = self.fleet(seat)
        self.turn, self.ship = seat, fleet[0]
        clouds = self.clouds
        self.clouds = tuple(
            [(at, owner, end) for at, owner, end in clouds if owner != seat or end != self.round]
        )
        clearer = self.clouds != clouds or self.round == DAWN
        hidden = self.hidden(0) + self.hidden(1) if clearer else []
        found = self._reveal([ship for ship in hidden if self.in_sight(ship, self.cells[ship])])
        whole = [ship for ship in fleet if not self.burning[ship]]
        scored = self._zone and any(sea.in_zone(self.cells[ship]) for ship in whole)
        self.points[seat] += scored
        if self.points[seat] >= POINTS_TO_WIN:
            self.finish([seat])
        return [Turn(seat, scored, found)]

    def _launch(self, move: str) -> "list[Event]":
        word, _, fleet = move.partition(":")
        if word != "fleet" and (word != "fleets" or self.nations):
            raise IllegalMove(f"{quote(move)} is not like fleet:usa:d,c,b,a")
        nation, models = ships.read_fleet(fleet)
        for _ in range(1 + (word == "fleets")):
            for place, model in enumerate(models):
                ship = len(self.nations) * FLEET + place
                self.models[ship], self.hulls[ship] = model, ships.full_hull(nation, model)
            self.nations += (nation,)
        self.turn = 1
        return [Fleet()] if self.in_harbour() else self._begin_turn(0)

    def moves(self) -> list[str]:
        if self.in_harbour():
            return ["fleet:" + fleet for fleet in ("japan:d,c,b,a", "usa:d,c,b,a", "usa:c2,c")]
        if self.sailed:
            return [spell(order, self.cells[target]) for order, target in self.orders()]
        return [GRID.name(cell) for cell in sorted(self.courses())]

    def draw(self, rng: "Rng") -> str:
        return f"roll:{1 + rng.below(6)}" if self.sea else f"sea:{1 + rng.below(sea.CHARTS)}"

    def play(self, move: str) -> "list[Event]":
        if self.step == CHANCE:
            word, most = ("roll:", 6) if self.sea else ("sea:", sea.CHARTS)
            drawn = number(move[len(word) :]) if move.startswith(word) else 0
            if not 1 <= drawn <= most:
                raise IllegalMove(f"{quote(move)} is not from {word}1 to {word}{most}")
            if self.sea:
                return self._strike(drawn)
            self.sea = sea.chart(drawn - 1)
            self.step = DECISION
            return []
        if self.in_harbour():
            return self._launch(move)
        events = self._obey(*self.read_order(move)) if self.sailed else self._sail(GRID.cell(move))
        return events + self._next_ship() if self.sailed and len(self.orders()) == 1 else events

    def resign(self) -> None:
        self.given_up = True
        super().resign()

    def scores(self) -> list[int]:
        return list(self.points) if self._zone else [len(self.fleet(seat)) for seat in (0, 1)]

    # The fog.

    def veil(self, seat: int) -> None:
        """An enemy that is not spotted stands at its trace. The end of the battle lifts the fog."""
        if self.turn is None:
            return
        for ship in self.hidden(1 - seat):
            self.cells[ship] = self.traces[ship]
            self.headings[ship] = self.still[ship] = self.burning[ship] = 0
        if self.turn != seat and self.step == DECISION:  # nor whether it has found a target
            self.ship, self.sailed = 0, False

    def veil_event(self, seat: int, event: "Event") -> "Event | None":
        """An unseen enemy sails from nowhere, and its odds, which tell its bearing, are not told."""
        if event.name not in ("hold", "sail", "strike") or event.ship // FLEET == seat:
            return event
        if event.name == "hold":
            return None
        if event.name == "sail" and not event.was_seen:
            return Sail(event.ship, -1, event.was_seen, event.found)
        if event.name == "strike" and not self.seen[event.ship]:
            return Strike(event.ship, event.order, event.target, 0, event.damage)
        return event

    def __str__(self) -> str:
        """Seat 0's ships are capitals."""
        cells = bytearray(self.sea or GRID.size)
        lines = [f"round {self.round}; scores {self.scores()}"]
        for ship in self.fleet(0) + self.fleet(1):
            cells[self.cells[ship]] = 2 + ship // FLEET * 4 + self.class_of(ship)
            name, cell = ships.NAMES[self.class_of(ship)], GRID.name(self.cells[ship])
            spotted = ", spotted" if self.seen[ship] else ""
            lines.append(
                f"seat {ship // FLEET}: {name} at {cell}, hull {self.hulls[ship]}{spotted}"
            )
        return "\n".join(GRID.picture(cells, ".#DCBAdcba") + lines)
