"""Where a piece may go, and why not. Nothing here changes the position."""

from seatback.engine.game import IllegalMove
from seatback.games.jackal import tiles
from seatback.games.jackal.island import (
    BEAR,
    BEN,
    BOAT,
    CONVERT,
    DINGHY,
    FRIDAY,
    LAND,
    MISSIONARY,
    PIRATES,
    SHIP,
    TRAPPED,
    TURTLE,
    Island,
)
from seatback.games.jackal.places import (
    CAME,
    CELL,
    COMPASS,
    FLOWN,
    JUMPS,
    ROW,
    STATION,
    STEPS,
    TUNNEL,
    distance,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from seatback.games.jackal.island import Load

_DEADLY = "that way is deadly"
_UNMARKED = "choose a marked tile"
NO_LOADS = {
    tiles.HIDDEN: "can't carry onto a ?",
    tiles.FORTRESS: "can't carry into a fort",
    tiles.NATIVE: "can't carry into a fort",
    tiles.JUNGLE: "can't carry into jungle",
}
_PLAIN = (tiles.HIDDEN, tiles.EMPTY, tiles.DUG)
_PORTABLE = (tiles.GALLEON, tiles.COIN, tiles.BALL, tiles.DINGHY)  # the richest first


class Ways(Island):
    # Who may act, and with what.

    def pieces(self) -> list[int]:
        """Those that may act. Of pirates who stand together, one speaks for all."""
        if self.choices or self._to_save:
            return [self.walker] if self.choices or self._may_act(self.walker) else []
        found: list[int] = []
        spots = []
        first = PIRATES * self.crew
        for piece in (first, first + 1, first + 2, BEN, CONVERT, MISSIONARY, FRIDAY, SHIP, DINGHY):
            spot = self.place(piece)
            if spot and (piece >= MISSIONARY or spot not in spots) and self._may_act(piece):
                found.append(piece)
                spots.append(spot)
        return found

    def _may_act(self, piece: int) -> bool:
        """Whether it is this crew's, and neither dead, asleep nor lost in a cave."""
        spot = self.place(piece)
        if self._to_save and (piece != self.walker or spot in self.ships):
            return False
        if piece >= SHIP:
            return piece == SHIP or bool(spot and not self.foes(spot))
        lost = spot >= STATION and self.tiles[spot & CELL] == tiles.CAVE
        awake = self.waits[piece] in (0, TRAPPED)
        return bool(spot) and self.crews[piece] == self.crew and awake and not lost

    def loads(self, piece: int) -> "list[Load]":
        """What a piece could take with it, the richest first. Rum is for giving away."""
        if self.choices:
            return [self.load]
        if piece >= SHIP:
            return [()]
        here = self.lying(self.spots[piece]) if piece != MISSIONARY else []
        loads: list[Load] = []
        if here:
            things = [thing for thing in _PORTABLE if thing in here]
            loads = [(thing,) for thing in things]
            if tiles.BARROW in here:
                pairs = [
                    (one, other)
                    for index, one in enumerate(things)
                    for other in things[index:]
                    if other != one or here.count(one) > 1
                ]
                loads = [(tiles.BARROW,) + load for load in pairs + loads + [()]] + loads
        loads.append(())
        if piece < MISSIONARY and (self.spots[MISSIONARY] or self.spots[FRIDAY]) and self.bottles():
            loads.append((tiles.RUM,))
        return loads

    def actions(self, pieces: list[int]) -> "Iterator[tuple[int, int, Load]]":
        """The legal moves of some of `pieces`: who goes to which cell with what."""
        for piece in pieces:
            here = self.place(piece) & CELL
            if self.choices:
                cells = [leg & CELL for leg in self.choices]
            elif self.tiles[here] == tiles.PLANE:
                cells = self._flights()
            else:
                cells = [here + step & CELL for step in STEPS] + [here]
            loads = self.loads(piece)
            for cell in cells:
                for load in loads:
                    if not self.refusal(piece, cell, load):
                        yield piece, cell, load

    def can_act(self) -> bool:
        """Whether the crew has a move. A step onto a plain tile is the quickest to find."""
        for piece in range(PIRATES * self.crew, PIRATES * (self.crew + 1)):
            here = self.spots[piece] & CELL
            for step in STEPS if self._may_act(piece) else ():
                if self.tiles[here + step & CELL] in _PLAIN and not self.refusal(
                    piece, here + step, ()
                ):
                    return True
        return any(self.actions(self.pieces()))

    # Why not. A reason is in words, and "" is none.

    def check(self, piece: int, cell: int, load: "Load") -> None:
        """Raise IllegalMove unless it is allowed."""
        if not self.choices and not self._may_act(piece):
            raise IllegalMove("that piece cannot move now")
        if load and load not in self.loads(piece):
            raise IllegalMove("he has no such thing to take")
        reason = self.refusal(piece, cell, load)
        if reason:
            raise IllegalMove(reason)

    def refusal(self, piece: int, cell: int, load: "Load") -> str:
        """Why one of `pieces` may not go to a cell with one of its `loads`."""
        if self.choices:
            if self.leg(piece, cell) not in self.choices:
                return _UNMARKED
            if self.asker:
                return ""
        elif piece >= SHIP:
            return self._why_not_sail(piece, cell)
        else:
            here = self.spots[piece] & CELL
            if cell != here and cell - here not in STEPS and self.tiles[here] != tiles.PLANE:
                return "go one tile at a time"
            if tiles.RUM in load:
                taker = cell and self.spots[self.guest(cell)] & CELL == cell
                near = distance(cell, here) <= 1
                return "" if taker and near else "nobody there would take a bottle"
            if cell == here:
                return self._why_not_stay(piece, load)
            reason = self._why_not_leave(piece, cell, load)
            if reason:
                return reason
        if self.tiles[cell] > tiles.CAVE:
            return self.barred(piece, self.landing(piece, cell), load)
        if self.ends(piece, self.leg(piece, cell), load):
            return ""
        return "nothing can be carried there" if load else _DEADLY

    def _why_not_sail(self, piece: int, cell: int) -> str:
        here = self.place(piece)
        if here not in self.spots:
            return "a ship needs someone aboard"
        deepest = tiles.DEEP if self.ships[BOAT] else tiles.SEA
        if cell - here not in STEPS or not tiles.SEA <= self.tiles[cell] <= deepest:
            return "sail one cell along the coast"
        row, column = divmod(cell, ROW)
        along, out = (row, column) if self.shore(self.crew) % 2 else (column, row)
        last = LAND + self._size - 1
        keeps_side = LAND < along < last and not LAND <= out <= last
        if piece == SHIP and not (keeps_side and cell - here in COMPASS):
            return "a ship keeps to its own side"
        return "there is a boat in the way" if cell in self.ships else ""

    def _why_not_stay(self, piece: int, load: "Load") -> str:
        """A move to one's own tile goes on through a maze, revives a pirate, or climbs the palm."""
        spot = self.spots[piece]
        tile = self.tiles[spot & CELL]
        if self.ahead(spot):
            return self.barred(piece, spot + STATION, load)
        if tile == tiles.NATIVE and piece < MISSIONARY and self.fallen() >= 0:
            return ""
        if tile != tiles.PALM:
            return _UNMARKED
        if spot ^ STATION in self.spots or self.beasts[BEAR] == spot - STATION:
            return "the palm is not free"
        return "climb with empty hands" if load else ""

    def _why_not_leave(self, piece: int, cell: int, load: "Load") -> str:
        spot = self.spots[piece]
        here = spot & CELL
        tile = self.tiles[here]
        target = self.tiles[cell]
        if spot != here and tile == tiles.PALM:
            return "climb down first"
        if self.stuck(piece) and not self.bottles():
            return "wait for a friend" if tile == tiles.TRAP else "go through the maze first"
        if cell and cell in self.ships:
            return ""
        if tile >= tiles.SEA and here not in self.ships:
            turtle = cell and cell == self.beasts[TURTLE] and cell not in self.spots
            return "" if target == tiles.SEA or turtle else "swim to a friendly ship"
        if target >= tiles.SEA:
            launch = tiles.DINGHY in load and target == tiles.SEA and tile != tiles.PLANE
            return "" if launch else "nobody swims by choice"
        aboard = here in self.ships[:BOAT]
        if aboard and here - cell != COMPASS[self.shore(self.ships.index(here))]:
            return "land straight ahead of the ship"
        return ""

    def barred(self, piece: int, spot: int, load: "Load") -> str:
        """Why a piece cannot come onto a spot and live, in words that fit the panel."""
        tile = self.tiles[spot & CELL]
        if spot in self.ships:
            vessel = self.ships.index(spot)
            hostile = self.foes(spot) if vessel == BOAT else (vessel - self.crew) % self._sides
            return _DEADLY if hostile else ""
        eaten = spot & CELL == self.beasts[BEAR] if piece == FRIDAY else tile == tiles.CANNIBAL
        if eaten:
            return _DEADLY
        if load and tile in NO_LOADS:
            return NO_LOADS[tile]
        if piece == MISSIONARY and not self.older_than(2) and self._joins_foes(spot & CELL):
            return "he shuns enemies"
        if spot not in self.spots or spot == self.spots[piece] or tile == tiles.JUNGLE:
            return ""
        if tile == tiles.BANK and (load or self.sheltered(spot)):
            return "the bank holds one"
        if not self.foes(spot):
            return ""
        if self.sheltered(spot):
            return "the enemy is safe"
        if piece >= MISSIONARY or self.spots[piece] == self.spots[MISSIONARY]:
            return "he will not fight"
        return "can't carry into a fight" if load else ""

    def _joins_foes(self, cell: int) -> bool:
        """Whether the missionary would come onto a tile with an enemy on any part of it."""
        held = any(self.foes(spot) for spot in self.spots if spot & CELL == cell)
        return held and cell != self.spots[MISSIONARY] & CELL

    # Chains.

    def leg(self, piece: int, cell: int) -> int:
        """The leg that takes a piece to a cell, from where it stands or from a fork."""
        if self.choices:
            return self.choices[0] & ~CELL | cell
        here = self.spots[piece] & CELL
        return FLOWN * (self.tiles[here] == tiles.PLANE) | here << CAME | cell

    def landing(self, piece: int, cell: int) -> int:
        """The spot that a piece comes to on a cell. Friday runs through a maze."""
        return cell + STATION * self.ahead(cell) if piece == FRIDAY else cell

    def _flights(self) -> list[int]:
        return [ship for ship in self.ships if ship] + self.land()

    def onward(self, piece: int, leg: int, load: "Load") -> list[int] | None:
        """The legs that the tile at the end of this one leads on to; None if a piece stops there."""
        board = self.tiles
        cell = leg & CELL
        tile = board[cell]
        if tile > tiles.CAVE and tile != tiles.PLANE:
            return None
        came = leg >> CAME & CELL
        if cell in (came, self.spots[piece] & CELL, self.beasts[BEAR]) or leg & TUNNEL:
            return None
        how = 0
        if tile < tiles.CANNON:
            arrows = tiles.arrows(tile)
            cells = [cell + STEPS[way] for way in range(8) if arrows >> way & 1]
        elif tile < tiles.ICE:
            if tiles.BALL in load:
                return None
            cells = [self.line(cell, COMPASS[tile - tiles.CANNON])[-1]]
        elif tile == tiles.PLANE or (tile == tiles.ICE and leg & FLOWN):
            how = FLOWN
            cells = [cell] if tile == tiles.PLANE else []  # he may stay, and fly later
            cells += [to for to in self._flights() if to != cell]
        elif tile == tiles.ICE:  # a second jump could clear the coast, and ends there instead
            row, column = divmod(2 * cell - came, ROW)
            near, far = LAND - 1, LAND + self._size
            cells = [ROW * min(max(row, near), far) + min(max(column, near), far)]
        elif tile == tiles.HORSE:
            cells = [cell + jump for jump in JUMPS]
            cells = [to for to in cells if board[to] < tiles.SEA or (to and to in self.ships)]
        elif tile == tiles.CROCODILE:
            how = leg & FLOWN
            cells = [came]
        elif tile == tiles.BALLOON:
            cells = [self.ships[self.crew]]
        else:
            how = TUNNEL
            cells = [to for to in self.cells(tiles.CAVE) if to != cell and not self.foes(to)]
            if not cells:
                return None
        leaving = how | cell << CAME
        return [leaving | to for to in cells]

    def ends(self, piece: int, leg: int, load: "Load", most: int = 1) -> list[int]:
        """Up to `most` spots where a chain that starts so can end, or meet a face-down tile.

        No leg may be taken twice in a move, which is why every chain ends.
        """
        found: list[int] = []
        taken = list(self.trail)
        legs = [leg]
        while legs and len(found) < most:
            leg = legs.pop(0)
            spot = self.landing(piece, leg & CELL)
            if leg not in taken and not self.barred(piece, spot, load):
                taken.append(leg)
                onward = self.onward(piece, leg, load)
                if onward is None:
                    found.append(spot)
                else:
                    legs += onward
        return found
