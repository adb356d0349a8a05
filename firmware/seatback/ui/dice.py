"""A die, 12 pixels square."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.ui.canvas import Canvas

# The pips of each face, as places on a three by three grid.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def draw_die(canvas: "Canvas", face: int, x: int, y: int) -> None:
    canvas.slab(x, y, 12, 12)
    for place in _PIPS[face]:
        canvas.fill_rect(x + 2 + place % 3 * 3, y + 2 + place // 3 * 3, 2, 2, 0)
