"""Alpha-beta search over whole turns, in slices and without recursion.

It starts from a quiet position, where no square can be closed. A step draws a side and then takes
all the squares which that gives away, so every position in the tree is quiet too. The taker may
leave the last two of a chain, or four of a loop, to make the giver move again: that is the `toll`.
If the rest is worth `rest` to whoever moves in it, a step is worth

    -(taken + rest)                      with no toll,
    toll - taken - abs(rest + toll)      with one.
"""

import sys
from array import array

from seatback.engine.fast import const, micropython, ptr8, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from seatback.engine.rng import Rng
    from seatback.games.squares.rules import Paper

# Where each table starts in `board`.
_FREE = const(0)  # by side: 1 if it is not drawn; the entry for _NO_SIDE is always 0
_GAPS = const(181)  # by square: how many of its sides are free; always many for the outside
_LINK = const(263)  # by square: its free sides XORed, so that the last, or the other, is at hand
_TWIN = const(345)  # by side: an earlier one between the same square and the outside
_ORDER = const(525)  # the sides that were free at the start, in the order to try them
_TRAIL = const(705)  # the sides drawn since
_BETWEEN = const(885)  # as in Paper
_NO_SIDE = const(180)

# The head of `stack`.
_FRAME = const(0)  # where the deepest frame starts
_KEY = const(1)  # the hash of the sides in the trail
_DRAWN = const(2)  # the trail's length
_SIDES = const(3)  # the order's length
_NARROW = const(4)  # frames from here on give squares away only if they must, and the fewest
_LEFT = const(5)  # the squares not taken, at the deepest frame
_ROOT = const(6)
# A frame.
_STAGE = const(0)
_AT = const(1)  # in the order
_ALPHA = const(2)
_BETA = const(3)
_BEST = const(4)
_CHOICE = const(5)  # the side that is best, or while pricing, cheapest
_PRICE = const(6)
_MARK = const(7)  # the trail's length before the step that is being tried
_TAKEN = const(8)
_TOLL = const(9)
_FRAME_SIZE = const(10)
# A frame's stages.
_SAFE = const(0)
_GIVING = const(1)
_PRICING = const(2)
_DONE = const(3)

# An entry of `known` is the top 19 bits of the key, the worth + 128 in 8 bits, and these two.
_AT_LEAST = const(1)
_AT_MOST = const(2)
_ENTRIES = const(2048)
_HUGE = const(100)
_SLICE = const(3500)  # units of work: about 10 ms
_DEEPEST = const(104)  # a step takes one of 81 squares, or is one of at most 22 safe sides


def _room() -> "tuple[array[int], array[int]]":
    return array("i", range(_ENTRIES)), array("i", range(_ROOT + _FRAME_SIZE * _DEEPEST))


# In play the Pico's heap has no blocks so large. CPython may have two handhelds thinking at once.
_ROOM = _room() if sys.implementation.name == "micropython" else None


@micropython.viper
def forget(known: ptr32) -> int:
    for index in range(_ENTRIES):
        known[index] = -1  # no key is negative
    return 0


