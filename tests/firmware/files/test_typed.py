import random
import tomllib

import pytest

from beanboard.files.mistakes import Mistake
from beanboard.files.spelling import as_number
from beanboard.files.typed import read_entries


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "typed.toml").write_text(text, "utf-8")
        return read_entries(tmp_path / "typed.toml")[:2]

    return read


def numbered(value):
    """With each text that spells a number as that number, since the reader leaves them as text."""
    if isinstance(value, dict):
        return {name: numbered(each) for name, each in value.items()}
    if isinstance(value, list):
        return [numbered(each) for each in value]
    number = as_number(value) if isinstance(value, str) else value
    return value if number is None else number


def meaning(entries):
    return {".".join(entry.names): numbered(entry.value) for entry in entries}


def found_in(table, names):
    for name in names:
        table = (table[-1] if isinstance(table, list) else table)[name]
    return table


NAMES = ["a", "B", "c-1", "2", '"d.e"', "'f = g'", '""', '"\\u00e9"', "a.b", 'a . "x y"']
SCALARS = [
    *("0", "-17", "+1_000", "0xF_8", "0o17", "0b11111000", "2.5", "1e-003", "6.0E2"),
    *('""', "''", '"a # b"', '"\\"\\\\\\n\\u00e9"', "'C:\\new'", '"\u201cx\u201d, ]"', '"it\'s"'),
    *('"""\na = 1\n[b]\n"""', '"""a \\\n  b"""', '""""a"""""', "'''\n'a' = '''", '""""""'),
    *('"""a\\""" ="""', "''''a''''"),
]


def some_value(pick, depth=0):
    kind = pick.randrange(6 if depth < 3 else 4)
    if kind < 4:
        return pick.choice(SCALARS)
    items = [some_value(pick, depth + 1) for _ in range(pick.randrange(4))]
    if kind == 4:
        return "[" + pick.choice([",", " , ", ", # ]\n", "\n,"]).join(items) + "]"
    return "{" + ",".join(f"{pick.choice(NAMES)} = {item}" for item in items) + "}"


def some_file(pick):
    forms = ["{} = {}", "{}={} # c", "\t{}  =  {}", "[{}]", "[[{}]]", "[ {} ] # c"]
    count = pick.randrange(1, 7)
    return "\n".join(
        pick.choice(forms).format(pick.choice(NAMES), some_value(pick)) for _ in range(count)
    )


def test_valid_toml_means_what_tomllib_says(read):
    pick, compared = random.Random(1), 0
    for _ in range(800):
        text = some_file(pick)
        try:
            expected = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            continue
        entries, mistakes = read(text)
        assert mistakes == [], text
        for entry in entries:
            # What TOML has read so far says which table of a [[list]] is meant.
            lines = text.split("\n")[: entry.line + entry.source.count("\n")]
            so_far = tomllib.loads("\n".join(lines))
            headings = [it.names for it in entries if it.value is None and it.line < entry.line]
            if entry.value is not None:
                names = (*(headings[-1] if headings else ()), *entry.names)
                assert numbered(entry.value) == found_in(so_far, names), text
        assert tomllib.loads("\n".join(lines)) == expected, text
        compared += 1
    assert compared > 400


def test_a_damaged_file_gives_mistakes_on_its_own_lines_and_never_raises(read):
    pick = random.Random(2)
    for _ in range(800):
        chars = list(some_file(pick))
        for _ in range(3):
            chars[pick.randrange(len(chars))] = pick.choice("\"'[]{}=:,.#\\\n \u201c\u2019x")
        text = "".join(chars)
        assert all(1 <= each.line <= text.count("\n") + 1 for each in read(text)[1]), text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a: 2,5", 2.5),
        ("\u201ca\u201d \uff1d two words # c", "two words"),
        ("a = \u201cIl dit \u00ab oui \u00bb !\u201d # c", "Il dit \u00ab oui \u00bb !"),
        ("a = \u201eja\u201c", "ja"),
        ("a = 'l'heure'", "l'heure"),
        ("a = {0} joueurs", "{0} joueurs"),
        ("; c\n// c\na = [5,6]", [5, 6]),
        ("a = [\n{x = 2,5,\ny: b,}\n; c = 1\n{x = 1}\n]", [{"x": 2.5, "y": "b"}, {"x": 1}]),
    ],
)
def test_what_can_mean_only_one_thing_is_read(read, typed, meant):
    top, mistakes = read(typed)
    assert (meaning(top), mistakes) == ({"a": meant}, [])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("words", "neither"),
        ("= 1", "neither"),
        ("x =", "no value"),
        ('x = "a', "quotes"),
        ('x = "a" y = "b"', "quotes"),
        ('x = """a', "quotes"),
        ('x = """\\q\ninside = 1\n"""', "quotes"),
        ("x = [1,\n2,\n3", "not closed"),
        ("x = [,\n1,\n2]", "cannot be read"),
        ("x = [1] 2", "more after"),
        ("[", "neither"),
        ("x = " + "[" * 2000, "deeper than the limit of 16"),
        ("x = " + "{a=" * 2000, "deeper than the limit of 16"),
        ("a." * 60_000 + "a = 1", "name is longer than the limit of 100"),
        ("[" + "a." * 60_000 + "a]", "name is longer than the limit of 100"),
        ("a" * 101 + " = 1", "name is longer than the limit of 100"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_statement_costs_only_itself(read, bad, cause):
    top, (mistake,) = read(f'before = 1\n{bad}\nafter = """2"""\n')
    assert meaning(top) == {"before": 1, "after": 2}
    assert mistake.line == 2
    assert cause in mistake.cause


def test_a_file_with_too_many_lines_is_read_no_further(read):
    entries, (mistake,) = read("[a]\n" * 30_000)
    assert (len(entries), mistake.line, "25,000" in mistake.cause) == (25_000, 25_001, True)


def test_each_entry_and_table_knows_its_line(read):
    (a, b), _ = read('# c\na = """\n"""\nb = [\n{},\n\n{}]')
    assert [a.line, b.line, *b.table_lines] == [2, 4, 5, 7]


def test_a_mistake_in_a_long_list_is_named_by_its_own_line(read):
    _, (mistake,) = read("a = [\n{x = 1},\n{x = 2 y = 3},\n]")
    assert mistake.line == 3


def test_a_message_has_one_form():
    assert str(Mistake("f.toml", 3, "cause", "advice")) == "f.toml: line 3: cause; advice"
    assert str(Mistake("f.toml", None, "cause")) == "f.toml: cause"
