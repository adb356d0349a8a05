"""Where the ships are, and what one could reach, see and hit. `rules` makes the moves."""

from seatback.engine.fast import const
from seatback.engine.game import CHANCE, Game
from seatback.games.warships import sea, ships
from seatback.games.warships.sea import distance
from seatback.games.warships.ships import (
    BOTH_FLEETS,
    CARRIER,
    CRUISER,
    DESTROYER,
    FLEET,
    MARK_TWO,
    NO_SHIP,
)
from seatback.kits.field.lines import HEADINGS

GUNS = const(0)
TORPEDO = const(1)
PLANES = const(2)
SMOKE = const(3)
SCOUT = const(4)
HOLD = const(5)

DAWN = const(9)  # the round from which only smoke hides a ship
SEEN_IN_SMOKE = const(2)  # from this near
STARTS = [sea.GRID.cell(name) for name in ("c3", "c7", "b5", "a4", "p3", "p7", "q5", "r4")]
_TORPEDO_DAMAGE = const(7)
_STORES = const(3)  # a ship's smoke screens, or its scouts


class Position(Game):
    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options)
        self._zone = options["mode"] == "zone"
        self._lends = options["ships"] == "all"
        self.step = CHANCE
        self.sea = bytearray()
        self.nations: tuple[int, ...] = ()  # of the fleets that have been chosen
        self.round = 1
        self.points = bytearray(2)
        self.given_up = False
        self.clouds: tuple[tuple[int, int, int], ...] = ()  # middle, owner, and round that ends it
        # The ship whose turn it is, and how far it has come.
        self.ship = 0
        self.sailed = False
        self.attack = (HOLD, 0)  # the order and the target that wait for the die
        # By ship.
        self.models = bytearray([NO_SHIP] * BOTH_FLEETS)
        self.hulls = bytearray(BOTH_FLEETS)
        self.cells = bytearray(STARTS)
        self.headings = bytearray([sea.EAST] * FLEET + [sea.WEST] * FLEET)
        self.still = bytearray(BOTH_FLEETS)
        self.burning = bytearray(BOTH_FLEETS)  # whether it has been hit since it sailed
        self.seen = bytearray(BOTH_FLEETS)  # whether it is spotted, which its own side knows too
        self.traces = bytearray(STARTS)  # where the enemy last knew it to be
        self.ready = bytearray(
            BOTH_FLEETS
        )  # the round from which it can launch a torpedo or a scout
        self.stores = bytearray([_STORES] * BOTH_FLEETS)

    def has_zone(self) -> bool:
        return self._zone

    def lends(self) -> bool:
        """Whether all four classes may sail, earned or not."""
        return self._lends

    def in_harbour(self) -> bool:
        return len(self.nations) < 2

    def fleet(self, seat: int, hull: int = 1) -> list[int]:
        """A seat's ships that are afloat; or, given a hull of 0, all that set out."""
        first = seat * FLEET
        return [
            ship
            for ship in range(first, first + FLEET)
            if self.hulls[ship] >= hull and self.models[ship] != NO_SHIP
        ]

    def class_of(self, ship: int) -> int:
        return self.models[ship] % MARK_TWO

    # Sailing.

    def courses(self, towards: int = -1) -> dict[int, int]:
        """Each cell that the ship may sail for, and its heading there. An unseen ship bars none.

        It turns by a right angle at most and then runs straight; or it stops, and turns about.
        It is quicker to ask only for the courses `towards` one heading.
        """
        ship = self.ship
        start, heading = self.cells[ship], self.headings[ship]
        speed = ships.SPEED[self.class_of(ship)]
        courses = {}
        for turn in range(heading - 2, heading + 3):
            turn %= 8
            if towards != turn and towards >= 0:
                continue
            right, down = HEADINGS[turn]
            x, y = start % sea.WIDTH, start // sea.WIDTH
            for _ in range((speed * 2 + 1) // 3 if turn % 2 else speed):
                x += right
                y += down
                cell = y * sea.WIDTH + x
                if not (0 <= x < sea.WIDTH and 0 <= y < sea.HEIGHT) or self.sea[cell]:
                    break
                courses[cell] = turn
        for other in range(BOTH_FLEETS):
            if self.hulls[other] and (self.seen[other] or other // FLEET == self.turn):
                courses.pop(self.cells[other], 0)
        courses[start] = (heading + 4) % 8
        return courses

    # Spotting.

    def in_smoke(self, cell: int) -> bool:
        for middle, _, _ in self.clouds:  # noqa: SIM110 - a generator costs the Pico far more
            if distance(cell, middle) <= 1:
                return True
        return False

    def _spots(self, lookout: int, ship: int, cell: int, smoke: bool) -> bool:
        """Whether one ship would see another in that cell. Cruisers are the better lookouts."""
        kind = self.models[ship] % MARK_TWO
        limit = SEEN_IN_SMOKE if smoke else ships.SEEN_FROM[kind]
        limit += (smoke or kind == DESTROYER) and self.models[lookout] % MARK_TWO == CRUISER
        at = self.cells[lookout]
        return distance(at, cell) <= limit and sea.clear(self.sea, at, cell)

    def in_sight(self, ship: int, cell: int) -> bool:
        """Whether any enemy would spot the ship in that cell."""
        smoke = self.in_smoke(cell)
        if self.round >= DAWN and not smoke:
            return True
        first = FLEET * (ship < FLEET)
        for enemy in range(first, first + FLEET):
            if self.hulls[enemy] and self._spots(enemy, ship, cell, smoke):
                return True
        return False

    def hidden(self, seat: int) -> list[int]:
        first, hulls, seen = seat * FLEET, self.hulls, self.seen
        return [ship for ship in range(first, first + FLEET) if hulls[ship] and not seen[ship]]

    # Orders.

    def torpedo_run(self, ship: int) -> int:
        """How far a ship's torpedoes carry; 0 if it has none loaded."""
        run = ships.TORPEDO_RUN[self.class_of(ship)] * (self.round >= self.ready[ship])
        return run and run + (self.nations[ship // FLEET] == ships.JAPAN)

    def attacks(self, cell: int) -> list[tuple[int, int]]:
        """Each order and target that the ship would have, from that cell, among the ships seen."""
        ship = self.ship
        kind = self.class_of(ship)
        run = self.torpedo_run(ship)
        found = []
        first = FLEET * (ship < FLEET)
        for target in range(first, first + FLEET):
            if self.hulls[target] and self.seen[target]:
                at = self.cells[target]
                away = distance(cell, at)
                if away <= run and sea.lined_up(self.sea, cell, at):
                    found.append((TORPEDO, target))
                if away <= ships.REACH[kind]:
                    found.append((PLANES if kind == CARRIER else GUNS, target))
        return found

    def odds(self, order: int, target: int, cell: int, heading: int) -> tuple[int, int]:
        """The chances in six of a hit by the ship, placed so, and the damage that it would do."""
        model = self.models[self.ship]
        theirs = self.class_of(target)
        at = self.cells[target]
        chances, damage = 4, ships.DAMAGE[model]
        if order == GUNS:
            chances += distance(cell, at) <= 2
            damage -= ships.ARMOUR[theirs] + (not sea.side_on(cell, heading, at))
        elif sea.side_on(at, self.headings[target], cell):
            chances += 1
        else:
            chances -= 1
        if order == TORPEDO:
            damage = _TORPEDO_DAMAGE
        if theirs == DESTROYER and (order != GUNS or model % MARK_TWO != CRUISER):
            chances -= 2
        if theirs == CRUISER and order == PLANES:  # it shoots back at them
            chances -= 1
        return 6 if self.still[target] else chances, max(damage, 1)

    def orders(self) -> list[tuple[int, int]]:
        """What the ship may do now that it has sailed, as orders and targets. `hold` is last."""
        ship = self.ship
        kind = self.class_of(ship)
        found = self.attacks(self.cells[ship])
        if self.stores[ship]:
            if kind == DESTROYER and not self.in_smoke(self.cells[ship]):
                found.append((SMOKE, ship))
            scouts = kind > CRUISER and self.round >= self.ready[ship]
            if scouts and self.hidden(1 - ship // FLEET):
                found.append((SCOUT, ship))
        return found + [(HOLD, ship)]
