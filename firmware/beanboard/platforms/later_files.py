"""Finds a save or a record that a later Beanboard wrote, so that a grown-up can be told."""

from pathlib import Path

from beanboard.files.mistakes import Mistake
from beanboard.storage.record import file as record
from beanboard.storage.saves.files import SaveFiles


def later_files(folder: Path) -> list[Mistake]:
    """One mistake for each such file in a state folder. Nothing there is changed."""
    found = (SaveFiles(folder).later_save(), _later_record(record.record_in(folder)))
    return [mistake for mistake in found if mistake]


def _later_record(path: Path) -> Mistake | None:
    try:
        if path.is_file():
            with record.scratch(patience=0) as db:  # a locked record must not hold up the start
                db.execute("ATTACH ? AS record", [record.address_of(path, "ro")])
                record.format_of(db, "record")
    except record.LaterRecordError as error:
        cause = f"{error}, so answers are not recorded"
        return Mistake(path, None, cause, "upgrade Beanboard, or move the record away")
    except (OSError, record.DamagedRecordError):
        pass  # the recorder deals with these
    return None
