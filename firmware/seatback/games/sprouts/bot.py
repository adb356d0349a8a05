"""The bots look one move ahead, for a position that their book says is lost for the other side."""

from seatback import games
from seatback.games.sprouts.book import PAGES, entry, fingerprint, page_name, scratch
from seatback.games.sprouts.regions import after, every_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng
    from seatback.games.sprouts.rules import Rules

# How often in a hundred moves a level reads the book. At other times it draws any line.
_CARE = {"easy": 0, "normal": 70, "hard": 100}


def think(game: "Rules", level: str, rng: "Rng", memory: "Memory") -> "Thought":

    yield
    seeing = rng.percent(_CARE[level])
    work = scratch()
    keys = []
    for line in every_line(game.regions, game.lives):
        keys.append(fingerprint(*after(game.regions, game.lives, line), work) if seeing else 0)
        if seeing or len(keys) % 8 == 0:
            yield
    winning: list[int] = []
    pages = sorted({key % PAGES for key in keys}) if seeing else []
    rng.shuffle(pages)
    while pages and not winning:
        page = pages.pop()
        lost = games.read("sprouts", page_name(game.misere, page))
        for index, key in enumerate(keys):
            if key % PAGES == page:
                at = lost.find(entry(key))
                while at > 0 and at % 3:
                    at = lost.find(entry(key), at + 1)
                if at >= 0:
                    winning.append(index)
        lost = b""
        yield
    chosen = rng.choice(winning) if winning else rng.below(len(keys))
    for index, line in enumerate(every_line(game.regions, game.lives)):
        if index == chosen:
            return game.spell(line)
        if index % 8 == 7:
            yield
    raise AssertionError
