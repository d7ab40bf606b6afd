"""Built-in clips, spoiled as a phone spoils them, must come out like the clean take."""

import math
import random
import struct
from array import array
from contextlib import suppress
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beanboard.drivers.audio import RATE
from beanboard.errors import BadFileError
from beanboard.sound import Clips
from beanboard.sound.decoding import decode_recording
from beanboard.sound.tidying import tidy
from support.audio import peak
from support.words import phrasebook

BUILT_IN = Clips(phrasebook(), "")


def wav(*channels, sizes=None):
    frames = (x for frame in zip(*channels, strict=True) for x in frame)
    sound = array("h", [round(32767 * max(-1, min(1, x))) for x in frames]).tobytes()
    whole, size = sizes or (36 + len(sound), len(sound))
    width = 2 * len(channels)
    layout = struct.pack("<IHHIIHH", 16, 1, len(channels), RATE, RATE * width, width, 16)
    return struct.pack("<4sI8s20s4sI", b"RIFF", whole, b"WAVEfmt ", layout, b"data", size) + sound


def play(folder, data):
    (folder / "hello.wav").write_bytes(data)
    return tidy(decode_recording(folder / "hello.wav"))


def hiss(seconds, level):
    chance = random.Random(1)
    return [chance.gauss(0, level) for _ in range(round(seconds * RATE))]


def tone(seconds, hertz, level):
    return [level * math.sin(math.tau * hertz * at / RATE) for at in range(round(seconds * RATE))]


def fading(sound, seconds):
    return [x * math.exp(-at / RATE / seconds) for at, x in enumerate(sound)]


def mixed(take, sound, seconds=0.0):
    take, start = list(take), round(seconds * RATE)
    for at, x in zip(range(start, len(take)), sound, strict=False):
        take[at] += x
    return take


def take_of(name):
    return [0.0] * RATE + [x / 5 for x in BUILT_IN.samples(name)] + [0.0] * (RATE // 2)


def decibels(samples):
    """Of the loudest fifth of a second, less its loudest 40 ms."""
    powers = sorted(math.hypot(*samples[at : at + 220]) for at in range(0, len(samples), 220))
    return 20 * math.log10(sum(powers[-20:-4]))


CLICK = tone(0.008, 2000, 0.7)
SPOILED = {
    "click first": lambda take: wav(mixed(take, CLICK)),
    "click last": lambda take: wav(take + CLICK),
    "click in a word": lambda take: wav(mixed(take, CLICK, 1.25)),
    "double click": lambda take: wav(mixed(mixed(take, CLICK, 0.1), CLICK, 0.18)),
    "bump": lambda take: wav(mixed(take, fading(tone(0.5, 60, 0.9), 0.1), 0.1)),
    "knock": lambda take: wav(mixed(take, fading(hiss(0.3, 0.3), 0.04), 0.1)),
    "hum": lambda take: wav(mixed(take, mixed(tone(4, 60, 0.01), tone(4, 180, 0.003)))),
    "quiet room": lambda take: wav(mixed(take, hiss(4, 0.0003))),
    "loud room": lambda take: wav(mixed(take, hiss(4, 0.004))),
    "dull room": lambda take: wav(
        mixed(take, accumulate(hiss(4, 8e-4), lambda a, x: 0.95 * a + x))
    ),
    "room after silence": lambda take: wav(mixed(take, hiss(4, 0.002), 0.5)),
    "offset": lambda take: wav([x + 0.2 for x in take]),
    "very quiet": lambda take: wav([x / 30 for x in take]),
    "clipped": lambda take: wav([x * 20 for x in take]),
    "dead channel": lambda take: wav([0] * len(take), take),
    "inverted channel": lambda take: wav([0.1 + x for x in take], [0.1 - x for x in take]),
    "sizes of zero": lambda take: wav(take, sizes=(0, 0)),
    "sizes of an empty file": lambda take: wav(take, sizes=(36, 0)),
    "endless sizes": lambda take: wav(take, sizes=(2**32 - 1, 2**32 - 1)),
}


@pytest.mark.parametrize("name", ["number_6", "ready"])
@pytest.mark.parametrize("fault", SPOILED)
def test_a_spoiled_take_is_as_loud_and_as_long_as_the_built_in_clip(tmp_path, name, fault):
    clean, heard = BUILT_IN.samples(name), play(tmp_path, SPOILED[fault](take_of(name)))
    assert decibels(heard) == pytest.approx(decibels(clean), abs=2)
    assert len(heard) / RATE == pytest.approx(len(clean) / RATE, abs=0.25)
    assert peak(heard) < 1
    assert abs(sum(heard)) / len(heard) < 0.01


@pytest.mark.parametrize("name", ["won-at-last", "split-2_1_5_6", "minus_2_2_0"])
def test_a_long_vowel_is_not_taken_for_the_rooms_noise(name):
    clip = BUILT_IN.samples(name)
    assert len(tidy(clip)) > len(clip) - 0.1 * RATE


@pytest.mark.parametrize("number", range(1, 11))
def test_a_short_word_set_apart_by_a_pause_is_kept(number):
    word, pause = BUILT_IN.samples(f"number_{number}"), array("f", [0] * RATE)
    take = word + pause + BUILT_IN.samples("ready") + pause + word
    assert len(tidy(take)) > len(take) - 0.15 * RATE


@pytest.mark.parametrize("room", [0, 0.0005])
def test_a_soft_first_consonant_and_a_short_last_one_are_kept(tmp_path, room):
    word = hiss(0.25, 0.002) + tone(0.2, 220, 0.2) + [0] * (RATE // 10) + hiss(0.02, 0.01)
    heard = play(tmp_path, wav(mixed([0] * RATE + word + [0] * RATE, hiss(3, room))))
    assert len(word) + 0.15 * RATE < len(heard) < len(word) + 0.25 * RATE


@pytest.mark.parametrize("take", [hiss(2, 0.003), mixed(hiss(2, 0.003), CLICK, 1), CLICK, []])
def test_a_take_with_no_voice_is_not_made_loud(tmp_path, take):
    with pytest.raises(BadFileError, match=r"only silence|not a readable"):
        play(tmp_path, wav(take))


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.floats(width=32), st.integers(1, 2000), st.booleans()), max_size=6),
)
def test_any_samples_are_refused_or_come_out_no_longer_and_unclipped(stretches):
    samples = array("f")
    for value, count, swings in stretches:
        samples += array("f", [value, -value if swings else value]) * count
    with suppress(BadFileError):
        heard = tidy(samples)
        assert 0 < len(heard) <= len(samples)
        assert all(abs(x) < 1 for x in heard)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.integers(0, 43), st.integers(0, 255), max_size=3), st.integers(0, 9000))
def test_any_damaged_header_is_refused_or_plays_unclipped(tmp_path_factory, changes, lost):
    data = bytearray(wav(tone(0.2, 440, 0.5)))
    for at, byte in changes.items():
        data[at] = byte
    with suppress(BadFileError):
        heard = play(tmp_path_factory.getbasetemp(), data[: max(0, len(data) - lost)])
        assert all(abs(x) < 1 for x in heard)
