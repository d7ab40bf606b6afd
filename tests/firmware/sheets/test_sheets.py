import re
import subprocess
import sys
from functools import cache
from io import BytesIO
from itertools import chain, product
from random import Random

import pytest
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from beanboard.cli import main
from beanboard.engine.children import CHILDREN, after_pressing, animal
from beanboard.games import installed_games, sheets_of
from beanboard.printing import PAPERS, file_name, render
from beanrules import getandgive

SHEETS = {sheet.name: sheet for sheet in sheets_of(installed_games())}
MM = 72 / 25.4
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
COLOURS = ["Red", "Yellow", "Blue", "Green", "Orange"]
every_sheet = pytest.mark.parametrize(("name", "paper"), list(product(SHEETS, PAPERS)))


@cache
def pages_of(name, paper="a4"):
    return list(PdfReader(BytesIO(render(SHEETS[name], paper)), strict=True).pages)


def page_of(name):
    (page,) = pages_of(name)
    return page


def operations(page):
    return page.get_contents().operations


def lines_of(name):
    return [str(args[0]) for args, operator in operations(page_of(name)) if operator == b"Tj"]


def inked_points(page):
    """Every point of every path, and the corners of every line of text, in points."""
    fonts, points, pen = page["/Resources"]["/Font"], [], {}

    def visit(operator, args, matrix, text_matrix):
        found = []
        if operator in (b"m", b"l", b"c"):
            found = zip(args[::2], args[1::2], strict=True)
        elif operator == b"Tf":
            pen.update(font=fonts[args[0]]["/BaseFont"][1:], size=float(args[1]))
        elif operator == b"Tj":
            x, y = text_matrix[4:]
            words = args[0].decode("cp1252") if isinstance(args[0], bytes) else args[0]
            found = [
                (x, y),
                (x + stringWidth(words, pen["font"], pen["size"]), y + pen["size"] * 0.75),
            ]
        points.extend((x * matrix[0] + matrix[4], y * matrix[3] + matrix[5]) for x, y in found)

    page.extract_text(visitor_operand_before=visit)
    return points


@every_sheet
def test_a_sheet_is_titled_pages_of_its_paper(name, paper):
    assert len(pages_of(name, paper)) == (4 if name == "childrens-cards" else 1)
    for page in pages_of(name, paper):
        size = sorted(side / MM for side in (page.mediabox.width, page.mediabox.height))
        assert size == pytest.approx(SIZES[paper], abs=0.1)
        assert SHEETS[name].title in page.extract_text()


@every_sheet
def test_a_sheet_fills_the_page_and_keeps_half_an_inch_clear(name, paper):
    for page in pages_of(name, paper):
        across, up = zip(*inked_points(page), strict=True)
        width, height = page.mediabox.width, page.mediabox.height
        for margin in (min(across), min(up), width - max(across), height - max(up)):
            assert 12.7 <= margin / MM <= 27


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_needs_no_coloured_ink(name):
    for args, operator in chain.from_iterable(map(operations, pages_of(name))):
        assert operator not in (b"k", b"K")
        assert operator not in (b"rg", b"RG") or len(set(args)) == 1


def test_the_plan_sheet_has_twelve_rounds_and_says_how_many_players_use_each_piece():
    lines = lines_of("plan-sheet")
    users = [
        " ".join(lines[at - 1 : at + 1]) for at, it in enumerate(lines) if it in ("players", "only")
    ]
    assert users == [*["3, 4 or 5 players"] * 3, "3 or 4 players", "3 players only"]
    assert lines[-12:] == [str(number) for number in range(1, 13)]
    assert {"Round", "Piece 5", "GET", "GIVE BACK", "TOTAL", *COLOURS} <= set(lines)


