"""Finding handhelds on USB, and talking a user through a blank Pico."""

import string
import sys
import time
from pathlib import Path

from serial.tools.list_ports import comports

from seatback_host.device import build

DOWNLOAD = "https://micropython.org/download/RPI_PICO/"
_MICROPYTHON_USB = (0x2E8A, 0x0005)
_MOUNTS = ("media/*/*", "media/*", "run/media/*/*", "Volumes/*")
_BOOT_SECONDS = 20


def running() -> list[str]:
    """The ports of Picos that run MicroPython."""
    return sorted(port.device for port in comports() if (port.vid, port.pid) == _MICROPYTHON_USB)


def boot_drives() -> list[Path]:
    """The drives that Picos show when they are blank, or were plugged in with BOOTSEL held."""
    if sys.platform == "win32":
        places = [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    else:
        places = [place for pattern in _MOUNTS for place in Path("/").glob(pattern)]
    found = []
    for place in places:
        try:
            if "RPI-RP2" in (place / "INFO_UF2.TXT").read_text():
                found.append(place)
        except OSError:
            continue
    return found


def _install_micropython(drive: Path, uf2_file: Path) -> str:
    data = build.read_micropython(uf2_file)
    before = set(running())
    print(f"Copying MicroPython to {drive}...")
    (drive / "micropython.uf2").write_bytes(data)
    for _ in range(_BOOT_SECONDS * 2):
        time.sleep(0.5)
        if new := set(running()) - before:
            return new.pop()
    raise ValueError("the Pico did not come back; unplug it, plug it in, and run this again")


def choose(port: str | None, every: bool = False, micropython: Path | None = None) -> list[str]:
    """The ports to work on. ValueError says what to do if that cannot be told."""
    if port:
        return [port]
    drives = boot_drives()
    if micropython and drives:
        fresh = [
            _install_micropython(drive, micropython) for drive in drives[: None if every else 1]
        ]
        return running() if every else fresh
    ports = running()
    if not ports and drives:
        raise ValueError(
            f"the Pico at {drives[0]} needs MicroPython first: get the .uf2 file from {DOWNLOAD}, "
            "then run `seatback flash --micropython THAT-FILE`"
        )
    if not ports:
        raise ValueError(
            "no handheld found: plug it in by a USB cable that carries data (some only charge); "
            "if the Pico is new, hold its BOOTSEL button as you do, and run this again"
        )
    if len(ports) == 1 or every:
        return ports
    if not sys.stdin.isatty():
        raise ValueError(
            f"{len(ports)} Picos are plugged in; choose by --port {' or '.join(ports)}"
        )
    choices = ", ".join(f"{number} for {name}" for number, name in enumerate(ports, 1))
    answer = input(f"Which handheld? Type {choices}: ").strip()
    if answer not in [str(number + 1) for number in range(len(ports))]:
        raise ValueError(f"{answer!r} is not one of the choices")
    return [ports[int(answer) - 1]]
