"""A stand-in for MicroPython's `framebuf`, pixel for pixel, in the one format that the panel has.

It leaves out `text`, whose font the handheld does not use, `poly`, and `blit`'s palette.
"""

MONO_VLSB = 0
_SET = [bytes(byte | mask for byte in range(256)) for mask in range(256)]
_CLEAR = [bytes(byte & ~mask for byte in range(256)) for mask in range(256)]


class FrameBuffer:
    def __init__(self, buffer: bytearray, width: int, height: int, format: int) -> None:
        if format != MONO_VLSB or len(buffer) < width * ((height + 7) // 8):
            raise ValueError("the buffer must be MONO_VLSB, and large enough")
        self._bytes = buffer
        self._width = width
        self._height = height

    def pixel(self, x: int, y: int, c: int | None = None, /) -> int | None:
        if not (0 <= x < self._width and 0 <= y < self._height):
            return None
        at = (y >> 3) * self._width + x
        if c is None:
            return self._bytes[at] >> (y & 7) & 1
        self._bytes[at] = (_SET if c else _CLEAR)[1 << (y & 7)][self._bytes[at]]
        return None

    def fill_rect(self, x: int, y: int, w: int, h: int, c: int, /) -> None:
        left, right = max(x, 0), min(x + w, self._width)
        top, bottom = max(y, 0), min(y + h, self._height)
        if left >= right or top >= bottom:
            return
        rows = (1 << bottom) - (1 << top)
        tables = _SET if c else _CLEAR
        for page in range(top >> 3, (bottom + 7) >> 3):
            span = slice(page * self._width + left, page * self._width + right)
            self._bytes[span] = self._bytes[span].translate(tables[rows >> 8 * page & 255])

    def fill(self, c: int, /) -> None:
        self.fill_rect(0, 0, self._width, self._height, c)

    def hline(self, x: int, y: int, w: int, c: int, /) -> None:
        self.fill_rect(x, y, w, 1, c)

    def vline(self, x: int, y: int, h: int, c: int, /) -> None:
        self.fill_rect(x, y, 1, h, c)

    def rect(self, x: int, y: int, w: int, h: int, c: int, f: bool = False, /) -> None:
        if f:
            self.fill_rect(x, y, w, h, c)
            return
        for edge in (y, y + h - 1):
            self.hline(x, edge, w, c)
        for edge in (x, x + w - 1):
            self.vline(edge, y, h, c)

    def line(self, x1: int, y1: int, x2: int, y2: int, c: int, /) -> None:
        across, down = abs(x2 - x1), abs(y2 - y1)
        x_sign, y_sign = (1 if x2 > x1 else -1), (1 if y2 > y1 else -1)
        steps = max(across, down, 1)
        for step in range(max(across, down) + 1):  # each rounded half away from the start
            x = x1 + x_sign * ((2 * step * across + steps) // (2 * steps))
            y = y1 + y_sign * ((2 * step * down + steps) // (2 * steps))
            self.pixel(x, y, c)

    def ellipse(
        self, x: int, y: int, xr: int, yr: int, c: int, f: bool = False, m: int = 15, /
    ) -> None:
        if xr == yr == 0:
            if m & 15:
                self.pixel(x, y, c)
            return
        points = _steep_arc(xr, yr) + [(right, up) for up, right in _steep_arc(yr, xr)]
        for bit, (x_sign, y_sign) in enumerate(((1, -1), (-1, -1), (-1, 1), (1, 1))):
            for right, up in points if m >> bit & 1 else ():
                edge = x + x_sign * right
                if f:
                    self.hline(min(x, edge), y + y_sign * up, right + 1, c)
                else:
                    self.pixel(edge, y + y_sign * up, c)

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int = -1, /) -> None:
        for row in range(source._height):
            for column in range(source._width):
                lit = source.pixel(column, row)
                if lit != key:
                    self.pixel(x + column, y + row, lit)

    def scroll(self, right: int, down: int, /) -> None:
        before = FrameBuffer(bytearray(self._bytes), self._width, self._height, MONO_VLSB)
        self.blit(before, right, down)


def _steep_arc(a: int, b: int) -> list[tuple[int, int]]:
    """The points of an ellipse from (a, 0) until its slope reaches 45 degrees."""

    def error(x: int, y: int) -> int:
        return b * b * x * x + a * a * y * y - a * a * b * b

    points = []
    x, y = a, 0
    while b * b * x >= a * a * y:
        points.append((x, y))
        y += 1
        if error(x, y) + error(x - 1, y) > 0:
            x -= 1
    return points
