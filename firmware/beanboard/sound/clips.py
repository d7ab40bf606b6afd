"""Finds the file that says a sentence: a family's recording, or else a built-in clip."""

import logging
import math
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from beanboard.drivers.audio import RATE, Samples, silence
from beanboard.errors import BadFileError
from beanboard.files.mistakes import Mistake
from beanboard.speech import Phrasebook
from beanboard.speech.builtin import RETIRED

from .decoding import check_quickly, decode, decode_recording
from .tidying import tidy

_MEASURED_AT_ONCE = 3  # the greeting is paced before any worker could measure it
_BETWEEN_MEASURINGS = 0.02

# What systems, editors and note-takers leave in a folder.
_NOT_SOUND = {".txt", ".tsv", ".md", ".toml", ".ini", ".db", ".aup3"}
_PLAYED = {".wav", ".mp3", ".ogg", ".oga", ".flac"}
_SOUND = _PLAYED | {".m4a", ".mp4", ".aac", ".opus", ".3gp", ".amr", ".webm", ".wma", ".caf"}

_log = logging.getLogger(__name__)


class Clips:
    """Loads each sentence's sound, and tells the phrasebook its length. Too slow for the loop."""

    def __init__(self, phrasebook: Phrasebook, recordings: str) -> None:
        self._phrasebook, self._lengths = phrasebook, phrasebook.recorded_lengths
        self._refused: set[Path] = set()
        self._recorded = _find_recordings(phrasebook, recordings)
        self._playable = phrasebook.recorded = set(self._recorded)
        self._unmeasured = deque(_most_urgent_first(list(self._recorded), phrasebook))
        for _ in range(_MEASURED_AT_ONCE):
            self.measure_next()

    def samples(self, name: str, language: str = "") -> Samples:
        """A sentence's sound, in the family's language by default. Empty if no file says it."""
        book = self._phrasebook
        language = language or book.family_language
        if language == book.family_language:
            for path in self._recorded.get(name, []):
                if samples := self._read(path, is_recording=True):
                    self._lengths[name] = len(samples) / RATE
                    self._playable.add(name)
                    return samples
            self._playable.discard(name)
            self._lengths.pop(name, None)
        clip = book.clip(name, language)
        return self._read(clip, is_recording=False) if clip else silence()

    def measure_next(self) -> float:
        """Measures one recording, on a worker, and gives the seconds until the next call."""
        if self._unmeasured:
            self.samples(self._unmeasured.popleft())
        return _BETWEEN_MEASURINGS if self._unmeasured else math.inf

    def _read(self, path: Path, *, is_recording: bool) -> Samples:
        try:
            return tidy(decode_recording(path)) if is_recording else decode(path)
        except BadFileError as error:
            if path not in self._refused:
                _log.warning("%s is not played: it %s", path, error)
            self._refused.add(path)
            return silence()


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


def _find_recordings(phrasebook: Phrasebook, recordings: str) -> dict[str, list[Path]]:
    """Each sentence's files, best first, in the order of the table."""
    folders = list(_folders(phrasebook, recordings))
    if not folders:
        return {}
    for folder in folders:
        for mistake in folder.mistakes:
            _log.warning("%s", mistake)
    files = {
        line.name: [path for folder in folders for path in folder.files.get(line.name, [])]
        for line in phrasebook.every_line()
    }
    if phrasebook.folder and (missing := [name for name, paths in files.items() if not paths]):
        lack = f"{phrasebook.folder} lacks {len(missing)} clips, such as {missing[0]}"
        _log.warning("%s; they are said in English", lack)
    return {name: paths for name, paths in files.items() if paths}


def _most_urgent_first(names: list[str], phrasebook: Phrasebook) -> list[str]:
    """The order of measuring: the greeting, then the phrases with several wordings."""

    def has_one_wording(name: str) -> bool:
        return re.sub(r"-v\d+$", "", name.partition("_")[0]) + "-v2" not in phrasebook.phrases

    return names[:_MEASURED_AT_ONCE] + sorted(names[_MEASURED_AT_ONCE:], key=has_one_wording)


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
        self._sentences = {_spelling(line.name): line.name for line in lines}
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
