"""The Kokoro model, cut in three so that a sentence is timed before the slow part renders it."""

import json
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from onnx.utils import Extractor

from tools.voice.audio import Samples
from tools.voice.steadying import steadied

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24000
FRAMES_A_SECOND = 40

# Places in the model's graph
_NATURAL_FRAMES = "/encoder/predictor/ReduceSum_output_0"
_CONTEXT = "/encoder/Transpose_output_0"
_FRAMES = "/encoder/Clip_output_0"
_SCORE = ["/encoder/MatMul_1_output_0", "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0"]
_STYLE_SIZE = 256
_SAMPLE_STRETCH = 1.1


class Reading(NamedTuple):
    frames: Samples  # for the silence before, each symbol, and the silence after, at its own pace
    inputs: dict[str, Any]


class Score(NamedTuple):
    """What is said in each frame. Pitch and energy have two values to a frame."""

    symbols: Samples
    pitch: Samples
    energy: Samples
    style: Samples

    def between(self, first: int, last: int) -> "Score":
        pitch, energy = (it[:, 2 * first : 2 * last] for it in (self.pitch, self.energy))
        return Score(self.symbols[:, :, first:last], pitch, energy, self.style)


def voice_file(speaker: str, folder: Path | None) -> Path:
    name = f"{speaker}.bin"
    if folder and not (folder / name).is_file():
        raise ValueError(f"{folder} has no {name}")
    try:
        return folder / name if folder else Path(hf_hub_download(REPOSITORY, f"voices/{name}"))
    except (OSError, EntryNotFoundError) as error:
        raise ValueError(f"the model hub gave no {name}: name its folder in VOICES") from error


class Kokoro:
    """One voice. The sample is a long sentence, in phonemes, whose sound every clip is to have."""

    def __init__(self, voice: Path, sample: str) -> None:
        tokenizer = Path(hf_hub_download(REPOSITORY, "tokenizer.json")).read_text("utf-8")
        self._tokens: dict[str, int] = json.loads(tokenizer)["model"]["vocab"]
        self._styles = np.fromfile(voice, np.float32).reshape(-1, 1, _STYLE_SIZE)
        self._read, self._score, self._decoder = _parts()
        self._sample = self.known(sample)

    def known(self, phonemes: str) -> str:
        return "".join(symbol for symbol in phonemes if symbol in self._tokens)

    def read(self, phonemes: str, style: int) -> Reading:
        """A voice has a style for each length of utterance."""
        ids = [0, *(self._tokens[symbol] for symbol in phonemes), 0]
        inputs = {"input_ids": np.array([ids], np.int64), "style": self._styles[style]}
        frames, context = self._read.run(None, inputs)
        return Reading(frames[0], inputs | {_CONTEXT: context})

    def score(self, reading: Reading, frames: Samples) -> Score:
        symbols, pitch, energy = self._score.run(None, reading.inputs | {_FRAMES: frames[None]})
        return Score(symbols, pitch, energy, reading.inputs["style"])

    def sound(self, score: Score) -> Samples:
        decoder, style = self._steady_decoder
        return np.asarray(decoder.run(None, _inputs(score._replace(style=style)))[0].ravel())

    @cached_property
    def _steady_decoder(self) -> tuple[Any, Samples]:
        """And the one style that it serves for."""
        reading = self.read(self._sample, len(self._sample))
        score = self.score(reading, np.round(reading.frames * _SAMPLE_STRETCH).clip(1))
        return _loaded(steadied(self._decoder, _inputs(score), _loaded)), score.style


def _inputs(score: Score) -> dict[str, Samples]:
    return dict(zip([*_SCORE, "style"], score, strict=True))


@cache
def _parts() -> tuple[Any, Any, onnx.ModelProto]:
    """Every voice shares them."""
    part = Extractor(onnx.load(hf_hub_download(REPOSITORY, "onnx/model.onnx"))).extract_model
    return (
        _loaded(part(["input_ids", "style"], [_NATURAL_FRAMES, _CONTEXT])),
        _loaded(part(["input_ids", "style", _CONTEXT, _FRAMES], _SCORE)),
        part([*_SCORE, "style"], ["waveform"]),
    )


def _loaded(part: onnx.ModelProto) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # there is a process to each core
    return onnxruntime.InferenceSession(part.SerializeToString(), options)
