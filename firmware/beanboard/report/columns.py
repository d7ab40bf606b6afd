"""Which row of a sheet is its header, and which columns hold the numbers and the names.

Nothing is guessed, and no message repeats a cell: any of them may be a password.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median_low

from beanboard.engine.children import ANIMALS, CHILDREN
from beanboard.files.mistakes import LineError
from beanboard.report.headings import Kind, is_the_childs, kind_of
from beanboard.report.spreadsheet import Row, number_in

EXAMPLE = "write Number and Name at the top, and give each child a row such as 7,Ada"

_REHEAD = "change the heading of the wrong one"
_AGES = range(3, 9)
_FIRSTS = (Kind.CHOSEN_FIRST, Kind.FIRST, Kind.LEGAL_FIRST)
_LASTS = (Kind.CHOSEN_LAST, Kind.LAST, Kind.LEGAL_LAST)
_WANTED = {Kind.BOARD_NUMBER, Kind.NUMBER, Kind.FULL, Kind.NAME, *_FIRSTS, *_LASTS}
_LOGIN = re.compile(r"\S+@\S+|(?=\S*\d)(?=\S*[^\W\d])[\w.!?@#$%&*-]+|[a-z]+[._][a-z]+")
_TITLE = re.compile(
    r"\d|:|\b(class|classe|list|liste|lista|year|room|grade|grupo|school|[eé]cole|escuela"
    r"|reception|kindergarten|mrs?|ms|miss|mme|sra?)\b",
    re.IGNORECASE,
)

Part = list[int]  # of a name: the first of these columns that a row fills


@dataclass(frozen=True)
class Table:
    """A class list's header, if it has one, and its rows."""

    header: Row | None
    rows: list[Row]

    def headed(self, *kinds: Kind) -> list[int]:
        headings = self.header.cells if self.header else []
        return [at for at, heading in enumerate(headings) if kind_of(heading) in kinds]

    def is_the_childs(self, column: int) -> bool:
        return self.header is not None and is_the_childs(self.header.cell(column))

    def unheaded(self) -> list[int]:
        width = max((len(row.cells) for row in self.rows), default=0)
        return [at for at in range(width) if not (self.header and self.header.cell(at))]

    def cells(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows if row.cell(column)]

    def numbers(self, column: int) -> list[int]:
        return [it for it in map(number_in, self.cells(column)) if it is not None]

    def distinct(self, columns: Iterable[int]) -> list[int]:
        """These columns, without any that only repeats an earlier one."""
        firsts: dict[tuple[object, ...], int] = {}
        for column in columns:
            cells = (number_in(row.cell(column)) or row.cell(column) for row in self.rows)
            firsts.setdefault(tuple(cells), column)
        return list(firsts.values())


def table_in(rows: list[Row]) -> Table:
    """Finds the table. Whatever stands above its header, or its first child, is a title."""
    width = median_low([len(row.cells) for row in rows[-9:]] or [0])
    first = next((row for row in rows if len(row.cells) >= width), None)

    def likeness(row: Row) -> tuple[int, int]:
        kinds = [kind_of(cell) for cell in row.cells]
        wanted, known = sum(it in _WANTED for it in kinds), len(kinds) - kinds.count(Kind.UNKNOWN)
        if len(kinds) == 1 < width or (row.has_number_and_text and wanted < 2 and len(kinds) < 3):
            return 0, 0
        if known == 1 and row.cells[0].endswith(":"):  # "Name:" before the teacher's own
            return 0, 0
        if row.has_number_and_text:
            return (wanted, known) if wanted > 1 or (wanted and row is first) else (0, 0)
        is_telling = Kind.LOGIN in kinds and not any("@" in cell for cell in row.cells)
        is_telling |= Kind.CHILD in kinds and (row is first or row is rows[0])
        return (wanted, known) if wanted or is_telling or known > 1 else (0, 0)

    header = max(rows[:-1] or rows, key=likeness, default=None)
    if header and any(likeness(header)):
        return Table(header, [row for row in rows if row.line > header.line])
    numbered = [at for at, row in enumerate(rows) if _has_a_number(row)]
    if numbered and 2 * len(numbered) >= len(rows) - numbered[0]:
        above, below = rows[: numbered[0]], rows[numbered[0] :]
        if above and _is_a_strange_header(above[-1], below[0]):
            return Table(above[-1], below)
        spoilt = [row for row in above if len(row.cells) == len(below[0].cells)]
        return Table(None, spoilt + below)
    start = next((at for at, row in enumerate(rows) if not _is_a_title(row, width)), len(rows))
    return Table(None, rows[start:])


