"""Writes files so that a power cut leaves each one whole, either old or new."""

import errno
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path


def replace_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.new")
    write_synced(draft, data, 0o644)
    draft.replace(path)
    sync_folder(path.parent)


def replace_private(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes files that only the user can read. None is replaced until all are written."""
    for missing in reversed([it for it in (folder, *folder.parents) if not it.is_dir()]):
        make_folder(missing)
        _give_to_the_user(missing)
    drafts = {name: folder / f"{name}.new" for name in files}
    try:
        for name, draft in drafts.items():
            if (folder / name).is_dir():
                raise IsADirectoryError(errno.EISDIR, f"{name} is a folder")
            write_synced(draft, files[name], 0o600)
            _give_to_the_user(draft)
        for name, draft in drafts.items():
            draft.replace(folder / name)
        sync_folder(folder)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _give_to_the_user(path: Path) -> None:
    """Makes whoever ran sudo the owner, so that they can open it."""
    user, group = os.environ.get("SUDO_UID", ""), os.environ.get("SUDO_GID", "")
    if sys.platform != "win32" and os.geteuid() == 0 and user.isdecimal() and group.isdecimal():
        with suppress(PermissionError):  # FAT has no owners
            os.lchown(path, int(user), int(group))


def write_synced(path: Path, data: bytes, mode: int) -> None:
    """Writes a new file and flushes it to the disk, never through a link or into a pipe."""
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
    """Flushes a folder to the disk, so that a rename lasts. Windows has no way to do so."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
