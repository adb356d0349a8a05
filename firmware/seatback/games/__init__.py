"""The catalogue. A game is a folder that holds an `about.txt`, and nothing else lists it."""

import gc
import sys

from seatback.engine import files
from seatback.engine.about import About
from seatback.engine.challenge import FILE, Challenges
from seatback.engine.text import quote, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ID_LETTERS = b"abcdefghijklmnopqrstuvwxyz0123456789-"
ELSEWHERE: dict[str, str] = {}  # the folders of a user's own games, by id


def add_all(parent: str) -> None:
    """Add a user's own games, from a folder of them on the handheld, if there is one."""
    try:
        folders = files.folders_with_games(parent)
    except OSError:
        return
    built_in = files.game_folders()
    for folder in folders:
        if folder not in built_in:
            ELSEWHERE[folder.replace("_", "-")] = f"{parent}/{folder}"


def ids() -> list[str]:
    """Every game's id, in alphabetical order."""
    return sorted([folder.replace("_", "-") for folder in files.game_folders()] + list(ELSEWHERE))


def catalogue() -> list[About]:
    """What every game says of itself, in the launcher's order."""
    abouts = [About(game_id, read(game_id, "about.txt"), load) for game_id in ids()]
    order = sorted([(about.order, index) for index, about in enumerate(abouts)])
    return [abouts[index] for _, index in order]


def by_order() -> list[str]:
    """Every game's id, in the launcher's order."""
    return [about.id for about in catalogue()]


def about(game_id: str) -> About:
    """What a game says of itself. This imports none of it."""
    name = tidy(str(game_id))
    if name and not name.encode().strip(_ID_LETTERS):
        try:
            return About(name, read(name, "about.txt"), load)
        except OSError:
            pass
    raise ValueError(f"there is no game {quote(game_id)}; the games are {', '.join(ids())}")


def read(game_id: str, name: str, start: int = 0, size: int = -1) -> bytes:
    """A file from a game's folder, or `size` bytes of it."""
    if game_id in ELSEWHERE:
        data = files.load(f"{ELSEWHERE[game_id]}/{name}")
    else:
        data = files.read(f"games/{game_id.replace('-', '_')}/{name}")
    if size >= 0:
        return data[start : start + size]
    return data[start:] if start else data  # even a whole slice would be a copy, in the heap


def has(game_id: str, name: str) -> bool:
    """Whether a game's folder holds that file."""
    try:
        read(game_id, name)
    except OSError:
        return False
    return True


def has_challenges(game_id: str) -> bool:
    return has(game_id, FILE)


def challenges(about: About) -> Challenges:
    """A game's challenges, of which there may be none. This imports none of the game."""
    return Challenges(about, read(about.id, FILE) if has_challenges(about.id) else b"")


def load(game_id: str, part: str) -> "Any":
    """A game's module, such as `rules`, `bot` or `view`."""
    package = f"{__name__}.{game_id.replace('-', '_')}"
    if package not in sys.modules and sys.implementation.name == "micropython":
        _drop_the_last_game()
        if game_id in ELSEWHERE:
            sys.modules[package] = _LoosePackage(package, ELSEWHERE[game_id])  # type: ignore[assignment]
    name = f"{package}.{part}"
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def _drop_the_last_game() -> None:
    """One game is open at a time, so the heap that games need does not grow with their number."""
    for name in list(sys.modules):
        if name.startswith(("seatback.games.", "seatback.kits")):
            parent, _, child = name.rpartition(".")
            del sys.modules[name]
            if hasattr(sys.modules.get(parent), child):
                delattr(sys.modules[parent], child)
    gc.collect()


class _LoosePackage:
    """Tells `import` where a user's game lies. MicroPython gives a package only one folder."""

    def __init__(self, name: str, folder: str) -> None:
        self.__name__ = name
        self.__path__ = folder
