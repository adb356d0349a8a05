"""Sea Battle. Each side hides a fleet, and the first to sink the other's wins.

There are four ways of playing. Each has its own position, bot and screen, and `Rules`, `bot.think`
and `view.Screen` only choose among them. The last three positions extend the first.

    way of playing            position      bot              screen
    a shot at a time          classic.py    gunner.py        firing.py
    with mines or a submarine extras.py     gunner.py        extras_view.py
    in salvos                 volley.py     volley_bot.py    volley_view.py
    the Flying Dutchman       dutchman.py   dutchman_bot.py  dutchman_view.py

Under them all, `presets.py` turns the options into a `Navy` (`fleet.py`), which says what a fleet
must be, and `harbour.py` places and checks fleets. `hard` surveys a sea with `density.py` or, if it
is crowded, with `crowd.py` and `tactics.py`.
"""

from seatback.games.sea_battle import presets
from seatback.games.sea_battle.classic import Classic
from seatback.games.sea_battle.dutchman import Dutchman
from seatback.games.sea_battle.extras import Extras
from seatback.games.sea_battle.volley import Volley


def Rules(options: dict[str, str]) -> Classic:
    """The position before any move. Raises ValueError if the options cannot be played."""
    settings = presets.settle(options)
    navy = presets.commission(settings)
    if settings["rules"] == "volley":
        return Volley(settings, navy)
    if settings["rules"] == "dutchman":
        return Dutchman(settings, navy)
    return Extras(settings, navy) if navy.extras else Classic(settings, navy)
