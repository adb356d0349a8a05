"""What the bot makes of the field: the worth of each rank, the odds on each unseen piece, and from
those, what every possible fight would gain. The weights were tuned by play, bot against bot.
"""

from array import array

from seatback.engine.fast import const
from seatback.games.battle import kernels
from seatback.games.battle.army import BANNER, MARSHAL, MINE, RANKS, SAPPER, SOLDIER, SPY, falls
from seatback.games.battle.rules import CELLS, MOVED, RANK, RED, ROW, WATER, WAYS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Worths.
_LEAST = const(33)  # a soldier
_GROWTH = const(32)  # from one rank to the next, in 64ths
_LAST_FEW = const(700)  # shared among all who can still move
_SAPPERS = const(222)  # and among the sappers
_RAIDERS = const(270)  # and more among theirs
_KEEPERS = const(660)  # and among those of ours that beat a sapper, while they have one
_SCOUTING = const(10)  # more for a soldier that can run
_SPY = const(27)  # in 64ths of the marshal that it could kill
_MINE = const(22)
_WALL = const(489)  # a mine beside our banner
_BREACH = const(909)  # or beside theirs
_THEIR_BANNER = const(696)
_OUR_BANNER = const(2000)
_THRIFT = const(71)  # our pieces against theirs, in 64ths
_OUR_SECRECY = const(15)  # that a rank is not known, in 64ths of its worth
_THEIR_SECRECY = const(36)
_CURIOSITY = const(12)  # and on top, for any of theirs
_GUARD = const(766)  # an intruder, at our banner
_GUARD_RANGE = const(9)  # steps, at which that has faded to nothing

# Odds.
_BOLD = const(4)  # times as likely that a piece beats a rank, once it has walked up to it
_SUSPICION = const(56)  # 256ths more that an unseen intruder is a sapper
_SHUT = const(4)  # times as likely to be the banner, for each side on which nothing has moved
_DREAD = const(140)  # 16ths more that a piece is a mine, shared among all ours who can still move
_MINE_ROWS = (5, 6, 4, 3)  # from the back
_BANNER_ROWS = (24, 3, 1, 1)

# Temper. The first three are in 16ths.
_FEAR = const(18)  # what an unseen piece's attack on a rank that it knows counts for
_CHASE = const(19)  # the lure of a piece that can run away
JOSTLE = const(11)  # what is left of a lure that lies beyond one of our own pieces
_TIRING = const(19)  # quiet turns that halve the lure of a chase
_PATIENCE = const(17)  # and after which each one makes a gamble worth 1 more

