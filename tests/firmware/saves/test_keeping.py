"""A save is never destroyed, whatever is wrong with it or with its folder."""

import os
import sys
from pathlib import Path

import pytest

from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.workers import VirtualWorkers
from beanboard.storage.saves.saver import saving_in
from beanboard.testing import Bench
from support.children import tap

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pipes or plain links")


@pytest.fixture
def card(tmp_path):
    play(tmp_path, 3)
    return tmp_path


def play(card, face):
    with Bench(card, dice=[face]) as board:
        board.start("counting-1", players=1)
        tap(board, "dice", f"a{face}")


def beans_on(card):
    with Bench(card) as board:
        return board.status()["filled"]


def contents(card):
    return [path.read_bytes() for path in card.iterdir() if path.is_file()]


@pytest.mark.parametrize("names", [["json"], ["previous.json"], ["json", "previous.json"], ["new"]])
def test_an_unreadable_save_is_not_damaged_and_outlives_play(card, monkeypatch, names):
    paths = [card / f"save.{name}" for name in names]
    (card / "save.new").write_bytes(b"a draft")
    before, locked = [path.read_bytes() for path in paths], {path.stat().st_ino for path in paths}

    def open_unless_locked(path, *args, real=Path.open, **options):
        if path.parent == card and path.stat().st_ino in locked:
            raise PermissionError(13, "Permission denied")
        return real(path, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_unless_locked)
        beans_on(card)
        assert all(path.exists() for path in paths)
        play(card, 6)
        assert beans_on(card) == [[6]]
    assert set(before) <= set(contents(card))
    assert not list(card.glob("*damaged*"))


def test_damaged_copies_never_share_a_name(card):
    same_checksum = [b"plumless", b"buckeroo", b"plumless"]
    for data in same_checksum:
        (card / "save.json").write_bytes(data)
        play(card, 2)
    assert sorted(path.read_bytes() for path in card.glob("*damaged*")) == sorted(same_checksum)


@posix
@pytest.mark.parametrize("name", ["save.new", "save.json", "save.previous.json"])
@pytest.mark.parametrize("kind", ["folder", "dangling link", "pipe", "huge"])
def test_something_else_under_a_saves_name_is_set_aside(card, name, kind):
    path = card / name
    path.unlink(missing_ok=True)
    {
        "folder": path.mkdir,
        "dangling link": lambda: path.symlink_to(card / "nowhere"),
        "pipe": lambda: os.mkfifo(path),
        "huge": lambda: path.write_bytes(bytes(300_000)),
    }[kind]()
    before = path.lstat()
    play(card, 6)
    assert beans_on(card) == [[6]]
    after = (card / "save.unread-1").lstat()
    assert (after.st_ino, after.st_size) == (before.st_ino, before.st_size)


@posix
def test_a_draft_is_never_written_through_a_link(card):
    (card / "other").write_bytes(b"precious")
    (card / "save.new").symlink_to("other")
    play(card, 6)
    assert (card / "other").read_bytes() == b"precious"


@posix
@pytest.mark.parametrize("make", [lambda it: os.mkfifo(it), lambda it: it.symlink_to(it)])
def test_a_folder_that_is_no_folder_stops_no_start(tmp_path, make):
    make(tmp_path / "saves")
    with saving_in(tmp_path / "saves", VirtualWorkers(VirtualClock()).start_worker) as saver:
        assert saver.recall(lambda memory: memory) is None
