"""The children's record: every answer, in SQLite beside the saves."""

import json
import logging
import math
import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from beanboard.drivers import Task, Worker
from beanboard.engine.skills import Answer, Knowledge
from beanboard.files.wholefile import make_folder, sync_folder

if TYPE_CHECKING:  # a board that only guests play on never loads SQLite
    from sqlite3 import Connection

FORMAT = 1
RETRY_AFTER = 10.0
_PATIENCE = 3.0
_MOST_WAITING = 10_000  # changes, for a disk that keeps failing

_SCHEMA = f"""
BEGIN;
CREATE TABLE children (child INTEGER PRIMARY KEY, knowledge TEXT NOT NULL);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY, child INTEGER NOT NULL, game_number INTEGER NOT NULL,
    game TEXT NOT NULL, skill TEXT NOT NULL, numbers TEXT NOT NULL, expected INTEGER,
    given TEXT NOT NULL, is_right INTEGER NOT NULL, help INTEGER NOT NULL,
    is_first INTEGER NOT NULL, chance REAL NOT NULL, rating REAL NOT NULL
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
ADD_ANSWER = "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_SET_KNOWLEDGE = "INSERT OR REPLACE INTO children VALUES (?, ?)"

_Statements = list[tuple[str, tuple[Any, ...]]]

_log = logging.getLogger(__name__)


class LaterRecordError(Exception):
    """It was written by a later Beanboard."""


class DamagedRecordError(Exception):
    """It is no record, or SQLite cannot make sense of it."""


def record_in(folder: Path) -> Path:
    """Beside a later version's record, this version keeps one of its own."""
    own = folder / f"record-format-{FORMAT}.sqlite3"
    return own if os.path.lexists(own) else folder / "record.sqlite3"


def address_of(path: Path, mode: str) -> str:
    """For SQLite. `Path.as_uri` would load the HTTP client, which the site leaves out."""
    return f"file:{quote(os.fsencode(path))}?mode={mode}"


@contextmanager
def opened(path: Path, *, may_create: bool = False) -> Iterator["Connection"]:
    """Raises OSError for a file that cannot be used just now, or else one of the errors above."""
    import sqlite3

    if os.path.lexists(path) and not path.is_file():
        raise DamagedRecordError("it is not an ordinary file")
    if may_create:
        make_folder(path.parent)
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
    try:
        with closing(sqlite3.connect(address_of(path, "rw"), timeout=2, uri=True)) as db:
            db.execute("PRAGMA secure_delete = ON")  # a forgotten child leaves no trace
            db.execute("PRAGMA synchronous = EXTRA")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise LaterRecordError(
                    f"it is in format {version}, and this version reads {FORMAT}"
                )
            if version == 0 and may_create:
                db.executescript(_SCHEMA)
            yield db
    except sqlite3.DatabaseError as error:
        cause = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if cause in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise DamagedRecordError(str(error)) from error
        raise OSError(str(error)) from error


def knowledge_in(db: "Connection") -> dict[int, Knowledge]:
    rows = db.execute("SELECT child, knowledge FROM children").fetchall()
    try:
        return {child: Knowledge.from_json(json.loads(text)) for child, text in rows}
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise DamagedRecordError(repr(error)) from error


def statements_for(game: str, answer: Answer, knowledge: Knowledge) -> _Statements:
    row = (
        *(answer.child, knowledge.games, game, answer.skill, _spaced(answer.numbers)),
        *(answer.expected, _spaced(answer.given), answer.right, answer.help, answer.is_first),
        *(answer.chance, knowledge.rating(answer.skill).odds),
    )
    return [(ADD_ANSWER, row), _knowledge_statement(answer.child, knowledge)]


class Recorder:
    """The loop only notes each change; a worker commits it."""

    def __init__(self, folder: Path, start_worker: Callable[[Task], Worker]) -> None:
        self._path = record_in(folder)
        self._changes: deque[Callable[[], _Statements]] = deque()
        self._latest: dict[
            int, Knowledge
        ] = {}  # to begin a new record with, if this one is damaged
        self._is_unread = self._has_warned = False
        self._worker = start_worker(self._write)

    def load(self) -> dict[int, Knowledge]:
        try:
            if os.path.lexists(self._path) and (self._path.is_dir() or self._path.lstat().st_size):
                with opened(self._path) as db:
                    self._latest = knowledge_in(db)
        except LaterRecordError as error:
            self._leave_alone(error)
        except DamagedRecordError as error:
            self._set_aside(error)
        except OSError as error:
            self._is_unread = True
            self._warn(error)
        return dict(self._latest)

    def note(self, game: str, answer: Answer, knowledge: Knowledge) -> None:
        assert answer.child is not None
        self._latest = {**self._latest, answer.child: knowledge}
        # What was learnt from a blank start must not replace what could not be read.
        kept = 1 if self._is_unread else None
        self._add(lambda: statements_for(game, answer, knowledge)[:kept])

    def forget(self, child: int) -> None:
        self._latest = {number: it for number, it in self._latest.items() if number != child}
        tables = ("answers", "children")
        self._add(lambda: [(f"DELETE FROM {it} WHERE child = ?", (child,)) for it in tables])

    def close(self) -> None:
        self._worker.close(_PATIENCE)

    def _add(self, change: Callable[[], _Statements]) -> None:
        if len(self._changes) < _MOST_WAITING:
            self._changes.append(change)
        self._worker.wake()

    def _write(self) -> float:
        try:
            while self._changes:
                self._commit_what_is_waiting()
        except (OSError, DamagedRecordError, LaterRecordError) as error:
            self._warn(error)
            return RETRY_AFTER
        return math.inf

    def _commit_what_is_waiting(self) -> None:
        changes = [self._changes[index] for index in range(len(self._changes))]
        statements = [each for change in changes for each in change()]
        try:
            self._commit(statements)
        except DamagedRecordError as error:
            self._set_aside(error)
            known = [_knowledge_statement(*each) for each in self._latest.items()]
            self._commit([*statements, *known])
        for _ in changes:
            self._changes.popleft()

    def _commit(self, statements: _Statements) -> None:
        with opened(self._path, may_create=True) as db, db:
            for statement in statements:
                db.execute(*statement)

    def _leave_alone(self, error: Exception) -> None:
        _log.warning("%s is left alone: %s", self._path, error)
        self._path = self._path.with_name(f"record-format-{FORMAT}.sqlite3")

    def _set_aside(self, error: Exception) -> None:
        names = (self._path.with_name(f"record.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        _log.warning("%s cannot be used, and is kept as %s: %s", self._path, aside.name, error)
        try:
            for suffix in ("-journal", ""):
                if os.path.lexists(f"{self._path}{suffix}"):
                    Path(f"{self._path}{suffix}").rename(f"{aside}{suffix}")
            sync_folder(aside.parent)
        except OSError as failure:
            self._warn(failure)

    def _warn(self, error: Exception) -> None:
        if not self._has_warned:
            _log.warning("Cannot keep the record in %s, but play goes on: %s", self._path, error)
        self._has_warned = True


def _knowledge_statement(child: int | None, knowledge: Knowledge) -> tuple[str, tuple[Any, ...]]:
    return _SET_KNOWLEDGE, (child, json.dumps(asdict(knowledge)))


def _spaced(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))
