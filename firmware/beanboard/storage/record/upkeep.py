"""Makes a folder's record fit to change: begins it, migrates it, or saves what damage has left."""

import logging
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from beanboard.engine.children import CHILDREN
from beanboard.files.wholefile import sync_folder
from beanboard.storage.record.file import (
    DAMAGED,
    DRAFT,
    FORMAT,
    SHARED,
    DamagedRecordError,
    changing,
    columns_of,
    is_begun,
    lay_out,
    opened,
    record_in,
    scratch,
)
from beanboard.storage.record.gathering import Gathered
from beanboard.storage.record.merging import pour

T = TypeVar("T")

_OWN = range(-1, 0)  # the source that is the record itself, in its old format


def change(
    folder: Path, work: Callable[[Connection], T], gather: Callable[[Gathered], None] | None = None
) -> T:
    """Does `work` in one transaction, after `gather`. Raises OSError or LaterRecordError."""
    path, draft = record_in(folder), folder / DRAFT
    if draft.exists() and not os.path.lexists(path):  # the plug was pulled in `_mend`
        draft.rename(path)
    try:
        return _change(path, work, gather)
    except DamagedRecordError as error:
        _mend(path, error)
    try:
        return _change(path, work, gather)
    except DamagedRecordError as error:
        raise OSError(f"a new record is damaged too: {error}") from error


def write_out(gathered: Gathered, path: Path) -> None:
    """Writes gathered rows out as a file.

    A new record of source 0. A child's earlier rows, which only damage leaves, stay erased.
    """
    for name in (path, Path(f"{path}-journal")):
        name.unlink(missing_ok=True)
    with changing(gathered.db, path):
        lay_out(gathered.db)
        pour(gathered.db, range(1), dict.fromkeys(CHILDREN, True))
        gathered.db.execute("DELETE FROM unswept")  # those forgets are no news


def _change(
    path: Path, work: Callable[[Connection], T], gather: Callable[[Gathered], None] | None
) -> T:
    version = 0
    if is_begun(path):
        with opened(path) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
    with scratch() as db:
        if gather or version != FORMAT:
            gathered = Gathered(db)
            if gather:
                gather(gathered)
            if 0 < version < FORMAT and not gathered.add(path, _OWN.start):
                raise DamagedRecordError("some of its answers cannot be read")
        with changing(db, path) as found:
            if found != FORMAT:
                if found != version:
                    raise OSError("another program has just changed it")
                lay_out(db)
                pour(db, _OWN, {})
            for table in SHARED:  # adding a row would not notice a garbled column
                db.execute(f"SELECT {', '.join(columns_of(table))} FROM {table} LIMIT 0")
            return work(db)


def _mend(path: Path, error: Exception) -> None:
    draft = path.with_name(DRAFT)
    with scratch() as db:
        gathered = Gathered(db)
        gathered.salvage(path)
        write_out(gathered, draft)
    names = (path.with_name(f"{DAMAGED}{number}") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    logging.getLogger(__name__).warning(
        "%s is damaged, and is kept as %s. What could be read goes on: %s", path, aside.name, error
    )
    for suffix in ("-journal", ""):
        if os.path.lexists(f"{path}{suffix}"):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    draft.rename(path)
    sync_folder(path.parent)
