"""Children come and go on two boards, and a ledger of who did what checks both records."""

import csv
import random
import shutil
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import count

import pytest

from beanboard import report
from beanboard.cli import main
from beanboard.storage.record.transfer import packed
from beanboard.testing import Bench
from support.children import space, tap
from support.pupils import hold_for_the_grown_ups

CHILDREN = (3, 7, 28)
PRESSES = {3: ["g3"], 7: ["g7"], 28: ["g12", "g12"]}
NO_MOVE = "die1"  # a key that means nothing in these games


@dataclass(frozen=True)
class Entry:
    """A first answer."""

    number: int
    child: int
    is_unaided: bool


@dataclass(frozen=True)
class Ledger:
    entries: frozenset = frozenset()
    erased: frozenset = frozenset()

    def forgetting(self, child):
        hers = {it for it in self.entries if it.child == child}
        return Ledger(self.entries - hers, self.erased | hers)

    def merged(self, other):
        erased = self.erased | other.erased
        return Ledger((self.entries | other.entries) - erased, erased)

    def totals(self):
        hers = {child: [it for it in self.entries if it.child == child] for child in CHILDREN}
        return {c: (len(its), sum(it.is_unaided for it in its)) for c, its in hers.items() if its}


class Desk:
    """One board, and what an onlooker knows of who is at it."""

    def __init__(self, folder):
        self.folder, self.ledger, self.running = folder, Ledger(), ExitStack()
        self.seats, self.may_sign_in, self.can_undo = [], False, None
        self.is_helped = self.is_answered = False
        self.switch_on(0)

    def switch_on(self, dice_seed):
        self.board = self.running.enter_context(Bench(self.folder, seed=dice_seed))
        self.board.settle()

    @property
    def phase(self):
        return self.board.status()["phase"]

    def nobody_is_known(self):
        self.seats, self.may_sign_in = [None] * len(self.seats), True

    def open_the_menu(self):
        self.board.press("menu", hold=2.2)
        self.board.settle()


