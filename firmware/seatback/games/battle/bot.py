"""The bots. A move is worth what it wins or loses in the next few turns, which is searched, plus
a share of the best attack that it leads towards.
"""

from seatback.engine.fast import const
from seatback.games.battle import kernels
from seatback.games.battle.army import (
    BANNER,
    CAPTAIN,
    DEFENDER,
    GENERAL,
    MARSHAL,
    MINE,
    SAPPER,
    falls,
    muster,
    write,
)
from seatback.games.battle.intel import JOSTLE, Survey, steps
from seatback.games.battle.rules import MOVED, RANK, RED, ROW, WATER, WAYS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias

    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng

    Move: TypeAlias = tuple[int, int, int]  # what it leads towards, in 16ths; source; target

_FADE = const(38)  # 256ths of a gain, for each step to it
_CAUTION = const(11)  # 16ths of each risk on the way
_SHARE = const(53)  # 256ths of what is left, which a step towards it earns
_MAKE_WAY = const(47)  # and a step out of the road of a piece that wants it
_STIR = const(18)  # the cost of showing that a piece is no mine
_RUN = const(64)  # and that it is a soldier
_WHIM = const(5)  # how much chance may add to a step
_RASH = const(25)  # percent of `normal`'s moves that are `easy`'s

_HEAD_START = const(2)  # the steps by which a guard should be nearer to a gate than any raider
_LATE = const(1280)  # the cost of each step that it lacks
_RESTLESS = const(23)  # quiet turns that halve that cost
_NOBODY = const(20 << 8)  # further than any piece, as `_nearest` gives them
_VANGUARD = (MARSHAL, CAPTAIN, GENERAL)  # the middle of a pocket army's front row

_SURENESS = const(14)  # 16ths that are left of a gain, for each attack in a row before it
_HASTE = const(4)  # how fast a gain fades with each move before it
_DEEPEST = const(6)  # any deeper, and it gives up defences that only perfect play would break
# Fuel is the search's measure of work: about one for each position and piece that it looks at.
_SLICE = const(220)
_SETTLED = const(3000)  # past this, a search ends with the first depth that changes nothing
_ENOUGH = const(12000)  # past this, with any depth
_ALL = const(30000)  # and here, at once
_ENDLESS = const(1 << 20)


