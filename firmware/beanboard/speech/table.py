"""Reads a parent's language table. Whatever it lacks or gets wrong stays in English."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

from beanboard.files.mistakes import MAX_MISTAKES, LineError, Mistake, UnusableFileError, to_show
from beanboard.files.spelling import as_number, closest, plain
from beanboard.files.typed import Entry, quoted, read_entries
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
    """The table's wordings and mistakes. `phrases` has each phrase's number of blanks."""
    try:
        entries, mistakes, _ = read_entries(path)
    except UnusableFileError as error:
        return LanguageTable({}, {}, error.mistakes, (*phrases, *words))
    errors: list[LineError] = []
    sections = _by_section(entries, errors)
    own_phrases = _wordings(sections["phrases"], phrases, errors)
    own_words = _wordings(sections["words"], dict.fromkeys(words, 0), errors)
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
        rows += (f"{name} = {quoted(it)}" for name, it in wordings.items())
    return "\n".join(rows) + "\n"


def _by_section(entries: list[Entry], errors: list[LineError]) -> dict[str, list[Entry]]:
    """The entries of [phrases] and of [words], each named without its section."""
    sections: dict[str, list[Entry]] = {}
    heading: tuple[str, ...] = ()
    for entry in entries:
        if entry.value is None:
            heading = entry.names
            is_unknown = plain(heading[0]) not in _SECTIONS
            may_try = is_unknown and len(sections) + len(errors) < _MAX_UNKNOWN
            if may_try and (meant := closest(heading[0], _SECTIONS, 0.7)):
                cause = f"[{heading[0]}] is unknown"
                errors.append(LineError(entry.line, cause, f"write [{meant}]"))
                heading = (meant,)
            sections.setdefault(plain(".".join(heading)), [])
            continue
        *section, name = *heading, *entry.names
        named = {name: entry.value}
        if isinstance(entry.value, Mapping) and not section:  # words = { red = "rouge" }
            section, named = [name], dict(entry.value)
        sections.setdefault(plain(".".join(section)), []).extend(
            entry._replace(names=(name,), value=value) for name, value in named.items()
        )
    # With a heading left out, its lines stand at the top, or under the other one.
    loose = [entry for name in ("", *_SECTIONS) for entry in sections.get(name, ())]
    return {name: sections.get(name, loose) for name in _SECTIONS}


def _wordings(
    entries: list[Entry], english: Mapping[str, int], errors: list[LineError]
) -> dict[str, str]:
    names = {plain(name): name for name in english}
    usable: dict[str, str] = {}
    lacking = set(english)
    unknown = []
    for entry in sorted(entries, key=lambda entry: entry.names[0] not in english):
        (spelt,) = entry.names
        name = spelt if spelt in english else names.get(plain(spelt))
        if name is None:
            if plain(spelt) not in map(plain, RETIRED):
                unknown.append((spelt, entry))
            continue
        lacking.discard(name)
        try:
            wording = _wording(name, entry, english[name])
            if usable.setdefault(name, wording) != wording:
                raise LineError(entry.line, f"{name} is given twice", "take one out")
        except LineError as error:
            if len(errors) < MAX_MISTAKES:
                errors.append(error)
    for spelt, entry in unknown[:_MAX_UNKNOWN]:
        if meant := _misspelling_of(spelt, lacking):
            errors.append(
                LineError(entry.line, f"{spelt!r} is unknown", f"did you mean {meant!r}?")
            )
    return {name: usable[name] for name in english if name in usable}


def _misspelling_of(spelt: str, lacking: Collection[str]) -> str | None:
    """The lacking name that differs by a letter or two. Other digits make another name."""
    digits = re.findall(r"\d", spelt)
    near = (name for name in sorted(lacking) if abs(len(name) - len(spelt)) <= 2)
    return closest(spelt, [name for name in near if re.findall(r"\d", name) == digits], 0.8)


def _wording(name: str, entry: Entry, blanks: int) -> str:
    text, line, typed = entry.value, entry.line, entry.source
    if not isinstance(text, str) or as_number(typed) is not None or _NOT_WORDS.fullmatch(typed):
        raise LineError(line, f"{name} must be words, not {typed!r:.60}", "put them in quotes")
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
