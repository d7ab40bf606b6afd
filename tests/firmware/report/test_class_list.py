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
        CLEAN + "".join(f"{number},\n" for number in range(10, 20)),
        f"Number Name\n{CLEAN}".replace(",", " "),
        "Ada Okafor 1\nChloé Müller 7\nBen Li 32",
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
        ("", "no column of names"),
        ("Ada,5\nBen,6\n", "column 2 could be the children's numbers"),
        ("Ada,1\nBen,1\nCy,2\n", "column 2 could be the children's numbers"),
        ("Name,Peg\nAda,1\nBen,2\n", "column 2 could be the children's numbers"),
        ("Leeftijd,Naam\n5,Ada\n6,Ben\n", "column 1 could be the children's numbers"),
        ("No,Name,No,Name\n1,Ada,3,Cy\n2,Ben,4,Di\n", "column 1 or column 3"),
        ("Number,Name,Name\n1,Ada,Sue\n2,Ben,Tom\n", "column 2 or column 3"),
        ("No,Pupil name,First name,Last name\n1,Ada Li,Sue,Li\n", "column 2 or column 3"),
        ("Number,Surname,Rufname\n1,Roux,Léa\n2,Roux,Zoé\n", "column 2 or column 3"),
        ("Number,Name" + ",x" * 255 + "\n1,Ada\n", "limit of 256 columns"),
        ("1,Ada,5\n2,Ben,6\n", "column 1 or column 3"),
        ("1,Ada\n" * 501, "limit of 500 rows"),
        ("1,Ada" * 60_000, "limit of 256 KB"),
        (b"PK\x05\x06" + bytes(18), "not a workbook"),
    ],
    ids=range(15),
)
def test_a_list_that_cannot_be_used_says_why(tmp_path, content, cause):
    found = read(tmp_path, content)
    assert found.names == {}
    assert [cause in mistake.cause for mistake in found.mistakes] == [True]


@pytest.mark.parametrize(
    "name",
    [
        *("NAMES.CSV", "Class 2b.txt", "ClassList.tsv", "my_pupils.csv", "users.csv", "class2.csv"),
        *("élèves.csv", "E\u0301le\u0300ves CP.csv", "lista de alumnos.csv", "Niños.txt"),
    ],
)
def test_it_is_found_among_other_files(tmp_path, name):
    for other in ("progress.csv", "._names.csv", "~$class.xlsx", "classical.txt", "names.doc"):
        (tmp_path / other).write_text(CLEAN, "utf-8")
    assert find_class_list(tmp_path) is None
    (tmp_path / "class notes.csv").write_text("Bring wellingtons")
    (tmp_path / name).write_text(CLEAN, "utf-8")
    assert find_class_list(tmp_path) == tmp_path / name


def test_of_two_lists_that_differ_neither_is_guessed(tmp_path):
    (tmp_path / "class oak.csv").write_text(CLEAN, "utf-8")
    (tmp_path / "class oak.txt").write_text(CLEAN, "utf-8")
    assert make(None, find_class_list(tmp_path), []).class_list.names == NAMES
    (tmp_path / "class ash.csv").write_text("1,Zed")
    found = make(None, find_class_list(tmp_path), []).class_list
    assert found.names == {}
    assert "class ash.csv or class oak.csv" in found.mistakes[0].cause


