"""Sentences that are joined from carriers and numbers, in the built-in voices and a family's."""

import pytest

from beanboard.cli import main
from beanboard.drivers.audio import RATE
from beanboard.engine.scripts.cues import Line
from beanboard.languages import built_in_languages
from beanboard.sound import Clips
from beanboard.testing import Bench
from support.audio import pitch, record, sounding
from support.children import tap
from support.words import phrasebook

SUM = Line("plus", 6, 4, 10)
PARTS = ["number_6", "plus_n_n_n_part-1", "number_4", "plus_n_n_n_part-2", "number_10"]
BUILT_IN = Clips(phrasebook(), "")


def pitches(samples, count):
    """Of so many tones of one length, one after another."""
    each = len(samples) // count
    return [pitch(samples[n * each + each // 4 : (n + 1) * each - each // 4]) for n in range(count)]


def record_parts(folder, names):
    folder.mkdir(exist_ok=True)
    for place, name in enumerate(names):
        record(folder / f"{name}.wav", 300 + 100 * place)


def listed(capsys, *flags):
    assert main(["sentences", *flags]) == 0
    return [row.split("\t")[0] for row in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("language", built_in_languages())
def test_any_number_to_120_can_be_said_in_any_sentence(language):
    book = phrasebook(language)
    lines = {line.phrase: line for line in book.every_line()}
    for line in lines.values():
        places = [place for place, it in enumerate(line.blanks) if isinstance(it, int)]
        for number in range(121) if places else ():
            blanks = [number if place in places else it for place, it in enumerate(line.blanks)]
            spoken, parts = book.built_in.parts(
                book.own("", Line(line.phrase, *blanks)).name, language
            )
            assert (spoken, bool(parts)) == (language, True), (line.phrase, blanks)


def test_a_joined_sentence_is_captioned_and_paced_by_its_clips():
    line, book = Line("plus", 97, 23, 120), phrasebook()
    assert book.text(line) == "97 plus 23 is 120."
    assert book.seconds(line) == pytest.approx(len(BUILT_IN.samples(line.name)) / RATE, abs=0.04)


@pytest.mark.parametrize(
    ("language", "line", "clip"),
    [
        ("english", Line("plus", 6, 4, 10), "number_6_on"),
        ("english", Line("plus", 4, 2, 6), "number_6_end"),
        ("french", Line("dots", 6), "number_6_masculine"),
        ("spanish", Line("dots", 21), "number_21_masculine"),
        ("spanish", Line("goal", 21), "number_21_feminine"),
        ("spanish", Line("goal", 5), "number_5_on"),
    ],
)
def test_a_number_has_the_tune_and_the_form_of_its_place(language, line, clip):
    assert clip in [part.name for part in phrasebook().built_in.parts(line.name, language)[1]]


def test_a_number_past_the_limit_is_captioned_and_no_part_of_its_sentence_is_said():
    line = Line("plus", 120, 1, 121)
    assert (phrasebook().text(line), len(BUILT_IN.samples(line.name))) == ("120 plus 1 is 121.", 0)


def test_a_joined_sentence_starts_as_soon_as_a_whole_one():
    def delay(*keys):
        with Bench() as board:
            speaker = board.listen()
            tap(board, *keys[:-1])
            board.advance(0.5)
            start = len(speaker.samples)
            tap(board, keys[-1])
            heard = speaker.samples[start:]
            return next(at for at, sample in enumerate(heard) if sample) / RATE, board.said

    (whole, _), (joined, said) = delay("dice", "b1"), delay("dice", "b3")
    assert any("3" in it for it in said)
    assert joined == pytest.approx(whole, abs=0.05)


def test_a_familys_numbers_and_carriers_are_joined(tmp_path):
    record_parts(tmp_path, PARTS)
    clips = Clips(book := phrasebook(), str(tmp_path))
    samples = clips.samples(SUM.name)
    assert pitches(samples, 5) == [300, 400, 500, 600, 700]
    assert book.seconds(SUM) == pytest.approx(len(samples) / RATE)


def test_their_whole_sentence_comes_first_and_their_parts_if_it_is_spoilt(tmp_path):
    record_parts(tmp_path, PARTS)
    whole = record(tmp_path / "plus_6_4_10.wav", 900)
    clips = Clips(phrasebook(), str(tmp_path))
    assert pitch(clips.samples(SUM.name)) == 900
    whole.write_bytes(b"")
    assert pitches(clips.samples(SUM.name), 5)[0] == 300


def test_two_voices_never_share_a_sentence(tmp_path):
    record_parts(tmp_path, PARTS[1:])
    theirs = Clips(phrasebook(), str(tmp_path)).samples(SUM.name)
    assert sounding(theirs) == sounding(BUILT_IN.samples(SUM.name)) != []


def test_a_table_of_their_own_is_joined_in_its_own_order(tmp_path):
    (table := tmp_path / "own.toml").write_text('[phrases]\nplus = "{2} yw {0} a {1}."')
    names = ["number_10", "plus_n_n_n_part-1", "number_6", "plus_n_n_n_part-2", "number_4"]
    record_parts(tmp_path / "own", names)
    samples = Clips(phrasebook(str(table)), "").samples(SUM.name)
    assert pitches(samples, 5) == [300, 400, 500, 600, 700]


@pytest.mark.parametrize("language", built_in_languages())
def test_the_short_list_puts_every_sentence_in_their_voice(tmp_path, capsys, language):
    (settings := tmp_path / "settings.toml").write_text(f"language = '{language}'")
    short, whole = (listed(capsys, "--config", str(settings), *it) for it in (["--short"], []))
    book = phrasebook(language)
    book.family.recorded = {name.removesuffix(".wav") for name in short}
    first_wordings = [line for line in book.every_line() if "-v" not in line.phrase]
    said = [it for line in first_wordings for it in book.variants(line)]
    assert [line for line in said if not book.family.parts(line.name)] == []
    assert len(short) < len(whole) / 2
