"""The built-in languages, and `Words`, which words a message from their Fluent tables."""

import unicodedata
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from beanboard.languages.message_index import messages_in, source_of

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

ENGLISH = "english"
HOME = Path(__file__).parent


class Noun(str):
    """A colour or an animal by its English name, for a blank. Any other text is left as it is."""


class WordingError(ValueError):
    """A message is broken, or names a blank that it was not given."""


@cache
def built_in_languages() -> tuple[str, ...]:
    names = (table.stem for table in HOME.glob("*.ftl"))
    return tuple(sorted(names, key=lambda name: (name != ENGLISH, name)))


def built_in_or_english(language: str) -> str:
    """The language of all that a family's own table does not word."""
    return language if language in built_in_languages() else ENGLISH


def language_called(name: str) -> str | None:
    """The built-in language with this own name or code, such as "Español", "espanol" or "es"."""

    def bare(text: str) -> bytes:
        return unicodedata.normalize("NFKD", text.strip().casefold()).encode("ascii", "ignore")

    for language in built_in_languages():
        own, code = _shared(language, "language-name", ""), Words(HOME, language).code
        if bare(name) and bare(name) in (bare(own), bare(code)):
            return language
    return None


def _shared(language: str, name: str, default: str) -> str:
    message = messages_in(HOME, language).get(name)
    return message.text if message else default


def check_table(folder: Path, language: str) -> None:
    """Checks a table, and raises WordingError at the first line that is no Fluent."""
    from beanboard.languages.parsing import first_mistake  # slow to import

    if mistake := first_mistake(source_of(folder, language)):
        raise WordingError(f"{folder / language}.ftl: {mistake}")


class Words:
    """A folder's messages: from its table for the language, the language's own, or else English."""

    def __init__(self, folder: Path, language: str = ENGLISH) -> None:
        self.folder, self.language = folder, language

    def __call__(self, name: str, /, **blanks: object) -> str:
        if not self.has(name) and self.language != ENGLISH:
            return self._english(name, **blanks)
        values = dict(blanks)
        for blank, value in blanks.items():
            if isinstance(value, Noun) and self.has(f"noun-{value}"):
                values |= self._forms(blank, f"noun-{value}")
        return self._format(name, values)

    def has(self, name: str) -> bool:
        """Whether this language words the message itself, without English."""
        return self._bundle.has_message(name)

    def noun(self, name: str) -> str:
        return self(f"noun-{name}")

    @property
    def locale(self) -> str:
        """The locale for a page's `lang`, such as "es"."""
        return _shared(self.language, "language-locale", "en")

    @property
    def code(self) -> str:
        """The locale without its region: "en" for "en-GB"."""
        return self.locale.partition("-")[0]

    @cached_property
    def _english(self) -> "Words":
        return Words(self.folder)

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle, FluentResource  # slow to import

        bundle = FluentBundle([self.locale], use_isolating=False)
        for folder in (self.folder, HOME):  # the first wording of a name stands
            bundle.add_resource(FluentResource(source_of(folder, self.language)))
        return bundle

    def _forms(self, blank: str, noun: str) -> dict[str, str]:
        attributes = self._bundle.get_message(noun).attributes.items()
        forms = {f"{blank}-{form}": self._bundle.format_pattern(it)[0] for form, it in attributes}
        return {name: str(form) for name, form in forms.items()} | {blank: self._format(noun, {})}

    def _format(self, name: str, values: Mapping[str, object]) -> str:
        table = self.folder / f"{self.language}.ftl"
        if not self.has(name) or (pattern := self._bundle.get_message(name).value) is None:
            raise WordingError(f"{table} has no readable message {name}")
        text, errors = self._bundle.format_pattern(pattern, dict(values))
        if errors:
            raise WordingError(f"{table}: {name}: {errors[0]}")
        return str(text)
