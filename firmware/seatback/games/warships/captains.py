"""What a course or an order is worth to the ship whose turn it is."""

from seatback.engine.fast import const
from seatback.games.warships import sea, ships
from seatback.games.warships.position import HOLD, SCOUT, SEEN_IN_SMOKE, SMOKE, STARTS
from seatback.games.warships.sea import distance
from seatback.games.warships.ships import BOTH_FLEETS, CARRIER, DESTROYER, FLEET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from seatback.games.warships.rules import Rules

_PULL = const(18)  # for each cell from where it likes to be
_SEARCH = const(2)  # how near it sails to an enemy, while it sees none
_IN_ZONE = const(200)
_STOPPING = const(60)  # what a stop costs, to a captain who does not reckon the danger
_STRAYING = const(11)  # for each cell from each friend
_SPOTTING = const(100)  # for each hidden enemy that it expects to find
_CAUTION = (40, 40, 40, 80)  # by class, the percentage of a danger that it heeds
_FOUND_IN_SMOKE = const(6)  # by an enemy who sails from this near
_SURE = const(9999)


class Captain:
    """Weighs what his ship could hit, and how near the enemy it is. A hidden one is at its trace."""

    _STAND_OFF = (4, 4, 7, 9)  # by class, the distance at which he likes to fight
    _TO_ZONE = 18  # for each cell from the middle

    def __init__(self, game: "Rules") -> None:
        self._game = game
        self._kind = game.class_of(game.ship)
        self._enemies = game.fleet(1 - game.seat)
        self._hidden = game.hidden(1 - game.seat)
        searching = self._hidden == self._enemies and self._kind != CARRIER
        self._stand_off = _SEARCH if searching else self._STAND_OFF[self._kind]

    def survey(self) -> "Generator[None, None, None]":
        """Prepare to weigh."""
        yield

    def nearest(self, cell: int) -> int:
        return min([distance(cell, self._game.cells[enemy]) for enemy in self._enemies])

    def _threatens(self, ship: int, cell: int) -> bool:
        """Whether a ship is near enough to attack that cell after it next sails."""
        game = self._game
        kind = game.class_of(ship)
        reach = ships.SPEED[kind] + max(ships.REACH[kind], game.torpedo_run(ship))
        return distance(game.cells[ship], cell) <= reach

    def _weigh_attack(self, order: int, target: int, cell: int, heading: int) -> int:
        chances, damage = self._game.odds(order, target, cell, heading)
        return 10 * chances * damage

    def _weigh_risk(self, cell: int, heading: int) -> "Generator[None, None, int]":
        yield
        return _STOPPING * (cell == self._game.cells[self._game.ship])

    def _weigh_station(self, cell: int) -> int:
        game = self._game
        worth = -_PULL * abs(self.nearest(cell) - self._stand_off)
        if game.has_zone() and self._kind != CARRIER:
            away = distance(cell, sea.MIDDLE + game.seat)
            worth += _IN_ZONE if sea.in_zone(cell) else -self._TO_ZONE * away
        return worth

    def weigh_course(self, cell: int, heading: int) -> "Generator[None, None, int]":
        risk = yield from self._weigh_risk(cell, heading)
        gain = 0
        for order, target in self._game.attacks(cell):
            gain = max(gain, self._weigh_attack(order, target, cell, heading))
        return gain + self._weigh_station(cell) - risk

    def weigh_order(self, order: int, target: int) -> int:
        """Smoke and scouts cost no attack, so they come first if at all."""
        game = self._game
        cell = game.cells[game.ship]
        if order < SMOKE:
            return self._weigh_attack(order, target, cell, game.headings[game.ship])
        if order == HOLD:
            return 0
        if order == SCOUT:
            wanted = game.round > 1 and not game.attacks(cell)
        else:
            wanted = any([self._threatens(enemy, cell) for enemy in self._enemies])  # noqa: C419
        return _SURE if wanted else -1


