"""The screen: the island beside its panel, and the count at the end."""

from seatback.engine.fast import const
from seatback.games.jackal import art, asking, captions, scores, tasks, tiles
from seatback.games.jackal.choosing import FEW, Choosing
from seatback.games.jackal.island import SHIP, Step
from seatback.games.jackal.picture import NOBODY, THIRDS
from seatback.games.jackal.places import CELL
from seatback.games.jackal.showing import BLAST, GONE
from seatback.ui.canvas import ARROWS, FOOT, HEIGHT, LEFT, LINE, MIDDLE, RIGHT, WIDTH
from seatback.ui.view import PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from seatback.games.jackal.rules import Rules
    from seatback.ui.canvas import Canvas
    from seatback.ui.view import Show

_WORDS = const(23)  # the top of the caption
_SHORT_TITLE = const(8)  # letters, which leave room for an arrow on each side
_ALL = const(99)  # coins counted


def cell_states(canvas: "Canvas") -> "Iterator[str]":
    """Every kind of tile, and every piece and heap, differs from all the others."""
    for tile in range(tiles.DEEP):
        if tile == tiles.unturned(tile) and tile != tiles.COIN:
            canvas.sprite(art.TILES, tile, 1, 1)
            yield tiles.name(tile)
    for name, sheet, count in (
        ("figure", art.FIGURES, 8),
        ("ship", art.SHIPS, 5),
        ("heap", art.HEAPS, 5),
    ):
        for index in range(count):
            canvas.sprite(sheet, index, 0, 0)
            yield f"{name} {index}"
    for index in range(art.BOTTLE):
        canvas.sprite(art.HEADS, index, 0, 0)
        yield f"wide/head {index}"


class Screen(Choosing):
    message_x = PANEL
    _counted = _ALL  # at the end

    def ending(self) -> "Show":
        """The coins are counted out, side by side."""
        game = self._before = self._after = self.game
        self._step = self._seat = None
        if game.to_save():
            verdict = tasks.verdict(game)
            if verdict != "too few" or game.to_save() > 1:  # a lone pirate's fate says it all
                self._say(captions.TASK_ENDS[verdict])
            yield 600
            return
        self.wide_view = False
        for self._counted in range(max(game.gold) + 1):
            yield 1500 // (max(game.gold) + 4)
        yield 600

    def what_decided(self) -> str:
        game = self.game
        second, first = sorted(game.gold)[-2:]
        reason = captions.of_end(game, self._side(game))
        if first == second:
            return f"{first} gold each. {reason}."
        return f"{first} to {second} in gold. {reason}."

    def draw(self, canvas: "Canvas") -> None:
        game = self._before if self.showing else self.game
        picture, side = self._picture, self._side(game)
        seat = self._seat if self.showing else game.turn
        if seat is None and not (self.wide_view or game.to_save()):
            self._draw_count(canvas)
            return
        wide = self.wide_view and not self.showing and not (self.mine and self._aiming)
        if wide:
            picture.chart(canvas, game, side, self._cursor)
            scores.draw_list(canvas, game, picture.figures, self.table.names)
        else:
            self._draw_field(canvas, game)
            canvas.cover(PANEL - 2, 0, WIDTH - PANEL + 2, HEIGHT)
            canvas.vline(PANEL - 2, 0, HEIGHT, 1)
            self._draw_panel(canvas, game, side)
        if seat is None and game.to_save():
            done = self.table.won(game.winners)
            canvas.banner("Done!" if done else "Failed", PANEL, 0, WIDTH - PANEL, done)
        else:
            self.heading(canvas, seat)
        self.footer(canvas, *self._labels(), PANEL)

    def _draw_panel(self, canvas: "Canvas", game: "Rules", side: int) -> None:
        """Arrows beside the title say that the d-pad has more to offer."""
        if game.to_save():
            scores.draw_queue(canvas, game)
        else:
            scores.draw_race(canvas, game, self._picture.figures, side)
        count = len(game.choices if self._aiming else self._pieces)
        if self.mine and 1 < count <= FEW and len(self._title) <= _SHORT_TITLE:
            canvas.sprite(ARROWS, LEFT, PANEL - 1, _WORDS + 2)
            canvas.sprite(ARROWS, RIGHT, WIDTH - 4, _WORDS + 2)
        middle = (PANEL + WIDTH) // 2
        canvas.centre(self._title, middle, _WORDS)
        for row, line in enumerate(self._lines):
            canvas.centre(line, middle, _WORDS + LINE * (row + 1))

    def _draw_count(self, canvas: "Canvas") -> None:
        game = self.game
        scores.draw_count(canvas, game, self._picture.figures, self._counted)
        if self._counted < max(game.gold):
            canvas.banner("Count the gold", lit=False)
        else:
            self.heading(canvas, None, x=0)
            canvas.centre(captions.of_end(game, self._side(game)), MIDDLE, FOOT - LINE + 1)
        self.footer(canvas)

    def _draw_field(self, canvas: "Canvas", game: "Rules") -> None:
        picture = self._picture
        step = self._step if self.showing else None
        if not step and game.trail and not game.asker:  # it waits part-way through its move
            cell = game.trail[-1] & CELL
            step = Step(cell, cell, game.walker, game.load, game.crew)
        away, load = (step.piece, step.load) if step else (NOBODY, ())
        picture.field(canvas, game, away, load, self._piece if self.mine else NOBODY)
        boarded = step and self._thirds == THIRDS and away < SHIP and step.cell in game.ships
        if step and not boarded and self._thirds != GONE:
            picture.mover(canvas, step, self._thirds)
        cell, tile = self._flash
        if tile == BLAST:
            picture.blast(canvas, cell)
        else:
            picture.tile(canvas, cell, tile)
            picture.cursor(canvas, cell)
            if self._arrival and self._arrival.cell == cell != self._arrival.came:
                picture.finder(canvas, self._arrival)
        if self._barrier:
            picture.cursor(canvas, self._barrier)
        if self.mine and self._aiming and not self._move:
            self._draw_choices(canvas)
        if not self.showing:
            picture.cursor(canvas, self._boxed())

    def _draw_choices(self, canvas: "Canvas") -> None:
        game, picture, cursor = self.game, self._picture, self._cursor
        picture.fence(canvas, self._marked(), self._here)
        if game.asker == tiles.HELM:
            picture.tile(canvas, game.picks[0], asking.pointed(game, cursor))
        elif game.asker == tiles.HIDDEN:
            picture.tile(canvas, game.picks[0], game.peeked(cursor))
        elif game.asker:
            for cell in game.picks:
                picture.cursor(canvas, cell)
        elif self._piece < SHIP and any(map(tiles.worth, self._loads[0])):
            picture.way_home(canvas, game.ships[game.crew])
        if self._offers and self._offers[0] and not game.asker:
            picture.load(canvas, cursor, self._offers[0])

    def _labels(self) -> tuple[str, str]:
        """What A and B do."""
        offers = self._offers
        if not self._aiming:
            return "" if self._piece in self._stuck else "Pick", "Map"
        back = "" if self.game.choices or self.game.to_save() else "Back"
        if len(offers) > 1:
            back = "Less" if offers[1] else "Drop"
        return "" if not offers else "OK" if self.game.asker else "Go", back
