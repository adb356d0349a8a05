"""What the tests and the benchmarks share: real MicroPythons, and a player to press the keys."""
