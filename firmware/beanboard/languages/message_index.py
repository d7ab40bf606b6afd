"""Lists the messages in a Fluent table, without wording them.

`fluent.syntax` would add about 40 ms to a start, so what it finds in the built-in tables is kept
in `index/`, under each table's checksum. Any other table, or one that was edited, is parsed.
After editing a built-in table, run `make indexes`.
"""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from beanboard.files.textfile import checksum
from beanboard.languages.message import Message

INDEX = Path(__file__).with_name("index")


def source_of(folder: Path, language: str) -> str:
    """The text of the folder's table for a language, which is empty if there is none."""
    try:
        return (folder / f"{language}.ftl").read_text("utf-8-sig")
    except FileNotFoundError:
        return ""


def messages_in(folder: Path, language: str) -> Mapping[str, Message]:
    """The messages of the folder's table for a language, by name."""
    source = source_of(folder, language)
    return _messages(source, language) if source else {}


@lru_cache(maxsize=128)
def _messages(source: str, language: str) -> Mapping[str, Message]:
    if listed := _index(language).get(checksum(source)):
        return {name: Message(*fields) for name, fields in listed.items()}
    from beanboard.languages.parsing import parse_messages

    return parse_messages(source)


@cache
def _index(language: str) -> Any:
    try:
        return json.loads((INDEX / f"{language}.json").read_bytes())
    except (OSError, ValueError):
        return {}
