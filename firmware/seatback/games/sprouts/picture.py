"""Draws the rules' lines on a mesh, and eases the picture apart.

To close a ring round the right groups, each group is first tied to its side by a tether. The
region is then in one piece, where any way from corner to corner is right; the tethers are rubbed out.

Long jobs are generators, which yield the work done, in about tenths of a millisecond on the Pico.
"""

from seatback.engine.fast import const
from seatback.games.sprouts import kernels
from seatback.games.sprouts.kernels import DEAD, GOAL, LIVE, PIXEL, PLAIN, POINTS, SOURCE, STRETCH
from seatback.games.sprouts.mesh import Cramped, Mesh
from seatback.games.sprouts.regions import LIVES, SIDE, SPOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    from seatback.games.sprouts.regions import Line

    Job: TypeAlias = Iterator[int]

WET = const(62)  # the ink of a pen that is still moving
_TETHER = const(189)  # hidden
_DRAFT = const(190)  # hidden
_PUSH = const(150_000)
_LONGEST = const(160)  # sixteenths of a pixel, between beads
_ROOMY = const(150)  # points, beyond which the beads are spread more thinly
# Where the first spots stand, as x and y in pixels: one spot, then two, and so on.
_STARTS = (
    (64, 26),
    (41, 26, 87, 26),
    (34, 34, 64, 16, 94, 34),
    (27, 26, 64, 13, 101, 26, 64, 39),
    (20, 16, 42, 38, 64, 16, 86, 38, 108, 16),
    (17, 26, 47, 13, 81, 13, 111, 26, 81, 39, 47, 39),
)


