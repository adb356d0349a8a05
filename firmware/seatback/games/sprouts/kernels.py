"""The hot loops of the mesh: see `mesh` for what its arrays hold."""

from seatback.engine.fast import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.fast import ptr32 as ptr16
else:
    ptr16 = None  # viper knows it by name

POINTS = const(200)
EDGES = const(577)  # as many as that many points can have, with 20 on the frame
HALVES = const(1154)
PIXEL = const(128)  # in the mesh's units
HEIGHT = const(53)  # of the picture on the screen

# Kinds of point. From DEAD up, a kind is also the point's radius in sixteenths of a pixel.
PLAIN = const(1)
FIXED = const(2)
DEAD = const(20)
LIVE = const(68)

# An edge's ink is 0, UNUSED, or the number of its stretch of line, perhaps with a style.
STRETCH = const(63)
DASHED = const(64)
HIDDEN = const(128)
UNUSED = const(255)

_PULL = const(64)
_CLEAR = const(140)  # the room that a thing needs round it, times four
_NEAR = const(600)  # within this, a push grows with the square of nearness


@micropython.viper
def mend(after: ptr16, tail: ptr8, ink: ptr8, xs: ptr16, ys: ptr16, out: ptr16) -> int:
    """Flip each blank edge that faces more than 180 degrees, so that near points are neighbours."""
    flips = 0
    for edge in range(EDGES):
        if int(ink[edge]) != 0:
            continue
        half = edge * 2
        twin = half + 1
        b_to_c = after[half]
        c_to_a = after[b_to_c]
        a_to_d = after[twin]
        d_to_b = after[a_to_d]
        a = int(tail[half])
        b = int(tail[twin])
        c = int(tail[c_to_a])
        d = int(tail[d_to_b])
        ax = xs[a] - xs[c]
        ay = ys[a] - ys[c]
        bx = xs[b] - xs[c]
        by = ys[b] - ys[c]
        dx = xs[d] - xs[c]
        dy = ys[d] - ys[c]
        c_cos = ax * bx + ay * by
        d_cos = (ax - dx) * (bx - dx) + (ay - dy) * (by - dy)
        if c_cos >= 0 and d_cos >= 0:
            continue
        left = ax * dy - ay * dx
        right = dx * by - dy * bx
        if left <= 0 or right <= 0:
            continue
        c_sin = ax * by - ay * bx
        d_sin = left + right - c_sin
        while c_sin > 16000 or c_cos > 16000 or c_cos < -16000:
            c_sin >>= 2
            c_cos >>= 2
        while d_sin > 16000 or d_cos > 16000 or d_cos < -16000:
            d_sin >>= 2
            d_cos >>= 2
        if c_cos * d_sin + d_cos * c_sin < -65000:  # by more than was rounded away
            tail[half] = d
            tail[twin] = c
            after[half] = c_to_a
            after[c_to_a] = a_to_d
            after[a_to_d] = half
            after[twin] = d_to_b
            after[d_to_b] = b_to_c
            after[b_to_c] = twin
            out[a] = a_to_d
            out[b] = b_to_c
            flips += 1
    return flips


