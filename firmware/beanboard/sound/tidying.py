"""Finds the voice in a recording, and brings it to the loudness of the built-in clips.

The work goes a block at a time, so that no call keeps the loop waiting for the interpreter.
"""

import math
from array import array
from itertools import pairwise
from typing import NamedTuple

from beanboard.drivers.audio import RATE, Samples, silence
from beanboard.errors import BadFileError

LOUDNESS = 0.124  # root mean square, while the voice sounds
HIGHEST_PEAK = 0.95

_BLOCK = RATE // 50

# In blocks.
_MARGIN = 4
_CLICK = 2
_VOWEL = 5  # of a brisk "six"
_SYLLABLE = 7
_PAUSE = 15

# Powers, and their ratios.
_NO_SIGNAL = 1e-11
_FAINTEST_VOICE = 4e-8
_LOUDEST_EMPTY_ROOM = 1e-4
_STANDS_OUT = 3
_CLEAR = 8
_SOFTEST_CONSONANT = 1e-4
_SOFTEST_WORD = 3e-3
_RUMBLE = (math.tau * 100 / RATE) ** 2  # treble to whole, in a tone of 100 Hz


class _Powers(NamedTuple):
    """The power of each block. An `s` shows in the treble, where hum and bumps do not."""

    whole: list[float]
    treble: list[float]


def tidy(samples: Samples) -> Samples:
    blocks = [samples[start : start + _BLOCK] for start in range(0, len(samples), _BLOCK)]
    powers = _measure(blocks)
    voice = _find_voice(powers)
    loudness = _loudness(_without_rumble(powers).whole[voice], _noise(powers.whole))
    if loudness < _FAINTEST_VOICE:
        raise BadFileError("holds only silence")
    kept = blocks[max(0, voice.start - _MARGIN) : voice.stop + _MARGIN]
    offset = _median([sum(block) / len(block) for block in blocks])
    if offset**2 < loudness / 100:  # too small to tell from the voice's own
        offset = 0
    return _amplified(kept, offset, LOUDNESS / math.sqrt(loudness))


def _measure(blocks: list[Samples]) -> _Powers:
    powers = _Powers([], [])
    for block in blocks:
        values, count = tuple(block), len(block)
        mean = sum(values) / count
        if not math.isfinite(mean):
            raise BadFileError("is damaged")
        powers.whole.append(max(0, math.hypot(*values) ** 2 / count - mean**2))
        powers.treble.append(math.dist(values[1:], values[:-1]) ** 2 / count)
    return powers


def _without_rumble(powers: _Powers) -> _Powers:
    is_voice = [treble > _RUMBLE * whole for whole, treble in zip(*powers, strict=True)]
    return _Powers(*([p * keep for p, keep in zip(band, is_voice, strict=True)] for band in powers))


def _find_voice(powers: _Powers) -> slice:
    """The stretch from the first word to the last."""
    bands = _without_rumble(powers)
    lasting = _Powers(*map(_without_clicks, bands))
    limits = _limits(powers, lasting)
    sounds = _sounds(_above(lasting, limits))
    if not sounds:
        raise BadFileError("holds only silence")
    lengths = [_length(lasting.whole[sound]) for sound in sounds]
    longest = sounds[lengths.index(max(lengths))]
    level = max(lasting.whole[longest])
    words = [
        sound
        for sound in sounds
        if sound == longest
        or (max(lasting.whole[sound]) > _SOFTEST_WORD * level and not _is_knock(bands.whole[sound]))
    ]
    start, stop = words[0].start, words[-1].stop
    # The `t` of "eight" is as short as a click, but close by and soft.
    near = [
        index
        for index in _above(bands, limits)
        if start - _SYLLABLE <= index < stop + _SYLLABLE and bands.whole[index] < level
    ]
    return slice(min([start, *near]), max([stop - 1, *near]) + 1)


