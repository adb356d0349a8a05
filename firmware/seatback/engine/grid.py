"""Cells of a rectangular board. A cell is an index, row by row; its name is like `a1`."""

from seatback.engine.game import IllegalMove
from seatback.engine.text import number, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def column_name(x: int) -> str:
    """`a` to `z`, then `aa`, `ab`."""
    return _LETTERS[x] if x < 26 else "a" + _LETTERS[x - 26]


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.size = width * height

    def name(self, cell: int) -> str:
        return column_name(cell % self.width) + str(cell // self.width + 1)

    def cell(self, name: str) -> int:
        """The cell of that name, or raise IllegalMove."""
        digits = name.lstrip(_LETTERS)
        letters = name[: len(name) - len(digits)]
        x = _LETTERS.find(letters[-1:]) + 26 * (len(letters) - 1)
        y = number(digits) - 1
        cell = y * self.width + x
        if not (0 <= x < self.width and 0 <= y < self.height and self.name(cell) == name):
            raise IllegalMove(f"{quote(name)} is not a cell from a1 to {self.name(self.size - 1)}")
        return cell

    def around(self, cell: int, steps: "Sequence[tuple[int, int]]" = SIDES) -> list[int]:
        """The cells on the board that are one of these steps away."""
        width = self.width
        x = cell % width
        y = cell // width
        return [
            cell + down * width + right
            for right, down in steps
            if 0 <= x + right < width and 0 <= y + down < self.height
        ]

    def picture(self, cells: "Sequence[int]", marks: str) -> list[str]:
        """Lines of text that show each cell's value as that one of `marks`, with labels."""
        lines = ["   " + " ".join(column_name(x)[-1] for x in range(self.width))]
        for y in range(self.height):
            row = cells[y * self.width : (y + 1) * self.width]
            lines.append(f"{y + 1:2} " + " ".join(marks[value] for value in row))
        return lines
