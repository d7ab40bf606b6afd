import openpyxl
import pytest

from beanboard.report import find_class_list, make

NAMES = {1: "Ada Okafor", 7: "Chloé Müller", 32: "Ben Li"}
CLEAN = "1,Ada Okafor\n7,Chloé Müller\n32,Ben Li\n"


def read(folder, content, name="names.csv"):
    if content is not None:
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return make(None, folder / name, []).class_list


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " ", ". ", " , ")),
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r\n,\r\n\r\n"),
        CLEAN.replace("é", "e\u0301"),
        f"Oak class\n\n{CLEAN}",
        f"Room,3\nTeacher,Mrs Ash\n,\nNumber,Name\n{CLEAN}",
        "sep=;\nName;No.\nAda Okafor;1,0\nChloé Müller;07\nBen Li;32.0\n",
        '"1","Ada\nOkafor"\n"7","Chloé Müller"\n"32","Ben Li"\n9,\n',
        '1,"Ada Okafor\n7,"Chloé Müller"\n32,Ben Li\n',
        f"{CLEAN}20,Total\n",
        CLEAN.replace("32", "3.2E+01"),
        "1,Ada,Okafor,F\n7,Chloé,Müller,F\n32,Ben,Li,M\n",
        "1,cat,Ada Okafor,5\n7,frog,Chloé Müller,5\n32,dinosaur,Ben Li,6\n",
        "Age,Surname,First name,#,Notes\n4,Okafor,Ada,1,Shy\n5,Müller,Chloé,7\n6,Li,Ben,32\n",
        "N°;Nom;Prénom\n1;Okafor;Ada\n7;Müller;Chloé\n32;Li;Ben\n",
    ],
)
def test_it_reads_the_same_however_it_was_saved(tmp_path, content):
    found = read(tmp_path, content)
    assert (found.names, found.mistakes) == (NAMES, [])


def test_a_name_that_a_comma_cuts_in_two_is_not_guessed(tmp_path):
    found = read(tmp_path, f"Number,Name\n{CLEAN}2,Ash, Zed")
    assert (found.names, [mistake.line for mistake in found.mistakes]) == (NAMES, [5])


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in [
        ["Oak class"],
        [],
        [None, "Number", "Name"],
        *([None, *it] for it in NAMES.items()),
    ]:
        sheet.append(row)
    book.save(tmp_path / "class.xlsx")
    found = read(tmp_path, None, "class.xlsx")
    assert (found.names, found.mistakes) == (NAMES, [])


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        ("33,Zed", [4]),
        ("2.5,Zed", [4]),
        (",Zed", [4]),
        ("2,Zed\n2,Zoe", [4, 5]),
        ("2," + "Z" * 61, [4]),
    ],
)
def test_a_bad_row_costs_only_itself(tmp_path, rows, lines):
    found = read(tmp_path, CLEAN + rows)
    assert found.names == NAMES
    assert [mistake.line for mistake in found.mistakes] == lines
    assert "Z" not in "".join(mistake.cause for mistake in found.mistakes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        ("", "no column of numbers"),
        ("Name,Age\nAda,5\nBen,6\n", "no column of numbers"),
        ("1,Ada,5\n2,Ben,6\n", "column 1 or column 3"),
        ("1,Ada\n" * 501, "limit of 500 rows"),
        ("1,Ada" * 60_000, "limit of 256 KB"),
        (b"PK\x05\x06" + bytes(18), "not a workbook"),
    ],
    ids=range(7),
)
def test_a_list_that_cannot_be_used_says_why(tmp_path, content, cause):
    found = read(tmp_path, content)
    assert found.names == {}
    assert [cause in mistake.cause for mistake in found.mistakes] == [True]


@pytest.mark.parametrize("name", ["NAMES.CSV", "Class 2b.txt", "ClassList.tsv", "my_pupils.csv"])
def test_it_is_found_among_other_files(tmp_path, name):
    for other in ("progress.csv", "._names.csv", "~$class.xlsx", "classical.txt", "names.doc"):
        (tmp_path / other).write_text(CLEAN, "utf-8")
    assert find_class_list(tmp_path) is None
    (tmp_path / "class notes.csv").write_text("Bring wellingtons")
    (tmp_path / name).write_text(CLEAN, "utf-8")
    assert find_class_list(tmp_path) == tmp_path / name
