"""The bots give each turn to the piece with the shortest errand, unless a fight is worth more.

Two charts say how far every cell is from the ship with a coin in hand, over open tiles alone, and,
empty-handed, from the end of the best errand: gold to bring home, a tile to turn, a friend to free.
Gold that has no way home is no errand, so the bot turns tiles until it has one.
"""

from seatback.engine.fast import const
from seatback.games.jackal import asking, tiles
from seatback.games.jackal.island import BOAT, FRIDAY, MISSIONARY, SHIP, TRAPPED
from seatback.games.jackal.paths import FAR, add_by_tile, spread
from seatback.games.jackal.places import CELL, CELLS, COMPASS, SEEN, STATION, STEPS, THING, distance
from seatback.games.jackal.reasons import why as why
from seatback.games.jackal.ways import NO_LOADS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng
    from seatback.games.jackal.island import Load
    from seatback.games.jackal.rules import Rules

# How many moves in a hundred are aimless, when a bot is behind, level and ahead.
_CARELESS = {"easy": (70, 97, 100), "normal": (20, 30, 45), "hard": (0, 0, 0)}
# Errands, in moves. A coin counts as _BASE and its way home.
_BASE = const(8)
_EXPLORE = const(3)
_RESCUE = const(4)
_SWIM = const(10)
_TREASURE = const(2)  # less, for the galleon's
_IN_A_TRAP = const(6)  # more
_WORST_ATTACK = const(20)  # an attack counts as an errand no longer than this
_HOPELESS = const(60)
_IN_VAIN = const(-127)  # the worth of a move that ends where it began, or in a trap with no bottle
_REMOTE = const(20)  # the furthest from home that a face-down tile is taken to be
_HASTE = const(8)  # turns left, from which a side that is behind plays for more of them
_FEAR = const(2)
_PATIENCE = const(10)  # rounds in which nothing happens, after which it stops being wary
_PROGRESS = const(3)  # the worth of a move that shortens an errand, against an errand one shorter
_NEAR = const(6)  # tiles, within which gold draws the ship
_MOST_ENDS = const(8)  # of a chain, that are weighed
_LOTS = const(32)  # drawn among equal moves
_ANY_WAY = const(0xFF)


def _table(rest: int, entries: dict[int, int]) -> bytearray:
    """A number for each tile: `rest`, but for the entries."""
    table = bytearray(bytes((rest,)) * (tiles.VOID + 1))
    for tile, number in entries.items():
        table[tile] = number
    return table


_WAYS = _table(0, dict.fromkeys(range(tiles.CAVE, tiles.SEA), _ANY_WAY))
_WAYS[: tiles.CANNON] = bytes(map(tiles.arrows, range(tiles.CANNON)))
_COAST = _table(0, {tiles.SEA: _ANY_WAY})
# The turns that a tile costs beyond the step onto it, and those that it adds with a coin.
_TOLLS = _table(0, {tiles.BARREL: 1, tiles.TRAP: 12, tiles.HIDDEN: 2})
_TOLLS[tiles.MAZE : tiles.CHEST] = bytes((1, 2, 3, 4))
for _shunned in (tiles.CAVE, tiles.CANNIBAL, tiles.SEA, tiles.DEEP, tiles.VOID):
    _TOLLS[_shunned] = FAR
_LADEN = _table(0, dict.fromkeys(NO_LOADS, FAR))
# The moves that are left from a tile, at most. A lift is as good as home.
_LIFTS = _table(FAR, {tiles.BALLOON: 0, tiles.PLANE: 0, tiles.HIDDEN: _REMOTE})
_FINDS = _table(FAR, dict.fromkeys(range(tiles.CHEST, tiles.QUAKE), _BASE))
_FINDS[tiles.HIDDEN] = _BASE + _EXPLORE


