"""`easy` gives a plain order that has little to do with the odds. `normal` attacks when the odds are
fair, and otherwise makes for the flag or the enemy. `hard` tries its attacks and many places to move
to on the same few throws of the dice, and takes the order that leaves it the best `Prospects`.
"""

from seatback.engine.fast import const
from seatback.games.skirmish.ground import GRID, WIDTH
from seatback.games.skirmish.position import ATTACKS, LIKELY_ROLL, THROWS, ways
from seatback.games.skirmish.prospects import Prospects
from seatback.games.skirmish.rules import Rules
from seatback.kits.field.lines import distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias

    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng

    Luck: TypeAlias = dict[int, int]  # each figure's roll for the deed, negative if he is unwilling

_FAIR = const(500)
_PATIENCE = const(3)  # cards for which `normal` holds the wall while nothing happens
_EASY_ATTACKS = const(60)  # percent of the turns in which it could
_EASY_GOES_ON = const(40)  # and of the rest; otherwise it wanders
_PLACES = const(12)  # that `hard` tries at random,
_NEIGHBOURS = const(4)  # then round the best so far,
_FINALISTS = const(3)  # and then again with other dice, beside the plain orders
_THROWS_TRIED = const(8)
_REACH = const(8)  # columns to either side of a figure


def _best_attack(game: Rules) -> "Generator[None, None, tuple[int, str]]":
    """The kills to be expected of shooting or fighting, whichever is more."""
    best = (0, "wait")
    for action in ATTACKS:
        kills = game.expected(action)
        if kills > best[0]:
            best = (kills, action)
        yield
    return best


def _luck(game: Rules, rng: "Rng") -> "Luck":
    """Dice on which every order is tried. As many are willing as are likely to be."""
    ours = game.awake(game.mover())
    rng.shuffle(ours)
    willing = (len(ours) * ways(game.value()) + rng.below(THROWS)) // THROWS
    return {man: (7 + rng.slip(5)) * (1 if at < willing else -1) for at, man in enumerate(ours)}


def _after_attack(game: Rules, action: str, first: int, luck: "Luck") -> list[int]:
    """Where everyone would be, the fallen at -1."""
    men, standing, sure = list(game.men), game.foes(), game.free(action)
    for handicap, man, target in game.attackers(action, first):
        if sure or luck[man] > 0:
            if men[target] < 0:
                handicap, target = game.aim(action, man, standing, first)
            if target >= 0 and abs(luck[man]) + handicap <= game.value():
                men[target] = -1
                standing.remove(target)
        sure = False
    return men


def _after_march(game: Rules, action: str, place: int, alone: int, luck: "Luck") -> list[int]:
    men, steps = list(game.men), game.route(action, place)
    walkers = game.walkers(action, steps, alone)
    free = walkers[-1:] * game.free(action)
    strides = [(man, abs(luck[man])) for man in walkers if luck[man] > 0 or man in free]
    for man, path in game.walks(steps, strides):
        men[man] = path[-1]
    return men


def _try(
    game: Rules, prospects: Prospects, order: str, lucks: "list[Luck]"
) -> "Generator[None, None, int]":
    """The sum of an order's worths with each of these dice."""
    action, place, alone = game.parse(order)
    total = 0
    for luck in lucks:
        yield
        if action in ATTACKS:
            men = _after_attack(game, action, place, luck)
        else:
            men = _after_march(game, action, place, alone, luck)
        yield
        total += yield from prospects.weigh(men)
    return total


def _near(game: Rules, cell: int, columns: int, rows: int, rng: "Rng") -> str:
    y, x = divmod(cell, WIDTH)
    _, _, width, height = game.box()
    x = min(max(x + rng.below(2 * columns + 1) - columns, 0), width - 1)
    y = min(max(y + rng.below(2 * rows + 1) - rows, 0), height - 1)
    return "move:" + GRID.name(y * WIDTH + x)


