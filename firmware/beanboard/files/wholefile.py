"""Writes that a pulled plug cannot tear."""

import os
import sys
from pathlib import Path


def replace_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.new")
    write_synced(draft, data, 0o644)
    draft.replace(path)
    sync_folder(path.parent)


def write_synced(path: Path, data: bytes, mode: int) -> None:
    """Into a new file, so that nothing is written through a link or into a pipe."""
    path.unlink(missing_ok=True)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """Makes a rename last. Windows has no way to ask for that."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
