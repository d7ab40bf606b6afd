"""The one reader of typed files: TOML, and whatever clearly means the same.

`tomllib` stops at the first mistake, gives no value's line and has no limits, so the statements
are taken apart here. It still decodes the escapes in text, and the tests compare the two.
"""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from pathlib import Path

from beanboard.files.mistakes import MAX_MISTAKES, LineError, Mistake
from beanboard.files.spelling import MAX_NUMBER_LENGTH, as_number, plain
from beanboard.files.textfile import read_text

MAX_DEPTH = 16  # of brackets within brackets, and of the parts of a dotted name
MAX_NAME_LENGTH = 100
MAX_VALUES = 25_000  # the largest board has 16,000

_SPACE = r"[^\S\n]*"
_DOUBLE = '"\u201c-\u201f\u00ab\u00bb'
_SINGLE = "'\u2018-\u201b"
_EQUALS = "=:\uff1d\uff1a"
_ESCAPED = r'[^"\\\n]*(?:\\.[^"\\\n]*)*'

_BLANK = re.compile(r"[\s\u200b\ufeff]*(?:(?:#|;|//|```).*\s*)*")
_LINE_END = re.compile(rf"{_SPACE}(?:#|$)", re.MULTILINE)
_ITEM_END = re.compile(rf"{_SPACE}(?:[#,\]}}]|$)", re.MULTILINE)
_HEADER_END = re.compile(rf"\]\]?{_LINE_END.pattern}", re.MULTILINE)
_STATEMENT = re.compile(
    rf"\n{_SPACE}(?:[\w\"'][^\n\[{{#{_EQUALS}]*[{_EQUALS}]|\[\[?[\w .-]+{_HEADER_END.pattern})",
    re.MULTILINE,
)
_SIMPLE_NAME = re.compile(rf"([\w-]{{1,{MAX_NAME_LENGTH}}}) *={_SPACE}")
_QUOTED_NAME = re.compile(rf"""{_SPACE}("{_ESCAPED}"|'[^'\n]*'){_SPACE}(?=[.\]{_EQUALS}])""")
_BARE_NAME = re.compile(rf"[^.,#\n\[\]{{}}{_EQUALS}]*")
_ASSIGNS = re.compile(rf"[{_EQUALS}]{_SPACE}")
_QUOTE = re.compile(f"[{_DOUBLE}{_SINGLE}]")
_LONG_TEXT = re.compile(r'"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*"{3,5}' r"|'''.*?'{3,5}", re.DOTALL)
_TEXT = re.compile(rf""""{_ESCAPED}"|'[^'\n]*'""")
_OPENING_QUOTES = (re.compile(f"[{_DOUBLE}]"), re.compile(f"[{_SINGLE}]"))
_TABLE_START = re.compile(r"\{(?!\d+\})")  # `{0} players` is a sentence
_BARE = re.compile(r"[^#\n]*")
_BARE_ITEM = re.compile(r"[^#\n,=\[\]{}]*")
_BARE_FIELD = re.compile(rf"\d+,\d+(?={_SPACE}[,}}])|{_BARE_ITEM.pattern}")
_DIGITS = re.compile(r"[+-]?\d[\da-fA-FxXoO_.,+-]*")


@dataclass(slots=True)
class Value:
    """Text (which may spell a number), a list or a table, and the line on which it starts.

    A table keeps every value given for a name, as spelt and in order.
    """

    line: int
    source: str  # as typed; for a table that a [header] opens, the header
    content: "str | list[Value] | dict[str, list[Value]]"

    @property
    def text(self) -> str | None:
        return self.content if isinstance(self.content, str) else None

    @property
    def quoted(self) -> bool:
        return bool(_QUOTE.match(self.source))

    @property
    def is_section(self) -> bool:
        return isinstance(self.content, dict) and self.source.startswith("[")

    @property
    def shown(self) -> str:
        """Short enough for a message."""
        return f"{self.source if self.text is None else self.text!r:.60}"

    def number(self, *units: str) -> float | None:
        return None if self.text is None else as_number(self.text, *units)

    def entries(self) -> "list[tuple[str, Value]]":
        """A table's names as spelt, with their values. Anything else has none."""
        if not isinstance(self.content, dict):
            return []
        return [(name, value) for name, values in self.content.items() for value in values]

    def named(self, name: str) -> "list[Value]":
        """A table's values for a name in any spelling, with those of the exact spelling first."""
        if not isinstance(self.content, dict):
            return []
        wanted = plain(name)
        others = (spelt for spelt in self.content if spelt != name and plain(spelt) == wanted)
        return [value for spelt in (name, *others) for value in self.content.get(spelt, ())]


def read_typed(path: Path) -> tuple[Value, list[Mistake]]:
    """The file as a table, less each statement that is a mistake.

    Raises UnusableFileError if it cannot be read as text at all.
    """
    return read_with_text(path)[:2]


