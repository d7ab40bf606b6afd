"""progress.csv: a row for each child."""

import csv
import io
import re
from collections.abc import Iterable

from beanboard.engine.skills import SKILLS
from beanboard.report.pupils import Pupil


def progress_table(pupils: Iterable[Pupil]) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["child", "name", "animal", "games", "questions", "right", "next", *SKILLS])
    for pupil in pupils:
        history, game = pupil.history, pupil.next_game
        table.writerow(
            [
                *(pupil.number, _as_text(pupil.name), pupil.animal.lower(), history.games),
                *(history.total.asked, history.total.right, game.name if game else ""),
                *history.knowledge.progress().values(),
            ]
        )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, and may begin one at a semicolon."""
    return re.sub(r'(^|;)(?=[\s"]*[-=+@\uff0b\uff0d\uff1d\uff20])', r"\1'", name)
