"""The ranks, and how an army is drawn up and written down.

An army here is a list of ranks as its owner sees them: row by row, from the front.
"""

from seatback.engine.fast import const
from seatback.engine.game import IllegalMove
from seatback.engine.grid import CORNERS, Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from seatback.engine.rng import Rng

# Ranks, of which the lower number wins. 0 is a rank not yet seen.
MARSHAL = const(1)
GENERAL = const(2)
CAPTAIN = const(5)
_SERGEANT = const(7)
SAPPER = const(8)
SOLDIER = const(9)
SPY = const(10)
MINE = const(11)
BANNER = const(12)
RANKS = const(13)
LETTERS = b"?123456789smb"

# Who falls in a fight.
DEFENDER = const(1)
ATTACKER = const(2)

# How far back each rank likes to stand, and by how much chance may add to that.
_DEPTHS = bytes((0, 0, 0, 2, 5, 1, 4, 9, 11, 2))
_SCATTER = const(12)


def falls(attacker: int, defender: int) -> int:
    """Who falls when one rank attacks another: ATTACKER, DEFENDER or both."""
    if defender == MINE:
        return DEFENDER if attacker == SAPPER else ATTACKER
    if attacker == defender:
        return ATTACKER | DEFENDER
    if attacker < defender or (attacker == SPY and defender == MARSHAL):
        return DEFENDER
    return ATTACKER


def muster(grid: Grid, counts: bytes, rng: "Rng") -> list[int]:
    """A sound army: the banner at the back among mines, a commander on each wing with the spy
    behind the general, fighters in front of sappers, and no road blocked. `counts` is by rank."""
    width = grid.width
    left = bytearray(counts)
    army = [0] * sum(left)
    back = len(army) - width

    def post(rank: int, place: int) -> None:
        if left[rank] and not army[place]:
            army[place] = rank
            left[rank] -= 1

    def somewhere(places: "Iterable[int]") -> int:
        return rng.choice([place for place in places if not army[place]] or [army.index(0)])

    # A sergeant in a second ring of mines is a decoy, and kills the sapper who digs him out.
    column = rng.below(width)
    rings = [(BANNER, column)]
    if left[_SERGEANT] and rng.percent(60):
        rings.append((_SERGEANT, (column + 4 + rng.below(3)) % width))
    for rank, column in rings:
        post(rank, back + column)
        for x in (column - 1, column + 1):
            if 0 <= x < width and (back > width or rng.percent(70)):
                post(MINE, back + x)
        post(MINE, back - width + column)
    wing = rng.below(2)
    for rank in (MARSHAL, GENERAL):
        place = somewhere([at for at in range(2 * width) if (at % width * 2 < width) == wing])
        post(rank, place)
        wing = 1 - wing
    if place < back:
        post(SPY, place + width)
    while left[MINE]:
        # Mines corner to corner would wall in the pieces behind them.
        shut = [
            near
            for at, rank in enumerate(army)
            if rank == MINE
            for near in grid.around(at, CORNERS)
        ]
        post(MINE, somewhere([at for at in range(width, len(army)) if at not in shut]))
    post(SPY, somewhere(range(width, len(army))))
    rest = sorted(
        (_DEPTHS[rank] + rng.below(_SCATTER), rng.below(256), rank)
        for rank in range(SPY)
        for _ in range(left[rank])
    )
    for start in range(0, len(army), width):
        places = list(range(start, start + width))
        rng.shuffle(places)
        for place in places:
            army[place] = army[place] or rest.pop(0)[2]
    return army


def write(width: int, seat: int, army: list[int]) -> str:
    """The secret: rows from the top of the field down, so seat 1's is turned about."""
    codes = bytes([LETTERS[rank] for rank in (army[::-1] if seat else army)])
    return b"/".join([codes[at : at + width] for at in range(0, len(codes), width)]).decode()


def read(width: int, counts: bytes, seat: int, text: str) -> list[int]:
    """The army that a secret spells, or raise IllegalMove."""
    rows = text.encode().replace(b" ", b"").split(b"/")
    depth = sum(counts) // width
    if [len(row) for row in rows] != [width] * depth:
        raise IllegalMove(f"an army is {depth} rows of {width} pieces, joined by /")
    army = [LETTERS.find(row[x : x + 1]) for row in rows for x in range(width)]
    if min(army) < 1:
        raise IllegalMove("a piece is 1 to 9, s, m or b")
    for rank in range(1, RANKS):
        if army.count(rank) != counts[rank]:
            letter = chr(LETTERS[rank])
            raise IllegalMove(f"an army has {counts[rank]} of {letter}, not {army.count(rank)}")
    return army[::-1] if seat else army
