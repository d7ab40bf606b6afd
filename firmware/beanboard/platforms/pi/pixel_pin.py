"""Whether SPI still has the pixels' pin.

`pixels = "neopixel"` claims it as a GPIO, and the kernel does not hand a freed GPIO back to SPI.
Until a reboot, writes to SPI then succeed and the pixels stay dark.
"""

import re

from beanboard.board.header import PIXEL_DATA

from .machine import Machine

WHY_A_REBOOT = f'pixels = "neopixel" takes GPIO {PIXEL_DATA} from SPI, and only a boot returns it'
_SPI_FUNCTION = "a0"  # on every model


def spi_has_lost_the_pin(machine: Machine) -> bool | None:
    """Whether the pixels' pin has been taken from SPI, or None if this Pi does not tell."""
    answer = machine.ask("pinctrl", "get", str(PIXEL_DATA)) if machine.is_live else None
    function = re.match(rf"\s*{PIXEL_DATA}: (\w+)", answer or "")
    return function[1] != _SPI_FUNCTION if function else None
