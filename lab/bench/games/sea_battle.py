"""How many shots the bots need."""

from collections.abc import Iterator

from lab import micro
from lab.bench import Figure
from lab.bench.strength import ladder

# A fleet is uniform if it is drawn whole, and drawn again on any clash.
_SHOOT = """
import random
from seatback import Match
random.seed(1)
navy = Match("sea-battle", {{"rules": {rules!r}}}).game.navy()
places = {{}}
for length in navy.lengths:
    ships = [navy.ship(x, y, length, down) for x in range(10) for y in range(10) for down in (0, 1)]
    places[length] = [(ship, navy.berth(ship)) for ship in ships if ship]
def uniform():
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
            return fleet
shots = 0
for seed in range({count}):
    match = Match("sea-battle", {{"rules": {rules!r}}}, seed)
    match.hide(1, navy.spell(uniform()))
    while match.turn is not None:
        match.game.turn = 0  # the other side never shoots
        match.play(match.suggest({level!r}))
    shots += match.game.shots[1]
print(shots / {count})
"""


def mean_shots(rules: str, level: str, count: int) -> float:
    return float(micro.run(_SHOOT.format(rules=rules, level=level, count=count)))


def figures() -> Iterator[Figure]:
    for rules, most in (("classic", 57.8), ("five-ships", 45.2)):
        shots = mean_shots(rules, "hard", 2000)
        yield Figure(f"hard sinks a uniform fleet, 2000 games, {rules}", shots, "shots", most)
        yield from ladder("sea-battle", {"rules": rules}, 400, least=50)
