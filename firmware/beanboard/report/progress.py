"""progress.csv: a row for each child."""

import csv
import io
import re
from collections.abc import Iterable

from beanboard.engine.skills import SKILLS
from beanboard.languages import ENGLISH, Words
from beanboard.report.pupils import Pupil

_COLUMNS = ("child", "name", "animal", "games", "questions", "right", "next", *SKILLS)


def progress_table(pupils: Iterable[Pupil], words: Words) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(words(f"column-{column}") for column in _COLUMNS)
    for pupil in pupils:
        history = pupil.history
        table.writerow(
            [
                *(pupil.number, _as_text(pupil.name), words.noun(pupil.animal), history.games),
                *(history.total.asked, history.total.right, _next_game(pupil, words.language)),
                *(words(f"cell-{state}") for state in history.knowledge.progress().values()),
            ]
        )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _next_game(pupil: Pupil, language: str) -> str:
    """A game's own name, such as counting-1, is English. Other languages have its caption."""
    if pupil.next_game and language == ENGLISH:
        return pupil.next_game.name
    return _as_text(pupil.next_caption(language))


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, and may begin one at a semicolon."""
    return re.sub(r'(^|;)(?=[\s"]*[-=+@\uff0b\uff0d\uff1d\uff20])', r"\1'", name)
