"""From colours to a frame's bytes: gamma, then the current limit, then the flash limit."""

import math
from collections import deque
from collections.abc import Iterable, Mapping
from functools import lru_cache

from beanboard.board.model import USUAL_MILLIAMPS
from beanboard.engine.drawing.paint import DARK, Colour

GAMMA = 2.2
_FAINT = 16  # in bytes that add up to less, rounding each channel alone would shift the hue
_STEPS_FOR_A_HUE = 3  # red is (3, 0, 0), orange (3, 1, 0) and yellow (3, 2, 0)

CHANNEL_MILLIAMPS = 20
PIXEL_MILLIAMPS = 1
_SPARE = 1.1  # a dimmed frame brightens only once there is this much room

MAX_FLASHES = 3
FLASH_WINDOW = 1.05  # a second, and a margin for a frame that leaves late
FLASH_SWING = 0.08  # of full white; a margin under the tenth that makes a flash


def gamma_table(brightness: int) -> bytes:
    """Each level's byte at this brightness. Whatever is lit stays lit, unless that is 0."""
    top = 255 * brightness / 100
    floor = 1 if brightness else 0
    return bytes([0, *(max(floor, round(top * (v / 255) ** GAMMA)) for v in range(1, 256))])


@lru_cache(maxsize=512)
def _faint(red: int, green: int, blue: int, gamma: bytes) -> Colour | None:
    """A faint colour's bytes, raised as far as its hue needs. None for a white, which has none."""
    strongest = max(red, green, blue)
    if 2 * min(red, green, blue) >= strongest:
        return None
    least = min(_STEPS_FOR_A_HUE, gamma[255] - 1)  # under full, so that a glow is still no bean
    peak = max(least, gamma[strongest])
    # With only two steps, orange takes the lower and yellow needs the upper.
    whole = round if peak >= _STEPS_FOR_A_HUE else math.ceil
    red, green, blue = (
        max(1, whole(peak * (channel / strongest) ** GAMMA)) if channel else 0
        for channel in (red, green, blue)
    )
    return red, green, blue


def milliamps(rgb: bytes | bytearray) -> float:
    return sum(rgb) * CHANNEL_MILLIAMPS / 255 + len(rgb) // 3 * PIXEL_MILLIAMPS


class CurrentLimit:
    """Dims the whole frame by one scale, to keep within the board's current."""

    def __init__(self, pixel_count: int, limit: int) -> None:
        spare = max(0, limit - pixel_count * PIXEL_MILLIAMPS)
        self._budget = spare * 255 // CHANNEL_MILLIAMPS
        self._scale = 1.0

    def adjust(self, total: int) -> bool:
        """Fit a frame whose channels add up to `total`. True if the scale has changed."""
        before = self._scale
        fit = self._budget / total if total else math.inf
        if not before <= fit <= before * _SPARE:
            self._scale = min(1.0, fit)
        return self._scale != before

    def apply(self, colour: Colour) -> Colour:
        scale = self._scale
        if scale == 1.0:
            return colour
        red, green, blue = colour
        return int(red * scale), int(green * scale), int(blue * scale)


def _luminance(colour: Colour) -> int:
    """A colour's luminance by Rec. 709, in whole numbers so that a limit is exact."""
    red, green, blue = colour
    return 2126 * red + 7152 * green + 722 * blue


class FlashLimit:
    """Keeps one pixel from flashing. It only dims, so the current limit still holds."""

    def __init__(self, full: int) -> None:
        self._swing = max(1, int(FLASH_SWING * _luminance((full, full, full))))
        self._high = False
        self._extreme = 0  # the peak since the last rise, or the trough since the last fall
        self._falls = deque([-math.inf] * MAX_FLASHES, maxlen=MAX_FLASHES)

    def apply(self, colour: Colour, now: float) -> tuple[Colour, float]:
        """What may be shown, and when to ask again if that is less than was wanted."""
        level = _luminance(colour)
        ceiling = self._extreme + self._swing - 1
        free_at = self._falls[0] + FLASH_WINDOW
        if self._high or level <= ceiling or now >= free_at:
            self._follow(level, now)
            return colour, math.inf
        red, green, blue = (channel * ceiling // level for channel in colour)
        self._follow(_luminance((red, green, blue)), now)
        return (red, green, blue), free_at

    def _follow(self, level: int, now: float) -> None:
        retreat = self._extreme - level if self._high else level - self._extreme
        if retreat >= self._swing:
            if self._high:
                self._falls.append(now)
            self._high = not self._high
            self._extreme = level
        elif retreat < 0:
            self._extreme = level


class Frame:
    """The bytes for the strip, kept up to date one pixel at a time."""

    def __init__(self, pixel_count: int, brightness: int, milliamps: int = USUAL_MILLIAMPS) -> None:
        self.rgb = bytearray(3 * pixel_count)
        self.retry_at = math.inf  # when the flash limit next frees a pixel
        self._gamma = gamma_table(brightness)
        self._wanted = [DARK] * pixel_count
        self._total = 0
        self._current = CurrentLimit(pixel_count, milliamps)
        self._flashes = [FlashLimit(self._gamma[255]) for _ in range(pixel_count)]
        self._held: dict[int, float] = {}

    def update(self, colours: Mapping[int, Colour], now: float) -> None:
        changed = {pixel for pixel, colour in colours.items() if self._want(pixel, colour)}
        if now >= self.retry_at:
            changed.update(self._held)
        rescaled = self._current.adjust(self._total)
        self._limit(range(len(self._wanted)) if rescaled else changed, now)

    def _want(self, pixel: int, colour: Colour) -> bool:
        gamma, before = self._gamma, self._wanted[pixel]
        red, green, blue = colour
        wanted = gamma[red], gamma[green], gamma[blue]
        total = sum(wanted)
        if 0 < total < _FAINT and (faint := _faint(red, green, blue, gamma)):
            wanted, total = faint, sum(faint)
        self._wanted[pixel] = wanted
        self._total += total - sum(before)
        return wanted != before

    def _limit(self, pixels: Iterable[int], now: float) -> None:
        for pixel in pixels:
            affordable = self._current.apply(self._wanted[pixel])
            colour, free_at = self._flashes[pixel].apply(affordable, now)
            self.rgb[3 * pixel : 3 * pixel + 3] = colour
            if free_at < math.inf:
                self._held[pixel] = free_at
            else:
                self._held.pop(pixel, None)
        self.retry_at = min(self._held.values(), default=math.inf)
