"""Turns a sentence's name and numbers into words, and knows how long they take to say."""

import logging
import re
import tomllib
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from beanboard.engine.children import ANIMALS
from beanboard.engine.cues import Line
from beanboard.engine.game import Blanks, GameSpec
from beanboard.engine.layout import FACES, GRID, SPACES
from beanboard.engine.paint import COLOURS
from beanboard.files.mistakes import Mistake

SHARED = Path(__file__).parent  # the words that any game may use

_SECONDS_A_WORD = 0.36
_SECONDS_A_SENTENCE = 0.25

_log = logging.getLogger(__name__)


class English(NamedTuple):
    phrases: Mapping[str, str]
    words: Mapping[str, str]
    lengths: Mapping[str, float]  # of its clips


@cache
def english_of(folder: Path) -> English:
    """From a folder's `english.toml`, and its `english/clips.tsv` if it has a voice."""
    table = tomllib.loads((folder / "english.toml").read_text("utf-8-sig"))
    phrases, words = table["phrases"], table.get("words", {})
    if not all(isinstance(text, str) and text for text in (*phrases.values(), *words.values())):
        raise ValueError("every phrase and word must be text in quotes")
    return English(phrases, words, _read_lengths(clips_of(folder) / "clips.tsv"))


def clips_of(folder: Path) -> Path:
    return folder / "english"


class Phrasebook:
    """`language` is "english", or the path of a table. Files are read here and never again."""

    def __init__(
        self, games: Iterable[GameSpec], language: str = "english", *, logs_mistakes: bool = True
    ) -> None:
        self.phrases: dict[str, str] = {}
        self.lengths: dict[str, float] = {}
        self.folder: Path | None = None  # of another language's clips
        self.recorded: Container[str] = ()  # the sentences that a family has recorded
        self.mistakes: tuple[Mistake, ...] = ()  # in the table
        self._words: dict[str, str] = {}
        self._own_phrases: Mapping[str, str] = {}
        self._own_words: Mapping[str, str] = {}
        self._homes: dict[str, tuple[Path, str]] = {}  # each phrase's folder, and its name there
        self._renamed: dict[Path, dict[str, str]] = {}
        self._games = {spec.name: spec for spec in games}
        self.languages = list(dict.fromkeys([language, "english"]))
        self.is_english = language == "english"
        self._add(SHARED, "")
        for spec in self._games.values():
            self._add(spec.words, spec.name)
        self._english_lengths = dict(self.lengths) if not self.is_english else self.lengths
        if language.casefold() != "english":
            self._translate(Path(language))
        if logs_mistakes:
            mistake: Mistake
            for mistake in self.mistakes:
                _log.warning("%s", mistake)

    def speak(self, language: str) -> None:
        self.is_english = language == "english"

    def own(self, game: str, line: Line) -> Line:
        renamed = self._renamed[self._games[game].words] if game in self._games else {}
        return Line(renamed[line.phrase], *line.blanks) if line.phrase in renamed else line

    def variants(self, line: Line) -> list[Line]:
        """`yes-v2` is another way to say `yes`, unless a family has its own `yes` alone."""
        lines = [line]
        while (phrase := f"{line.phrase}-v{len(lines) + 1}") in self.phrases:
            lines.append(Line(phrase, *line.blanks))
        return [each for each in lines if self._origin(each) >= self._origin(line)]

    def text(self, line: Line) -> str:
        own = None if self.is_english else self._own_phrases.get(line.phrase)
        words = {**self._words, **self._own_words} if own else self._words
        blanks = (words.get(each, each) if isinstance(each, str) else each for each in line.blanks)
        sentence = (own or self.phrases[line.phrase]).format(*blanks)
        return sentence[0].upper() + sentence[1:]

    def seconds(self, line: Line) -> float:
        """The length of the sentence's clip, or a guess if it has none."""
        if length := (self._english_lengths if self.is_english else self.lengths).get(line.name):
            return length
        return _SECONDS_A_SENTENCE + _SECONDS_A_WORD * len(self.text(line).split())

    def clip(self, name: str) -> Path:
        """Where a sentence's built-in clip belongs."""
        phrase = name
        while phrase not in self._homes and "_" in phrase:
            phrase = phrase.rpartition("_")[0]
        folder, there = self._homes[phrase]
        return clips_of(folder) / f"{there}{name.removeprefix(phrase)}.ogg"

    def every_line(self) -> Iterator[Line]:
        """All that the board can say. A test plays the games through, and compares."""
        blanks = {spec.words: spec.blanks for spec in self._games.values()}
        filled = {
            folder: {phrase: list(ways) for phrase, ways in each().items()}
            for folder, each in (blanks | {SHARED: _shared_blanks}).items()
        }
        for phrase, (folder, there) in self._homes.items():
            ways = filled[folder].get(
                re.sub(r"-v\d+$", "", there), [] if "{" in self.phrases[phrase] else [()]
            )
            yield from (Line(phrase, *way) for way in ways)

    def _origin(self, line: Line) -> tuple[bool, bool]:
        return line.phrase in self._own_phrases, line.name in self.recorded

    def _add(self, folder: Path, game: str) -> None:
        """A phrase whose name is taken goes by the game's name and its own."""
        if folder in self._renamed:
            return
        english = english_of(folder)
        renamed = {name: f"{game}-{name}" for name in english.phrases if name in self.phrases}
        self._renamed[folder] = renamed
        self._words = {**english.words, **self._words}
        for name, wording in english.phrases.items():
            self.phrases[renamed.get(name, name)] = wording
            self._homes[renamed.get(name, name)] = folder, name
        for name, seconds in english.lengths.items():
            self.lengths[f"{game}-{name}" if name.partition("_")[0] in renamed else name] = seconds

    def _translate(self, path: Path) -> None:
        from beanboard.speech.table import read_table

        table = read_table(path, self.phrases, self._words)
        self.mistakes = table.mistakes
        if table.phrases and table.missing:
            _log.warning("%s: missing, so in English: %s", path, ", ".join(sorted(table.missing)))
        self.folder = path.with_suffix("")
        self._own_phrases, self._own_words = table.phrases, table.words


def _shared_blanks() -> Blanks:
    about_a_colour = ("you-are", "roll-off", "roll-off-next", "goes-first")
    steps = list(product(range(len(SPACES) + 1), FACES))
    return {
        **dict.fromkeys(about_a_colour, tuple(product(COLOURS))),
        "start-on": product(range(1, 11)),
        **dict.fromkeys(("count-plus", "count-minus"), tuple(product(FACES[1:]))),
        "altogether": product(SPACES[1:]),
        **dict.fromkeys(("turn", "wins"), tuple(product((*COLOURS, *ANIMALS)))),
        "child": product(ANIMALS),
        "children": product(range(2, len(COLOURS) + 1)),
        "number": product(GRID.values()),
        "dots": product(FACES[1:]),
        "plus": [(start, face, start + face) for start, face in steps],
        "minus": [(start, face, start - face) for start, face in steps if start >= face],
    }


def _read_lengths(path: Path) -> dict[str, float]:
    try:
        rows = [row.split("\t", 2) for row in path.read_text("utf-8").splitlines()]
        return {name: float(seconds) for name, seconds, _ in rows}
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        _log.warning("A built-in voice is silent: %s: %s", path, error)
        return {}
