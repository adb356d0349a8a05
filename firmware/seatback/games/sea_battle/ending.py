"""The end of a match: both fleets, and each side's shots and hit rate."""

from seatback.games.sea_battle.chart import picture, whole
from seatback.games.sea_battle.rules import CLEAR, DOUBT, HIT, MISS, OPEN, SUNK
from seatback.ui.canvas import FOOT
from seatback.ui.sheet import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.games.sea_battle.firing import Screen
    from seatback.ui.canvas import Canvas
    from seatback.ui.view import Show


def reveal(screen: "Screen") -> "Show":
    """The fleets surface ship by ship. One that was never opened shows only its wrecks."""
    game, table = screen.game.copy(), screen.table
    seats = (game.seat, 1 - game.seat)
    charts = [whole(game, 85 * side, 11, 43) for side in (0, 1)]
    fleets = [screen.navy.parse(table.secrets[seat]) for seat in seats]
    tiles: list[bytearray] = []
    for seat, fleet in zip(seats, fleets):
        sea = game.seas[seat]
        if game.setting("rules") == "dutchman" and fleet:  # it has lost decks all over the sea
            fleet[0] += tuple(game.cells(seat, SUNK))
        for ship in fleet:
            for cell in ship:
                if sea[cell] in (DOUBT, HIT):
                    sea[cell] = SUNK
                elif sea[cell] < MISS:
                    sea[cell] = OPEN
        yield 0
        if charts[0].scale < 4:  # so small, the misses would hide the ships
            for cell in game.cells(seat, CLEAR, MISS):
                sea[cell] = OPEN
            yield 0

    def draw(canvas: "Canvas") -> None:
        canvas.banner(table.outcome(game.winners))
        canvas.centre("SHOTS", 64, 14, 1, SMALL)
        canvas.centre("% HITS", 64, 34, 1, SMALL)
        for side, seat in enumerate(seats):
            charts[side].draw(canvas, tiles[side])
            canvas.centre(table.names[seat], 19 + 90 * side, FOOT)
            shots = game.shots[1 - seat]
            canvas.centre(str(shots), 53 + 21 * side, 21)
            canvas.centre(str(100 * game.hits[1 - seat] // max(shots, 1)), 53 + 21 * side, 41)
        canvas.key("A", screen.action(""), 46)

    for count in range(len(screen.navy.kinds) + 1):
        tiles[:] = [
            picture(game, seat, fleet[:count] if fleet else None)
            for seat, fleet in zip(seats, fleets)
        ]
        screen.finale = draw
        yield 90
