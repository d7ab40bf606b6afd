"""Finds the recordings of a family that say a sentence, whole or joined."""

from collections.abc import Collection, Mapping

from beanboard.engine.scripts.cues import Line
from beanboard.languages import built_in_or_english
from beanboard.speech import joining
from beanboard.speech.built_in_voice import BuiltInVoice
from beanboard.speech.builtin import capitalised
from beanboard.speech.joining import Part, Pattern


class FamilyVoice:
    """A family's own table, if they have one, and what they have recorded."""

    def __init__(self, built_in: BuiltInVoice, language: str) -> None:
        self.phrases: Mapping[str, str] = {}
        self.words: Mapping[str, str] = {}
        self.recorded: Collection[str] = ()
        self.lengths: dict[str, float] = {}  # of the recordings that have been measured
        self._built_in, self._language = built_in, built_in_or_english(language)

    def text(self, line: Line) -> str | None:
        own = self.phrases.get(line.phrase)
        blanks = (self.words.get(str(it), it) for it in line.blanks)
        return capitalised(own.format(*blanks)) if own else None

    def seconds(self, name: str) -> float | None:
        parts = self.parts(name)
        if not all(part.name in self.lengths for part in parts):
            return None
        return sum(self.lengths[part.name] + part.pause for part in parts) or None

    def parts(self, name: str) -> list[Part]:
        """The recordings that say a sentence: the whole of it, or else every part."""
        if name in self.recorded:
            return [Part(name, "")]
        parts = self.parts_to_record(self._built_in.line_named(name)) if self.recorded else []
        return parts if all(part.name in self.recorded for part in parts) else []

    def parts_to_record(self, line: Line) -> list[Part]:
        """The carriers and numbers from which a family's voice can say a line, if it has any."""
        if not (pattern := self._pattern(line)):
            return []
        return [
            part if part.number is None else self._as_a_family_records(part, part.number)
            for part in joining.parts_of(*pattern, line.blanks)
        ]

    def _pattern(self, line: Line) -> Pattern | None:
        language = self._language
        if not (own := self.phrases.get(line.phrase)):
            is_whole = self._built_in.listed(line.name, language) and line.phrase != "number"
            return None if is_whole else self._built_in.pattern(line, language)
        if not any(isinstance(it, int) for it in line.blanks):
            return None
        *_, name = joining.pattern_names(line.phrase, line.blanks)
        slots = (
            f"{{{place}}}" if isinstance(it, int) else self.words.get(it, it)
            for place, it in enumerate(line.blanks)
        )
        return Pattern(name, own.format(*slots))

    def _as_a_family_records(self, part: Part, number: int) -> Part:
        """A number's part: in its tune or form if they have recorded that, or else alone."""
        is_recorded = part.name in self.recorded
        return part if is_recorded else part._replace(name=joining.number_clip(number))
