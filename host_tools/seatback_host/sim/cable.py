"""A straight stereo cable between two simulated handhelds, as bad as you like."""

import random

from seatback_host.sim.handheld import Handheld, outgoing


class Cable:
    """`loss` and `noise` are each byte's chances of being lost and of being corrupted."""

    def __init__(
        self, one: Handheld, other: Handheld, loss: float = 0.0, noise: float = 0.0, seed: int = 0
    ) -> None:
        if one is other:
            raise ValueError("a cable needs two handhelds")
        if not (0 <= loss <= 1 and 0 <= noise <= 1):
            raise ValueError("loss and noise are chances, from 0 to 1")
        self.ends = (one, other)
        self.loss = loss
        self.noise = noise
        self.plugged = True
        self.tap: bytearray | None = None  # set it to a bytearray to keep all that is sent
        self._random = random.Random(seed)
        for end in self.ends:
            for stranded in end.wire.ends if end.wire else ():
                stranded.wire = None
        one.wire = other.wire = self

    def unplug(self) -> None:
        """Time goes on passing for both."""
        self.plugged = False

    def plug(self) -> None:
        self.plugged = True

    def carry(self) -> None:
        for line in (0, 1):
            sent = [outgoing(end.chip, line) for end in self.ends]
            if not (self.plugged and any(sent)):
                continue
            if self.tap is not None:
                self.tap += sent[0] + sent[1]
            for end, data in zip(reversed(self.ends), sent, strict=True):
                if end.chip.driving(line):  # two outputs fight, and neither gets through
                    data = self._random.randbytes(len(data))
                end.chip.hear(line, self._spoil(data))

    def _spoil(self, data: bytes) -> bytes:
        if not (self.loss or self.noise):
            return data
        chance = self._random.random
        return bytes(
            byte ^ self._random.randrange(1, 256) if chance() < self.noise else byte
            for byte in data
            if chance() >= self.loss
        )
