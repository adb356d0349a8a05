"""Every point where one dot would capture, found in one walk over the paper.

They are the cut points between enemy dots and the edge, so this is Tarjan's depth-first search.
It needs no stack, as each point keeps its own state and the way back.
"""

from seatback.engine.fast import const, micropython, ptr8, ptr32
from seatback.games.points.rings import SCRATCH

_OUTSIDE = const(16)  # as in rings.py
# A point's state: the count at which it was reached, the lowest count that can be reached from
# all that lies beyond it, the next way to try, the way that led to it, and whether prey lies beyond.
_COUNT = const(4095)
_LOW = const(12)
_NEXT = const(24)
_CAME = const(27)
_PREY = const(1 << 29)


@micropython.viper
def survey(cells: ptr8, states: ptr32, stride: int, size: int, wall: int, any_land: int) -> int:
    """The best capture open to the dots `wall`, as three numbers of 11, 9 and 9 bits from the
    lowest: its point, its worth, and the worth of the best at another point. 0 if there is none.

    A point enclosed is worth 1, and 1 more for a dot on it and for being enemy land.
    """
    for point in range(size):
        states[point] = 0
    count = 1
    where = 0
    best = 0
    second = 0
    for root in range(stride, size - stride):
        cell = int(cells[root])
        if states[root] != 0 or cell == wall or cell >= _OUTSIDE:
            continue
        beside = int(cells[root - 1] | cells[root + 1])
        if beside | int(cells[root - stride] | cells[root + stride]) < _OUTSIDE:
            continue
        point = root
        state = count | count << _LOW
        count += 1
        while True:
            way = state >> _NEXT & 7
            backing = way >> 2
            if backing != 0:
                if point == root:
                    states[point] = state
                    break
                way = state >> _CAME & 3 ^ 2
            near = point + (way & 1) * (stride - 1) + 1
            if way > 1:
                near = 2 * point - near
            cell = int(cells[near])
            if backing != 0:
                states[point] = state
                low = state >> _LOW & _COUNT
                prey = state & _PREY
                worth = count - (state & _COUNT)
                point = near
                state = states[point] | prey
                if cell == 0 and low >= state & _COUNT and prey | any_land != 0:
                    if worth > 255:
                        worth = 255
                    if point == where:
                        best = (best + worth) & 511
                    elif worth > best:
                        second = best
                        best = worth
                        where = point
                    elif worth > second:
                        second = worth
            else:
                state += 1 << _NEXT
                if cell == wall:
                    continue
                low = states[near] & _COUNT
                if low == 0 and cell != _OUTSIDE:
                    states[point] = state
                    point = near
                    state = count | count << _LOW | way << _CAME
                    count += 1
                    if cell & 3 != 0:
                        count += 1
                    if cell > 3:
                        count += 1
                    elif cell != 0:
                        state |= _PREY
                    continue
            if low < state >> _LOW & _COUNT:
                state ^= (state >> _LOW & _COUNT ^ low) << _LOW
    return where | best << 11 | second << 20


def best_capture(cells: bytearray, stride: int, dot: int, any_land: bool) -> tuple[int, int, int]:
    """`survey`, taken apart."""
    found = survey(cells, SCRATCH, stride, len(cells), dot, int(any_land))
    return found & 2047, found >> 11 & 511, found >> 20
