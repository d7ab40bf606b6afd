import sched
from itertools import pairwise

import pytest

from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.page.inputs import HeldKeys


class Table:
    def __init__(self):
        self.clock = VirtualClock()
        self.timers = sched.scheduler(self.clock.now, self.clock.sleep)
        self.held = HeldKeys(["a1"], self, lambda delay, call: self.timers.enter(delay, 0, call))
        self.times, self.moves = [], []

    def close(self, key):
        self.times.append(self.clock.now())
        self.moves.append("close")

    def open(self, key):
        self.times.append(self.clock.now())
        self.moves.append("open")

    def tap(self, times=1):
        for _ in range(times):
            self.held.hold("page", "a1")
            self.held.release("page", "a1")
        self.timers.run()


@pytest.fixture
def table():
    return Table()


def test_two_instant_taps_become_two_presses_that_a_finger_could_make(table):
    table.tap(times=2)
    assert table.moves == ["close", "open"] * 2
    assert [b - a for a, b in pairwise(table.times)] == pytest.approx([0.04] * 3)


def test_a_flood_of_taps_is_soon_over_and_leaves_the_key_up(table):
    table.tap(times=1000)
    assert table.moves[-1] == "open"
    assert table.clock.now() < 0.5


def test_a_key_stays_down_until_the_last_page_lets_go(table):
    table.held.hold("other page", "a1")
    table.tap()
    assert table.moves == ["close"]
    table.held.release_all("other page")
    assert table.moves == ["close", "open"]


def test_a_bouncing_key_chatters_on_the_way_down_and_up(table):
    table.held.set_fault("a1", "bounce")
    table.tap()
    assert table.moves == ["close", "open"] * 5
    assert table.times[4] < 0.005
    assert table.times[5] - table.times[4] == pytest.approx(0.04)


def test_a_stuck_key_stays_down_until_it_is_mended(table):
    table.held.set_fault("a1", "stick")
    table.tap()
    assert table.moves == ["close"]
    table.held.set_fault("a1", "none")
    assert table.moves == ["close", "open"]
