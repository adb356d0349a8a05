"""Proposing a match over the cable, and being asked to begin or go on with one.

An offer is accepted by sitting down to it: the new session's first message says `at` that match.
"""

from seatback.session.events import Agreed, AskedBack, Asking, Invited, Refused, Send, Withdrawn
from seatback.session.plan import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Invitations:
    """`is_saved` says whether we have a linked match, given the game's id and the match's."""

    def __init__(
        self, is_saved: "Callable[[str, str], bool]", emit: "Callable[[object], None]"
    ) -> None:
        self._is_saved = is_saved
        self._emit = emit
        self._offer: Plan | None = None

    def propose(self, plan: Plan) -> None:
        self.withdraw()
        self._ask(plan)
        self._emit(Send("offer " + plan.text()))

    def withdraw(self) -> None:
        if self._offer:
            self._emit(Send("cancel"))
            self._ask(None)

    def decline(self, plan: Plan) -> None:
        self._emit(Send("no " + plan.id))

    def meet(self) -> None:
        """The line has come or gone, and whoever is there now has not heard our offer."""
        self._emit(Withdrawn())
        if self._offer:
            self._emit(Send("offer " + self._offer.text()))

    def receive(self, words: list[str], seated: str = "") -> None:
        """Take a message. `seated` is the id of the linked match that is open here, if one is."""
        verb, words = words[0], words[1:]
        offer = self._offer
        if verb == "offer" and words:
            self._take_offer(words, seated)
        elif verb in ("cancel", "away"):
            self._emit(Withdrawn())
        elif verb == "no" and offer and words[:1] == [offer.id]:
            self._ask(None)
            if "version" in words and offer.about.version > 1:  # they may know the one before
                offer.about = offer.about.as_of(offer.about.version - 1)
                self.propose(offer)
            else:
                self._emit(Refused("version" in words))
        elif verb == "at" and len(words) == 5:
            game_id, match_id, _, _, state = words
            if offer and offer.id == match_id:
                self._ask(None)
                self._emit(Agreed(offer))
            elif state == "open" and not self._recognise(game_id, match_id, seated):
                self._emit(Send("unknown " + match_id))

    def _ask(self, plan: Plan | None) -> None:
        self._offer = plan
        self._emit(Asking(plan))

    def _recognise(self, game_id: str, match_id: str, seated: str) -> bool:
        """Whether we have the match that the friend names. If it is not open, ask to go back."""
        if match_id == seated:
            return True
        if not self._is_saved(game_id, match_id):
            return False
        self._emit(AskedBack(game_id, match_id))
        return True

    def _take_offer(self, words: list[str], seated: str) -> None:
        try:
            plan = Plan.parse(" ".join(words))
        except ValueError:
            self._emit(Send(f"no {words[0]} version"))
            self._emit(Refused(True))
            return
        plan.party = plan.party.mirrored()
        if self._recognise(plan.about.id, plan.id, seated):
            return
        ours = self._offer
        if ours:  # both asked at once, and the offer with the lower id stands
            if ours.id < plan.id:
                return
            self._ask(None)
            if (ours.about.id, ours.options) == (plan.about.id, plan.options):
                self._emit(Agreed(plan))
                return
        self._emit(Invited(plan))
