"""What a teacher sees in a workbook: no hidden sheet, row or column."""

import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from beanboard.files.mistakes import LineError
from beanboard.files.textfile import MAX_BYTES

SAVE_AS = "save it as CSV or .xlsx"

_MOST_UNPACKED = 16 * MAX_BYTES
_LAST_ROW = 1 << 20  # Excel's own

Sheet = list[tuple[int, list[str]]]  # each row that holds anything, with its line


def visible_sheets(path: Path, most_rows: int) -> list[Sheet]:
    """The rows of each sheet that is not hidden. Raises LineError."""
    import openpyxl

    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > _MOST_UNPACKED:
                cause = f"holds more than the limit of {_MOST_UNPACKED >> 20} MB"
                raise LineError(None, cause, "keep only one class in it")
            sheets = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
            shown = (sheet for sheet in sheets if sheet.sheet_state == "visible")
            return [list(islice(_visible_rows(sheet), most_rows)) for sheet in shown]
    except LineError:
        raise
    except Exception as error:  # openpyxl has no one error for a bad file
        raise LineError(None, "is not a workbook that can be read", SAVE_AS) from error


def _visible_rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    hidden_lines, hidden_columns = _hidden_in(sheet)
    sheet.reset_dimensions()  # some programs give a wrong size
    for line, values in enumerate(islice(sheet.iter_rows(values_only=True), _LAST_ROW), 1):
        if line not in hidden_lines and values.count(None) < len(values):
            cells = [
                "" if value is None or any(column in it for it in hidden_columns) else str(value)
                for column, value in enumerate(values, 1)
            ]
            if any(map(str.strip, cells)):
                yield line, cells


def _hidden_in(sheet: Any) -> tuple[set[int], list[range]]:
    """A sheet's hidden lines and columns.

    openpyxl tells this only of a workbook loaded whole, which can fill a Pi's memory.
    """
    from xml.etree.ElementTree import iterparse

    lines, columns, line = set(), [], 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in ("1", "true")
            if tag == "row":
                line = int(element.get("r", line + 1))
                if is_hidden:
                    lines.add(line)
                element.clear()
            elif tag == "col" and is_hidden:
                columns.append(range(int(element.attrib["min"]), int(element.attrib["max"]) + 1))
    return lines, columns
