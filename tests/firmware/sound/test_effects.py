import math
from itertools import combinations, pairwise

import pytest

from beanboard.drivers.audio import RATE
from beanboard.engine.scripts.cues import Effect
from beanboard.sound.effects import PEAK, effect_samples
from beanboard.sound.mixer import Mixer, Track
from support.audio import peak

LONGEST = {Effect.WIN: 3, Effect.CHIME_A: 0.4, Effect.CHIME_B: 0.4, Effect.FULL: 0.4}
MILLISECOND = RATE // 1000


def energy(samples):
    return sum(sample * sample for sample in samples)


def crossings(samples):
    return sum(a < 0 <= b for a, b in pairwise(samples))


@pytest.mark.parametrize("effect", Effect)
def test_an_effect_is_brief_and_neither_clips_nor_clicks(effect):
    samples = effect_samples(effect)
    assert 0.15 < len(samples) / RATE < LONGEST.get(effect, 0.8)
    assert PEAK / 3 < peak(samples) <= PEAK
    assert peak(samples[:4]) < PEAK / 50
    assert peak(samples[-MILLISECOND:]) < PEAK / 100


@pytest.mark.parametrize("effect", Effect)
def test_little_of_an_effect_is_too_low_for_a_small_speaker(effect):
    samples = low = effect_samples(effect)
    width = RATE // 400  # a moving average this wide passes what is under about 200 Hz
    for _ in range(2):
        low = [sum(low[at : at + width]) / width for at in range(len(low))]
    assert energy(low) < energy(samples) / 100


def test_no_two_effects_are_alike():
    for one, other in combinations(map(effect_samples, Effect), 2):
        shared = sum(a * b for a, b in zip(one, other, strict=False))
        assert abs(shared) < 0.5 * math.sqrt(energy(one) * energy(other))


def test_a_right_answer_is_the_fullest_sound_of_a_turn():
    in_a_turn = set(Effect) - {Effect.WIN}
    assert max(in_a_turn, key=lambda effect: energy(effect_samples(effect))) is Effect.BEAN


@pytest.mark.parametrize(("chime", "rises"), [(Effect.CHIME_A, True), (Effect.CHIME_B, False)])
def test_one_chime_rises_and_the_other_falls(chime, rises):
    samples, span = effect_samples(chime), 70 * MILLISECOND
    assert (crossings(samples[-span:]) > crossings(samples[:span])) == rises


@pytest.mark.parametrize("cut", range(1000, 1050, 10))
def test_an_effect_gives_way_to_the_next_without_a_click(cut):
    mixer, first = Mixer(), effect_samples(Effect.MISS)
    mixer.effect = Track("first", 0, samples=first)
    heard = mixer.pull(cut)
    mixer.effect = Track("next", 0, samples=first)
    heard += mixer.pull(len(first) * 2)
    assert heard[-len(first) :] == first
    steepest, usual = (max(abs(a - b) for a, b in pairwise(each)) for each in (heard, first))
    assert steepest < 1.1 * usual
