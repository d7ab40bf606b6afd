"""The built-in clips of a sentence, for a page that joins them itself."""

from typing import TypedDict

from beanboard.speech import Phrasebook
from beanboard.speech.builtin import sentences_in


class Clip(TypedDict):
    """One clip: its name in the site's packs, its true length, and the silence after it."""

    file: str
    seconds: float
    pause: float


def clips_of(book: Phrasebook, sentence: str, language: str) -> list[Clip]:
    """In the order in which they are said. There are none if the sentence has no voice."""
    language, parts = book.built_in.parts(sentence, language)
    clips = []
    for part in parts:
        path = book.built_in.place_of_clip(part.name, language)
        listed = sentences_in(path.parents[1], language).listed[path.stem]
        clips.append(Clip(file=f"{language}/{part.name}", seconds=listed.seconds, pause=part.pause))
    return clips