class Picture:
    def __init__(self) -> None:
        self.mesh = Mesh()
        self.first = 0  # how many spots the game began with
        self.spots: list[int] = []  # each one's point
        self.lives = bytearray()
        self.lines: list[Line] = []  # line n is the stretches 2n + 1 and 2n + 2
        self.style = 0  # of the last line
        self.points = 0  # in use
        self.zoom = 4  # in quarters: the least at which nothing touches

    def clear(self, spots: int) -> "Job":
        """Take a clean sheet, and put the first spots on it."""
        places = _STARTS[spots - 1]
        mesh = self.mesh
        mesh.clear(places[0] * PIXEL + 1, places[1] * PIXEL + 3)
        self.first, self.spots, self.lines, self.style, self.zoom = spots, [0], [], 0, 4
        self._count()
        yield 200
        for spot in range(1, spots):
            # A little off the grid, so as never to be on an edge.
            x, y = places[2 * spot] * PIXEL + spot * spot, places[2 * spot + 1] * PIXEL + 7 * spot
            half = 0
            while not mesh.holds(half, x, y):  # a walk, over whichever edge is in the way
                half = mesh.after[half if mesh.area(half, x, y) > 0 else half ^ 1]
            self.spots.append(mesh.tail[mesh.poke(half, x, y) ^ 1])
            yield 80
        while kernels.mend(*mesh.arrays):
            yield 10
        self._count()

    def _count(self) -> None:
        """Work out each spot's lives, and which stretch leads on from each corner."""
        self.lives = lives = bytearray([LIVES] * self.first + [1] * len(self.lines))
        self.exits = bytearray(3 * SIDE)
        for number, line in enumerate(self.lines):
            for side, corner in enumerate(line[:2]):
                spot = corner & SPOT
                self.exits[spot + SIDE * (LIVES - lives[spot])] = 2 * number + 1 + side
                self.exits[self.first + number + SIDE * side] = 2 * number + 1 + side
                lives[spot] -= 1
        for spot, point in enumerate(self.spots):
            self.mesh.kinds[point] = LIVE if lives[spot] else DEAD

    def half(self, corner: int) -> int:
        """The half-edge by which a walk leaves a corner; any, for an untouched spot."""
        mesh = self.mesh
        halves = mesh.ring(self.spots[corner & SPOT])
        for half in halves:
            if mesh.ink[half >> 1] & STRETCH == self.exits[corner]:
                return half
        return halves[0]

    def ease(self, times: int) -> "Job":
        mesh = self.mesh
        found = mesh.found
        spots = bytes(self.spots + [POINTS])
        for _ in range(times):
            longest = _LONGEST + 4 * max(self.points - _ROOMY, 0)
            self.points = kernels.thin(*mesh.arrays, mesh.kinds, longest * 3 // 4)
            kernels.mend(*mesh.arrays)
            yield 10 + self.points // 2
            found[0] = 4
            push = _PUSH + 2000 * max(100 - self.points, 0)
            for first in range(0, POINTS, 67):
                stop = min(first + 67, POINTS)
                count = kernels.ease(
                    *mesh.arrays, mesh.kinds, spots, first, stop, push, longest, found
                )
                for at in range(count):
                    try:
                        mesh.split(found[at + 1])
                    except Cramped:
                        break
                yield 2 * min(max(self.points - first, 0), 67) + 6 * count
            self.zoom = found[0] + (found[0] > 4)  # a curve cuts the corners that were measured

    def add(self, line: "Line", style: int) -> "Job":
        mesh = self.mesh
        while True:
            halves: list[int] = []
            try:
                yield from self._lay(line, halves)
                break
            except Cramped:
                self.rub(_TETHER)
                self.rub(_DRAFT)
                kernels.thin(*mesh.arrays, mesh.kinds, 2 * _LONGEST)
                self.points = POINTS
                yield from self.ease(1)
        self.rub(_TETHER)
        self.finish(line, halves, style)

    def _lay(self, line: "Line", halves: list[int]) -> "Job":
        """Draft a line, and list its halves from first to last."""
        mesh = self.mesh
        start, end = self.half(line[0]), self.half(line[1])
        if line[0] == line[1]:  # a loop first needs a stub, so that its two ends differ
            end = mesh.poke(self._roomiest(start))
            start = end ^ 1
            mesh.ink[end >> 1] = _DRAFT
            halves.append(end)
        for groups, first, last in ((line[2], start, end), (line[3], end, start)):
            for _ in groups:
                mesh.mark(first, last, SOURCE)
                for corner in groups:
                    half = self.half(corner)
                    if not mesh.marks[half]:
                        mesh.mark(half, half, GOAL)
                yield 50
                for _half in mesh.lay(_TETHER):
                    yield 8
        mesh.mark(mesh.wedge(end), end, SOURCE)
        mesh.mark(mesh.wedge(start), start, GOAL)
        yield 60
        for half in mesh.lay(_DRAFT):
            halves.append(half)
            yield 8

    def _roomiest(self, half: int) -> int:
        """Of the corners in the wedge that ends in `half`, that of the largest triangle."""
        mesh = self.mesh
        mesh.mark(mesh.wedge(half), half, SOURCE)
        point = mesh.tail[half]
        x, y = mesh.xs[point], mesh.ys[point]
        corners = [corner for corner in mesh.ring(point) if mesh.marks[corner]]
        return max([(mesh.area(mesh.after[corner], x, y), corner) for corner in corners])[1]

    def finish(self, line: "Line", halves: list[int], style: int) -> None:
        """Give a line its ink, and a spot in its middle with beads enough on each side to curve."""
        at = 0
        try:
            while len(halves) < 6:
                halves.insert(at + 1, self.mesh.after[self.mesh.split(halves[at])])
                at = (at + 2) % len(halves)
        except Cramped:
            pass
        self.mesh.stow()
        self.style = style
        middle = len(halves) // 2
        for at, half in enumerate(halves):
            self.mesh.ink[half >> 1] = 2 * len(self.lines) + 1 + (at >= middle) | style
        self.spots.append(self.mesh.tail[halves[middle]])
        self.lines.append(line)
        self._count()

    def rub(self, ink: int) -> None:
        """Rub out all of one ink. Its beads go when the picture is next eased."""
        inks, wanted = self.mesh.ink, bytes([ink])
        edge = inks.find(wanted)
        while edge >= 0:
            inks[edge] = 0
            edge = inks.find(wanted, edge)

    def remove(self) -> None:
        """Rub out the last line."""
        self.lines.pop()
        for stretch in (1, 2):
            self.rub(2 * len(self.lines) + stretch | self.style)
        self.style = 0
        self.mesh.kinds[self.spots.pop()] = PLAIN
        self._count()

    def last_line(self) -> list[int]:
        """The halves of the last line, from its start."""
        mesh = self.mesh
        halves = [-1]
        point = self.spots[self.lines[-1][0] & SPOT]
        for stretch in (2 * len(self.lines) - 1, 2 * len(self.lines)):
            while True:
                half = mesh.out[point]
                while mesh.ink[half >> 1] & STRETCH != stretch or half == halves[-1] ^ 1:
                    half = mesh.after[half ^ 1]
                halves.append(half)
                point = mesh.tail[half ^ 1]
                if mesh.kinds[point] != PLAIN:
                    break
        return halves[1:]
