"""A file's rows of cells, however a spreadsheet or an editor saved them; and rows as CSV."""

import csv
import io
import math
import os
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from beanboard.files.mistakes import LineError
from beanboard.files.textfile import read_text
from beanboard.report.headings import Kind, kind_of
from beanboard.report.workbook import SAVE_AS, visible_sheets

MOST_ROWS = 500  # that are not blank
MOST_COLUMNS = 256

_MOST_LINES_IN_A_ROW = 8
_MOST_TITLE_ROWS = 30
_AS_EXCEL_SAVES = ("cp1252", "mac_roman")
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_NUMBER = re.compile(r"['#]?([-+]?\d{1,18}(?:[.,]\d{0,18})?(?:[eE][-+]?\d\d?)?)\)?")
_NUMBER_THEN_NAME = re.compile(r"\s*(\d+(?:\.0+)?)\s*(?:[-.):=\u2013]\s*|\s)(\D.*)")
_NAME_THEN_NUMBER = re.compile(r"([^\d,;|]+?)[\s:=-]\s?(\d+)\s*")
_FORMULA = r'(?=[\s"]*[-=+@\uff0b\uff0d\uff1d\uff20])'


class Row(NamedTuple):
    """One row of a class list, with its line number."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def has_number_and_text(self) -> bool:
        return {number_in(cell) is None for cell in self.cells if cell} == {True, False}


def number_in(cell: str) -> int | None:
    """The whole number in a cell, if any. 7, 07, 7.0 and 7,0 are all seven."""
    match = _NUMBER.fullmatch(cell)
    number = float(match[1].replace(",", ".")) if match else math.nan
    return int(number) if number.is_integer() else None


def as_csv(rows: Iterable[Iterable[object]], separator: str) -> bytes:
    """Rows as the bytes of a CSV file.

    A cell that a spreadsheet would run, even one that splits elsewhere, gets a ' before it.
    """
    start = f"(^|{',' if separator == ';' else ';'})"
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [re.sub(start + _FORMULA, r"\1'", str(cell)) for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def read_sheets(path: Path) -> Iterator[list[Row]]:
    """Each sheet's rows, without the blank ones. Raises UnusableFileError or LineError."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers", ".docx", ".pdf"):
        raise LineError(None, f"is a {path.suffix} file", SAVE_AS)
    if os.path.isfile(path) and zipfile.is_zipfile(path):  # noqa: PTH113 (never raises)
        for sheet in visible_sheets(path, MOST_ROWS + 1):
            yield _within_limits(row for each in sheet for row in _row(*each))
        return
    lines = read_text(path, _AS_EXCEL_SAVES).split("\n")
    if sum(any(map(str.isalnum, line)) for line in lines) > _MOST_LINES_IN_A_ROW * MOST_ROWS:
        raise _too_many("rows", MOST_ROWS)
    # csv.Sniffer and clevercsv both take the wrong separator under a title, or from 1;Li, Ben.
    readings = [list(islice(_split(lines, it), MOST_ROWS + 1)) for it in "\t;,|"]
    if not any(row.has_number_and_text for rows in readings for row in rows):
        typed = list(_typed(lines))
        readings += [typed] if _is_typed(typed) else []
    yield _within_limits(max(readings, key=_fit))


def _within_limits(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice(rows, MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise _too_many("rows", MOST_ROWS)
    if any(len(row.cells) > MOST_COLUMNS for row in kept):
        raise _too_many("columns", MOST_COLUMNS)
    return kept


def _too_many(what: str, limit: int) -> LineError:
    advice = "keep only one class's numbers and names in it"
    return LineError(None, f"has more than the limit of {limit} {what}", advice)


def _fit(rows: list[Row]) -> tuple[int, int, int]:
    """How like a class list it is: by its headings, its numbers, and then its shape."""
    top = rows[:_MOST_TITLE_ROWS]
    known = [sum(kind_of(it) != Kind.UNKNOWN for it in row.cells[:MOST_COLUMNS]) for row in top]
    headings = max(known, default=0)
    if headings and known[0] == headings:
        tidy = sum(len(row.cells) <= len(rows[0].cells) for row in rows)
    else:
        tidy = sum(len(row.cells) > 1 for row in rows)
    return headings if headings > 1 else 0, sum(row.has_number_and_text for row in rows), tidy


def _is_typed(typed: list[Row]) -> bool:
    """Whether lines are numbers and names, and not names with a number in the title."""
    numbered = [row.has_number_and_text for row in typed]
    return any(numbered) and 2 * sum(numbered) >= len(typed) - numbered.index(True)


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        cells, length = [], 1
        if any(map(str.isalnum, lines[at])):
            ahead = (f"{line}\n" for line in lines[at : at + _MOST_LINES_IN_A_ROW])
            reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                cells, length = next(reader), reader.line_num
            except csv.Error:  # a stray quote must not swallow the rows below it
                cells = [cell.strip('" ') for cell in lines[at].split(separator)]
        yield from _row(at + 1, cells)
        at += length


def _typed(lines: list[str]) -> Iterator[Row]:
    """The rows of a list that has no separator, as in "7. Ann Lee"."""
    for number, whole in enumerate(lines, 1):
        line = " ".join(whole.strip().replace("\t", "|").split())[:200]
        match = _NUMBER_THEN_NAME.fullmatch(line) or _NAME_THEN_NUMBER.fullmatch(line)
        cells = [it.strip('" ') for it in match.groups()] if match else line.split()
        known = [kind_of(cell) != Kind.UNKNOWN for cell in cells]
        is_a_header = not match and all(known) and kind_of(line) in (Kind.UNKNOWN, Kind.OTHER)
        is_a_child = match and kind_of(cells[0]) != Kind.OTHER  # "Year 1" is a title
        yield from _row(number, cells if is_a_header or is_a_child else [line])


def _row(line: int, cells: list[str]) -> Iterator[Row]:
    tidied = [_tidy(cell) if cell else "" for cell in cells]
    while tidied and not tidied[-1]:
        tidied.pop()
    if tidied and not (line == 1 and tidied[0].lower() in ("sep=", *(f"sep={it}" for it in ";,|"))):
        yield Row(line, tidied)


def _tidy(cell: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(_UNSEEN.sub(" ", cell).split()))
    return re.sub(f"(^|[,;])'{_FORMULA}", r"\1", text)
