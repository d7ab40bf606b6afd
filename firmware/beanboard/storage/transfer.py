"""Carries the save and the children's record from one board or browser to another."""

import io
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from beanboard.engine.children import CHILDREN
from beanboard.storage.record import (
    ADD_ANSWER,
    DamagedRecordError,
    LaterRecordError,
    knowledge_in,
    opened,
    record_in,
)
from beanboard.storage.savefiles import SaveFiles
from beanboard.storage.saveformat import LaterVersionError, decode

MOST_BYTES = 100_000_000
RECORD, SAVE = "record.sqlite3", "save.json"


class RefusedError(Exception):
    """Its one argument is the cause: `unknown`, `damaged`, `later` or `large`."""


def packed(folder: Path) -> bytes:
    """A zip of everything in the folder, with whatever was set aside."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(folder.glob("*")):
            archive.write(path, path.name)
    return file.getvalue()


def bring_in(data: bytes, folder: Path) -> list[int]:
    """From a zip, a record or a save. Gives the children in it, who replace those of their numbers.

    Raises RefusedError, and then nothing has changed. Otherwise, start the engine again.
    """
    files = _files_in(data)
    try:
        if SAVE in files:
            decode(files[SAVE])
        children = _merge(files[RECORD], folder) if RECORD in files else []
    except (LaterVersionError, LaterRecordError) as error:
        raise RefusedError("later") from error
    except (ValueError, TypeError, DamagedRecordError, OSError) as error:
        raise RefusedError("damaged") from error
    if SAVE in files:
        saves = SaveFiles(folder)
        saves.load(decode)
        saves.store(files[SAVE])
    return children


def _files_in(data: bytes) -> dict[str, bytes]:
    if len(data) > MOST_BYTES:
        raise RefusedError("large")
    if data.startswith(b"SQLite format 3"):
        return {RECORD: data}
    if data.startswith(b'{"format"'):
        return {SAVE: data}
    if not data.startswith(b"PK"):
        raise RefusedError("unknown")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            named = {PurePosixPath(it.filename).name: it for it in archive.infolist()}
            wanted = {name: named[name] for name in (RECORD, SAVE) if name in named}
            if sum(it.file_size for it in wanted.values()) > MOST_BYTES:
                raise RefusedError("large")
            files = {name: archive.read(it) for name, it in wanted.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError) as error:
        raise RefusedError("damaged") from error
    if not files:
        raise RefusedError("unknown")
    return files


def _merge(record: bytes, folder: Path) -> list[int]:
    with TemporaryDirectory() as scratch:
        (copy := Path(scratch, RECORD)).write_bytes(record)
        with opened(copy) as theirs:
            children = sorted(knowledge_in(theirs))
            if not set(children) <= set(CHILDREN):
                raise DamagedRecordError("it has a child who cannot be")
            knowledge = theirs.execute("SELECT child, knowledge FROM children")
            answers = theirs.execute("SELECT * FROM answers ORDER BY id")
            with opened(record_in(folder), may_create=True) as ours, ours:
                for table in ("answers", "children"):
                    ours.executemany(f"DELETE FROM {table} WHERE child = ?", zip(children))
                ours.executemany("INSERT INTO children VALUES (?, ?)", knowledge)
                ours.executemany(ADD_ANSWER, (row[1:] for row in answers))
    return children
