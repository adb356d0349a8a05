"""The pin map: which GPIO of the Pico does what."""

# The cable is straight, so each of its two lines meets one UART's TX and the other's RX.
TIP_TX = 0  # UART0
RING_RX = 1  # UART0
RING_TX = 4  # UART1
TIP_RX = 5  # UART1

PIEZO = (6, 7)  # the two channels of one PWM slice

KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "MENU")
KEY_PINS = (10, 11, 12, 13, 14, 15, 9)  # each to ground

PANEL_SCK = PANEL_SDA = 18  # SPI0, or I2C1
PANEL_MOSI = PANEL_SCL = 19
PANEL_RESET = 20
PANEL_DC = 21
PANEL_CS = 22

# Inside the Pico.
USB_SENSE = 24
VSYS_SENSE = 29  # a third of the supply
