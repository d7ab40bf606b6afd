"""Mixes one sentence and one effect into the samples that are played."""

from array import array
from dataclasses import dataclass
from itertools import zip_longest

from beanboard.drivers.audio import RATE, Samples, silence

from .effects import PEAK

_VOICE_PEAK = 1.2  # a decoded clip overshoots full scale
HEADROOM = 1 / (_VOICE_PEAK + PEAK)
_NOTHING = silence()
_FADE = RATE // 200  # frames in which an effect gives way to the next


def gain(level: int) -> float:
    """The gain for a volume, squared so that equal steps sound about equal."""
    return HEADROOM * (level / 100) ** 2


@dataclass(eq=False, repr=False)
class Track:
    """One sentence or effect, and how much of it has been played."""

    name: str
    asked_at: float
    language: str = ""
    samples: "Samples | None" = None  # until they have been loaded
    _played: int = 0

    @property
    def is_sounding(self) -> bool:
        return self._played < len(self.samples or ())

    def take(self, frames: int) -> Samples:
        taken = (self.samples or silence())[self._played : self._played + frames]
        self._played += len(taken)
        return taken


class Mixer:
    """The sentence and the effect that are playing.

    The loop swaps tracks, the worker loads them and the card pulls them, all with no lock.

    A track that was swapped out while it was loading is never heard.
    """

    def __init__(self) -> None:
        self.voice: Track | None = None
        self.effect: Track | None = None
        self.pulls = 0
        self.silent_frames = 0  # since the last sound
        self._last_effect: Track | None = None

    @property
    def has_sound(self) -> bool:
        return any(track and track.is_sounding for track in (self.voice, self.effect))

    def pull(self, frames: int) -> Samples:
        self.pulls += 1
        silent_frames, self.silent_frames = self.silent_frames, 0
        voice, effect = self.voice, self.effect
        last, self._last_effect = self._last_effect, effect
        if effect and last and last is not effect and last.is_sounding:
            tail = _fading(last.take(min(frames, _FADE)))
            return _sum(_take(voice, frames), tail + effect.take(frames - len(tail)))
        if not (voice and voice.is_sounding) and not (effect and effect.is_sounding):
            self.silent_frames = silent_frames + frames
            return _NOTHING
        return _sum(_take(voice, frames), _take(effect, frames))

    def drop_loaded(self) -> None:
        """Drops what a lost card left half played, so that the next card does not play it."""
        for track in (self.voice, self.effect, self._last_effect):
            if track and track.samples:
                track.samples = silence()


def _sum(voice: Samples, effect: Samples) -> Samples:
    if voice and effect:
        return array("f", [a + b for a, b in zip_longest(voice, effect, fillvalue=0.0)])
    return voice or effect


def _fading(samples: Samples) -> Samples:
    """Fades a sound out, since one that is cut off would click."""
    return array("f", [sample * (1 - n / len(samples)) for n, sample in enumerate(samples, 1)])


def _take(track: Track | None, frames: int) -> Samples:
    return track.take(frames) if track else silence()
