"""A scrolling list of things to do and values to change."""

from seatback.ui.canvas import ARROWS, FOOT
from seatback.ui.screen import Screen
from seatback.ui.sheet import width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from seatback.ui.canvas import Canvas
    from seatback.ui.screen import Stack

_SHOWN = 4


class Action:
    """A row that does something on A."""

    def __init__(self, label: str, act: "Callable[[], None]") -> None:
        self.label = label
        self.act = act


class Setting:
    """A row whose value Left and Right change. `change` is given the new value's index."""

    def __init__(
        self, label: str, values: "Sequence[str]", index: int, change: "Callable[[int], None]"
    ) -> None:
        self.label = label
        self.values = values
        self.index = index
        self.change = change

    def step(self, by: int) -> None:
        self.index = (self.index + by) % len(self.values)
        self.change(self.index)


class Menu(Screen):
    """B and Menu close it. A steps a setting, unless the menu has a `main` action to do instead."""

    def __init__(
        self, title: str, rows: "Sequence[Action | Setting]", main: Action | None = None
    ) -> None:
        self.title = title
        self.rows = rows
        self.main = main
        self.at = 0
        self.first = 0

    def draw(self, canvas: "Canvas") -> None:
        canvas.centre(self.title, 64, 0)
        canvas.hline(0, 10, 128, 1)
        for index in range(self.first, min(self.first + _SHOWN, len(self.rows))):
            row = self.rows[index]
            y = 12 + 10 * (index - self.first)
            ink = int(index != self.at)
            if not ink:
                canvas.slab(0, y, 128, 10)
            canvas.write(row.label, 2, y, ink)
            if isinstance(row, Setting):
                value = row.values[row.index]
                canvas.right(value, 121, y, ink)
                if not ink:
                    canvas.sprite(ARROWS, 2, 115 - width(value), y + 2, 0)
                    canvas.sprite(ARROWS, 3, 122, y + 2, 0)
        changes = isinstance(self.rows[self.at], Setting)
        canvas.keys((self.main.label if self.main else "Change") if changes else "OK")
        if self.first:
            canvas.sprite(ARROWS, 0, 115, FOOT + 4)
        if self.first + _SHOWN < len(self.rows):
            canvas.sprite(ARROWS, 1, 122, FOOT + 3)

    def press(self, key: str) -> None:
        row = self.rows[self.at]
        if key in ("UP", "DOWN"):
            self.at = (self.at + (1 if key == "DOWN" else -1)) % len(self.rows)
            self.first = min(max(self.first, self.at - _SHOWN + 1), self.at)
        elif key in ("B", "MENU"):
            self.stack.remove(self)
        elif isinstance(row, Action):
            if key == "A":
                row.act()
        elif key == "A" and self.main:
            self.main.act()
        else:
            row.step(-1 if key == "LEFT" else 1)


def confirm(stack: "Stack", question: str, safe: str, rash: Action) -> None:
    """Ask before what cannot be undone. No run of A and B chooses it: that takes the d-pad."""

    def act() -> None:
        stack.remove(menu)
        rash.act()

    menu = Menu(question, [Action(safe, lambda: stack.remove(menu)), Action(rash.label, act)])
    stack.push(menu)
