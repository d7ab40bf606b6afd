"""The children's record, on a card that loses power and goes bad."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from beanboard.testing import Bench
from support.children import tap
from support.pupils import count_six, hold_for_the_grown_ups

RELEASED = Path(__file__).with_name("released")


def rows(card, name="record.sqlite3"):
    with closing(sqlite3.connect(card / name)) as db:
        return db.execute("SELECT child, skill, given, is_right, help FROM answers").fetchall()


@pytest.fixture
def card(tmp_path):
    with Bench(tmp_path / "card", seed=1) as board:
        count_six(board, 7, 5)
    return tmp_path / "card"


def test_every_answer_is_on_the_card_at_once_and_a_move_taken_back_is_there_once(tmp_path):
    with Bench(tmp_path, dice=[6, 4]) as board:
        board.start("add-subtract-1", children=[7])
        tap(board, "dice", "a12")
        assert rows(tmp_path) == [(7, "add-12", "12", 0, 0)]
        tap(board, "a10", "undo", "a10", "a2")
        assert rows(tmp_path)[1:] == [(7, "add-12", "10", 1, 1)]


def test_guests_leave_no_record(tmp_path):
    with Bench(tmp_path, dice=[3]) as board:
        board.start("counting-1", players=1)
        tap(board, "dice", "a3")
    assert not list(tmp_path.glob("record*"))


def test_the_start_never_reads_the_answers(card):
    with closing(sqlite3.connect(card / "record.sqlite3")) as db:
        db.execute("DROP TABLE answers")
    with Bench(card) as board:
        assert board.progress(7)["count-6"] == "secure"


@pytest.mark.parametrize("spoil", [lambda _: b"no database at all" * 99, lambda it: it[:5000]])
def test_a_record_past_saving_is_set_aside_whole_and_a_new_one_is_begun(card, spoil):
    kept = []
    for _ in range(2):
        kept.append(spoil((card / "record.sqlite3").read_bytes()))
        (card / "record.sqlite3").write_bytes(kept[-1])
        with Bench(card) as board:
            count_six(board, 2, 1)
        assert [child for child, *_ in rows(card)] == [2]
    assert [path.read_bytes() for path in sorted(card.glob("record.damaged-*"))] == kept


def test_beside_a_later_versions_record_nothing_is_recorded(card):
    with closing(sqlite3.connect(card / "record.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    before = (card / "record.sqlite3").read_bytes()
    with Bench(card) as board:
        count_six(board, 2, 1)
        assert board.progress(2)["count-6"] == "learning"
    assert [path.read_bytes() for path in card.glob("record*")] == [before]


def test_a_record_that_cannot_be_written_stops_no_game_and_catches_up(card, monkeypatch, caplog):
    def refuse(*_, **__):
        raise PermissionError

    with Bench(card) as board:
        with monkeypatch.context() as failing:
            failing.setattr(sqlite3, "connect", refuse)
            count_six(board, 7, 2)
        board.advance(11)
        assert (len(rows(card)), caplog.text.count("Cannot keep the record")) == (7, 1)


@pytest.mark.parametrize(
    ("keys", "left"), [("minus plus", 0), ("minus minus", 5), ("plus plus", 5)]
)
def test_a_child_is_forgotten_only_after_being_asked_twice(card, keys, left):
    with Bench(card) as board:
        count_six(board, 23, 1)
        hold_for_the_grown_ups(board)
        tap(board, "a5", "g7", *keys.split())
        assert (board.progress(7)["count-6"] == "new") == (not left)
    assert [child for child, *_ in rows(card)] == [7] * left + [23]


def test_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "record.sqlite3")) as db:
        db.executescript((RELEASED / "record-1.sql").read_text("utf-8"))
    with Bench(tmp_path) as board:
        assert board.progress(7)["count-6"] == "secure"
        count_six(board, 7, 1)
    assert len(rows(tmp_path)) == 6
