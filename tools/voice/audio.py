"""Trims, levels and encodes speech."""

from io import BytesIO
from typing import TypeAlias

import numpy as np
import parselmouth
import soundfile
from numpy.typing import NDArray
from scipy.ndimage import minimum_filter1d, uniform_filter1d

Samples: TypeAlias = NDArray[np.float32]

RATE = 22050
_FRAME = RATE // 100
_SILENCE = 0.012  # of the loudest frame: low enough to keep an "f" or a "th"
_VOICED = 0.1
_MARGIN_FRAMES = 2
PIECE_MARGIN = 1  # frames that are kept on each side of a clip that is to be joined
_PAUSE_FRAMES = 5
_PITCHES = (100, 500)  # in Hz, the least and the most of any voice
_ROOM = 10 * _FRAME  # of silence, so that a pitch is found up to each end
_LOUDNESS = 0.115  # RMS of the voiced frames, once decoded
_CEILING = 0.89  # the encoder overshoots a little
_LOUDEST_END = 0.007  # of full scale
_COMPRESSION = 0.85  # about 34 kbit/s


def encode(samples: Samples) -> bytes:
    """As MP3, which every browser plays, and which has no 3 kB header to each file.

    The encoder drops the highest hiss, so a clip that is mostly "s" is turned up to make that good.
    It also leaves noise on a faded end. If that would click, a little silence is added.
    """
    kept = _loudness(decode(_as_mp3(_levelled(samples, _LOUDNESS)))) / _LOUDNESS
    even = _levelled(samples, _LOUDNESS / kept)
    for room in range(0, _FRAME, _FRAME // 10):
        if np.abs(decode(file := _as_mp3(np.pad(even, room)))[[0, -1]]).max() < _LOUDEST_END:
            break
    return file


def _as_mp3(samples: Samples) -> bytes:
    file = BytesIO()
    soundfile.write(
        file, samples, RATE, format="MP3", bitrate_mode="AVERAGE", compression_level=_COMPRESSION
    )
    return file.getvalue()


def decode(file: bytes) -> Samples:
    samples: Samples = soundfile.read(BytesIO(file), dtype="float32")[0]
    return samples


def trimmed(samples: Samples, margin: int = _MARGIN_FRAMES) -> Samples:
    """From a little before its first sound until a little after its last."""
    samples = np.pad(samples, (margin * _FRAME, (margin + 1) * _FRAME))
    levels = _levels(samples)
    sound = np.flatnonzero(levels > _SILENCE * levels.max())
    first, last = sound[0] - margin, sound[-1] + 1 + margin
    return _faded(samples[first * _FRAME : last * _FRAME])


def quietest(samples: Samples, begins: int, ends: int, frames: int = _PAUSE_FRAMES) -> int:
    """The quietest moment between the two places."""
    levels = uniform_filter1d(_levels(samples[begins:ends]), frames)
    return begins + int(levels.argmin()) * _FRAME


def lasting(samples: Samples, seconds: float) -> Samples:
    """The same speech at the same pitch, made longer or shorter by Praat's overlap-add."""
    sound = parselmouth.Sound(np.pad(samples, _ROOM).astype(np.float64), RATE)
    factor = seconds * RATE / len(samples)
    stretched = sound.lengthen(*_PITCHES, factor).values[0]
    room = round(_ROOM * factor)
    return trimmed(np.asarray(stretched[room:-room], np.float32), PIECE_MARGIN)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def _levels(samples: Samples) -> Samples:
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return np.asarray(frames.std(axis=1))


def _faded(samples: Samples) -> Samples:
    ramp = np.minimum(np.arange(len(samples)) / _FRAME, 1)
    return np.asarray(samples * ramp * ramp[::-1], np.float32)


def _loudness(samples: Samples) -> float:
    levels = _levels(samples)
    return float(np.sqrt(np.mean(levels[levels > _VOICED * levels.max()] ** 2)))


def _levelled(samples: Samples, loudness: float) -> Samples:
    """A peak that would not fit is turned down alone, so that no clip is quieter than the rest."""
    even = samples * loudness / _loudness(samples)
    room = minimum_filter1d(_CEILING / np.maximum(np.abs(even), _CEILING), 2 * _FRAME)
    return np.asarray(even * uniform_filter1d(room, _FRAME), np.float32)
