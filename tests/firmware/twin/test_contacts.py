"""A page's clicks on the mock contacts, read by the real keypad on a virtual clock."""

import json
import sched

import pytest

from beanboard.board import load_board
from beanboard.engine.settings import Settings
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.mock import Rig
from beanboard.platforms.twin.contacts import HeldKeys
from beanboard.platforms.twin.service import TwinService


class Table:
    def __init__(self, service, rig, clock):
        self.service, self.wiring, self.clock, self.moves = service, rig.wiring, clock, []
        self.timers = sched.scheduler(clock.now, clock.sleep)
        self.held = HeldKeys(load_board().keys, self, self.later, service.when_read)

    def later(self, delay, call):
        self.timers.enter(delay, 0, call)

    def close(self, key):
        self.moves.append("close")
        self.wiring.close(key)

    def open(self, key):
        self.moves.append("open")
        self.wiring.open(key)

    def click(self, *keys):
        for key in keys:
            self.held.hold("page", key)
            self.held.release("page", key)

    def run(self, seconds=2, round_takes=0.005):
        end = self.clock.now() + seconds
        while self.clock.now() < end:
            self.timers.run()
            self.service.step()
            self.clock.sleep(round_takes)

    def keys(self, stroke="press"):
        return [it[2] for it in json.loads(self.service.replay())["entries"] if it[1] == stroke]


@pytest.fixture
def table():
    board, clock = load_board(), VirtualClock()
    rig = Rig(board, Settings(), clock)
    with TwinService(board, Settings(), rig.hardware, keeps_a_replay=True) as service:
        yield Table(service, rig, clock)


@pytest.mark.parametrize("fault", ["none", "bounce"])
@pytest.mark.parametrize("round_takes", [0.005, 0.03, 0.3])
def test_instant_clicks_are_all_pressed_in_order_however_busy_the_pc(table, round_takes, fault):
    clicks = ["a3", "a3", "a2", "a1", "a3"]
    table.held.set_fault("a3", fault)
    table.click(*clicks)
    table.clock.sleep(1)  # the board's thread gets no turn at all
    table.run(15, round_takes)
    assert (table.keys(), table.held.closed()) == (clicks, [])


def test_what_follows_a_click_does_not_overtake_it(table):
    seen = []
    table.click("a2")
    table.held.after_the_moves(lambda: seen.extend(table.keys()))
    table.run()
    assert seen == ["a2"]


def test_a_palm_is_still_a_palm(table):
    for key in ("a1", "a2", "a3"):
        table.held.hold("page", key)
    table.run(0.5)
    assert (table.keys("touch"), table.keys()) == (["a1", "a2", "a3"], [])


def test_a_flood_of_taps_is_soon_over_and_leaves_the_key_up(table):
    table.click(*["a1"] * 1000)
    table.run(1)
    assert table.moves == ["close", "open"] * 4


def test_a_key_stays_down_until_the_last_page_lets_go(table):
    table.held.hold("other page", "a1")
    table.click("a1")
    table.run()
    assert table.moves == ["close"]
    table.held.release_all("other page")
    assert table.moves == ["close", "open"]


def test_a_bouncing_key_chatters_on_the_way_down_and_up(table):
    table.held.set_fault("a1", "bounce")
    table.click("a1")
    table.run()
    assert table.moves == ["close", "open"] * 5


def test_a_stuck_key_stays_down_until_it_is_mended_and_then_works(table):
    table.held.set_fault("a1", "stick")
    table.click("a1")
    table.run(12)
    assert table.moves == ["close"]
    table.held.set_fault("a1", "none")
    table.run(3)
    table.click("a1")
    table.run()
    assert table.keys() == ["a1", "a1"]


def test_two_pages_cannot_make_the_grown_ups_hold_between_them(table):
    table.held.hold("page", "help")
    table.held.hold("other page", "menu")
    table.run()
    assert table.held.closed() == ["help"]
