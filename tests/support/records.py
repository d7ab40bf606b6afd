"""Records made without playing, and what is in them."""

import sqlite3
from contextlib import closing
from pathlib import Path

from beanboard.learning.answer import Answer
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.workers import VirtualWorkers
from beanboard.storage.record.recorder import Recorder, record_in

RELEASED = Path(__file__).parents[1] / "firmware/saves/released"


def counted(child, face=3, *, right=True, **more):
    given = face if right else face % 6 + 1
    return Answer(0, child, "count-6", (given,), right, 0, (face,), face, **more)


def record(folder, *games, day=None):
    """Each game is a list of one child's answers."""
    workers = VirtualWorkers(VirtualClock())
    with closing(Recorder(folder, workers.start_worker, today=lambda: day)) as recorder:
        for game in games:
            for place, answer in enumerate(game):
                recorder.note("practice", answer, begins_a_game=not place)
    return record_in(folder)


def select(path, query):
    with closing(sqlite3.connect(record_in(path) if path.is_dir() else path)) as db:
        return db.execute(query).fetchall()


def answers_by_child(path):
    return dict(select(path, "SELECT child, count(*) FROM answers GROUP BY child"))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def with_a_bad_page(data, at):
    start = at - at % 4096
    return data[:start] + b"\xff" * 4096 + data[start + 4096 :]


def format_1(folder, *answers):
    """The released sample, and then a game of one right answer for each (child, skill, face)."""
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(record_in(folder))) as db, db:
        db.execute("CREATE TABLE children (child INTEGER PRIMARY KEY, knowledge TEXT NOT NULL)")
        sample = (RELEASED / "record-1.sql").read_text("utf-8")  # a dump has the tables by name
        db.executescript(sample.replace("TABLE children", "TABLE IF NOT EXISTS children"))
        for game, (child, skill, face) in enumerate(answers, 6):
            row = (child, game, skill, str(face), face, str(face))
            db.execute(
                "INSERT INTO answers VALUES (NULL, ?, ?, 'practice', ?, ?, ?, ?, 1, 0, 1, 0.1, 0)",
                row,
            )
    return record_in(folder)
