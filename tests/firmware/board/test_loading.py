import re

import pytest

from beanboard.board import SHIPPED_BOARDS, Key, Light, load_board, loading
from beanboard.board.indexing import index_of
from beanboard.errors import BadFileError

TINY = """\
format = 1
name = "tiny"
width = 100
height = 60
rows = [4]
columns = [5, 6]
keys = [
  { name = "a1", label = "1", x = 20, y = 40, pixel = 0, row = 1, column = 1 },
  { name = "a2", label = "2", x = 40, y = 40, pixel = 1, row = 1, column = 2 },
  { name = "dice", label = "Roll", x = 80, y = 40, pixel = 2, pin = 7 },
]
lights = [
  { name = "pip1-4", x = 80, y = 15, pixel = 3 },
]
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_text(text, encoding)
        return load_board(str(path))

    return load


def test_a_small_board_loads_even_from_notepad(load):
    board = load(TINY, "utf-16")
    assert board.keys["a2"] == board.lights["a2"] == Key("a2", "2", 40, 40, 1, 1, 2, None)
    assert board.lights["pip1-4"] == Light("pip1-4", "pip1-4", 80, 15, 3)


def test_capitals_and_quoted_numbers_mean_the_same(load):
    typed = TINY.replace("width = 100", 'Width =\u00a0"100"').replace("[5, 6]", '["5", 6.0]')
    assert load(typed.replace('name = "a1", label = "1"', 'NAME = "A1", label = 1')) == load(TINY)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("x = 20,5", "x = 20.5"),
        ("x: 20 mm", "x = 20"),
        ("x = 0b10100", "x = 20"),
        ("x = 20, X = 20", "x = 20"),
    ],
)
def test_a_number_is_read_as_meant(load, typed, clean):
    assert load(TINY.replace("x = 20", typed)) == load(TINY.replace("x = 20", clean))


@pytest.mark.parametrize("quotes", [r"\1", "\u201c\\1\u201d", '"\\1\u201d'])
def test_text_may_be_bare_or_in_curly_quotes(load, quotes):
    assert load(re.sub('"(.*?)"', quotes, TINY)) == load(TINY)


def test_a_light_may_have_a_section_of_its_own(load):
    text = TINY.partition("lights")[0] + "[[lights]]\nname = 'pip1-4'\nx = 80\ny = 15\npixel = 3"
    assert load(text) == load(TINY)
    with pytest.raises(BadFileError, match=r"line 15: light 'pip1-4': y must be"):
        load(text.replace("y = 15", "y = near"))


def test_a_board_needs_no_matrix_and_may_skip_pixels(load):
    board = load(re.sub(r".*(row|column).*\n", "", TINY))
    assert (board.rows, board.columns, list(board.keys), board.pixel_count) == ((), (), ["dice"], 4)


@pytest.mark.parametrize("name", SHIPPED_BOARDS)
def test_a_shipped_board_is_the_same_from_its_index_as_from_its_file(name):
    is_fresh = (loading.INDEX / f"{name}.json").read_text("utf-8") == index_of(name)
    assert is_fresh, "run: python -m beanboard.board.indexing"
    assert repr(load_board(SHIPPED_BOARDS[name])) == repr(load_board(name))


def test_a_shipped_board_that_was_edited_is_checked(tmp_path, monkeypatch):
    (path := tmp_path / "starter.toml").write_text(TINY.replace("pin = 7", "pin = 10"))
    monkeypatch.setitem(SHIPPED_BOARDS, "starter", path)
    loading._shipped.cache_clear()
    with pytest.raises(BadFileError, match="GPIO 10"):
        load_board("starter")


def test_a_misspelt_board_name_gets_the_right_one():
    with pytest.raises(BadFileError, match="did you mean 'full'"):
        load_board("ful")


MISTAKES = [
    ("format = 1", "", "'format = 1' is missing"),
    ("format = 1", "format = 2\nnew = 1", "is in format 2"),
    ("format = 1", "format = true", "format must be a whole number"),
    ("width = 100", "width = 1,000", "line 3: .*width must be a number"),
    ("width = 100", "a." * 8000 + "a = 1", "line 3: a name is longer than the limit"),
    ("[5, 6]", "[5, 6", "line 6: the . of columns is not closed"),
    ("width = 100", "width = " + "[" * 5000, "line 3: brackets are nested deeper than the limit"),
    ("width = 100", "width = inf", "width must be a number"),
    ("width = 100", "width = 0", "above zero"),
    ("width = 100", "milliamps = 2\nwidth = 100", "milliamps must be 100 to 20000.*an amp is 1000"),
    ("width = 100", "one_bit = 0xFF\nwidth = 100", "line 3: one_bit must be 0xF0, 0xF8 or 0xFC"),
    ("width", "Widht", "line 3: .*did you mean 'width'"),
    ("column = 2", "colum = 2", "key 'a2'.*did you mean 'column'"),
    ("pixel = 3", "pixel = 3, pin = 17", "light 'pip1-4': unknown field 'pin'"),
    ("x = 20", 'x = "far"', "line 8: key 'a1': x must be a number"),
    ("x = 20", "x = 20, X = 21", "line 8: a field is given twice"),
    ("x = 20", "x = nan", "x must be a number"),
    ("x = 20", "x = 101", "key 'a1'.*off the 100 by 60 mm panel"),
    ("x = 20", "x = 40", r"key 'a1' and key 'a2' share the place \(40, 40\)"),
    ('name = "a2", ', "", "key number 2: name is missing"),
    ('"a2"', '"a1"', "pixel 0 and key 'a1' on pixel 1 share the name"),
    ('"a2"', '"A 2"', "a name is a small letter"),
    ('"dice"', '"roll"', "no key named 'dice'"),
    ("pixel = 3", "pixel = 0", "key 'a1' and light 'pip1-4' share pixel 0"),
    ("pixel = 3", "pixel = 2000", "0 to 1999"),
    ("pixel = 3", "pixel = -1", "0 to 1999"),
    ("column = 2", "column = 1", "key 'a1' and key 'a2' share row 1, column 1"),
    ("column = 2", "column = 3", "columns 1 to 2"),
    ("column = 2", "column = 2, pin = 17", "either a row and a column, or a pin"),
    (", pin = 7", "", "either a row and a column, or a pin"),
    ("pin = 7", "pin = 10", "line 10: key 'dice' is on GPIO 10, which SPI"),
    ("pin = 7", "pin = 5", "column 1 and key 'dice' share GPIO 5"),
    ("pin = 7", "pin = 40", "GPIO 0 to 27"),
    ("[4]", "[18]", "line 5: row 1 is on GPIO 18, which I2S"),
    ("[4]", "[]", "both rows and columns"),
    ("[4]", "4", "rows must be a list"),
    ("[5, 6]", "[5, 2]", "column 2 is on GPIO 2.*pull-up"),
    ("lights = [", "lights = [1,", "lights must be a list of tables"),
    ("lights = [", "lights = [" + "{}," * 1997, "2001 keys and lights; the limit is 2000"),
]


@pytest.mark.parametrize(("right", "wrong", "cause"), MISTAKES, ids=[it[2] for it in MISTAKES])
def test_a_mistake_is_refused_naming_the_file_and_the_cause(load, right, wrong, cause):
    with pytest.raises(BadFileError, match=f"mine.toml: .*{cause}"):
        load(TINY.replace(right, wrong))