def _has_a_number(row: Row) -> bool:
    return any(number_in(cell) is not None for cell in row.cells)


def _is_a_strange_header(row: Row, below: Row) -> bool:
    is_close = row.line + 1 == below.line and len(row.cells) == len(below.cells)
    return is_close and all(row.cells) and not _TITLE.search(" ".join(row.cells))


def _is_a_title(row: Row, width: int) -> bool:
    return len(row.cells) == 1 < width or bool(_TITLE.search(row.cells[0]))


def number_column(table: Table) -> int | None:
    """The column of the children's numbers, or None if the list has none."""

    def small(column: int) -> list[int]:
        return [number for number in table.numbers(column) if number in CHILDREN]

    def could_be(column: int) -> bool:
        """Whether every child has a number in this column, and hardly any two the same."""
        found = small(column)
        is_usual = 2 * len(found) >= len(table.numbers(column)) and 2 * len(found) >= len(
            table.rows
        )
        return bool(found) and is_usual and 4 * len(set(found)) >= 3 * len(found)

    def are_all_small(column: int) -> bool:
        return 10 * len(small(column)) >= 9 * len(table.cells(column)) > 0

    for columns in (
        filter(small, table.headed(Kind.BOARD_NUMBER)),
        filter(small, table.headed(Kind.NUMBER)),
        filter(small, table.headed(Kind.CHILD)),
        filter(are_all_small, table.headed(Kind.SCHOOL_NUMBER)),
    ):
        if found := table.distinct(columns):
            if len(found) > 1:
                raise _ambiguous(found, "numbers", 'leave "Number" above the right one alone')
            return found[0]
    unheaded = table.distinct(filter(could_be, table.unheaded()))
    if len(unheaded) == 1 and not _could_be_ages(table, unheaded[0]):
        return unheaded[0]
    strange = [it for it in table.headed(Kind.UNKNOWN) if could_be(it) and are_all_small(it)]
    doubtful = sorted({*unheaded, *strange})
    if not (doubtful or table.header):
        doubtful = list(filter(small, table.unheaded()))
    if doubtful:
        advice = (
            'write "Name" above the names, "Number" above any numbers, and "Other" above the rest'
        )
        raise _ambiguous(doubtful, "numbers", advice)
    return None


def _could_be_ages(table: Table, column: int) -> bool:
    return column > 0 and all(number in _AGES for number in table.numbers(column))


def name_parts(table: Table, numbers: int | None) -> list[Part]:
    texts = [
        column
        for column in range(max((len(row.cells) for row in table.rows), default=0))
        if column != numbers and _are_words(table.cells(column))
    ]
    parts = _headed_parts(table, texts) if table.header else _plain_parts(table, texts, numbers)
    if parts:
        return parts
    could_be = [it for it in texts if it not in table.headed(Kind.LOGIN, Kind.OTHER, Kind.ROLE)]
    if not could_be:
        raise LineError(None, "has no column of names", EXAMPLE)
    advice = 'write "Name" above the right one, or "First name" and "Last name"'
    raise _ambiguous(could_be, "names", advice)


