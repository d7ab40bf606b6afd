import re

import pytest

from support.walk import everything_said
from support.words import phrasebook

BOOK = phrasebook()
FOLDERS = {BOOK.clip(line.name).parent for line in BOOK.every_line()}


@pytest.fixture(scope="module")
def sentences():
    book = phrasebook()
    return {line.name: book.text(line) for line in book.every_line()}


@pytest.mark.long
def test_the_catalogue_holds_all_that_the_games_say_and_nothing_else(sentences):
    def first_wordings(names):
        return {re.sub(r"-v\d+", "", name) for name in names}

    said = everything_said()
    assert sorted(said - set(sentences)) == []
    assert sorted(first_wordings(sentences) - first_wordings(said)) == []


def test_no_sentence_has_more_than_twelve_words(sentences):
    assert [text for text in sentences.values() if len(text.split()) > 12] == []


def test_every_sentence_has_a_clip_of_its_present_wording_and_no_clip_is_unused(sentences):
    lists = "".join((folder / "clips.tsv").read_text("utf-8") for folder in FOLDERS)
    rows = [row.split("\t") for row in lists.splitlines()]
    assert {name: text for name, _, text, _ in rows} == sentences
    assert {clip for it in FOLDERS for clip in it.glob("*.ogg")} == set(map(BOOK.clip, sentences))


def test_the_clips_fit_in_fifteen_megabytes():
    assert 0 < sum(clip.stat().st_size for it in FOLDERS for clip in it.iterdir()) <= 15_000_000
