"""Screens of words: a message or question, and pages to read."""

from seatback.ui.canvas import ARROWS, FOOT
from seatback.ui.screen import STARTLE_MS, Screen
from seatback.ui.sheet import sprites, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from seatback.engine.about import About
    from seatback.ui.canvas import Canvas

    Choice: TypeAlias = tuple[str, Callable[[], None] | None]  # a key's label, and what it does

_LINES = 4


def draw_words(canvas: "Canvas", title: str, lines: list[str]) -> None:
    """A banner over up to four centred lines."""
    canvas.banner(title)
    for index, line in enumerate(lines):
        canvas.centre(line, 64, 33 - 5 * len(lines) + 10 * index)


class Dialog(Screen):
    """Up to four lines. It closes on A or B, and then does what was chosen."""

    deaf_ms = STARTLE_MS

    def __init__(
        self, title: str, text: str, a: "Choice" = ("OK", None), b: "Choice" = ("", None)
    ) -> None:
        self.title = title
        self.lines = wrap(text)
        if len(self.lines) > _LINES:
            self.lines[_LINES - 1 :] = ["..."]
        self.choices = {"A": a, "B": b}

    def draw(self, canvas: "Canvas") -> None:
        draw_words(canvas, self.title, self.lines)
        canvas.keys(self.choices["A"][0], self.choices["B"][0])

    def press(self, key: str) -> None:
        if key in self.choices:
            self.stack.remove(self)
            action = self.choices[key][1]
            if action:
                action()


class Help(Screen):
    """How to play: a page for each paragraph. `<name> words` puts a picture above the words."""

    def __init__(self, about: "About", family: bool) -> None:
        self.about = about
        self.pages = about.help(family)
        self.page = 0

    def draw(self, canvas: "Canvas") -> None:
        text = self.pages[self.page]
        y = 0
        if text[0] == "<":
            name, _, text = text[1:].partition(">")
            art = self.about.section(name.encode())
            picture = sprites(art)
            canvas.sprite(picture, 0, 64 - art.index(b"\n") // 2, 0)
            y = picture[0]
        lines = wrap(text)
        y += max(0, (FOOT - y - 10 * len(lines)) // 2)
        for index, line in enumerate(lines):
            canvas.centre(line, 64, y + 10 * index)
        canvas.keys("Done" if self.page == len(self.pages) - 1 else "Next")
        canvas.right(f"{self.page + 1}/{len(self.pages)}", 120, FOOT)
        canvas.sprite(ARROWS, 3, 122, FOOT + 2)

    def press(self, key: str) -> None:
        if key in ("LEFT", "UP"):
            self.page = max(self.page - 1, 0)
        elif key not in ("B", "MENU") and self.page < len(self.pages) - 1:
            self.page += 1
        elif key in ("A", "B", "MENU"):
            self.stack.remove(self)
