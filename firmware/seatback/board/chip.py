"""All that the firmware asks of the RP2040. The simulator offers the same names."""

import gc
import os
import time

import machine


class Chip:
    def __init__(self) -> None:
        self.Pin = machine.Pin
        self.SPI = machine.SPI
        self.I2C = machine.I2C
        self.UART = machine.UART
        self.PWM = machine.PWM
        self.ADC = machine.ADC
        self.unique_id = machine.unique_id
        self.lightsleep = machine.lightsleep
        self.soft_reset = machine.soft_reset
        self.urandom = os.urandom
        self.ticks_ms = time.ticks_ms
        self.ticks_diff = time.ticks_diff
        self.sleep_ms = time.sleep_ms  # the CPU waits for an event meanwhile
        self.console = print

    def free_heap(self) -> int:
        gc.collect()
        return gc.mem_free()
