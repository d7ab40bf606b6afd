import pytest

from tools.voice.clips import Clip, Folder
from tools.voice.new_language import start_tables


def test_the_list_is_sorted_and_up_to_date_after_every_clip(tmp_path):
    folder = Folder(tmp_path)
    folder.add(Clip("two", 0.504, "2.", "two", is_settled=True), b"mp3")
    folder.add(Clip("one", 0.6, "1.", " On\n"), b"mp3")
    rows = (tmp_path / "clips.tsv").read_text().splitlines()
    assert rows == ["one\t0.60\t1.\tOn\tunsettled", "two\t0.50\t2.\ttwo\tright"]


def test_the_next_run_keeps_only_the_clips_whose_words_still_stand(tmp_path):
    folder = Folder(tmp_path)
    for name in ("kept", "reworded", "unused", "lost"):
        folder.add(Clip(name, 0.5, "5.", "five"), b"mp3")
    folder.file("lost").unlink()
    folder.file("stray").touch()

    Folder(tmp_path).keep_only({"kept": "5.", "reworded": "5!", "lost": "5."})

    assert list(Folder(tmp_path).clips) == ["kept"]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["clips.tsv", "kept.mp3"]


def test_a_new_language_starts_from_the_english_and_loses_no_translation(tmp_path):
    for folder in ("menu", "game"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "english.ftl").write_text("yes = Yes!")
    (tmp_path / "menu/italian.ftl").write_text("yes = Bravo!")
    tables = start_tables("italian", tmp_path)
    assert [table.read_text() for table in tables] == ["yes = Yes!", "yes = Bravo!"]
    with pytest.raises(ValueError, match="small letters"):
        start_tables("../it", tmp_path)
