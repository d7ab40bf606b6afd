"""The speech recogniser. It is told the language, and never what to expect."""

from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
import transformers
from scipy.signal import resample_poly

from tools.voice.audio import RATE, Samples

MODEL = "openai/whisper-small"
ROW_SECONDS = 9.0  # of clips that are heard together
GAP = 0.45  # seconds before each clip

_MODEL_RATE = 16000
_WINDOWS = (10, 30)  # seconds. The short one costs a third as much.
_MOST_TOKENS_A_SECOND = 8


def prepare(folder: Path) -> None:
    """Converts the model to 8 bits, once."""
    if not (folder / "vocabulary.json").exists():
        converter = ctranslate2.converters.TransformersConverter(MODEL)
        converter.convert(str(folder), quantization="int8", force=True)


class Listener:
    def __init__(self, folder: Path) -> None:
        self._processor = transformers.WhisperProcessor.from_pretrained(MODEL)
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)

    def hear(self, rows: Sequence[Sequence[Samples]], code: str) -> list[str]:
        """Each row as one sound, since a hearing costs the same however little it holds."""
        task = ["<|startoftranscript|>", f"<|{code}|>", "<|transcribe|>", "<|notimestamps|>"]
        gap = np.zeros(round(GAP * RATE), np.float32)
        sounds = [np.concatenate([part for clip in row for part in (gap, clip)]) for row in rows]
        seconds = max(map(len, sounds)) / RATE
        features = self._processor.feature_extractor(
            [resample_poly(sound, _MODEL_RATE, RATE) for sound in sounds],
            sampling_rate=_MODEL_RATE,
            max_length=next(it for it in _WINDOWS if it > seconds + 0.5) * _MODEL_RATE,
            return_tensors="np",
        ).input_features
        most = 2 * round(_MOST_TOKENS_A_SECOND * (1 + seconds))  # it gives half of max_length
        results = self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features)),
            [task] * len(rows),
            beam_size=1,
            max_length=min(most, 448),
        )
        decode = self._processor.decode
        return [decode(it.sequences_ids[0], skip_special_tokens=True).strip() for it in results]
