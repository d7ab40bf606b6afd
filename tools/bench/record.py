"""The start and the report, with a record ten times as long as a busy year's."""

import random
import subprocess
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from beanboard.engine.children import CHILDREN
from beanboard.engine.skills import Answer, Knowledge
from beanboard.games.practice.exercises import FACTS, Exercise
from beanboard.storage.record import opened, record_in, statements_for

from . import measuring, preparing

ANSWERS = 500_000
_TARGET = 10.0  # seconds, for the report
_IN_A_GAME = 10
_SIMULATED = 20_000  # answers, which are then played over again
_AGAIN = f"""
INSERT INTO answers SELECT NULL, child, game_number + ? * {_SIMULATED}, game, skill, numbers,
    expected, given, is_right, help, is_first, chance, rating FROM answers WHERE id <= {_SIMULATED}
"""


def measure(folder: Path) -> None:
    subjects = {name: preparing.service(folder / name) for name in ("no record", "long record")}
    long = subjects["long record"]
    _fill(long.folder)
    start = measuring.starts(subjects, count=11)
    command = [long.command[0], "report", "--state-dir", long.folder, "--out", folder / "report"]
    began = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - began
    print(
        f"With {len(CHILDREN)} children and {ANSWERS:,} answers, the start takes "
        f"{1e3 * start['long record']:.0f} ms, against {1e3 * start['no record']:.0f} ms with "
        f"none. The report takes {seconds:.1f} s, which "
        f"{'meets' if seconds < _TARGET else '**misses**'} its target of {_TARGET:.0f} s."
    )


def _fill(folder: Path) -> None:
    with opened(record_in(folder), may_create=True) as db, db:
        for answer, knowledge in _answers():
            for statement in statements_for("practice", answer, knowledge):
                db.execute(*statement)
        for repeat in range(1, ANSWERS // _SIMULATED):
            db.execute(_AGAIN, [repeat])


def _answers() -> Iterator[tuple[Answer, Knowledge]]:
    """The children take turns at a game, and get three in four right."""
    chance = random.Random(0)
    exercises = [[Exercise(skill, it) for it in facts] for skill, facts in FACTS.items()]
    known = dict.fromkeys(CHILDREN, Knowledge())
    for game in range(_SIMULATED // _IN_A_GAME):
        child = CHILDREN[game % len(CHILDREN)]
        known[child] = replace(known[child], games=known[child].games + 1)
        for _ in range(_IN_A_GAME):
            asked = chance.choice(chance.choice(exercises))
            given = asked.answer if chance.random() < 0.75 else chance.randint(1, 12)
            is_right = given == asked.answer
            answer = Answer(
                0, child, asked.skill, (given,), is_right, 0, asked.numbers, asked.answer
            )
            known[child] = known[child].after(answer)
            yield answer, known[child]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        measure(Path(scratch))
