"""Reads a parent's language table. Whatever it lacks or gets wrong stays in English."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

from beanboard.files.mistakes import MAX_MISTAKES, LineError, Mistake, UnusableFileError, to_show
from beanboard.files.spelling import closest, plain
from beanboard.files.typed import Value, read_typed
from beanboard.speech.builtin import RETIRED

_SECTIONS = ("phrases", "words")
_NOT_WORDS = re.compile(r"true|false|[+-]?(inf|nan)|\d{4}-\d\d-\d\d.*|\d\d:\d\d:[\d.]+")
_MAX_UNKNOWN = 200  # names tried as misspellings, since each try is slow


@dataclass(frozen=True)
class LanguageTable:
    """The usable wordings, by their English names. `missing` names the rest."""

    phrases: Mapping[str, str]
    words: Mapping[str, str]
    mistakes: tuple[Mistake, ...]
    missing: tuple[str, ...]


def read_table(path: Path, phrases: Mapping[str, int], words: Collection[str]) -> LanguageTable:
    """`phrases` has each phrase's number of blanks. No file makes it raise."""
    try:
        top, mistakes = read_typed(path)
    except UnusableFileError as error:
        return LanguageTable({}, {}, error.mistakes, (*phrases, *words))
    errors: list[LineError] = []
    own_phrases = _wordings(_entries(top, "phrases", errors), phrases, errors)
    own_words = _wordings(_entries(top, "words", errors), dict.fromkeys(words, 0), errors)
    missing = (
        *(name for name in phrases if name not in own_phrases),
        *(name for name in words if name not in own_words),
    )
    mistakes += (error.in_file(path) for error in errors)
    return LanguageTable(own_phrases, own_words, tuple(to_show(mistakes)), missing)


def as_table(phrases: Mapping[str, str], words: Iterable[str]) -> str:
    rows = ["# Translate what stands between the quotes. The game fills in {0}, {1} and so on."]
    for section, wordings in (("words", {word: word for word in words}), ("phrases", phrases)):
        rows += ["", f"[{section}]"]
        rows += (f"{name} = {json.dumps(it, ensure_ascii=False)}" for name, it in wordings.items())
    return "\n".join(rows) + "\n"


def _entries(top: Value, section: str, errors: list[LineError]) -> list[tuple[str, Value]]:
    """What stands under the heading; or under a misspelling of it, or else under none."""
    tables = top.named(section)
    if not tables:
        headed = [(spelt, value) for spelt, value in top.entries() if value.is_section]
        for spelt, value in headed[:_MAX_UNKNOWN]:
            if closest(spelt, _SECTIONS, 0.7) == section:
                errors.append(LineError(value.line, f"[{spelt}] is unknown", f"write [{section}]"))
                tables.append(value)
    for table in tables:
        if not isinstance(table.content, dict):
            errors.append(LineError(table.line, f"{section} is no section", f"write [{section}]"))
    if not tables:
        others = (value for name in _SECTIONS for value in top.named(name))
        entries = (entry for table in (top, *others) for entry in table.entries())
        return [(spelt, value) for spelt, value in entries if value.text is not None]
    return [entry for table in tables for entry in table.entries()]


def _wordings(
    entries: list[tuple[str, Value]], english: Mapping[str, int], errors: list[LineError]
) -> dict[str, str]:
    names = {plain(name): name for name in english}
    usable: dict[str, str] = {}
    lacking = set(english)
    unknown = []
    for spelt, value in sorted(entries, key=lambda entry: entry[0] not in english):
        name = spelt if spelt in english else names.get(plain(spelt))
        if name is None:
            if plain(spelt) not in map(plain, RETIRED):
                unknown.append((spelt, value))
            continue
        lacking.discard(name)
        try:
            wording = _wording(name, value, english[name])
            if usable.setdefault(name, wording) != wording:
                raise LineError(value.line, f"{name} is given twice", "take one out")
        except LineError as error:
            if len(errors) < MAX_MISTAKES:
                errors.append(error)
    for spelt, value in unknown[:_MAX_UNKNOWN]:
        if meant := _misspelling_of(spelt, lacking):
            errors.append(
                LineError(value.line, f"{spelt!r} is unknown", f"did you mean {meant!r}?")
            )
    return {name: usable[name] for name in english if name in usable}


def _misspelling_of(spelt: str, lacking: Collection[str]) -> str | None:
    """A slip of a letter or two. `split-5` is another sentence than `split-4`, and no slip."""
    digits = re.findall(r"\d", spelt)
    near = (name for name in sorted(lacking) if abs(len(name) - len(spelt)) <= 2)
    return closest(spelt, [name for name in near if re.findall(r"\d", name) == digits], 0.8)


def _wording(name: str, value: Value, blanks: int) -> str:
    text, line = value.text, value.line
    if text is None or (
        not value.quoted and (value.number() is not None or _NOT_WORDS.fullmatch(text))
    ):
        raise LineError(line, f"{name} must be words, not {value.shown}", "put them in quotes")
    if not text.strip():
        raise LineError(line, f"{name} is empty", "write its words, or take the line out")
    allowed = _blanks("".join(f"{{{number}}}" for number in range(blanks)))
    try:
        wrong = _blanks(text) - allowed
    except ValueError:
        raise LineError(line, f"{name} has a brace with no partner", _use(allowed)) from None
    if wrong:
        raise LineError(line, f"{name} has a blank that the game does not fill", _use(allowed))
    return text


def _blanks(wording: str) -> set[tuple[str | None, ...]]:
    return {part[1:] for part in Formatter().parse(wording) if part[1] is not None}


def _use(blanks: Iterable[tuple[str | None, ...]]) -> str:
    spelt = sorted(f"{{{blank[0]}}}" for blank in blanks)
    return f"use only {', '.join(spelt)}" if spelt else "write it with no braces"
