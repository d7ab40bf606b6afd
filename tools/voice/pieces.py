"""The numbers and carriers from which a language's patterns are said, each with its setting."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from beanboard.speech.joining import ENDS, GOES_ON, NUMBERS, OPEN, filled, number_clip, parts_of
from tools.voice.language import Language
from tools.voice.patterns import Pattern

_SUM = "plus_n_n_n"  # the sentence that the numbers are fitted to
_BESIDE = 7  # the number that stands beside a piece while it is said


class Piece(NamedTuple):
    """A clip's words, and the rest of the sentence that gives it its length and pitch."""

    text: str
    before: str = ""
    after: str = ""
    form: str = ""  # of a number


def pieces_of(patterns: Mapping[str, Pattern], language: Language) -> dict[str, Piece]:
    """Every number in each of its tunes and forms, and every carrier, by its clip's name."""
    pieces = dict(_numbers(patterns, language))
    alike: dict[tuple[str, bool], Piece] = {}  # so that every "plus" is rendered only once
    for pattern in patterns.values():
        for name, piece in _carriers(pattern) if pattern.open_places else ():
            pieces[name] = alike.setdefault((piece.text, bool(piece.before)), piece)
    return pieces


def _numbers(patterns: Mapping[str, Pattern], language: Language) -> Iterator[tuple[str, Piece]]:
    def around(place: int) -> list[str]:
        blanks = ["|" if at == place else _BESIDE for at in range(3)]
        return [it.strip() for it in filled(patterns[_SUM].template, blanks).split("|")]

    (opening, rest), (all_but_the_last, _) = around(1), around(2)
    for number in NUMBERS:
        yield number_clip(number, GOES_ON), Piece(str(number), opening, rest)
        yield number_clip(number, ENDS), Piece(f"{number}.", all_but_the_last)
    for pattern in patterns.values():
        for place, form, noun in re.findall(r"\{(\d+):(\w+)\}\s+(\w+)", pattern.template):
            for number in NUMBERS:
                is_said = pattern.with_number(int(place), number).name not in patterns
                if is_said and language.has_own_form(number, form):
                    yield number_clip(number, form), Piece(str(number), opening, f"{noun}.", form)


def _carriers(pattern: Pattern) -> Iterator[tuple[str, Piece]]:
    blanks = [_BESIDE if it == OPEN else it for it in pattern.line.blanks]
    parts = parts_of(pattern.line.name, pattern.template, blanks)
    texts = [part.text for part in parts]
    for at, part in enumerate(parts):
        if part.number is None:
            yield part.name, Piece(part.text, " ".join(texts[:at]), " ".join(texts[at + 1 :]))
