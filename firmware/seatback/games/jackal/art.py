"""Jackal's pictures. They are drawn in source/, and made into sheets so that the game opens sooner.

Only pieces and gold are solid, so that they stand out from the tiles.
"""

from seatback import games
from seatback.engine.fast import const
from seatback.games.jackal import tiles

TILES = games.read("jackal", "tiles.bin")  # by number
SPECKS = games.read("jackal", "specks.bin")  # the same for the map

# FIGURES and HEADS both start with a pirate of each side, and the bear.
BEAR = const(4)
HULL = const(5)  # under the head of one who is about to land
MISSIONARY = const(6)
FRIDAY = const(7)
FIGURES = games.read("jackal", "figures.bin")
DINGHY = const(4)  # after a ship of each side
SHIPS = games.read("jackal", "ships.bin")
OUR_BOAT = const(5)
THEIR_BOAT = const(6)
BOTTLE = const(7)
HEADS = games.read("jackal", "heads.bin")
# One to five coins or more, on a bare tile.
HEAPS = games.read("jackal", "heaps.bin")
# For the corner of a tile or a piece: each of THINGS, and then these.
THINGS = (tiles.GALLEON, tiles.COIN, tiles.BARROW, tiles.BALL, tiles.DINGHY)
COIN = const(1)
ASLEEP = const(5)
UNSEEN = const(6)  # gold that is still on the island, or a tile that the others have not seen
MORE = const(7)  # others stand here too
ALOFT = const(8)  # up the palm
BADGES = games.read("jackal", "badges.bin")
LEVEL = const(0)  # two sides of the fence round the cells that a piece can go to
UPRIGHT = const(1)
BLAST = const(2)
BARS = const(3)  # drawn dark, over one who is trapped, in a maze or lost in a cave
MARKS = games.read("jackal", "marks.bin")
