"""Sums up the record for each child, without changing it or keeping the board waiting.

The answers are copied into memory a few at a time, and summed there. So each lock is short, and a
damaged stretch costs only itself.
"""

import glob
import json
import os
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from beanboard.engine.children import CHILDREN
from beanboard.engine.skills import SKILLS, Knowledge, Rating
from beanboard.report.wording import Notice
from beanboard.storage.record import FORMAT, address_of, record_in

RECENT_GAMES = 30  # facts and slips older than this say little of her today
TREND_GAMES = 20
LOCK_PATIENCE = 3.0

_AT_A_TIME = 4096
_SMALLEST_STRETCH = 64
_MOST_FAILURES = 5000  # past that, the rest is taken to be damaged too

_COPY = f"""
INSERT INTO copied
SELECT id, child, game_number, skill, CAST(numbers AS TEXT), expected, CAST(given AS TEXT),
    is_right IS 1, is_right IS 1 AND help IS 0, is_first IS 1 AND chance < 0.9, rating
FROM record.answers WHERE id > ? AND id <= ? AND child BETWEEN 1 AND {len(CHILDREN)}
    AND typeof(child) = 'integer' AND typeof(game_number) = 'integer' AND typeof(rating) = 'real'
"""


class Tally(NamedTuple):
    right: int = 0  # at the first try, with no help
    asked: int = 0


class Miss(NamedTuple):
    skill: str
    numbers: tuple[int, ...]
    expected: int | None
    given: tuple[int, ...]


@dataclass
class History:
    """One child's. Only `games` counts what says nothing of her skill."""

    knowledge: Knowledge = field(default_factory=Knowledge)
    games: int = 0
    skills: dict[str, Tally] = field(default_factory=dict)
    ratings: dict[str, list[float]] = field(default_factory=dict)  # after its last few games
    facts: dict[tuple[str, tuple[int, ...]], Tally] = field(default_factory=dict)
    misses: Counter[Miss] = field(default_factory=Counter)

    @property
    def total(self) -> Tally:
        tallies = self.skills.values()
        return Tally(sum(it.right for it in tallies), sum(it.asked for it in tallies))


@dataclass(frozen=True)
class Reading:
    children: dict[int, History] = field(default_factory=dict)
    trouble: Notice | None = None


def read_record(folder: Path) -> Reading:
    reading = _read_or_explain(record_in(folder))
    aside = min(glob.glob("record.damaged-*", root_dir=folder), default="")  # noqa: PTH207 (never raises)
    if aside and not reading.trouble:
        return Reading(reading.children, Notice("set-aside", {"file": aside}))
    return reading


def _read_or_explain(path: Path) -> Reading:
    try:
        if not path.is_file() and os.path.lexists(path):
            return Reading(trouble=Notice("not-a-file", {"file": path.name}))
        return _read(path) if path.stat().st_size else Reading()
    except FileNotFoundError:
        return Reading()
    except OSError as error:
        return Reading(trouble=Notice("unreadable", {"cause": str(error.strerror)}))
    except sqlite3.Error as error:
        if _code(error) == sqlite3.SQLITE_BUSY:
            return Reading(trouble=Notice("locked"))
        if _is_damage(error):
            return Reading(trouble=Notice("all-damaged"))
        return Reading(trouble=Notice("refused", {"cause": str(error)}))


def _read(path: Path) -> Reading:
    try:
        return _read_from(path, "ro")
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
    # A pulled plug left half a write. SQLite must undo it, so it is given a copy.
    with TemporaryDirectory() as folder:
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-journal", Path(folder, "copy-journal"))
        return _read_from(shutil.copyfile(path, Path(folder, "copy")), "rw")


def _read_from(path: Path, mode: str) -> Reading:
    db = sqlite3.connect(":memory:", timeout=LOCK_PATIENCE, isolation_level=None, uri=True)
    with closing(db):
        db.text_factory = lambda text: text.decode(errors="replace")
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("PRAGMA writable_schema = ON")  # or a file that was cut short is refused whole
        db.execute("ATTACH ? AS record", [address_of(path, mode)])
        (version,) = db.execute("PRAGMA record.user_version").fetchone()
        if version > FORMAT:
            return Reading(trouble=Notice("later-format", {"theirs": version, "ours": FORMAT}))
        if not db.execute("SELECT 1 FROM record.sqlite_master").fetchall():
            return Reading()
        is_whole = _copy_answers(db)
        known = _knowledge(db)
        db.execute("DETACH record")
        children = _sum_up(db)
    for child, history in children.items():
        history.knowledge = known.get(child) or _knowledge_from(history)
    if not is_whole and not children:
        raise sqlite3.DatabaseError
    is_whole &= children.keys() <= known.keys()
    for child in known.keys() - children.keys():
        children[child] = History(known[child], known[child].games)
    return Reading(dict(sorted(children.items())), None if is_whole else Notice("part-damaged"))


