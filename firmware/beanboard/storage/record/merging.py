"""Adds gathered rows to a record. Each table only grows, so the order does not matter."""

from collections.abc import Iterator, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from beanboard.storage.record import knowing
from beanboard.storage.record.file import EVIDENCE, columns_of
from beanboard.storage.record.gathering import THEIR

_CURRENT = "coalesce((SELECT it.generation FROM generations it WHERE it.child = {0}.child), 0)"


class Added(NamedTuple):
    """What one source added to the record."""

    answers: int
    children: list[int]  # whose they are
    forgotten: list[int]


class RefusedError(Exception):
    """A merge was refused, as `unknown`, `damaged`, `later`, `large` or `foreign`."""

    def __init__(self, cause: str, source: int | None = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.source = source  # its place among the sources, or None for the record merged into


class UndecidedError(Exception):
    """These numbers have answers from a device that had not heard that the child was forgotten."""

    def __init__(self, children: list[int]) -> None:
        super().__init__(children)
        self.children = children


def pour(db: Connection, sources: range, same_child: Mapping[int, bool]) -> list[Added]:
    """Adds the sources to the record that is `changing`. If it raises, that is rolled back."""
    for source in sources:
        _take_label(db, source)
    forgotten = [_take_forgets(db, source) for source in sources]
    changed = {child for table in EVIDENCE for child in _drop_erased(db, table)}
    marks = [_last_row(db)]
    for source in sources:
        for table in EVIDENCE:
            _take_evidence(db, table, source)
        marks.append(_last_row(db))
    changed |= _settle_doubts(db, same_child)
    _take_wishes(db, sources)
    counting = "SELECT child, count(*) FROM answers WHERE rowid > ? AND rowid <= ? GROUP BY child"
    counts = [dict(db.execute(counting, marks[at : at + 2])) for at in range(len(sources))]
    changed.update(*counts, (child for (child,) in db.execute("SELECT child FROM credits")))
    knowing.mark_out_of_date(db, changed)
    return [
        Added(sum(each.values()), sorted(each), theirs)
        for each, theirs in zip(counts, forgotten, strict=True)
    ]


def erase(db: Connection, child: int, which: str = "1") -> None:
    """Deletes a child's rows. Only their identities stay, so that no merge brings them back."""
    for table in EVIDENCE:
        hers = f"FROM {table} WHERE child = ? AND {which.format(table)}"
        db.execute(f"INSERT OR IGNORE INTO erased SELECT device, sequence {hers}", [child])
        db.execute(f"DELETE {hers}", [child])


def _take_label(db: Connection, source: int) -> None:
    theirs = f"SELECT name, value FROM {THEIR}label WHERE source = ?"
    db.execute(f"INSERT OR IGNORE INTO label {theirs}", [source])
    if db.execute(f"SELECT 1 FROM ({theirs} EXCEPT SELECT * FROM label)", [source]).fetchall():
        raise RefusedError("foreign", source)


def _take_forgets(db: Connection, source: int) -> list[int]:
    theirs = f"SELECT device, sequence FROM {THEIR}erased WHERE source = ?"
    db.execute(f"INSERT OR IGNORE INTO erased {theirs}", [source])
    later = db.execute(
        # The answers say it too, in case damage has taken the table.
        f"SELECT child, max(generation) FROM (SELECT child, generation FROM {THEIR}generations "
        f"WHERE source = ?1 UNION SELECT child, generation FROM {THEIR}answers "
        "WHERE source = ?1 AND generation > 0) theirs "
        f"WHERE generation > {_CURRENT.format('theirs')} GROUP BY child",
        [source],
    ).fetchall()
    db.executemany("INSERT OR REPLACE INTO generations VALUES (?, ?)", later)
    db.executemany("INSERT OR IGNORE INTO unswept VALUES (?)", [row[:1] for row in later])
    return [child for child, _ in later]


def _drop_erased(db: Connection, table: str) -> Iterator[int]:
    gone = f"FROM {table} WHERE (device, sequence) IN (SELECT device, sequence FROM erased)"
    children = db.execute(f"SELECT DISTINCT child {gone}").fetchall()
    db.execute(f"DELETE {gone}")
    return (child for (child,) in children)


def _take_evidence(db: Connection, table: str, source: int) -> None:
    db.execute(
        f"INSERT INTO {table} SELECT {', '.join(columns_of(table))} FROM {THEIR}{table} theirs "
        "WHERE source = ? AND NOT EXISTS (SELECT 1 FROM erased "
        "WHERE erased.device = theirs.device AND erased.sequence = theirs.sequence) "
        "ON CONFLICT (device, sequence) DO UPDATE SET generation = excluded.generation "
        "WHERE excluded.generation > generation",
        [source],
    )


def _settle_doubts(db: Connection, same_child: Mapping[int, bool]) -> set[int]:
    """Keeps or erases the rows of a number that was forgotten elsewhere.

    A row from before a forget, which that forget never saw, may be hers or a new child's.
    """
    is_earlier = f"generation < {_CURRENT}"
    doubtful = {
        child
        for table in EVIDENCE
        for (child,) in db.execute(
            f"SELECT DISTINCT child FROM {table} WHERE child IN (SELECT child FROM generations) "
            f"AND {is_earlier.format(table)}"
        )
    }
    if undecided := doubtful - same_child.keys():
        raise UndecidedError(sorted(undecided))
    for child in doubtful:
        if same_child[child]:
            erase(db, child, is_earlier)
        for table in EVIDENCE:
            now = _CURRENT.format(table)
            db.execute(f"UPDATE {table} SET generation = {now} WHERE child = ?", [child])
    return doubtful


def _take_wishes(db: Connection, sources: range) -> None:
    db.execute(
        f"INSERT INTO wishes SELECT {', '.join(columns_of('wishes'))} FROM {THEIR}wishes "
        "WHERE source >= ? AND source < ? ON CONFLICT (child, generation, name) "
        "DO UPDATE SET value = excluded.value, clock = excluded.clock "
        "WHERE (excluded.clock, excluded.value) > (clock, value)",
        [sources.start, sources.stop],
    )
    db.execute(f"DELETE FROM wishes WHERE generation < {_CURRENT.format('wishes')}")


def _last_row(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(rowid), 0) FROM answers").fetchone()[0])
