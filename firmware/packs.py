"""Shows the firmware's packs as a read-only folder, from which MicroPython imports as usual.

Loose files would each take a 4 KB block of flash, and each folder two: 23 games would not fit.
A pack is a zip file with no compression. Its first member is an index, with ten bytes for each
file or folder: the CRC-32 of its path, then its offset and its size (0 and 0 for a folder).
"""

import gc
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    time: Any  # MicroPython's has ticks
else:
    import time

_FOLDER = 0x4000
_FILE = 0x8000
_INDEX_SIZE_AT = 18  # in the zip's first header
_INDEX_AT = 35
_RUN_ENDS_MS = 500


def pack_of(path: bytes) -> bytes:
    """Which pack holds `/seatback/...`. Each game has one, and so has the launcher's data."""
    if path.endswith(b".txt"):
        return b"about"
    if path.startswith((b"/seatback/games/", b"/seatback/kits/")):
        parts = path.split(b"/")
        if b"." not in parts[3] and parts[3] != b"__init__":
            return parts[2][:-1] + b"-" + parts[3]
    return b"core"


class Packs:
    """MicroPython's file system protocol, as far as `import` and `open` need it."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._name = b""  # of the last pack looked in
        self._path = ""
        self._interrupted = False
        self._loaded_at = time.ticks_ms()
        self._index = b""

    def mount(self, read_only: bool, format: bool) -> None:
        pass

    def _find(self, text: str) -> tuple[int, int]:
        path = text.encode()
        if path.endswith(b".py"):  # `import` asks, and there are none
            raise OSError(2)
        name = pack_of(path)
        if name != self._name:
            pack = f"{self._folder}/{name.decode()}.zip"
            with open(pack, "rb") as file:
                head = file.read(_INDEX_AT)
                self._index = file.read(head[_INDEX_SIZE_AT] | head[_INDEX_SIZE_AT + 1] << 8)
            self._path = pack
            self._name = name
        at = self._index.find(crc32(path).to_bytes(4, "big"))
        if at % 10:
            raise OSError(2)
        offset, size = self._index[at + 4 : at + 7], self._index[at + 7 : at + 10]
        return int.from_bytes(offset, "big"), int.from_bytes(size, "big")

    def stat(self, path: str) -> tuple[int, ...]:
        try:
            offset, size = self._find(path)
        except KeyboardInterrupt:  # `import` ignores all that `stat` raises, so keep it for `open`
            self._interrupted = True
            offset, size = self._find(path)
        return (_FILE if offset else _FOLDER, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def open(self, path: str, mode: str) -> "BinaryIO":
        """The pack itself, at the member's start, to save a copy. Read no more than `stat` says."""
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt
        offset = self._find(path)[0]
        if path.endswith(".mpy"):
            self._make_room()
        file = open(self._path, "rb")  # noqa: SIM115
        file.seek(offset)
        return file

    def _make_room(self) -> None:
        """Collect before each run of imports. Code that lands among garbage splits the heap."""
        if time.ticks_diff(time.ticks_ms(), self._loaded_at) > _RUN_ENDS_MS:
            gc.collect()
        self._loaded_at = time.ticks_ms()
