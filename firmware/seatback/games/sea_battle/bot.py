"""The bots. Each way of playing has its own, and only that one is loaded."""

from seatback.games.sea_battle.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng


def think(game: Rules, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    rules = game.setting("rules")
    captain: Callable[[Any, str, Rng, Memory], Thought]
    if rules == "dutchman":
        from seatback.games.sea_battle.dutchman_bot import think as captain
    elif rules == "volley":
        from seatback.games.sea_battle.volley_bot import think as captain
    else:
        from seatback.games.sea_battle.gunner import think as captain
    yield
    hinting = game.seat in memory.get("people", ())  # their habits say nothing of the other side
    return (yield from captain(game, level, rng, {} if hinting else memory))


def hide(game: Rules, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    """The edge is the last place that a stranger looks. One who knows us must not count on it."""
    yield
    if level != "hard" or game.setting("rules") == "dutchman":
        return game.make_secret(game.seat, rng)
    from seatback.games.sea_battle.harbour import scatter

    coasting = "habits" not in memory or rng.percent(25)
    fleet = scatter(game.navy(), rng, 12 if coasting else 100)
    yield
    return game.navy().spell(fleet)


def learn(game: Rules, secrets: dict[int, str], people: list[int], memory: "Memory") -> None:
    if len(people) == 1 and game.setting("rules") != "dutchman":
        from seatback.games.sea_battle.habits import study

        navy = game.navy()
        study(navy, navy.parse(secrets[people[0]])[: len(navy.lengths)], memory)
