"""Sheets: rows of pictures up to 24 pixels high. A font is a sheet, and so is a set of sprites.

In bytes: the height, the gap after each picture, the first picture's code and the count; where
each picture starts and the last one ends (16 bits each); then the columns, top pixel lowest.
"""

from seatback.engine.fast import micropython, ptr8

_FONTS = __file__.rpartition("sheet")[0] + "fonts/"


@micropython.viper
def stamp(screen: ptr8, sheet: ptr8, codes: ptr8, at: int, stop: int, x: int, y: int, ink: int) -> int:  # fmt: skip  # noqa: E501
    """Draw the pictures `codes[at:stop]` in a row, in ink 1 or 0, and return the next x.

    What falls off the 128x64 screen is left out, so a y of 64 only measures.
    """
    depth = (int(sheet[0]) + 7) >> 3
    shift = y & 7
    top = (y >> 3) * 128
    while at < stop:
        index = int(codes[at]) - int(sheet[2])
        at += 1
        if index < 0 or index >= int(sheet[3]):
            index = 63 - int(sheet[2])  # a font's "?"
        index = 4 + 2 * index
        column = int(sheet[index]) | int(sheet[index + 1]) << 8
        end = int(sheet[index + 2]) | int(sheet[index + 3]) << 8
        while column < end:
            if x >= 0 and x < 128 and y < 64:
                bits = int(sheet[column])
                if depth > 1:
                    bits |= int(sheet[column + 1]) << 8
                if depth > 2:
                    bits |= int(sheet[column + 2]) << 16
                bits <<= shift
                place = top + x
                while bits != 0 and place < 1024:
                    if place >= 0:
                        if ink != 0:
                            screen[place] = int(screen[place]) | bits & 255
                        else:
                            screen[place] = int(screen[place]) & (bits & 255 ^ 255)
                    bits >>= 8
                    place += 128
            column += depth
            x += 1
        x += int(sheet[1])
    return x


@micropython.viper
def engrave(sheet: ptr8, start: int, art: ptr8, width: int, height: int) -> int:
    """Turn rows of text, where `#` is lit, into columns from `start` on; return where they end."""
    depth = (height + 7) >> 3
    for x in range(width):
        for y in range(height):
            if int(art[y * width + x]) == 35:
                sheet[start + (y >> 3)] = int(sheet[start + (y >> 3)]) | 1 << (y & 7)
        start += depth
    return start


def sprites(art: str) -> bytes:
    """A sheet from pictures drawn side by side in `#` and `.`, with spaces between them."""
    rows = [row.split() for row in art.strip().split("\n")]
    widths = [len(picture) for picture in rows[0]]
    pixels = "".join(art.split()).encode()
    if len(rows) > 24 or len(pixels) != sum(widths) * len(rows):
        raise ValueError("sprites need rows of one length, and 24 of them at most")
    depth = (len(rows) + 7) // 8
    sheet = bytearray((len(rows), 0, 0, len(widths)))
    start = offset = 6 + 2 * len(widths)
    for width in [0] + widths:
        offset += width * depth
        sheet.extend(offset.to_bytes(2, "little"))
    sheet.extend(bytes(offset - start))
    engrave(sheet, start, pixels, sum(widths), len(rows))
    return bytes(sheet)


def _font(name: str) -> bytes:
    with open(_FONTS + name + ".bin", "rb") as file:
        return file.read()


TEXT = _font("text")  # 10 pixels a line, about 22 letters across
SMALL = _font("small")  # 6 pixels; for digits and labels only
BIG = _font("big")  # 13 pixels


def width(text: str, font: bytes = TEXT) -> int:
    codes = text.encode()
    return stamp(font, font, codes, 0, len(codes), 0, 64, 0) - 1


def wrap(text: str, room: int = 128) -> list[str]:
    """The lines that a text makes in that many pixels. A word is broken only if it must be."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            longer = line + " " + word if line else word
            if width(longer) <= room:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while width(line) > room:
                lines.append(line[: room // 6])
                line = line[room // 6 :]
        lines.append(line)
    return lines