@micropython.viper
def explore(board: ptr8, keys: ptr32, known: ptr32, stack: ptr32, work: int) -> int:
    """Search on for about that much work. Some is left, and returned, once the root is settled."""
    frame = stack[_FRAME]
    key = stack[_KEY]
    drawn = stack[_DRAWN]
    sides = stack[_SIDES]
    while work > 0:
        work -= 8
        stage = stack[frame + _STAGE]
        at = stack[frame + _AT]
        best = stack[frame + _BEST]
        alpha = stack[frame + _ALPHA]
        beta = stack[frame + _BETA]

        # Find the next side to try. Of those that come to the same thing, only one is.
        side = _NO_SIDE
        while side == _NO_SIDE and stage != _DONE and best < beta:
            work -= 1
            if at == sides:
                at = 0
                if stage == _SAFE and frame < stack[_NARROW]:
                    stage = _GIVING
                elif stage == _SAFE and best == -_HUGE:
                    stage = _PRICING
                else:
                    if stage == _PRICING:
                        side = stack[frame + _CHOICE]
                    stage = _DONE
                continue
            tried = int(board[_ORDER + at])
            at += 1
            if int(board[_FREE + tried]) == 0 or int(board[_FREE + board[_TWIN + tried]]) != 0:
                continue
            side = tried
            kind = _SAFE
            for end in range(2):
                square = int(board[_BETWEEN + 2 * tried + end])
                if int(board[_GAPS + square]) == 2:
                    kind = _GIVING
                    if stage != _SAFE:  # a chain is opened inside, where two cannot be left
                        onward = int(board[_LINK + square]) ^ tried
                        ahead = int(board[_BETWEEN + 2 * onward]) ^ square
                        ahead ^= int(board[_BETWEEN + 2 * onward + 1])
                        behind = int(board[_BETWEEN + 2 * tried + 1 - end])
                        if int(board[_GAPS + ahead]) != 2:
                            onward += 256
                        if int(board[_GAPS + behind]) == 2:
                            onward += 256
                        if onward < tried + 256:
                            side = _NO_SIDE
            if kind != stage and (kind == _SAFE or stage == _SAFE):
                side = _NO_SIDE
        stack[frame + _STAGE] = stage
        stack[frame + _AT] = at

        if side == _NO_SIDE:
            # This position is settled: remember it, and go back to the one before.
            if frame == _ROOT:
                break
            entry = key >> 10 << 10 | (best + 128) << 2
            if best > alpha:
                entry |= _AT_LEAST
            if best < beta:
                entry |= _AT_MOST
            known[key & (_ENTRIES - 1)] = entry
            rest = best
            frame -= _FRAME_SIZE
            taken = stack[frame + _TAKEN]
            toll = stack[frame + _TOLL]
            stack[_LEFT] += taken
        else:
            # Draw the side, and take the run of squares that opens on either hand.
            stack[frame + _MARK] = drawn
            board[_FREE + side] = 0
            board[_TRAIL + drawn] = side
            drawn += 1
            key ^= keys[side]
            for end in range(2):
                square = int(board[_BETWEEN + 2 * side + end])
                board[_GAPS + square] -= 1
                board[_LINK + square] ^= side
            taken = 0
            toll = 0
            for end in range(2):
                square = int(board[_BETWEEN + 2 * side + end])
                run = 0
                while int(board[_GAPS + square]) == 1:
                    onward = int(board[_LINK + square])
                    board[_FREE + onward] = 0
                    board[_TRAIL + drawn] = onward
                    drawn += 1
                    key ^= keys[onward]
                    board[_GAPS + square] = 0
                    board[_LINK + square] = 0
                    square ^= int(board[_BETWEEN + 2 * onward] ^ board[_BETWEEN + 2 * onward + 1])
                    board[_GAPS + square] -= 1
                    board[_LINK + square] ^= onward
                    run += 1
                if run > 1:
                    toll = 2
                    if int(board[_GAPS + square]) == 0:  # a loop, whose last side closes two
                        toll = 4
                        run += 1
                taken += run
            work -= 3 * taken

            # Go deeper, unless what is left is nothing, cannot matter, or is known.
            if best > alpha:
                alpha = best
            low = 0 - beta - taken
            high = 0 - alpha - taken
            if toll != 0:
                low = alpha + taken - 2 * toll
            entry = known[key & (_ENTRIES - 1)]
            rest = (entry >> 2 & 255) - 128
            left = stack[_LEFT] - taken
            if left == 0 or stage == _PRICING:
                rest = 0
            elif low >= high:
                rest = 0 - toll
            elif left <= low:
                rest = left
            elif left + high <= 0:
                rest = 0 - left
            else:
                needed = 0
                if rest > low:
                    needed = _AT_LEAST
                if rest < high:
                    needed |= _AT_MOST
                if (entry ^ key) >> 10 != 0 or entry & needed != needed:
                    stack[frame + _TAKEN] = taken
                    stack[frame + _TOLL] = toll
                    stack[_LEFT] = left
                    frame += _FRAME_SIZE
                    stack[frame + _STAGE] = _SAFE
                    stack[frame + _AT] = 0
                    stack[frame + _ALPHA] = low
                    stack[frame + _BETA] = high
                    stack[frame + _BEST] = -_HUGE
                    stack[frame + _PRICE] = 4 * _HUGE
                    continue

        # Rub the step out, and weigh it.
        while drawn > stack[frame + _MARK]:
            drawn -= 1
            side = int(board[_TRAIL + drawn])
            board[_FREE + side] = 1
            key ^= keys[side]
            for end in range(2):
                square = int(board[_BETWEEN + 2 * side + end])
                board[_GAPS + square] += 1
                board[_LINK + square] ^= side
        worth = 0 - taken - rest
        if toll != 0 and rest + toll < 0:
            worth = 2 * toll - taken + rest
        if stack[frame + _STAGE] == _PRICING:
            if 4 * taken - toll < stack[frame + _PRICE]:
                stack[frame + _PRICE] = 4 * taken - toll
                stack[frame + _CHOICE] = side
        elif worth > stack[frame + _BEST]:
            stack[frame + _BEST] = worth
            stack[frame + _CHOICE] = side
    stack[_FRAME] = frame
    stack[_KEY] = key
    stack[_DRAWN] = drawn
    return work


