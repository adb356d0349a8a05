"""What the Pico runs at power-up. Ctrl-C over USB stops it and reaches the REPL."""

import sys

import vfs

from packs import Packs

vfs.mount(Packs("/pack"), "/firmware")
sys.modules.pop("rp2", None)  # only the boot needed it
usual_path = sys.path[:]
sys.path[:] = ["/firmware"]  # every other place costs time, even for a built-in module
try:
    from seatback.board import Board
    from seatback.board.chip import Chip
    from seatback.board.flash import Flash
    from seatback.shell.shell import Shell
    from seatback.ui.canvas import Canvas

    shell = Shell(Board(Chip(), Flash("/saves")), Canvas())
    shell.run()
finally:
    sys.path.extend(usual_path)
