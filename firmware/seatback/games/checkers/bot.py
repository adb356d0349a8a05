"""`easy` moves almost at random, `normal` sees a swap coming, and `hard` looks as far as it can."""

from seatback.engine.fast import const, micropython, ptr8
from seatback.engine.search import WIN, Hooks
from seatback.engine.search.alpha_beta import alpha_beta
from seatback.games.checkers.board import (
    JUMPER,
    KING,
    MIDWAY,
    RUSSIAN_FACTS,
    SIZE,
    SPOTS,
    cell_of,
    find_jumper,
    list_steps,
    take_step,
)
from seatback.games.checkers.rules import Rules, kings_of, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng

# A kernel can use only the numbers of its own file. These are the board's.
_TURN = const(0)
_JUMPER = const(1)
_FIRST = const(8)
_END = const(43)
_KING = const(4)
_WALL = const(16)
# The facts that follow the board's.
_SCALES = const(5)  # by how many pieces are left: what a lead is worth, in sixteenths
_FOOTING = const(30)  # a man's worth for each free cell ahead, and each friend or wall behind
_XS = const(30)  # by spot, so from 38 on
_YS = const(78)
_WORTHS = const(78)  # by piece and spot; of a king, half

# What a man of seat 0 is worth on each dark cell, on a full board and on a nearly empty one. The
# figures were fitted to the results of the bot's games against itself, and then smoothed.
# fmt: off
_EARLY = (
     85,     125,     130,     130,
         83,      80,     100,      90,
     88,      76,      83,      76,
         74,      92,      88,     100,
     90,      86,      98,      89,
         91,     102,     104,     100,
    101,     130,     138,     136,
)
_LATE = (
    115,     120,     120,     115,
        112,     118,     108,     102,
    106,     106,     102,     106,
        100,      90,      92,      96,
     90,      89,      80,      80,
         86,      83,      82,      88,
     80,     106,     116,     114,
)
# fmt: on
_BARE = const(6)  # pieces, with which only the late table counts
_FADE = const(14)  # and with this many more, only the early one
_EARLY_FOOTING = const(9)
_ROAMING = const(6)  # a king's worth for each free cell beside it
_KEEN = const(3)  # for each of its own pieces, so that it swaps none off until it is ahead
_FEW = const(10)  # pieces; the leader's kings then close in
_DOUBLE_CORNERS = (8, 12, 38, 42)  # where a hunted king is safest
_AHEAD = const(70)
_NOTICES = const(4)  # percent of the turns on which `easy` plays as `normal` does
_NORMAL_BLUR = const(60)
_SLICES = const(140)
_GLANCE = const(28)  # slices, for `normal` and for the rest of a run of jumps


@micropython.viper
def _judge(board: ptr8, facts: ptr8, seat: int) -> int:
    """Count the pieces, their places and their room. A lead grows as they are swapped off."""
    mover = int(board[_TURN]) + 1
    free = int(board[_JUMPER])  # whether the mover has a move
    lead = 0  # of seat 0
    pieces = 0
    for spot in range(_FIRST, _END):
        piece = int(board[spot])
        if piece & 3:
            pieces += 1
            one_way = -4 if piece & 1 else 4  # forwards
            other_way = -5 if piece & 1 else 5
            room = int(int(board[spot + one_way]) == 0) + int(int(board[spot + other_way]) == 0)
            left = int(board[spot - one_way])
            right = int(board[spot - other_way])
            worth = int(facts[_WORTHS + 48 * piece + spot])
            if piece > _KING:
                room += int(left == 0) + int(right == 0)
                worth += worth + _ROAMING * room
            else:
                backed = int(left & (piece | _WALL) != 0) + int(right & (piece | _WALL) != 0)
                worth += int(facts[_FOOTING]) * (room + backed)
            lead += worth if piece & 1 else 0 - worth
            if piece & mover:
                free += room
    if not free:
        return 0 - int(WIN) if mover == seat + 1 else int(WIN)
    if pieces <= _FEW and (lead > _AHEAD or lead < -_AHEAD):
        hunter = _KING + (1 if lead > 0 else 2)
        prey = _FIRST
        while int(board[prey]) & (hunter & 3 ^ 3) == 0 and prey < _END:
            prey += 1
        for spot in range(_FIRST, _END):
            if int(board[spot]) == hunter:
                across = int(facts[_XS + spot]) - int(facts[_XS + prey])
                along = int(facts[_YS + spot]) - int(facts[_YS + prey])
                far = (across * across + along * along) >> 1
                lead += 0 - far if hunter & 1 else far
    lead = lead * int(facts[_SCALES + pieces]) >> 4
    return 0 - lead if seat else lead


