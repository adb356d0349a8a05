"""Seatback: board and pencil games for a pocket handheld. A match is a list of moves in text."""

from seatback import games
from seatback.engine.game import IllegalMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.match import Match

__all__ = ["IllegalMove", "Match", "games"]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    # The handheld keeps its log on flash, so it should not pay for Match at every start.
    if name != "Match":
        raise AttributeError(name)
    from seatback.engine.match import Match

    return Match