@micropython.viper
def ease(after: ptr16, tail: ptr8, ink: ptr8, xs: ptr16, ys: ptr16, out: ptr16, kinds: ptr8, spots: ptr8, first: int, stop: int, push: int, gain: int, longest: int, found: ptr16) -> int:  # fmt: skip  # noqa: E501
    """Move some points a step: lines pull, and all else that is near pushes.

    A `gain` of 8 balances the forces; more settles sooner, and 0 only measures.

    A step that would turn a triangle over is cut short, so nothing ever crosses. Edges of lines
    that want another bead go in `found` from place 1, and their number is returned. Place 0
    is raised to the zoom, in quarters, that would keep everything apart.
    `spots` ends with POINTS. Lengths here are in sixteenths of a pixel.
    """
    count = 0
    for point in range(first, stop):
        kind = int(kinds[point])
        if kind == 0 or kind == FIXED:
            continue
        x = xs[point]
        y = ys[point]
        force_x = 0
        force_y = 0
        stiffness = 4
        other = int(spots[0]) if kind != PLAIN else POINTS
        side = 0
        while other != POINTS:  # spots keep apart even with beads between them
            dx = x - xs[other] >> 3
            dy = y - ys[other] >> 3
            radii = kind + int(kinds[other]) + 24
            length = dx * dx if dx * dx > dy * dy else dy * dy  # they are square
            if length < 2 * radii * radii and other != point:
                weight = (radii * radii << 8) // (length + 256) - 128
                force_x += weight * dx
                force_y += weight * dy
                stiffness += 2 * weight + 128
                while found[0] < 32 and found[0] * found[0] * length < 16 * radii * radii:
                    found[0] += 1
            side += 1
            other = int(spots[side])
        half = out[point]
        side = half
        # In each triangle, turn 0 is the neighbour, and 1, 2 and 5 are the sides, if they are lines.
        # A live spot is large, so at turns 3 and 4 it looks into the triangle beyond.
        turn = 0
        while True:
            share = 0  # of the push, in 64ths
            joined = int(ink[side >> 1])
            if turn == 0:
                other = int(tail[side ^ 1])
                dx = x - xs[other] >> 3
                dy = y - ys[other] >> 3
                radii = kind + int(kinds[other])
                share = 64 if joined == 0 else 8 if radii == 2 * PLAIN else 32
            elif joined != 0:
                joined = 0
                other = int(tail[side])
                far = int(tail[after[after[side]]]) if turn & 3 == 1 else point
                radii = int(kinds[far])
                dx = xs[far] - xs[other] >> 3
                dy = ys[far] - ys[other] >> 3
                far = int(tail[side ^ 1])
                along_x = xs[far] - xs[other] >> 3
                along_y = ys[far] - ys[other] >> 3
                part = dx * along_x + dy * along_y
                whole = along_x * along_x + along_y * along_y
                if part > 0 and part < whole:
                    part = (part << 6) // whole
                    dx -= along_x * part >> 6
                    dy -= along_y * part >> 6
                    share = 64
                    if turn & 3 == 1:  # this point is an end of the line, and is pushed back
                        share = part if turn == 5 else 64 - part
                        dx = 0 - dx
                        dy = 0 - dy
            if share != 0:
                length = dx if dx > 0 else 0 - dx
                gap = dy if dy > 0 else 0 - dy
                length += (gap * 3 >> 3) + 1 if length > gap else gap - (length * 5 >> 3) + 1
                frame = int(kinds[other]) == FIXED
                room = radii * 5 + _CLEAR if joined == 0 else radii * 4
                if room > found[0] * length and not frame:
                    found[0] = room // length + 1
                gap = length - radii if length > 2 * radii else length >> 1
                gap += 4
                weight = push // (gap * length) * share >> 6
                weight = weight * _NEAR // gap + (0 if frame else weight)
                stiffness += weight + (weight >> 2)
                if joined != 0:
                    weight -= _PULL
                    stiffness += _PULL
                    if side & 1 != 0 and length > longest + radii:
                        count += 1
                        found[count] = side
                force_x += weight * dx
                force_y += weight * dy
            turn += 1
            if turn == 3 and kind == LIVE and int(ink[side >> 1]) == 0:
                side ^= 1
            elif turn == 3 or turn == 5:
                turn = 5
                side = after[half]
            if turn == 6:
                turn = 0
                half = side = side ^ 1
                if half == out[point]:
                    break
            elif turn > 1:
                side = after[side]
        force_x = force_x * gain // stiffness
        force_y = force_y * gain // stiffness
        for _ in range(4):
            while True:  # no triangle may lose more than half its area
                far = after[half]
                other = int(tail[far])
                dx = xs[other] - x
                dy = ys[other] - y
                other = int(tail[after[far]])
                along_x = xs[other] - x - dx
                along_y = ys[other] - y - dy
                if dx * along_y - dy * along_x <= 2 * (force_x * along_y - force_y * along_x):
                    break
                half = after[far] ^ 1
                if half == out[point]:
                    xs[point] = x + force_x
                    ys[point] = y + force_y
                    force_x = 0
                    force_y = 0
                    break
            if force_x | force_y == 0:
                break
            half = out[point]
            force_x >>= 1
            force_y >>= 1
    return count