@pytest.mark.parametrize(
    ("content", "names"),
    [
        (
            "N°;Nom élève;Nom d'usage élève;Prénom élève\n2;ROUX;;Léa\n6;ROUX;;Zoé\n"
            "20;PETIT;MARTIN;Hugo",
            {2: "Léa ROUX", 6: "Zoé ROUX", 20: "Hugo MARTIN"},
        ),
        (
            "Nº,Apellido paterno,Apellido materno,Nombre(s)\n1,Soto,Vega,Ana\n2,Soto,Vega,Eva Luz",
            {1: "Ana Soto Vega", 2: "Eva Luz Soto Vega"},
        ),
        ("No. de lista;Apellidos;Nombre;Edad\n9;Soto Vega;Ana;5", {9: "Ana Soto Vega"}),
        ("N.º;Nombre del alumno;Nombre del tutor\n9;Ana Soto;Luis Soto", {9: "Ana Soto"}),
        ('Núm.,Alumno/a\n9,"Soto Vega, Ana"', {9: "Soto Vega, Ana"}),
        (
            "Number,Username (USERNAME),Password (PASSWORD),Full name (FULL_NAME)\n"
            "1,ada,Tiger Moon,Ada Li\n2,ben,Apple Sun,Ben Ash",
            {1: "Ada Li", 2: "Ben Ash"},
        ),
        ("Number,Name (parent),Name (child)\n1,Sue Li,Ada Li", {1: "Ada Li"}),
        ("Number,Name,Surname\n1,Ada Li,Li\n2,Ben Ash,Ash", {1: "Ada Li", 2: "Ben Ash"}),
        ("Number,Name,Preferred name\n1,Ada Li,Addy", {1: "Ada Li"}),
        ("Student ID,Card,Name\n1,9,Ada\n2,8,Ben", {9: "Ada", 8: "Ben"}),
        ("Student ID,Student\n1,Ada\n2,Ben", {1: "Ada", 2: "Ben"}),
        ("Number,Name,1,2,3\n4,Ada,1,0,1\n9,Ben,2,1,1", {4: "Ada", 9: "Ben"}),
        (
            "Number," + "".join(f"Consent {it}," for it in range(69)) + "Name\n"
            f"1,{'yes,' * 69}Ada\n2,{'yes,' * 69}Ben",
            {1: "Ada", 2: "Ben"},
        ),
    ],
    ids=range(13),
)
def test_the_headings_say_which_columns_are_read(tmp_path, content, names):
    found = read(tmp_path, content)
    assert (found.names, found.mistakes) == (names, [])


@pytest.mark.parametrize(
    "content",
    [
        "Number,Username,Password\n1,ada,Tiger\n2,ben,Tigers",
        "Number,Kennwort\n1,Tiger\n2,Tigers",
        "Rhif,Cyfrinair\n1,Tiger\n2,Tigers",
        "Password\nTiger\nTigers",
        "Enw,Password\nAda,Tiger\nBen,Tigers",
        "1,Tiger42\n2,Tiger43",
        "1,ada,Tiger\n2,ben,Tigers",
        "1,ada.li,Tiger\n2,ben.ash,Tigers",
        "1,Ada Li,Tiger\n2,Ben Ash,Tigers",
        "Number,Password,Name\n1,x,Ada\n2,y,Ben\n3,a,Tiger,Cy",
        "Number,Name\n1,Ada\n2,Ben\n3,Cy\nNumber,Password\n4,Tiger",
        "Number,Name,PIN\n1,Ada,1\n73914,Ben",
    ],
)
def test_a_password_is_in_no_file_and_no_message(tmp_path, content):
    (tmp_path / "names.csv").write_text(content)
    made = make(tmp_path, tmp_path / "names.csv", [])
    assert made.class_list.mistakes
    for shown in made.files.values():
        assert b"Tiger" not in shown
        assert b"73914" not in shown
    assert [path.name for path in tmp_path.iterdir()] == ["names.csv"]


def test_a_class_saved_by_excel_on_a_mac(tmp_path):
    given = [
        "Léa",
        "Zoé",
        "Hugo",
        "Chloé",
        "Noël",
        "Maël",
        "François",
        "Anaïs",
        "Inès",
        "Jérôme",
        "Tom",
        "Adèle",
        "Raphaël",
        "Léo",
    ]
    names = dict(enumerate(given, 1))
    text = "".join(f"{number};{name}\r" for number, name in names.items())
    assert read(tmp_path, text.encode("mac_roman")).names == names


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_what_is_hidden_in_a_workbook_is_not_read(tmp_path, state):
    book = openpyxl.Workbook()
    book.active.append([1, "Last Year"])
    book.active.sheet_state = state
    book.active = sheet = book.create_sheet()
    sheet.append(["Number", "Full name", "Number", "Name"])
    for number, name in [*NAMES.items(), (9, "Other Class")]:
        sheet.append([33 - number, "Old Name", number, name])
    sheet.column_dimensions.group("A", "B", hidden=True)
    sheet.row_dimensions[5].hidden = True
    book.save(tmp_path / "class.xlsx")
    found = read(tmp_path, None, "class.xlsx")
    assert (found.names, found.mistakes) == (NAMES, [])


@pytest.mark.parametrize("number", ["#DIV/0!", "about 3", ""])
def test_a_spoilt_first_row_is_not_taken_for_a_title(tmp_path, number):
    found = read(tmp_path, f"{number},Zed\n{CLEAN}")
    assert (found.names, [mistake.line for mistake in found.mistakes]) == (NAMES, [1])
