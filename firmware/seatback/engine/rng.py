"""Random numbers that are the same on every Python."""

from hashlib import sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    T = TypeVar("T")


class Rng:
    """The stream SHA-256("seed:0"), SHA-256("seed:1")..., read as ten 24-bit numbers a block."""

    def __init__(self, seed: int | str) -> None:
        self._seed = f"{seed}:".encode()
        self._blocks = 0
        self._block = b""
        self._used = 30

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, each as likely. The limit is at most 2**24."""
        fair = 0x1000000 - 0x1000000 % limit
        while True:
            at = self._used
            if at == 30:
                self._block = sha256(self._seed + b"%d" % self._blocks).digest()
                self._blocks += 1
                at = 0
            self._used = at + 3
            block = self._block
            number = block[at] << 16 | block[at + 1] << 8 | block[at + 2]
            if number < fair:
                return number % limit

    def percent(self, chance: int) -> bool:
        return self.below(100) < chance

    def slip(self, most: int) -> int:
        """An error of up to `most` either way, more often small than large."""
        return self.below(most + 1) - self.below(most + 1)

    def choice(self, items: "Sequence[T]") -> "T":
        return items[self.below(len(items))]

    def best(self, items: "Sequence[T]", scores: "Sequence[int]") -> "T":
        """One of the items with the highest score."""
        top = max(scores)
        return self.choice([items[at] for at in range(len(items)) if scores[at] == top])

    def shuffle(self, items: "list[T]") -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
