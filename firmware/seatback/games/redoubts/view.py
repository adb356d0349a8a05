"""The field with the dice beside it, and how a match ends. It stands on `choosing` and `showing`."""

from seatback.games.redoubts import art
from seatback.games.redoubts.showing import Showing
from seatback.kits.field import scene as marks
from seatback.ui.dice import draw_die

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from seatback.ui.canvas import Canvas
    from seatback.ui.view import Show


def cell_states(canvas: "Canvas") -> "Iterator[str]":
    tiles = [(f"{name} {tile}", tile) for tile, name in enumerate(art.NAMES[:-2]) if name]
    return marks.tile_states(canvas, art.CLOSE, tiles)


class Screen(Showing):
    def verdict(self) -> tuple[str, list[int]]:
        game, table = self.game, self.table
        winner = game.winners[0] if game.winners else 0
        ending, loser = game.ending(), 1 - winner
        if ending == "taken":
            return table.whose(loser, "flag fell"), [game.headquarters(loser)] + self.besiegers(
                winner
            )
        if ending == "routed":
            left = self.cells_of(loser)
            men = "1 man" if len(left) == 1 else f"{len(left) or 'no'} men"
            return f"{table.says(loser, 'have')} {men}", left or list(game.graves)
        if game.turns_left():
            return table.says(loser, "give") + " up", []
        return f"Time: {self.counts[winner]}-{self.counts[loser]} men", []

    def ending(self) -> "Show":
        yield from super().ending()
        if self.game.ending() == "routed" and min(self.game.scores()):
            yield self.table.tell("An army of fewer than 3 men loses.")

    def what_decided(self) -> str:
        game, table = self.game, self.table
        ending = game.ending()
        if not game.winners:
            return (
                "Both armies fell." if ending == "routed" else "Time ran out with the sides level."
            )
        winner = game.winners[0]
        if ending == "taken":
            return f"{table.names[winner]} got three men to the flag."
        if ending == "routed":
            return f"{table.names[1 - winner]} had fewer than 3 men left."
        return "" if game.turns_left() else f"Time ran out. {table.names[winner]} had more men."

    def draw_keys(self, canvas: "Canvas") -> None:
        if self.picked is None:
            super().draw_keys(canvas)
        else:
            canvas.keys(self.label, "Done")

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self.dice and self.showing:
            canvas.focus = 0  # so that words about the dice do not cover them
        for index, face in enumerate(self.dice):
            draw_die(canvas, face, marks.SIDE + 4, 11 + 13 * index)