def _headed_parts(table: Table, texts: list[int]) -> list[Part]:
    def columns(*kinds: Kind) -> Part:
        part = []
        for kind in kinds:
            found = table.distinct(it for it in table.headed(kind) if it in texts)
            hers = [it for it in found if table.is_the_childs(it)]
            if len(hers or found) > 1:
                raise _ambiguous(hers or found, "names", _REHEAD)
            part += hers or found
        return part

    first, last = columns(*_FIRSTS), columns(*_LASTS)
    family = [part for part in (last, columns(Kind.SECOND_LAST)) if part]
    has_first = bool(columns(Kind.FIRST, Kind.LEGAL_FIRST))
    if has_first and columns(Kind.LAST, Kind.LEGAL_LAST):
        whole = [it for it in table.headed(Kind.NAME, Kind.FULL) if table.is_the_childs(it)]
        if whole and whole[0] in texts and not any(_holds(table, whole[0], [it]) for it in first):
            raise _ambiguous([whole[0], first[0]], "names", _REHEAD)
        return [first, *family]
    if full := columns(Kind.FULL):
        return [full]
    name = columns(Kind.NAME)
    child = [it for it in columns(Kind.CHILD) if _are_names(table.cells(it))]
    if name and has_first and not _holds(table, name[0], first):
        return [
            first,
            last + name,
        ]  # "Nom" beside "Prénom" is the last name, as "Name" is in German
    if name and child and table.distinct(name + child) != name and not last:
        raise _ambiguous(sorted(name + child), "names", _REHEAD)
    if whole := name or child:
        return [whole] if _holds(table, whole[0], last) else [whole, *family]
    return [first, *family] if first else []


def _holds(table: Table, whole: int, part: Part) -> bool:
    """Whether the column has that part of the name in it already."""
    pairs = [(row.cell(it), row.cell(whole)) for it in part for row in table.rows if row.cell(it)]
    found = sum(bool(re.search(rf"(?<!\w){re.escape(it)}(?!\w)", name)) for it, name in pairs)
    return 2 * found > len(pairs)


def _plain_parts(table: Table, texts: list[int], numbers: int | None) -> list[Part]:
    """With no header: the one column that can be names, or first and last names side by side."""
    logins = [it for it in texts if _most(map(_LOGIN.fullmatch, table.cells(it)))]
    others = [it for it in texts if it not in logins]
    if numbers is not None and len(texts) == 1 and others:
        return [others]
    varied = [it for it in others if _are_varied(table, it)]
    names = [it for it in varied if _are_names(table.cells(it))]
    if not names or names[0] != varied[0]:
        return []
    is_whole = _most(" " in cell for cell in table.cells(names[0]))
    if logins and not is_whole and (logins[0] < names[0] or len(names) > 1):
        return []  # a word beside a login may be its password
    is_a_pair = names == [names[0], names[0] + 1] and not is_whole
    return [[it] for it in names] if len(names) == 1 or is_a_pair else []


def _are_words(cells: list[str]) -> bool:
    words = [cell for cell in cells if not re.fullmatch(r"[-\d\s.,/:%]*", cell)]
    are_animals = len(words) > 1 and all(word.lower() in ANIMALS for word in words)
    return 2 * len(words) >= len(cells) > 0 and not are_animals


def _are_varied(table: Table, column: int) -> bool:
    """Whether cells vary as names do. A class, a sex or a remark repeats, or is blank."""
    return 2 * len({cell for cell in table.cells(column) if len(cell) > 1}) >= len(table.rows)


def _are_names(cells: list[str]) -> bool:
    return _most(not re.search(r"[\d@_]", it) and not it.split()[-1].islower() for it in cells)


def _most(tests: Iterable[object]) -> bool:
    results = list(map(bool, tests))
    return 2 * sum(results) > len(results)


def _ambiguous(columns: Sequence[int], what: str, advice: str) -> LineError:
    named = " or ".join(f"column {column + 1}" for column in columns[:8])
    return LineError(None, f"{named} could be the children's {what}, or something else", advice)
