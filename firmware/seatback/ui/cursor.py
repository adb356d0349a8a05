"""Moving a cursor with the d-pad. Both kinds wrap round, so that no press is wasted."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from seatback.engine.grid import Grid

DIRECTIONS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


def step(grid: "Grid", cell: int, key: str) -> int:
    """The cell that a key leads to."""
    right, down = DIRECTIONS.get(key, (0, 0))
    y, x = divmod(cell, grid.width)
    return (y + down) % grid.height * grid.width + (x + right) % grid.width


def hop(points: "Sequence[tuple[int, int]]", at: int, key: str) -> int:
    """Which of some scattered points a key leads to. Pressing one key again visits them all."""
    if key not in DIRECTIONS:
        return at
    right, down = DIRECTIONS[key]
    order = sorted((x, y, i) if right else (y, x, i) for i, (x, y) in enumerate(points))
    indexes = [index for _, _, index in order]
    return indexes[(indexes.index(at) + right + down) % len(points)]
