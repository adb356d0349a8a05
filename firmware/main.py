"""What the Pico runs at power-up. Ctrl-C over USB stops it and reaches the REPL."""

from seatback.board import Board
from seatback.board.chip import Chip
from seatback.board.flash import Flash
from seatback.shell.shell import Shell
from seatback.ui.canvas import Canvas

shell = Shell(Board(Chip(), Flash("/saves")), Canvas())
shell.run()
