"""The tiles: their numbers, their names, how many there are of each, and what each is said to do."""

from seatback.engine.fast import const

# Tiles that move a piece on. Those before ICE have four numbers each, one for each quarter turn;
# the seven arrows come first.
FOUR_ARROWS = const(20)  # the two of them look the same in every turn
HELM = const(28)
CANNON = const(32)
ICE = const(36)
HORSE = const(37)
CROCODILE = const(38)
BALLOON = const(39)
CAVE = const(40)
# Tiles to stand on.
EMPTY = const(41)
BARREL = const(42)
TRAP = const(43)
FORTRESS = const(44)
JUNGLE = const(45)
MAZE = const(46)  # of 2 to 5 stations
# Tiles that work once.
CHEST = const(50)  # of 1 to 5 coins
GALLEON = const(55)
RUM = const(56)  # 1 to 3 bottles
LIGHTHOUSE = const(59)
HUT = const(60)  # Ben Gunn's, the missionary's and Friday's
QUAKE = const(63)
GRASS = const(64)
DINGHY = const(65)
BALL = const(66)
BARROW = const(67)
BEAR = const(68)
TURTLE = const(69)
MUSKET = const(70)
TIDE = const(71)
# More to stand on. The carramba comes before the plane.
BANK = const(72)
PALM = const(73)
CANNIBAL = const(74)
NATIVE = const(75)
PLANE = const(77)
# Never in the bag. What can be carried is a COIN, or has the number of the tile it was found on.
WRECK = const(78)
DUG = const(79)
COIN = const(80)
HIDDEN = const(81)
SEA = const(82)
DEEP = const(83)
VOID = const(84)  # off the board
BARE = (EMPTY, DUG)  # those that do nothing

