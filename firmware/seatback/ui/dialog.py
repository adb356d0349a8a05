"""A screen of words: a message, or a question."""

from seatback.ui.screen import STARTLE_MS, Screen
from seatback.ui.sheet import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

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