def hooks_for(game: Rules) -> Hooks:
    facts = bytearray(game.facts()) + bytes([16 + 96 // (count + 1) for count in range(25)])
    facts += bytes(8 * SIZE)
    counts = [sum([game.board[spot] >> seat & 1 for spot in SPOTS]) for seat in (0, 1)]
    early = min(max(sum(counts) - _BARE, 0), _FADE)
    facts[_FOOTING] = (_EARLY_FOOTING * early + _FADE // 2) // _FADE
    king = 130 if game.facts() == RUSSIAN_FACTS else 70
    for index, spot in enumerate(SPOTS):
        y, x = divmod(cell_of(spot), 8)
        facts[_XS + spot], facts[_YS + spot] = x, y
        inward = min(x, 7 - x, 2) + min(y, 7 - y, 2)
        for seat in (0, 1):
            at = _WORTHS + SIZE * (seat + 1) + spot
            place = (31 - index if seat else index) - 4  # no man stands on the far row
            facts[at] = (_EARLY[place] * early + _LATE[place] * (_FADE - early)) // _FADE
            if seat == game.seat and counts[0] == counts[1]:
                facts[at] += _KEEN
            hides = counts[seat] < counts[1 - seat] and spot in _DOUBLE_CORNERS
            facts[at + SIZE * KING] = king + (12 if hides else inward)
    return Hooks(list_steps, take_step, _judge, bytes(facts), pace=55)


def _first_step(game: Rules, hooks: Hooks, rng: "Rng") -> "Generator[None, None, int]":
    """Who is ahead goes back to no position, unless every other move would lose the lead."""
    board, steps, fresh = game.board, hooks.moves(game.board), []
    if len(game.seen) > 2 and _judge(board, hooks.facts, game.seat) > _AHEAD:
        for step in steps:
            if kings_of(hooks.after(board, step)) not in game.seen:
                fresh.append(step)
            yield
    if 1 < len(fresh) < len(steps):
        step, worth = yield from alpha_beta(hooks, board, rng, _SLICES, among=fresh)
        if worth > _AHEAD:
            return step
    return (yield from alpha_beta(hooks, board, rng, _SLICES, blur=2))[0]


def think(game: Rules, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    yield
    if level == "easy" and not rng.percent(_NOTICES):
        routes = game.routes()
        return spell(rng.best(routes, [len(route) for route in routes]))
    hooks, board = hooks_for(game), game.board
    route: list[int] = []
    while not route or board[MIDWAY]:
        if level != "hard":
            step, _ = yield from alpha_beta(hooks, board, rng, _GLANCE, 2, _NORMAL_BLUR)
        elif route:
            step, _ = yield from alpha_beta(hooks, board, rng, _GLANCE)
        else:
            step = yield from _first_step(game, hooks, rng)
        route.append(step)
        board = hooks.after(board, step)
    return spell(tuple(route))


def why(game: Rules, move: str) -> str:
    route = game.route(move)
    start, end = route[0] & 63, route[-1] >> 6 & 63
    if game.board[JUMPER]:
        return f"This takes {len(route)} pieces." if len(route) > 1 else "This takes a piece."
    after = game.copy()
    after.play(move)
    if after.winners:
        return "This leaves them no move."
    if after.board[end] != game.board[start]:
        return "This makes a king."
    if after.board[JUMPER]:
        after.play(spell(after.routes()[0]))
        if after.board[JUMPER]:
            return "They must jump, and you jump back."
        return "This loses the least."
    if _could_jump(game, 1 - game.seat):
        return "This stops their jump."
    if _could_jump(after, game.seat):
        return "This threatens a jump."
    if game.board[start] > KING:
        return "This keeps your king safe."
    return "A safe step towards a crown."


def _could_jump(game: Rules, seat: int) -> bool:
    board = bytearray(game.board)
    board[_TURN] = seat
    return bool(find_jumper(board, game.facts(), _FIRST, _END))