class _Chart:
    def __init__(self, game: "Rules", wary: bool, hasty: bool) -> None:
        self._game = game
        self._wary = wary
        self._hasty = hasty
        self._ways = self._by_tile(_WAYS)
        self._tolls = self._by_tile(_TOLLS)
        for trap in () if game.bottles() else game.cells(tiles.TRAP):
            self._tolls[trap] = FAR
        self._ships = [ship for ship in game.ships if ship and not game.barred(0, ship, ())]
        self._gold = [find for find in game.loot if find >> THING in (tiles.COIN, tiles.GALLEON)]
        self._danger = bytearray(CELLS)  # the cells that an enemy could strike next
        self._home = self._lure = self._swim = bytearray()

    def _by_tile(self, table: bytearray, start: bytearray | int = CELLS) -> bytearray:
        cells = bytearray(start)
        add_by_tile(cells, self._game.tiles, table)
        return cells

    def _to(self, ships: list[int], laden: bool = True) -> bytearray:
        """How many moves it takes to go from each cell to one of these."""
        game = self._game
        costs = self._by_tile(_LIFTS)
        tolls = self._by_tile(_LADEN, self._tolls) if laden else bytearray(self._tolls)
        for ship in ships:
            costs[ship] = tolls[ship] = 0
            vessel = game.ships.index(ship) if ship in game.ships else game.crew
            if vessel != BOAT:
                way = game.shore(vessel)
                for cell in game.line(ship, -COMPASS[way]):
                    if game.tiles[cell] == tiles.CANNON + way:  # it shoots him aboard
                        costs[cell] = 0
        return spread(costs, game.tiles, self._ways, tolls)

    def survey(self) -> "Iterator[None]":
        friends = self._note_people()
        yield
        self._home = self._to(self._ships)
        yield
        back = self._to(self._ships, laden=False)
        yield
        self._lure = self._to_errands(friends, back)

    def _note_people(self) -> list[int]:
        """Chart where enemies bar the way or could strike. Return where a friend can be won back."""
        game, tolls = self._game, self._tolls
        sides = game.sides()
        friends = []
        for piece, spot in enumerate(game.spots):
            cell = spot & CELL
            if game.tiles[cell] >= tiles.SEA:
                continue
            if not (game.crews[piece] - game.crew) % sides:
                if game.waits[piece] == TRAPPED:
                    friends.append(cell)
                    tolls[cell] = 0
            elif game.sheltered(spot) and game.tiles[cell] != tiles.JUNGLE:
                tolls[cell] = FAR
            elif self._wary and piece < MISSIONARY and not (game.waits[piece] or game.ahead(spot)):
                for step in STEPS:
                    self._danger[cell + step] = 1
        if 0 in game.pirates() and game.fallen() >= 0:
            friends += game.cells(tiles.NATIVE)
        return friends

    def _to_errands(self, friends: list[int], back: bytearray) -> bytearray:
        """How many moves it takes from each cell to finish the best errand."""
        game, tolls, home = self._game, self._tolls, self._home
        lure = self._by_tile(_FINDS, back)
        for cell in game.cells(tiles.HIDDEN) if self._hasty else ():
            lure[cell] = 0
        for cell in friends:
            lure[cell] = _BASE + _RESCUE
        for peek in game.peeks:
            cell = peek & CELL
            tolls[cell] = min(_TOLLS[peek >> SEEN] + _TOLLS[tiles.HIDDEN], FAR)
            lure[cell] = min(lure[cell], back[cell] + _FINDS[peek >> SEEN])
        for find in self._gold:
            cell = find & CELL
            errand = _BASE - _TREASURE * (find >> THING == tiles.GALLEON)
            lure[cell] = min(lure[cell], home[cell] + errand)
        ways = bytearray(self._ways)
        tolls = bytearray(tolls)
        for ship in self._ships:
            vessel = game.ships.index(ship)
            tolls[ship] = 0
            ways[ship] = _ANY_WAY if vessel == BOAT else 1 << (2 * game.shore(vessel) + 4) % 8
        ship = game.ships[game.crew]
        along = COMPASS[(game.shore(game.crew) + 1) % 4]
        ways[ship - along] = ways[ship + along] = ways[ship]  # where it could sail to
        return spread(lure, game.tiles, ways, tolls)

    def _strokes(self, cell: int) -> int:
        """How far it is to swim to a friendly ship. There is no way past an enemy's."""
        game = self._game
        if not self._swim:
            costs, ways = self._by_tile(_table(FAR, {})), self._by_tile(_COAST)
            for ship in game.ships:
                ways[ship] = 0
            for ship in self._ships:
                costs[ship] = 0
            self._swim = spread(costs, game.tiles, ways, bytearray(CELLS))
        return self._swim[cell]

    def _errand(self, spot: int, load: "Load") -> int:
        """How many moves are left for one who is on a spot."""
        game = self._game
        cell = spot & CELL
        if game.afloat(cell):
            return min(self._strokes(cell) + _BASE + _SWIM, _HOPELESS)
        left = self._lure[cell]
        if load:
            left = self._home[cell] + _BASE - _TREASURE * (tiles.GALLEON in load)
        tile = game.tiles[cell]
        delay = game.ahead(spot) or tile == tiles.PLANE or (tile == tiles.PALM and spot >= STATION)
        return min(left + delay, _HOPELESS)

    def _stake(self, piece: int, spot: int, gold: int) -> int:
        """The moves that are lost if this piece, bringing that gold, is sent home from a spot."""
        game = self._game
        gold += game.loot.count(tiles.COIN << THING | spot)
        return 1 + distance(spot, game.ships[game.crews[piece]]) + 3 * min(gold, 3)

    def _risk(self, piece: int, spot: int, gold: int) -> int:
        game = self._game
        exposed = spot < STATION and self._danger[spot] and game.tiles[spot] < tiles.SEA
        return self._stake(piece, spot, gold) if exposed and not game.sheltered(spot) else 0

    def _sail(self, piece: int, cell: int) -> int:
        """To a swimmer, to be nearer the gold, or to a better place to land."""
        game = self._game
        here = game.place(piece)
        if cell in game.spots:
            return 0
        gain, errand = 0, _HOPELESS
        near = [find & CELL for find in self._gold if distance(find, here) < _NEAR]
        if piece == SHIP and near and (self._wary or FAR in [self._home[gold] for gold in near]):
            home = self._to([cell if ship == here else ship for ship in self._ships])
            for gold in near:
                gain += max(min(self._home[gold] - home[gold], 3), -3)
                errand = min(errand, home[gold] + _BASE)
        if gain == 0 and self._lure[cell] + 1 < self._lure[here]:
            gain, errand = 1, self._lure[cell]
        return _PROGRESS * min(gain, 4) - (min(errand, _HOPELESS) if gain > 0 else _HOPELESS)

    def worth(self, piece: int, cell: int, load: "Load") -> int:
        game = self._game
        if game.asker == tiles.RUM and not cell:
            return -1
        if game.asker and game.asker != tiles.RUM:
            return self._pick(cell)
        if piece >= SHIP:
            return self._sail(piece, cell)
        if tiles.RUM in load:  # to our own missionary, or to their Friday
            guest = game.guest(cell)
            theirs = guest in game.foes(game.spots[guest])
            return 0 if theirs == (guest == FRIDAY) else -FAR
        start = game.spots[piece]
        if cell == start and game.tiles[cell] == tiles.NATIVE and not game.choices:
            return _PROGRESS
        return max([self._walk(piece, start, end, load) for end in self._ends(piece, cell, load)])

    def _ends(self, piece: int, cell: int, load: "Load") -> list[int]:
        game = self._game
        start = game.spots[piece]
        if cell == start & CELL and not game.choices:
            return [game.next_station(start)]
        if cell != start & CELL and tiles.CAVE < game.tiles[cell] != tiles.PLANE:
            return [game.landing(piece, cell)]
        return game.ends(piece, game.leg(piece, cell), load, _MOST_ENDS)

    def whim(self, piece: int, cell: int, load: "Load") -> int:
        """An aimless move would rather explore. It scores no gold, but it is never plain folly."""
        game = self._game
        if piece < SHIP and tiles.RUM not in load:
            start = game.spots[piece]
            if game.afloat(start):
                return -2 * (self._strokes(cell) >= self._strokes(start))
            end = self._ends(piece, cell, load)[0] & CELL
            stranded = self._tolls[end] >= _TOLLS[tiles.TRAP] and end not in game.ships
            if stranded or cell != start & CELL == end:
                return -2
        if load:
            return -(game.tiles[cell] < tiles.EMPTY or cell in game.ships)
        return int(game.tiles[cell] == tiles.HIDDEN)

    def _walk(self, piece: int, start: int, end: int, load: "Load") -> int:
        game = self._game
        gold = sum(map(tiles.worth, load)) if load else 0
        if (load and not gold) or (game.afloat(end) and not game.afloat(start)):
            return -FAR
        tile = game.tiles[end & CELL]
        if end == start or (tile == tiles.TRAP and self._tolls[end] == FAR):
            return _IN_VAIN
        before = self._errand(start, load) + _IN_A_TRAP * (game.waits[piece] == TRAPPED)
        after = self._errand(end, load)
        lost = tile == tiles.CAVE and len(game.cells(tile)) == 1
        if lost or tile in (tiles.BARREL, tiles.TRAP, tiles.HIDDEN):
            after = min(after + self._tolls[end & CELL], _HOPELESS)
        bottle = game.stuck(piece) and end & CELL != start & CELL
        gain = max(min(before - after, 2), -3) - bottle
        worth = _PROGRESS * gain - after + (gold if after < _HOPELESS else -_HOPELESS - gold)
        if self._hasty and (tile == tiles.HIDDEN or (gold and end in game.ships)):
            return _HOPELESS + gold
        if tile != tiles.JUNGLE and end in game.spots:
            for foe in game.foes(end):
                if game.waits[foe] != TRAPPED:
                    worth = max(worth, -_WORST_ATTACK) + 2 * self._stake(foe, end, 0)
        if self._danger[end & CELL] or self._danger[start & CELL]:
            worth += self._risk(piece, start, 0) * (bool(load) or not game.lying(start))
            worth -= _FEAR * self._risk(piece, end, gold)
        return worth

    def _pick(self, cell: int) -> int:
        """The lighthouse looks near home. The quake takes a bad tile from there, for a good one."""
        game = self._game
        if game.asker == tiles.MUSKET:
            hit = asking.target(game, cell)
            return 0 if hit < 0 else 1 if hit in game.foes(game.spots[hit]) else -1
        away = distance(cell, game.ships[game.crew])
        if game.asker == tiles.HIDDEN:  # gold goes back near home, and anything else far away
            place = distance(game.picks[0], game.ships[game.crew])
            near = all(place <= distance(other, game.ships[game.crew]) for other in game.picks)
            return tiles.worth(game.peeked(cell)) * (1 if near else -1)
        if game.asker == tiles.TIDE:
            return away
        if game.asker == tiles.QUAKE and game.picks:
            return away + 20 * (game.tiles[cell] == tiles.BALLOON) - self._tolls[cell]
        return min(self._tolls[cell], 4) - away


def think(game: "Rules", level: str, rng: "Rng", memory: "Memory") -> "Thought":
    ours = game.gold[game.mover() % game.sides()]
    second, first = sorted(game.gold)[-2:]
    standing = 0 if ours < first else 1 if ours == second else 2
    hasty = ours < first and game.turns_left() <= _HASTE
    aimless = rng.percent(_CARELESS[level][standing]) and not (game.choices or hasty)
    chart = _Chart(game, level == "hard" and game.idle < _PATIENCE * game.crew_count(), hasty)
    if not (aimless or game.asker):
        yield
        yield from chart.survey()
    sign = 1 if game.turn == game.crew % game.players else -1  # the smoke gives it an enemy's crew
    best = (-2 * FAR, 0, game.walker, 0, game.load)
    for piece, cell, load in game.actions(game.pieces()):
        yield
        score = sign * (chart.whim if aimless else chart.worth)(piece, cell, load)
        if score >= best[0]:
            best = max(best, (score, rng.below(_LOTS), piece, cell, load))
    _, _, piece, cell, load = best
    return game.spell(piece, cell, load)
