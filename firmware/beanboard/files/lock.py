"""A lock on a device or a folder, which keeps a second copy of Beanboard out.

The kernel holds the lock, so a crash can leave nothing stale.
"""

# Not `filelock`: importing it adds over 20 ms to the start, and it would replace only `_lock`.
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from beanboard.errors import BusyError

PROCESSES = Path("/proc")


@contextmanager
def holding(path: Path, what: str) -> Iterator[None]:
    """Locks a device or a folder, or raises BusyError. One that cannot be opened is not locked."""
    with ExitStack() as stack:
        try:
            _lock(path, stack)
        except BlockingIOError:
            raise BusyError(
                f"{holder_of(path) or 'Another copy of Beanboard'} holds {what}. Stop it first; "
                "for the installed service, use `sudo systemctl stop beanboard`."
            ) from None
        except OSError:
            pass
        yield


def holder_of(path: Path, processes: Path = PROCESSES) -> str | None:
    """Who has locked `path`, as the start of a sentence."""
    with suppress(OSError):
        inode = f":{path.stat().st_ino}"  # an overlay gives the device two numbers
        for row in (processes / "locks").read_text().splitlines():
            match row.split():
                case [_, "FLOCK", _, _, pid, file, *_] if file.endswith(inode):
                    return f"Process {pid}{_command_of(processes / pid)}"
    return None


def _command_of(process: Path) -> str:
    with suppress(OSError):
        words = (process / "cmdline").read_bytes().decode(errors="replace").split("\0")
        return f" ({' '.join(words).strip()})"
    return ""


def _lock(path: Path, stack: ExitStack) -> None:
    if sys.platform == "win32":
        import msvcrt

        file = stack.enter_context((path / "lock").open("ab"))
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:
            raise BlockingIOError from error
    else:
        import fcntl

        descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)  # a pipe would wait for ever
        stack.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
