import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beanboard.board import load_board
from beanboard.engine.drawing.paint import (
    COLOURS,
    DARK,
    TOUCH,
    Breathe,
    ColourSequence,
    Fade,
    blink,
)
from beanboard.engine.settings import Settings
from beanboard.lights import Lights
from beanboard.lights.limits import milliamps
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.mock import Rig
from support.flashes import most_flashes_in_a_second

BOARD = load_board("full")
RED, FULL = (255, 0, 0), (255, 255, 255)
ALL_WHITE = dict.fromkeys(BOARD.lights, FULL)


class Eyes:
    """Refreshes the lights only when they say they are due, and records every frame."""

    def __init__(self, brightness=100):
        self.clock, self.frames = VirtualClock(), []
        rig = Rig(BOARD, Settings(), self.clock)
        self.chain = rig.chain
        self.chain.on_frame = lambda: self.frames.append((self.now, self.chain.pixels()))
        self.lights = Lights(BOARD, rig.hardware.strip, brightness)

    @property
    def now(self):
        return self.clock.now()

    def watch(self, seconds, scene=None):
        if scene is not None:
            self.lights.show(scene)
        end = self.now + seconds
        while self.now < end:
            if self.now >= self.lights.due:
                self.lights.refresh(self.now)
            self.clock.sleep(min(end, self.lights.due) - self.now)

    def light(self, name):
        return self.chain.pixels()[BOARD.lights[name].pixel]

    def most_milliamps(self):
        return max(sum(map(sum, pixels)) * 20 / 255 + len(pixels) for _, pixels in self.frames)


def test_a_scene_replaces_the_last_and_unknown_names_are_ignored():
    eyes = Eyes()
    eyes.watch(0.1, {"a1": RED})
    eyes.watch(0.1, {"a2": RED, "moon": RED})
    lit = {pixel: colour for pixel, colour in enumerate(eyes.chain.pixels()) if colour != DARK}
    assert lit == {BOARD.lights["a2"].pixel: RED}


def test_a_scene_edited_in_place_is_shown_afresh():
    eyes, scene = Eyes(), {"a1": RED}
    eyes.watch(0.1, scene)
    scene["a1"] = FULL
    eyes.watch(0.1, scene)
    assert eyes.light("a1") == FULL


def test_gamma_keeps_orange_and_yellow_apart():
    eyes = Eyes()
    eyes.watch(0.1, {"a1": COLOURS["orange"], "a2": COLOURS["yellow"]})
    assert (eyes.light("a1"), eyes.light("a2")) == ((255, 75, 0), (255, 196, 0))


@pytest.mark.parametrize(
    ("brightness", "colour"), [(0, DARK), (1, (3, 1, 0)), (60, (153, 1, 0)), (100, (255, 1, 0))]
)
def test_what_is_lit_stays_lit_at_any_brightness_but_zero(brightness, colour):
    eyes = Eyes(brightness)
    eyes.watch(0.1, {"a1": (255, 5, 0)})
    assert eyes.light("a1") == colour


@pytest.mark.parametrize(("down", "lit"), [(0.03, 0.12), (0.5, 0.5)])
def test_a_touch_covers_the_scene_while_down_and_long_enough_to_see(down, lit):
    eyes, pixel = Eyes(), BOARD.lights["a1"].pixel
    eyes.lights.touch("a1", 0)
    eyes.watch(down, {"a1": RED})
    eyes.lights.release("a1", eyes.now)
    eyes.watch(0.4)
    seen = [(time, pixels[pixel]) for time, pixels in eyes.frames]
    assert seen == [(0, TOUCH), (pytest.approx(lit), RED)]


def test_a_still_picture_is_sent_again_once_a_second_and_no_oftener():
    eyes = Eyes()
    for _ in range(35):
        eyes.watch(0.1, {"a1": RED})
        eyes.lights.refresh(eyes.now)
    assert [time for time, _ in eyes.frames] == pytest.approx([0, 1, 2, 3], abs=0.01)


def test_an_animation_runs_by_itself_and_comes_to_rest():
    eyes = Eyes()
    eyes.watch(0.6, {"a1": Fade(FULL, RED, start=0)})
    assert len(eyes.frames) > 10
    assert eyes.light("a1") == RED
    assert eyes.lights.due > 1.4


