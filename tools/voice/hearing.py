"""What the recogniser made of a sentence, and of each clip in it."""

from typing import NamedTuple

from tools.voice.collection import Sentence
from tools.voice.words import Judge


class Played(NamedTuple):
    """A sentence, and the file of each of its parts."""

    sentence: Sentence
    files: list[bytes]


class Verdict(NamedTuple):
    """What was heard of one clip. Verdicts sort from the worst to the best."""

    is_right: bool
    likeness: float
    heard: str


class Hearing(NamedTuple):
    """What was heard of a sentence."""

    heard: str
    is_right: bool
    has_its_numbers: bool  # and its signs
    parts: list[Verdict]


def judged(judge: Judge, sentence: Sentence, heard: str) -> Hearing:
    """If the sentence was misheard, only the clips whose own words were misheard are blamed."""
    is_right = judge.heard_right(sentence.text, heard)
    texts = [part.text for part in sentence.parts]
    verdicts = [
        Verdict(is_right or judge.heard_right(text, share), judge.likeness(text, share), share)
        for text, share in zip(texts, judge.share_out(texts, heard), strict=True)
    ]
    return Hearing(heard, is_right, judge.numbers_right(sentence.text, heard), verdicts)
