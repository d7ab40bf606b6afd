from functools import cache
from io import BytesIO
from itertools import combinations
from typing import NamedTuple

import pytest
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from beanboard.cli import main
from beanboard.games import installed_games, sheets_of
from beanboard.languages import built_in_languages
from beanboard.printing import Sheet, render, title
from beanboard.printing.drawing import Panel, big_button, how_to_card
from beanboard.printing.page import HEIGHT, WIDTH

SHEETS = {sheet.name: sheet for sheet in sheets_of(installed_games())}
SMALLEST = 1.8  # mm, as in the plan sheet's little grids


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def meets(self, other):
        return (
            self.left < other.right
            and other.left < self.right
            and self.bottom < other.top
            and other.bottom < self.top
        )

    def holds(self, other):
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.bottom <= other.bottom
            and other.top <= self.top
        )


@cache
def drawn(name, language):
    """For each page, its lines of text, and its boxes, discs and rules."""
    pages = [([], [])]

    def text(canvas, x, y, line):
        size = canvas._fontsize
        half = stringWidth(line, canvas._fontname, size) / 2
        pages[-1][0].append((line, size, Area(x - half, y, x + half, y + 0.72 * size)))

    def shape(*corners):
        pages[-1][1].append(Area(*corners))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "drawCentredString", text)
        patch.setattr(Canvas, "roundRect", lambda _, x, y, w, h, *a, **k: shape(x, y, x + w, y + h))
        patch.setattr(Canvas, "circle", lambda _, x, y, r, **k: shape(x - r, y - r, x + r, y + r))
        patch.setattr(
            Canvas, "line", lambda _, x, y, u, v: shape(min(x, u), min(y, v), max(x, u), max(y, v))
        )
        show_page = Canvas.showPage
        patch.setattr(Canvas, "showPage", lambda it: (show_page(it), pages.append(([], []))))
        render(SHEETS[name], "a4", language)
    return pages[:-1]


def read(pdf):
    reader = PdfReader(BytesIO(pdf))
    text = " ".join(page.extract_text() for page in reader.pages)
    return reader.root_object["/Lang"], " ".join(text.split())


@pytest.mark.parametrize("language", built_in_languages())
@pytest.mark.parametrize("name", SHEETS)
class TestEverySheet:
    def test_no_text_crosses_an_edge_or_other_text(self, name, language):
        width, height = (HEIGHT, WIDTH) if SHEETS[name].wide else (WIDTH, HEIGHT)
        assert drawn(name, language)
        for texts, shapes in drawn(name, language):
            for line, size, area in texts:
                assert size >= SMALLEST, line
                assert Area(-0.01, -height, width + 0.01, 0).holds(area), line
                assert all(shape.holds(area) for shape in shapes if shape.meets(area)), line
            for (one, _, here), (other, _, there) in combinations(texts, 2):
                assert not here.meets(there), (one, other)

    def test_the_font_has_every_letter(self, name, language):
        letters = "".join(line for texts, _ in drawn(name, language) for line, *_ in texts)
        assert letters.encode("cp1252", "replace").decode("cp1252") == letters  # Helvetica's own


@pytest.mark.parametrize(
    ("name", "language", "locale", "phrases"),
    [
        ("plan-sheet", "spanish", "es", ["Amarillo", "3, 4 o 5 personas", "solo con 3"]),
        ("score-sheet", "french", "fr", ["feuille de score", "Jaune", "Manche"]),
        (
            "get-and-give-card",
            "french",
            "fr",
            ["Rouge, trouve le 14", "10 jetons", "Besoin d'aide"],
        ),
        ("jelly-beans-card", "spanish", "es", ["Cuenta los puntos", "¿Necesitas ayuda?"]),
        ("childrens-cards", "spanish", "es", ["22 pingüino", "Presiona dos veces"]),
    ],
)
def test_a_sheet_follows_the_language(name, language, locale, phrases):
    lang, text = read(render(SHEETS[name], "a4", language))
    assert lang == locale
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert " ".join(title(SHEETS[name], language).split()) in text


def test_a_familys_own_table_gives_english():
    sheet = SHEETS["plan-sheet"]
    assert render(sheet, "a4", "/home/pi/welsh.toml") == render(sheet, "a4")
    assert title(sheet, "/home/pi/welsh.toml") == sheet.title


@pytest.mark.parametrize("has_a_folder", [False, True])
def test_a_sheet_with_no_tables_keeps_its_own_words(tmp_path, has_a_folder):
    def draw(page):
        how_to_card(page, Panel(big_button, "Hop", "Hop along."))

    sheet = Sheet("hop", "Players", draw, words=tmp_path if has_a_folder else None)
    lang, text = read(render(sheet, "a4", "french"))
    assert lang == "en-GB"
    assert all(phrase in text for phrase in ("Players", "Hop along.", "Stuck?"))


def test_the_command_follows_the_settings(tmp_path):
    (tmp_path / "own.toml").write_text('language = "french"')
    assert main(["sheets", f"--config={tmp_path / 'own.toml'}", f"--out={tmp_path}"]) == 0
    written = (tmp_path / "plan-sheet-a4.pdf").read_bytes()
    assert written == render(SHEETS["plan-sheet"], "a4", "french")
