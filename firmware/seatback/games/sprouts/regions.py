"""What matters of a Sprouts picture, with no word of where anything is.

The lines cut the paper into regions. A region holds groups: things joined by lines. A group is
the corners met on a walk round it, and a corner is a place where a line could leave a spot: the
spot's number, plus SIDE if the walk goes on along the second line that the spot got. Spots with
no lives are left out, and so are regions with no room for a move.

A line is its first corner, its last, and then the other groups of the region on each side of it,
each named by a corner: those beside the walk from first to last, and those beside the walk back.
"""

from seatback.engine.fast import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    Group: TypeAlias = tuple[int, ...]
    Region: TypeAlias = tuple[Group, ...]
    Regions: TypeAlias = tuple[Region, ...]
    Line: TypeAlias = tuple[int, int, tuple[int, ...], tuple[int, ...]]

SIDE = const(32)
SPOT = const(31)  # masks a corner down to its spot
LIVES = const(3)


def group_of(region: "Region", corner: int) -> "Group":
    """The group that has a corner, or () if it is not in this region."""
    for group in region:
        if corner in group:
            return group
    return ()


def walk(group: "Group", start: int, end: int) -> "Group":
    """The corners from one up to another; all of them, if the two are the same."""
    first, last = group.index(start), group.index(end)
    return group[first:last] if first < last else group[first:] + group[:last]


def lines(region: "Region", lives: bytearray, start: int, end: int, fold: bool) -> "Iterator[Line]":
    """Each distinct line between two corners. With `fold`, untouched spots count as alike."""
    group = group_of(region, start)
    if start & SPOT == end & SPOT and lives[start & SPOT] < 2:
        return
    if end not in group:
        yield start, end, (), ()
        return
    deals: list[tuple[Group, Group]] = [((), ())]
    for other in region:
        if other is not group:
            name = other[:1]
            alike = fold and lives[name[0] & SPOT] == LIVES
            deals = [(near + name, far) for near, far in deals] + [
                (near, far + name)
                for near, far in deals
                if not (alike and [1 for corner in near if lives[corner & SPOT] == LIVES])
            ]
    if lives[start & SPOT] == LIVES and not fold:  # a bare loop is the same from either side
        deals = deals[: (len(deals) + 1) // 2]
    for near, far in deals:
        yield start, end, near, far


def every_line(regions: "Regions", lives: bytearray) -> "Iterator[Line]":
    """Every move, less those that differ only in which untouched spots they take."""
    for region in regions:
        corners = sorted([corner for group in region for corner in group])
        untouched = [corner for corner in corners if lives[corner & SPOT] == LIVES]
        for at, start in enumerate(corners):
            if start not in untouched[1:]:
                spare = untouched[2:] if start in untouched else untouched[1:]
                for end in corners[at:]:
                    if end not in spare:
                        yield from lines(region, lives, start, end, True)


def after(regions: "Regions", lives: bytearray, line: "Line") -> "tuple[Regions, bytearray]":
    """The regions and lives that a line leaves. It joins two groups, or cuts a region in two."""
    start, end, near, far = line
    at = 0
    while not group_of(regions[at], start):
        at += 1
    region = regions[at]
    ours, theirs = group_of(region, start), group_of(region, end)
    there = (
        () if lives[start & SPOT] == LIVES else walk(ours, start, end if ours is theirs else start)
    )
    back = (
        ()
        if lives[end & SPOT] == LIVES or start == end
        else walk(theirs, end, start if ours is theirs else end)
    )
    new = len(lives)
    lives = lives + b"\x01"
    back_end = _attach(lives, start & SPOT), new + SIDE
    there_end = _attach(lives, end & SPOT), new
    if ours is theirs:
        made = [
            [there + there_end] + [group for group in region if group[0] in near],
            [back + back_end] + [group for group in region if group[0] in far],
        ]
    else:
        made = [[there + back_end + back + there_end]]
        made[0] += [group for group in region if group is not ours and group is not theirs]
    made += regions[:at] + regions[at + 1 :]  # type: ignore[arg-type]
    kept = []
    for groups in made:
        alive = []
        spots = 0  # a bit for each
        roomy = False
        for group in groups:
            corners = []
            for corner in group:
                spot = corner & SPOT
                if lives[spot]:
                    corners.append(corner)
                    spots |= 1 << spot
                    roomy = roomy or lives[spot] > 1
            if corners:
                alive.append(group if len(corners) == len(group) else tuple(corners))
        if roomy or spots & (spots - 1):
            kept.append(tuple(alive))
    return tuple(kept), lives


def _attach(lives: bytearray, spot: int) -> int:
    """Take a life from a spot, and return the corner from which its new line leads on."""
    lives[spot] -= 1
    return spot + SIDE * (LIVES - 1 - lives[spot])
