"""The bot hunts as a person does, and its move is the time that this would take.

It glances at one number after another, and may overlook the right one and have to go round again.
It may remember roughly where a number was. Then it walks the cursor there, a press at a time.
`hard` calls the numbers that lie farthest from where the other's cursor starts.
"""

from seatback.games.palms import hand
from seatback.games.palms.rules import CALLING, CROSSING, HUNTING, LONGEST_MS, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.engine.game import Memory, Thought
    from seatback.engine.rng import Rng
    from seatback.games.palms.rules import Rules

# Milliseconds to get going, for a glance, and for a press of the d-pad; then the chance in a
# hundred of overlooking the number, and what each earlier hunt adds to that of remembering it.
_EYES = {
    "easy": (1100, 380, 450, 25, 0),
    "normal": (650, 230, 280, 12, 2),
    "hard": (260, 55, 125, 2, 15),
}
_CROSS_MS = {"easy": 320, "normal": 205, "hard": 128}
_QUICKEST_THUMB_MS = 126  # no bot taps as often as eight times a second
_GLANCES_IF_REMEMBERED = 3


def _roughly(rng: "Rng", ms: int) -> int:
    return ms * (85 + rng.below(31)) // 100


def _presses(spots: bytearray, start: int, called: int) -> int:
    """About how many it takes to reach a number from the cursor's start, and point at it."""
    from_x, from_y = hand.SPOTS[spots[start]]
    x, y = hand.SPOTS[spots[called - 1]]
    between = 15 * len(hand.SPOTS) // len(spots)  # pixels from one number to the next in a row
    return (abs(y - from_y) + 5) // 10 + (abs(x - from_x) + between // 2) // between + 1


def _hunt(game: "Rules", level: str, rng: "Rng") -> int:
    startle, glance, press, overlook, recall = _EYES[level]
    remembered = rng.percent(min(recall * game.hunts[game.seat], 60))
    glances = 1 + rng.below(_GLANCES_IF_REMEMBERED if remembered else game.top)
    while rng.percent(overlook):
        glances += game.top
    spots = game.hands[game.seat]
    presses = _presses(spots, hand.start(spots), game.called)
    return _roughly(rng, startle + glances * glance + presses * press)


def think(game: "Rules", level: str, rng: "Rng", memory: "Memory") -> "Thought":
    yield
    if game.phase == CALLING:
        uncalled, theirs = game.uncalled[game.seat], game.hands[1 - game.seat]
        if level != "hard":
            return spell(CALLING, rng.choice(uncalled))
        start = hand.start(theirs)
        yield
        ways = [_presses(theirs, start, called) for called in uncalled]
        return spell(CALLING, rng.best(uncalled, ways))
    if game.phase == HUNTING:
        return spell(HUNTING, min(_hunt(game, level, rng), LONGEST_MS))
    presses = game.found_ms // max(_roughly(rng, _CROSS_MS[level]), _QUICKEST_THUMB_MS)
    return spell(CROSSING, min(presses, game.most_crosses(game.found_ms)))


def why(game: "Rules", move: str) -> str:
    if game.phase == CALLING:
        return "It is far to go. Get ready to tap B!"
    return "Here it is." if game.phase == HUNTING else "A takes what a quick thumb would get."
