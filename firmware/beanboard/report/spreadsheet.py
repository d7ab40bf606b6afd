"""A file's rows of cells, however a spreadsheet or an editor saved them."""

import csv
import math
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from beanboard.files.mistakes import Mistake, UnusableFileError
from beanboard.files.textfile import MAX_BYTES, read_text

MOST_ROWS = 500  # that are not blank
MOST_COLUMNS = 64

_MOST_UNPACKED = 16 * MAX_BYTES
_MOST_LINES_IN_A_ROW = 8
_MOST_SHEET_ROWS = 5000
_SAVE_AS = "save it as CSV or .xlsx"
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_NUMBER = re.compile(r"['#]?([-+]?\d{1,18}(?:[.,]\d{0,18})?(?:[eE][-+]?\d\d?)?)\)?")
_NUMBER_THEN_NAME = re.compile(r"\s*(\d+(?:\.0+)?)\s*(?:[-.):=\u2013]\s*|\s)(\D.*)")
_NAME_THEN_NUMBER = re.compile(r"(.+?)[\s:=-]\s?(\d+)\s*")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def has_number_and_text(self) -> bool:
        return {number_in(cell) is None for cell in self.cells if cell} == {True, False}


def number_in(cell: str) -> int | None:
    """7, 07, 7.0 and 7,0 are all seven."""
    match = _NUMBER.fullmatch(cell)
    number = float(match[1].replace(",", ".")) if match else math.nan
    return int(number) if number.is_integer() else None


def read_rows(path: Path) -> list[Row]:
    """Without the blank ones. Raises UnusableFileError."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers", ".docx", ".pdf"):
        raise _refusal(path, f"is a {path.suffix} file", _SAVE_AS)
    if path.is_file() and zipfile.is_zipfile(path):
        readings = _sheets(path)
    else:
        lines = read_text(path).split("\n")
        if sum(any(map(str.isalnum, line)) for line in lines) > MOST_ROWS:
            raise _refusal(path, f"has more than the limit of {MOST_ROWS} rows")
        readings = [list(_split(lines, separator)) for separator in "\t;,|"]
        if not any(map(_fit, readings)):
            readings.append(list(_typed(lines)))
    rows = max(readings, key=_fit, default=[])
    if len(rows) > MOST_ROWS:
        raise _refusal(path, f"has more than the limit of {MOST_ROWS} rows")
    return rows


def _fit(rows: list[Row]) -> int:
    return sum(row.has_number_and_text for row in rows)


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
    """With no separator, as in "7. Ann Lee"."""
    for number, whole in enumerate(lines, 1):
        line = " ".join(whole.split())[:200]
        match = _NUMBER_THEN_NAME.fullmatch(line) or _NAME_THEN_NUMBER.fullmatch(line)
        yield from _row(number, [it.strip('" ') for it in match.groups()] if match else [line])


def _sheets(path: Path) -> list[list[Row]]:
    import openpyxl

    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            unpacked = sum(part.file_size for part in zipfile.ZipFile(file).infolist())
            if unpacked > _MOST_UNPACKED:
                raise _refusal(path, f"holds more than the limit of {_MOST_UNPACKED >> 20} MB")
            sheets = []
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                rows = sheet.iter_rows(1, _MOST_SHEET_ROWS, 1, MOST_COLUMNS, values_only=True)
                texts = (["" if it is None else str(it) for it in row] for row in rows)
                filled = ((line, cells) for line, cells in enumerate(texts, 1) if any(cells))
                sheets.append([row for each in filled for row in _row(*each)])
    except UnusableFileError:
        raise
    except Exception as error:  # openpyxl has no one error for a bad file
        raise _refusal(path, "is not a workbook that can be read", _SAVE_AS) from error
    return [next(filter(_fit, sheets), [])]


def _row(line: int, cells: list[str]) -> Iterator[Row]:
    tidied = [
        unicodedata.normalize("NFC", " ".join(_UNSEEN.sub(" ", cell).split()))
        for cell in cells[:MOST_COLUMNS]
    ]
    while tidied and not tidied[-1]:
        tidied.pop()
    if tidied:
        yield Row(line, tidied)


def _refusal(path: Path, cause: str, advice: str = "keep only one class in it") -> Exception:
    return UnusableFileError(Mistake(path, None, cause, advice))
