import random
import tomllib

import pytest

from beanboard.files.mistakes import Mistake
from beanboard.files.typed import read_typed


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "typed.toml").write_text(text, "utf-8")
        return read_typed(tmp_path / "typed.toml")

    return read


def meaning(value):
    """In the types that tomllib gives."""
    if isinstance(value.content, dict):
        return {name: meaning(each) for name, each in value.entries()}
    if isinstance(value.content, list):
        return [meaning(each) for each in value.content]
    number = None if value.quoted else value.number()
    return value.text if number is None else number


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
        top, mistakes = read(text)
        assert (meaning(top), mistakes) == (expected, []), text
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
        ("a = [\n{x = 2,5, y = b,}\n{x = 1}\n]", [{"x": 2.5, "y": "b"}, {"x": 1}]),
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
        ("x = [,\n1,\n2]", "no value"),
        ("x = [1] 2", "more after"),
        ("[", "heading"),
        ("x = " + "[" * 2000, "deeper than the limit of 16"),
        ("x = " + "{a=" * 2000, "deeper than the limit of 16"),
        ("a." * 60_000 + "a = 1", "more parts than the limit of 16"),
        ("[" + "a." * 60_000 + "a]", "more parts than the limit of 16"),
        ("a" * 101 + " = 1", "name is longer than the limit of 100"),
        ("x = " + "9" * 101, "number is longer than the limit of 100"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_statement_costs_only_itself(read, bad, cause):
    top, (mistake,) = read(f'before = 1\n{bad}\nafter = """2"""\n')
    assert meaning(top) == {"before": 1, "after": "2"}
    assert mistake.line == 2
    assert cause in mistake.cause


def test_a_file_with_too_many_values_is_read_no_further(read):
    top, (mistake,) = read("a = 1\nb = [" + "1," * 100_000 + "]\nc = 1")
    assert (meaning(top), "25,000" in mistake.cause) == ({"a": 1}, True)


def test_each_value_knows_its_line(read):
    top, _ = read('# c\na = """\n"""\nb = [\n1,\n\n2]')
    (a,), (b,) = top.named("A"), top.named("b")
    assert [value.line for value in (a, b, *b.content)] == [2, 4, 5, 7]


def test_a_message_has_one_form():
    assert str(Mistake("f.toml", 3, "cause", "advice")) == "f.toml: line 3: cause; advice"
    assert str(Mistake("f.toml", None, "cause")) == "f.toml: cause"
