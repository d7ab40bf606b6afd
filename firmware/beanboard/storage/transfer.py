"""Carries the save and the children's record from one board or browser to another."""

import io
import zipfile
import zlib
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from beanboard.engine.children import CHILDREN
from beanboard.files.wholefile import replace_whole
from beanboard.storage.record import (
    ADD_ANSWER,
    DamagedRecordError,
    LaterRecordError,
    knowledge_in,
    opened,
    record_in,
)
from beanboard.storage.savefiles import SaveFiles
from beanboard.storage.saveformat import LaterFields, LaterVersionError, decode, encode

MOST_BYTES = 100_000_000
RECORD, SAVE = "record.sqlite3", "save.json"

_COPY = "before-import-{}.zip"


class Import(NamedTuple):
    children: list[int]
    copy: str  # the name of the zip that holds what was there, if anything was


class RefusedError(Exception):
    """Its one argument is the cause: `unknown`, `damaged`, `later` or `large`."""


def packed(folder: Path, *, with_copies: bool = True) -> bytes:
    """A zip of everything in the folder, with whatever was set aside."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(folder.glob("*")):
            if with_copies or not path.match(_COPY.format("*")):
                archive.write(path, path.name)
    return file.getvalue()


def bring_in(data: bytes, folder: Path) -> Import:
    """From a zip, a record or a save. Each child in it replaces the child of her number.

    Raises RefusedError, and then nothing has changed. Otherwise, start the engine again.
    """
    files = _files_in(data)
    before = packed(folder, with_copies=False) if any(folder.glob("*")) else None
    try:
        memory = decode(files[SAVE]) if SAVE in files else None
        children = _merge(files[RECORD], folder) if RECORD in files else []
    except (LaterVersionError, LaterRecordError) as error:
        raise RefusedError("later") from error
    except (ValueError, TypeError, DamagedRecordError, OSError) as error:
        raise RefusedError("damaged") from error
    copy = next(name for name in map(_COPY.format, count(1)) if not (folder / name).exists())
    if before:
        replace_whole(folder / copy, before)
    if memory:
        saves = SaveFiles(folder)
        ours = saves.load(decode)
        if ours and (languages := {**ours.languages, **memory.languages}) != memory.languages:
            files[SAVE] = encode(replace(memory, languages=languages), LaterFields())
        saves.store(files[SAVE])
    return Import(children, copy if before else "")


def drop_copies(folder: Path) -> None:
    """A forgotten child must leave no trace in them."""
    for path in folder.glob(_COPY.format("*")):
        path.unlink()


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
