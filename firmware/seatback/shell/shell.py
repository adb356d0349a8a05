"""The main loop. A step reads the cable and one key, then draws, then saves, and only then sends."""

from seatback import games
from seatback.engine.fast import const
from seatback.shell.keeper import Keeper
from seatback.shell.launcher import Launcher
from seatback.shell.pairing import Pairing
from seatback.shell.power import Power
from seatback.ui.screen import Stack
from seatback.ui.sheet import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.board import Board
    from seatback.shell.plan import Plan
    from seatback.ui.canvas import Canvas

_TOAST_MS = const(1800)
_LEAST_HEAP = const(110_000)  # between games; with less, names left by earlier games crowd the next


class Shell:
    def __init__(self, board: "Board", canvas: "Canvas") -> None:
        self.board = board
        self.canvas = canvas
        self.stack = Stack()
        self.now = 0
        self._toast: list[str] = []
        self._toast_until = 0
        self._deaf_until = 0
        self.keeper = Keeper(board.flash)
        self.settings = self.keeper.settings
        self.power = Power(self)
        self.pairing = Pairing(self)
        self._started = False

    def run(self) -> None:
        try:
            while True:
                self.step()
        finally:
            self.board.buzzer.play("")
            self.board.buzzer.tick(self.now)
            self.board.jack.release()

    def step(self) -> None:
        now = self.now = self.board.now()
        busy = False
        try:
            if not self._started:
                self._started = True
                self._start()
            self.pairing.receive(now)
            key = self.power.watch(now, self.board.buttons.next(now))
            if key:
                self._press(key)
            busy = self.stack.top().tick(now)
            if self._toast and now >= self._toast_until:
                self.toast("")
            if self.stack.dirty and self.power.lit:
                self._draw()
            self.keeper.save()
            self.pairing.transmit(now)
            if self.keeper.notices:
                self.tell(*self.keeper.notices.pop(0))
        except Exception as error:
            from seatback.shell.crash import recover

            recover(self, error)
        if self.board.buzzer.until >= 0:
            self.board.buzzer.tick(now)
        if not busy and not self.board.buttons.waiting():
            self.power.rest()

    def _start(self) -> None:
        settings = self.settings
        board = self.board
        if board.buttons.held("LEFT") or board.buttons.held("RIGHT"):
            settings["panel"] = "ssd1306" if board.buttons.held("LEFT") else "sh1106"
        board.display.start(settings["panel"])
        self.power.wake()
        if not board.display.address:
            board.chip.console(
                "Seatback: no panel answers on I2C, so SPI is used, where none can answer.\n"
                "If the screen stays dark, no panel is attached, or it is wired wrongly."
            )
        if board.buttons.held("MENU"):
            from seatback.shell.self_test import SelfTest

            self.stack.reset(SelfTest(self))
        elif settings["playing"] and settings["game"] in games.ids():
            self.resume(settings["game"], settings["playing"] == "link")
        else:
            self.stack.reset(Launcher(self))
        if settings["offer"]:
            self.pairing.offers().propose_again()

    def _press(self, key: str) -> None:
        if self.now >= self._deaf_until or key not in ("A", "B"):
            self.toast("")
            self.stack.top().press(key)

    def _draw(self) -> None:
        canvas = self.canvas
        stack = self.stack
        stack.dirty = False
        canvas.fill(0)
        stack.top().draw(canvas)
        if self._toast:
            height = 10 * len(self._toast) + 6
            y = 32 - height // 2
            canvas.cover(0, y - 1, 128, height + 2)
            canvas.frame(0, y, 128, height)
            for index, line in enumerate(self._toast):
                canvas.centre(line, 64, y + 3 + 10 * index)
        if stack.turned:
            stack.turned = False
            self.board.buttons.forget()
            self._deaf_until = self.board.now() + stack.deaf_ms
        self.board.display.show(canvas.pixels)

    def toast(self, text: str) -> None:
        """Show a few words in front of the screen, until a moment has passed or a key is pressed."""
        self._toast = wrap(text[0].upper() + text[1:], 122)[:4] if text else []
        self._toast_until = self.now + _TOAST_MS
        self.stack.dirty = True

    def tell(self, title: str, text: str) -> None:
        """Show a message that waits for a key."""
        from seatback.ui.dialog import Dialog

        self.power.wake()
        self.stack.push(Dialog(title, text))

    def sound(self, tune: str) -> None:
        if self.settings["sound"]:
            self.board.buzzer.play(tune)

    def launch(self, plan: "Plan") -> None:
        """Start a new match; a linked one, once the friend agrees."""
        plan.draw_lots(self.board)
        if plan.party.linked():
            self.pairing.offers().propose(plan)
        else:
            self.begin(plan)

    def begin(self, plan: "Plan") -> None:
        """Start a match here and now."""
        from seatback.shell.play import Play

        self._close(plan.about.id)
        self.stack.reset(Play(self, self.keeper.begin(plan)))

    def resume(self, game_id: str, linked: bool) -> None:
        from seatback.shell.play import Play

        self._close(game_id)
        saved = self.keeper.resume(game_id, linked)
        self.stack.reset(Play(self, saved) if saved else Launcher(self))

    def leave(self, may_restart: bool = True) -> None:
        """Go to the launcher."""
        self._close("")
        self.settings["playing"] = ""
        if self.board.chip.free_heap() < _LEAST_HEAP and may_restart:
            self.keeper.save()
            if not self.keeper.waiting:
                self.board.chip.soft_reset()
        self.stack.reset(Launcher(self))

    def _close(self, next_game: str) -> None:
        self.pairing.stand()
        self.keeper.close()
        self.stack.screens = []
        if next_game != self.settings["game"]:
            games.unload()
