"""What the voice needs to know of a language. It comes from the language's own table."""

import re
from functools import cache

from num2words import num2words

from beanboard.engine.drawing.paint import COLOURS
from beanboard.languages import Words
from beanboard.languages.tables import HOME
from tools.voice.unfit import UNFIT

_MOST = 1000  # a misheard number may be any
FORMS = ("masculine", "feminine")  # of a number, before a noun that it counts


class Language:
    def __init__(self, name: str) -> None:
        self.name, self._words = name, Words(HOME, name)
        self.code = self._words.code
        self.speaker, self.phonemes = self._words("voice-speaker"), self._words("voice-phonemes")
        self._same = self._pairs("voice-same-words")
        self._respellings = self._pairs("voice-respellings")
        self._numerals = self._pairs("voice-numerals")
        self.sample = self._words("voice-sample")
        self.stops = re.findall("[pt]", self._text("voice-cut-before")) or ["p", "t"]
        self.sounds_a_last_t = self._text("voice-sounds-a-last-t") == "yes"
        self._in_form = {form: self._pairs(f"voice-{form}") for form in FORMS}
        self._forms = dict.fromkeys(self._text("voice-not-counted").split(), "")
        self._forms |= {
            word: form for form in FORMS for word in self._text(f"voice-counted-{form}").split()
        }
        numbers = [self.words(str(number)) for number in range(_MOST + 1)]
        colours = " ".join(f"{it} {it}s {it}'s" for it in map(self._words.noun, COLOURS))
        self.numbers_and_signs = {
            *(words[end] for words in numbers for end in (0, -1)),  # not the "and" of 101
            *self.words(self._words("voice-signs")),
        }
        self.vital = {*self.numbers_and_signs, *self.words(colours)}

    def spelt_out(self, text: str) -> str:
        return re.sub(r"\d+", lambda digits: _number(digits[0], self.code), text)

    def to_say(self, text: str) -> str:
        """Spelt so that eSpeak reads it rightly."""

        def said(digits: re.Match[str]) -> str:
            return self.number(int(digits[0]), self.form_before(text[digits.end() :]))

        return _replaced(re.sub(r"\d+", said, text), self._respellings)

    def number(self, number: int, form: str = "") -> str:
        """A number as eSpeak must be given it: alone, or in its form before a noun."""
        alone = _replaced(_number(str(number), self.code), self._numerals)
        return _replaced(alone, self._in_form[form]) if form else alone

    def has_own_form(self, number: int, form: str) -> bool:
        """Whether the number is said differently before such a noun."""
        return self.number(number, form) != self.number(number)

    def form_before(self, following: str) -> str:
        """The form of a number with this text after it, or none if it counts no noun there."""
        word = re.match(r"\s+([^\W\d]+)", following)
        if not word or not self._forms:
            return ""
        if word[1].lower() not in self._forms:
            lists = ", ".join(f"voice-counted-{form}" for form in FORMS)
            raise ValueError(
                f"{word[1]!r} follows a number: add it to {lists} or voice-not-counted,"
                f" in {HOME / self.name}.ftl"
            )
        return self._forms[word[1].lower()]

    def in_a_carrier(self, word: str) -> str:
        return self._words("voice-carrier", a=word)

    def words(self, text: str) -> list[str]:
        """In small letters, with numbers and signs spelt out."""
        text = re.sub(r"-(?= ?\d)", f" {self._words('voice-minus')} ", text.lower())
        text = text.replace("=", f" {self._words('voice-equals')} ")
        text = self.spelt_out(text.replace("+", f" {self._words('voice-plus')} "))
        text = _replaced(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"), self._same)
        return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text)

    def unfit_in(self, heard: str) -> set[str]:
        """The words that no child should hear."""
        return UNFIT.get(self.code, set()).intersection(re.findall(r"\w+", heard.lower()))

    def _text(self, message: str) -> str:
        return self._words(message) if self._words.has(message) else ""

    def _pairs(self, message: str) -> dict[str, str]:
        pairs = (pair.partition(" = ") for pair in self._text(message).split(","))
        return {old.strip(): new.strip() for old, _, new in pairs if new}


@cache
def _number(digits: str, code: str) -> str:
    return str(num2words(int(digits[:9]), lang=code))


def _replaced(text: str, pairs: dict[str, str]) -> str:
    for old, new in pairs.items():
        text = re.sub(rf"\b{old}\b", new, text, flags=re.IGNORECASE)
    return text
