"""Sums up the record for each child, without changing it or keeping the board waiting."""

import glob
import os
import sqlite3
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from beanboard.learning.course import BUILT_IN, Course
from beanboard.learning.knowledge import Knowledge
from beanboard.report.wording import Notice
from beanboard.storage.record.file import (
    FORMAT,
    DamagedRecordError,
    LaterRecordError,
    is_a_lock,
    record_in,
    scratch,
)
from beanboard.storage.record.gathering import THEIR, Gathered
from beanboard.storage.record.knowing import Rated, children_in, numbers_in, work_out

RECENT_GAMES = 30  # facts and slips older than this say little of her today
TREND_GAMES = 20
LOCK_PATIENCE = 3.0

_ANSWER = f"""
SELECT CAST(numbers AS BLOB), expected, CAST(given AS BLOB), is_right FROM {THEIR}answers
WHERE rowid = ?
"""


class Tally(NamedTuple):
    """How many questions she got right, and how many she was asked."""

    right: int = 0  # at the first try, with no help
    asked: int = 0


class WrongAnswer(NamedTuple):
    """One miss: the question, and what she gave."""

    skill: str
    numbers: tuple[int, ...]
    expected: int | None
    given: tuple[int, ...]


@dataclass
class History:
    """What the record says of one child. Only rated answers count, except in `games`."""

    knowledge: Knowledge = field(default_factory=Knowledge)
    games: int = 0
    skills: dict[str, Tally] = field(default_factory=dict)
    ratings: dict[str, list[float]] = field(default_factory=dict)  # after its last few games
    facts: dict[tuple[str, tuple[int, ...]], Tally] = field(default_factory=dict)
    misses: Counter[WrongAnswer] = field(default_factory=Counter)

    @property
    def total(self) -> Tally:
        tallies = self.skills.values()
        return Tally(sum(it.right for it in tallies), sum(it.asked for it in tallies))


@dataclass(frozen=True)
class Reading:
    """Each child's history, and any trouble in reading the record."""

    children: dict[int, History] = field(default_factory=dict)
    trouble: Notice | None = None


def read_record(folder: Path, course: Course = BUILT_IN) -> Reading:
    reading = _read_or_explain(record_in(folder), course)
    aside = min(glob.glob("record.damaged-*", root_dir=folder), default="")  # noqa: PTH207 (never raises)
    if aside and not reading.trouble:
        return Reading(reading.children, Notice("set-aside", {"file": aside}))
    return reading


def _read_or_explain(path: Path, course: Course) -> Reading:
    try:
        if not path.is_file() and os.path.lexists(path):
            return Reading(trouble=Notice("not-a-file", {"file": path.name}))
        return _read(path, course) if path.stat().st_size else Reading()
    except FileNotFoundError:
        return Reading()
    except LaterRecordError as error:
        return Reading(trouble=Notice("later-format", {"theirs": error.version, "ours": FORMAT}))
    except DamagedRecordError:
        return Reading(trouble=Notice("all-damaged"))
    except OSError as error:
        if not isinstance(error.__cause__, sqlite3.Error):
            return Reading(trouble=Notice("unreadable", {"cause": str(error.strerror)}))
        if is_a_lock(error):
            return Reading(trouble=Notice("locked"))
        return Reading(trouble=Notice("refused", {"cause": str(error)}))


def _read(path: Path, course: Course) -> Reading:
    with scratch(LOCK_PATIENCE) as db:
        gathered = Gathered(db)
        is_whole = gathered.add(path)
        gathered.ready_to_read()
        children = {child: _history(db, child, course) for child in children_in(db, THEIR)}
    if not is_whole and not children:
        raise DamagedRecordError
    return Reading(dict(sorted(children.items())), None if is_whole else Notice("part-damaged"))


def _history(db: sqlite3.Connection, child: int, course: Course) -> History:
    rated: dict[str, list[Rated]] = {name: [] for name in course.names}
    knowledge = work_out(db, child, course, THEIR, rated).knowledge
    history, first_recent = History(knowledge, knowledge.games), knowledge.games - RECENT_GAMES
    for skill in filter(rated.get, rated):
        rows, games, unaided, odds = zip(*rated[skill], strict=True)
        history.skills[skill] = Tally(sum(unaided), len(rows))
        # Games on two devices may overlap, so each takes its place by its last answer.
        latest = list(dict.fromkeys(reversed(games)))[:TREND_GAMES]
        last = dict(zip(games, odds, strict=True))
        history.ratings[skill] = [last[game] for game in reversed(latest)]
        for row, game, is_unaided, _ in rated[skill]:
            if game >= first_recent:
                _add_recent(db, history, skill, row, is_unaided)
    return history


def _add_recent(
    db: sqlite3.Connection, history: History, skill: str, row: int, is_unaided: bool
) -> None:
    numbers, expected, given, is_right = db.execute(_ANSWER, [row]).fetchone()
    fact = (skill, numbers_in(numbers))
    right, asked = history.facts.get(fact, Tally())
    history.facts[fact] = Tally(right + is_unaided, asked + 1)
    if not is_right:
        history.misses[WrongAnswer(*fact, expected, numbers_in(given))] += 1