class Search:
    """The search of the quiet position in which the sides `free` are left, to try in that order."""

    def __init__(self, paper: "Paper", free: list[int], slices: int) -> None:
        self.slices = slices
        self._paper = paper
        self._free = free
        self._board = bytearray(_BETWEEN) + paper.between
        self._keys = array("i", bytes(4 * paper.sides))
        self.side = -1  # the best, by the last search that ended
        self.worth = 0  # and by how many of the squares that are left it then leads

    def prepare(self, rng: "Rng") -> "Generator[None, None, None]":
        board, paper = self._board, self._paper
        board[_ORDER : _ORDER + len(self._free)] = bytes(self._free)
        board[_GAPS + paper.outside] = _HUGE
        outer = bytearray([_NO_SIDE] * paper.outside)
        for index, side in enumerate(sorted(self._free)):
            first, second = paper.between[2 * side], paper.between[2 * side + 1]
            board[_FREE + side] = 1
            board[_TWIN + side] = _NO_SIDE
            for square in (first, second):
                board[_GAPS + square] += 1
                board[_LINK + square] ^= side
            if paper.outside in (first, second):
                board[_TWIN + side] = outer[min(first, second)]
                outer[min(first, second)] = side
            # Each of the first 29 keys has a top bit of its own, so no two sets of them collide.
            self._keys[side] = 1 << index % 29 ^ rng.below(1 << min(index, 24))
            if index % 12 == 11:
                yield

    def run(self, wide: int) -> "Generator[None, None, bool]":
        """Search with every move for `wide` turns. Return whether it ended while `slices` lasted.

        It closes in on the worth by asking only whether it reaches a guess, which prunes most.
        """
        sides = len(self._free)
        board = bytearray(self._board)
        known, stack = _ROOM or _room()
        forget(known)
        stack[_KEY] = stack[_DRAWN] = 0
        stack[_FRAME] = _ROOT
        stack[_SIDES] = sides
        stack[_LEFT] = sum(gaps > 0 for gaps in board[_GAPS : _GAPS + self._paper.outside])
        stack[_NARROW] = _ROOT + _FRAME_SIZE * wide
        least, most, guess, side = -_HUGE, _HUGE, self.worth, -1
        while least < most:
            guess += guess == least
            stack[_ROOT + _STAGE] = stack[_ROOT + _AT] = 0
            stack[_ROOT + _ALPHA] = guess - 1
            stack[_ROOT + _BETA] = guess
            stack[_ROOT + _BEST] = -_HUGE
            stack[_ROOT + _PRICE] = 4 * _HUGE
            while explore(board, self._keys, known, stack, _SLICE) <= 0:
                self.slices -= 1
                if self.slices <= 0:
                    return False
                yield
            if stack[_ROOT + _BEST] < guess:
                most = guess = stack[_ROOT + _BEST]
            else:
                least = guess = stack[_ROOT + _BEST]
                side = stack[_ROOT + _CHOICE]
            yield
        self.side, self.worth = side, least
        return True
