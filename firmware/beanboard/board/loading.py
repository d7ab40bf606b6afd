"""Turns a board file into a checked Board. Pins are driven from it, so any mistake refuses it."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import TypeVar

from beanboard.board import checks
from beanboard.board.model import Board, Key, Light
from beanboard.errors import BadFileError
from beanboard.files.mistakes import LineError, Mistake, UnusableFileError, to_show
from beanboard.files.spelling import nearest, plain
from beanboard.files.typed import Value, read_typed

FORMAT = 1
SHIPPED_BOARDS = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.toml"))}
UNKNOWN_BOARD = "unknown"  # the full one, with no more current than every shipped board can take

_BOARD_FIELDS = ("format", "name", "width", "height", "rows", "columns", "keys", "lights")
_OPTIONAL_NUMBERS = ("one_bit", "milliamps")
_LIGHT_FIELDS = ("name", "label", "x", "y", "pixel")
_WIRING_FIELDS = ("row", "column", "pin")
_TOML_INTEGER = re.compile(r"[+-]?(0|[1-9][0-9_]*)|0[xob]\w+")

T = TypeVar("T")
_Lines = dict[Light | str, int]  # of each key, light and top-level field


def load_board(source: str | Path = "full") -> Board:
    """Load a shipped board by its name, or any board by its path. Raises BadFileError."""
    if source == UNKNOWN_BOARD:
        least = min(_shipped(name).milliamps for name in SHIPPED_BOARDS)
        return replace(_shipped("full"), milliamps=least)
    return (
        _shipped(source) if isinstance(source, str) and source in SHIPPED_BOARDS else _load(source)
    )


@cache
def _shipped(name: str) -> Board:
    return _load(name)


def _load(source: str | Path) -> Board:
    path = _find(source)
    top, mistakes = read_typed(path)
    if mistakes:
        raise UnusableFileError(*to_show(mistakes))
    lines: _Lines = {plain(name): value.line for name, value in top.entries()}
    try:
        return _board(_Fields("the board", top), lines)
    except LineError as error:
        raise UnusableFileError(error.in_file(path)) from error
    except checks.BoardError as error:
        mistake = Mistake(path, lines.get(error.about), str(error), error.advice)
        raise UnusableFileError(mistake) from error


def _find(source: str | Path) -> Path:
    if isinstance(source, Path):
        return source
    if source in SHIPPED_BOARDS:
        return SHIPPED_BOARDS[source]
    if not source or (source.isidentifier() and not any(Path().glob(source))):
        hint = nearest(source, SHIPPED_BOARDS)
        raise BadFileError(f"{source!r} is no file or shipped board; {hint}")
    return Path(source)


class _Fields:
    """The fields of the board, or of its nth key or light."""

    def __init__(self, kind: str, table: Value, nth: int = 0) -> None:
        entries = [(plain(field), value) for field, value in table.entries()]
        self._values = dict(reversed(entries))
        self._line = table.line or None
        self._who = kind
        if nth:
            name = _text(self._values["name"]) if "name" in self else None
            self._who = f"{kind} {name!r:.60}" if name else f"{kind} number {nth}"
        for field, value in entries:
            first = self._values[field]
            if value is not first and (value.text is None or value.text != first.text):
                raise self._error(value.line, "a field is given twice", f"keep one {field}")

    def __contains__(self, field: str) -> bool:
        return field in self._values

    def allow_only(self, known: Collection[str]) -> None:
        for field, value in reversed(self._values.items()):
            if field not in known:
                raise self._error(value.line, f"unknown field {field!r}", nearest(field, known))

    def text(self, field: str) -> str:
        return self._take(field, "text in quotes", _text)

    def whole(self, field: str) -> int:
        return self._take(field, "a whole number", _whole)

    def length(self, field: str) -> float:
        return float(self._take(field, "a number of millimetres", lambda it: it.number("mm")))

    def each(self, field: str, wanted: str, read: Callable[[Value], T | None]) -> tuple[T, ...]:
        if field not in self:
            return ()
        wanted = f"a list of {wanted}"
        items = self._take(field, wanted, _list)
        return tuple(self._read(field, item, wanted, read) for item in items)

    def _take(self, field: str, wanted: str, read: Callable[[Value], T | None]) -> T:
        if field not in self:
            raise self._error(self._line, f"{field} is missing", f"add it, as {wanted}")
        return self._read(field, self._values[field], wanted, read)

    def _read(self, field: str, value: Value, wanted: str, read: Callable[[Value], T | None]) -> T:
        if (found := read(value)) is None:
            raise self._error(value.line, f"{field} must be {wanted}, not {value.shown}")
        return found

    def _error(self, line: int | None, cause: str, advice: str = "") -> LineError:
        return LineError(line, f"{self._who}: {cause}", advice)


def _board(fields: _Fields, lines: _Lines) -> Board:
    _check_format(fields)
    fields.allow_only(_BOARD_FIELDS + _OPTIONAL_NUMBERS)
    lights = sorted(_lights(fields, lines), key=lambda light: light.pixel)
    checks.check_lights(lights)
    board = Board(
        name=fields.text("name"),
        width=fields.length("width"),
        height=fields.length("height"),
        rows=fields.each("rows", "whole numbers", _whole),
        columns=fields.each("columns", "whole numbers", _whole),
        keys=MappingProxyType({key.name: key for key in lights if isinstance(key, Key)}),
        lights=MappingProxyType({light.name: light for light in lights}),
        pixel_count=lights[-1].pixel + 1 if lights else 0,
        **{field: fields.whole(field) for field in _OPTIONAL_NUMBERS if field in fields},
    )
    checks.check_board(board)
    return board


def _check_format(fields: _Fields) -> None:
    if "format" not in fields:
        raise LineError(None, f"the line 'format = {FORMAT}' is missing", "add it at the top")
    if (found := fields.whole("format")) != FORMAT:
        cause = f"is in format {found}, and this version reads only format {FORMAT}"
        raise checks.BoardError(cause, "format")


def _lights(fields: _Fields, lines: _Lines) -> list[Light]:
    keys, others = fields.each("keys", "tables", _table), fields.each("lights", "tables", _table)
    checks.check_count(len(keys) + len(others))
    lights = [
        *(_key(_Fields("key", table, nth)) for nth, table in enumerate(keys, 1)),
        *(_light(_Fields("light", table, nth)) for nth, table in enumerate(others, 1)),
    ]
    lines.update((light, table.line) for light, table in zip(lights, keys + others, strict=True))
    return lights


def _key(fields: _Fields) -> Key:
    fields.allow_only(_LIGHT_FIELDS + _WIRING_FIELDS)
    wiring = (fields.whole(field) if field in fields else None for field in _WIRING_FIELDS)
    return Key(*_light_fields(fields), *wiring)


def _light(fields: _Fields) -> Light:
    fields.allow_only(_LIGHT_FIELDS)
    return Light(*_light_fields(fields))


def _light_fields(fields: _Fields) -> tuple[str, str, float, float, int]:
    name = fields.text("name").lower()
    label = fields.text("label") if "label" in fields else name
    return name, label, fields.length("x"), fields.length("y"), fields.whole("pixel")


def _text(value: Value) -> str | None:
    if value.text is None:
        return None
    if _TOML_INTEGER.fullmatch(value.source) and (number := value.number()) is not None:
        return str(number)
    pasted = "\N{NO-BREAK SPACE}" in value.source  # from a web page
    return (value.text.replace("\N{NO-BREAK SPACE}", " ") if pasted else value.text).strip()


def _whole(value: Value) -> int | None:
    number = value.number()
    return number if isinstance(number, int) else None


def _list(value: Value) -> list[Value] | None:
    return value.content if isinstance(value.content, list) else None


def _table(value: Value) -> Value | None:
    return value if isinstance(value.content, dict) else None
