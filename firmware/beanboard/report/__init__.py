"""The grown-up's report: a page to print, and the same children in a table for a spreadsheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from beanboard.board import Board, load_board
from beanboard.engine.catalogue import Catalogue
from beanboard.errors import BeanboardError
from beanboard.files.mistakes import Mistake
from beanboard.files.wholefile import make_folder, replace_whole
from beanboard.games import find_games
from beanboard.report.classlist import ClassList, find_class_list, read_class_list
from beanboard.report.document import POLICY, document
from beanboard.report.progress import progress_table
from beanboard.report.pupils import pupils_of
from beanboard.report.reading import Reading, read_record

__all__ = ["PAGE", "POLICY", "TABLE", "Report", "find_class_list", "make", "render"]

PAGE, TABLE = "report.html", "progress.csv"

_NOT_KEPT = (
    "This board keeps no record, so there is nothing to report. "
    "To keep one, start it with --state-dir and the name of a folder."
)
_NOBODY = (
    "No child's answers have been recorded yet. A guest leaves none: "
    "in the menu, each child first presses the square of her animal."
)


@dataclass(frozen=True)
class Report:
    files: dict[str, bytes]
    reading: Reading
    class_list: ClassList

    def write(self, folder: Path) -> list[Path]:
        try:
            make_folder(folder)
            for name, content in self.files.items():
                replace_whole(folder / name, content)
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise BeanboardError(f"cannot write the report in {folder}: {cause}") from error
        return [folder / name for name in self.files]


def make(
    state_dir: Path | None,
    names: Path | None,
    mistakes: Sequence[Mistake],
    board: Board | None = None,
) -> Report:
    """Whatever is wrong with the record or the class list is told on the page, and not raised.

    `mistakes` are the settings'. The next game is one that `board` can play.
    """
    reading = read_record(state_dir) if state_dir else Reading(trouble=_NOT_KEPT)
    class_list = read_class_list(names) if names else ClassList()
    board = board or load_board()
    catalogue = Catalogue(find_games()[0], board.keys, board.lights)
    # With a record that cannot be read, nobody may be shown as not having played.
    is_unread = reading.trouble and not reading.children
    pupils = [] if is_unread else pupils_of(reading.children, class_list.names, catalogue)
    notice = reading.trouble or ("" if reading.children else _NOBODY)
    listed = {"Left out of the class list": class_list.mistakes, "In the settings": mistakes}
    files = {PAGE: document(pupils, notice, listed), TABLE: progress_table(pupils)}
    return Report(files, reading, class_list)


def render(
    state_dir: Path, names: Path | None, mistakes: Sequence[Mistake], board: Board | None = None
) -> dict[str, bytes]:
    """Each file's content, by its name."""
    return make(state_dir, names, mistakes, board).files