class Classroom:
    def __init__(self, folder, seed):
        self.folder, self.chance = folder, random.Random(seed)
        self.numbers, self.files = count(), []
        self.desks = [Desk(self.new_path()) for _ in range(2)]
        for _ in self.desks:
            self.go_to_the_other_board()
            self.start_a_game()

    def close(self):
        for desk in self.desks:
            desk.running.close()

    def new_path(self):
        return self.folder / str(next(self.numbers))

    def go_to_the_other_board(self):
        self.desks.reverse()
        self.desk = self.desks[0]

    def start_a_game(self):
        desk, group = self.desk, self.chance.sample(CHILDREN, self.chance.choice([0, 1, 1, 2]))
        desk.open_the_menu()
        tap(desk.board, *(key for child in group for key in PRESSES[child]), "a1", "dice")
        tap(desk.board, *(["a6"] if group else ["b1"]), "dice")  # with no stars
        desk.seats, desk.may_sign_in, desk.can_undo = list(group) or [None], False, None
        desk.is_helped = desk.is_answered = False

    def roll(self):
        """Up to a question, through the end of a game if need be."""
        desk = self.desk
        while desk.phase != "move":
            tap(desk.board, "dice")
            desk.is_helped, desk.is_answered, desk.can_undo = False, False, None
        status = desk.board.status()
        return status["turn"], status["dice"][0]

    def note(self, turn, *, is_right):
        desk = self.desk
        if desk.seats[turn] and not desk.is_answered:
            entry = Entry(next(self.numbers), desk.seats[turn], is_right and not desk.is_helped)
            desk.ledger = replace(desk.ledger, entries=desk.ledger.entries | {entry})
        desk.is_answered = True

    def answer(self):
        desk = self.desk
        for _ in range(self.chance.randint(1, 6)):
            turn, face = self.roll()
            is_new = face not in desk.board.status()["filled"][turn]
            tap(desk.board, space(turn, face))
            self.note(turn, is_right=True)
            desk.can_undo = space(turn, face) if is_new and desk.phase != "won" else None
            if desk.phase == "won":
                desk.nobody_is_known()

    def miss(self):
        turn, face = self.roll()
        tap(self.desk.board, space(turn, 6 if face < 4 else 2))
        self.note(turn, is_right=False)

    def ask_for_help(self):
        self.roll()
        tap(self.desk.board, "help")
        self.desk.is_helped = True

    def undo(self):
        if not (desk := self.desk).can_undo:
            return
        tap(desk.board, "undo", desk.can_undo)
        assert desk.phase == "move"
        desk.can_undo = None

    def sign_in_during_play(self):
        desk, child = self.desk, self.chance.choice(CHILDREN)
        turn, _ = self.roll()
        if desk.may_sign_in and not desk.seats[turn] and child not in desk.seats:
            tap(desk.board, *PRESSES[child], NO_MOVE)
            desk.seats[turn] = child

    def look_at_the_menu(self):
        desk, child = self.desk, self.chance.choice([*CHILDREN, None])
        if desk.phase == "won":
            return
        desk.open_the_menu()
        if child and len(desk.seats) == 1:
            tap(desk.board, *PRESSES[child])
            desk.seats = [child]
        tap(desk.board, "undo")

    def sign_in_and_out_again(self):
        desk, square = self.desk, PRESSES[self.chance.choice(CHILDREN)][0]
        self.roll()
        desk.open_the_menu()
        tap(desk.board, *[square] * 4, "undo")

    def sleep(self):
        self.desk.board.advance(700)
        assert self.desk.phase == "asleep"
        tap(self.desk.board, NO_MOVE)
        self.desk.nobody_is_known()

    def pull_the_plug(self):
        desk = self.desk
        self.roll()
        desk.folder = shutil.copytree(desk.folder, self.new_path())  # as it is, with no last write
        desk.running.close()
        desk.switch_on(self.chance.randrange(99))
        desk.nobody_is_known()

    def export(self):
        if self.desk.ledger != Ledger():
            (file := self.new_path()).write_bytes(packed(self.desk.folder))
            self.files.append((file, self.desk.ledger))

    def merge(self):
        """Answers that a forgetting never saw are said to be a new child's, and so are kept."""
        if not self.files:
            return
        desk, (file, ledger) = self.desk, self.chance.choice(self.files)
        kept = [word for child in CHILDREN for word in ("--new-child", str(child))]
        desk.board.advance(0.1)
        before = desk.board.status()
        assert main(["merge", str(file), "--state-dir", str(desk.folder), *kept]) == 0
        desk.board.advance(2.5)
        desk.board.settle()
        assert desk.board.status() == before
        gone = {it.child for it in ledger.erased - desk.ledger.erased}
        desk.ledger = desk.ledger.merged(ledger)
        if gone & set(desk.seats):  # whether she is still seated is not this ledger's business
            self.sleep()

    def forget(self):
        desk, child = self.desk, self.chance.choice(CHILDREN)
        if child not in desk.ledger.totals():
            return
        self.roll()
        hold_for_the_grown_ups(desk.board)
        tap(desk.board, "a5", *PRESSES[child], "minus", "plus", "dice")
        desk.ledger = desk.ledger.forgetting(child)
        if child in desk.seats:
            desk.seats[desk.seats.index(child)], desk.may_sign_in = None, True

    def reported(self):
        table = report.make(self.desk.folder, None, ()).files[report.TABLE]
        rows = csv.DictReader(table.decode("utf-8-sig").splitlines())
        asked = (it for it in rows if int(it["questions"]))
        return {int(it["child"]): (int(it["questions"]), int(it["right"])) for it in asked}


EVENTS = """go_to_the_other_board start_a_game answer answer answer miss ask_for_help undo
    sign_in_during_play sign_in_during_play look_at_the_menu sign_in_and_out_again sleep
    pull_the_plug export merge forget""".split()  # noqa: SIM905


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(it, marks=pytest.mark.long) for it in range(1, 16))]
)
def test_the_record_holds_exactly_what_each_child_did(tmp_path, seed):
    with closing(Classroom(tmp_path, seed)) as room:
        events = room.chance.choices(EVENTS, k=70)
        for done, event in enumerate(events, 1):
            getattr(room, event)()
            assert room.reported() == room.desk.ledger.totals(), " ".join(events[:done])
