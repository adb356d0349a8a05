"""Chooses the screens for a way of playing. Only those are loaded, which spares the heap."""

from seatback import games
from seatback.games.sea_battle import art, classic
from seatback.games.sea_battle.classic import Classic
from seatback.games.sea_battle.dutchman import Dutchman
from seatback.games.sea_battle.extras import Extras
from seatback.games.sea_battle.volley import Volley

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from seatback.ui.canvas import Canvas
    from seatback.ui.view import Table, View

_SCREENS = ((Dutchman, "dutchman_view"), (Volley, "volley_view"), (Extras, "extras_view"))


def Hiding(table: "Table", game: Classic) -> "View":
    module = "shipyard" if isinstance(game, Dutchman) else "placing"
    view: View = games.load("sea-battle", module).Hiding(table, game)
    return view


def Screen(table: "Table", game: Classic) -> "View":
    table.memory["people"] = table.here  # so that the bot knows when it is asked for a hint
    modules = [module for way, module in _SCREENS if isinstance(game, way)] or ["firing"]
    view: View = games.load("sea-battle", modules[0]).Screen(table, game)
    return view


def cell_states(canvas: "Canvas") -> "Iterator[str]":
    theirs = ("OPEN", "MISS", "HIT", "LEE", "GIVEN", "FLAGGED", "DOUBT", "SUB", "MINE")
    states = [("theirs/" + name, getattr(classic, name)) for name in theirs]
    states += [("theirs/wreck", art.WRECKS), ("own/wreck", art.WRECKS), ("own/hit", classic.HIT)]
    states += [("own/water", art.WATER), ("own/miss", art.SPLASH), ("own/ship", art.HULLS)]
    for name, tile in states:
        canvas.sprite(art.LARGE["sea"], tile, 0, 0)
        yield name
    for name, tile in states[:3]:
        canvas.sprite(art.SMALLER[4], tile, 0, 0)
        yield "wide/" + name
