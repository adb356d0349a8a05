"""The piezo, between two pins that swing against each other."""

from seatback.board.pins import PIEZO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.board.chip import Chip


class Buzzer:
    def __init__(self, chip: "Chip") -> None:
        self._sides = [chip.PWM(chip.Pin(number)) for number in PIEZO]
        self._notes: list[str] = []
        self.until = -1  # when the note that sounds will end; -1 in silence
        self._sound(0)

    def play(self, tune: str) -> None:
        """Start notes of `hertz:milliseconds`, in place of any that are playing."""
        self._notes = tune.split()
        self.until = 0

    def tick(self, now: int) -> None:
        if now < self.until:
            return
        if self._notes:
            hertz, _, length = self._notes.pop(0).partition(":")
            self._sound(int(hertz))
            self.until = now + int(length)
        else:
            self._sound(0)
            self.until = -1

    def _sound(self, hertz: int) -> None:
        # In silence both sides are low: a piezo should not be left charged.
        duty = 32768 if hertz else 0
        self._sides[0].init(freq=hertz or 1000, duty_u16=duty)
        self._sides[1].init(duty_u16=duty, invert=bool(hertz))
