"""Finds the class list among other files, and gives a report its names."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from beanboard.files.mistakes import Mistake, to_show
from beanboard.languages import Words
from beanboard.report.classlist import ClassList, read_listing
from beanboard.report.headings import plain_words
from beanboard.report.numbering import numbered_beside, with_numbers

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".txt")
_LIST_WORD = re.compile(
    r"(liste?a?(de)?)?(names?|class(es|e|room)?|child(ren)?|pupils?|students?|roster|register"
    r"|users|eleves?|enfants|(pre)?noms|alumn([oa]s?|ado)|estudiantes|ninos|nombres|clase|grupo)"
    r"(list)?"
)


def find_class_list(folder: Path) -> Path | None:
    """The class list there. Where several differ it is the folder, of which a report says so."""
    found = _best_in(folder)
    return folder if len(found) > 1 else next(iter(found), None)


def read_class_list(path: Path, played: Collection[int] | None, words: Words) -> ClassList:
    """Reads the class list, and gives numbers to children who have none.

    `played` holds the numbers that are in the record, and is None if it cannot tell.
    """
    if os.path.isdir(path) and (found := _best_in(path)):  # noqa: PTH112 (never raises)
        if len(found) > 1:
            cause = f"{' or '.join(it.name for it in found)} could be the class list"
            return ClassList(mistakes=[Mistake(found[0], None, cause, "keep only this class's")])
        (path,) = found
    hers = read_listing(path)
    if hers.names:
        return ClassList(hers.names, to_show(hers.mistakes))
    return with_numbers(path, hers, played, words)


def _best_in(folder: Path) -> list[Path]:
    """The files named like a class list that have numbers, or else those that have names."""
    try:
        named = [path for path in sorted(folder.iterdir()) if _is_named_like_one(path)]
    except OSError:
        return []
    named.sort(key=lambda path: _SUFFIXES.index(path.suffix.lower()))
    ours = {numbered_beside(path) for path in named}
    numbered: dict[object, Path] = {}
    unnumbered: dict[object, Path] = {}
    for path in (it for it in named if it not in ours):
        listing, beside = read_listing(path), numbered_beside(path)
        names = listing.names or (read_listing(beside).names if beside in named else {})
        if names:
            numbered.setdefault(frozenset(names.items()), path)
        elif listing.unnumbered:
            unnumbered.setdefault(frozenset(listing.unnumbered.values()), path)
    return list((numbered or unnumbered).values()) or [it for it in named if it not in ours][:1]


def _is_named_like_one(path: Path) -> bool:
    words = re.findall("[a-z]+", " ".join(plain_words(path.stem)))
    return (
        path.suffix.lower() in _SUFFIXES
        and not path.name.startswith((".", "~"))  # what macOS and Excel leave beside a file
        and any(map(_LIST_WORD.fullmatch, words))
        and not path.is_symlink()
        and path.is_file()
    )