def _aims(survey: Survey, rng: "Rng") -> "Generator[None, None, list[Move]]":
    """Every move, by what it leads towards."""
    game, board, work, ranks = survey.game, survey.board, survey.work, survey.ranks
    moves = []
    in_way: dict[int, int] = {}
    flooded = -1
    for entry in sorted([work[kernels.KIND + board[cell]] << 8 | cell for cell in ranks]):
        kind, source = entry >> 8, entry & 255
        if ranks[source] >= MINE:
            break
        if kind != flooded:
            yield
            flooded = kind
            kernels.flood(work, board, kind, survey.last, 256 - _FADE, _CAUTION)
        here = work[kernels.PULL + source] * 16 // JOSTLE
        piece = game.cells[source]
        for target in game.reach(source, ranks[source]):
            pull = work[kernels.PULL + target]
            aim = (pull if pull > here else pull - here) * _SHARE >> 8
            if not piece & RANK:
                aim -= (0 if piece & MOVED else _STIR) + (0 if target - source in WAYS else _RUN)
            moves.append((aim + rng.below(_WHIM), source, target))
        while here and source in ranks:  # its road, as far as our own pieces stand in it
            source = (
                max([work[kernels.PULL + source + way] << 8 | source + way for way in WAYS]) & 255
            )
            in_way[source] = max(in_way.get(source, 0), here * _MAKE_WAY >> 8)
    return [
        (max(aim, aim // 4 + in_way[source]) if source in in_way else aim, source, target)
        for aim, source, target in moves
    ]


def _gates(survey: Survey) -> set[int]:
    """The cells from which a sapper can dig at our banner's wall."""
    cells = survey.game.cells
    wall = [survey.banner + way for way in WAYS if cells[survey.banner + way] != WATER]
    ring = [cell + way for cell in wall for way in WAYS]
    return {cell for cell in ring if cells[cell] != WATER and survey.ranks.get(cell, 0) < MINE}


def _nearest(cells: list[int], gate: int) -> list[int]:
    """The two cells that are nearest to a gate, each as `steps << 8 | cell`."""
    return sorted([steps(cell, gate) << 8 | cell for cell in cells] + [_NOBODY] * 2)[:2]


def _keep_watch(survey: Survey, moves: "list[Move]") -> "Generator[None, None, None]":
    """Mark down each move after which a raider could reach a gate before our guards are there."""
    ranks = survey.ranks
    guards = [cell for cell in ranks if ranks[cell] <= SAPPER]
    cost = _LATE * _RESTLESS // (_RESTLESS + survey.game.quiet)
    for gate in _gates(survey):
        yield
        ours, theirs = _nearest(guards, gate), _nearest(survey.raiders, gate)
        yield
        for at, (aim, source, target) in enumerate(moves):
            guard = ours[ours[0] & 255 == source] >> 8
            if ranks[source] <= SAPPER:
                guard = min(guard, steps(target, gate))
            raider = theirs[theirs[0] & 255 == target]
            late = guard + _HEAD_START - (raider >> 8)
            if late > 0 and raider != _NOBODY:
                moves[at] = aim - late * cost, source, target


def _choose(survey: Survey, moves: "list[Move]", deepest: int) -> "Generator[None, None, Move]":
    """Search ever deeper, the best move so far first, for longer while that keeps changing."""
    game, board, work = survey.game, survey.board, survey.work
    work[kernels.AGAIN] = 0 if game.western else _SURENESS
    work[kernels.LATER] = _HASTE
    work[kernels.FRAMES + kernels.SIDE] = 0
    work[kernels.FRAMES + kernels.BETA] = _ENDLESS
    work[kernels.FRAMES + kernels.STOP] = kernels.FIRST_MOVE + 2
    work[kernels.FRAMES + kernels.SCALE] = 256
    for seat, (source, target, shuttles) in enumerate(game.shuttles):
        last = kernels.ANYWHERE | shuttles * kernels.SHUTTLE | source << 8 | target
        work[kernels.FRAMES + kernels.OWN_LAST + (seat != game.seat)] = last
    moves.sort(reverse=True)
    best = moves[0]
    burnt, tank = 0, _SLICE
    for depth in range(min(deepest, 2), deepest + 1, 2):
        work[kernels.FRAMES + kernels.DEPTH] = depth
        top = -_ENDLESS
        for move in moves:
            aim, source, target = move
            floor = work[kernels.FRAMES + kernels.ALPHA] = top - aim >> 4
            work[kernels.FRAMES + kernels.NEXT] = kernels.FIRST_MOVE
            work[kernels.AT] = kernels.FRAMES
            board[kernels.FIRST_MOVE], board[kernels.FIRST_MOVE + 1] = source, target
            left = -1
            while left < 0:
                left = kernels.search(work, board, tank)
                tank = left - 10  # for the work done here
                if tank <= 0:
                    burnt, tank = burnt + _SLICE, _SLICE
                    if burnt > _ALL:
                        return best
                    yield
            if work[kernels.FRAMES + kernels.ALPHA] > floor:
                top = 16 * work[kernels.FRAMES + kernels.ALPHA] + aim
                best = move
        if depth > 2 and burnt > (_SETTLED if best is moves[0] else _ENOUGH):
            break
        moves.remove(best)
        moves.insert(0, best)
    return best


def _blunder_on(game: Rules, rng: "Rng") -> "Generator[None, None, Move]":
    """Mostly forward, and into whatever is there."""
    secret = game.secret.encode()
    forward = 2 * game.seat - 1
    moves = []
    for count, source in enumerate(game.pieces(game.seat)):
        if count % 16 == 0:
            yield
        for target in game.reach(source, game.rank(source, secret)):
            urge = 6 if game.cells[target] else 4 * ((target - source) * forward > 9)
            moves.append((urge * 16 + rng.below(192), source, target))
    return max(moves)


def _lose_track(game: Rules) -> None:
    """Forget the rank of every other enemy piece that can move, always the same ones."""
    seat = 1 - game.seat
    for cell in game.pieces(seat):
        game.dared[cell] = 0
        rank = game.cells[cell] & RANK
        if 0 < rank < MINE and game.homes[cell] & 1:
            game.cells[cell] ^= rank
            game.unseen[seat][rank] += 1


def _bar_roads(army: list[int], rng: "Rng") -> None:
    """Put a commander at the head of each of the pocket field's two roads, either way round."""
    for place, rank in enumerate(_VANGUARD if rng.below(2) else reversed(_VANGUARD), 1):
        army[army.index(rank)] = army[place]
        army[place] = rank


def hide(game: Rules, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    """`hard` takes only an army whose banner has a mine on every side."""
    width = game.grid().width
    while True:
        yield
        army = muster(game.grid(), game.army(), rng)
        at = army.index(BANNER)  # in the back row
        guards = [at - width] + [at - 1] * (at % width > 0) + [at + 1] * (at < len(army) - 1)
        if level != "hard" or all(army[place] == MINE for place in guards):
            break
    if level == "hard" and len(army) == 2 * width:
        _bar_roads(army, rng)
    return write(width, game.seat, army)


def think(game: Rules, level: str, rng: "Rng", memory: "Memory") -> "Thought":
    if level == "easy" or (level == "normal" and rng.percent(_RASH)):
        best = yield from _blunder_on(game, rng)
    else:
        if level == "normal":
            _lose_track(game)
        survey = Survey(game)
        yield from survey.make()
        moves = yield from _aims(survey, rng)
        if level == "hard" and survey.raiders:
            yield from _keep_watch(survey, moves)
        best = yield from _choose(survey, moves, _DEEPEST if level == "hard" else 1)
    _, source, target = best
    return game.spell(source, target)


def _threats(game: Rules, cell: int, rank: int) -> tuple[bool, bool]:
    """Whether a seen enemy beside that cell would beat this rank, and whether one would lose to it."""
    beside = [game.cells[cell + way] for way in WAYS]
    seen = [piece & RANK for piece in beside if piece & RED << 1 - game.seat and piece & RANK]
    return (
        any(other < MINE and falls(other, rank) == DEFENDER for other in seen),
        any(falls(rank, other) == DEFENDER for other in seen),
    )


def why(game: Rules, move: str) -> str:
    source, target = game.parse(move)
    rank, enemy = game.rank(source, game.secret.encode()), game.cells[target]
    if enemy & RANK:
        fallen = falls(rank, enemy & RANK)
        if fallen == DEFENDER:
            return "A sapper clears a mine." if enemy & RANK == MINE else "You will win this fight."
        return "An even swap: both will fall." if fallen & DEFENDER else "It gives up this piece."
    if enemy & MOVED:
        return "It has moved, so it is no mine."
    if enemy:
        return (
            "A sapper fears no mine." if rank == SAPPER else "It has not moved. Is it the banner?"
        )
    danger, prey = _threats(game, target, rank)
    if _threats(game, source, rank)[0] and not danger:
        return "It runs from a stronger piece."
    if prey:
        return "It closes in on a piece that it beats."
    if any(game.cells[target + way] & RED << 1 - game.seat for way in WAYS):
        return "From there it can attack."
    onward = (target - source) * (2 * game.seat - 1) >= ROW
    return "It heads for their camp." if onward else "It makes ready for the next fight."
