"""Frames: a body and its CRC-32, free of zeros by COBS, between two zeros.

Whatever garbage comes first, the next whole frame is read.
"""

from binascii import crc32

from seatback.engine.fast import const

_LONGEST = const(64)


def _check(body: bytes, key: int) -> bytes:
    return crc32(body, key).to_bytes(4, "little")


def encode(body: bytes, key: int = 0) -> bytes:
    """The bytes to send. The CRC starts from `key`, so only a reader with that key accepts it."""
    runs = (body + _check(body, key)).split(b"\0")
    return b"\0" + b"".join([bytes((len(run) + 1,)) + run for run in runs]) + b"\0"


def body(frame: bytes, key: int = 0) -> bytes:
    """The body of a frame from `Reader`, or b"" if it is spoilt or has another key."""
    return frame[:-4] if _check(frame[:-4], key) == frame[-4:] else b""


class Reader:
    """Cuts a stream into frames."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> list[bytes]:
        pieces = (self._rest + data).split(b"\0")
        self._rest = pieces.pop()[-_LONGEST:]
        frames = []
        for piece in pieces:
            runs = []
            at = 0
            while at < len(piece):
                runs.append(piece[at + 1 : at + piece[at]])
                at += piece[at]
            if at == len(piece) > 5:
                frames.append(b"\0".join(runs))
        return frames
