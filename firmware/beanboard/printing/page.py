"""A page to draw on in black and grey, in millimetres from the top left of the printed area."""

from io import BytesIO
from pathlib import Path

from beanboard.engine.drawing.icons import BOX, STROKE, commands
from beanboard.languages import Words
from beanboard.languages.labels import WRITTEN

WIDTH, HEIGHT = 184, 252  # centred, this leaves 13 mm or more on either paper
BLACK, PALE, WHITE = 0.0, 0.9, 1.0
THIN, THICK = 0.35, 0.9

_CAP_HEIGHT = 0.72  # of Helvetica
_ROUND = 1


class Page:
    """A page to draw on. `words` are the sheet's own, and `shared_words` those of every sheet."""

    def __init__(self, title: str, paper: str, words: Words, *, wide: bool) -> None:
        # Imported here, so that a game can list its sheets without loading the library.
        from reportlab.lib.pagesizes import A4, LETTER, landscape
        from reportlab.lib.units import mm
        from reportlab.pdfgen.canvas import Canvas

        upright = {"a4": A4, "letter": LETTER}[paper]
        size = landscape(upright) if wide else upright
        width, height = (HEIGHT, WIDTH) if wide else (WIDTH, HEIGHT)
        self.words = words
        self.shared_words = Words(Path(__file__).with_name(WRITTEN), words.language)
        self._file = BytesIO()
        self._canvas = canvas = Canvas(self._file, pagesize=size, invariant=True, lang=words.locale)
        canvas.setTitle(title)
        canvas.setAuthor("Beanboard")
        self._title, self._middle, self._mm = title, width / 2, mm
        self._corner = (size[0] - width * mm) / 2, (size[1] + height * mm) / 2
        self._begin()

    def turn(self) -> None:
        """Go on to a fresh page with the same title."""
        self._canvas.showPage()
        self._begin()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        *,
        bold: bool = False,
        ink: float = BLACK,
        room: float | None = None,
    ) -> None:
        """Lines of words, centred on x and y. They shrink if they are wider than `room`."""
        font, lines = "Helvetica-Bold" if bold else "Helvetica", words.splitlines()
        widest = max((self._canvas.stringWidth(line, font, size) for line in lines), default=0)
        if room and widest > room:
            size *= room / widest
        self._canvas.setFont(font, size)
        self._canvas.setFillGray(ink)
        for row, line in enumerate(lines):
            middle = y + (row - (len(lines) - 1) / 2) * size * 1.25
            self._canvas.drawCentredString(x, -middle - size * _CAP_HEIGHT / 2, line)

    def box(
        self,
        left: float,
        top: float,
        width: float,
        height: float,
        *,
        fill: float | None = None,
        line: float = THIN,
        corner: float = 0,
    ) -> None:
        self._pen(line, fill)
        self._canvas.roundRect(left, -top - height, width, height, corner, fill=fill is not None)

    def disc(
        self, x: float, y: float, radius: float, *, fill: float = WHITE, line: float = THIN
    ) -> None:
        self._pen(line, fill)
        self._canvas.circle(x, -y, radius, fill=True)

    def line(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self._pen(0.6, None)
        self._canvas.line(x, -y, to_x, -to_y)

    def cut_line(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self._pen(0.2, None)
        self._canvas.setDash(1.5, 1.5)
        self._canvas.line(x, -y, to_x, -to_y)
        self._canvas.setDash()

    def icon(
        self,
        x: float,
        y: float,
        outline: str,
        size: float,
        *,
        fill: float | None = None,
        pen: float = STROKE,
    ) -> None:
        """Draws an outline, as `icons` makes them, centred on x and y. `pen` is in its units."""
        scale = size / BOX
        path = self._canvas.beginPath()
        steps = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for command, points in commands(outline):
            places = [(x + right * scale, -y - down * scale) for right, down in points]
            steps[command](*(at for place in places for at in place))  # type: ignore[operator]
        self._pen(min(pen * scale, 1.3), fill)
        self._canvas.drawPath(path, fill=fill is not None)

    def _begin(self) -> None:
        self._canvas.translate(*self._corner)
        self._canvas.scale(self._mm, self._mm)
        self._canvas.setLineCap(_ROUND)
        self._canvas.setLineJoin(_ROUND)
        self.text(self._middle, 5, self._title, 9, bold=True, room=2 * self._middle)

    def _pen(self, line: float, fill: float | None) -> None:
        self._canvas.setLineWidth(line)
        if fill is not None:
            self._canvas.setFillGray(fill)
