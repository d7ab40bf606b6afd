"""Reads a file that somebody edited, however their editor saved it."""

import codecs
import os
import stat
from pathlib import Path

from beanboard.files.mistakes import Mistake, UnusableFileError

MAX_BYTES = 256 * 1024
_MAX_FOLDERS = 64

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins with the UTF-16 mark, so it goes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def find_file(path: Path) -> Path | None:
    """The file or folder, even with other capitals, or with the `.txt` that Notepad adds."""
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a long name)
        return path
    if len(path.parts) > _MAX_FOLDERS:
        return None
    found = Path()
    try:
        for part in path.parts:
            if not (found / part).exists():
                names = [each.name for each in found.iterdir()]
                wanted = (part.casefold(), f"{part.casefold()}.txt")
                (part,) = (name for name in names if name.casefold() in wanted)
            found /= part
    except (OSError, ValueError):  # there is none, or more than one
        return None
    return found


def read_text(path: str | Path) -> str:
    """The file's text with plain newlines. Raises UnusableFileError."""
    path = Path(path)
    try:
        text = _decode(_read(path))
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
        raise UnusableFileError(Mistake(path, None, cause)) from error
    except UnicodeError as error:
        mistake = Mistake(path, None, "is not readable text", "save it as UTF-8")
        raise UnusableFileError(mistake) from error
    except ValueError as error:
        raise UnusableFileError(Mistake(path, None, str(error))) from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _read(path: Path) -> bytes:
    if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
        raise ValueError("is not an ordinary file")
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"is larger than the limit of {MAX_BYTES // 1024} KB")
    return data


def _decode(data: bytes) -> str:
    encoding = _declared_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise
        text = data.decode("cp1252")  # what Notepad calls ANSI
    if "\0" in text:
        raise UnicodeError("text holds no zero bytes")
    return text


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if 0 in data:  # UTF-16 with no mark: the high byte of each ASCII character is zero
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    return None
