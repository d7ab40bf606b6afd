"""A memory as the bytes of a save, and back."""

import json
import re
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict
from functools import cached_property, reduce
from operator import getitem
from typing import Any

from beanboard.engine.saved_state import SavedState

FORMAT = 1

# The first release kept these in `menu`. They are read once, and have become `choices`.
_RETIRED = frozenset(
    ("memory", "menu", name)
    for name in (
        *("players", "computers", "strength", "short", "lucky_roll"),
        *("show_me", "colours", "first", "plans", "scoring"),
    )
)
_OF_THE_GAME = (("memory", "options"), ("memory", "progress"))

_Place = tuple[str | int, ...]


class LaterVersionError(ValueError):
    """Written by a later Beanboard, in a way that this one cannot play on from."""


class LaterFields:
    """What the opened save held beyond what this version woke with. The next saves keep it."""

    def __init__(self, opened: bytes = b"{}") -> None:
        self.woke_with: SavedState | None = None
        self._opened = opened
        self._is_same_game = True

    def put_back(self, save: dict[str, Any], memory: SavedState) -> None:
        self._is_same_game &= bool(self.woke_with and self.woke_with.options == memory.options)
        for place, value in self._fields:
            if self._is_same_game or place[:2] not in _OF_THE_GAME:
                with suppress(LookupError, TypeError, AttributeError):  # what held it has gone
                    holder: Any = reduce(getitem, place[:-1], save)  # type: ignore[arg-type]
                    holder.setdefault(place[-1], deepcopy(value))

    @cached_property
    def _fields(self) -> list[tuple[_Place, object]]:
        if self.woke_with is None:
            return []
        return list(_only_in(json.loads(self._opened), _as_json(self.woke_with), ()))


def encode(memory: SavedState, later: LaterFields) -> bytes:
    save = _as_json(memory)
    later.put_back(save, memory)
    save["crc32"] = _checksum(save["memory"])
    return json.dumps(save).encode() + b"\n"


def decode(data: bytes) -> SavedState:
    """Raises LaterVersionError, or else ValueError if it is damaged."""
    try:
        save = json.loads(data)
        if type(version := save["format"]) is int and version > FORMAT:
            raise LaterVersionError(f"is in format {version}, and this version knows only {FORMAT}")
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


def _as_json(memory: SavedState) -> dict[str, Any]:
    content = json.loads(json.dumps(asdict(memory), default=sorted))  # as it will be read back
    return {"format": FORMAT, "crc32": 0, "memory": content}


def _checksum(content: object) -> int:
    return zlib.crc32(json.dumps(content, sort_keys=True).encode())


def _only_in(theirs: object, ours: object, place: _Place) -> Iterator[tuple[_Place, object]]:
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for name, value in theirs.items():
            if name in ours:
                yield from _only_in(value, ours[name], (*place, name))
            elif (*place, name) not in _RETIRED:
                yield (*place, name), value
    elif isinstance(theirs, list) and isinstance(ours, list):
        for index, (their, our) in enumerate(zip(theirs, ours, strict=False)):
            yield from _only_in(their, our, (*place, index))
