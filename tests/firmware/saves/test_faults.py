"""Damaged saves, failing disks and jumping dates."""

import errno
import json
import logging
import os
import shutil
import stat
import sys
import time
import zlib
from contextlib import closing
from dataclasses import replace
from tempfile import TemporaryDirectory
from threading import Event

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beanboard.drivers.hardware import ThreadWorker
from beanboard.engine.saved_state import SavedState
from beanboard.engine.settings import Settings
from beanboard.storage.saves.saver import Saver
from beanboard.testing import Bench
from support.children import Mathematician, tap


@pytest.fixture
def card(tmp_path):
    """The last good save has the 3 filled and a 5 rolled, and the newest has both filled."""
    with Bench(tmp_path, dice=[3, 5]) as board:
        board.start("counting-1", players=1)
        tap(board, "dice", "a3", "dice", "a5")
    return tmp_path


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def beans_on(card):
    with Bench(card) as board:
        return board.status()["filled"]


def beans_on_a_copy_of(card):
    with TemporaryDirectory() as folder:
        return beans_on(shutil.copytree(card, folder, dirs_exist_ok=True))


def resealed(data, change):
    """A save that is wrong under a right checksum."""
    save = json.loads(data)
    change(save["memory"])
    save["crc32"] = zlib.crc32(json.dumps(save["memory"], sort_keys=True).encode())
    return json.dumps(save).encode()


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-40],
    "zeros": lambda data: bytes(len(data)),
    "one digit": lambda data: data.replace(b"[3, 5]", b"[3, 6]"),
    "not an object": lambda data: b"[1]",
    "deep": lambda data: b"[" * 100_000,
    "illegal": lambda data: resealed(data, lambda m: m["progress"]["state"].update(filled=[[9]])),
    "unknown field": lambda data: resealed(data, lambda m: m["progress"]["state"].update(new=1)),
    "other options": lambda data: resealed(data, lambda m: m["options"].update(players=2)),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_is_kept_aside_and_the_last_good_one_is_used(card, caplog, kind):
    damaged = DAMAGE[kind]((card / "save.json").read_bytes())
    (card / "save.json").write_bytes(damaged)
    with Bench(card) as board:
        board.settle()
        assert (board.status()["filled"], board.status()["dice"]) == ([[3]], [5])
        tap(board, "a5")
    assert damaged in files(card).values()
    assert beans_on(card) == [[3, 5]]
    assert caplog.text.count("save.json cannot be used") == 1


def test_no_changed_byte_passes_for_another_game(card):
    good = files(card)

    @settings(max_examples=60, derandomize=True, deadline=None, database=None)
    @given(st.integers(14, len(good["save.json"]) - 1), st.sampled_from(b'0147,"[}\xff'))
    def check(at, byte):
        data = bytearray(good["save.json"])
        data[at] = byte
        (card / "save.json").write_bytes(data)
        assert beans_on(card) in ([[3]], [[3, 5]])

    check()


def test_with_both_saves_damaged_the_menu_opens(card):
    for path in card.iterdir():
        path.write_text(path.name)
    assert beans_on(card) == []
    assert sorted(files(card).values()) == [b"save.json", b"save.previous.json"]


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS, errno.EIO])
def test_a_failing_disk_gives_one_warning_and_saving_resumes(card, caplog, monkeypatch, cause):
    def fail(_):
        raise OSError(cause, os.strerror(cause))

    with Bench(card, dice=[1, 2]) as board:
        board.settle()
        with monkeypatch.context() as failing:
            failing.setattr(os, "fsync", fail)
            tap(board, "dice", "a1", "dice", "a2")
        assert beans_on_a_copy_of(card) == [[3, 5]]
        board.advance(11)
        assert beans_on_a_copy_of(card) == [[1, 2, 3, 5]]
    assert [os.strerror(cause) in record.message for record in caplog.records] == [True]


def test_a_folder_that_cannot_be_made_stops_no_game(card, caplog):
    with Bench(card / "save.json" / "below") as board:
        board.start("counting-1", players=1)
        assert Mathematician(board).play_to_the_end()["winner"] == 0
    assert caplog.text.count("Cannot save") == 1


def test_a_disk_that_hangs_holds_up_nothing_and_gets_the_latest(tmp_path, monkeypatch):
    is_writing, may_go_on, fresh = Event(), Event(), SavedState.fresh(Settings())
    monkeypatch.setattr(os, "fsync", lambda _: (is_writing.set(), may_go_on.wait(30)))
    with closing(Saver(tmp_path, ThreadWorker)) as saver:
        saver.keep(fresh)
        saver.keep(replace(fresh, volume=20))
        assert is_writing.wait(30)
        for volume in (30, 40, 50):
            saver.keep(replace(fresh, volume=volume))
        assert not (tmp_path / "save.json").exists()
        may_go_on.set()
    kept = {name: json.loads(data)["memory"]["volume"] for name, data in files(tmp_path).items()}
    assert kept == {"save.previous.json": 20, "save.json": 50}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and syncs no folder")
def test_a_save_is_private_and_synced_before_it_is_named_and_its_folder_after(card, monkeypatch):
    synced = []

    def note(descriptor):
        status = os.fstat(descriptor)
        what = "folder" if stat.S_ISDIR(status.st_mode) else status.st_size
        synced.append((what, (card / "save.new").exists()))

    monkeypatch.setattr(os, "fsync", note)
    with Bench(card) as board:
        board.settle()
        board.press("dice")
    newest = (card / "save.json").stat()
    assert synced == [(newest.st_size, True), ("folder", False)]
    assert stat.S_IMODE(newest.st_mode) == 0o600


def test_booting_waiting_sleeping_and_waking_write_and_log_nothing(card, monkeypatch, caplog):
    synced = []
    monkeypatch.setattr(os, "fsync", synced.append)
    with Bench(card) as board, caplog.at_level(logging.DEBUG):
        board.advance(3600)
        assert board.status()["phase"] == "asleep"
        tap(board, "dice")
    assert (synced, caplog.text) == ([], "")


@pytest.mark.parametrize("years", [-20, 20])
def test_a_date_that_jumps_changes_nothing(card, monkeypatch, years):
    then = time.time() + years * 365 * 86400
    os.utime(card / "save.json", (then, then))
    for name in ("time", "time_ns", "localtime", "gmtime"):
        monkeypatch.delattr(time, name)
    with Bench(card, dice=[1]) as board:
        board.settle()
        tap(board, "dice", "a1")
    monkeypatch.undo()
    assert beans_on(card) == [[1, 3, 5]]