@micropython.viper
def thin(after: ptr16, tail: ptr8, ink: ptr8, xs: ptr16, ys: ptr16, out: ptr16, kinds: ptr8, shortest: int) -> int:  # fmt: skip  # noqa: E501
    """Merge into a neighbour each point that is on no line, and each bead that is not needed.

    Return how many points are left.
    """
    left = 0
    for point in range(POINTS):
        if int(kinds[point]) == 0:
            continue
        left += 1
        if int(kinds[point]) != PLAIN:
            continue
        one = -1  # its neighbours along a line
        two = -1
        half = out[point]
        while True:
            if int(ink[half >> 1]) != 0:
                two = one
                one = int(tail[half ^ 1])
            half = after[half ^ 1]
            if half == out[point]:
                break
        if one >= 0:
            x = xs[one] - xs[two] >> 3
            y = ys[one] - ys[two] >> 3
            if x * x + y * y > shortest * shortest or int(kinds[one]) + int(kinds[two]) > 2:
                continue
        while True:
            into = int(tail[half ^ 1])
            x = xs[into]
            y = ys[into]
            last = after[half ^ 1]
            ring = after[after[half]] ^ 1
            while ring != last:  # would every triangle that stays keep its face up?
                a = int(tail[ring ^ 1])
                ring = after[after[ring]] ^ 1
                b = int(tail[ring ^ 1])
                if (xs[a] - x) * (ys[b] - y) - (ys[a] - y) * (xs[b] - x) < 256:
                    ring = -1
                    break
            if ring == last and (one < 0 or int(ink[half >> 1]) != 0):
                ring = last
                while ring != half:
                    tail[ring] = into
                    ring = after[ring ^ 1]
                kept = after[half]
                gone = after[kept] ^ 1
                other = after[last]
                out[into] = kept
                out[int(tail[kept ^ 1])] = kept ^ 1
                out[int(tail[other])] = other
                for _ in range(2):  # the triangle on each side folds flat
                    ink[kept >> 1] = int(ink[kept >> 1]) | int(ink[gone >> 1])
                    ink[gone >> 1] = UNUSED
                    after[kept] = after[gone]
                    after[after[after[gone]]] = kept
                    kept = other
                    gone = last ^ 1
                ink[half >> 1] = UNUSED
                kinds[point] = 0
                left -= 1
                break
            half = last
            if half == out[point]:
                break
    return left


@micropython.viper
def paint(screen: ptr8, after: ptr16, tail: ptr8, ink: ptr8, xs: ptr16, ys: ptr16, out: ptr16, kinds: ptr8, zoom: int, left: int, top: int, bold: int) -> int:  # fmt: skip  # noqa: E501
    """Draw the lines: a parabola at each bead, from the middle of one edge to that of the next.

    `zoom` is in quarters. The two stretches of line number `bold` are drawn thick.
    """
    for point in range(POINTS):
        kind = int(kinds[point])
        if kind == 0 or kind == FIXED:
            continue
        before = -1 if kind == PLAIN else point
        half = out[point]
        while True:
            style = int(ink[half >> 1])
            other = int(tail[half ^ 1])
            if style == 0 or style >= HIDDEN:
                pass
            elif before < 0:
                before = other
            else:
                thick = 2 if style + 1 >> 1 == bold else 1
                x = 0
                y = 0
                for step in range(4):
                    from_x = x
                    from_y = y
                    one = step * step
                    two = (3 - step) * (3 - step)
                    own = 18 - one - two
                    # In 256ths of a pixel. 57/2048 is a 36th.
                    x = (
                        (one * xs[other] + own * xs[point] + two * xs[before]) * 57 >> 11
                    ) * zoom - left
                    y = (
                        (one * ys[other] + own * ys[point] + two * ys[before]) * 57 >> 11
                    ) * zoom - top
                    if step == 0:
                        continue
                    run = x - from_x
                    rise = y - from_y
                    along = from_x
                    across = from_y
                    steep = 1 if (rise >> 2) * (rise >> 2) > (run >> 2) * (run >> 2) else 0
                    if steep != 0:
                        run = rise
                        rise = x - from_x
                        along = from_y
                        across = from_x
                    if run < 0:
                        along += run
                        across += rise
                        run = 0 - run
                        rise = 0 - rise
                    rise = (rise << 8) // (run + 1)
                    slack = rise * rise >> 10  # or slanting pieces could fail to meet
                    at = along + 127 - slack >> 8
                    across += ((at << 8) + 128 - along) * rise >> 8
                    while (at << 8) + 127 - slack <= along + run:
                        for layer in range(thick):
                            beside = (across + 128 - 128 * thick >> 8) + layer
                            column = beside if steep != 0 else at
                            row = at if steep != 0 else beside
                            if (
                                column >> 7 == 0
                                and row >= 0
                                and row < HEIGHT
                                and at << 5 & style & DASHED == 0
                            ):
                                column += row >> 3 << 7
                                screen[column] = int(screen[column]) | 1 << (row & 7)
                        at += 1
                        across += rise
            half = after[half ^ 1]
            if half == out[point]:
                break
    return 0
