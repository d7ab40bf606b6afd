"""Records a batch of sentences, each again and again until the recogniser hears it right."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import transformers

from tools.voice import audio
from tools.voice.clips import Clip
from tools.voice.language import Language
from tools.voice.listener import GAP, ROW_SECONDS, Listener
from tools.voice.pace import well_paced
from tools.voice.phonemes import Phonemes
from tools.voice.speaker import Speaker
from tools.voice.words import Judge


class Setup(NamedTuple):
    language: str
    voice: Path
    recogniser: Path
    takes: range


@dataclass
class Take:
    clip: Clip
    file: bytes
    samples: audio.Samples  # as they will be played


def record(setup: Setup, sentences: Sequence[tuple[str, str]]) -> list[tuple[Clip, bytes]]:
    """For each name and text, the first take that is heard right, or else the nearest."""
    speaker, listener, judge = _equipment(setup.language, setup.voice, setup.recogniser)

    def merit(take: Take) -> tuple[object, ...]:
        clip = take.clip
        return well_paced(clip.text, clip.seconds), judge.score(clip.text, clip.heard)

    def listen(rows: list[list[Take]]) -> None:
        hearings = listener.hear([[take.samples for take in row] for row in rows]) if rows else []
        for row, heard in zip(rows, hearings, strict=True):
            shares = judge.share_out([take.clip.text for take in row], heard)
            for take, share in zip(row, shares, strict=True):
                text, seconds = take.clip.text, take.clip.seconds
                is_settled = judge.heard_right(text, share) and well_paced(text, seconds)
                take.clip = take.clip._replace(heard=share, is_settled=is_settled)

    best: dict[str, Take] = {}
    for number in setup.takes:
        takes = [_take(speaker, name, text, number) for name, text in sentences]
        listen(_rows(takes))
        if len(takes) > 1:  # a neighbour may have misled the recogniser
            listen(_rows([take for take in reversed(takes) if not take.clip.is_settled]))
        for take in takes:
            best[take.clip.name] = max(best.get(take.clip.name, take), take, key=merit)
        sentences = [it for it in sentences if not best[it[0]].clip.is_settled]
    return [(take.clip, take.file) for take in best.values()]


def _take(speaker: Speaker, name: str, text: str, number: int) -> Take:
    file = audio.encode(speaker.say(text, number))
    samples = audio.decode(file)
    return Take(Clip(name, round(len(samples) / audio.RATE, 2), text), file, samples)


def _rows(takes: list[Take]) -> list[list[Take]]:
    rows: list[list[Take]] = []
    for take in takes:
        for row in rows:
            if sum(GAP + it.clip.seconds for it in (*row, take)) <= ROW_SECONDS:
                row.append(take)
                break
        else:
            rows.append([take])
    return rows


@cache
def _equipment(name: str, voice: Path, recogniser: Path) -> tuple[Speaker, Listener, Judge]:
    transformers.logging.set_verbosity_error()
    language = Language(name)
    judge = Judge(language, Phonemes(language.phonemes).unstressed)
    return Speaker(language, voice), Listener(recogniser, language.code), judge
