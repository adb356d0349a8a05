"""Acting out a move step by step, with a caption for all that happens."""

from seatback.engine.fast import const
from seatback.games.jackal import captions, tiles
from seatback.games.jackal.island import FRIDAY, SHIP, Step
from seatback.games.jackal.picture import THE_BEAR, THIRDS, Picture
from seatback.games.jackal.places import CAME, CELL
from seatback.ui import tunes
from seatback.ui.canvas import WIDTH
from seatback.ui.sheet import wrap
from seatback.ui.view import PANEL, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Event
    from seatback.games.jackal.rules import Rules
    from seatback.ui.view import Show, Table

BLAST = const(-1)  # in place of a tile that is flashed
GONE = const(-1)  # in place of the thirds of a step, once the walker has been carried off
# Margins, for the viewport to follow a cell with.
IN_THE_MIDDLE = const(2)
OFF_THE_EDGE = const(1)
_READING = const(1500)  # ms, for news, and for any caption that is new in this sitting
_UNHURRIED = const(300)  # ms, for which a tile is never shown in a hurry
_BLOWS = ("beaten", "bitten", "eaten", "dead")  # news that takes a piece off its cell


class Showing(View):
    game: "Rules"

    def __init__(self, table: "Table", game: "Rules") -> None:
        super().__init__(table, game)
        self._picture = Picture(game, table.own)
        self._follow = self._picture.viewport.follow
        self.wide_view = None if game.to_save() else False  # the map is shown only between moves
        self._title = ""
        self._lines: list[str] = []
        self._read: list[str] = []  # captions that have been held long enough to read
        self._cursor = 0
        self._before = self._after = game  # a move is acted out on the position before it
        self._seat = game.turn
        self._step: Event = None
        self._arrival: Event = None  # the last step, kept while chance turns its tile over
        self._thirds = THIRDS
        self._unseen = 0  # ms for which a tile must yet be seen, for its tip to follow
        self._flash = (0, BLAST)  # a cell, and the tile shown there in front of all
        self._barrier = 0  # the cell that the caption gives as a reason
        self._follow(game.ships[game.crew], IN_THE_MIDDLE)

    def _say(self, caption: str) -> None:
        title, _, words = caption.partition(": ")
        self._title = title if title[-1] in "!?" else title + ":"
        self._lines = wrap(words, WIDTH - PANEL)

    def _say_of(self, caption: str, piece: int, crew: int) -> None:
        ours = crew % self.game.sides() == self._side(self._before)
        self._say(captions.about(caption, piece, ours))

    def _side(self, game: "Rules") -> int:
        """The side that the screen speaks to."""
        here = self.table.here
        return (game.turn if game.turn in here else here[0]) % game.sides()

    def _hold(self, caption: str, ms: int) -> int:
        """How long a caption stays: `ms`, once it has been read."""
        if caption in self._read:
            return ms
        self._read.append(caption)
        return _READING

    def _tell(self, caption: str, step: "Event", ms: int = 1000) -> int:
        """Say what a step's piece does, and return for how long."""
        self._say_of(caption, step.piece, step.crew)
        return self._hold(caption, ms)

    def show(self, event: "Event") -> "Show":
        if self.game is not self._after:
            self._before, self._after = self._after, self.game
            self._seat = self._before.turn
            self._step = None
            self._cursor = 0
        before = self._before
        if event.name == "step":
            if before.asker:  # its answer had nothing to show, and another turn has begun
                before.asker, before.crew = 0, event.crew
                before.trail = before.choices = ()
                self._seat = (event.crew + (before.smoke > 1)) % before.players
            yield from self._show_step(event)
        elif event.name == "bear":
            yield from self._show_bear(event)
        elif event.name == "news":
            yield from self._show_news(event.what, event.cell)
        elif event.name != "resign":
            picked = event.name == "pick"
            tile = before.peeked(event.cell) if picked else event.tile
            if event.name == "tile":
                before.tiles[event.cell] = tile
            caption = captions.of_tile(tile, self.table.family)
            if picked:
                caption = captions.ANSWERS[event.asker]
            elif tile == tiles.HIDDEN:
                caption = "Secret: only the finder sees"
            elif before.asker:  # it is uncovered from afar, and does nothing to anyone
                caption = "Uncovered: " + captions.title(caption)
            self._say(caption)
            self._unseen, self.clock = _UNHURRIED, 100
            ms = self._hold(caption, 800 if picked else 1200)
            yield from self._show_flash(event.cell, tile, captions.tune_of(tile), ms)
            hurried = self._unseen > 0 or self.table.held("A")
            self._unseen = self.clock = 0
            if not (before.asker or hurried):
                self._flash = (event.cell, tile)
                yield from self._introduce(caption)
                self._flash = (0, BLAST)
            step = self._arrival
            if step and not before.asker:
                caption = captions.of_escape(self.game, step)
                if caption:
                    yield self._tell(caption, step)
                yield from self._show_fork(step)

    def _show_fork(self, step: "Event") -> "Show":
        """Only one who would have had the choice is told where it went."""
        if self._seat in self.table.here:
            for caption, self._barrier in captions.of_fork(self._before, step.piece, step.load):
                yield self._tell(caption, step, 1200)
            self._barrier = 0

    def _introduce(self, caption: str) -> "Show":
        """A tip, unless the person has met such a tile before. It never outlasts its tile."""
        title = captions.title(caption)
        ms = self.table.explain(title, captions.NOTES.get(title, caption))
        yield ms
        if ms:
            self.table.tell("")

    def _show_step(self, step: "Event") -> "Show":
        """Its cause, the step, and how it ends. One's own plain step was told as it was aimed."""
        before = self._before
        watching = self._seat not in self.table.here
        bear = step.piece == THE_BEAR
        chained = not bear and bool(self._step or before.trail)
        self._follow(step.came, IN_THE_MIDDLE if watching and not self._step else OFF_THE_EDGE)
        self._step = self._arrival = step
        self._thirds = 0
        caption = captions.of_step(before, step, chained)
        if watching and before.smoke and not (bear or chained):
            yield self._tell("Smoke: a rival has control", step)
        if not (watching or bear or chained):
            leaving = captions.of_leaving(before, step.piece, step.cell, step.load)
            if leaving:
                yield self._tell(leaving, step)
        if caption.startswith("Bottle"):
            yield self._tell(": uses up a bottle", step, _READING)
            yield self._tell(caption, step, _READING)
        elif watching or chained or bear:
            yield self._tell(caption, step, 600 if caption in captions.PLAIN else 800)
        self.table.sound(tunes.TICK)
        self._follow(step.cell, OFF_THE_EDGE)
        for self._thirds in range(1, THIRDS + 1):
            yield 50
        caption = "" if bear else captions.of_arrival(before, self.game, step, chained)
        unusual = step.piece >= FRIDAY or caption.startswith("No fight")
        if caption and (watching or chained or unusual):
            yield self._tell(caption, step)
        elif before.tiles[step.cell] != tiles.HIDDEN and (watching or not chained):
            yield 300 if watching else 450
        if 0 <= step.piece < SHIP:
            before.trail += (step.came << CAME | step.cell,)
            yield from self._show_fork(step)

    def _show_bear(self, prowl: "Event") -> "Show":
        """It prowls once the move is over, but those whom it is to catch are still there."""
        spots, step = list(self._before.spots), self._step
        if step and 0 <= step.piece < SHIP:
            spots[step.piece] = step.cell
        self._before = self.game.copy()
        for piece, spot in enumerate(spots):
            if spot & CELL == prowl.cell:
                self._before.spots[piece] = spot
        yield from self._show_step(Step(prowl.cell, prowl.came, THE_BEAR, (), 0))

    def _subject(self, what: str, cell: int, walker: int) -> int:
        """Whom the news is about: one who stood on the cell, or else the one who is moving."""
        game = self.game
        for piece, spot in enumerate(self._before.spots):
            now = game.spots[piece]
            if what == "skipped" and now & CELL == cell and game.crews[piece] != game.crew:
                return piece
            struck = what in _BLOWS and spot & CELL == cell and spot != now
            if struck and (what != "beaten" or piece != walker):
                return piece
        return walker

    def _show_news(self, what: str, cell: int) -> "Show":
        game, before = self.game, self._before
        walker = self._step.piece if self._step else game.walker
        piece = self._subject(what, cell, walker)
        crew = game.crews[piece] if piece < SHIP else before.crew
        caption = captions.of_news(before, game, what, cell, piece == walker)
        if not caption:
            return
        self._say_of(caption, piece, crew)
        if what == "skipped":
            self._seat = crew % game.players
        if what == "scored":
            before.gold = game.gold
        picture = tiles.COIN if what == "scored" else BLAST
        yield from self._show_flash(cell, picture, captions.NEWS[what][1], 300)
        if what in _BLOWS:
            before.spots[piece] = game.spots[piece]
            self._thirds = GONE if piece == walker else self._thirds
        yield _READING - 300
        if what == "wandering":
            self._say("To free him: find one more cave")
            yield _READING
        if (
            what in _BLOWS
            and not game.to_save()
            and captions.plight(game, crew % game.sides()) == "dead"
        ):
            self._say_of("Your crew: has nobody left", piece, crew)
            yield _READING

    def _show_flash(self, cell: int, tile: int, tune: str, ms: int) -> "Show":
        self._follow(cell, OFF_THE_EDGE)
        self.table.sound(tune)
        self._flash = (cell, tile)
        yield ms
        self._flash = (0, BLAST)