def _limits(powers: _Powers, lasting: _Powers) -> list[float]:
    """For each band, the power above which a block holds more than the room's noise."""
    levels = [(_noise(raw), _held(band)) for raw, band in zip(powers, lasting, strict=True)]
    if not any(top > _CLEAR * noise for noise, top in levels):
        is_even = all(top < _STANDS_OUT * noise for noise, top in levels)
        fills_the_take = _median(powers.whole or [0]) > _NO_SIGNAL
        if is_even and fills_the_take and _held(lasting.whole) < _LOUDEST_EMPTY_ROOM:
            raise BadFileError("holds only silence")
        levels = [(0, top) for _, top in levels]  # what was steady may be the voice itself
    return [max(_STANDS_OUT * noise, _SOFTEST_CONSONANT * top, _NO_SIGNAL) for noise, top in levels]


def _noise(band: list[float]) -> float:
    """The power of the quietest steady stretch, or 0 if there is none."""
    stretches = (band[at : at + _PAUSE] for at in range(0, len(band) - _PAUSE + 1, 2))
    steady = (
        middle
        for stretch in stretches
        if min(stretch) > _NO_SIGNAL and max(stretch) < _STANDS_OUT * (middle := _median(stretch))
    )
    noise = min(steady, default=0)
    # A long vowel is steady too, but much of the take is quieter.
    heard = [power for power in band if power > _NO_SIGNAL]
    quieter = sum(power < noise / _STANDS_OUT for power in heard)
    return noise if quieter < len(heard) / 10 else 0


def _without_clicks(band: list[float]) -> list[float]:
    padded = [0.0] * _CLICK + band + [0.0] * _CLICK
    return [_median(padded[at : at + 2 * _CLICK + 1]) for at in range(len(band))]


def _above(powers: _Powers, limits: list[float]) -> list[int]:
    pairs = enumerate(zip(*powers, strict=True))
    return [index for index, (whole, treble) in pairs if whole > limits[0] or treble > limits[1]]


def _sounds(indexes: list[int]) -> list[slice]:
    """Runs of blocks with no pause in them."""
    sounds: list[slice] = []
    for index in indexes:
        start = sounds.pop().start if sounds and index - sounds[-1].stop < _PAUSE else index
        sounds.append(slice(start, index + 1))
    return sounds


def _is_knock(band: list[float]) -> bool:
    """Whether it starts as a knock does. Even a word as short as "six" rises more slowly."""
    is_sudden = _STANDS_OUT * max(band[:_CLICK]) > max(band)
    return _length(_without_clicks(band)) < (_SYLLABLE if is_sudden else _SYLLABLE / 2)


def _length(band: list[float]) -> float:
    """A sound's length in blocks at full strength, so that a ringing knock is still short."""
    return sum(map(math.sqrt, band)) / math.sqrt(max(*band, _NO_SIGNAL))


def _held(band: list[float]) -> float:
    """The highest power that is reached for as long as a short vowel."""
    return min(sorted(filter(None, band))[-_VOWEL:], default=0)


def _loudness(band: list[float], noise: float) -> float:
    """The mean power, leaving out clicks, knocks, gaps and what is only the room's noise."""
    lasting = _without_clicks(band)
    most = _CLEAR * _held(lasting)
    usual = [p for p, around in zip(band, lasting, strict=True) if p <= min(_CLEAR * around, most)]
    room = min(_STANDS_OUT * noise, _held(lasting) / _STANDS_OUT)  # a steady voice is no noise
    gate = max(room, sum(usual) / max(1, len(usual)) / 10)
    voiced = [power for power in usual if power > gate]
    return sum(voiced) / max(1, len(voiced))


def _median(values: list[float]) -> float:
    return sorted(values)[len(values) // 2]


def _amplified(blocks: list[Samples], offset: float, gain: float) -> Samples:
    """The samples made louder, with the gain dipping smoothly around any that would clip."""
    peaks = (max(max(block) - offset, offset - min(block), _NO_SIGNAL) for block in blocks)
    allowed = [min(gain, HIGHEST_PEAK / peak) for peak in peaks]
    at_edges = [min(pair) for pair in pairwise([gain, *allowed, gain])]
    result = silence()
    for block, (first, last) in zip(blocks, pairwise(at_edges), strict=True):
        if step := (last - first) / len(block):
            result += array("f", [(x - offset) * (first + step * i) for i, x in enumerate(block)])
        else:
            result += array("f", [(x - offset) * first for x in block])
    return result