def _plain_orders(game: Rules, prospects: Prospects) -> "Generator[None, None, list[str]]":
    """The attacks, one of them on a man beside the flag, and the marches that name no place."""
    orders = []
    for action in ATTACKS:
        orders += [action] * bool(game.attackers(action))
        yield
    if game.flag() >= 0:
        ours = game.awake(game.mover())
        for foe in game.at_the_flag(1 - game.mover()):
            if game.can_kill("shoot", ours, [foe]):
                orders.append("shoot:" + GRID.name(game.men[foe]))
                break
            yield
        orders.append("rally")
        if game.free("rally"):
            orders += ["rally/" + GRID.name(game.men[man]) for man in prospects.next_to_arrive()]
    return orders + ["charge"]


def _manoeuvre(game: Rules, rng: "Rng") -> "Thought":
    prospects = Prospects(game)
    ours = game.awake(game.mover())
    lucks = []
    for _ in range(_THROWS_TRIED):
        yield
        lucks.append(_luck(game, rng))
    tried: list[tuple[int, str]] = []
    for attempt in range(_PLACES + _NEIGHBOURS):
        if attempt < _PLACES:
            order = _near(game, game.men[rng.choice(ours)], _REACH, 4, rng)
        else:
            order = _near(game, game.parse(max(tried)[1])[1], 2, 2, rng)
        tried.append(((yield from _try(game, prospects, order, lucks[:1])), order))
    orders = yield from _plain_orders(game, prospects)
    best, choice = _THROWS_TRIED * (yield from prospects.weigh(game.men)), "wait"
    for order in orders + [order for _, order in sorted(tried)[-_FINALISTS:]]:
        worth = yield from _try(game, prospects, order, lucks)
        if worth > best or (worth == best and order in ATTACKS):  # a poor chance beats none
            best, choice = worth, order
    return choice


def _onward(game: Rules) -> str:
    """Where `normal` goes when it has nobody to attack."""
    seat = game.mover()
    if game.flag() < 0:
        holding = game.scenario() == "wall" and seat == 1 and game.lull < _PATIENCE
        return "" if holding else "charge"
    return "" if game.holds_the_flag(seat) else "rally"


def think(game: Rules, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    yield
    if not game.awake(game.mover()):
        return "wait"
    if level == "hard":
        return (yield from _manoeuvre(game, rng))
    kills, attack = yield from _best_attack(game)
    if level == "normal":
        return attack if kills >= _FAIR else _onward(game) or attack
    if kills and rng.percent(_EASY_ATTACKS):
        return attack
    if rng.percent(_EASY_GOES_ON):
        return _onward(game) or "charge"
    return _near(game, game.men[rng.choice(game.side(game.mover()))], _REACH, 4, rng)


def reply(game: Rules, words: str) -> "Thought":
    """In a mission, the enemy stands his ground and attacks whoever he can."""
    return (yield from _best_attack(game))[1]


def why(game: Rules, move: str) -> str:
    action, place, alone = game.parse(move)
    seat, flag = game.mover(), game.flag()
    if action in ATTACKS:
        if game.value() > LIKELY_ROLL:
            return "A strong card: use it to attack."
        return "Stay here, and try for a lucky hit."
    if action == "wait":
        if game.holds_the_flag(seat):
            return "You hold the flag. Stay for a star."
        sleepers = len(game.awake(seat)) < len(game.side(seat))
        return "Let your sleepers wake first." if sleepers else "Moving now would cost you men."
    if alone >= 0:
        return "With clubs, one man is sure to go."
    if action == "rally" or (action == "move" and flag >= 0 and distance(WIDTH, place, flag) <= 2):
        if game.holds_the_flag(1 - seat):
            return "Crowd the flag, or they win a star."
        return "More men at the flag win a star."
    if action == "move":
        return "A better place to fight from."
    return "Get close: near shots hit more often." if action == "charge" else "Save your men."
