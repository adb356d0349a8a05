"""The paper, cut into triangles. A line is a chain of inked edges, and its points are beads.

No triangle is ever turned over, so no two lines can cross, however the points are moved. A way
between two places is a row of triangles, so one is always found, however narrow the gap.

Edge `n` has the halves `2n` and `2n + 1`, which run opposite ways. `tail[half]` is where a half
starts, and `after[half]` is the next half round its triangle. A half also stands for that
triangle's corner at its tail. `out[point]` is any half that leaves a point.
"""

from array import array

from seatback.engine.fast import const
from seatback.games.sprouts import kernels
from seatback.games.sprouts.kernels import EDGES, FIXED, GOAL, HALVES, PIXEL, PLAIN, POINTS, UNUSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

WIDE = const(128)  # the frame, in pixels
HIGH = const(53)
_FRAME = const(63)  # its ink


class Cramped(Exception):
    """There is no point to spare, or a triangle is too thin to cut. Easing mends both."""


def _words(count: int) -> "array[int]":
    return array("H", bytearray(2 * count))


class Mesh:
    def __init__(self) -> None:
        self.after = _words(HALVES)
        self.found = _words(160)  # for `ease`
        self.tail = bytearray(HALVES)
        self.stow()
        self.ink = bytearray(EDGES)
        self.xs, self.ys, self.out = _words(POINTS), _words(POINTS), _words(POINTS)
        self.kinds = bytearray(POINTS)
        self.arrays = self.after, self.tail, self.ink, self.xs, self.ys, self.out

    def clear(self, x: int, y: int) -> None:
        """Leave only the frame, and point 0 somewhere inside it."""
        self.ink[:] = bytes([UNUSED]) * EDGES
        self.kinds[:] = bytes(POINTS)
        self._point(x, y)
        rim = [(WIDE * PIXEL * step // 7, 0) for step in range(7)]
        rim += [(WIDE * PIXEL, HIGH * PIXEL * step // 3) for step in range(3)]
        rim += [(WIDE * PIXEL - x, HIGH * PIXEL - y) for x, y in rim]
        spokes = [self._edge(0, self._point(x, y, FIXED)) for x, y in rim]
        for at, spoke in enumerate(spokes):
            side = self._edge(self.tail[spokes[at - 1] ^ 1], self.tail[spoke ^ 1], _FRAME)
            self._triangle(spokes[at - 1], side, spoke ^ 1)

    def _point(self, x: int, y: int, kind: int = PLAIN) -> int:
        point = self.kinds.find(b"\0")
        if point < 0:
            raise Cramped
        self.xs[point], self.ys[point], self.kinds[point] = x, y, kind
        return point

    def _edge(self, start: int, end: int, ink: int = 0) -> int:
        half = 2 * self.ink.find(b"\xff")
        self.ink[half >> 1] = ink
        self.tail[half], self.tail[half + 1] = start, end
        self.out[start] = half
        return half

    def _triangle(self, first: int, second: int, third: int) -> None:
        after = self.after
        after[first], after[second], after[third] = second, third, first

    def area(self, half: int, x: int, y: int) -> int:
        """Twice that between a half and a place; above 0 on the side of the half's own triangle."""
        xs, ys, start, end = self.xs, self.ys, self.tail[half], self.tail[half ^ 1]
        return (xs[start] - x) * (ys[end] - y) - (ys[start] - y) * (xs[end] - x)

    def holds(self, half: int, x: int, y: int) -> bool:
        after = self.after
        return (
            min(
                self.area(half, x, y),
                self.area(after[half], x, y),
                self.area(after[after[half]], x, y),
            )
            > 0
        )

    def ring(self, point: int) -> list[int]:
        """The halves that leave a point, in the order that a walk beside its lines meets them."""
        after = self.after
        halves = [self.out[point]]
        while after[halves[-1] ^ 1] != halves[0]:
            halves.append(after[halves[-1] ^ 1])
        return halves

    def wedge(self, half: int) -> int:
        """The half that a walk leaves behind as it comes to the wedge of corners ending in `half`."""
        after = self.after
        before = after[after[half]]
        while not self.ink[before >> 1] and before ^ 1 != half:
            before = after[after[before ^ 1]]
        return before if self.ink[before >> 1] else half

    def poke(self, half: int, x: int = -1, y: int = -1) -> int:
        """Put a point in a triangle, by default in its middle. Return the half that leads to it."""
        tail = self.tail
        sides = half, self.after[half], self.after[self.after[half]]
        if x < 0:
            x = sum([self.xs[tail[side]] for side in sides]) // 3
            y = sum([self.ys[tail[side]] for side in sides]) // 3
        if not self.holds(half, x, y):
            raise Cramped
        point = self._point(x, y)
        spokes = [self._edge(point, tail[side]) for side in sides]
        for at in range(3):
            self._triangle(spokes[at - 1], sides[at - 1], spokes[at] ^ 1)
        return spokes[0] ^ 1

    def split(self, half: int) -> int:
        """Put a point in the middle of an edge. Return the half to it from the triangle's far corner."""
        after, tail, twin = self.after, self.tail, half ^ 1
        start, end = tail[half], tail[twin]
        x, y = self.xs[start] + self.xs[end] >> 1, self.ys[start] + self.ys[end] >> 1
        from_end, from_start = after[half], after[twin]
        to_start, to_end = after[from_end], after[from_start]
        for side in (from_end, to_start, from_start, to_end):
            if self.area(side, x, y) <= 0:
                raise Cramped
        point = self._point(x, y)
        rest = self._edge(point, end, self.ink[half >> 1])
        ours, theirs = self._edge(point, tail[to_start]), self._edge(point, tail[to_end])
        tail[twin] = point
        self.out[end] = from_end
        self._triangle(half, ours, to_start)
        self._triangle(rest, from_end, ours ^ 1)
        self._triangle(twin, from_start, theirs ^ 1)
        self._triangle(rest ^ 1, theirs, to_end)
        return ours ^ 1

    def stow(self) -> None:
        """Give back the heap that searching took."""
        self.marks = bytearray()
        self.queue = _words(0)

    def mark(self, start: int, end: int, bit: int) -> None:
        if not self.marks:
            self.queue = _words(3 * kernels.TRIANGLES)
            self.marks = bytearray(HALVES)
        kernels.mark(self.after, self.ink, self.marks, start, end, bit)

    def search(self) -> int:
        return int(kernels.search(*self.arrays[:5], self.marks, self.queue))

    def lay(self, ink: int) -> "Iterator[int]":
        """Ink a way from a SOURCE corner to a GOAL, yielding its halves from the goal backwards."""
        after, queue, marks = self.after, self.queue, self.marks
        at = self.search()
        assert at >= 0
        first = at
        while queue[first + 2] != first:
            first = queue[first + 2]
        source, goal = self.tail[queue[first]], queue[at]
        while not marks[goal] & GOAL:
            goal = after[goal]
        half = -1
        while half < 0 or queue[at + 2] != at:
            # With no edge to cross, both are corners of one triangle.
            half = self.poke(goal) if queue[at + 2] == at else self.split(queue[at])
            self.ink[half >> 1] = ink
            yield half
            at = queue[at + 2]
        for last in self.ring(self.tail[half ^ 1]):
            if self.tail[last ^ 1] == source:
                self.ink[last >> 1] = ink
                yield last