def _harm(game: "Rules", order: int, target: int, cell: int, heading: int) -> int:
    """A ship fights as well until it sinks, so it pays to finish the weak and the dangerous."""
    chances, damage = game.odds(order, target, cell, heading)
    hull = game.hulls[target]
    damage = min(damage, hull)
    prize = 20 + 3 * ships.DAMAGE[game.models[target]]
    return chances * (5 * damage + prize * damage // hull + 25 * (damage == hull))


class Commodore(Captain):
    """Keeps his fleet together, spots for it, gangs up, and tries each way of being hit back."""

    _STAND_OFF = (3, 1, 6, 10)
    _TO_ZONE = 5

    def survey(self) -> "Generator[None, None, None]":
        """Move each hidden enemy to where it is likely to be, and list where each can sail."""
        self._game = game = self._game.copy()
        self._friends = game.fleet(game.seat)
        self._friends.remove(game.ship)
        for enemy in self._hidden:
            yield
            self._reckon(enemy)
        self._reply = reply = game.copy()  # in which the enemy's attacks on this ship are tried
        self._courses = {}
        for enemy in self._enemies:
            yield
            reply.ship = enemy
            self._courses[enemy] = reply.courses()
        reply.seen = bytearray(BOTH_FLEETS)
        reply.seen[game.ship] = True

    def _reckon(self, enemy: int) -> None:
        """It heads our way. If it was never seen, it has come as far as it could unseen."""
        game = self._game
        trace = game.cells[enemy]
        eastward = trace % sea.WIDTH <= game.cells[game.ship] % sea.WIDTH
        game.headings[enemy] = sea.EAST if eastward else sea.WEST
        if trace == STARTS[enemy]:
            run = ships.SPEED[game.class_of(enemy)] * (game.round - 1 + game.seat)
            for cells in range(min(run, sea.WIDTH // 2), 0, -1):
                cell = trace + cells if enemy < FLEET else trace - cells
                if not game.in_sight(enemy, cell):
                    game.cells[enemy] = cell
                    return

    def _weigh_attack(self, order: int, target: int, cell: int, heading: int) -> int:
        """It is worth more for each friend who can follow it up in this turn."""
        game = self._game
        shares = 3
        for friend in self._friends:
            shares += 2 * (friend > game.ship and self._threatens(friend, game.cells[target]))
        return _harm(game, order, target, cell, heading) * shares // 3

    def _threat(self, enemy: int) -> int:
        """Midway between an enemy's best and mean attack, shared with the other ships on offer."""
        game, reply = self._game, self._reply
        reply.ship = enemy
        harms = [0]
        for cell, heading in self._courses[enemy].items():
            for order, target in reply.attacks(cell)[:1]:
                harms.append(_harm(reply, order, target, cell, heading))
        shares = 2
        for friend in self._friends:
            shares += 2 * (game.seen[friend] and self._threatens(enemy, game.cells[friend]))
        return (max(harms) + sum(harms) // len(self._courses[enemy])) // shares

    def _weigh_risk(self, cell: int, heading: int) -> "Generator[None, None, int]":
        """In smoke, which a destroyer can lay there, a ship must first be found."""
        game, reply, ship = self._game, self._reply, self._game.ship
        reply.cells[ship], reply.headings[ship] = cell, heading
        reply.still[ship] = cell == game.cells[ship]
        risk = 0
        for enemy in self._enemies:
            if self._threatens(enemy, cell):
                risk += self._threat(enemy)
            yield
        if game.in_smoke(cell) or (self._kind == DESTROYER and game.stores[ship]):
            nearest = self.nearest(cell)
            if nearest > SEEN_IN_SMOKE:
                risk = risk // 3 if nearest <= _FOUND_IN_SMOKE else 0
        return risk * _CAUTION[self._kind] // 100

    def _weigh_station(self, cell: int) -> int:
        game = self._game
        worth = super()._weigh_station(cell)
        for friend in self._friends:
            worth -= _STRAYING * distance(cell, game.cells[friend])
        if self._kind != CARRIER:
            for enemy in self._hidden:
                at = game.cells[enemy]
                near = distance(cell, at) <= ships.SEEN_FROM[game.class_of(enemy)]
                worth += _SPOTTING * (near and sea.clear(game.sea, cell, at))
        return worth
