"""Numbers for a list that has none. They are kept in a file beside it, and found again by name."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from beanboard.engine.children import CHILDREN
from beanboard.files.mistakes import LineError, Mistake, to_show
from beanboard.files.wholefile import replace_private
from beanboard.languages import Words
from beanboard.report.classlist import ClassList, Listing, read_listing
from beanboard.report.headings import plain_words
from beanboard.report.spreadsheet import as_csv
from beanboard.report.wording import Notice

_BY_HAND = 'add a column headed "Number"'


def numbered_beside(path: Path) -> Path:
    return path.parent / f"{path.stem} numbered.csv"


def with_numbers(
    path: Path, hers: Listing, played: Collection[int] | None, words: Words
) -> ClassList:
    """The class list, with a number for each name.

    `played` is None if the record cannot tell. A number is shown only once it is on disk.
    """
    beside = numbered_beside(path)
    kept = read_listing(beside) if os.path.lexists(beside) else Listing()
    mistakes = [*hers.mistakes, *kept.mistakes]
    if kept.unnumbered:
        mistakes.append(Mistake(beside, None, "has lost its numbers", _BY_HAND))
    new, gone = _unmatched(hers.unnumbered, kept.names)
    if not new:
        return ClassList(kept.names, to_show(mistakes))
    try:
        if kept.mistakes or kept.unnumbered:  # a row that cannot be read may hold any number
            raise LineError(None, "has names that wait for a number", f"mend {beside.name} first")
        given = dict(zip(_free(len(new), kept.names, played), new.values(), strict=False))
        _write(beside, kept, given, words)
    except LineError as error:
        return ClassList(kept.names, to_show([*mistakes, error.in_file(path)]))
    mistakes += _doubts(path, hers, new, gone)
    names = dict(sorted((kept.names | given).items()))
    return ClassList(names, to_show(mistakes), Notice("numbered", {"file": beside.name}))


def _unmatched(listed: dict[int, str], kept: dict[int, str]) -> tuple[dict[int, str], list[int]]:
    """The names with no number yet, by line; and the numbers of those no longer listed."""
    new, gone = dict(listed), dict(kept)
    spellings: tuple[Callable[[str], object], ...] = (str, _loosely)
    for spelt in spellings:
        waiting = {line: spelt(name) for line, name in new.items()}
        for child, name in list(gone.items()):
            wanted = spelt(name)
            if line := next((it for it in new if waiting[it] == wanted), None):
                del new[line], gone[child]
    return new, list(gone)


def _loosely(name: str) -> list[str]:
    """A name in a form to compare by, so that ROUX, Lea is Léa Roux."""
    return sorted(plain_words(name.casefold())) or [name]


def _free(wanted: int, kept: Collection[int], played: Collection[int] | None) -> list[int]:
    if played is None:
        cause = "no numbers are given out until the whole record can be read"
        raise LineError(None, cause, f"try again, or {_BY_HAND}")
    free = [child for child in CHILDREN if child not in played and child not in kept]
    if wanted > len(free):
        cause = f"has {wanted} without a number, and {len(free)} of the {len(CHILDREN)} are unused"
        advice = f"keep one class in it; or, for children who have played, {_BY_HAND}"
        raise LineError(None, cause, advice)
    return free


def _write(beside: Path, kept: Listing, given: dict[int, str], words: Words) -> None:
    """Adds rows to the numbered list, and keeps whatever the teacher has added to it."""
    rows = [row.cells for row in kept.rows] or [[words("list-number"), words("list-name")]]
    for child, name in given.items():
        cells = {kept.number_column: str(child), kept.name_column: name}
        rows.append([cells.get(column, "") for column in range(max(cells) + 1)])
    try:
        replace_private(beside.parent, {beside.name: as_csv(rows, words("csv-separator"))})
    except OSError as error:
        cause = f"no numbers are given out, as {beside.name} cannot be written: {error.strerror}"
        raise LineError(None, cause, f"move the list to another folder, or {_BY_HAND}") from error


def _doubts(path: Path, hers: Listing, new: dict[int, str], gone: list[int]) -> Iterator[Mistake]:
    beside, times = numbered_beside(path), Counter(hers.unnumbered.values())
    for line, name in new.items():
        if times[name] > 1:
            cause = "is one of several children with this name, who each have a number"
            yield Mistake(path, line, cause, "add an initial in both lists")
    for child in gone:
        cause = f"number {child} is kept for a name that is not in {path.name}"
        advice = "if it is now spelt another way, mend this row and delete the new one"
        yield Mistake(beside, None, cause, advice)
