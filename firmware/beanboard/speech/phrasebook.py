"""Turns a sentence's name and numbers into words, and knows how long they take to say."""

import logging
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import product
from pathlib import Path

from beanboard.engine.children import ANIMALS
from beanboard.engine.drawing.paint import COLOURS
from beanboard.engine.gamekit.spec import Blanks, GameSpec
from beanboard.engine.layout import FACES, GRID, SPACES
from beanboard.engine.scripts.cues import Line
from beanboard.files.mistakes import Mistake
from beanboard.languages import ENGLISH, built_in_languages, built_in_or_english
from beanboard.speech.builtin import Listed, Phrase, capitalised, phrases_in, sentences_in

SHARED = Path(__file__).parent  # the words that any game may use
NOUNS = (*COLOURS, *ANIMALS)

_SECONDS_A_WORD = 0.38
_SECONDS_A_SENTENCE = 0.25

_log = logging.getLogger(__name__)


class Phrasebook:
    """The words, the length and the clip of every sentence that the games can say.

    `language` is the family's: a built-in one, or the path of their table. Their table and their
    recordings are for it alone. Another language is read when it is first spoken.
    """

    def __init__(
        self, games: Iterable[GameSpec], language: str = ENGLISH, *, logs_mistakes: bool = True
    ) -> None:
        self.family_language = self.language = language
        self.languages = list(dict.fromkeys([language, *built_in_languages()]))
        self.phrases: dict[str, Phrase] = {}
        self.folder: Path | None = None  # of the clips for a family's table
        self.recorded: Container[str] = ()  # the sentences that a family has recorded
        self.recorded_lengths: dict[str, float] = {}
        self.mistakes: tuple[Mistake, ...] = ()  # in the table
        self._own_phrases: Mapping[str, str] = {}
        self._own_words: Mapping[str, str] = {}
        self._renamed: dict[Path, dict[str, str]] = {}
        self._named_forms: dict[Line, Line] = {}
        self._games = {spec.name: spec for spec in games}
        self._add(SHARED, "")
        for spec in self._games.values():
            self._add(spec.words, spec.name)
        if language not in built_in_languages():
            self._translate(Path(language))
        if logs_mistakes:
            mistake: Mistake
            for mistake in self.mistakes:
                _log.warning("%s", mistake)

    def speak(self, language: str) -> None:
        self.language = language if language in self.languages else self.family_language

    def own(self, game: str, line: Line) -> Line:
        if "/" in line.phrase:  # as Practice names a phrase of the game that brought a step
            game, phrase = line.phrase.split("/", 1)
            line = Line(phrase, *line.blanks)
        renamed = self._renamed[self._games[game].words] if game in self._games else {}
        line = Line(renamed[line.phrase], *line.blanks) if line.phrase in renamed else line
        if line.phrase == "this-language" and self._is_a_table_without(line.phrase):
            return Line("welcome-back")  # every family's table has it
        return self._named_forms.get(line, line)

    def variants(self, line: Line) -> list[Line]:
        """The ways to say a line: `yes`, and `yes-v2` unless a language or family lacks it."""
        lines = [line]
        while (phrase := f"{line.phrase}-v{len(lines) + 1}") in self.phrases:
            lines.append(Line(phrase, *line.blanks))
        return [each for each in lines if self._origin(each) >= self._origin(line)]

    def text(self, line: Line) -> str:
        if self._is_the_familys and (own := self._own_phrases.get(line.phrase)):
            return capitalised(
                own.format(*(self._own_words.get(str(it), it) for it in line.blanks))
            )
        language = built_in_or_english(self.language)
        listed = self._listed(line.name, language)
        if not listed and not self._has(line.phrase, language):
            listed = self._listed(line.name, ENGLISH)
        return listed.text if listed else self.word(line, language)

    def word(self, line: Line, language: str) -> str:
        """The sentence as a built-in language's tables word it now, whatever its clip says."""
        phrase = self.phrases[line.phrase]
        return sentences_in(phrase.folder, language).word(phrase, line.blanks)

    def seconds(self, line: Line) -> float:
        """The length of the sentence's clip, or a guess if it has none."""
        name = self._named_forms.get(line, line).name
        if self._is_the_familys and name in self.recorded_lengths:
            return self.recorded_lengths[name]
        language = built_in_or_english(self.language)
        if listed := self._listed(name, language) or self._listed(name, ENGLISH):
            return listed.seconds
        return _SECONDS_A_SENTENCE + _SECONDS_A_WORD * len(self.text(line).split(" "))

    def clip(self, name: str, language: str = "") -> Path | None:
        """The built-in clip that says a sentence: the language's, or else the English one."""
        for each in (built_in_or_english(language or self.language), ENGLISH):
            if self._listed(name, each):
                return self.place_of_clip(name, each)
        return None

    def place_of_clip(self, name: str, language: str) -> Path:
        folder, there = self._home(name)
        return folder / language / f"{there}.mp3"

    def every_line(self, language: str = ENGLISH) -> Iterator[Line]:
        """Every sentence that the board can say."""
        blanks = {spec.words: spec.all_blanks for spec in self._games.values()}
        filled = {
            folder: {phrase: list(ways) for phrase, ways in each().items()}
            for folder, each in (blanks | {SHARED: _shared_blanks}).items()
        }
        for name, phrase in self.phrases.items():
            first_wording = re.sub(r"-v\d+$", "", phrase.name)
            ways = filled[phrase.folder].get(first_wording, [] if phrase.blanks else [()])
            if self._has(name, built_in_or_english(language)):
                lines = (Line(name, *way) for way in ways)
                yield from (line for line in lines if line not in self._named_forms)

    def table_to_translate(self) -> str:
        from beanboard.speech.table import as_table

        def blanked(name: str, phrase: Phrase) -> Line:
            return Line(name, *(f"{{{number}}}" for number in range(phrase.blanks)))

        return as_table(
            {name: self.word(blanked(name, it), ENGLISH) for name, it in self.phrases.items()},
            NOUNS,
        )

    @property
    def _is_the_familys(self) -> bool:
        return self.language == self.family_language

    def _is_a_table_without(self, phrase: str) -> bool:
        return self._is_the_familys and bool(self.folder) and phrase not in self._own_phrases

    def _has(self, name: str, language: str) -> bool:
        phrase = self.phrases[name]
        return language == ENGLISH or sentences_in(phrase.folder, language).has(phrase)

    def _home(self, name: str) -> tuple[Path, str]:
        """A sentence's folder, and its name there."""
        phrase = name
        while phrase not in self.phrases and "_" in phrase:
            phrase = phrase.rpartition("_")[0]
        home = self.phrases.get(phrase) or Phrase(SHARED, phrase, 0)
        return home.folder, home.name + name.removeprefix(phrase)

    def _listed(self, name: str, language: str) -> Listed | None:
        folder, there = self._home(name)
        return sentences_in(folder, language).listed.get(there)

    def _origin(self, line: Line) -> tuple[bool, bool, bool]:
        return (
            self._is_the_familys and line.phrase in self._own_phrases,
            self._is_the_familys and line.name in self.recorded,
            self._has(line.phrase, built_in_or_english(self.language)),
        )

    def _add(self, folder: Path, game: str) -> None:
        """Adds a folder's phrases. One whose name is taken gets the game's name before it."""
        if folder in self._renamed:
            return
        phrases = phrases_in(folder)
        renamed = {name: f"{game}-{name}" for name in phrases if name in self.phrases}
        self._renamed[folder] = renamed
        for name, phrase in phrases.items():
            self.phrases[renamed.get(name, name)] = phrase
            if form := phrase.form_of:
                line = Line(renamed.get(form.phrase, form.phrase), *form.blanks)
                self._named_forms[line] = Line(renamed.get(name, name))

    def _translate(self, path: Path) -> None:
        from beanboard.speech.table import read_table

        blanks = {name: phrase.blanks for name, phrase in self.phrases.items()}
        table = read_table(path, blanks, NOUNS)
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
        **dict.fromkeys(("turn", "wins"), tuple(product(NOUNS))),
        **dict.fromkeys(("child", "is-next"), tuple(product(ANIMALS))),
        "children": product(range(1, len(COLOURS) + 1)),
        "number": product(GRID.values()),
        "dots": product(FACES),
        "plus": [(start, face, start + face) for start, face in steps],
        "minus": [(start, face, start - face) for start, face in steps if start >= face],
    }
