"""`Service.run` itself, which passes idle time in a loop of its own that `Bench` never enters."""

import pytest

from beanboard.board import load_board
from beanboard.engine.loop import Listeners
from beanboard.engine.scripts.cues import Say
from beanboard.engine.settings import Settings
from beanboard.errors import HardwareError
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.mock import Rig
from beanboard.platforms.service import Service


class Script(VirtualClock):
    def __init__(self, **settings):
        super().__init__()
        self.steps, self.said, self.frames, self.beats = [], [], [], []
        board, settings = load_board(), Settings(**settings)
        self.rig = Rig(board, settings, self)
        self.service = Service(board, settings, self.rig.hardware, Listeners(self._hear))
        self.rig.chain.on_frame = lambda: self.frames.append((self.now(), self.rig.chain.pixels()))

    def sleep(self, seconds):
        super().sleep(seconds)
        while self.steps and self.steps[0][0] <= self.now():
            _, action, *arguments = self.steps.pop(0)
            action(*arguments)

    def run(self, *steps, until):
        self.steps = [*steps, (until, self.service.stop)]
        with self.service:
            self.service.run(lambda: self.beats.append(self.now()), every=2.5)

    def tap(self, key, at):
        return (at, self.rig.wiring.close, key), (at + 0.03, self.rig.wiring.open, key)

    def _hear(self, cue):
        if isinstance(cue, Say):
            self.said.append(cue.name)


@pytest.mark.parametrize("at", [10 + step * 0.0013 for step in range(20)])
@pytest.mark.parametrize("key", ["a2", "dice"])
def test_a_short_press_wakes_a_sleeping_board(at, key):
    script = Script(sleep_minutes=0.1)
    script.run(*script.tap(key, at), until=11)
    assert script.said == ["hello", "hello"]


@pytest.mark.parametrize("at", [8 + step * 0.017 for step in range(10)])
def test_a_waiting_board_answers_within_a_poll_and_a_frame(at):
    script, pixel = Script(), load_board().keys["b7"].pixel
    script.run(*script.tap("b7", at), until=9)
    lit_at = next(time for time, pixels in script.frames if any(pixels[pixel]))
    assert 0 < lit_at - at < 0.008 + 0.0043


def test_a_sleeping_board_feeds_the_watchdog_resends_its_frame_and_stops_at_once():
    script = Script(sleep_minutes=0.1)
    script.run(until=20.3)
    assert script.beats == pytest.approx([2.5 * beat for beat in range(1, 9)], abs=0.25)
    assert len([time for time, _ in script.frames if 10 < time < 20]) == 2
    assert script.now() < 20.35


def test_pins_that_fail_while_the_board_waits_end_the_service():
    script = Script()
    with pytest.raises(HardwareError, match="stopped answering"):
        script.run((8, setattr, script.rig.wiring, "failing", True), until=20)
    assert 10 <= script.now() < 10.1
