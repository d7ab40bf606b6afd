"""Children come and go on two boards, and a ledger of who did what checks both records."""

import csv
import shutil
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from beanboard import report
from beanboard.cli import main
from beanboard.storage.record.transfer import packed
from beanboard.testing import Bench
from support.children import space, tap
from support.pupils import hold_for_the_grown_ups

CHILDREN = (3, 7, 28)
PRESSES = {3: ["g3"], 7: ["g7"], 28: ["g12", "g12"]}
NO_MOVE = "die1"  # a key that means nothing in these games

children = st.sampled_from(CHILDREN)
groups = st.lists(children, max_size=2, unique=True)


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


class Classroom(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch, self.numbers, self.files = TemporaryDirectory(), count(), []
        self.desks = [Desk(self.new_path()) for _ in range(2)]
        self.desk = self.desks[0]

    def teardown(self):
        for desk in self.desks:
            desk.running.close()
        self.scratch.cleanup()

    def new_path(self):
        return Path(self.scratch.name, str(next(self.numbers)))

    @initialize(first=groups, second=groups)
    def begin(self, first, second):
        for group in (first, second):
            self.go_to_the_other_board()
            self.start_a_game(group or [3])

    @rule()
    def go_to_the_other_board(self):
        self.desks.reverse()
        self.desk = self.desks[0]

    @rule(group=groups)
    def start_a_game(self, group):
        desk = self.desk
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

    @rule(times=st.integers(1, 6))
    def answer(self, times):
        desk = self.desk
        for _ in range(times):
            turn, face = self.roll()
            is_new = face not in desk.board.status()["filled"][turn]
            tap(desk.board, space(turn, face))
            self.note(turn, is_right=True)
            desk.can_undo = space(turn, face) if is_new and desk.phase != "won" else None
            if desk.phase == "won":
                desk.nobody_is_known()

    @rule()
    def miss(self):
        turn, face = self.roll()
        tap(self.desk.board, space(turn, 6 if face < 4 else 2))
        self.note(turn, is_right=False)

    @rule()
    def ask_for_help(self):
        self.roll()
        tap(self.desk.board, "help")
        self.desk.is_helped = True

    @precondition(lambda self: self.desk.can_undo)
    @rule()
    def undo(self):
        desk = self.desk
        tap(desk.board, "undo", desk.can_undo)
        assert desk.phase == "move"
        desk.can_undo = None

    @rule(child=children)
    def sign_in_during_play(self, child):
        desk = self.desk
        turn, _ = self.roll()
        if desk.may_sign_in and not desk.seats[turn] and child not in desk.seats:
            tap(desk.board, *PRESSES[child], NO_MOVE)
            desk.seats[turn] = child

    @precondition(lambda self: self.desk.phase != "won")
    @rule(child=children | st.none())
    def look_at_the_menu(self, child):
        desk = self.desk
        desk.open_the_menu()
        if child and len(desk.seats) == 1:
            tap(desk.board, *PRESSES[child])
            desk.seats = [child]
        tap(desk.board, "undo")

    @rule(child=children)
    def sign_in_and_out_again(self, child):
        desk, square = self.desk, PRESSES[child][0]
        self.roll()
        desk.open_the_menu()
        tap(desk.board, *[square] * 4, "undo")

    @rule()
    def sleep(self):
        self.desk.board.advance(700)
        assert self.desk.phase == "asleep"
        tap(self.desk.board, NO_MOVE)
        self.desk.nobody_is_known()

    @rule(dice_seed=st.integers(0, 9))
    def pull_the_plug(self, dice_seed):
        desk = self.desk
        self.roll()
        desk.folder = shutil.copytree(desk.folder, self.new_path())  # as it is, with no last write
        desk.running.close()
        desk.switch_on(dice_seed)
        desk.nobody_is_known()

    @rule()
    def export(self):
        if self.desk.ledger != Ledger():
            (file := self.new_path()).write_bytes(packed(self.desk.folder))
            self.files.append((file, self.desk.ledger))

    @precondition(lambda self: self.files)
    @rule(pick=st.integers(0, 99))
    def merge(self, pick):
        """Answers that a forgetting never saw are said to be a new child's, and so are kept."""
        desk, (file, ledger) = self.desk, self.files[pick % len(self.files)]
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

    @rule(child=children)
    def forget(self, child):
        desk = self.desk
        if child not in desk.ledger.totals():
            return
        self.roll()
        hold_for_the_grown_ups(desk.board)
        tap(desk.board, "a5", *PRESSES[child], "minus", "plus", "dice")
        desk.ledger = desk.ledger.forgetting(child)
        if child in desk.seats:
            desk.seats[desk.seats.index(child)], desk.may_sign_in = None, True

    @invariant()
    def the_report_agrees_with_the_ledger(self):
        table = report.make(self.desk.folder, None, ()).files[report.TABLE]
        rows = csv.DictReader(table.decode("utf-8-sig").splitlines())
        told = {int(it["child"]): (int(it["questions"]), int(it["right"])) for it in rows}
        assert told == self.desk.ledger.totals()


@pytest.mark.parametrize(
    ("examples", "steps"), [(3, 30), pytest.param(25, 60, marks=pytest.mark.long)]
)
def test_the_record_holds_exactly_what_each_child_did(examples, steps):
    chosen = settings(
        max_examples=examples,
        stateful_step_count=steps,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(steps)(Classroom), settings=chosen)
