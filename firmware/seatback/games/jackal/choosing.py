"""Choosing a piece and then its tile, while the panel says what A would do."""

from seatback.engine.fast import const
from seatback.games.jackal import captions, tiles
from seatback.games.jackal.island import MISSIONARY, SHIP
from seatback.games.jackal.picture import NOBODY
from seatback.games.jackal.places import CAME, CELL, ROW, STEPS, distance, offset
from seatback.games.jackal.showing import IN_THE_MIDDLE, OFF_THE_EDGE, Showing
from seatback.ui.cursor import direction, hop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.games.jackal.island import Load
    from seatback.games.jackal.rules import Rules
    from seatback.ui.view import Table

FEW = const(8)  # choices, up to which the cursor hops among them
_WARNING = const(5)  # turns before a match ends for want of gold
_LULL = const(5)  # idle rounds, after which a newcomer is told how a lull ends the match


def _hop(spots: list[int], at: int, key: str) -> int:
    return hop([(spot % ROW, (spot & CELL) // ROW) for spot in spots], at, key)


def _turn(cells: list[int], centre: int, cursor: int, key: str) -> int:
    """The cell that lies that way from the centre. If several do, the key goes round them."""
    right, down = direction(key)
    ways = []
    for cell in cells:
        x, y = offset(centre, cell)
        if x * right + y * down > 0 or cell == centre:
            ways.append((abs(x * down + y * right), sum(map(abs, offset(cursor, cell))), cell))
    ring = [way[2] for way in ways]
    if cursor in ring:
        return ring[ring.index(cursor) - 1]
    return min(ways)[2] if ways else cursor


class Choosing(Showing):
    def __init__(self, table: "Table", game: "Rules") -> None:
        super().__init__(table, game)
        self._pieces: list[int] = []  # those that can move, and then the others
        self._stuck: list[int] = []  # the others
        self._piece = NOBODY
        self._favourites = [0] * game.crew_count()  # the piece that each crew last moved
        self._aiming = False
        self._here = 0  # the piece's cell, if it can go no further than the next
        self._known: dict[int, dict[int, bool]] = {}  # whether each piece may go to a cell
        self._loads: list[Load] = []
        self._offers: list[Load] = []  # those that may go to the cursor; A takes the first
        self._move = ""  # it waits for a frame, so that A is answered at once

    def _describe(self, cell: int) -> str:
        return captions.of_cell(self.game, cell, self._side(self.game), self.table.family)

    def begin(self) -> None:
        game = self._before = self._after = self.game
        self._known = {}
        self._stuck = []
        self._pieces = [piece for piece in game.pieces() if any(game.actions([piece]))]
        favourite = self._favourites[game.crew]
        self._pick(favourite if favourite in self._pieces else self._pieces[0])
        if game.choices or game.to_save():
            self._aim()
            if game.choices and not game.asker:
                fork = captions.title(tiles.caption(game.tiles[game.trail[-1] & CELL]))
                self._say("Fly: where to?" if len(game.choices) > FEW else fork + ": pick a way")
            return
        self._add_stuck()
        if game.smoke:
            self._say("Smoke!: move their crew")
        elif game.turns_left() <= _WARNING:
            self.table.tell(f"Turns left: {game.turns_left()}\nWin gold or open a tile for more.")
        elif any(game.foes(cell) for cell in self._marked()):
            self.table.explain("enemy", "Step on an enemy. He goes home!")
        elif game.idle > _LULL * game.crew_count():
            words = f"Open a tile or win gold within {game.turns_left()} turns, or the match ends."
            self.table.explain("lull", words)
        elif any(game.gold):
            self.table.explain("lead", "The match ends when the leader cannot be caught.")

    def _add_stuck(self) -> None:
        """Of pirates who stand together and fare alike, one speaks for all."""
        game, pieces = self.game, self._pieces
        seen = [(game.spots[piece], game.waits[piece]) for piece in pieces if piece < MISSIONARY]
        for piece, spot in enumerate(game.spots):
            if spot and game.crews[piece] == game.crew and piece not in pieces:
                state = (spot, game.waits[piece])
                if piece >= MISSIONARY or state not in seen:
                    seen.append(state)
                    self._stuck.append(piece)
        if SHIP not in pieces:
            self._stuck.append(SHIP)
        pieces += self._stuck

    def _choose(self, piece: int) -> None:
        game = self.game
        self._piece = piece
        self._aiming = False
        self._cursor = cell = (game.trail[-1] if game.choices else game.place(piece)) & CELL
        self._here = 0 if game.choices or game.tiles[cell] == tiles.PLANE else cell
        self._loads = game.loads(piece)
        self._follow(cell, IN_THE_MIDDLE)

    def _pick(self, piece: int) -> None:
        self._choose(piece)
        words = captions.of_stuck if piece in self._stuck else captions.of_piece
        self._say(words(self.game, piece))

    def _offered(self, cell: int) -> "list[Load]":
        """The loads with which the piece may go to a cell."""
        return [load for load in self._loads if not self.game.refusal(self._piece, cell, load)]

    def _open(self, cells: list[int]) -> list[int]:
        """Those that the piece can go to."""
        known = self._known.setdefault(self._piece, {})
        for cell in cells:
            if cell not in known:
                known[cell] = bool(self._offered(cell))
        return [cell for cell in cells if known[cell]]

    def _marked(self) -> list[int]:
        here = self._here
        if here:
            return self._open([here + step & CELL for step in STEPS] + [here])
        return self._open(self._picture.cells())

    def _few(self) -> list[int]:
        """The cells of a fork, if the cursor is to hop among them."""
        choices = self.game.choices
        return self._open([leg & CELL for leg in choices]) if 0 < len(choices) <= FEW else []

    def _hub(self) -> int:
        """The cell from which the choices lead, if they are ways; or 0."""
        game = self.game
        if game.asker == tiles.HELM:
            return game.picks[0]
        fork = game.trail[-1] & CELL if game.asker in (0, tiles.MUSKET) else 0
        return 0 if game.tiles[fork] == tiles.HORSE else fork

    def _aim(self) -> None:
        """The cursor starts on the piece, unless there is just one place to go."""
        game = self.game
        self._aiming = True
        cell = game.picks[-1] if game.picks else self._cursor
        cells = self._few()
        if self._here:
            cells = self._marked()
            cells = cells if len(cells) == 1 else []
        elif game.asker and not cells:
            cells = [min(game.choices, key=lambda other: distance(cell, other))]
        elif cells and not game.asker:
            back = game.trail[-1] >> CAME & CELL
            cells = [min(cells, key=lambda way: 2 * game.afloat(way) + (way == back))]
        self._point(cells[0] if cells else cell)

    def _point(self, cell: int) -> None:
        self._cursor = cell
        self._offers = self._offered(cell) if self.mine else []
        self._follow(self._boxed(), OFF_THE_EDGE)
        self._say(self._explain())

    def _boxed(self) -> int:
        """Where the cursor is drawn. Two questions leave it in one place, whatever the answer."""
        game = self.game
        if self.mine and game.asker == tiles.HIDDEN:
            return game.picks[0]
        return game.trail[-1] & CELL if self.mine and not self._cursor else self._cursor

    def _explain(self) -> str:
        """What A would do, where that is not just a step; and else what the tile does."""
        game, cell = self.game, self._cursor
        if not self._offers:
            here = self.mine and cell == self._here
            return "Where to?: use the d-pad" if here else self._describe(cell)
        if game.asker == tiles.HIDDEN:
            return captions.title(self._describe(cell)) + ": put it back here?"
        if game.asker in captions.QUESTIONS:
            return captions.QUESTIONS[game.asker]
        return captions.of_move(game, self._piece, cell, self._offers[0]) or self._describe(cell)

    def press(self, key: str) -> None:
        """The move comes from `tick`."""
        if self._move:
            return
        if self._aiming:
            self._press_aiming(key)
        elif key == "A":
            if self._piece not in self._stuck:
                self._aim()
        elif key == "B":
            self.switch_view()
        else:
            spots = list(map(self.game.place, self._pieces))
            self._pick(self._pieces[_hop(spots, self._pieces.index(self._piece), key)])

    def _press_aiming(self, key: str) -> None:
        game = self.game
        if key == "A":
            if not self._offers:
                game.check(self._piece, self._cursor, game.load)  # which says why not
            self._favourites[game.crew] = self._piece
            self._move = game.spell(self._piece, self._cursor, self._offers[0])
            self.clock = True
        elif key != "B":
            few = self._few()
            if few and self._hub():
                self._point(_turn(few, self._hub(), self._cursor, key))
            elif few:
                self._point(few[_hop(few, few.index(self._cursor), key)])
            else:
                self.browse(key)
        elif len(self._offers) > 1:
            self._offers.pop(0)
            self._say(self._explain())
        elif not (game.choices or game.to_save()):
            self._pick(self._piece)

    def tick(self, ms: int) -> str | None:
        self._unseen -= ms
        self.clock = 100 if self._unseen > 0 else False
        move, self._move = self._move, ""
        return move

    def browse(self, key: str) -> None:
        if key == "B" and not self.game.to_save():
            self.switch_view()
        right, down = direction(key)
        cell = (self._cursor or self.game.ships[self._side(self.game)]) + right + ROW * down & CELL
        on_task = cell in self._picture.cells() or not self.game.to_save()
        if self.game.tiles[cell] != tiles.VOID and on_task:
            self._point(cell)

    def hint(self, move: str) -> None:
        piece, cell, load = self.game.read(move)
        self._choose(piece)
        self._aiming = True
        self._point(cell)
        self._offers = self._offers[self._offers.index(load) :]
        self._say(self._explain())

    def switch_view(self) -> None:
        super().switch_view()
        if self.mine and self._aiming and not self.game.choices:
            self._pick(self._piece)
