"""The teacher's list of numbers and names. A mistake gives a row's line, and never its name."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median_low

from beanboard.engine.children import ANIMALS, CHILDREN
from beanboard.files.mistakes import LineError, Mistake, UnusableFileError, to_show
from beanboard.report.spreadsheet import Row, number_in, read_rows

LONGEST_NAME = 60

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".txt")
_FILE_NAME = re.compile(
    r"(?<![a-z])(names?|class(es|e|room)?|child(ren)?|pupils?|students?|roster|register)"
    r"(list)?(?![a-z])"
)
_WHOSE = "(child|pupil|student|board|beanboard|card|animal)s?"
# Matched against a heading's small letters alone
_HEADINGS = {
    "number": re.compile(f"({_WHOSE})?(number|no|nr|num|n|numero|nummer|#)"),
    "first": re.compile(f"({_WHOSE})?((first|given|fore|christian)(names?)?|prenom|vorname)"),
    "last": re.compile(f"({_WHOSE})?((last|family|sur|second)(name)?|apellidos?|nachname)"),
    "name": re.compile(f"({_WHOSE})?(full)?names?|nom|nombre"),
    "child": re.compile(f"{_WHOSE}(id)?|children|id"),  # over numbers or over names
    "other": re.compile("age|year|grade|class|room|group|table|teacher|notes?|comments?|gender"),
}
_TOTAL = re.compile(r"(grand |sub)?total:?", re.IGNORECASE)
_EXAMPLE = "give each child a row with a number and a name, such as 7,Ada"


@dataclass(frozen=True)
class ClassList:
    names: dict[int, str] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)


def find_class_list(folder: Path) -> Path | None:
    """Of the files there that are named like one, the first that holds any names."""
    try:
        found = [
            path
            for path in sorted(folder.iterdir())
            if path.suffix.lower() in _SUFFIXES
            and not path.name.startswith((".", "~"))  # what macOS and Excel leave beside a file
            and _FILE_NAME.search(re.sub("(?<=[a-z])(?=[A-Z])", " ", path.stem).lower())
            and not path.is_symlink()
            and path.is_file()
        ]
    except OSError:
        return None
    found.sort(key=lambda path: _SUFFIXES.index(path.suffix.lower()))
    return next((it for it in found if read_class_list(it).names), found[0] if found else None)


def read_class_list(path: Path) -> ClassList:
    try:
        header, rows = _header_and_rows(read_rows(path))
        kinds = dict(enumerate(map(_kind, header.cells))) if header else {}
        numbers = _number_column(rows, kinds)
        columns = _name_columns(rows, kinds, numbers)
    except UnusableFileError as error:
        return ClassList(mistakes=list(error.mistakes))
    except LineError as error:
        return ClassList(mistakes=[error.in_file(path)])
    mistakes: list[Mistake] = []
    claims: dict[int, dict[str, int]] = defaultdict(dict)
    usual_width = median_low(len(row.cells) for row in rows)
    for row in rows:
        is_a_title = not (header or claims) and len(row.cells) == 1
        is_a_total = any(_TOTAL.fullmatch(cell) for cell in row.cells)
        if is_a_title or is_a_total or (header and row.cells == header.cells):
            continue
        try:
            if header and len(row.cells) > len(header.cells) == columns[-1] + 1 == usual_width:
                cause = "has more cells than the header, so the name may be cut in two"
                raise LineError(row.line, cause, "put the name in quotes")
            child, name = _entry(row, numbers, columns)
            if name:
                claims[child][name] = row.line
        except LineError as error:
            mistakes.append(error.in_file(path))
    names = {}
    for child, lines in sorted(claims.items()):
        if len(lines) == 1:
            (names[child],) = lines
        else:
            cause, advice = f"number {child} has more than one name", "give each child her own"
            mistakes += [Mistake(path, line, cause, advice) for line in lines.values()]
    return ClassList(names, to_show(mistakes))


def _kind(heading: str) -> str:
    letters = re.sub("[^a-z#]", "", unicodedata.normalize("NFKD", heading).lower())
    return next((kind for kind, words in _HEADINGS.items() if words.fullmatch(letters)), "")


def _header_and_rows(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """Whatever stands above a header is a title."""

    def headings(row: Row) -> int:
        is_words = all(number_in(cell) is None for cell in row.cells) and len(row.cells) > 1
        return is_words * sum(_kind(cell) not in ("", "other") for cell in row.cells)

    last = max((row.line for row in rows if row.has_number_and_text), default=0)
    header = max((row for row in rows if row.line < last), key=headings, default=None)
    if header is None or not headings(header):
        return None, rows
    return header, [row for row in rows if row.line > header.line]


def _number_column(rows: list[Row], kinds: dict[int, str]) -> int:
    found: dict[int, list[int | None]] = {}
    for column in range(max((len(row.cells) for row in rows), default=0)):
        values = [number_in(row.cell(column)) for row in rows]
        if kinds.get(column) != "other" and any(value in CHILDREN for value in values):
            found[column] = values
    if not found:
        raise LineError(None, f"has no column of numbers from 1 to {len(CHILDREN)}", _EXAMPLE)

    def likelihood(column: int) -> tuple[bool, bool, int]:
        different = set(found[column]).intersection(CHILDREN)
        return kinds.get(column) == "number", kinds.get(column) == "child", len(different)

    best = max(found, key=likelihood)
    for other in found:
        if likelihood(other) == likelihood(best) and found[other] != found[best]:
            cause = f"column {best + 1} or column {other + 1} could be the children's numbers"
            raise LineError(None, cause, 'write "Number" above the right one, and "Name"')
    return best


def _name_columns(rows: list[Row], kinds: dict[int, str], numbers: int) -> list[int]:
    listed = [row for row in rows if number_in(row.cell(numbers)) is not None]
    texts = {}
    for column in range(max(len(row.cells) for row in listed)):
        cells = [row.cell(column) for row in listed if row.cell(column)]
        words = [cell for cell in cells if not re.fullmatch(r"[-\d\s.,/:%]*", cell)]
        are_animals = len(words) > 1 and all(word.lower() in ANIMALS for word in words)
        if column != numbers and 2 * len(words) >= len(cells) > 0 and not are_animals:
            texts[column] = words
    headed = {kinds.get(column, ""): column for column in reversed(texts)}
    for choice in (("first", "last"), ("name", "last"), ("name",), ("first",), ("child",)):
        if all(kind in headed for kind in choice):
            # In French, "Nom" beside "Prénom" is the last name, and so is "Name" in German.
            is_last = choice == ("name",) and "first" in headed and not _begins(listed, headed)
            return [headed[kind] for kind in (("first", "name") if is_last else choice)]
    unheaded = [column for column in texts if kinds.get(column) != "other"]
    if not unheaded:
        raise LineError(None, "has no column of names", _EXAMPLE)
    first = next((it for it in unheaded if _are_names(texts[it])), unheaded[0])
    has_last = first + 1 in unheaded and _are_names(texts[first + 1])
    return [first, first + 1] if has_last and 2 * len(texts[first + 1]) > len(listed) else [first]


def _begins(rows: list[Row], headed: dict[str, int]) -> bool:
    """Whether the column of names holds the first names already."""
    return any(row.cell(headed["first"]) in row.cell(headed["name"]).split() for row in rows)


def _are_names(cells: list[str]) -> bool:
    """As against a class, a sex or a remark, which repeat, or hold digits or small words."""
    fit = [it for it in cells if not re.search(r"[\d@]", it) and not it.split()[-1].islower()]
    return 2 * len({it for it in fit if len(it) > 1}) > len(cells)


def _entry(row: Row, numbers: int, columns: list[int]) -> tuple[int, str]:
    child = number_in(row.cell(numbers))
    name = " ".join(filter(None, map(row.cell, columns)))
    advice = f"give a whole number from 1 to {len(CHILDREN)}"
    if child is None:
        raise LineError(row.line, f"has no number in column {numbers + 1}", advice)
    if name and child not in CHILDREN:
        raise LineError(row.line, f"there is no child {child}", advice)
    if len(name) > LONGEST_NAME:
        raise LineError(row.line, f"the name is longer than {LONGEST_NAME} letters", "shorten it")
    return child, name
