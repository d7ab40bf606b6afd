"""Finds the patterns in a language's Fluent tables: its sentences, with their numbers left open."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from beanboard.engine.scripts.cues import Line
from beanboard.speech import Phrasebook
from beanboard.speech.builtin import sentences_in
from beanboard.speech.joining import NUMBERS, OPEN, filled, pattern_names
from tools.voice.language import Language

_STAND_IN = 705  # and up, for each blank: numbers that no table words in a way of their own


class Pattern(NamedTuple):
    """A line with `OPEN` where any number may stand, and its template."""

    line: Line
    template: str

    @property
    def open_places(self) -> list[int]:
        return _open_places(self.line)

    def with_number(self, place: int, number: int) -> Line:
        return _fixed(self.line, {place: number})


def patterns_in(phrasebook: Phrasebook, language: Language) -> dict[str, Pattern]:
    """Every pattern, by name. One with no open place is said by a whole clip."""
    patterns: dict[str, Pattern] = {}
    for general in _with_open_numbers(phrasebook, language.name):
        for line, template in _wordings(phrasebook, language.name, general).items():
            try:
                patterns[line.name] = Pattern(line, _with_forms(template, language))
            except ValueError as error:
                raise ValueError(f"{line.phrase}: {error}") from None
    return patterns


def _with_open_numbers(phrasebook: Phrasebook, language: str) -> Iterator[Line]:
    declared = {line.phrase for line in phrasebook.every_line()}
    lines = dict.fromkeys(
        Line(line.phrase, *(OPEN if isinstance(it, int) else it for it in line.blanks))
        for line in phrasebook.every_line(language)
    )
    for name, phrase in phrasebook.phrases.items():
        if name not in declared and sentences_in(phrase.folder, language).has(phrase):
            lines[Line(name, *[OPEN] * phrase.blanks)] = None
    return (line for line in lines if OPEN in line.blanks)


def _wordings(phrasebook: Phrasebook, language: str, general: Line) -> dict[Line, str]:
    """The general line's template, and one more wherever a number changes the wording."""

    def template(line: Line) -> str:
        places = _open_places(line)
        text = phrasebook.word(_fixed(line, {at: _STAND_IN + at for at in places}), language)
        for at in places:
            text = text.replace(str(_STAND_IN + at), f"{{{at}}}")
        return text

    def differs(line: Line, wider: str) -> bool:
        kept = [f"{{{at}}}" if it == OPEN else it for at, it in enumerate(line.blanks)]
        return template(line) != filled(wider, kept)

    special: dict[int, set[int]] = {at: set() for at in _open_places(general)}
    to_try = [general]
    for line in to_try:
        wider = template(line)
        for at, number in product(_open_places(line), NUMBERS):
            if differs(narrower := _fixed(line, {at: number}), wider):
                special[at].add(number)
                to_try.append(narrower)

    wordings = {general: template(general)}
    choices: list[list[int | str]] = [[OPEN, *sorted(it)] for it in special.values()]
    ways: Iterable[tuple[int | str, ...]] = product(*choices)
    for way in sorted(ways, key=lambda it: -it.count(OPEN)):
        line = _fixed(general, dict(zip(special, way, strict=True)))
        known = {it.name: wording for it, wording in wordings.items()}
        found = next(it for it in pattern_names(line.phrase, line.blanks) if it in known)
        if differs(line, known[found]):
            wordings[line] = template(line)
    return wordings


def _with_forms(template: str, language: Language) -> str:
    """Marks each number that counts the word after it: `{0:feminine} cases`."""

    def marked(slot: re.Match[str]) -> str:
        form = language.form_before(template[slot.end() :])
        return f"{{{slot[1]}:{form}}}" if form else slot[0]

    return re.sub(r"\{(\d+)\}", marked, template)


def _open_places(line: Line) -> list[int]:
    return [at for at, it in enumerate(line.blanks) if it == OPEN]


def _fixed(line: Line, numbers: Mapping[int, int | str]) -> Line:
    return Line(line.phrase, *(numbers.get(at, it) for at, it in enumerate(line.blanks)))
