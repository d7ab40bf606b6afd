"""The one format in which the board handles sound, and a sound card through miniaudio."""

from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, TypeAlias

from beanboard.errors import HardwareError

from .private_import import private_copy

RATE = 22050
Samples: TypeAlias = "array[float]"  # mono, 32-bit, with full scale at 1
Pull = Callable[[int], Samples]  # up to that many frames; the rest is silence

_loading = Lock()

AMPLIFIER = "MAX98357A"
PERIOD_MS, PERIODS = 25, 2

ALSA = Path("/proc/asound")
_ALSA_NULL = "Discard all samples"
_LOOKS_FOR_THE_AMPLIFIER = 20  # after that many checks, it is not merely late


def silence(frames: int = 0) -> Samples:
    return array("f", bytes(4 * frames))


def miniaudio() -> Any:
    """The `miniaudio` module. It is loaded on first use, which is never on the loop."""
    with _loading:
        return _load()


@cache
def _load() -> Any:
    return private_copy("miniaudio", _lean_import)


def _lean_import(name: str, *args: Any) -> Any:
    """An `import` that leaves out numpy and what only internet radio needs, to save memory."""
    if name == "numpy":
        raise ImportError(name)
    return __import__("urllib" if name in ("urllib.request", "html") else name, *args)


class MiniaudioCard:
    """A sound card, driven through miniaudio. Every call may block.

    `wanted` is part of a card's name; "" takes the amplifier, or else the default card.
    """

    def __init__(self, wanted: str = "") -> None:
        self._wanted = wanted.strip()
        self._device: Any = None
        self._looks_left = 0
        self._can_rest = True
        self._resting_on: set[Path] = set()

    def open(self, pull: Pull, gain: float) -> str:
        try:
            name, choice = self._choose()
            self._start(choice, pull, gain)
        except Exception as error:  # a library's many kinds of failure, and none may end the game
            self.close()
            raise HardwareError(str(error)) from error
        return name

    def set_gain(self, gain: float) -> None:
        self._device.set_master_volume(gain)

    def rest(self) -> bool:
        """Stops the stream if dmix keeps the card's clock running, or an I2S amplifier pops."""
        if self._looks_left or not self._can_rest or not (running := self._running_outputs()):
            return False
        with suppress(miniaudio().MiniaudioError, HardwareError):  # `should_reopen` then says so
            self._device.stop()
            self._can_rest = self._running_outputs() >= running
            if self._can_rest:
                self._resting_on = running
            else:
                self.resume()
        return bool(self._resting_on)

    def resume(self) -> None:
        self._resting_on = set()
        stream = _stream(self._pull)
        next(stream)
        try:
            self._device.start(stream)
        except miniaudio().MiniaudioError as error:
            raise HardwareError(str(error)) from error

    def should_reopen(self) -> bool:
        if self._resting_on:
            return not self._running_outputs() >= self._resting_on
        return not self._device.running or self._amplifier_has_come()

    def close(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            device.close()

    def _choose(self) -> tuple[str, dict[str, Any]]:
        backend, cards = _find_cards()
        if not cards:
            raise HardwareError("there is no sound card")
        name = _matching(self._wanted or AMPLIFIER, cards)
        if self._wanted and name is None:
            raise HardwareError(f"no card is named {self._wanted!r}; there are: {'; '.join(cards)}")
        self._looks_left = 0 if name else _LOOKS_FOR_THE_AMPLIFIER
        return name or "the default card", {
            "backends": [backend],
            "device_id": cards.get(name or ""),
        }

    def _start(self, choice: dict[str, Any], pull: Pull, gain: float) -> None:
        library = miniaudio()
        self._device = library.PlaybackDevice(
            library.SampleFormat.FLOAT32, 1, RATE, PERIOD_MS, callback_periods=PERIODS, **choice
        )
        self.set_gain(gain)
        self._pull = pull
        self.resume()

    def _running_outputs(self) -> set[Path]:
        with suppress(OSError):
            return {
                it for it in ALSA.glob("card*/pcm*p/sub*/status") if "RUNNING" in it.read_text()
            }
        return set()

    def _amplifier_has_come(self) -> bool:
        if not self._looks_left:
            return False
        self._looks_left -= 1
        with suppress(miniaudio().MiniaudioError, UnicodeError):
            return _matching(AMPLIFIER, _find_cards()[1]) is not None
        return False


def _stream(pull: Pull) -> Generator[Samples, int, None]:
    frames = yield silence()
    while True:
        frames = yield pull(frames)


def _matching(part: str, cards: dict[str, Any]) -> str | None:
    return next((name for name in cards if part.casefold() in name.casefold()), None)


def _find_cards() -> tuple[Any, dict[str, Any]]:
    """The back end, and its cards by name. Looked up afresh, since their numbers change."""
    _quieten_alsa()
    library = miniaudio()
    devices = library.Devices()
    backend = library.Backend(devices._context.backend)
    if backend is library.Backend.NULL:  # what miniaudio silently falls back to
        return backend, {}
    # For these details it opens every card, and fails if one does: an empty HDMI socket, say.
    devices._get_info = lambda *_: {}
    cards = reversed(devices.get_playbacks())  # of two with one name, the first is kept
    found = {card["name"]: card["id"] for card in cards if _ALSA_NULL not in card["name"]}
    return backend, dict(reversed(found.items()))


@cache
def _quieten_alsa() -> object:
    """Stops ALSA printing complaints at every try. The cache keeps the handler alive."""
    import ctypes

    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
