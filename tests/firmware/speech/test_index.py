import subprocess
import sys
from pathlib import Path

import pytest

from beanboard.languages import built_in_languages
from beanboard.languages.indexing import index_of
from beanboard.languages.message_index import INDEX, Message, messages_in
from beanboard.speech.builtin import phrases_in

SETTINGS = Path(__file__).parents[3] / "systemd/beanboard.toml"


@pytest.mark.parametrize("language", built_in_languages())
def test_the_index_is_what_the_tables_give(language):
    is_fresh = (INDEX / f"{language}.json").read_text("utf-8") == index_of(language)
    assert is_fresh, "run: python -m beanboard.languages.indexing"


def test_a_table_outside_the_index_is_read_as_fluent(tmp_path):
    table = "# no = $c\nhop =\n    Hop { $b }!\n    .name-1 = one-hop\ncost = It is $a.\nbad = {\n"
    (tmp_path / "english.ftl").write_text(table)
    assert messages_in(tmp_path, "english") == {
        "hop": Message("", ["b"], {"name-1": "one-hop"}),
        "cost": Message("It is $a.", [], {}),
    }
    blanks = {name: phrase.blanks for name, phrase in phrases_in(tmp_path).items()}
    assert blanks == {"one-hop": 0, "hop": 2, "cost": 0}


def test_the_shipped_settings_and_boards_load_no_slow_library():
    code = (
        "import pathlib, sys; from beanboard.platforms.checkup import check, load_board; "
        "check(pathlib.Path(sys.argv[1])); load_board('unknown'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code, SETTINGS], text=True).split()
    assert "beanboard.speech.builtin" in loaded
    assert {"tomllib", "cattrs", "fluent", "charset_normalizer", "miniaudio"}.isdisjoint(loaded)
