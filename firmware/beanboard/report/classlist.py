"""The teacher's list of names, with or without numbers. A mistake gives a line, never a cell."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median_low

from beanboard.engine.children import CHILDREN
from beanboard.files.mistakes import LineError, Mistake, UnusableFileError
from beanboard.report.columns import EXAMPLE, Part, Table, name_parts, number_column, table_in
from beanboard.report.headings import Kind, kind_of, plain_words
from beanboard.report.spreadsheet import Row, number_in, read_sheets
from beanboard.report.wording import Notice

LONGEST_NAME = 60

_TOTAL = re.compile(r"(grand |sub)?total\s?(:.*|\d+)?|effectif\s?(:.*)?", re.IGNORECASE)
_NOT_IN_THE_CLASS = re.compile(
    "(editing)?teacher|aide|(site|district|system)?admin(istrator)?|guardian|parent|proctor|staff"
    "|relative|manager|principal|enseignante?|docente|profesora?|tobedeleted|inactive|withdrawn"
)


@dataclass(frozen=True)
class ClassList:
    """The children's names, by number, as the report uses them."""

    names: dict[int, str] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)
    notice: Notice | None = None


@dataclass(frozen=True)
class Listing:
    """What one file holds. It has `names`, or else `unnumbered`, which is by line."""

    names: dict[int, str] = field(default_factory=dict)
    unnumbered: dict[int, str] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    number_column: int = 0
    name_column: int = 1


def read_listing(path: Path) -> Listing:
    """Reads a class list. In a workbook, a sheet with numbers and names is preferred."""
    try:
        sheets = [_listing_or_why(rows, path) for rows in read_sheets(path) if rows]
    except UnusableFileError as error:
        return Listing(mistakes=list(error.mistakes))
    except LineError as error:
        return Listing(mistakes=[error.in_file(path)])
    empty = Listing(mistakes=[Mistake(path, None, "has no column of names", EXAMPLE)])
    return max(sheets, key=lambda it: (bool(it.names), bool(it.unnumbered)), default=empty)


def _listing_or_why(rows: list[Row], path: Path) -> Listing:
    try:
        return _listing(rows, path)
    except LineError as error:
        return Listing(mistakes=[error.in_file(path)])


def _listing(rows: list[Row], path: Path) -> Listing:
    mistakes: list[Mistake] = []
    whole = table_in(rows)
    table = Table(whole.header, list(_childrens_rows(whole, path, mistakes)))
    numbers = number_column(table)
    parts = name_parts(table, numbers)
    claims: dict[int, dict[str, int]] = defaultdict(dict)
    unnumbered = {}
    for row in _once_each(table, parts) if numbers is None else table.rows:
        try:
            name = _name(row, table, parts, numbers)
            if numbers is not None:
                child = _child(row, numbers, name)
                if name:
                    claims[child][name] = row.line
            elif name:
                unnumbered[row.line] = name
        except LineError as error:
            mistakes.append(error.in_file(path))
    names = {}
    for child, lines in sorted(claims.items()):
        if len(lines) == 1:
            (names[child],) = lines
        else:
            cause, advice = f"number {child} has more than one name", "give each child her own"
            mistakes += [Mistake(path, line, cause, advice) for line in lines.values()]
    return Listing(names, unnumbered, mistakes, rows, numbers or 0, parts[0][0])


def _childrens_rows(table: Table, path: Path, mistakes: list[Mistake]) -> Iterator[Row]:
    roles = table.headed(Kind.ROLE)
    for row in table.rows:
        if table.header and row.cells == table.header.cells:
            continue
        headings = [kind_of(cell) for cell in row.cells if "@" not in cell]
        if len(set(headings) & {Kind.NUMBER, Kind.NAME, Kind.FULL, Kind.FIRST, Kind.LOGIN}) > 1:
            cause = "begins another table, which is left out"
            mistakes.append(Mistake(path, row.line, cause, "keep one table in the file"))
            return
        is_a_total = any(_TOTAL.fullmatch(cell) for cell in row.cells)
        told = ("".join(plain_words(row.cell(column))) for column in roles)
        if not is_a_total and not any(map(_NOT_IN_THE_CLASS.fullmatch, told)):
            yield row


def _once_each(table: Table, parts: list[Part]) -> list[Row]:
    """The rows, with each child only once.

    Some systems give a child a row for each of her contacts. Her ID shows that it is she.
    """
    ids = table.headed(Kind.SCHOOL_NUMBER, Kind.ID)
    columns = [*ids, *(column for part in parts for column in part)]
    firsts: dict[object, Row] = {}
    for row in table.rows:
        has_an_id = any(map(row.cell, ids))
        firsts.setdefault(tuple(map(row.cell, columns)) if has_an_id else row.line, row)
    return list(firsts.values())


def _name(row: Row, table: Table, parts: list[Part], numbers: int | None) -> str:
    if _has_slipped(row, table, {column for part in parts for column in part}, numbers):
        cause = "has more cells than the header, so the name may be cut in two or out of place"
        raise LineError(row.line, cause, "put quotes round any cell with a comma in it")
    filled = (next(filter(None, map(row.cell, part)), "") for part in parts)
    name = " ".join(filter(None, filled))
    if len(name) > LONGEST_NAME:
        raise LineError(row.line, f"the name is longer than {LONGEST_NAME} letters", "shorten it")
    if numbers is None and not table.header and re.search(r"[\d@]", name):
        raise LineError(row.line, "does not look like a name", 'if it is, write "Name" at the top')
    return name


def _has_slipped(row: Row, table: Table, names: set[int], numbers: int | None) -> bool:
    """Whether a separator inside a cell may have cut the name, or moved another cell there."""
    if not table.header or len(row.cells) <= (width := len(table.header.cells)):
        return False
    is_exposed = max(names) + 1 == width or bool(set(range(max(names))) - names - {numbers})
    return is_exposed and median_low(len(it.cells) for it in table.rows) <= width


def _child(row: Row, numbers: int, name: str) -> int:
    child = number_in(row.cell(numbers))
    advice = f"give a whole number from 1 to {len(CHILDREN)}"
    if child is None:
        raise LineError(row.line, f"has no number in column {numbers + 1}", advice)
    if name and child not in CHILDREN:
        raise LineError(row.line, f"no child has the number in column {numbers + 1}", advice)
    return child