SETS = ("base", "treasure", "wild")
# Each kind of tile, in the order of their numbers: its name; how many each of SETS has on the full
# island, and on the pocket one; and its caption. The pocket island has too many from `ben` on, so
# those fill by lot the places that the others leave. The rows are flat to save flash.
_KINDS = (
    ("arrow", 3, 3, 3, 2, 2, 2, "Arrow: sends him its way"),
    ("slant", 3, 3, 3, 1, 1, 1, "Arrow: sends him its way"),
    ("arrow2", 3, 3, 3, 1, 1, 1, "Arrows: he picks one way"),
    ("slant2", 3, 3, 3, 1, 1, 1, "Arrows: he picks one way"),
    ("arrow3", 3, 3, 3, 1, 1, 1, "Arrows: he picks one way"),
    ("arrow4", 3, 3, 3, 1, 1, 1, "Arrows: he picks one way"),
    ("slant4", 3, 3, 3, 1, 1, 1, "Arrows: he picks one way"),
    ("helm", 0, 0, 1, 0, 0, 1, "Helm: arrows that turn"),
    ("cannon", 2, 2, 2, 1, 1, 1, "Cannon: shoots him out to sea"),
    ("ice", 6, 6, 6, 2, 2, 2, "Ice: he repeats his step"),
    ("horse", 2, 2, 2, 1, 1, 1, "Horse: leaps two, then one"),
    ("crocodile", 4, 4, 4, 2, 1, 1, "Crocodile: chases him back"),
    ("balloon", 2, 2, 2, 1, 1, 1, "Balloon: flies him to his ship"),
    ("cave", 0, 4, 4, 0, 2, 2, "Cave: leads to another"),
    ("empty", 40, 18, 7, 15, 6, 2, "Meadow: nothing here"),
    ("barrel", 4, 4, 4, 2, 1, 1, "Barrel: he sleeps for a turn"),
    ("trap", 3, 3, 3, 1, 1, 1, "Trap: wait for a friend"),
    ("fortress", 2, 2, 2, 1, 1, 1, "Fort: safe. Gold stays out"),
    ("jungle", 0, 3, 3, 0, 1, 1, "Jungle: no fights, no carrying"),
    ("maze2", 5, 5, 5, 2, 2, 2, "Maze: 2 moves to get out"),
    ("maze3", 4, 4, 4, 1, 1, 1, "Maze: 3 moves to get out"),
    ("maze4", 2, 2, 2, 1, 1, 1, "Maze: 4 moves to get out"),
    ("maze5", 1, 1, 1, 0, 0, 0, "Maze: 5 moves to get out"),
    ("chest1", 5, 5, 5, 2, 2, 2, "Chest: 1 gold coin"),
    ("chest2", 5, 5, 5, 2, 2, 2, "Chest: 2 gold coins"),
    ("chest3", 3, 3, 3, 1, 1, 1, "Chest: 3 gold coins"),
    ("chest4", 2, 2, 2, 1, 1, 1, "Chest: 4 gold coins"),
    ("chest5", 1, 1, 1, 0, 0, 0, "Chest: 5 gold coins"),
    ("galleon", 0, 1, 1, 0, 1, 1, "Crown: worth 3 coins"),
    ("rum", 0, 3, 3, 0, 1, 1, "Rum: 1 bottle, to get unstuck"),
    ("rum2", 0, 2, 2, 0, 1, 1, "Rum: 2 bottles to get unstuck"),
    ("rum3", 0, 1, 1, 0, 0, 0, "Rum: 3 bottles to get unstuck"),
    ("lighthouse", 0, 1, 1, 0, 1, 1, "Lighthouse: look at 4 tiles"),
    ("ben", 0, 1, 1, 0, 1, 1, "Ben Gunn: one more pirate"),
    ("missionary", 0, 1, 1, 0, 1, 1, "Missionary: keeps the peace"),
    ("friday", 0, 1, 1, 0, 1, 1, "Friday: carries gold"),
    ("quake", 0, 1, 1, 0, 1, 1, "Quake: swap two tiles"),
    ("grass", 0, 2, 2, 0, 1, 1, "Smoke: crews are mixed up"),
    ("dinghy", 0, 0, 1, 0, 0, 1, "Dinghy: carry it to the sea"),
    ("ball", 0, 0, 2, 0, 0, 1, "Ball: fires a cannon"),
    ("barrow", 0, 0, 1, 0, 0, 1, "Barrow: carries two things"),
    ("bear", 0, 0, 1, 0, 0, 1, "Bear: chases and bites"),
    ("turtle", 0, 0, 1, 0, 0, 1, "Turtle: a way out of the sea"),
    ("musket", 0, 0, 1, 0, 0, 1, "Musket: one shot, any way"),
    ("tide", 0, 0, 1, 0, 0, 1, "Tide: sinks three tiles"),
    ("bank", 0, 0, 1, 0, 0, 1, "Bank: guards one with gold"),
    ("palm", 0, 0, 1, 0, 0, 1, "Palm: climb it to hide"),
    ("cannibal", 1, 1, 1, 1, 1, 1, "Cannibal: eats all who come"),
    ("native", 1, 1, 1, 1, 1, 1, "Healer: stay a turn to revive"),
    ("carramba", 0, 1, 1, 0, 1, 1, "Carramba: a shout, and no harm"),
    ("plane", 1, 1, 1, 1, 1, 1, "Plane: fly once, anywhere"),
    ("wreck", 0, 0, 0, 0, 0, 0, "Wreck: the plane is used up"),
    ("dug", 0, 0, 0, 0, 0, 0, "Hole: a chest was here"),
    ("coin", 0, 0, 0, 0, 0, 0, "Gold: carry it to your ship"),
    ("hidden", 0, 0, 0, 0, 0, 0, "Unknown: step on it to see"),
    ("sea", 0, 0, 0, 0, 0, 0, "Sea: a pirate has to swim"),
    ("deep", 0, 0, 0, 0, 0, 0, "Deep sea: for boats only"),
)
_NAMES = [kind[0] for kind in _KINDS]
_TURNING_KINDS = const(ICE // 4)
_ARROWS = b"\x01\x02\x11\x22\x94\x55\xaa\x05"  # and the helm: a bit for each of STEPS


def _kind(tile: int) -> int:
    return tile // 4 if tile < ICE else tile - ICE + _TURNING_KINDS


def _first_of(kind: int) -> int:
    return 4 * kind if kind < _TURNING_KINDS else kind - _TURNING_KINDS + ICE


def name(tile: int) -> str:
    return _NAMES[_kind(tile)]


def named(word: str) -> int:
    """The tile of that name, unturned; or VOID."""
    return _first_of(_NAMES.index(word)) if word in _NAMES else VOID


def caption(tile: int) -> str:
    """Its title, a colon, and what it does."""
    return _KINDS[_kind(tile)][7]


def bag(tile_set: str, island: str) -> bytearray:
    """How many there are of each tile, unturned. The cove lacks those that are hard to learn."""
    counts = bytearray(WRECK)
    column = SETS.index(tile_set) + (0 if island == "full" else len(SETS))
    for kind in range(_kind(WRECK)):
        counts[_first_of(kind)] = _KINDS[kind][1:7][column]
    if island == "cove":
        counts[HUT + 1] = counts[HUT + 2] = counts[QUAKE] = counts[GRASS] = 0
    return counts


def unturned(tile: int) -> int:
    return tile & ~3 if tile < ICE else tile


def arrows(tile: int) -> int:
    """A bit for each of STEPS that an arrow or the helm points along."""
    turned = _ARROWS[tile // 4] << 2 * (tile % 4)
    return (turned | turned >> 8) & 0xFF


def worth(tile: int) -> int:
    """The gold in a tile, or in something carried."""
    if CHEST <= tile < GALLEON:
        return tile - CHEST + 1
    return 3 if tile == GALLEON else int(tile == COIN)
