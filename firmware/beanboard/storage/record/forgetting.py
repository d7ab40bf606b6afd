"""Takes a child out of the record, and then out of every other file in the saves' folder."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from beanboard.files.wholefile import sync_folder, write_synced
from beanboard.storage.record import archives
from beanboard.storage.record.file import (
    DAMAGED,
    DRAFT,
    EVIDENCE,
    RECORD,
    SIDE_FILE,
    LaterRecordError,
    must_be_sound,
    scratch,
)
from beanboard.storage.record.gathering import THEIR, Gathered
from beanboard.storage.record.merging import RefusedError, erase
from beanboard.storage.record.upkeep import change, write_out
from beanboard.storage.saves.files import SaveFiles
from beanboard.storage.saves.format import without

_BEFORE_AN_IMPORT = "before-import-*.zip"  # format 1's release left these
_LEFT_BY_A_PULLED_PLUG = (DRAFT, f"{DRAFT}-journal", "swept.new*", f"{_BEFORE_AN_IMPORT}.new")


def forget_in(folder: Path, child: int) -> bool:
    """Forgets a child in a folder that no board is playing in. Gives whether she is gone."""
    try:
        change(folder, partial(forget, child=child))
        sweep(folder, [child])
    except (OSError, LaterRecordError):
        return False
    return True


def forget(db: Connection, child: int) -> None:
    """Erases a child from the record. Whoever has her number next is of the next generation."""
    must_be_sound(db, "record")  # she may be in a page that no query reaches
    erase(db, child)
    for table in ("children", "wishes"):
        db.execute(f"DELETE FROM {table} WHERE child = ?", [child])
    db.execute(
        "INSERT INTO generations VALUES (?, 1) "
        "ON CONFLICT (child) DO UPDATE SET generation = generation + 1",
        [child],
    )
    db.execute("INSERT OR IGNORE INTO unswept VALUES (?)", [child])


def unswept(db: Connection) -> list[int]:
    """Those who are forgotten in the record, and may still be in other files."""
    return [child for (child,) in db.execute("SELECT child FROM unswept").fetchall()]


def sweep(folder: Path, children: Collection[int]) -> None:
    """Takes children out of the folder's other files.

    Each set-aside record is written afresh, with all that can be read of the others.
    """
    for pattern in _LEFT_BY_A_PULLED_PLUG:
        for path in folder.glob(pattern):
            path.unlink()
    SaveFiles(folder).forget(children)
    draft = folder / "swept.new"
    for path in sorted([*folder.glob(f"{DAMAGED}*"), *folder.glob(SIDE_FILE)]):
        if path.is_file() and not path.name.endswith("-journal"):
            _copy_without(children, [path], draft)
            Path(f"{path}-journal").unlink(missing_ok=True)
            draft.replace(path)
    for path in [*folder.glob(f"{DAMAGED}*-journal"), *folder.glob(f"{SIDE_FILE}-journal")]:
        path.unlink()
    for path in sorted(folder.glob(_BEFORE_AN_IMPORT)):
        write_synced(draft, _zip_without(children, path.read_bytes()), 0o600)
        draft.replace(path)
    sync_folder(folder)
    done = [(child,) for child in children]
    change(folder, lambda db: db.executemany("DELETE FROM unswept WHERE child = ?", done).rowcount)


def _copy_without(children: Collection[int], records: list[Path], copy: Path) -> None:
    with scratch() as db:
        gathered = Gathered(db)
        for path in records:
            with suppress(LaterRecordError):  # only damage can have said so
                gathered.salvage(path)
        for table in (*EVIDENCE, "wishes"):
            db.executemany(f"DELETE FROM {THEIR}{table} WHERE child = ?", zip(children))
        write_out(gathered, copy)


def _zip_without(children: Collection[int], data: bytes) -> bytes:
    try:
        found = archives.unzipped(data)
    except RefusedError:
        found = []
    files, records = {}, []
    with TemporaryDirectory() as folder:
        for place, (name, content) in enumerate(found):
            if name != archives.SAVE:
                records.append(Path(folder, str(place)))
                records[-1].write_bytes(content)
            elif rest := without(content, children):
                files[name] = rest
        _copy_without(children, records, copy := Path(folder, RECORD))
        return archives.zipped(files | {RECORD: copy.read_bytes()})
