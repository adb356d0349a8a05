"""How many shots the bots need, how well `hard` hides, and what it learns."""

from collections.abc import Iterator
from typing import Any

from seatback import Match
from seatback.engine.rng import Rng
from seatback.games.sea_battle.classic import HIT, MISS, OPEN
from workbench.bench import Figure
from workbench.bench.strength import ladder
from workbench.unix import runner

PRESETS = ("classic", "five-ships", "volley", "mines", "submarine", "grand", "dutchman")


def _aimed(match: Match, rng: Rng, hunt: Any) -> str:
    """A shot beside a hit, or else where `hunt` chooses. Other decisions are left to chance."""
    game: Any = match.game
    if game.owed or hasattr(game, "guns"):
        return rng.choice(match.moves())
    owner, grid = game.under_fire(), game.navy().grid
    sea = game.seas[owner]
    beside = [
        near for hit in game.cells(owner, HIT) for near in grid.around(hit) if sea[near] < MISS
    ]
    return str(grid.name(rng.choice(beside) if beside else hunt(game, owner)))


def child(match: Match, rng: Rng) -> str:
    """Hunts among all the legal cells. A real child does better, as the screen refuses dotted ones."""
    return _aimed(match, rng, lambda game, owner: rng.choice(game.unshot(owner)))


def in_rows(match: Match, rng: Rng) -> str:
    """Clears the fog from the top left, row by row."""
    return _aimed(
        match, rng, lambda game, owner: (game.cells(owner, OPEN) or game.unshot(owner))[0]
    )


TRICKS = {"in_rows": in_rows}
BOARDS = [{"rules": rules} for rules in PRESETS] + [
    {"rules": rules, "size": size} for rules in ("dutchman", "house") for size in ("8x8", "20x20")
]

_RANGE = """
import random
from seatback import Match
from seatback.engine.thought import conclude
from seatback.engine.rng import Rng
from seatback.games.sea_battle import bot, gunner
random.seed(1)
rng = Rng(1)
start = Match("sea-battle", {{"rules": {rules!r}}}).game
navy = start.navy()
places = {{}}
for length in navy.lengths:
    ships = [navy.ship(x, y, length, down) for x in range(10) for y in range(10) for down in (0, 1)]
    places[length] = [(ship, navy.berth(ship)) for ship in ships if ship]
coasts = {{}}
for length, found in places.items():
    coasts[length] = found + 6 * [place for place in found if navy.ashore(place[0])]

def drawn(places):
    # A fleet is uniform if it is drawn whole, and drawn again on any clash.
    while True:
        fleet, denied = [], bytearray(100)
        for length in navy.lengths:
            ship, berth = random.choice(places[length])
            for cell in ship:
                if denied[cell]:
                    ship = None
            if not ship:
                break
            fleet.append(ship)
            for cell in berth:
                denied[cell] = 1
        else:
            return navy.spell(fleet)

def shots(secret, memory={{}}):
    game = start.view(0)
    while game.turn is not None:
        game.turn = 0  # the other side never shoots
        game.play(conclude(bot.think(game, "hard", rng, memory)))
        game.play(game.answer(secret))
    return game.shots[1]

def hidden(memory):
    return conclude(bot.hide(start.view(1), "hard", rng, memory))

def taught(hider):
    memory = {{}}
    for _ in range(10):
        bot.learn(start, {{1: hider(memory)}}, [1], memory)
    return memory

def gain(hider):
    # Both shoot at the same fleet: one that has watched ten games, and one that has not.
    memory = taught(hider)
    secret = hider(memory)
    return shots(secret) - shots(secret, memory)

def count_placements():
    gunner.crowded = lambda navy: False

{setup}
print(sum({trial} for _ in range({count})) / {count})
"""


def mean(rules: str, trial: str, count: int, setup: str = "") -> float:
    return float(runner.run(_RANGE.format(rules=rules, trial=trial, count=count, setup=setup)))


def figures() -> Iterator[Figure]:
    for rules, most in (("classic", 55.5), ("five-ships", 45.2)):
        shots = mean(rules, "shots(drawn(places))", 5000)
        yield Figure(f"hard sinks a uniform fleet, 5000 games, {rules}", shots, "shots", most)
        cost = mean(rules, "shots(hidden({})) - shots(drawn(places))", 400, "count_placements()")
        yield Figure(f"its first fleet costs a counter more, {rules}", cost, "shots", least=2)
        gain = mean(rules, "gain(hidden)", 400)
        yield Figure(f"its learner gains on its own hiding, {rules}", gain, "shots", 2)
        gain = mean(rules, "gain(lambda _: drawn(coasts))", 400)
        yield Figure(f"it gains on a lover of edges, {rules}", gain, "shots", least=5)
        loss = -mean(rules, "gain(lambda _: drawn(places))", 400)
        yield Figure(f"it loses on a uniform player, {rules}", loss, "shots", 1)
    for rules in PRESETS:
        yield from ladder("sea-battle", {"rules": rules}, 400, least=60)
