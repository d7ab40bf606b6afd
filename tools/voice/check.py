"""Listens to a seeded sample of joined sentences, and times each against the same words whole."""

import json
from pathlib import Path
from typing import NamedTuple

from tools.voice.collection import Collection, Sentence
from tools.voice.crew import Crew
from tools.voice.hearing import Played
from tools.voice.sampling import Sampler

SAMPLE = 600
MOST_OFF_LENGTH = 0.15

_FINDINGS = Path(__file__).with_name("findings")
_LEAST_SHARE_RIGHT = {"english": 0.99, "spanish": 0.99}
_LEAST_SHARE_OTHERWISE = 0.97


class Miss(NamedTuple):
    """A sentence that was misheard, and the clips that were misheard in it."""

    text: str
    heard: str
    clips: list[str]


class Findings(NamedTuple):
    """What the last check of a language found."""

    seed: int
    sentences: int
    right_in_a_row: int
    misses: list[Miss]  # a number or a sign was wrong in a row, and again alone
    unfit: list[Miss]
    lengths: list[float]  # joined over whole: the least, the median and the most
    off_length: dict[str, float]  # the same, for each text that is too far from 1

    def shortfalls(self, language: str) -> list[str]:
        least = _LEAST_SHARE_RIGHT.get(language, _LEAST_SHARE_OTHERWISE)
        faults = {
            f"under {least:.0%} were heard right": 1 - len(self.misses) / self.sentences < least,
            f"{len(self.unfit)} were heard with an unfit word": self.unfit,
            f"{len(self.off_length)} are over {MOST_OFF_LENGTH:.0%} off in length": self.off_length,
        }
        return [fault for fault, is_so in faults.items() if is_so]


def check(collection: Collection, crew: Crew, seed: int) -> Findings:
    if collection.missing():
        raise ValueError("some clips are missing: run make voice first")
    sentences = Sampler(collection, seed).sample(SAMPLE)
    played = [
        Played(it, [collection.files[part.name].read_bytes() for part in it.parts])
        for it in sentences
    ]
    hearings = crew.hear(played, lambda it: it.has_its_numbers)
    misses, unfit = [], []
    for sentence, both in zip(sentences, hearings, strict=True):
        for hearing in both:
            verdicts = zip(sentence.parts, hearing.parts, strict=True)
            miss = Miss(
                sentence.text, hearing.heard, [p.name for p, v in verdicts if not v.is_right]
            )
            if collection.language.unfit_in(hearing.heard):
                unfit.append(miss)
        if not both[-1].has_its_numbers:
            misses.append(miss)
    wholes = crew.seconds_if_whole([it.text for it in sentences])
    lengths = {
        it.text: round(_seconds(collection, it) / whole, 3)
        for it, whole in zip(sentences, wholes, strict=True)
    }
    ordered = sorted(lengths.values())
    return Findings(
        seed,
        len(sentences),
        sum(both[0].has_its_numbers for both in hearings),
        sorted(misses),
        sorted(unfit),
        [ordered[0], ordered[len(ordered) // 2], ordered[-1]],
        {text: it for text, it in sorted(lengths.items()) if abs(it - 1) > MOST_OFF_LENGTH},
    )


def save_findings(language: str, findings: Findings) -> None:
    _FINDINGS.mkdir(exist_ok=True)
    text = json.dumps(findings._asdict(), ensure_ascii=False)
    (_FINDINGS / f"{language}.json").write_text(f"{text}\n", "utf-8")


def last_findings(language: str) -> Findings | None:
    if not (path := _FINDINGS / f"{language}.json").exists():
        return None
    fields = json.loads(path.read_bytes())
    misses = {key: [Miss(*it) for it in fields[key]] for key in ("misses", "unfit")}
    return Findings(**fields | misses)


def _seconds(collection: Collection, sentence: Sentence) -> float:
    clips = (collection.clip(part.name) for part in sentence.parts)
    return sum(it.seconds for it in clips if it) + sum(part.pause for part in sentence.parts)
