import subprocess
import sys

import pytest

from beanboard.errors import BadFileError
from beanboard.files.textfile import read_text

TEXT = 'name = "Zoë"\nvolume = 40'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "edited.toml"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((mark, name) for mark in ("", "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be")),
        ("", "utf-32"),
        ("", "cp1252"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(path, mark, encoding, newline):
    path.write_bytes((mark + TEXT.replace("\n", newline)).encode(encoding))
    assert read_text(path) == TEXT


@pytest.mark.parametrize(
    "text",
    [
        "language = \u201cfrench\u201d\n",
        "language = \u2018french\u2019  # it\u2019s for Zoë\n",
        "# réglé à 40\nvolume = 40",
        "volume = 40\xa0%",
        'win = "¡Ganaste! ¿Otra vez?"',
        'secure = "Cuántos lo han logrado"\nwin = "¡Llegaste!"',
        "1\tÉmile\n2\tHal\n",
        "volume \u2013 3",
    ],
)
def test_a_short_file_from_windows(path, text):
    path.write_bytes(text.encode("cp1252"))
    assert read_text(path) == text


def test_utf_8_is_read_without_the_slow_import(path):
    path.write_text(TEXT, "utf-8-sig")
    code = (
        "import sys, beanboard.files.textfile as t; t.read_text(sys.argv[1]); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code, path], text=True).split()
    assert "beanboard.files.textfile" in loaded
    assert "charset_normalizer" not in loaded


@pytest.mark.parametrize("size", [0, 256 * 1024])
def test_a_file_within_the_limit_is_read_whole(path, size):
    path.write_bytes(b"#" * size)
    assert read_text(path) == "#" * size


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"#" * (256 * 1024 + 1), "256 KB"),
        (bytes(64), "not readable"),
        (TEXT.encode("utf-16")[:-1], "UTF-8"),
    ],
    ids=["too big", "zeroed", "cut short"],
)
def test_an_unusable_file_is_named_with_the_cause(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(BadFileError, match=f"edited.toml: .*{cause}"):
        read_text(path)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(BadFileError, match="not an ordinary file"):
        read_text(tmp_path)


def test_a_missing_file_is_named(path):
    with pytest.raises(BadFileError, match=r"edited\.toml: cannot be read"):
        read_text(path)
