"""The save's format: turns a `SavedState` into the bytes of a file, and back."""

import json
import re
import zlib
from collections.abc import Collection
from copy import deepcopy
from dataclasses import asdict

from beanboard.engine.saved_state import SavedState

FORMAT = 1


class LaterSaveError(ValueError):
    """The save is in a format that only a later Beanboard can read."""


def encode(state: SavedState) -> bytes:
    content = json.loads(json.dumps(asdict(state), default=sorted))  # as it will be read back
    save = {"format": FORMAT, "crc32": _checksum(content), "memory": content}
    return json.dumps(save).encode() + b"\n"


def decode(data: bytes) -> SavedState:
    """The state that a save holds. Raises LaterSaveError, or else ValueError if it is damaged."""
    try:
        save = json.loads(data)
        if type(version := save["format"]) is int and version > FORMAT:
            raise LaterSaveError(f"is in format {version}, and this version knows only {FORMAT}")
        if version != FORMAT or save["crc32"] != _checksum(save["memory"]):
            raise ValueError("the format or the checksum is wrong")
        return SavedState.from_json(save["memory"])
    except (LookupError, TypeError, RecursionError) as error:
        raise ValueError(f"it is no save: {error!r}") from error


def without(data: bytes, children: Collection[int]) -> bytes | None:
    """The save with no language or seat of theirs. None if it is garbled, and may name one."""
    try:
        save = json.loads(data)
        memory = save["memory"]
        was_whole, before = save["crc32"] == _checksum(memory), deepcopy(memory)
        for child in children:
            memory.get("languages", {}).pop(str(child), None)
        if seats := (memory.get("options") or {}).get("children"):
            memory["options"]["children"] = [None if it in children else it for it in seats]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        numbers = "|".join(map(str, children))
        mention = rf'"({numbers})": "|"children": \[[\w, ]*\b({numbers})\b'
        return None if re.search(mention.encode(), data) else data
    if memory == before:
        return data
    if was_whole:
        save["crc32"] = _checksum(memory)
    return json.dumps(save).encode() + b"\n"


def _checksum(content: object) -> int:
    return zlib.crc32(json.dumps(content, sort_keys=True).encode())
