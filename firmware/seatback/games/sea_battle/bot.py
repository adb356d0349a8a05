"""Chooses the bot for a way of playing, hides its fleet, and learns where people hide theirs."""

from seatback.engine.fast import const
from seatback.games.sea_battle import dutchman_bot, gunner, habits, volley_bot
from seatback.games.sea_battle.classic import GIVEN, HIT, Classic
from seatback.games.sea_battle.dutchman import Dutchman
from seatback.games.sea_battle.harbour import ANYWHERE, scatter
from seatback.games.sea_battle.volley import Volley

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng

_STILL_COASTING = const(25)  # percent of matches with someone who has played us before
_SELDOM_INLAND = const(
    1200
)  # see `scatter`: 12 on a sea of 100 cells, and less where more is inland


def think(game: Classic, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    yield
    hinting = game.seat in memory.get("people", ())
    if hinting:  # their habits say nothing of the other side
        memory = {}
    if isinstance(game, Dutchman):
        return (yield from dutchman_bot.think(game, level, rng))
    if isinstance(game, Volley):
        return (yield from volley_bot.think(game, level, rng, memory))
    return (yield from gunner.think(game, level, rng, memory, hinting))


def why(game: Classic, move: str) -> str:
    if move.startswith("give:"):
        return "They would soon find this anyway."
    if move == "stay":
        return "Save your escapes for the end."
    if move.startswith("escape"):
        return "A small ship is hard to find again."
    if isinstance(game, Volley):
        struck = any(game.logs[1 - game.seat])
        return "These follow up your hits." if struck else "These are spread over open sea."
    grid, sea = game.navy().grid, game.seas[1 - game.seat]
    cell = grid.cell(move)
    if sea[cell] == GIVEN:
        return "They showed you a ship here."
    if not game.afloat[1 - game.seat]:
        return "The submarine may be here."
    if any(sea[near] == HIT for near in grid.around(cell)):
        return "The ship you hit may go on here."
    if gunner.crowded(game.navy()) and 1 in game.afloat[1 - game.seat]:
        return "A boat may hide here."
    return "A ship has the most room here."


def hide(game: Classic, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    """The edge is the last place that a stranger looks. One who knows us must not count on it."""
    yield
    if level != "hard" or isinstance(game, Dutchman):
        return game.make_secret(game.seat, rng)
    coasting = "habits" not in memory or rng.percent(_STILL_COASTING)
    navy = game.navy()
    fleet = scatter(navy, rng, _SELDOM_INLAND // max(navy.grid.size, 100) if coasting else ANYWHERE)
    yield
    return navy.spell(fleet)


def learn(game: Classic, secrets: dict[int, str], people: list[int], memory: "Memory") -> None:
    if len(people) == 1 and not isinstance(game, Dutchman):
        navy = game.navy()
        habits.study(navy, navy.ships(navy.parse(secrets[people[0]])), memory)
