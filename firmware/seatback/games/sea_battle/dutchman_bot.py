"""The bots of `dutchman`. `easy` seldom escapes, and `normal` does at once. `hard` saves its escapes
for the last decks, as a small ship is the hardest to find, and flees far from the hit. It fires
where the water is most open.
"""

from seatback.engine.fast import const
from seatback.games.sea_battle.classic import GIVEN, HIT, OPEN
from seatback.games.sea_battle.dutchman import AROUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Thought
    from seatback.engine.rng import Rng
    from seatback.games.sea_battle.dutchman import Dutchman

_LOOKS = const(24)  # cells that `hard` compares
_REFUGES = const(4)  # places to flee to that it compares: few, so that it may still be anywhere


def _flee(game: "Dutchman", rng: "Rng") -> "Thought":
    """People go on firing near where their sight already is."""
    navy = game.navy()
    hit_y, hit_x = divmod(game.last[game.seat], navy.side)
    ships, distances = [], []
    for _ in range(_REFUGES):
        ships.append(game.shape(game.seat, rng))
        y, x = divmod(ships[-1][0], navy.side)
        distances.append(abs(x - hit_x) + abs(y - hit_y))
        yield
    return "escape|" + navy.spell([rng.best(ships, distances)])


def think(game: "Dutchman", level: str, rng: "Rng") -> "Thought":
    seat = game.seat
    if game.owed:
        if level == "hard":
            fleeing = game.openings(seat) <= game.escapes[seat]
            return (yield from _flee(game, rng)) if fleeing else "stay"
        fleeing = level == "normal" or rng.percent(10)
        return "escape|" + game.make_secret(seat, rng) if fleeing else "stay"
    grid = game.navy().grid
    owner = 1 - seat
    sea = game.seas[owner]
    clues = game.cells(owner, HIT, GIVEN)
    cells = []
    yield
    if level != "easy" or rng.percent(30):
        cells = [cell for cell in clues if sea[cell] == GIVEN]
        around = [cell for clue in clues for cell in grid.around(clue, AROUND)]
        cells = cells or [cell for cell in around if sea[cell] == OPEN]
    cells = cells or game.unshot(owner)
    if level != "hard" or game.decks(owner) == 1:
        return grid.name(rng.choice(cells))
    looks = [rng.choice(cells) for _ in range(_LOOKS)]
    rooms = []
    for look in looks:
        rooms.append(sum(sea[cell] in (OPEN, HIT) for cell in grid.around(look, AROUND)))
        if len(rooms) % 8 == 1:
            yield
    return grid.name(rng.best(looks, rooms))
