"""Saves that an earlier release left are opened, and those of a later one are left alone."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from beanboard.cli import main
from beanboard.platforms import process
from beanboard.platforms.later_files import later_files
from beanboard.storage.saves.files import SaveFiles
from beanboard.storage.saves.format import decode
from beanboard.testing import Bench
from support.children import tap

RELEASED = Path(__file__).parent / "released/format-1"
LATER = b'{"format": 2, "anything": "else"}'


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def a_later_record(folder):
    with closing(sqlite3.connect(folder / "record.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("sample", "game", "choices"),
    [
        ("get-and-give", "get-and-give", {"players": 3}),
        (
            "jelly-beans",
            "add-subtract-1",
            {"short": True, "colours": ["red", "green"], "first": "add"},
        ),
    ],
)
def test_the_first_releases_menu_becomes_the_choices_that_were_made(sample, game, choices):
    state = decode((RELEASED / sample / "save.json").read_bytes())
    assert (state.menu, state.choices) == ({"game": game}, choices)


@pytest.mark.parametrize("name", ["save-format-1.json", "save-format-1.previous.json"])
@pytest.mark.parametrize("beside", [{}, {"save.json": b"junk"}])
def test_a_side_file_that_is_the_only_readable_save_is_played_on_from(tmp_path, name, beside):
    shutil.copy(RELEASED / "jelly-beans/save.json", tmp_path / name)
    for other, data in beside.items():
        (tmp_path / other).write_bytes(data)
    with Bench(tmp_path) as board:
        board.settle()
        tap(board, "b8")
    with Bench(tmp_path) as board:
        assert board.status()["filled"] == [[10], [8]]
    assert json.loads(files(tmp_path)["save.json"])["memory"]["choices"]["short"] is True


@pytest.mark.parametrize(
    ("there", "beans"),
    [
        ({"save.json": LATER}, []),
        ({"save.json": b"junk", "save.previous.json": LATER}, []),
        ({"save.json": LATER, "save-format-1.json": b"junk"}, []),
        ({"save.json": LATER, "save-format-1.json": None}, [[10], []]),
    ],
)
def test_beside_a_later_save_the_board_plays_and_changes_nothing(tmp_path, caplog, there, beans):
    for name, data in there.items():
        (tmp_path / name).write_bytes(data or (RELEASED / "jelly-beans/save.json").read_bytes())
    before = files(tmp_path)
    with Bench(tmp_path, dice=[6]) as board:
        assert board.status()["filled"] == beans
        board.start("counting-1", players=1)
        tap(board, "dice", "a6")
        assert board.status()["filled"] == [[6]]
    assert files(tmp_path) == before
    assert caplog.text.count("is in format 2") == 1


def test_forgetting_reaches_a_side_file(tmp_path):
    with Bench(tmp_path) as board:
        board.start("counting-1", players=1, children=(7,))
    side = (tmp_path / "save.json").rename(tmp_path / "save-format-1.json")
    assert decode(side.read_bytes()).options["children"] == [7]
    SaveFiles(tmp_path).forget([7])
    assert decode(side.read_bytes()).options["children"] == [None]


@pytest.mark.parametrize("name", [None, "save.json", "record.sqlite3"])
def test_the_service_asks_for_a_grown_up_beside_a_later_file(tmp_path, monkeypatch, name):
    def service(*_, has_trouble, **__):
        told.append(has_trouble)
        raise KeyboardInterrupt

    if name == "save.json":
        (tmp_path / name).write_bytes(LATER)
    elif name:
        a_later_record(tmp_path)
    told, before = [], files(tmp_path)
    monkeypatch.setattr(process, "Service", service)
    monkeypatch.setattr("gc.disable", lambda: None)
    main(["run", "--mock", "--state-dir", str(tmp_path)])
    assert told == [bool(name)]
    assert [it.path.name for it in later_files(tmp_path)] == [name] * bool(name)
    assert files(tmp_path) == before
