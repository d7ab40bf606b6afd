"""The board's effects: a few struck instruments, playing in C pentatonic.

They are worked out on first use, on a slow computer, so a note reads a table and calls no sine.
Long loops are comprehensions, which let the other threads run.
"""

import math
from array import array
from functools import cache
from itertools import cycle
from typing import NamedTuple

from beanboard.drivers.audio import RATE, Samples, silence
from beanboard.engine.scripts.cues import Effect

PEAK = 0.25  # of the loudest effect; the voice stays well above it

# A pitch is a whole number of cycles in one table, which tunes the scale justly from C5 = 523 Hz.
# G4 is about the lowest note that a 40 mm speaker plays.
_TABLE = 1012
G4, A4, C5, D5, E5, G5, A5, C6, D6, E6, G6, A6, C7 = (
    18, 20, 24, 27, 30, 36, 40, 48, 54, 60, 72, 80, 96,
)  # fmt: skip
_HIGHEST = 7000 * _TABLE // RATE  # a partial above 7 kHz is shrill

_Partials = tuple[tuple[float, float], ...]  # each is (multiple of the pitch, strength)


class _Instrument(NamedTuple):
    body: _Partials  # rings for the whole note
    strike: _Partials  # dies three times as fast
    attack: float = 0.004  # seconds; any sharper is a click
    damping: float = 3  # the power of the decay: 1 sustains, 3 rings, 5 knocks


_MARIMBA = _Instrument(((1, 1),), ((4, 0.35), (2, 0.12)))
_BELL = _Instrument(((1, 1), (2, 0.3)), ((3, 0.25), (5.4, 0.12)), damping=2.5)
_WOOD = _Instrument(((1, 1),), ((1.6, 0.6), (2.7, 0.45), (4.3, 0.25)), 0.002, 4)
_FLUTE = _Instrument(((1, 1), (2, 0.12)), ((3, 0.08),), 0.03, 1.3)
_HORN = _Instrument(((1, 1), (2, 0.5), (3, 0.22)), ((4, 0.2), (5, 0.1)), 0.015, 1.2)


class _Note(NamedTuple):
    instrument: _Instrument
    pitch: int
    start: float
    seconds: float
    strength: float = 1.0


def _run(
    instrument: _Instrument, pitches: tuple[int, ...], gap: float, seconds: float, start: float = 0
) -> list[_Note]:
    return [_Note(instrument, pitch, start + n * gap, seconds) for n, pitch in enumerate(pitches)]


