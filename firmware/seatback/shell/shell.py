"""The main loop, and the ways from one part of the handheld to another.

A step reads the cable and one key, lets the top screen work, draws, saves, and only then sends. So
a move is on the screen before the flash stalls the CPU, and on flash before the friend hears of it.
"""

from seatback import games
from seatback.engine.challenge import Faulty
from seatback.engine.fast import const
from seatback.shell import crash
from seatback.shell.challenge_map import ChallengeMap
from seatback.shell.challenge_screen import Brief, ChallengeScreen
from seatback.shell.launcher import Launcher
from seatback.shell.lesson import LessonScreen
from seatback.shell.match_screen import MatchScreen
from seatback.shell.open_match import OpenMatch
from seatback.shell.pairing import Pairing
from seatback.shell.power import Power
from seatback.shell.self_test import SelfTest
from seatback.store.saved_matches import MatchFile
from seatback.store.store import Store
from seatback.ui.dialog import Dialog
from seatback.ui.message import Message
from seatback.ui.screen import Stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from seatback.board import Board
    from seatback.engine.about import About
    from seatback.session.lesson import Lesson
    from seatback.session.plan import Plan
    from seatback.store.saved_match import SavedMatch
    from seatback.ui.canvas import Canvas

_TOAST_MS = const(1800)
_TAPPING_MS = const(700)
_CALM_MS = const(110)
_BURST_MS = const(200)  # keys come in bursts, and one is over when there is a gap this long
_BLOCKS_READY = const(4)  # of flash, erased in those gaps
_STILL_MS = const(4000)  # a picture that has stood this long is being thought about
# A checkpoint stalls the handheld, so it waits for a lull in the picture, but not for ever.
_LULL_MS = const(400)
CHECKPOINT_MOVES = const(20)
MOST_MOVES = const(26)
_MOST_MOVES_IN_A_RACE = const(34)


