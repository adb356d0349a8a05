"""The field of a skirmish, and how a figure walks over it.

`fields.txt` has a picture for each scenario and goal: `x` and `o` are the two sides' figures, `z` a
sleeper, `#` a rock, `?` a place where there may be one, `A` a tent, `=` the wall and `F` the flag.
"""

from seatback import games
from seatback.engine.fast import const, micropython, ptr8
from seatback.engine.grid import Grid
from seatback.kits.field.charts import chart

WIDTH = const(28)
SIZE = const(252)
GRID = Grid(WIDTH, SIZE // WIDTH)
MARKS = ".?#A=F"
FIGURES = "xoz"
MAYBE = const(1)
ROCK = const(2)
WALL = const(4)
FLAG = const(5)
SOLID = const(0b1100)  # rocks and tents, which stop sight
BARRED = const(SOLID | 1 << FLAG)  # where no figure can go


def picture(heading: str) -> bytes:
    """A mark for each cell."""
    return b"".join(chart(games.read("skirmish", "fields.txt"), heading))


@micropython.viper
def walk(steps: ptr8, ground: ptr8, taken: ptr8, path: ptr8, start: int, most: int) -> int:
    """Go to the nearest free cell to the goal that `most` steps reach; return how many it took.

    A figure passes through his comrades, and a step onto the wall is his last.

    | buffer | holds |
    | steps  | each cell's distance to the goal |
    | ground | each cell's kind |
    | taken  | 1 where a figure stands |
    | path   | the cells that he walks over, which this fills in |
    """
    end = start
    length = 0
    for stride in range(most):
        onward = start
        for way in range(9):
            # Straight ways come first, so that figures keep their rows.
            right = (way + 1) % 3 - 1
            near = start + right + ((way // 3 + 1) % 3 - 1) * WIDTH
            right += start % WIDTH
            if near >= 0 and near < SIZE and right >= 0 and right < WIDTH:
                left = int(steps[near])
                free = int(taken[near]) + (BARRED >> int(ground[near]) & 1) == 0
                if free and left < int(steps[end]):
                    end = near
                    length = stride + 1
                if left < int(steps[onward]) and left > 0 and int(ground[near]) != WALL:
                    onward = near
        if onward == start:
            break
        path[stride] = onward
        start = onward
    if length > 0:
        path[length - 1] = end
    return length
