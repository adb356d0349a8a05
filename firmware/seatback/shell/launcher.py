"""The first screen: a carousel of games."""

from seatback import games
from seatback.ui import tunes
from seatback.ui.canvas import ARROWS
from seatback.ui.screen import Screen
from seatback.ui.sheet import BIG, TEXT, sprites, width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.about import About
    from seatback.shell.shell import Shell
    from seatback.ui.canvas import Canvas


class Launcher(Screen):
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.ids = games.by_order()
        last = shell.settings["game"]
        self.at = self.ids.index(last) if last in self.ids else 0
        self._cards: dict[str, tuple[About, bytes]] = {}
        self._look()

    def _look(self) -> None:
        """Read what the three games on the screen say of themselves, and forget the rest."""
        self.shown = [self.ids[(self.at + step) % len(self.ids)] for step in (-1, 0, 1)]
        cards = {game_id: self._cards[game_id] for game_id in self.shown if game_id in self._cards}
        for game_id in self.shown:
            if game_id not in cards:
                about = games.about(game_id)
                cards[game_id] = (about, sprites(about.section(b"icon")))
        self._cards = cards
        self.about = cards[self.shown[1]][0]
        keeper = self.shell.keeper
        self.saves = [
            linked for linked in (False, True) if keeper.unfinished(self.about.id, linked)
        ]

    def draw(self, canvas: "Canvas") -> None:
        shell = self.shell
        linked = shell.pairing.linked()
        canvas.write("Friend linked" if linked else self.about.group, 0, 0)
        canvas.right(f"{self.at + 1}/{len(self.ids)}", 111, 0)
        canvas.rect(115, 1, 12, 7, 1)
        canvas.vline(127, 3, 3, 1)
        canvas.fill_rect(117, 3, 2 * shell.power.bars, 3, 1)
        canvas.frame(45, 11, 38, 28)
        for index, game_id in enumerate(self.shown):
            icon = self._cards[game_id][1]
            canvas.sprite(icon, 0, 14 + 38 * index, 25 - icon[0] // 2)
        canvas.sprite(ARROWS, 2, 1, 23)
        canvas.sprite(ARROWS, 3, 122, 23)
        title = self.about.name(shell.settings["family"])
        canvas.centre(title, 64, 40, 1, BIG if width(title, BIG) <= 128 else TEXT)
        if self.saves:
            canvas.keys("Resume", "New")
        else:
            canvas.keys("Invite" if linked and self.about.players[-1] > 1 else "Play", "Help")

    def press(self, key: str) -> None:
        shell = self.shell
        if key in ("LEFT", "RIGHT", "UP", "DOWN"):
            self.at = (self.at + (1 if key in ("RIGHT", "DOWN") else -1)) % len(self.ids)
            self._look()
            shell.sound(tunes.TICK)
        elif key == "A" and len(self.saves) == 1:
            shell.resume(self.about.id, self.saves[0])
        elif key == ("B" if self.saves else "A"):
            shell.hourglass()
            from seatback.shell.set_up import SetUp

            shell.soon(lambda: shell.preload(self.about.id))
            self.stack.push(SetUp(shell, self.about))
        else:
            shell.hourglass()
            from seatback.shell import menus

            opens = {"A": menus.which_match, "B": menus.how_to_play, "MENU": menus.main_menu}
            self.stack.push(opens[key](shell, self.about))
