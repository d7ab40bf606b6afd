"""Turns a sentence's name and numbers into words, and knows how long they take to say."""

import logging
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from beanboard.engine.gamekit.spec import GameSpec
from beanboard.engine.scripts.cues import Line
from beanboard.files.mistakes import Mistake
from beanboard.languages import ENGLISH, built_in_languages, built_in_or_english
from beanboard.speech import joining
from beanboard.speech.blanks import NOUNS, shared_blanks
from beanboard.speech.builtin import Listed, Phrase, capitalised, phrases_in, sentences_in
from beanboard.speech.joining import Part, Pattern

SHARED = Path(__file__).parent  # the words that any game may use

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
        self.recorded: Collection[str] = ()  # the sentences that a family has recorded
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
        spoken = language if self._has(line.phrase, language) else ENGLISH
        if listed := self._listed(line.name, spoken):
            return listed.text
        pattern = self._pattern(line, spoken)
        return (
            joining.filled(pattern.template, line.blanks) if pattern else self.word(line, language)
        )

    def word(self, line: Line, language: str) -> str:
        """The sentence as a built-in language's tables word it now, whatever its clip says."""
        phrase = self.phrases[line.phrase]
        return sentences_in(phrase.folder, language).word(phrase, line.blanks)

    def seconds(self, line: Line) -> float:
        """How long the sentence takes to say, or a guess if it has no clips."""
        name = self._named_forms.get(line, line).name
        theirs = self.recorded_parts(name) if self._is_the_familys else []
        if theirs and all(part.name in self.recorded_lengths for part in theirs):
            return sum(self.recorded_lengths[part.name] + part.pause for part in theirs)
        language, parts = self.built_in_parts(name)
        if parts:
            clips = (self._listed(part.name, language) for part in parts)
            return sum(it.seconds for it in clips if it) + sum(part.pause for part in parts)
        return _SECONDS_A_SENTENCE + _SECONDS_A_WORD * len(self.text(line).split(" "))

    def built_in_parts(self, name: str, language: str = "") -> tuple[str, list[Part]]:
        """The built-in clips that say a sentence, and their language: its own, or else English."""
        for each in (built_in_or_english(language or self.language), ENGLISH):
            if listed := self._listed(name, each):
                return each, [Part(name, listed.text)]
            line = self._line_named(name)
            if pattern := self._pattern(line, each):
                parts = [
                    self._in_a_listed_form(it, each)
                    for it in joining.parts_of(*pattern, line.blanks)
                ]
                if all(self._listed(part.name, each) for part in parts):
                    return each, parts
        return ENGLISH, []

    def recorded_parts(self, name: str) -> list[Part]:
        """A family's recordings that say a sentence: the whole of it, or else every part."""
        if name in self.recorded:
            return [Part(name, "")]
        parts = self.parts_to_record(self._line_named(name)) if self.recorded else []
        return parts if all(part.name in self.recorded for part in parts) else []

    def parts_to_record(self, line: Line) -> list[Part]:
        """The carriers and numbers from which a family's voice can say a line, if it has any."""
        if not (pattern := self._familys_pattern(line)):
            return []
        return [
            part if part.number is None else self._as_a_family_records(part, part.number)
            for part in joining.parts_of(*pattern, line.blanks)
        ]

    def clip(self, name: str, language: str = "") -> Path | None:
        """The file of a built-in clip: the language's, or else the English one."""
        for each in (built_in_or_english(language or self.language), ENGLISH):
            if self._listed(name, each):
                return self.place_of_clip(name, each)
        return None

    def place_of_clip(self, name: str, language: str) -> Path:
        folder, there = self._home(name)
        return folder / language / f"{there}.mp3"

    def every_line(self, language: str = ENGLISH) -> Iterator[Line]:
        """Every sentence that the installed games say. Any other numbers can be said too."""
        blanks = {spec.words: spec.all_blanks for spec in self._games.values()}
        filled = {
            folder: {phrase: list(ways) for phrase, ways in each().items()}
            for folder, each in (blanks | {SHARED: shared_blanks}).items()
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

    def _phrase_of(self, name: str) -> str:
        while name not in self.phrases and "_" in name:
            name = name.rpartition("_")[0]
        return name

    def _home(self, name: str) -> tuple[Path, str]:
        """A clip's folder, and its name there."""
        phrase = self._phrase_of(name)
        home = self.phrases.get(phrase) or Phrase(SHARED, phrase, 0)
        return home.folder, home.name + name.removeprefix(phrase)

    def _listed(self, name: str, language: str) -> Listed | None:
        folder, there = self._home(name)
        return sentences_in(folder, language).listed.get(there)

    def _line_named(self, name: str) -> Line:
        phrase = self._phrase_of(name)
        words = name.removeprefix(phrase).split("_")[1:]
        return Line(phrase, *(int(it) if it.isascii() and it.isdecimal() else it for it in words))

    def _pattern(self, line: Line, language: str) -> Pattern | None:
        phrase = self.phrases.get(line.phrase)
        if not phrase or len(line.blanks) != phrase.blanks or joining.OPEN in line.blanks:
            return None
        patterns = sentences_in(phrase.folder, language).patterns if line.blanks else {}
        for name in joining.pattern_names(phrase.name, line.blanks):
            if name in patterns:
                return Pattern(line.phrase + name.removeprefix(phrase.name), patterns[name])
        return None

    def _familys_pattern(self, line: Line) -> Pattern | None:
        language = built_in_or_english(self.family_language)
        if not (own := self._own_phrases.get(line.phrase)):
            is_whole = self._listed(line.name, language) and line.phrase != "number"
            return None if is_whole else self._pattern(line, language)
        if not any(isinstance(it, int) for it in line.blanks):
            return None
        *_, name = joining.pattern_names(line.phrase, line.blanks)
        slots = (
            f"{{{place}}}" if isinstance(it, int) else self._own_words.get(it, it)
            for place, it in enumerate(line.blanks)
        )
        return Pattern(name, own.format(*slots))

    def _in_a_listed_form(self, part: Part, language: str) -> Part:
        """A number's part, or its plain tune if it is said the same before a noun."""
        if part.number is None or self._listed(part.name, language):
            return part
        return part._replace(name=joining.number_clip(part.number, joining.GOES_ON))

    def _as_a_family_records(self, part: Part, number: int) -> Part:
        """A number's part: in its tune or form if they have recorded that, or else alone."""
        is_recorded = part.name in self.recorded
        return part if is_recorded else part._replace(name=joining.number_clip(number))

    def _origin(self, line: Line) -> tuple[bool, bool, bool]:
        return (
            self._is_the_familys and line.phrase in self._own_phrases,
            self._is_the_familys and bool(self.recorded_parts(line.name)),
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