# Each effect is its loudness, as a share of PEAK, and its notes.
_SCORES: dict[Effect, tuple[float, list[_Note]]] = {
    # Dice that bounce, ever slower and softer.
    Effect.ROLL: (
        0.8,
        [
            _Note(_WOOD, pitch, start, 0.06, 1 - start)
            for pitch, start in zip(
                (A5, E5, G5, D5, E5, C5), (0, 0.045, 0.1, 0.17, 0.26, 0.37), strict=True
            )
        ],
    ),
    # A climb that lands on a ringing chord: only the win is fuller.
    Effect.BEAN: (
        1.0,
        [
            *_run(_MARIMBA, (C5, E5, G5), 0.06, 0.2),
            _Note(_BELL, C6, 0.18, 0.55),
            _Note(_BELL, E6, 0.21, 0.4, 0.45),
        ],
    ),
    # "Hm?": low, soft, and rising like a question.
    Effect.MISS: (0.5, [_Note(_FLUTE, A4, 0, 0.16, 0.8), _Note(_FLUTE, D5, 0.16, 0.24)]),
    # Two light taps on a glass.
    Effect.HINT: (0.5, [_Note(_BELL, A5, 0, 0.16, 0.7), _Note(_BELL, A5, 0.14, 0.3)]),
    Effect.STAR: (
        0.75,
        [*_run(_BELL, (G6, E6, A6, G6), 0.055, 0.12), _Note(_BELL, C7, 0.22, 0.4)],
    ),
    # A skip down and back up.
    Effect.FULL: (0.65, [*_run(_MARIMBA, (G5, E5, C5), 0.07, 0.12), _Note(_WOOD, G5, 0.26, 0.12)]),
    # One line's is three struck notes going up; the other's, two blown notes going down.
    Effect.CHIME_A: (0.7, _run(_BELL, (D5, A5, D6), 0.075, 0.22)),
    Effect.CHIME_B: (0.6, [_Note(_HORN, G5, 0, 0.14), _Note(_HORN, E5, 0.17, 0.21)]),
    Effect.CHIP: (0.7, [_Note(_WOOD, C6, 0, 0.06, 0.7), _Note(_BELL, G6, 0.04, 0.16)]),
    Effect.GIVE: (0.6, [_Note(_MARIMBA, D5, 0, 0.1), _Note(_MARIMBA, G4, 0.07, 0.16)]),
    Effect.WIN: (
        1.0,
        [
            *_run(_HORN, (G4, C5, E5), 0.12, 0.12),
            _Note(_HORN, G5, 0.36, 0.26, 1.2),
            *_run(_HORN, (E5, G5, A5), 0.12, 0.12, start=0.66),
            _Note(_HORN, C6, 1.02, 0.8),
            _Note(_FLUTE, E5, 1.02, 0.6, 0.5),
            *(
                _Note(_BELL, pitch, 1.3 + 0.1 * n, 0.45 if pitch == C7 else 0.2, 0.35)
                for n, pitch in enumerate((E6, G6, C7))
            ),
        ],
    ),
}


@cache
def effect_samples(name: str) -> Samples:
    loudness, notes = _SCORES[Effect(name)]
    mix = silence(max(_frames(note.start) + _frames(note.seconds) for note in notes))
    for note in notes:
        _add(note, mix)
    peak = max(max(map(abs, mix[at : at + _TABLE])) for at in range(0, len(mix), _TABLE))
    scale = loudness * PEAK / peak
    return array("f", (sample * scale for sample in mix))


def _frames(seconds: float) -> int:
    return round(seconds * RATE)


def _add(note: _Note, mix: Samples) -> None:
    instrument, first, frames = note.instrument, _frames(note.start), _frames(note.seconds)
    span = slice(first, first + frames)
    parts = zip(
        mix[span],
        _envelope(instrument, frames),
        cycle(_wave(instrument.body, note)),
        cycle(_wave(instrument.strike, note)),
    )
    mix[span] = array(
        "f", [was + level * (body + level * level * strike) for was, level, body, strike in parts]
    )


def _wave(partials: _Partials, note: _Note) -> list[float]:
    wave = [0.0] * _TABLE
    for multiple, strength in partials:
        cycles, level = round(multiple * note.pitch), strength * note.strength
        if cycles <= _HIGHEST:
            sine = _sine(cycles)
            wave = [was + level * sample for was, sample in zip(wave, sine, strict=True)]
    return wave


@cache
def _sine(cycles: int) -> Samples:
    if cycles == 1:
        return array("f", (math.sin(math.tau * at / _TABLE) for at in range(_TABLE)))
    return (_sine(1) * cycles)[::cycles]


@cache
def _envelope(instrument: _Instrument, frames: int) -> Samples:
    """A note's loudness over time, which starts and ends at 0 so that it does not click."""
    last, damping, attack = frames - 1, instrument.damping, _frames(instrument.attack)
    hold = 1 + frames // 1000  # a slow decay is as smooth with each level held a few frames
    steps = array("f", [(left / last) ** damping for left in range(last, -1, -hold)])
    levels = silence(len(steps) * hold)
    for offset in range(hold):
        levels[offset::hold] = steps
    for frame in range(attack):
        levels[frame] *= math.sin(math.pi / 2 * frame / attack) ** 2
    return levels[:frames]
