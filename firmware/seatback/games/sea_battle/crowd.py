"""How likely each cell is to hold a ship, where ships crowd a small sea and must keep apart. A place
is then likelier where the other ships seldom want to be.

A place is its bow's cell, plus the sea's size if it lies down the sea and not across.

A berth is a ship's cells and all those around. The berths that a place runs into are those on its
bow, and those whose edge it crosses after that, so each is counted once.
"""

from array import array

from seatback.engine.fast import const, micropython, ptr8, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias

    from seatback.games.sea_battle.fleet import Navy, Ship

    Guesses: TypeAlias = list[tuple[Ship, int]]

CERTAIN = const(4096)  # a chance, or one whole ship
_FINE = const(14)  # extra bits that a scale has, so that dividing by a total loses little
_SHIP = const(CERTAIN << _FINE)
_WOUND = const(8)  # how much likelier a place is if it explains the last hit as well as the first
_BOATS = const(3)  # as in habits.py

# buffer    index                        holds
# weights   cell                         0 if no ship can be there, and more where one is likelier
# habits    ends on the edge (+ _BOATS)  how well the other side likes such places
# odds      place                        how likely one ship is to lie there
# crowd     cell                         the berths that cover it, in 4096ths of a ship
#           size + cell                  those that have their left edge on it
#           2 * size + cell              those that have their top edge on it
# chances   cell                         how likely it is to hold a deck


@micropython.viper
def weigh(odds: ptr32, weights: ptr8, habits: ptr8, side: int, length: int) -> int:
    """Set the odds of each place, and return their sum.

    They are the product of its cells' weights and of `habits[its ends on the edge]`.
    """
    total = 0
    place = 0
    far = side - 1
    for down in range(2):
        step = side if down != 0 else 1
        bow = 0
        for y in range(side):
            for x in range(side):
                along = y if down != 0 else x
                line = x if down != 0 else y
                worth = 0
                if along + length <= side:
                    ends = 2
                    if line != 0 and line != far:
                        ends = int(along == 0) + int(along + length == side)
                    worth = int(habits[ends if length > 1 else ends + _BOATS])
                    cell = bow
                    stop = bow + length * step
                    while cell < stop and worth != 0:
                        worth *= int(weights[cell])
                        cell += step
                odds[place] = worth
                total += worth
                place += 1
                bow += 1
    return total


@micropython.viper
def jostle(odds: ptr32, crowd: ptr32, side: int, length: int) -> int:
    """Scale the odds up by 64, then down by 4 for each berth in the way. Return their sum."""
    total = 0
    size = side * side
    for place in range(2 * size):
        worth = odds[place]
        if worth != 0:
            step = 1 if place < size else side
            ships = crowd[place if place < size else place - size]
            edge = place + size
            for _ in range(length - 1):
                edge += step
                ships += crowd[edge]
            halvings = ships >> 5 if ships > 0 else 0  # in 64ths
            if halvings > 511:
                halvings = 511
            worth = worth * (128 - (halvings & 63)) >> (1 + (halvings >> 6))
            odds[place] = worth
            total += worth
    return total


@micropython.viper
def add_berths(crowd: ptr32, odds: ptr32, side: int, length: int, scale: int):  # type: ignore[no-untyped-def]
    """Add each place's berth to the crowd, `odds * scale >> _FINE` times."""
    place = 0
    size = side * side
    for down in range(2):
        for y in range(side):
            for x in range(side):
                share = odds[place] * scale >> _FINE
                place += 1
                if share != 0:
                    left = x - 1 if x > 0 else 0
                    right = x + 1 + (1 if down != 0 else length)
                    right = right if right < side else side
                    top = (y - 1 if y > 0 else 0) * side
                    bottom = (y + 1 + (length if down != 0 else 1)) * side
                    row = top
                    while row < bottom and row < size:
                        cell = row + left
                        crowd[size + cell] += share
                        while cell < row + right:
                            crowd[cell] += share
                            if row == top:
                                crowd[2 * size + cell] += share
                            cell += 1
                        row += side


@micropython.viper
def add_decks(chances: ptr32, odds: ptr32, side: int, length: int, scale: int):  # type: ignore[no-untyped-def]
    """Add each place's `odds * scale >> _FINE` to its cells."""
    size = side * side
    for place in range(2 * size):
        share = odds[place] * scale >> _FINE
        if share != 0:
            step = 1 if place < size else side
            cell = place if place < size else place - size
            for _ in range(length):
                chances[cell] += share
                cell += step


def _guesses(navy: "Navy", odds: "array[int]", length: int, wounds: list[int]) -> "Guesses":
    """The places in which a ship of this length would be the first that is wounded, with their odds."""
    found = []
    for ship in navy.through(wounds[0], length):
        down = ship[1] > ship[0] + 1
        share = odds[ship[0] + down * navy.grid.size]
        if share:
            hits = [cell for cell in wounds if cell in ship]
            halo = navy.halo(ship)
            if len(hits) < length and hits == [cell for cell in wounds if cell in halo]:
                found.append((ship, share))
    return found


def survey(
    navy: "Navy", weights: bytearray, habits: bytes, afloat: list[int], wounds: list[int]
) -> "Generator[None, None, tuple[array[int], array[int], Guesses]]":
    """Each cell's chance of a boat, and of a longer ship that is not yet found. Then each place where
    the first wounded ship may lie, and its chance. All are out of CERTAIN.

    `weights` has 0 for a cell that is hit or empty, and 2 where a ship is suspected.
    """
    side = navy.side
    boats, ships, odds, crowd = (
        array("i", bytearray(4 * maps * len(weights))) for maps in (1, 1, 2, 3)
    )
    apart, struck = bytearray(weights), bytearray(weights)  # for the other ships, and the wounded
    for wound in wounds:
        for cell in navy.grid.around(wound):
            apart[cell] = 0
        struck[wound] = _WOUND if wound == wounds[-1] else 1
    lengths = sorted(set(afloat), reverse=True)
    for length in lengths:
        total = weigh(odds, apart, habits, side, length) + 1
        add_berths(crowd, odds, side, length, afloat.count(length) * (_SHIP // total))
        yield
    longer = len(afloat) - afloat.count(1)
    guesses = []
    for length in lengths:
        count = afloat.count(length)
        total = weigh(odds, apart, habits, side, length) + 1
        add_berths(crowd, odds, side, length, -(_SHIP // total))  # it is not in its own way
        yield
        total = jostle(odds, crowd, side, length) + 1
        add_berths(crowd, odds, side, length, _SHIP // total)
        yield
        if length == 1:
            add_decks(boats, odds, side, length, count * (_SHIP // total))
        else:
            unfound = count * (_SHIP // total // longer) * (longer - bool(wounds))
            add_decks(ships, odds, side, length, unfound)
        if wounds and length > 1:
            weigh(odds, struck, habits, side, length)
            jostle(odds, crowd, side, length)
            yield
            # The fewer places a ship has elsewhere, the likelier it is to be the one that is hit.
            for ship, share in _guesses(navy, odds, length, wounds):
                guesses.append((ship, (count * share << 10) // (total + 64) + 1))
        yield
    whole = sum(share for _, share in guesses)
    return boats, ships, [(ship, share * CERTAIN // whole) for ship, share in guesses]
