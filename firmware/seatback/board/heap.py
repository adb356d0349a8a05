"""Keeping MicroPython's heap quick and whole. Under CPython none of it is needed.

The allocator looks for room from the lowest free block upwards. After a collection, hundreds of
holes too small to use lie below the free space, and every larger request walks past them all,
which takes up to a millisecond. Most calls make such a request, for their frame.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_NEEDED = sys.implementation.name == "micropython"
_FAR = 1024  # bytes, between the first hole and the first that would hold a frame
_ROOMY = 512  # words
_MARGIN = 22_000  # bytes: more than one step leaves as garbage
_KEPT = 168_000  # bytes: the most that is ever live, and a margin

if _NEEDED:
    # Collect before garbage reaches the top of the heap. What lasts would be strewn up there too,
    # and leave no room for anything large, like the 7.5 KB that MicroPython's 1261st name takes.
    _gc: "Any" = gc
    _gc.threshold(max(_gc.mem_free() + _gc.mem_alloc() - _KEPT, 16_000))


class Sweeper:
    """A collection takes 35 ms. Have one that is nearly due now, while no key is likely to wait."""

    def __init__(self) -> None:
        self._live = 0  # bytes, after our last collection

    def sweep(self) -> bool:
        if not _NEEDED:
            return False
        if _gc.mem_alloc() - self._live < _gc.threshold() - _MARGIN:
            return False
        _gc.collect()
        self._live = _gc.mem_alloc()
        return True


def level(interrupted: "Callable[[], object]" = int) -> None:
    """Fill the small holes with garbage, so that the allocator starts beyond them.

    Call it from a function with few locals: one with more has its frame on the heap, and freeing
    that sends the allocator back down.
    """
    room = _room() if _NEEDED and not interrupted() else 0
    rounds = 0
    while room and rounds < 80 and _fill(room) and not interrupted():
        rounds += 1


def _room() -> int:
    """The address of the first roomy hole, or 0 if there is no need to go there."""
    word = (None,)
    try:
        return id(word * _ROOMY) if id(word * 24) - id((word,)) >= _FAR else 0
    except MemoryError:
        return 0


def _fill(room: int) -> bool:
    """Fill some holes; return whether more are left below `room`."""
    last, here, count = 0, 1, 0
    while last < here < room and count < 50:  # a collection sends it back down: then give up
        last, here, count = here, id((room,)), count + 1
    return last < here < room
