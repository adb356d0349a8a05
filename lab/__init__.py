"""What the tests and the benchmarks share: real MicroPythons, and a player to press the keys."""

import seatback_host  # noqa: F401 - the firmware needs its stand-in for framebuf
