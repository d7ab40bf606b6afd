"""Parses a Fluent table with `fluent.syntax`."""

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from beanboard.languages.message import Message


def parse_messages(source: str) -> dict[str, Message]:
    """The table's messages, less any that is no Fluent."""
    messages = {}
    for entry in parse(source, with_spans=False).body:
        if isinstance(entry, ast.Message):
            (blanks := _Blanks()).visit(entry)
            attributes = {each.id.name: _plain_text(each.value) for each in entry.attributes}
            text = _plain_text(entry.value)
            messages[entry.id.name] = Message(text, sorted(blanks.names), attributes)
    return messages


def first_mistake(source: str) -> str | None:
    """The line and the cause of the first entry that is no Fluent."""
    for entry in parse(source).body:
        if isinstance(entry, ast.Junk) and entry.span:
            line = 1 + source.count("\n", 0, entry.span.start)
            return f"line {line}: {entry.annotations[0].message}"
    return None


def _plain_text(pattern: ast.Pattern | None) -> str:
    match pattern:
        case ast.Pattern(elements=[ast.TextElement(value=text)]):
            return text
    return ""


class _Blanks(Visitor):
    """Collects the names of the variables in a message."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
        self.names.add(node.id.name)
