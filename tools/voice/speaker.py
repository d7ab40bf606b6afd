"""Says a sentence with Kokoro, at a child's pace, and a little differently on each take."""

import re
from functools import lru_cache
from pathlib import Path

import numpy as np
from scipy.signal import resample_poly

from tools.voice import kokoro
from tools.voice.audio import RATE, Samples, quietest, silence, trimmed
from tools.voice.language import Language
from tools.voice.pace import MARGIN, count_words, least_seconds, seconds_allowed, usual_stretch
from tools.voice.phonemes import Phonemes

PAUSE = 0.24  # seconds between sentences
_STRETCHES = (0.75, 1.8)
# For each take: more stretch, and a style that Kokoro keeps for so many more symbols
_TAKES = ((1.0, 0), (1.08, 25), (1.15, 8), (1.0, 60), (1.2, 0), (1.1, 120))
_CARRIED_TAKES = (1, 3, 4)  # Kokoro often garbles a word that stands alone
_CARRIER_PAUSE = 14  # frames

_SILENT = -2.0  # the energy of a frame
_BEFORE, _AFTER = 4, 5  # the silent frames that are rendered, each as slowly as speech


class Speaker:
    """One language's voice."""

    def __init__(self, language: Language, voice: Path) -> None:
        self.language, self._phonemes = language, Phonemes(language.phonemes)
        self.model = kokoro.Kokoro(voice, self._phonemes.of(language.sample))
        # Many clips share a sentence, as "Well played!"
        self._read = lru_cache(256)(self.model.read)
        self._score = lru_cache(256)(self._stretched)
        self._sentence = lru_cache(512)(self._render)

    def say(self, text: str, take: int) -> Samples:
        more, style = _TAKES[take % len(_TAKES)]
        stretch = more * usual_stretch(text)
        if count_words(text) == 1 and take % len(_TAKES) in _CARRIED_TAKES:
            return self._cut_from_a_carrier(text, stretch)
        parts = [self.sounds(part) for part in sentences_of(text)]
        least, most = seconds_allowed(text)
        limits = least_seconds(text), most * (1 - MARGIN)
        pause = silence(PAUSE)
        unforeseen = 0.0
        for _ in range(3):
            stretch, foreseen = self._fit(parts, style, stretch, np.subtract(limits, unforeseen))
            sounds = [it for part in parts for it in (pause, self._sentence(part, style, stretch))]
            samples = np.concatenate(sounds[1:])
            if least + 0.006 <= len(samples) / RATE <= most - 0.006:
                break
            unforeseen = len(samples) / RATE - foreseen
        return samples

    def seconds_unhurried(self, text: str) -> float:
        """How long `say` would take, were it not to hurry a sentence that has long numbers."""
        return self._unhurried(text, least_seconds(text))[1]

    def seconds_at_ease(self, text: str) -> float:
        """The same, were it not to slow a sentence of short words either."""
        return self._unhurried(text, 0)[1]

    def stretch_unhurried(self, text: str) -> float:
        """The stretch that gives it that length. A sentence of short words needs a large one."""
        return self._unhurried(text, least_seconds(text))[0]

    def _unhurried(self, text: str, least: float) -> tuple[float, float]:
        parts = [self.sounds(part) for part in sentences_of(text)]
        return self._fit(parts, 0, usual_stretch(text), np.array([least, np.inf]))

    def sounds_before_a_number(self, text: str) -> str:
        """Alone, a word such as the Spanish "y" would be read as a letter's name."""
        return " ".join(self.sounds(f"{text} 7").split()[:-1])

    def _fit(
        self, parts: list[str], style: int, stretch: float, limits: Samples
    ) -> tuple[float, float]:
        """A stretch near this one that brings the length within the limits, and that length."""
        pauses = PAUSE * (len(parts) - 1)
        for tries_left in (3, 2, 1, 0):
            spans = (sounding(self._score(part, style, stretch)) for part in parts)
            speech = sum(last - first for first, last in spans) / kokoro.FRAMES_A_SECOND
            wanted = float(np.clip(speech + pauses, *limits)) - pauses
            if abs(wanted - speech) < 0.02 or not tries_left:
                break
            stretch = round(float(np.clip(stretch * wanted / speech, *_STRETCHES)), 2)
        return stretch, speech + pauses

    def sounds(self, text: str) -> str:
        return self.model.known(self._phonemes.of(self.language.to_say(text))).strip()

    def _stretched(self, sounds: str, style: int, stretch: float) -> kokoro.Score:
        reading = self._read(sounds, len(sounds) + style)
        return self.model.score(reading, whole_frames(reading.frames, stretch))

    def _render(self, sounds: str, style: int, stretch: float) -> Samples:
        score = self._score(sounds, style, stretch)
        first, last = sounding(score)
        return trimmed(self.sound(score.between(max(0, first - _BEFORE), last + _AFTER)))

    def _cut_from_a_carrier(self, word: str, stretch: float) -> Samples:
        sounds = self.sounds(self.language.in_a_carrier(word))
        reading = self._read(sounds, len(sounds))
        frames = whole_frames(reading.frames, stretch)
        colon = 1 + sounds.rindex(":")
        frames[colon] = _CARRIER_PAUSE
        begins = (frames[: colon - 1].sum() * RATE) // kokoro.FRAMES_A_SECOND
        ends = (frames[: colon + 2].sum() * RATE) // kokoro.FRAMES_A_SECOND
        samples = self.sound(self.model.score(reading, frames))
        return trimmed(samples[quietest(samples, int(begins), int(ends)) :])

    def sound(self, score: kokoro.Score) -> Samples:
        return np.asarray(resample_poly(self.model.sound(score), RATE, kokoro.RATE), np.float32)


def sentences_of(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) +", text)


def whole_frames(natural: Samples, stretch: float) -> Samples:
    """The silence at each end stays as it is: Kokoro starts too soon after a shorter one."""
    inner = np.diff(np.round(np.cumsum(natural[1:-2] * stretch)), prepend=0)
    return np.asarray(np.round([natural[0], *inner, *natural[-2:]]).clip(1), np.float32)


def sounding(score: kokoro.Score) -> tuple[int, int]:
    """The first frame with a sound, and the one after the last."""
    frames = np.flatnonzero(score.energy[0] > _SILENT)
    return int(frames[0]) // 2, int(frames[-1]) // 2 + 1
