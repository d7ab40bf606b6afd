import re
import subprocess
import sys
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, serialize

import beanboard
from beanboard.engine.gamekit.game import Game
from beanboard.engine.pages import grownups
from beanboard.games import installed_games
from beanboard.languages import built_in_languages
from beanboard.languages.labels import label, slug
from beanboard.languages.message_index import messages_in, source_of
from beanboard.languages.tables import HOME
from beanboard.testing import Bench

PACKAGE = Path(beanboard.__file__).parent
FOLDERS = sorted(table.parent for table in PACKAGE.rglob("written/english.ftl"))
GAMES = {spec.name: spec for spec in installed_games() if spec.words.is_relative_to(PACKAGE)}
every_language = pytest.mark.parametrize("language", built_in_languages())
every_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda it: it.parent.name)


def blanks_by_message(folder, language):
    """A noun's forms, such as $animal-gender, count as the noun."""
    forms = set(re.findall(r"^ +\.([\w-]+) *=", source_of(HOME, language), re.MULTILINE))
    ending = re.compile(f"-({'|'.join(forms)})$")
    return {
        name: {ending.sub("", blank) for blank in message.blanks}
        for name, message in messages_in(folder, language).items()
    }


@every_language
@every_folder
def test_a_table_parses_and_has_the_english_messages_and_blanks(folder, language):
    entries = parse(source_of(folder, language)).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    names = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    assert sorted(names) == sorted(messages_in(folder, "english"))
    assert blanks_by_message(folder, language) == blanks_by_message(folder, "english")


@every_language
@every_folder
def test_a_label_is_one_plain_line(folder, language):
    messages = messages_in(folder, language).items()
    labels = [it.text for name, it in messages if name.startswith("label-")]
    assert [text for text in labels if not text or re.search("[{\n]", text)] == []


@every_folder
def test_french_punctuation_never_begins_a_line(folder):
    entries = parse(source_of(folder, "french")).body
    messages = [it for it in entries if isinstance(it, ast.Message)]
    texts = [
        serialize(ast.Resource([ast.Message(it.id, it.value, it.attributes)]))
        for it in messages
        if it.id.name != "csv-separator"
    ]
    assert [it for it in texts if re.search(r"[^\xa0][:;!»]|[^\xa0 ]\?|[^+] \?|« ", it)] == []


def started(name, players):
    games, begin = [], Game.__init__

    def note(game, *arguments):
        games.append(game)
        begin(game, *arguments)

    with Bench() as board, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Game, "__init__", note)
        board.start(name, players=players)
    return games[-1]


@pytest.fixture(scope="module")
def declared():
    """Each label that the built-in code can show, with its game's folder."""
    found = {(name.title(), None) for name, _ in grownups._ITEMS.values()}
    for spec in GAMES.values():
        texts = {spec.picture.caption, *(sheet.title for sheet in spec.sheets())}
        for players in range(1, 6):
            options = spec.fit(spec.options(spec.name, players=players))
            texts |= {choice.picture.caption for choice in spec.choices(options)}
        game = started(spec.name, options.players)
        texts |= {*game.player_names(), *Game.player_names(game)}
        if sheet := game.score_sheet():
            texts |= {*sheet.columns, sheet.totals_title}
        found |= {(text, spec.words) for text in texts}
    return found


@every_language
def test_every_built_in_label_is_translated(declared, language):
    assert {"Lucky roll", "Player 5", "Orange", "GIVE BACK"} <= {text for text, _ in declared}
    for text, folder in declared:
        names = messages_in(HOME, language) | messages_in(HOME / "written", language)
        names |= messages_in(folder / "written", language) if folder else {}
        assert names.keys() & {f"label-{slug(text)}", f"noun-{slug(text)}"}, text
        assert label(text, "english", folder) == text


def test_a_games_own_label_comes_first_and_an_unknown_one_is_kept(tmp_path):
    (tmp_path / "written").mkdir()
    (tmp_path / "written/french.ftl").write_text("label-short = Petit\n")
    texts = ("Short", "2 children", "Elephant", "Hop, skip")
    assert [label(it, "french", tmp_path) for it in texts] == [
        "Petit",
        "2 enfants",
        "Éléphant",
        "Hop, skip",
    ]
    assert [label(it, "welsh.toml", tmp_path) for it in texts] == list(texts)


def test_a_label_loads_no_library():
    code = (
        "import sys; from beanboard.languages.labels import label; "
        "print(label('Red', 'spanish'), *{'fluent', 'babel'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["Rojo"]
