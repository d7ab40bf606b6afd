"""The grown-up's report: a page to print, and the same children in a table for a spreadsheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from beanboard.board import Board, load_board
from beanboard.engine.gamekit.catalogue import Catalogue
from beanboard.errors import BeanboardError
from beanboard.files.mistakes import Mistake
from beanboard.files.wholefile import replace_private
from beanboard.games import find_games
from beanboard.languages import ENGLISH
from beanboard.report.classlist import ClassList
from beanboard.report.document import POLICY, document
from beanboard.report.finding import find_class_list, read_class_list
from beanboard.report.progress import progress_table
from beanboard.report.pupils import pupils_of
from beanboard.report.reading import Reading, read_record
from beanboard.report.wording import Notice, StepWords, words_in

__all__ = ["PAGE", "POLICY", "TABLE", "Report", "find_class_list", "make", "render"]

PAGE, TABLE = "report.html", "progress.csv"


@dataclass(frozen=True)
class Report:
    """The report's files, and what they were made from."""

    files: dict[str, bytes]
    reading: Reading
    class_list: ClassList

    def write(self, folder: Path) -> list[Path]:
        try:
            # The table first: Windows will not replace it while a spreadsheet has it open.
            replace_private(folder, {TABLE: self.files[TABLE]} | self.files)
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise BeanboardError(f"cannot write the report in {folder}: {cause}") from error
        return [folder / name for name in self.files]


def make(
    state_dir: Path | None,
    names: Path | None,
    mistakes: Sequence[Mistake],
    board: Board | None = None,
    language: str = ENGLISH,
) -> Report:
    """Makes the report. What is wrong with the record or the class list is told on the page.

    `mistakes` are the settings'. The next game is one that `board` can play. If `names` has no
    numbers, a numbered list is written beside it.
    """
    board = board or load_board()
    catalogue = Catalogue(find_games()[0], board.keys, board.lights)
    not_kept = Reading(trouble=Notice("not-kept"))
    reading = read_record(state_dir, catalogue.course) if state_dir else not_kept
    words = words_in(language)
    steps = StepWords(catalogue, words.language)
    played = None if reading.trouble else reading.children.keys()
    class_list = read_class_list(names, played, words) if names else ClassList()
    # With a record that cannot be read, nobody may be shown as not having played.
    is_unread = reading.trouble and not reading.children
    pupils = [] if is_unread else pupils_of(reading.children, class_list.names, catalogue)
    notice = reading.trouble or (None if reading.children else Notice("nobody"))
    notices = [it for it in (notice, class_list.notice) if it]
    listed = {words("in-class-list"): class_list.mistakes, words("in-settings"): mistakes}
    files = {
        PAGE: document(pupils, notices, listed, words, steps),
        TABLE: progress_table(pupils, words, steps),
    }
    return Report(files, reading, class_list)


def render(
    state_dir: Path,
    names: Path | None,
    mistakes: Sequence[Mistake],
    board: Board | None = None,
    language: str = ENGLISH,
) -> dict[str, bytes]:
    """Each file's content, by its name."""
    return make(state_dir, names, mistakes, board, language).files
