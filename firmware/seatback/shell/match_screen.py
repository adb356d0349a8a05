"""The screen of a match. It shows a session's events, and passes keys on to the game's view."""

from seatback.engine.fast import const
from seatback.engine.game import DECISION, IllegalMove
from seatback.engine.thought import advance
from seatback.session.events import Finished, Heard, Played, Undone
from seatback.session.session import CHECKING, FINISHED, HIDING, PLAYING, WAITING
from seatback.shell.learning import MENU_SIGN, goal_name
from seatback.shell.pause import pause_menu
from seatback.shell.result import Result
from seatback.shell.table import HandheldTable
from seatback.ui import tunes
from seatback.ui.dialog import draw_words
from seatback.ui.playback import USUAL_PACE, Playback
from seatback.ui.screen import STARTLE_MS, Screen
from seatback.ui.sheet import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from seatback.engine.game import Thought
    from seatback.engine.referee import Referee
    from seatback.shell.open_match import OpenMatch
    from seatback.shell.shell import Shell
    from seatback.ui.canvas import Canvas

_HINT_PATIENCE_MS = const(150)
_FRAME_MS = const(30)
_PAUSE_MS = const(200)  # a longer gap in a view's clock was a pause, and does not count
_PUZZLED_MS = const(5000)  # a newcomer who is this long over a move is told of the menu
_FIRST_LOOK_MS = const(12_000)  # but the first screen takes longer to read
_MOST_SIGNS = const(3)  # in a sitting
_PACES = (180, USUAL_PACE, 45)  # for each value of the setting
_NOBODY = const(-1)


