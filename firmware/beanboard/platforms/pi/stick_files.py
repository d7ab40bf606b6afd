"""Puts the report and a copy of the record on a mounted stick. It needs none of root's powers."""

import errno
import logging
import os
import sqlite3
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from beanboard.files.wholefile import make_folder, sync_folder, write_synced
from beanboard.platforms.checkup import check
from beanboard.report import find_class_list, render
from beanboard.storage.language import language_in_force
from beanboard.storage.record import DamagedRecordError, LaterRecordError, opened, record_in

from .stick_news import News

FOLDER = "Beanboard"
RECORD = "record.sqlite3"

_NEWS_OF = {errno.ENOSPC: News.FULL, errno.EROFS: News.LOCKED, errno.EACCES: News.LOCKED}

_log = logging.getLogger(__name__)


def write_report(stick: Path, state_dir: Path, config: Path) -> News:
    folder = stick / FOLDER
    try:
        if folder.is_symlink() or (folder.exists() and not folder.is_dir()):
            raise NotADirectoryError(f"{FOLDER} on the stick is not a folder")
        files = _files(state_dir, find_class_list(folder) or find_class_list(stick), config)
    except OSError as error:  # apart, since the board's own full disk is no full stick
        _log.warning("Cannot make the report: %s", error)
        return News.FAILED
    try:
        _replace_all(folder, files)
    except OSError as error:
        _log.warning("Cannot write to the stick: %s", error)
        return _NEWS_OF.get(error.errno or 0, News.FAILED)
    return News.DONE


def _files(state_dir: Path, names: Path | None, config: Path) -> dict[str, bytes]:
    """The report is read from the copy, so the two agree and the service is hardly held up."""
    checkup = check(config, on_pins=True)
    language = language_in_force(checkup.settings, state_dir)
    report_of = partial(
        render, names=names, mistakes=checkup.mistakes, board=checkup.board, language=language
    )
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, RECORD)
        if _copy_record(record_in(state_dir), copy):
            return {**report_of(copy.parent), RECORD: copy.read_bytes()}
    return report_of(state_dir)


def _copy_record(record: Path, copy: Path) -> bool:
    """Whether there was one that could be read. If not, the report says why."""
    if not os.path.lexists(record):
        return False
    try:
        with opened(record) as db, closing(sqlite3.connect(copy)) as target:
            db.execute("BEGIN")
            db.execute("SELECT 1 FROM children")  # takes the lock, or gives up: backup never would
            db.backup(target)
    except (DamagedRecordError, LaterRecordError) as error:
        _log.warning("%s is not copied: %s", record, error)
        return False
    return True


def _replace_all(folder: Path, files: dict[str, bytes]) -> None:
    """No earlier file is replaced until all of the new ones are whole on the stick."""
    is_new = not folder.exists()
    drafts = {name: folder / f"{name}.new" for name in files}
    try:
        make_folder(folder)
        for name, draft in drafts.items():
            write_synced(draft, files[name], 0o600)
        for name, draft in drafts.items():
            draft.replace(folder / name)
        sync_folder(folder)
    except OSError:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise


if __name__ == "__main__":
    print(write_report(*map(Path, sys.argv[1:])).value)
