"""progress.csv: a row for each child."""

from collections.abc import Iterable

from beanboard.languages import ENGLISH, Words
from beanboard.learning.knowledge import SKILLS
from beanboard.report.pupils import Pupil
from beanboard.report.spreadsheet import as_csv

_COLUMNS = ("child", "name", "animal", "games", "questions", "right", "next", *SKILLS)


def progress_table(pupils: Iterable[Pupil], words: Words) -> bytes:
    header = [words(f"column-{column}") for column in _COLUMNS]
    return as_csv([header, *(_row(pupil, words) for pupil in pupils)], words("csv-separator"))


def _row(pupil: Pupil, words: Words) -> list[object]:
    history = pupil.history
    return [
        *(pupil.number, pupil.name, words.noun(pupil.animal), history.games),
        *(history.total.asked, history.total.right, _next_game(pupil, words.language)),
        *(words(f"cell-{state}") for state in history.knowledge.progress().values()),
    ]


def _next_game(pupil: Pupil, language: str) -> str:
    """A game's own name, such as counting-1, is English. Other languages have its caption."""
    if pupil.next_game and language == ENGLISH:
        return pupil.next_game.name
    return pupil.next_caption(language)
