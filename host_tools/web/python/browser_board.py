"""The browser as a board: the simulated chip under the real drivers, on MicroPython in a worker.

JavaScript calls in, and each answer is JSON with any bytes in hex. MicroPython's WebAssembly build
collects garbage only between calls, so one call makes one step.
"""

import gc
import json
from binascii import hexlify

from seatback import games
from seatback.board import Board
from seatback.board.flash import Flash
from seatback.board.jack import RING
from seatback.shell.shell import Shell
from seatback.ui.canvas import Canvas
from seatback.ui.sheet import TEXT, height
from seatback_host.sim.chip import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_SETTLED_MS = 20  # the firmware takes a press that comes sooner after a release for a bounce
_CONTRAST, _PANEL_OFF, _PANEL_ON = 0x81, 0xAE, 0xAF

games.add_all("/games")
# By default, garbage would be collected before nearly every frame.
gc.threshold(400_000)  # type: ignore[attr-defined]


class SpeakingCanvas(Canvas):
    """A canvas that remembers the words on it, for screen readers."""

    def __init__(self) -> None:
        super().__init__()
        self._words: list[tuple[str, int, int, int, int]] = []  # text, ink, left, right, middle

    def fill(self, c: int) -> None:
        super().fill(c)
        self._words = []

    def write(self, text: str, x: int, y: int, ink: int = 1, font: bytes = TEXT) -> int:
        end = super().write(text, x, y, ink, font)
        if text:
            self._words.append((text, ink, x, end, y + height(font) // 2))
        return end

    def cover(self, x: int, y: int, w: int, h: int) -> None:
        super().cover(x, y, w, h)
        self._words = [
            (text, ink, left, right, middle)
            for text, ink, left, right, middle in self._words
            if not (left < x + w and x < right and y <= middle < y + h)
        ]

    def picture(self) -> "dict[str, Any]":
        words = [{"text": text, "marked": not ink} for text, ink, _, _, _ in self._words]
        return {"pixels": hexlify(self.pixels).decode(), "words": words}


class Panel:
    """It notes how it is lit. The picture is taken from the canvas."""

    def reset(self) -> None:
        self.lit = False
        self.contrast = 0

    def spi(self, is_data: int, data: bytes) -> None:
        if is_data:
            return
        if data[0] == _CONTRAST:
            self.contrast = data[1]
        elif data[0] in (_PANEL_OFF, _PANEL_ON):
            self.lit = data[0] == _PANEL_ON


class BrowserChip(Chip):
    rest_ms = 0  # how long the firmware has asked to sleep in this step

    def sleep_ms(self, ms: int) -> None:
        self.rest_ms += ms

    def console(self, text: str) -> None:
        print(text)


class NotingFlash(Flash):
    """Files in memory. The page copies those that have `changed` to lasting storage."""

    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        self.changed: set[str] = set()

    def append(self, name: str, data: bytes) -> None:
        self.changed.add(name)
        super().append(name, data)

    def replace(self, name: str, chunks: "Iterable[bytes]") -> None:
        self.changed.add(name)
        super().replace(name, chunks)

    def rename(self, name: str, to: str) -> None:
        self.changed.update((name, to))
        super().rename(name, to)

    def remove(self, name: str) -> None:
        self.changed.add(name)
        super().remove(name)


class Handheld:
    """All its luck comes from `seed`, as the simulator's does."""

    def __init__(self, seed: str) -> None:
        self._panel = Panel()
        self._chip = BrowserChip(seed, self._panel, "spi")
        self._chip.plug_usb(True)  # so that it never dozes through a friend's call
        self._flash = NotingFlash("/saves")
        self._canvas = SpeakingCanvas()
        self._released_at = -_SETTLED_MS
        self._shown: object = None
        chip: Any = self._chip
        self._shell = Shell(Board(chip, self._flash), self._canvas)

    def set_key(self, key: str, down: bool) -> None:
        """Presses that queued up during a long step come all at once, so the clock parts them."""
        if down:
            self._chip.ms = max(self._chip.ms, self._released_at + _SETTLED_MS)
        else:
            self._released_at = self._chip.ms
        self._chip.set_key(key, down)

    def hear(self, data: str) -> None:
        """Whichever line the friend drives, it is heard on the ring, as from a serial adapter."""
        self._chip.hear(RING, bytes.fromhex(data))

    def step(self, ms: int) -> str:
        """Let that much time pass, and run the firmware's loop once."""
        chip, panel, shell = self._chip, self._panel, self._shell
        chip.ms += ms
        chip.rest_ms = 0
        shell.step()
        news: dict[str, Any] = {"rest": chip.rest_ms, "hertz": chip.hertz}
        news["behind"] = shell.board.buttons.waiting()
        showing = (bytes(self._canvas.pixels), panel.lit, panel.contrast, shell.stack.top().wakeful)
        if showing != self._shown:
            self._shown = showing
            news["picture"] = self._canvas.picture()
            news["light"] = {"on": panel.lit, "contrast": panel.contrast}
            playing = bool(shell.settings["playing"])  # a match or a challenge
            news["state"] = {"playing": playing, "timed": shell.stack.top().wakeful}
        if self._flash.changed:
            news["changed"] = list(self._flash.changed)
            self._flash.changed.clear()
        if any(chip.sent):
            news["sent"] = hexlify(b"".join(chip.sent)).decode()
            chip.sent = [b"", b""]
        return json.dumps(news)
