"""Life on two cells: rest between steps, dim, sleep, and a clean stop when they are flat."""

from seatback.board.battery import FLAT_MV, UNKNOWN
from seatback.board.display import REPAIR_MS
from seatback.engine.fast import const
from seatback.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seatback.shell.shell import Shell
    from seatback.ui.screen import Screen

DIM_MS = const(45_000)
SLEEP_MS = const(180_000)
_GIVE_UP_MS = const(1_800_000)  # how long a sleeper listens for a friend
_GAUGE_MS = const(5000)
_FLAT_READINGS = const(3)  # in a row: the piezo and the flash both make the cells sag
_UNWATCHED_MS = const(900_000)  # with no key for this long, even a running clock is let sleep
_PROBING_MS = const(10_000)  # from power-up, in which a slow panel may yet appear on I2C
_NAP_MS = const(16)
_CALM_NAP_MS = const(50)


class Power:
    _farewell: "Screen"

    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._board = shell.board
        self.lit = True
        self.bars = self._board.battery.bars(4)
        self.dozing = False
        self._warned = False
        self._flat_readings = 0
        self._used_at = 0
        self._pressed_at = 0
        self._gauge_at = 0
        self._repair_at = 0

    def wake(self) -> None:
        """Light the panel fully, and start the idle time again."""
        shell = self._shell
        if self.dozing:
            self.dozing = False
            self._board.wake()
        if not self.lit:
            self.lit = True
            shell.stack.turn()
        self._used_at = shell.now
        self._board.display.brightness(min(max(shell.settings["brightness"], 0), 4))

    def watch(self, now: int, key: str) -> str:
        """Follow the time and the cells. Return the key, unless it only woke the handheld."""
        if now >= self._gauge_at:
            self._gauge_at = now + _GAUGE_MS
            self._gauge()
        flat = self._flat_readings >= _FLAT_READINGS
        if key:
            self._pressed_at = now
            acts = self.lit and not flat
            self.wake()
            return key if acts else ""
        idle = now - self._used_at
        if idle < (_GAUGE_MS if flat else DIM_MS) or not self.lit:
            return ""
        if self._shell.stack.top().wakeful and not flat and now < self._pressed_at + _UNWATCHED_MS:
            self.wake()
        elif flat or idle >= SLEEP_MS:
            self.lit = False
            self._board.display.off()
        else:
            self._board.display.brightness(0)
        return ""

    def rest(self, calm: bool) -> None:
        """Wait for the next step, as deeply as the cable and USB allow.

        If the screen is `calm`, only a key or the cable needs a quick answer, and they cut the wait short.
        """
        board = self._board
        board.buttons.scan()
        if self.lit or not self._may_doze():
            if self.dozing:
                self.dozing = False
                board.wake()
            self._tend_panel(self._shell.now)
            port = self._shell.pairing.port
            board.nap(_CALM_NAP_MS if calm and not port.busy() else _NAP_MS)
            return
        if not self.dozing:
            self.dozing = True
            self._shell.pairing.port.unpair(self._shell.now)
        board.jack.release()
        if not board.buttons.waiting():
            board.doze()
            self._gauge_at = 0  # the clock has stood still
        board.buttons.scan()

    def _tend_panel(self, now: int) -> None:
        """A panel that was late, or has lost its power or a byte, is right again within a second."""
        display = self._board.display
        if self.lit and now >= self._repair_at:
            self._repair_at = max(self._repair_at + REPAIR_MS, now)
            if not display.address and (now < _PROBING_MS or now < self._pressed_at + REPAIR_MS):
                display.probe()
            display.repair()

    def _may_doze(self) -> bool:
        pairing = self._shell.pairing
        if self._board.battery.on_usb():
            return False
        if self._flat_readings >= _FLAT_READINGS:
            return True
        listens = pairing.linked() or pairing.peer() is not None
        return not listens or self._shell.now - self._used_at > _GIVE_UP_MS

    def _gauge(self) -> None:
        shell = self._shell
        battery = self._board.battery
        usb = battery.on_usb()
        bars = 4 if usb else battery.bars(self.bars)
        if bars != self.bars:
            self.bars = bars
            shell.stack.dirty = True
        if self._flat_readings >= _FLAT_READINGS:
            if bars:  # resting cells creep back above the limit, so only fresh power will do
                self._flat_readings = 0
                shell.stack.remove(self._farewell)
                self.wake()
            return
        flat = not usb and UNKNOWN < battery.millivolts() < FLAT_MV
        self._flat_readings = self._flat_readings + 1 if flat else 0
        if self._flat_readings == _FLAT_READINGS:
            text = "Your game is saved. Switch off, and change the batteries."
            self._farewell = Dialog("Batteries are flat", text, ("", None))
            shell.stack.push(self._farewell)
            self.wake()
        elif not bars and not self._warned:
            self._warned = True
            shell.toast("The batteries are low.")
