"""The screens. Each way of playing has its own, and only those in use stay in memory."""

from seatback import games
from seatback.games.sea_battle.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from seatback.ui.view import Table, View


_SETTING_UP = ("presets", "harbour", "placing")


def _open(part: str, name: str, table: "Table", game: Rules) -> "Any":
    kind = getattr(games.load("sea-battle", part), name)
    return kind(table, game)


def Hiding(table: "Table", game: Rules) -> "View":
    part = "shipyard" if game.setting("rules") == "dutchman" else "placing"
    hiding: View = _open(part, "Hiding", table, game)
    return hiding


def Screen(table: "Table", game: Rules) -> "View":
    games.forget(tuple("seatback.games.sea_battle." + part for part in _SETTING_UP))
    table.memory["people"] = table.here
    part = "extras_view" if game.navy().extras else "firing"
    if game.setting("rules") in ("volley", "dutchman"):
        part = game.setting("rules") + "_view"
    screen: View = _open(part, "Screen", table, game)
    return screen
