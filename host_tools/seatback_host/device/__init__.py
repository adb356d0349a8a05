"""Getting the firmware onto a real Pico, and its saves off one."""
