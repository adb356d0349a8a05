"""The gold drawn three ways: as a race beside the close view, a list beside the map, and a count."""

from seatback.engine.fast import const
from seatback.games.jackal import art, tasks
from seatback.games.jackal.island import BEAR
from seatback.games.jackal.picture import TASK_FIGURES
from seatback.ui.canvas import LINE, WIDTH
from seatback.ui.sheet import width
from seatback.ui.view import PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.games.jackal.island import Island
    from seatback.ui.canvas import Canvas

_TOP = const(13)  # just under the heading
_BAR = const(21)
_BAR_WIDTH = const(61)
_NUMBERS = const(23)  # where they end, in the count
_COINS = const(26)


def draw_race(canvas: "Canvas", game: "Island", figures: list[int], side: int) -> None:
    """One side's gold grows from the left and its best rival's from the right, to pass the middle."""
    gold = game.gold
    _, rival = max([(gold[other], other) for other in range(len(gold)) if other != side])
    x = canvas.sprite(art.HEADS, figures[side], PANEL, _TOP)
    x = canvas.write(str(gold[side]), x + 2, _TOP - 1)
    canvas.sprite(art.HEADS, figures[rival], WIDTH - 7, _TOP)
    canvas.right(str(gold[rival]), WIDTH - 9, _TOP - 1)
    if game.rum[side]:  # a bottle stands between its count and its owner's gold
        x = canvas.sprite(art.HEADS, art.BOTTLE, x + 1, _TOP)
        canvas.write(str(game.rum[side]), x + 1, _TOP - 1)
    if game.rum[rival]:
        canvas.sprite(art.HEADS, art.BOTTLE, WIDTH - 15 - width(str(gold[rival])), _TOP)
    whole = max(gold[side] + gold[rival] + game.gold_left(), 1)
    ours, theirs = _BAR_WIDTH * gold[side] // whole, _BAR_WIDTH * gold[rival] // whole
    canvas.hline(PANEL, _BAR + 1, _BAR_WIDTH, 1)
    canvas.vline(PANEL + _BAR_WIDTH // 2, _BAR, 2, 1)
    canvas.fill_rect(PANEL, _BAR, ours, 2, 1)
    canvas.fill_rect(PANEL + _BAR_WIDTH - theirs, _BAR, theirs, 2, 1)


def draw_queue(canvas: "Canvas", game: "Island") -> None:
    """In a task: who moves after whom, with a line under the one whose turn it is; and the gold."""
    x = PANEL
    for piece in tasks.ORDER:
        if tasks.ashore(game, piece):
            canvas.sprite(art.HEADS, TASK_FIGURES[piece], x, _TOP)
            canvas.fill_rect(x, _BAR, 7, 2, piece == game.walker)
            x += 9
    if game.beasts[BEAR]:
        canvas.sprite(art.HEADS, art.BEAR, x, _TOP)
    if game.gold_left():
        canvas.sprite(art.BADGES, art.COIN, WIDTH - 12, _TOP + 1)
        canvas.right(str(game.gold_left()), WIDTH, _TOP - 1)
    if game.rum[0]:
        canvas.sprite(art.HEADS, art.BOTTLE, WIDTH - 19, _TOP)


def draw_list(canvas: "Canvas", game: "Island", figures: list[int], names: list[str]) -> None:
    y = _TOP
    for side, gold in enumerate(game.gold):
        canvas.write(names[side], canvas.sprite(art.HEADS, figures[side], PANEL, y + 1) + 3, y)
        canvas.right(str(gold), WIDTH, y)
        y += LINE
    if game.sides() < 4:
        canvas.write("Left", canvas.sprite(art.BADGES, art.UNSEEN, PANEL + 1, y + 2) + 4, y)
        canvas.right(str(game.gold_left()), WIDTH, y)


def draw_count(canvas: "Canvas", game: "Island", figures: list[int], counted: int) -> None:
    """A row of coins for each side, up to `counted`. Those on the island follow the second's."""
    second, first = sorted(game.gold)[-2:]
    left = game.gold_left()
    pitch = min((WIDTH - _COINS - 5) // max(first, second + left, 1), 6)
    rows = 32 // game.sides()
    for side, gold in enumerate(game.gold):
        y = _TOP + rows * side + (rows - 8) // 2
        shown = min(gold, counted)
        if game.sides() == 2:
            canvas.sprite(art.FIGURES, figures[side], 0, y - 2)
        else:
            canvas.sprite(art.HEADS, figures[side], 2, y)
        canvas.write(str(shown), _NUMBERS - width(str(shown)), y - 1)
        chasing = gold == second < first <= counted and second + left < first
        for coin in range(shown + left * chasing):
            x = _COINS + pitch * coin
            canvas.fill_rect(x - 1, y + 1, 6, 5, 0)
            canvas.sprite(art.BADGES, art.COIN if coin < shown else art.UNSEEN, x, y + 1)
