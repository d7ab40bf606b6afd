"""Printable sheets, as PDFs. The PDF library is imported only when one is rendered."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from beanboard.errors import BeanboardError
from beanboard.languages import ENGLISH, Words, built_in_or_english
from beanboard.languages.labels import WRITTEN, label
from beanboard.languages.message_index import source_of

from .page import Page

__all__ = ["PAPERS", "Page", "Sheet", "file_name", "render", "title", "write_all"]

PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class Sheet:
    """One printable sheet, and how to draw it."""

    name: str  # begins its files' names
    title: str  # in English, and translated as a label
    draw: Callable[[Page], None]
    wide: bool = False
    more_pages: tuple[Callable[[Page], None], ...] = ()  # each draws one after the first
    words: Path | None = None  # the folder that holds its `written` tables, if it has any


def file_name(sheet: Sheet, paper: str) -> str:
    _check(paper)
    return f"{sheet.name}-{paper}.pdf"


def title(sheet: Sheet, language: str) -> str:
    return label(sheet.title, _language_of(sheet, language), sheet.words)


def render(sheet: Sheet, paper: str, language: str = ENGLISH) -> bytes:
    """A PDF, with the same bytes every time."""
    _check(paper)
    words = Words((sheet.words or Path(__file__).parent) / WRITTEN, _language_of(sheet, language))
    page = Page(title(sheet, language), paper, words, wide=sheet.wide)
    sheet.draw(page)
    for draw in sheet.more_pages:
        page.turn()
        draw(page)
    return page.finish()


def write_all(sheets: Iterable[Sheet], folder: Path, language: str = ENGLISH) -> Iterator[Path]:
    """Write every sheet on every paper, giving each path once it is written."""
    _make_folder(folder)
    for sheet in sheets:
        for paper in PAPERS:
            yield _write(folder / file_name(sheet, paper), render(sheet, paper, language))


def _language_of(sheet: Sheet, wanted: str) -> str:
    """A sheet with no table for the language stays in English throughout."""
    language = built_in_or_english(wanted)
    return language if sheet.words and source_of(sheet.words / WRITTEN, language) else ENGLISH


def _check(paper: str) -> None:
    if paper not in PAPERS:
        raise ValueError(f"there is no paper {paper!r}: choose from {', '.join(PAPERS)}")


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise BeanboardError(f"{error.filename} is a file, but the sheets need a folder") from error
    except OSError as error:
        raise BeanboardError(f"cannot make the folder {folder}: {error.strerror}") from error


def _write(path: Path, pdf: bytes) -> Path:
    try:
        path.write_bytes(pdf)
    except OSError as error:
        raise BeanboardError(f"cannot write {path}: {error.strerror}") from error
    return path
