"""What the voice needs to know of a language. It comes from the language's own table."""

import re
from functools import cache

from num2words import num2words

from beanboard.engine.drawing.paint import COLOURS
from beanboard.languages import Words
from beanboard.languages.tables import HOME

_MOST = 1000  # a misheard number may be any


class Language:
    def __init__(self, name: str) -> None:
        self.name, self._words = name, Words(HOME, name)
        self.code = self._words.code
        self.speaker, self.phonemes = self._words("voice-speaker"), self._words("voice-phonemes")
        self._same = self._pairs("voice-same-words")
        self._respellings = self._pairs("voice-respellings")
        numbers = [self.words(str(number)) for number in range(_MOST + 1)]
        colours = " ".join(f"{it} {it}s {it}'s" for it in map(self._words.noun, COLOURS))
        self.vital = {
            *(words[end] for words in numbers for end in (0, -1)),  # not the "and" of 101
            *self.words(f"{colours} {self._words('voice-signs')}"),
        }

    def spelt_out(self, text: str) -> str:
        return re.sub(r"\d+", lambda digits: _number(digits[0], self.code), text)

    def to_say(self, text: str) -> str:
        """Spelt so that eSpeak reads it rightly."""
        return _replaced(self.spelt_out(text), self._respellings)

    def in_a_carrier(self, word: str) -> str:
        return self._words("voice-carrier", a=word)

    def words(self, text: str) -> list[str]:
        """In small letters, with numbers and signs spelt out."""
        text = re.sub(r"-(?= ?\d)", f" {self._words('voice-minus')} ", text.lower())
        text = self.spelt_out(text.replace("+", f" {self._words('voice-plus')} "))
        text = _replaced(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"), self._same)
        return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text)

    def _pairs(self, message: str) -> dict[str, str]:
        text = self._words(message) if self._words.has(message) else ""
        pairs = (pair.partition(" = ") for pair in text.split(","))
        return {old.strip(): new.strip() for old, _, new in pairs if new}


@cache
def _number(digits: str, code: str) -> str:
    return str(num2words(int(digits[:9]), lang=code))


def _replaced(text: str, pairs: dict[str, str]) -> str:
    for old, new in pairs.items():
        text = re.sub(rf"\b{old}\b", new, text, flags=re.IGNORECASE)
    return text
