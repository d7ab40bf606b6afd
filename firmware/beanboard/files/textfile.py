"""Reads a file that somebody edited, however their editor saved it."""

import os
import stat
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from beanboard.files.mistakes import Mistake, UnusableFileError

MAX_BYTES = 256 * 1024
_MAX_FOLDERS = 64
_WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32")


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


def read_text(path: str | Path, code_pages: Sequence[str] = ("cp1252",)) -> str:
    """The file's text with plain newlines. Raises UnusableFileError.

    It may be in Unicode or in one of `code_pages`. Each one more is a chance to misread another.
    """
    path = Path(path)
    try:
        text = _decode(_read(path), code_pages)
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
        raise UnusableFileError(Mistake(path, None, cause)) from error
    except UnicodeError as error:
        mistake = Mistake(path, None, "is not readable text", "save it as UTF-8")
        raise UnusableFileError(mistake) from error
    except ValueError as error:
        raise UnusableFileError(Mistake(path, None, str(error))) from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def checksum(text: str) -> str:
    """A short name for a file's text, by which an index knows that it has not been edited."""
    return f"{zlib.crc32(text.encode()):08x}"


def _read(path: Path) -> bytes:
    if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
        raise ValueError("is not an ordinary file")
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"is larger than the limit of {MAX_BYTES // 1024} KB")
    return data


def _decode(data: bytes, code_pages: Sequence[str]) -> str:
    with suppress(UnicodeDecodeError):  # first, since importing the library would slow the start
        if "\0" not in (text := data.decode()):
            return text
    from charset_normalizer import from_bytes

    # Given one list of them all, the library reads a short Windows file as Chinese in UTF-16.
    match = from_bytes(
        data, cp_isolation=[*(_WIDE if 0 in data else code_pages)], threshold=1
    ).best()
    if match is None or "\0" in str(match):
        raise UnicodeError
    return str(match)
