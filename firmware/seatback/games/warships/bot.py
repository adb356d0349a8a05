"""The bot takes the course and the order that its captain weighs highest, give or take a slip."""

from seatback.engine.fast import const
from seatback.games.warships import career, sea, ships
from seatback.games.warships.captains import Captain, Commodore
from seatback.games.warships.position import GUNS, HOLD, SMOKE, TORPEDO
from seatback.games.warships.rules import spell
from seatback.games.warships.sea import distance
from seatback.games.warships.ships import FLEET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng
    from seatback.games.warships.rules import Rules

_SLIPS = {"easy": 1000, "normal": 320, "hard": 1}  # how far it may misjudge a course
_DITHERING = const(20)  # percent of the time that `easy` holds its fire
_REASONS = (
    "Smoke hides you from their guns.",
    "A scout finds hidden ships.",
    "Keep quiet for now.",
)


def think(game: "Rules", level: str, rng: "Rng", memory: "Memory") -> "Thought":
    yield
    if game.in_harbour():  # only `hard` sails the better ships, even once they are unlocked
        models = career.unlocked(game, memory)[: None if level == "hard" else FLEET]
        nation = 1 - game.nations[0] if game.nations else rng.below(2)
        return "fleet:" + ships.spell_fleet(nation, career.mixed_fleet(models))
    captain = Commodore(game) if level == "hard" else Captain(game)
    yield from captain.survey()
    if game.sailed:
        orders = game.orders()
        yield
        worths = [captain.weigh_order(order, target) for order, target in orders]
        order, target = rng.best(orders, worths)
        if level == "easy":
            order, target = orders[-1] if rng.percent(_DITHERING) else rng.choice(orders[:-1])
        return spell(order, game.cells[target])
    courses = game.courses()
    cells = sorted(courses)
    worths = []
    for cell in cells:
        worth = yield from captain.weigh_course(cell, courses[cell])
        worths.append(worth + rng.slip(_SLIPS[level]))
    return sea.GRID.name(rng.best(cells, worths))


def why(game: "Rules", move: str) -> str:
    if game.in_harbour():
        return "A mixed fleet can meet anything."
    if game.sailed:
        order, target = game.read_order(move)
        if order >= SMOKE:
            return _REASONS[order - SMOKE]
        chances, damage = game.odds(order, target, game.cells[game.ship], game.headings[game.ship])
        if damage >= game.hulls[target]:
            return "One hit will sink it."
        return "It has stopped, so you cannot miss." if chances == 6 else "This does the most harm."
    cell = sea.GRID.cell(move)
    heading, attacks = game.courses()[cell], game.attacks(cell)
    if TORPEDO in [order for order, _ in attacks]:
        return "This lines up a torpedo."
    for order, target in attacks:
        if order == GUNS and sea.side_on(cell, heading, game.cells[target]):
            return "Side on, your guns hit harder."
    if attacks:
        return "An enemy is in range from here."
    if game.has_zone() and sea.in_zone(cell):
        return "A ship in the zone earns a point."
    if cell == game.cells[game.ship]:
        return "A stop turns the ship about."
    captain = Captain(game)
    if captain.nearest(cell) < captain.nearest(game.cells[game.ship]):
        return "This sails towards the enemy."
    return "This keeps its distance." if game.in_sight(game.ship, cell) else "It stays hidden here."


def reply(game: "Rules", words: str) -> "Thought":
    """A mission's enemy lies at `anchor`, or sails full `ahead`. It fires whenever it can."""
    yield
    if game.sailed:
        order, target = game.orders()[0]
        return spell(order if order < SMOKE else HOLD, game.cells[target])
    start = game.cells[game.ship]
    courses = game.courses(game.headings[game.ship]) if words == "ahead" else {start: 0}
    return sea.GRID.name(max([(distance(start, cell), cell) for cell in courses])[1])


def learn(game: "Rules", secrets: dict[int, str], people: list[int], memory: "Memory") -> None:
    memory["experience"] = career.experience(memory) + career.earned(game, people)