class MatchScreen(Screen):
    def __init__(
        self, shell: "Shell", match: "OpenMatch", table: HandheldTable | None = None
    ) -> None:
        self.shell = shell
        self.match = match
        self.session = session = match.session
        self.table = table or HandheldTable(shell, match)
        self._views = match.about.code("view")
        game = session.referee.game
        veiled = game.veiled and not getattr(self._views.Screen, "faces_away", False)
        # Where people here keep things from each other, they take turns to hold the handheld.
        self._private = len(session.people) > 1 and bool(game.sealed or veiled)
        self._holder = _NOBODY if self._private else session.people[0]
        self._passing_to = _NOBODY
        self._ticked = 0
        self._hint_due = 0  # when to admit that a hint is taking a while; -1 once that is done
        self._whispers: list[str] = []
        self._pace = (
            USUAL_PACE  # of the last decision, and of the answers and chance that follow it
        )
        self._sign_due = 0  # when to say what Menu has
        self._signs = 0
        self._welcomed = False
        self._resigned = ""  # who gave up, if that was the last move
        self.start_over()
        match.audience.append(self._take)

    @property
    def referee(self) -> "Referee":
        return self.session.referee

    def start_over(self) -> None:
        """Drop the views, so that new ones are made from the position as it is now."""
        self._playbacks: dict[int, Playback] = {}  # by seat, once all our secrets are hidden
        self.playback: Playback | None = None  # the one on the screen
        self._hint: Thought | None = None
        self._asked_at = -1  # the log's length when a person was last asked for a move

    # The session's events.

    def _take(self, event: "Any") -> None:
        kind = type(event)
        if kind is Played:
            self._hint = None
            theirs = event.kind == DECISION and event.seat in self.session.far
            if event.kind == DECISION:
                others = _PACES[self.shell.settings["pace"] % len(_PACES)]
                self._pace = USUAL_PACE if event.seat in self.session.people else others
            for playback in self._playbacks.values():
                playback.add(event.move, theirs, self._pace)
            self._resigned = self.table.names[event.seat] if event.move == "resign" else ""
            if self._resigned:
                self.shell.toast(self._resigned + " gave up.")
        elif kind is Heard:
            self._whispers.append(event.text)
        elif kind is Undone:
            self.start_over()
        elif kind is Finished:
            self._show_ending(event)

    def _show_ending(self, result: Finished) -> None:
        playback = self.playback
        assert playback
        self.stack.turn()
        self._call_attention(playback)
        if result.cheat:
            self._show_result()
        else:
            self.table.secrets = self.match.secrets()
            playback.run(playback.view.ending())
        if any(seat in self.session.people for seat in result.winners):
            self.shell.sound(tunes.WIN)
        else:
            drawn = not result.winners and len(self.table.names) > 1
            self.shell.sound(tunes.DRAW if drawn else tunes.LOSE)

    def _show_result(self) -> None:
        assert self.playback
        if self._resigned:  # among more than two, the scores matter more
            verdict = (self._resigned + " gave up.") * (len(self.table.names) == 2)
        elif self.referee.game.turn is None:
            verdict = self.playback.view.what_decided()
        else:  # a cheat has stopped it
            verdict = ""
        self.stack.push(Result(self.shell, self.match, self.table, verdict))

    def _call_attention(self, playback: Playback) -> None:
        """A means something new from here on, and someone may still be pressing it to hurry."""
        self.stack.dirty = True
        self.shell.power.wake()
        if playback.hurried:
            playback.hurried = False
            self.stack.turn(STARTLE_MS)

    # What the pause menu offers.

    def deciding(self) -> bool:
        """Whether the view on the screen is waiting for a move."""
        mine = self.playback is not None and self.playback.view.mine
        return mine and self.session.wants_move() and self._passing_to == _NOBODY

    def may_hint(self) -> bool:
        party = self.match.party
        return self.deciding() and bool(party.hints[party.player(self._holder)])

    def hint(self) -> None:
        if self.deciding():
            self._hint = self.session.hint(self.table.memory, self.table.lists)
            self._hint_due = self.shell.now + _HINT_PATIENCE_MS

    def resign(self) -> None:
        if self.deciding():
            self.submit("resign")

    # Drawing and keys.

    def _notice(self) -> tuple[str, str, str] | None:
        """The title, text and use of A of any notice that stands in front of the game just now."""
        if self._passing_to != _NOBODY:
            name = self.table.names[self._passing_to]
            return "Pass to " + name, f"Only {name} may look.\nNo peeking!", "I am " + name
        peer, state = self.session.peer, self.session.state
        if not peer or state not in (WAITING, CHECKING) or peer.settled():
            return None
        if self.playback and self.playback.busy():
            return None
        skip = "Skip" if self.session.may("skip_check") else ""
        if peer.problem:
            return "Paused", peer.problem, skip
        if not self.shell.pairing.linked():
            return "Paused", "Plug the cable in, and switch both on.", skip
        if not peer.met:
            return "Paused", "Your friend is not in this match just now.", skip
        if not peer.sealed():
            return "Ready", "Your friend is still getting ready.", ""
        return ("Game over", "Checking every answer...", "") if state == CHECKING else None

    def aside(self) -> int:
        return self.playback.view.message_x if self.playback and not self._notice() else 0

    def draw(self, canvas: "Canvas") -> None:
        notice = self._notice()
        # In the game, taps are never ignored for long, or it would seem frozen.
        self.guarded = bool(notice)
        self.unready = not (notice or self.playback)
        if self.playback and (notice or self.stack.turned):
            self.playback.view.interrupt()
        if notice:
            title, text, action = notice
            draw_words(canvas, title, wrap(text))
            canvas.keys(action, "Leave")
        elif self.playback:
            canvas.focus = 0
            self.playback.view.draw(canvas)
        else:
            canvas.centre("Getting ready...", 64, 27)

    def press(self, key: str) -> None:
        notice = self._notice()
        self._sign_due = self._sign_due and self.shell.now + _PUZZLED_MS
        if key == "MENU":
            self._sign_due = 0
            self.table.meet(MENU_SIGN)
            self.stack.push(pause_menu(self.shell, self))
        elif notice and key == "B":
            self.shell.leave()
        elif notice and key == "A" and self._passing_to != _NOBODY:
            self._holder, self._passing_to = self._passing_to, _NOBODY
            self.stack.turn()
        elif notice and key == "A" and notice[-1]:
            self.session.skip_check()
        elif self.playback and not notice:
            self._press_in_game(self.playback, key)

    def _press_in_game(self, playback: Playback, key: str) -> None:
        if playback.busy():
            if key == "A":
                playback.hurry()
        elif playback.view.mine:
            if self._hint and key == "A":  # the hint is not there yet
                return
            self._hint = None
            try:
                self.submit(playback.view.press(key))
            except IllegalMove as refusal:
                self.shell.sound(tunes.REFUSE)
                self.shell.toast(str(refusal))
        elif key == "A" and self.session.state == FINISHED:
            self._show_result()
        else:
            playback.view.browse(key)

    def submit(self, move: str | None) -> None:
        """Give the session what the view has come to: a secret, a move, or nothing yet."""
        if move and self.session.state == HIDING:
            self.session.hide(self._holder, move)
            self.playback = None
            self.stack.turn()
        elif move:
            self.session.play(move)

    # Time.

    def tick(self, now: int) -> bool:
        session = self.session
        while session.state == HIDING:
            seat = session.hider()
            if seat in session.people:
                self._ask_for_secret(seat)
                return False
            session.work()
            if session.hider() == seat:  # a bot is still thinking
                return True
        if self._passing_to != _NOBODY:
            return False
        new_screen = self.stack.turned and self.shell.power.lit
        if self.playback and new_screen:
            return True  # back from a menu, the picture comes before any work
        playback = self.playback or self._choose_playback()
        if not playback:
            return False
        session.follow()
        self._tell_view(playback, now)
        if playback.busy() and playback.tick(now):
            self.stack.dirty = True
            if playback.busy():
                return False
        if session.wants_move():
            return not playback.busy() and self._ask_for_move(playback)
        if new_screen and session.state == PLAYING:
            return True  # a new picture comes before a bot's thinking
        return session.work(playback.busy())

    def _hand_to(self, seat: int) -> bool:
        """Have a person hold the handheld. False while it is still being passed to them."""
        if not self._private:
            self._holder = seat
        elif seat not in (self._holder, self._passing_to):
            self._holder, self._passing_to = _NOBODY, seat
            self.playback = None
            self.shell.power.wake()
            self.stack.turn(STARTLE_MS)
        if self._private and seat == self._holder:
            self.table.memory = self.match.memory_of(seat)
        return seat == self._holder

    def _ask_for_secret(self, seat: int) -> None:
        if not self.playback and self._hand_to(seat):
            self.playback = Playback(self._views.Hiding, self.table, self.referee, seat)
            self.playback.view.mine = True
            self.stack.dirty = True

    def _choose_playback(self) -> Playback | None:
        people = self.session.people
        if not self._playbacks:
            for seat in people if self._private else people[:1]:
                if self._private:
                    self.table.memory = self.match.memory_of(seat)
                self._playbacks[seat] = Playback(self._views.Screen, self.table, self.referee, seat)
        turn = self.referee.game.turn
        if not self._private:
            self.playback = self._playbacks[people[0]]
        elif self._hand_to(turn if turn in people else max(self._holder, people[0])):
            self.playback = self._playbacks[self._holder]
        self.stack.dirty = True
        return self.playback

    def _tell_view(self, playback: Playback, now: int) -> None:
        """Give the view the friend's whispers, and the time if its clock is running."""
        view = playback.view
        while self._whispers:
            view.hear(self._whispers.pop(0))
            self.stack.dirty = True
        if not self.wakeful:  # time before the clock started is not the view's
            self._ticked = now
        peer = self.session.peer
        self.wakeful = bool(view.clock) and (not peer or peer.ready())
        elapsed = now - self._ticked
        if self.wakeful and elapsed >= max(view.clock, _FRAME_MS):
            self._ticked = now
            self.stack.dirty = True
            move = view.tick(self._view_time(elapsed))
            if view.mine and self.session.wants_move():
                self.submit(move)

    def _view_time(self, elapsed: int) -> int:
        return elapsed if elapsed < _PAUSE_MS else _FRAME_MS

    def _ask_for_move(self, playback: Playback) -> bool:
        view = playback.view
        if self._asked_at == self.referee.length:
            if 0 < self._sign_due <= self.shell.now and not (view.clock or self.shell.toasting()):
                self._sign_due = 0
                self._signs += 1
                self.table.tell("Menu: help and hints")
            return self._work_on_hint(playback)
        seat = self.referee.game.mover()
        if self._hand_to(seat):
            self._asked_at = self.referee.length
            if view.faces_away:  # it shows the position as the person before knows it
                people = self.session.people
                seat = people[people.index(seat) - 1]
            if playback.seat != seat:
                playback.look(seat)
            view.mine = True
            view.begin()
            self._call_attention(playback)
            self._offer_menu(self.shell.now)
        return False

    def _offer_menu(self, now: int) -> None:
        """A newcomer who seems puzzled is told of the menu a few times, until they use it.

        One who was invited, or came by a cup, has seen no goal card, and is told the aim.
        """
        about, options, table = self.match.about, self.referee.options, self.table
        known = all(learner.knows(MENU_SIGN) for learner in table.learners())
        if not known and self._signs < _MOST_SIGNS:
            self._sign_due = now + (_PUZZLED_MS if self._welcomed else _FIRST_LOOK_MS)
        if not self._welcomed:
            aim = about.goal(options, table.family)[1].rpartition(">")[2].strip()
            if aim:
                table.explain(goal_name(about, options), aim)
        self._welcomed = True

    def _reason(self, move: str) -> str:
        return self.session.reason(move)

    def _work_on_hint(self, playback: Playback) -> bool:
        if not self._hint:
            return False
        move = advance(self._hint)
        if move:
            self._hint = None
            playback.view.hint(move)
            self.stack.dirty = True
            reason = self._reason(move)
            if reason:
                self.table.tell(reason)
            elif self._hint_due < 0:
                self.shell.toast("")
            self._hint_due = 0
        elif 0 < self._hint_due <= self.shell.now:
            self._hint_due = -1
            self.shell.toast("Thinking...", 60_000)
        return True
