"""A serial port in place of the cable: to a real handheld through an adapter, or to another process."""

import os

import serial

from seatback.board.jack import BAUD, RING, TIP
from seatback_host.sim.handheld import Handheld, outgoing


class SerialWire:
    """All that the handheld sends goes out on TX, and what comes in on RX reaches it on the ring."""

    def __init__(self, handheld: Handheld, device: str) -> None:
        self.ends = (handheld,)
        self._device = device
        try:
            self._port = self._open()
        except (OSError, ValueError) as error:
            code = getattr(error, "errno", None)
            reason = os.strerror(code) if code else str(error)
            raise ValueError(f"cannot open the port {device}: {reason}") from None
        self._retry_at = 0
        handheld.wire = self

    def _open(self) -> serial.SerialBase:
        return serial.serial_for_url(self._device, BAUD, timeout=0, write_timeout=0.02)

    def carry(self) -> None:
        chip = self.ends[0].chip
        data = outgoing(chip, TIP) + outgoing(chip, RING)
        try:
            if not self._port.is_open and chip.ms >= self._retry_at:
                self._port = self._open()
            if self._port.is_open:
                chip.hear(RING, self._port.read(256))
                self._port.write(data)
        except serial.SerialTimeoutException:
            pass  # nobody is reading, so the bytes are lost
        except OSError:  # a pulled adapter is a pulled cable
            self._port.close()
            self._retry_at = chip.ms + 1000

    def close(self) -> None:
        self._port.close()
