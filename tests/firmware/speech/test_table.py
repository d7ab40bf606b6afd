import pytest

from beanboard.speech.table import LanguageTable, read_table

PHRASES = {"hello": 0, "you-are": 1, "split-4": 0}
WORDS = ["red"]
FRENCH = '[words]\nred = "rouge"\n[phrases]\nhello = "Salut !"\nyou-are = "Tu es {0}."\n'
MEANT = LanguageTable(
    {"hello": "Salut !", "you-are": "Tu es {0}."}, {"red": "rouge"}, (), ("split-4",)
)


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "french.toml").write_text(text, "utf-8")
        return read_table(tmp_path / "french.toml", PHRASES, WORDS)

    return read


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("", ""),
        ("[phrases]", "[Phrases]"),
        ("[phrases]", ""),
        ("[words]", ""),
        ('"Salut !"', "\u201cSalut !\u201d"),
        ('hello = "Salut !"', "Hello: Salut !"),
        ("you-are", "You_Are"),
        ("hello", 'goodbye = "Adieu"\nhello'),
        ("hello", 'split-5 = "Cinq"\nhello'),
        ("hello", 'helo = "Allo"\nhello'),
    ],
)
def test_other_spellings_and_missing_or_retired_names_are_no_mistake(read, clean, typed):
    assert read(FRENCH.replace(clean, typed)) == MEANT


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('helo = "Salut"', "did you mean 'hello'"),
        ('hello = " "', "is empty"),
        ('hello = "Salut {0}"', "no braces"),
        ('hello = "Salut {"', "no partner"),
        ("hello = 5", "must be words"),
        ("hello = true", "must be words"),
        ('hello = ["Salut"]', "must be words"),
        ('hello = "Salut', "quotes"),
        ("x = " + "[" * 2000, "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_named_and_only_it_stays_in_english(read, line, message):
    table = read(FRENCH.replace('hello = "Salut !"', line))
    assert (table.phrases, table.missing) == ({"you-are": "Tu es {0}."}, ("hello", "split-4"))
    assert [(each.line, message in str(each)) for each in table.mistakes] == [(4, True)]


@pytest.mark.parametrize("blank", ["{1}", "{}", "{0.real}", "{0:>99999}", "{0!r}"])
def test_only_the_english_blanks_may_be_used(read, blank):
    table = read(FRENCH.replace("{0}", blank))
    assert "you-are" in table.missing
    assert [each.advice for each in table.mistakes] == ["use only {0}"]


@pytest.mark.parametrize("heading", ["[phrase]", "[phrases"])
def test_a_slip_in_a_heading_is_named_and_loses_no_sentence(read, heading):
    table = read(FRENCH.replace("[phrases]", heading))
    assert (table.phrases, [each.line for each in table.mistakes]) == (MEANT.phrases, [3])


def test_of_two_spellings_the_exact_one_holds(read):
    table = read(FRENCH.replace("hello", 'Hello = "Allo"\nhello'))
    assert (table.phrases, [each.line for each in table.mistakes]) == (MEANT.phrases, [4])


def test_a_table_that_cannot_be_read_leaves_everything_in_english(tmp_path):
    table = read_table(tmp_path / "welsh.toml", PHRASES, WORDS)
    assert (table.phrases, table.words, table.missing) == ({}, {}, (*PHRASES, *WORDS))
    assert [each.path.name for each in table.mistakes] == ["welsh.toml"]
