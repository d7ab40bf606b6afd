"""Saves the board's state after each change, so that pulling the plug loses nothing."""

import logging
import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from beanboard.drivers import Task, Worker
from beanboard.engine.saved_state import SavedState
from beanboard.files.lock import holding
from beanboard.files.wholefile import make_folder
from beanboard.storage.saves.files import WRITING, SaveFiles
from beanboard.storage.saves.format import encode

T = TypeVar("T")

RETRY_AFTER = 10.0
_PATIENCE = 3.0  # on stopping; losing a move is worse than a slow exit

_log = logging.getLogger(__name__)


class Saver:
    """Writes saves on a worker, so that the loop never waits for the card."""

    def __init__(self, folder: Path, start_worker: Callable[[Task], Worker]) -> None:
        self._files = SaveFiles(folder)
        self._wanted: SavedState | None = None
        self._written: SavedState | None = None
        self._has_warned = False
        self._worker = start_worker(self._write)

    def recall(self, use: Callable[[SavedState], T]) -> T | None:
        return self._files.load(use)

    def keep(self, memory: SavedState) -> None:
        """Has this state saved soon. The first is the one that the board woke with, and is not."""
        if self._wanted is None:
            self._written = self._wanted = memory
        elif memory != self._wanted:
            self._wanted = memory
            self._worker.wake()

    def close(self) -> None:
        self._worker.close(_PATIENCE)

    def _write(self) -> float:
        with WRITING:  # or a memory from before a child was forgotten could be written after it
            return self._write_what_is_wanted()

    def _write_what_is_wanted(self) -> float:
        memory = self._wanted
        if memory is None or memory is self._written:
            return math.inf
        try:
            self._files.store(encode(memory))
        except (OSError, TypeError, ValueError, RecursionError) as error:  # or it is no plain data
            if not self._has_warned:
                _log.warning("Cannot save in %s, but play goes on: %s", self._files.folder, error)
            self._has_warned = True
            return RETRY_AFTER
        self._written = memory
        return math.inf


@contextmanager
def saving_in(folder: Path, start_worker: Callable[[Task], Worker]) -> Iterator[Saver]:
    """A saver that has the folder to itself. Raises BusyError if another process has it."""
    with suppress(OSError):  # the first save will say what is wrong
        make_folder(folder)
    with holding(folder, f"the saves in {folder}"), closing(Saver(folder, start_worker)) as saver:
        yield saver