@pytest.mark.parametrize("players", getandgive.PLAYERS)
def test_the_plan_sheet_has_room_for_nine_games_in_ten(players):
    chance, fitted, rows = Random(players), 0, int(lines_of("plan-sheet")[-1])
    for _ in range(400):
        chips = [0] * players
        for _ in range(rows):
            plans = [getandgive.random_plan(players, chance) for _ in chips]
            chips = list(map(getandgive.chips_after, chips, getandgive.score_round(plans)))
            if max(chips) >= getandgive.GOAL and chips.count(max(chips)) == 1:
                fitted += 1
                break
    assert fitted >= 360


def test_the_score_sheet_has_twelve_rounds_for_five_colours_and_grand_totals():
    lines = lines_of("score-sheet")
    assert [int(line) for line in lines if line.isdecimal()] == list(range(1, 13))
    assert [line for line in lines if line in COLOURS] == COLOURS
    assert [lines.count(word) for word in ("GET", "GIVE", "BACK", "TOTAL")] == [5] * 4
    assert " ".join(lines).count("Chips held") == 5
    assert "Grand total" in " ".join(lines)


def test_the_playing_board_has_sixteen_squares():
    numbers = [int(line) for line in lines_of("playing-board") if line.isdecimal()]
    assert numbers == list(range(1, 17))


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("jelly-beans-card", ["Count the dots", "Stop on your answer", "ten beans"]),
        ("get-and-give-card", ["Close your eyes", "GET 1", "GIVE BACK 1", "10 chips", "needs 5"]),
    ],
)
def test_a_card_tells_its_game_and_where_help_is(name, phrases):
    text = " ".join(lines_of(name))
    assert [phrase for phrase in [*phrases, "big button", "? for help"] if phrase not in text] == []


def test_doing_what_a_childs_card_says_chooses_that_child():
    text = " ".join(page.extract_text() for page in pages_of("childrens-cards"))
    cards = re.findall(r"(\d+) +([a-z]+)\s+(\d+)\s+Press (once|twice)\s+Name", text)
    assert [(int(child), name) for child, name, *_ in cards] == [(n, animal(n)) for n in CHILDREN]
    for child, _, square, often in cards:
        chosen = after_pressing(f"g{square}", ())
        if often == "twice":
            chosen = after_pressing(f"g{square}", chosen)
        assert chosen == (int(child),)


def test_the_childrens_cards_are_offered_with_no_game():
    assert [sheet.name for sheet in sheets_of([])] == ["childrens-cards"]


@pytest.mark.parametrize("function", [render, file_name])
def test_an_unknown_paper_is_named(function):
    with pytest.raises(ValueError, match="no paper 'a3'"):
        function(SHEETS["plan-sheet"], "a3")


def test_listing_the_sheets_loads_no_pdf_library():
    code = (
        "import sys, beanboard.cli; from beanboard.games import installed_games, sheets_of; "
        "sys.exit(not sheets_of(installed_games()) or 'reportlab' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_command_makes_the_folder_and_writes_twelve_repeatable_files(tmp_path, capsys):
    folder = tmp_path / "to print" / "today"
    assert main(["sheets", "--out", str(folder)]) == 0
    expected = {
        f"{name}-{paper}.pdf": render(SHEETS[name], paper) for name in SHEETS for paper in PAPERS
    }
    assert len(expected) == 12
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == expected
    assert capsys.readouterr().out.splitlines() == [f"Wrote {folder / name}" for name in expected]


@pytest.mark.parametrize(
    ("out", "message"), [("notes", "notes is a file"), ("notes/sheets", "cannot make the folder")]
)
def test_a_file_in_the_way_is_named_and_kept(tmp_path, capsys, out, message):
    (tmp_path / "notes").write_text("mine")
    assert main(["sheets", "--out", str(tmp_path / out)]) == 1
    assert message in capsys.readouterr().err
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_sheet_that_cannot_be_written_is_named(tmp_path, capsys):
    blocked = tmp_path / "plan-sheet-a4.pdf"
    blocked.mkdir()
    assert main(["sheets", "--out", str(tmp_path)]) == 1
    assert f"cannot write {blocked}" in capsys.readouterr().err
