"""UF2, the file that a Pico's boot drive takes: 256 bytes of flash in each 512-byte block."""

import struct

PAGE = 256
FLASH_ADDRESS = 0x10000000
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_RP2040 = 0xE48BFF56


def pages(data: bytes, offset: int = 0) -> dict[int, bytes]:
    """Cut `data`, which belongs at `offset` in flash, into pages by their offsets."""
    return {
        offset + start: data[start : start + PAGE].ljust(PAGE, b"\xff")
        for start in range(0, len(data), PAGE)
    }


def pack(flash: dict[int, bytes]) -> bytes:
    """The UF2 file that writes these pages."""
    blocks = []
    for number, offset in enumerate(sorted(flash)):
        head = (*_MAGIC[:2], _HAS_FAMILY, FLASH_ADDRESS + offset, PAGE, number, len(flash), _RP2040)
        blocks.append(_BLOCK.pack(*head, flash[offset], _MAGIC[2]))
    return b"".join(blocks)


def unpack(data: bytes) -> dict[int, bytes]:
    """The pages that a UF2 file writes. ValueError if it is not one for the RP2040."""
    if not data or len(data) % _BLOCK.size:
        raise ValueError("it is not a UF2 file")
    flash = {}
    for first, second, _, address, size, _, _, family, page, last in _BLOCK.iter_unpack(data):
        if (first, second, last) != _MAGIC:
            raise ValueError("it is not a UF2 file")
        if family != _RP2040:
            raise ValueError("it is for another chip than the RP2040 (a Pico 2, perhaps)")
        flash[address - FLASH_ADDRESS] = page[:size]
    return flash
