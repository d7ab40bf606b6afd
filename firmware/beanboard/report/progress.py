"""progress.csv: a row for each child."""

from collections.abc import Iterable

from beanboard.languages import ENGLISH, Words
from beanboard.report.pupils import Pupil
from beanboard.report.spreadsheet import as_csv
from beanboard.report.wording import StepWords

_COLUMNS = ("child", "name", "animal", "games", "questions", "right", "next")


def progress_table(pupils: Iterable[Pupil], words: Words, steps: StepWords) -> bytes:
    header = [words(f"column-{column}") for column in _COLUMNS]
    for step in steps.course.names:  # programs read the English
        header.append(step if words.language == ENGLISH else steps.title(step).lower())
    return as_csv([header, *(_row(pupil, words) for pupil in pupils)], words("csv-separator"))


def _row(pupil: Pupil, words: Words) -> list[object]:
    history = pupil.history
    return [
        *(pupil.number, pupil.name, words.noun(pupil.animal), history.games),
        *(history.total.asked, history.total.right, _next_game(pupil, words.language)),
        *(words(f"cell-{state}") for state in pupil.progress.values()),
    ]


def _next_game(pupil: Pupil, language: str) -> str:
    """Her next game: in English by its name, such as counting-1, or else by its caption."""
    if pupil.next_game and language == ENGLISH:
        return pupil.next_game.name
    return pupil.next_caption(language)
