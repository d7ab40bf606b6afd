"""Samples as a file that any browser plays."""

import io
import wave
from array import array

from beanboard.drivers.audio import RATE, Samples

_FULL_SCALE = 2**15 - 1


def as_wav(samples: Samples, gain: float = 1.0) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, len(samples), "NONE", ""))
        scaled = (max(-1, min(1, sample * gain)) for sample in samples)
        wav.writeframes(array("h", (round(_FULL_SCALE * sample) for sample in scaled)))
    return file.getvalue()