_WHO_FALLS = bytes([falls(at // RANKS, at % RANKS) for at in range(RANKS * RANKS)])


def steps(cell: int, other: int) -> int:
    """How far apart two cells are, with nothing in the way."""
    return abs(cell // ROW - other // ROW) + abs(cell % ROW - other % ROW)


def worths(game: Rules, seat: int) -> list[int]:
    """What each of a side's ranks is worth. A rank is above the next only while that can matter."""
    own, other = game.alive[seat], game.alive[1 - seat]
    ours = seat == game.seat
    spare = _LAST_FEW // sum(own[:MINE])
    keeping = _KEEPERS // max(sum(own[:SAPPER]), 1) if ours and other[SAPPER] else 0
    worth = [0] * RANKS
    value = _LEAST
    for rank in range(SOLDIER, 0, -1):
        worth[rank] = value + spare + keeping * (rank < SAPPER)
        if other[rank] or other[rank - 1]:
            value += value * _GROWTH >> 6
    worth[SPY] = _LEAST + spare + (worth[MARSHAL] * _SPY >> 6 if other[MARSHAL] else 0)
    worth[SOLDIER] += _SCOUTING * game.western
    if other[MINE]:
        worth[SAPPER] += (_SAPPERS if ours else _SAPPERS + _RAIDERS) // max(own[SAPPER], 1)
    return worth


def suspects(game: Rules, pieces: list[int]) -> tuple[bytearray, bytearray]:
    """By cell, the odds in 256ths that these enemy pieces are mines, and that they are the banner.

    Only a piece that has never moved can be either. The banner likes the back row, among mines.
    """
    cells = game.cells
    seat = 1 - game.seat
    side = RED << seat
    still = [cell for cell in pieces if cells[cell] == side]
    mines, banners = [], []
    for cell in still:
        row = cell // ROW - 1 if seat else game.grid().height - cell // ROW
        mine, banner = _MINE_ROWS[row], _BANNER_ROWS[row]
        for way in WAYS:
            near = cells[cell + way]
            if near == side | MINE:
                banner *= 2 * _SHUT
            elif near in (side, WATER):
                banner *= _SHUT
            else:  # it could have come out, and has not
                mine += 1
        mines.append(mine)
        banners.append(banner)
    hidden = game.unseen[seat][MINE]
    all_mines, all_banners = sum(mines), sum(banners)
    mined, flagged = bytearray(CELLS), bytearray(CELLS)
    for at, cell in enumerate(still):
        flagged[cell] = 255 * banners[at] // all_banners
        mine = 255 if len(still) == hidden + 1 else 255 * hidden * mines[at] // all_mines
        mined[cell] = min(mine, 255 - flagged[cell])
    return mined, flagged


def odds(game: Rules, seen: int, dared: int, mine: int, banner: int) -> list[int]:
    """The odds of each rank, in 256ths, for an enemy piece."""
    if seen:
        return [0] * seen + [256] + [0] * (BANNER - seen)
    counts = list(game.unseen[1 - game.seat][:MINE])
    for rank in (SPY,) if dared == MARSHAL else range(1, dared):
        counts[rank] *= _BOLD
    total = sum(counts) or 1
    share = 256 - mine - banner
    return [count * share // total for count in counts] + [mine, banner]


class Survey:
    """The kernels' two buffers, filled in from what one seat knows."""

    def __init__(self, game: Rules) -> None:
        self.game = game
        self.work = array("i", bytearray(4 * kernels.WORK_SIZE))
        self.board = board = bytearray(kernels.BOARD_SIZE)
        board[kernels.FALLS : kernels.CLOSE] = _WHO_FALLS
        for at, way in enumerate(WAYS):
            board[kernels.STEPS + at] = way + ROW
            for other in WAYS + (0,):
                board[kernels.CLOSE + CELLS + way + other] = 1
        board[:CELLS] = game.cells  # for the water; each piece will get its number
        self.ranks: dict[int, int] = {}  # ours, by cell
        self.last = kernels.THEIRS  # their last piece
        self.banner = 0  # the cell of ours
        self.raiders: list[int] = []  # while it is walled in, the enemies that may be sappers

    def make(self) -> "Iterator[None]":
        game, work = self.game, self.work
        yield
        ours, theirs = worths(game, game.seat), worths(game, 1 - game.seat)
        for rank in range(1, RANKS):
            work[kernels.WORTH + rank] = (
                ours[rank] * _THRIFT >> 6 if game.alive[game.seat][rank] else 0
            )
            work[kernels.SECRECY + rank] = ours[rank] * _OUR_SECRECY >> 6
            work[kernels.WORTH + RANKS + rank] = theirs[rank]
            work[kernels.SECRECY + RANKS + rank] = (theirs[rank] * _THEIR_SECRECY >> 6) + _CURIOSITY
        work[kernels.WORTH + MINE] = _WALL
        work[kernels.WORTH + BANNER] = _OUR_BANNER
        work[kernels.WORTH + RANKS + BANNER] = _THEIR_BANNER
        yield
        self.banner = self._enrol()
        yield from self._size_up()

    def _enrol(self) -> int:
        """Number our pieces, those that can move first. Return the banner's cell."""
        game, board, work, ranks = self.game, self.board, self.work, self.ranks
        secret = game.secret.encode()
        for cell in game.pieces(game.seat):
            ranks[cell] = game.rank(cell, secret)
        order = sorted([rank << 8 | cell for cell, rank in ranks.items()])  # quicker than pairs
        banner = order[-1] & 255
        board[kernels.LURE] = 16
        for piece, entry in enumerate(order, 1):
            rank, cell = entry >> 8, entry & 255
            board[cell], board[kernels.WHERE + piece] = piece, cell
            board[kernels.LURE + piece] = JOSTLE if rank < MINE else 0
            if rank < MINE:
                known = game.cells[cell] & RANK > 0
                work[kernels.ACTIVE] = work[kernels.ROVING] = piece
            else:  # what must not be lost is guarded as if they knew where it was
                known = cell == banner or cell - banner in WAYS
            work[kernels.KIND + piece] = 2 * rank - 2 + known
        return banner

    def _size_up(self) -> "Iterator[None]":
        """Number their pieces, and weigh the fights of each that is unlike those before."""
        game, board, work, banner = self.game, self.board, self.work, self.banner
        cells = game.cells
        walled = all(
            self.ranks.get(banner + way) == MINE or cells[banner + way] == WATER for way in WAYS
        )
        yield
        pieces = game.pieces(1 - game.seat)
        mined, flagged = suspects(game, pieces)
        yield
        roving = [cell for cell in pieces if cells[cell] & (MOVED | RANK) not in (0, MINE)]
        resting = [cell for cell in pieces if not cells[cell] & (MOVED | RANK)]
        mines = [cell for cell in pieces if cells[cell] & RANK == MINE]
        work[kernels.ROVING + 1] = kernels.THEIRS + len(roving)
        work[kernels.ACTIVE + 1] = kernels.THEIRS + len(roving) + len(resting)
        self.last = kernels.THEIRS + len(pieces)
        sappers_hide = game.unseen[1 - game.seat][SAPPER]
        dread = 16 + _DREAD // work[kernels.ACTIVE]
        places: dict[tuple[int, ...], int] = {}
        for piece, cell in enumerate(roving + resting + mines, kernels.THEIRS + 1):
            board[cell], board[kernels.WHERE + piece] = piece, cell
            seen, dared = cells[cell] & RANK, game.dared[cell]
            may_dig = seen == SAPPER if seen else sappers_hide
            if walled and may_dig:
                self.raiders.append(cell)
            mine = min(mined[cell] * dread >> 4, 255 - flagged[cell])
            lure, near, behind = 16, 0, 0  # how near it is to our banner, and theirs to it
            if cells[cell] & MOVED:
                near = max(_GUARD_RANGE - steps(cell, banner), 0) if may_dig or not walled else 0
                lure = _CHASE * _TIRING // (_TIRING + game.quiet) + near
            elif seen in (0, MINE):
                for way in WAYS:
                    behind += flagged[cell + way]
            board[kernels.LURE + piece] = lure
            looks: tuple[int, ...] = (seen, dared, near, behind >> 4)
            looks += (mine >> 3, flagged[cell] >> 2)
            if looks not in places and len(places) >= kernels.LOOKS - 2:
                looks = (seen == MINE,)  # there is room only to tell known mines from the rest
            if looks not in places:
                places[looks] = place = kernels.FIGHTS + kernels.FIGHTS_EACH * len(places)
                chances = odds(game, seen, dared, mine, flagged[cell])
                work[kernels.ODDS + 1 : kernels.ODDS + RANKS] = array("i", chances[1:])
                work[kernels.WORTH + RANKS + MINE] = _MINE + (behind * _BREACH >> 8)
                bounty = _GUARD * near * near // (_GUARD_RANGE * _GUARD_RANGE)
                if walled and not seen:
                    sapper = min(chances[SAPPER] + _SUSPICION, 256) if chances[SAPPER] else 0
                    bounty = bounty * sapper >> 8
                daring, fear = (0, 16) if seen else (max(game.quiet - _PATIENCE, 0), _FEAR)
                kernels.weigh_attacks(work, board, place, bounty, daring)
                kernels.weigh_defences(work, board, place, bounty, fear)
                if len(places) & 1:
                    yield
            work[kernels.KIND + piece] = places[looks]
