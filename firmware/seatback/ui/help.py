"""How to play."""

from seatback.ui.canvas import ARROWS, FOOT
from seatback.ui.screen import Screen
from seatback.ui.sheet import sprites, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.about import About
    from seatback.ui.canvas import Canvas


class Help(Screen):
    """A page for each paragraph. `<name> words` puts a picture above the words."""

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
