"""The work that needs the models, which is shared among processes: speaking, timing and hearing."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import transformers

from tools.voice import audio
from tools.voice.cutter import Cutter
from tools.voice.hearing import Hearing, Played, judged
from tools.voice.language import Language
from tools.voice.listener import GAP, ROW_SECONDS, Listener
from tools.voice.phonemes import Phonemes
from tools.voice.pieces import Piece
from tools.voice.speaker import Speaker
from tools.voice.words import Judge


class Studio(NamedTuple):
    """Where one language's models are. A process loads them when it first needs them."""

    language: str
    voice: Path
    recogniser: Path

    def render(self, take: int, what: str | Piece) -> tuple[bytes, float]:
        """The file of a whole sentence or of a piece, and its seconds."""
        speaker = _speaker(self.language, self.voice)
        if isinstance(what, str):
            return _encoded(speaker.say(what, take))
        return _encoded(Cutter(speaker).cut(what, take))

    def stretch(self, file: bytes, seconds: float) -> tuple[bytes, float]:
        """A piece's file at about this length, and its seconds."""
        return _encoded(audio.lasting(audio.decode(file), seconds))

    def seconds_if_whole(self, text: str) -> float:
        return _speaker(self.language, self.voice).seconds_unhurried(text)

    def seconds_at_ease(self, text: str) -> float:
        return _speaker(self.language, self.voice).seconds_at_ease(text)

    def hear(self, played: Sequence[Played]) -> list[Hearing]:
        """Hears the sentences several to a row, as the board would play them."""
        language, judge = _language(self.language), _judge(self.language)
        sounds = [_joined(it) for it in played]
        rows = _rows([len(it) / audio.RATE for it in sounds])
        heard = _listener(self.recogniser).hear(
            [[sounds[at] for at in row] for row in rows], language.code
        )
        shares: dict[int, str] = {}
        for row, words in zip(rows, heard, strict=True):
            texts = [played[at].sentence.text for at in row]
            shares.update(zip(row, judge.share_out(texts, words), strict=True))
        return [judged(judge, it.sentence, shares[at]) for at, it in enumerate(played)]


def _encoded(samples: audio.Samples) -> tuple[bytes, float]:
    file = audio.encode(samples)
    return file, round(len(audio.decode(file)) / audio.RATE, 2)


def _joined(played: Played) -> audio.Samples:
    clips = zip(played.files, played.sentence.parts, strict=True)
    return np.concatenate(
        [it for file, part in clips for it in (audio.decode(file), audio.silence(part.pause))]
    )


def _rows(seconds: Sequence[float]) -> list[list[int]]:
    rows: list[list[int]] = []
    for at in range(len(seconds)):
        for row in rows:
            if sum(GAP + seconds[it] for it in (*row, at)) <= ROW_SECONDS:
                row.append(at)
                break
        else:
            rows.append([at])
    return rows


_language = cache(Language)


@cache
def _speaker(language: str, voice: Path) -> Speaker:
    return Speaker(_language(language), voice)


@cache
def _judge(language: str) -> Judge:
    return Judge(_language(language), Phonemes(_language(language).phonemes).unstressed)


@cache
def _listener(recogniser: Path) -> Listener:
    transformers.logging.set_verbosity_error()
    return Listener(recogniser)
