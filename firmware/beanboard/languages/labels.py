"""Translates the short labels that code declares in English."""

import re
from functools import cache, lru_cache
from pathlib import Path

from beanboard.languages.message_index import messages_in
from beanboard.languages.tables import HOME, built_in_or_english

WRITTEN = "written"  # the folder of tables for what is read, and not spoken


@lru_cache(maxsize=1024)  # bounded, as an outside game may put a score in a label
def label(text: str, language: str, folder: Path | None = None) -> str:
    """The label in a language: from a game's `folder` or the shared tables, or else `text`."""
    language, name = built_in_or_english(language), slug(text)
    for home in (folder, HOME):
        if home and (found := _lines(home / WRITTEN, language).get(f"label-{name}")):
            return found
    noun = _lines(HOME, language).get(f"noun-{name}")
    return noun.capitalize() if noun else text


def slug(text: str) -> str:
    """A label's name in a table: "Add, take 2 dice" gives `add-take-2-dice`."""
    return "-".join(re.findall(r"\w+", text.lower()))


@cache
def _lines(folder: Path, language: str) -> dict[str, str]:
    """The first line of each message that is plain text."""
    try:
        messages = messages_in(folder, language)
    except (
        OSError,
        UnicodeError,
        RecursionError,
    ):  # a game's bad table must not stop play
        return {}
    return {name: it.text.partition("\n")[0] for name, it in messages.items()}