def _copy_answers(db: sqlite3.Connection) -> bool:
    """Gives whether all of them could be read."""
    db.execute(
        "CREATE TABLE copied (id, child, game_number, skill, numbers, expected, given, "
        "is_right, is_unaided, tells, rating)"
    )
    following = "SELECT min(id) FROM record.answers WHERE id > ?"
    done, step, failures = 0, _AT_A_TIME, 0
    while failures < _MOST_FAILURES:
        try:
            ((first,),) = db.execute(following, [done]).fetchall()
            if first is None:
                break
            done = max(done, first - 1)
            db.execute(_COPY, (done, done + step))
            done, step = done + step, min(2 * step, _AT_A_TIME)
        except OverflowError:
            return False
        except sqlite3.Error as error:
            if not _is_damage(error):
                raise
            failures += 1
            done, step = done + (step if step == _SMALLEST_STRETCH else 0), _SMALLEST_STRETCH
    return not failures


def _knowledge(db: sqlite3.Connection) -> dict[int, Knowledge]:
    known = {}
    for child in CHILDREN:
        try:
            query = "SELECT knowledge FROM record.children WHERE child = ?"
            for (text,) in db.execute(query, [child]).fetchall():
                known[child] = Knowledge.from_json(json.loads(text))
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
            continue
        except sqlite3.Error as error:
            if not _is_damage(error):
                raise
    return known


def _knowledge_from(history: History) -> Knowledge:
    """Her answers carry her ratings too."""
    return Knowledge(
        {it: Rating(odds[-1], history.skills[it].asked) for it, odds in history.ratings.items()}
    )


def _sum_up(db: sqlite3.Connection) -> dict[int, History]:
    db.execute("CREATE INDEX ordered ON copied (child, skill, tells, game_number, is_unaided)")
    children = {}
    for child, games, last in db.execute(
        "SELECT child, count(DISTINCT game_number), max(game_number) FROM copied GROUP BY child"
    ).fetchall():
        children[child] = History(games=games)
        for skill in SKILLS:
            _add_skill(db, children[child], child, skill, last - RECENT_GAMES)
    return children


def _add_skill(
    db: sqlite3.Connection, history: History, child: int, skill: str, old_game: int
) -> None:
    hers, values = "FROM copied WHERE child = ? AND skill = ? AND tells = 1", (child, skill)
    right, asked = db.execute(f"SELECT sum(is_unaided), count(*) {hers}", values).fetchone()
    if not asked:
        return
    history.skills[skill] = Tally(right, asked)
    # Beside max(), SQLite takes a bare column from that very row: here, the game's last rating.
    by_game = f"GROUP BY game_number ORDER BY game_number DESC LIMIT {TREND_GAMES}"
    ratings = db.execute(f"SELECT rating, max(id) {hers} {by_game}", values).fetchall()
    history.ratings[skill] = [rating for rating, _ in reversed(ratings)]
    recent = f"{hers} AND game_number > {old_game}"
    for numbers, right, asked in db.execute(
        f"SELECT numbers, sum(is_unaided), count(*) {recent} GROUP BY 1", values
    ):
        history.facts[skill, _numbers(numbers)] = Tally(right, asked)
    for numbers, expected, given, times in db.execute(
        f"SELECT numbers, expected, given, count(*) {recent} AND NOT is_right GROUP BY 1, 2, 3",
        values,
    ):
        wanted = expected if isinstance(expected, int) else None
        history.misses[Miss(skill, _numbers(numbers), wanted, _numbers(given))] += times


def _numbers(text: str | None) -> tuple[int, ...]:
    try:
        return tuple(map(int, (text or "").split()))
    except ValueError:
        return ()


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def _is_damage(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