class Shell:
    def __init__(self, board: "Board", canvas: "Canvas") -> None:
        self.board = board
        self.canvas = canvas
        self.stack = Stack()
        self.now = 0
        self.store = Store(board.flash)
        self.settings = self.store.settings
        self.match: OpenMatch | None = None
        self.power = Power(self)
        self.pairing = Pairing(self)
        self._toast: Message | None = None
        self._toast_until = 0
        self._deaf_until = self._tapping_until = 0
        self._drawn_at = self._answered_at = 0
        self._key_waits = board.buttons.waiting  # bound once, since binding allocates
        self._soon: Callable[[], None] | None = self._start

    def run(self) -> None:
        try:
            while True:
                self.step()
        finally:
            self.board.buzzer.play("")
            self.board.buzzer.tick(self.now)
            self.board.jack.release()

    def step(self) -> None:
        board = self.board
        now = self.now = board.now()
        busy = False
        try:
            key = self._take_input(now)
            busy = self.stack.top().tick(now)
            if self.match and len(self.stack.screens) > 1:
                self.match.work_unseen()
            if self._toast and now >= self._toast_until:
                self.toast("")
            if self.stack.dirty and self.power.lit and (key or not board.buttons.waiting()):
                self._draw()
            if key:
                self._answered_at = board.now()
            hurried = busy and self.stack.top().unready
            if not hurried and self.store.save_play(self._key_waits):
                self.pairing.transmit(now)
                self._save_the_rest(now)
        except Exception as error:
            crash.recover(self, error)
        if board.buzzer.until >= 0:
            board.buzzer.tick(now)
        if not (busy or board.buttons.waiting()):
            still = now - self._drawn_at > _CALM_MS and not self.stack.top().wakeful
            self.power.rest(still and board.buzzer.until < 0)

    def soon(self, act: "Callable[[], None]") -> None:
        """Do something later in this step, at the top of the loop, where the stack has room."""
        self._soon = act

    def _take_input(self, now: int) -> str:
        """Act on the cable and on one key, and return the key."""
        key = ""
        if not self._soon:
            self.pairing.receive(now)
        if not self._soon:
            key = self.power.watch(now, self.board.buttons.next(now))
            if key:
                self._press(key)
        while self._soon:
            act, self._soon = self._soon, None
            act()
        return key

    def _press(self, key: str) -> None:
        if key in ("A", "B") and self.now < max(self._deaf_until, self._tapping_until):
            # Someone is tapping away, and has not seen this screen yet.
            if self.stack.top().guarded or self.now < self._deaf_until + _TAPPING_MS:
                self._tapping_until = self.now + _TAPPING_MS
            return
        self._tapping_until = 0
        self.toast("")
        self.stack.top().press(key)

    def _draw(self) -> None:
        canvas = self.canvas
        stack = self.stack
        stack.dirty = False
        self._drawn_at = self.now
        canvas.fill(0)
        canvas.focus = -1
        canvas.raised_label = ""
        stack.top().draw(canvas)
        if self._toast:
            self._toast.draw(canvas)
        if stack.turned:
            stack.turned = False
            self.board.buttons.forget()
            self._deaf_until = self.board.now() + stack.deaf_ms
            self._tapping_until = 0
        self.board.display.show(canvas.pixels)

    def _save_the_rest(self, now: int) -> None:
        """Write what the friend need not wait for, and tell of any trouble with the flash."""
        store = self.store
        if not self._key_waits():
            store.save_records(hurried=now - self._drawn_at < _STILL_MS)
        if self._drawn_at != now and not self.board.buttons.waiting():
            if now - self._drawn_at > _LULL_MS:
                store.matches.checkpoint(CHECKPOINT_MOVES)
            else:
                racing = self.stack.top().wakeful
                store.matches.checkpoint(_MOST_MOVES_IN_A_RACE if racing else MOST_MOVES)
            if now - self._answered_at > _BURST_MS and not self._key_waits():
                self.board.chip.prepare_flash(_BLOCKS_READY)
        if store.writer.notices:
            self.tell(*store.writer.notices.pop(0))

    # What any screen may ask for.

    def toast(self, text: str, ms: int = _TOAST_MS) -> None:
        """Show a few words in front of the screen, until a moment has passed or a key is pressed."""
        self._toast = Message(text, self.stack.top().aside()) if text else None
        self._toast_until = self.now + ms
        self.stack.dirty = True

    def toasting(self) -> bool:
        return self._toast is not None

    def tell(self, title: str, text: str) -> None:
        """Show a message that waits for a key."""
        self.power.wake()
        self.stack.push(Dialog(title, text))

    def sound(self, tune: str) -> None:
        if self.settings["sound"]:
            self.board.buzzer.play(tune)

    # Going places.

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
        # Release 0.1.0 named the kind of match, and not its file.
        kinds = {"local": settings["game"] + ".txt", "link": settings["game"] + ".link.txt"}
        playing = kinds.get(settings["playing"], settings["playing"])
        if board.testing:
            self.stack.reset(SelfTest(self))
        elif playing.endswith(".txt") and not settings["offer"]:
            self.resume(MatchFile.parse(playing))
        elif playing.isdigit() and settings["game"] in games.ids():
            self.open_challenge(games.about(settings["game"]), int(playing))
        else:
            self.leave()
            self.pairing.invite.propose_again()

    def launch(self, plan: "Plan") -> None:
        """Start a new match; a linked one, once the friend agrees."""
        plan.draw_lots(self.board.random_hex)
        if plan.party.linked():
            self.pairing.invitations.propose(plan)
        else:
            self.begin(plan)

    def begin(self, plan: "Plan") -> None:
        """Start a match here and now."""

        def begin() -> None:
            if self.match and plan.cup and plan.cup.at:
                self.match.cup_goes_on = False  # in the new match
            self._close()
            self.board.chip.prepare_flash(1)  # for its file, if keys have left no gap for that
            try:
                saved = self.store.matches.begin(plan)
            except ValueError:  # only an offer can come so far unchecked
                self.leave()
                self.tell("No game", "These rules cannot be played here.")
            else:
                self._open(saved)

        self.soon(begin)

    def resume(self, file: MatchFile) -> None:
        """Go on with a saved match."""

        def resume() -> None:
            self._close()
            saved = self.store.matches.resume(file) if file.game_id in games.ids() else None
            if saved:
                self._open(saved)
            else:
                self.leave()

        self.soon(resume)

    def open_map(self, about: "About") -> None:
        """Show a game's challenges."""
        self.stack.push(ChallengeMap(self, about))

    def open_challenge(self, about: "About", index: int) -> None:
        """Begin a challenge, or go on with it."""

        def begin() -> None:
            self._close()
            self.settings["game"] = about.id
            if index >= len(games.challenges(about)):  # an update has taken it away
                self.leave()
                return
            try:
                screen = ChallengeScreen(self, about, index)
            except Faulty as fault:
                self.leave()
                self.tell("A faulty challenge", str(fault))
                return
            self.settings["playing"] = str(index)
            self.stack.reset(screen)
            if screen.challenge.says and not screen.attempt.own:
                self.stack.push(Brief(screen))

        self.soon(begin)

    def teach(self, lesson: "Lesson") -> None:
        """Give a lesson, and then come back. A match that is open is put away meanwhile."""
        playing = self.settings["playing"]

        def come_back() -> None:
            if playing:
                self.resume(MatchFile.parse(playing))

        def teach() -> None:
            if playing:
                self.leave()
            self.stack.push(LessonScreen(self, lesson, come_back))

        self.soon(teach)

    def leave(self) -> None:
        """Go to the launcher."""
        self._close()
        self.settings["playing"] = ""
        self.stack.reset(Launcher(self))

    def _open(self, saved: "SavedMatch") -> None:
        self.pairing.invitations.withdraw()
        self.settings["game"] = saved.referee.about.id
        self.settings["playing"] = saved.journal.name
        self.match = OpenMatch(self, saved)
        self.stack.reset(MatchScreen(self, self.match))

    def _close(self) -> None:
        match, self.match = self.match, None
        if match:
            match.close()
        self.store.save_play()
        self.store.save_records()  # so a match is never put away uncounted
        self.store.matches.close(bool(match and match.result and not match.cup_goes_on))