def test_a_touch_does_not_redraw_other_lights():
    asked = []

    class Still:
        def at(self, now):
            asked.append(now)
            return RED

        def next_change(self, now):
            return math.inf

    eyes = Eyes()
    eyes.watch(0.1, {"a1": Still()})
    eyes.lights.touch("a2", eyes.now)
    eyes.watch(2)
    assert asked == [0]


def test_blank_is_dark_at_once_and_stays_dark():
    eyes = Eyes()
    eyes.lights.touch("a2", 0)
    eyes.watch(0.1, {"a1": Breathe(RED)})
    eyes.lights.blank()
    assert not any(eyes.chain.rgb())
    eyes.watch(2)
    assert not any(eyes.chain.rgb())


def test_full_white_is_scaled_to_two_amps_and_recovers():
    eyes = Eyes()
    eyes.watch(0.1, ALL_WHITE)
    assert 1950 < eyes.most_milliamps() <= 2000
    assert milliamps(eyes.chain.rgb()) == pytest.approx(eyes.most_milliamps())
    eyes.watch(0.1, {"a1": FULL})
    assert eyes.light("a1") == FULL


def test_a_blink_over_the_current_limit_leaves_the_other_pixels_still():
    eyes = Eyes()
    eyes.watch(3, dict.fromkeys(list(BOARD.lights)[-40:], FULL) | {"a1": blink(FULL)})
    assert len({pixels[-1] for _, pixels in eyes.frames}) == 1
    assert most_flashes_in_a_second(eyes.frames) == 2
    assert eyes.most_milliamps() <= 2000


def test_drumming_flashes_three_times_a_second_and_the_last_touch_still_shows():
    eyes = Eyes()
    for _ in range(10):
        eyes.lights.touch("dice", eyes.now)
        eyes.watch(0.03)
        eyes.lights.release("dice", eyes.now)
        eyes.watch(0.11)
    eyes.lights.touch("dice", eyes.now)
    eyes.watch(1.05)
    assert most_flashes_in_a_second(eyes.frames) == 3
    assert eyes.light("dice") == TOUCH


def test_a_held_back_pixel_glimmers_and_then_rises_by_itself():
    eyes = Eyes()
    eyes.watch(0.9, {"a1": ColourSequence((FULL, DARK) * 3 + (FULL,), 0.1, loop=False)})
    assert eyes.light("a1") == (20, 20, 20)
    eyes.watch(0.26)
    assert eyes.light("a1") == FULL


def test_a_strobe_of_the_current_limit_is_caught_too():
    eyes = Eyes()
    eyes.watch(2, dict.fromkeys(BOARD.lights, ColourSequence((FULL, DARK), 0.05)) | {"a1": FULL})
    assert most_flashes_in_a_second(eyes.frames) == 3
    assert eyes.most_milliamps() <= 2000


colours = st.sampled_from([DARK, FULL]) | st.tuples(*[st.integers(0, 255)] * 3)
strobes = st.builds(
    ColourSequence, st.lists(colours, min_size=2, max_size=5).map(tuple), st.floats(0.03, 0.3)
)
paints = strobes | colours | st.builds(Breathe, colours)
moments = st.tuples(paints, paints, st.integers(0, 120), st.booleans(), st.floats(0.01, 0.7))


@settings(derandomize=True, deadline=None, max_examples=30, database=None)
@given(st.integers(1, 100) | st.just(100), st.lists(moments, min_size=4, max_size=8))
def test_no_scenes_or_touches_break_either_limit(brightness, story):
    eyes = Eyes(brightness)
    for paint, backdrop, count, touching, seconds in story:
        (eyes.lights.touch if touching else eyes.lights.release)("a1", eyes.now)
        eyes.watch(seconds, dict.fromkeys(list(BOARD.lights)[:count], backdrop) | {"a1": paint})
    assert most_flashes_in_a_second(eyes.frames, brightness) <= 3
    assert eyes.most_milliamps() <= 2000


@pytest.mark.parametrize(("high", "flashes"), [(26, 5), (25, 0)])
def test_the_checker_counts_swings_of_a_tenth(high, flashes):
    frames = [(step * 0.11, [DARK, (high * (step % 2),) * 3]) for step in range(40)]
    assert most_flashes_in_a_second(frames) == flashes
