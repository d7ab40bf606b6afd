"""Starts a new language's tables as copies of the English ones."""

import re
from pathlib import Path

from beanboard.languages import ENGLISH
from beanboard.languages.tables import HOME


def start_tables(language: str, under: Path = HOME.parent) -> list[Path]:
    if not re.fullmatch(r"[a-z]+", language):
        raise ValueError("name a language in English, in small letters: italian")
    tables = []
    for english in sorted(under.rglob(f"{ENGLISH}.ftl")):
        tables.append(table := english.with_stem(language))
        if not table.exists():
            table.write_bytes(english.read_bytes())
    return tables