def read_with_text(path: Path) -> tuple[Value, list[Mistake], str]:
    """As `read_typed`, for a reader that must make what it can of the rest."""
    parser = _Parser(read_text(path))
    errors = parser.read_all()
    return parser.top, [error.in_file(path) for error in errors], parser.text


def without_comment(line: str) -> str:
    blank = _BLANK.match(line)
    return line[blank.end() if blank else 0 :].partition("#")[0]


@dataclass(eq=False, repr=False)
class _Parser:
    text: str
    top: Value = field(default_factory=lambda: Value(0, "", {}))
    at: int = 0
    count: int = 0
    spent: int = 0  # no statement starts before here, even after a mistake
    in_brackets: bool = False
    newlines: list[int] = field(init=False)
    section: Value = field(init=False)

    def read_all(self) -> list[LineError]:
        self.newlines = [found.start() for found in re.finditer("\n", self.text)]
        self.section = self.top
        errors = []
        while self._next():
            self.spent, self.in_brackets = self.at, False
            try:
                self._statement()
            except LineError as error:
                errors.append(error)
                if self.count > MAX_VALUES or len(errors) == MAX_MISTAKES:
                    break
                self._recover()
        return errors

    def _recover(self) -> None:
        """Goes to the next line, or past the rest of a list that was spread over several."""
        end = self.text.find("\n", self.spent)
        if end >= 0 and self.in_brackets:
            found = _STATEMENT.search(self.text, end)
            end = found.start() if found else -1
        self.at = len(self.text) if end < 0 else end

    def _statement(self) -> None:
        if self.text[self.at] == "[":
            self._header()
        else:
            self._assignment(self.section, 0)

    def _header(self) -> None:
        line, start = self._line(), self.at
        self._count()
        many = self.text.startswith("[[", start)
        self.at += 2 if many else 1
        names = self._names()
        if names:
            source = self.text[start : self.at] + ("]]" if many else "]")
            if many:
                self.section = self._new(line, source, {})
                self._list_in(self._table_in(self.top, names[:-1], source), names[-1], source)
            else:
                self.section = self._table_in(self.top, names, source)
        if not (names and self._take(_HEADER_END)):
            raise LineError(line, "this heading cannot be read", "write [name], alone on its line")
        self.at = self._end_of_line()

    def _table_in(self, table: Value, names: list[str], source: str) -> Value:
        """The table that a dotted name leads to, made if it is new."""
        for name in names:
            values = _values(table, name)
            last = values[-1] if values else None
            if last and isinstance(last.content, list) and last.content:
                last = last.content[-1] if last.content[-1].is_section else None
            if not last or not isinstance(last.content, dict):
                values.append(last := self._new(self._line(), source, {}))
            table = last
        return table

    def _list_in(self, table: Value, name: str, source: str) -> None:
        """Adds the section to the list that its [[header]] names."""
        values = _values(table, name)
        items = values[-1].content if values else None
        if isinstance(items, list) and items and items[-1].is_section:
            items.append(self.section)
        else:
            values.append(self._new(self.section.line, source, [self.section]))

    def _assignment(self, table: Value, depth: int) -> None:
        start = self.at
        if simple := self._take(_SIMPLE_NAME):
            names = [simple[1]]
        elif not ((names := self._names()) and self._take(_ASSIGNS)):
            typed = self.text[start : self._end_of_line()].strip()
            if depth:
                raise self._error(f"{typed!r:.60} is no `name = value`", "check each { , and }")
            cause = f"{typed!r:.60} is neither `name = value` nor a # comment"
            raise self._error(cause, "add the = or the #")
        name = names[-1]
        value = self._value(name, depth, _BARE_FIELD if depth else _BARE)
        if len(names) > 1:
            table = self._table_in(table, names[:-1], ".".join(names))
        _values(table, name).append(value)

    def _names(self) -> list[str]:
        """The parts of a dotted name, or none if there is no name here."""
        names: list[str] = []
        while True:
            if quoted := self._take(_QUOTED_NAME):
                name = self._decoded("a name", quoted[1])
            elif not (name := _unquoted(self._span(_BARE_NAME))):
                return []
            if len(name) > MAX_NAME_LENGTH:
                raise self._past_limit("a name is longer", f"{MAX_NAME_LENGTH} characters")
            if len(names) == MAX_DEPTH:
                raise self._past_limit("a dotted name has more parts", str(MAX_DEPTH))
            names.append(name)
            if not self.text.startswith(".", self.at):
                return names
            self.at += 1

    def _value(self, name: str, depth: int, bare: re.Pattern[str]) -> Value:
        line, start = self._line(), self.at
        end = _ITEM_END if depth else _LINE_END
        content: str | list[Value] | dict[str, list[Value]]
        if _QUOTE.match(self.text, start):
            content = self._quoted(name, end)
        elif self.text.startswith("[", start) or _TABLE_START.match(self.text, start):
            content = self._bracketed(name, depth + 1)
        else:
            content = self._bare(name, bare)
        if not end.match(self.text, self.at):
            raise self._error(f"{name} has more after its value", "check each comma and bracket")
        return self._new(line, self.text[start : self.at].rstrip(), content)

    def _bare(self, name: str, pattern: re.Pattern[str]) -> str:
        text = self._span(pattern).strip()
        if not text:
            raise self._error(f"{name} has no value", "write one, or take it out")
        if len(text) > MAX_NUMBER_LENGTH and _DIGITS.fullmatch(text):
            raise self._past_limit("a number is longer", f"{MAX_NUMBER_LENGTH} characters")
        return text

    def _bracketed(self, name: str, depth: int) -> list[Value] | dict[str, list[Value]]:
        if depth > MAX_DEPTH:
            raise self._past_limit("brackets are nested deeper", str(MAX_DEPTH))
        line, opening = self._line(), self.text[self.at]
        closing = "]" if opening == "[" else "}"
        items: list[Value] = []
        fields: dict[str, list[Value]] = {}
        table = Value(line, opening, fields)
        self.in_brackets = True
        self.at += 1
        while (char := self._next()) != closing:
            outside = opening == "[" and _SIMPLE_NAME.match(self.text, self.at)
            if char in ("", "]", "}") or outside:
                raise LineError(line, f"the {opening} of {name} is not closed", f"add a {closing}")
            if opening == "[":
                items.append(self._value(name, depth, _BARE_ITEM))
            else:
                self._assignment(table, depth)
            if self._next() == ",":
                self.at += 1
        self.at += 1
        self.in_brackets = depth > 1
        return items if opening == "[" else fields

    def _quoted(self, name: str, end: re.Pattern[str]) -> str:
        if self.text.startswith(('"""', "'''"), self.at):
            found = _LONG_TEXT.match(self.text, self.at)
            if found and (end.match(self.text, found.end()) or not _opens_another(found[0])):
                self.spent = found.end()  # so that no line inside it is ever a statement
                text = self._decoded(name, found[0])
                self.at = found.end()
                return text
        elif (found := _TEXT.match(self.text, self.at)) and end.match(self.text, found.end()):
            self.at = found.end()
            return self._decoded(name, found[0])
        elif (loose := self._loosely_quoted(name, end)) is not None:
            return loose
        advice = "one is missing, or text follows it"
        raise self._error(f"{name} cannot be read between its quotes", advice)

    def _loosely_quoted(self, name: str, end: re.Pattern[str]) -> str | None:
        """Text in curly quotes, in one curly and one straight, or with an apostrophe inside."""
        double, single = _OPENING_QUOTES
        quote = double if double.match(self.text, self.at) else single
        marks = re.compile(rf"{quote.pattern}|\n")
        for found in marks.finditer(self.text, self.at + 1):
            if found[0] != "\n" and end.match(self.text, found.end()):
                inside, self.at = self.text[self.at + 1 : found.start()], found.end()
                return self._decoded(name, f'"{inside}"') if quote is double else inside
            if found[0] == "\n" or (found[0] == '"' and self.text[found.start() - 1] != "\\"):
                break
        return None

    def _decoded(self, name: str, quoted: str) -> str:
        if quoted[:3] not in ('"""', "'''") and (quoted[0] == "'" or "\\" not in quoted):
            return quoted[1:-1]
        import tomllib  # most files have no escapes

        self._count()
        try:
            return str(tomllib.loads(f"text = {quoted}")["text"])
        except tomllib.TOMLDecodeError:
            advice = "write / for \\" if "\\" in quoted else "type it afresh"
            raise self._error(f"{name} cannot be read between its quotes", advice) from None

    def _new(
        self, line: int, source: str, content: str | list[Value] | dict[str, list[Value]]
    ) -> Value:
        self._count()
        return Value(line, source, content)

    def _count(self) -> None:
        """A heading and a decoding take as long as a value, so they count as one."""
        self.count += 1
        if self.count > MAX_VALUES:
            raise self._past_limit("the file has more values", f"{MAX_VALUES:,}")

    def _next(self) -> str:
        """Passes over space and comments, and gives the character after them, if there is one."""
        self._take(_BLANK)
        return self.text[self.at : self.at + 1]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def _span(self, pattern: re.Pattern[str]) -> str:
        found = self._take(pattern)
        return found[0] if found else ""

    def _line(self) -> int:
        return bisect_left(self.newlines, self.at) + 1

    def _end_of_line(self) -> int:
        end = self.text.find("\n", self.at)
        return len(self.text) if end < 0 else end

    def _error(self, cause: str, advice: str) -> LineError:
        return LineError(self._line(), cause, advice)

    def _past_limit(self, what: str, limit: str) -> LineError:
        return self._error(f"{what} than the limit of {limit}", "shorten it, or take it out")


def _values(table: Value, name: str) -> list[Value]:
    assert isinstance(table.content, dict)
    return table.content.setdefault(name, [])


def _unquoted(name: str) -> str:
    return name.strip().strip("\"'\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb").strip()


def _opens_another(long_text: str) -> bool:
    """Whether what looked like its closing quotes follow an `=`, and so open a later value."""
    return long_text.rstrip("\"'").rstrip(" \t").endswith("=")
