import math
import re
import statistics

import pytest

from beanboard.drivers.audio import RATE
from beanboard.languages import built_in_languages
from beanboard.sound.decoding import decode
from support.walk import everything_said
from support.words import phrasebook
from tools.voice import to_hear
from tools.voice.collection import MOST_BYTES, Collection
from tools.voice.pace import count_words, well_paced

FRAME = RATE // 100


@pytest.fixture(scope="module", params=built_in_languages())
def collection(request):
    return Collection(request.param)


@pytest.mark.long
def test_the_catalogue_holds_all_that_the_games_say_and_nothing_else():
    def first_wordings(names):
        return {re.sub(r"-v\d+", "", name) for name in names}

    said, sentences = everything_said(), {line.name for line in phrasebook().every_line()}
    assert sorted(said - sentences) == []
    assert sorted(first_wordings(sentences) - first_wordings(said)) == []


def test_every_sentence_is_translated_and_has_twelve_words_at_most(collection):
    assert collection.texts.keys() == {line.name for line in phrasebook().every_line()}
    assert [text for text in collection.texts.values() if count_words(text) > 12] == []


def test_every_sentence_has_a_clip_of_its_present_wording_and_no_clip_is_unused(collection):
    assert collection.missing() == []
    assert {name: collection.clip(name).text for name in collection.texts} == collection.texts
    folders = {file.parent for file in collection.files.values()}
    assert {clip for it in folders for clip in it.glob("*.mp3")} == set(collection.files.values())
    assert 0 < collection.size() <= MOST_BYTES == 15_000_000


def test_every_clip_is_at_a_childs_pace(collection):
    clips = map(collection.clip, collection.texts)
    assert [clip for clip in clips if not well_paced(clip.text, clip.seconds)] == []


@pytest.mark.long
def test_every_clip_has_its_listed_length_one_loudness_and_quiet_ends(collection):
    for name, file in collection.files.items():
        samples = decode(file)
        frames = (samples[at : at + FRAME] for at in range(0, len(samples), FRAME))
        levels = [math.hypot(*frame) / math.sqrt(FRAME) for frame in frames]
        floor = max(levels) / 10
        loudness = math.sqrt(statistics.fmean(it**2 for it in levels if it > floor))
        assert len(samples) / RATE == pytest.approx(collection.clip(name).seconds, abs=0.01), name
        assert abs(20 * math.log10(loudness / 0.115)) < 2, name
        assert max(levels[0], levels[-1]) < floor, name


def test_the_docs_list_the_clips_that_the_recogniser_could_not_settle():
    assert to_hear.PAGE.read_text("utf-8") == to_hear.page()
