"""Reads and writes the save's files. Nothing but an older save of our own is ever replaced."""

import logging
import os
import stat
import zlib
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import RLock
from typing import TypeVar

from beanboard.engine.children import CHILDREN
from beanboard.engine.saved_state import SavedState
from beanboard.files.mistakes import Mistake
from beanboard.files.textfile import MAX_BYTES
from beanboard.files.wholefile import make_folder, sync_folder, write_synced
from beanboard.storage.saves.format import LaterSaveError, decode, without

T = TypeVar("T")

WRITING = RLock()  # the saver and the recorder, which forgets, are two threads

_NEWEST_FIRST = ("save.json", "save.previous.json")
# Earlier releases saved here when they could not read `save.json`. These are only ever read.
_LEFT_BY_EARLIER_RELEASES = ("save-format-1.json", "save-format-1.previous.json")
_OWNER_ONLY = 0o600  # a save holds secret plans

_log = logging.getLogger(__name__)


class _UnreadError(Exception):
    """A file could not be read at all, so nobody knows whether it is damaged."""


class SaveFiles:
    """The newest save, the last good one before it, and whatever was set aside."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._is_read_only = False  # beside a save of a later format
        self._in_use: bytes | None = None  # what was last opened or written
        self._refused: set[bytes] = set()

    def load(self, use: Callable[[SavedState], T]) -> T | None:
        """What `use` makes of the newest save at which it does not raise."""
        if later := self.later_save():
            _log.warning("%s", later)
        self._is_read_only = later is not None
        for path in self._to_try(beside_a_later_save=self._is_read_only):
            try:
                data = _read(path)
            except _UnreadError as error:
                _log.warning("%s is not read, and is kept: %s", path, error)
                continue
            if data is None:
                continue
            try:
                opened = use(decode(data))
            except Exception as error:  # a game refuses its progress with whatever it likes
                _log.warning("%s cannot be used: %.200r", path, error)
                self._refused.add(data)
                if not self._is_read_only:
                    with suppress(OSError):  # on a read-only card, this waits for the first store
                        self._set_aside(path, _damaged(data))
            else:
                self._in_use = data
                return opened
        return None

    def peek(self) -> SavedState | None:
        """The newest save that can be read. Nothing is set aside, so the board may be running."""
        for path in self._to_try(beside_a_later_save=self.later_save() is not None):
            with suppress(_UnreadError, ValueError):
                if (data := _read(path)) is not None:
                    return decode(data)
        return None

    def later_save(self) -> Mistake | None:
        """What to tell a grown-up, if the newest whole save is in a later format."""
        for path in (self.folder / name for name in _NEWEST_FIRST):
            try:
                decode(_read(path) or b"")
            except LaterSaveError as error:
                cause = f"{error}, so games are not saved"
                return Mistake(path, None, cause, "upgrade Beanboard, or move the saves away")
            except (_UnreadError, ValueError):
                continue
            break
        return None

    def store(self, data: bytes) -> None:
        """Writes a save, so that at every instant it or the one before is whole on the card."""
        if self._is_read_only:
            return
        make_folder(self.folder)
        newest, previous, draft = (self.folder / name for name in (*_NEWEST_FIRST, "save.new"))
        self._make_way(draft, lambda _: None)
        write_synced(draft, data, _OWNER_ONLY)
        self._make_way(newest, lambda old: self._reason_to_keep(old, or_else="unopened"))
        if os.path.lexists(newest):
            self._make_way(previous, self._reason_to_keep)
            newest.replace(previous)
        draft.replace(newest)
        self._in_use = data
        sync_folder(self.folder)

    def forget(self, children: Collection[int]) -> None:
        """Takes these children out of every save, set aside or not. Raises OSError."""
        with WRITING:
            for path in sorted(self.folder.glob("save[.-]*")):
                try:
                    data = _read(path)
                except _UnreadError as error:
                    if path.is_file() and isinstance(error.__cause__, OSError):
                        raise error.__cause__ from None
                    continue
                if data is None or (rest := without(data, children)) == data:
                    continue
                if rest is None:
                    path.unlink()
                else:
                    write_synced(draft := self.folder / "swept.new", rest, _OWNER_ONLY)
                    draft.replace(path)
                sync_folder(self.folder)

    def _to_try(self, *, beside_a_later_save: bool) -> list[Path]:
        own = () if beside_a_later_save else _NEWEST_FIRST
        return [self.folder / name for name in (*own, *_LEFT_BY_EARLIER_RELEASES)]

    def _make_way(self, path: Path, reason_to_keep: Callable[[bytes], str | None]) -> None:
        """Sets aside what must be kept. It reads the file again, as that may have changed."""
        try:
            data = _read(path)
        except _UnreadError:
            self._set_aside(path, "unread")
        else:
            if data is not None and (reason := reason_to_keep(data)):
                self._set_aside(path, reason)

    def _reason_to_keep(self, data: bytes, or_else: str | None = None) -> str | None:
        if data == self._in_use:
            return None
        if self._in_use and without(data, CHILDREN) == without(self._in_use, CHILDREN):
            return None  # it is ours, and a child has been forgotten
        try:
            decode(data)
        except LaterSaveError:
            return "later"
        except ValueError:
            return _damaged(data)
        return _damaged(data) if data in self._refused else or_else

    def _set_aside(self, path: Path, reason: str) -> None:
        names = (self.folder / f"save.{reason}-{number}" for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        path.rename(aside)
        _log.warning("%s is kept as %s", path, aside.name)


def _damaged(data: bytes) -> str:
    return f"damaged-{zlib.crc32(data):08x}"


def _read(path: Path) -> bytes | None:
    """The file's bytes, or None if nothing has that name."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
            raise _UnreadError("it is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        if isinstance(error, FileNotFoundError | NotADirectoryError) and not os.path.lexists(path):
            return None
        raise _UnreadError(error.strerror) from error
    if len(data) > MAX_BYTES:
        raise _UnreadError(f"it is larger than the limit of {MAX_BYTES // 1024} KB")
    return data
