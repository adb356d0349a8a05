"""Playing on this computer, in a window or a terminal."""
