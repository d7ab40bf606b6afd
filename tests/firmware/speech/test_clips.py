import math
import re
import statistics
from itertools import product
from random import Random

import pytest

from beanboard.drivers.audio import RATE
from beanboard.engine.scripts.cues import Line
from beanboard.languages import built_in_languages
from beanboard.sound.decoding import decode
from beanboard.speech.joining import NUMBERS
from support.walk import everything_said
from support.words import phrasebook
from tools.voice import to_hear
from tools.voice.check import SAMPLE
from tools.voice.collection import MOST_BYTES, Collection
from tools.voice.pace import count_words, well_paced
from tools.voice.sampling import Sampler

FRAME = RATE // 100
LOUDNESS = 0.115


def levels_of(samples):
    frames = (samples[at : at + FRAME] for at in range(0, len(samples), FRAME))
    return [math.hypot(*frame) / math.sqrt(FRAME) for frame in frames]


def decibels(levels):
    floor = max(levels) / 10
    return 10 * math.log10(statistics.fmean(it**2 for it in levels if it > floor) / LOUDNESS**2)


@pytest.fixture(scope="module", params=built_in_languages())
def collection(request):
    return Collection(request.param)


@pytest.mark.long
def test_the_catalogue_holds_all_that_the_games_say_and_nothing_else():
    def first_wordings(names):
        """Numbers are left out, since any can be joined in."""
        return {re.sub(r"-v\d+|_\d+", "", name) for name in names}

    said, sentences = everything_said(), {line.name for line in phrasebook().every_line()}
    assert sorted(first_wordings(said) - first_wordings(sentences)) == []
    assert sorted(first_wordings(sentences) - first_wordings(said)) == []


def test_every_sentence_is_translated_and_has_twelve_words_at_most(collection):
    assert set(phrasebook().every_line(collection.language.name)) == set(phrasebook().every_line())
    texts = [*collection.wholes.values(), *(it.template for it in collection.patterns.values())]
    assert [text for text in texts if count_words(text) > 12] == []


def test_the_lists_of_patterns_are_current(collection):
    lists = collection.pattern_lists()
    assert {path: path.read_text("utf-8") for path in lists} == lists


@pytest.mark.long
def test_a_pattern_words_every_number_as_fluent_does_and_has_all_its_clips(collection):
    language = collection.language.name
    book, random = phrasebook(language), Random(0)
    for pattern in collection.patterns.values():
        for place, number in product(pattern.open_places, NUMBERS):
            numbers = {at: random.choice([0, 1, 2, 21, 100]) for at in pattern.open_places}
            numbers[place] = number
            blanks = (numbers.get(at, it) for at, it in enumerate(pattern.line.blanks))
            line = book.own("", Line(pattern.line.phrase, *blanks))
            assert book.text(line) == book.word(line, language)
            spoken, parts = book.built_in.parts(line.name, language)
            assert (spoken, bool(parts)) == (language, True), line
            assert collection.sentence(pattern, numbers).parts in (parts, [])


def test_the_sample_that_is_checked_says_every_number_and_every_carrier(collection):
    sample = Sampler(collection, seed=1).sample(SAMPLE)
    assert len({it.name for it in sample}) == len(sample) == 600
    assert {part.name for it in sample for part in it.parts} == collection.pieces.keys()
    assert {part.number for it in sample for part in it.parts} == {None, *range(121)}


def test_the_small_sums_that_are_drawn_have_every_number_to_16(collection):
    sums = Sampler(collection, seed=1).of_small_numbers()
    assert {part.number for it in sums for part in it.parts} == {None, *range(1, 17)}
    assert {it.name.split("_")[0] for it in sums} >= {"plus", "minus"}


def test_no_clip_was_heard_as_a_word_unfit_for_a_child(collection):
    assert collection.unfit() == []


def test_every_sentence_has_a_clip_of_its_present_wording_and_no_clip_is_unused(collection):
    assert collection.missing() == []
    assert {name: collection.clip(name).text for name in collection.texts} == collection.texts
    folders = {file.parent for file in collection.files.values()}
    assert {clip for it in folders for clip in it.glob("*.mp3")} == set(collection.files.values())
    assert 0 < collection.size() <= MOST_BYTES == 16_000_000


def test_every_whole_clip_is_at_a_childs_pace(collection):
    clips = map(collection.clip, collection.wholes)
    assert [clip for clip in clips if not well_paced(clip.text, clip.seconds)] == []


@pytest.mark.long
def test_every_clip_has_its_listed_length_one_loudness_and_quiet_ends(collection):
    for name, file in collection.files.items():
        samples = decode(file)
        levels = levels_of(samples)
        assert len(samples) / RATE == pytest.approx(collection.clip(name).seconds, abs=0.01), name
        assert abs(decibels(levels)) < 2, name
        assert max(levels[0], levels[-1]) < max(levels) / 10, name


def test_any_two_pieces_join_with_no_click_gap_or_jump_in_loudness(collection):
    pieces = {name: decode(collection.files[name]) for name in collection.pieces}
    levels = {name: levels_of(samples) for name, samples in pieces.items()}

    def quiet_seconds(levels):
        return next(at for at, it in enumerate(levels) if it > LOUDNESS / 100) / 100

    step = max(abs(it[0]) for it in pieces.values()) + max(abs(it[-1]) for it in pieces.values())
    assert step < 0.015  # of full scale: the encoder leaves a little noise on a faded end
    lead, tail = (max(quiet_seconds(it[::way]) for it in levels.values()) for way in (1, -1))
    assert lead + tail <= 0.05  # less than the silence inside a "p" or a "t"
    loudnesses = list(map(decibels, levels.values()))
    assert max(loudnesses) - min(loudnesses) < 2


def test_the_docs_list_the_clips_that_the_recogniser_could_not_settle():
    assert to_hear.PAGE.read_text("utf-8") == to_hear.page()
