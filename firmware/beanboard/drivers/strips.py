"""Sends whole frames to the pixels, through either of Adafruit's two NeoPixel classes."""

from typing import Any

from neopixel_spi import NeoPixel_SPI

from beanboard.board import Board
from beanboard.engine.settings import Settings
from beanboard.errors import HardwareError

from .hardware import RESET_SECONDS, SPI_HERTZ

_ZERO_BIT = 0xC0


class TablePixels(NeoPixel_SPI):  # type: ignore[misc]
    """Sends the library's bytes, but looks them up instead of looping over every bit."""

    def __init__(self, spi: Any, n: int, bit1: int, **options: Any) -> None:
        super().__init__(spi, n, auto_write=False, bit0=_ZERO_BIT, bit1=bit1, **options)
        self._tables = [
            bytes(bit1 if value & (0x80 >> bit) else _ZERO_BIT for value in range(256))
            for bit in range(8)
        ]

    def _transmogrify(self, buffer: bytearray) -> None:
        for bit, table in enumerate(self._tables):
            self._spibuf[bit::8] = buffer.translate(table)


class AdafruitStrip:
    """A `Strip` on either of Adafruit's classes."""

    def __init__(self, pixels: Any) -> None:
        self._pixels = pixels
        # Filled in place: rpi_ws281x starts afresh whenever it is given another buffer.
        self._buffer: bytearray = pixels._post_brightness_buffer
        self._places = [pixels.byteorder.index(channel) for channel in "RGB"]

    def write(self, rgb: bytes | bytearray) -> None:
        for channel, place in enumerate(self._places):
            self._buffer[place::3] = rgb[channel::3]
        try:
            self._pixels.show()
        except Exception as error:  # Adafruit_PureIO raises a bare one on a time-out
            raise HardwareError(f"Cannot write to the pixels: {error}") from error

    def close(self) -> None:
        try:
            self._pixels.deinit()
        except Exception as error:
            raise HardwareError(f"Cannot turn the pixels off: {error}") from error


def spi_strip(bus: Any, board: Board, settings: Settings) -> AdafruitStrip:
    pixels = TablePixels(
        bus,
        board.pixel_count,
        pixel_order=settings.colour_order,
        frequency=SPI_HERTZ,
        reset_time=RESET_SECONDS,
        bit1=settings.one_bit or board.one_bit,
    )
    return AdafruitStrip(pixels)


def neopixel_strip(neopixel: Any, pin: Any, pixel_count: int, settings: Settings) -> AdafruitStrip:
    """A strip on the `neopixel` module, which is passed in because importing it needs a Pi."""
    order = settings.colour_order
    return AdafruitStrip(neopixel.NeoPixel(pin, pixel_count, pixel_order=order, auto_write=False))
