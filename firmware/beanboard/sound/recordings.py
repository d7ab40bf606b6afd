"""Finds a family's recordings by their names, and says which of them cannot be played."""

import logging
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from beanboard.engine.scripts.cues import Line
from beanboard.errors import BadFileError
from beanboard.files.mistakes import Mistake
from beanboard.speech import Phrasebook
from beanboard.speech.builtin import RETIRED
from beanboard.speech.recording_list import every_name

from .decoding import check_quickly, decode_recording
from .tidying import tidy

# What systems, editors and note-takers leave in a folder.
_NOT_SOUND = {".txt", ".tsv", ".md", ".toml", ".ini", ".db", ".aup3"}
_PLAYED = {".wav", ".mp3", ".ogg", ".oga", ".flac"}
_SOUND = _PLAYED | {".m4a", ".mp4", ".aac", ".opus", ".3gp", ".amr", ".webm", ".wma", ".caf"}

_log = logging.getLogger(__name__)


def recording_mistakes(
    phrasebook: Phrasebook, recordings: str, *, decode_all: bool
) -> list[Mistake]:
    """The recordings that cannot be played. Without `decode_all`, only headers are read."""
    mistakes: list[Mistake] = []
    for folder in _folders(phrasebook, recordings):
        mistakes += folder.mistakes
        for paths in folder.files.values():
            mistakes += _unless_one_plays(paths, decode_all=decode_all)
    return mistakes


def _unless_one_plays(paths: list[Path], *, decode_all: bool) -> list[Mistake]:
    mistakes = []
    for path in paths:
        try:
            if decode_all:
                tidy(decode_recording(path))
            else:
                check_quickly(path)
        except BadFileError as error:
            mistakes.append(Mistake(path, None, f"is not played: it {error}"))
        else:
            return []
    return mistakes[:1]


def find_recordings(phrasebook: Phrasebook, recordings: str) -> dict[str, list[Path]]:
    """Each sentence's files, best first, in the order of the table."""
    folders = list(_folders(phrasebook, recordings))
    if not folders:
        return {}
    for folder in folders:
        for mistake in folder.mistakes:
            _log.warning("%s", mistake)
    names = every_name(phrasebook)
    files = {name: [path for it in folders for path in it.files.get(name, [])] for name in names}
    if phrasebook.folder and (missing := _lacking(phrasebook, files)):
        lack = f"{phrasebook.folder} lacks {len(missing)} clips, such as {missing[0]}"
        _log.warning("%s; they are said in English", lack)
    return {name: paths for name, paths in files.items() if paths}


def _lacking(phrasebook: Phrasebook, files: Mapping[str, list[Path]]) -> list[str]:
    """The sentences that are recorded neither whole nor in parts."""

    def is_recorded(line: Line) -> bool:
        parts = phrasebook.family.parts_to_record(line)
        return bool(files[line.name] or (parts and all(files.get(it.name) for it in parts)))

    return [line.name for line in phrasebook.every_line() if not is_recorded(line)]


class _Folder(NamedTuple):
    files: dict[str, list[Path]]  # of each sentence, best first
    mistakes: list[Mistake]


def _folders(phrasebook: Phrasebook, recordings: str) -> Iterator[_Folder]:
    """The folders of recordings: the family's, then the table's, which need not exist."""
    paths = [Path(recordings)] if recordings else []
    paths += [phrasebook.folder] if phrasebook.folder and phrasebook.folder not in paths else []
    if not paths:
        return
    names = _Names(phrasebook)
    for path in paths:
        try:
            yield _sort_out(_files(path), names)
        except (OSError, ValueError) as error:
            cause = f"the folder cannot be read: {getattr(error, 'strerror', error)}"
            is_optional = path == phrasebook.folder and isinstance(error, FileNotFoundError)
            yield _Folder({}, [] if is_optional else [Mistake(path, None, cause)])


class _Names:
    def __init__(self, phrasebook: Phrasebook) -> None:
        lines = list(phrasebook.every_line())
        self._sentences = {_spelling(name): name for name in every_name(phrasebook)}
        blanks = {line.phrase: len(line.blanks) for line in lines if line.blanks}
        self._with_blanks = {(_spelling(phrase), count) for phrase, count in blanks.items()}
        self._retired = [_spelling(phrase) for phrase in RETIRED]

    def sentence(self, path: Path) -> str | None:
        return self._sentences.get(_spelling(path.name))

    def is_retired(self, path: Path) -> bool:
        """Whether it records a phrase, or a phrase with numbers, that is no longer said."""
        words = _spelling(path.name)
        return any(words[: len(phrase)] == phrase for phrase in self._retired) or any(
            words[:-count] == phrase and all(map(str.isdecimal, words[-count:]))
            for phrase, count in self._with_blanks
        )


def _sort_out(paths: list[Path], names: _Names) -> _Folder:
    folder = _Folder({}, [])
    for path in paths:
        if name := names.sentence(path):
            folder.files.setdefault(name, []).append(path)
        elif path.suffix.lower() in _SOUND and not names.is_retired(path):
            cause = "is not played: `beanboard sentences` lists no such name"
            folder.mistakes.append(Mistake(path, None, cause))
    return folder


def _files(folder: Path) -> list[Path]:
    """The folder's sound files, with a converted one before its original."""
    paths = sorted(folder.iterdir(), key=lambda p: (p.suffix.lower() not in _PLAYED, p.name))
    return [p for p in paths if not p.name.startswith(".") and p.suffix.lower() not in _NOT_SOUND]


def _spelling(file_name: str) -> tuple[str, ...]:
    """The words of a file's name: `Plus 6 4 10.wav.WAV` has those of `plus_6_4_10`."""
    return tuple(re.findall(r"[^\W_]+", file_name.partition(".")[0].casefold()))
