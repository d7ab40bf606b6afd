"""The page's small pictures and its tables of facts, all legible in black and white."""

from collections.abc import Mapping, Sequence
from html import escape
from statistics import fmean

from beanboard.engine.drawing.icons import BOX, STROKE
from beanboard.engine.gamekit.options import Picture
from beanboard.engine.layout import FACES, SPACES
from beanboard.languages import Words
from beanboard.learning.knowledge import HIGHEST, LEARNING, LOWEST, NEW, SECURE, SECURE_FROM
from beanboard.report.reading import Tally
from beanboard.report.slips import MINUS

_LATELY = 6  # games
_A_CHANGE = 1.0  # in a rating: about one answer's worth
_MARKS = {
    NEW: '<path d="M4 6h4" stroke="#777"/>',
    LEARNING: '<circle cx="6" cy="6" r="5" fill="#fff" stroke="#000"/>'
    '<path d="M6 1a5 5 0 0 0 0 10z"/>',
    SECURE: '<circle cx="6" cy="6" r="5" stroke="#000"/>',
}

_Facts = Mapping[tuple[str, tuple[int, ...]], Tally]


def mark(state: str, words: Words) -> str:
    shape, name = _MARKS[state], words(f"cell-{state}")
    return f'<svg class="mark" viewBox="0 0 12 12" role="img" aria-label="{name}">{shape}</svg>'


def game_picture(picture: Picture) -> str:
    return (
        f'<svg class="game" viewBox="0 0 {BOX} {BOX}" aria-hidden="true">'
        f'<path d="{escape(picture.outline)}" stroke-width="{STROKE}"/></svg>'
    )


def trend_word(ratings: Sequence[float], words: Words) -> str:
    lately = ratings[-_LATELY:]
    if len(lately) < 3:
        return words("trend-too-soon") if lately else ""
    half = len(lately) // 2  # halves are compared, so that one bad game is no trend
    change = fmean(lately[-half:]) - fmean(lately[:half])
    if abs(change) < _A_CHANGE or min(lately) >= SECURE_FROM:
        return words("trend-steady")
    return words("trend-rising" if change > 0 else "trend-falling")


def trend_line(ratings: Sequence[float]) -> str:
    def height(odds: float) -> float:
        return round(22 - 20 * (min(HIGHEST, max(LOWEST, odds)) - LOWEST) / (HIGHEST - LOWEST), 1)

    if not ratings:
        return ""
    step = 114 / max(len(ratings) - 1, _LATELY)
    points = [(round(3 + step * index, 1), height(odds)) for index, odds in enumerate(ratings)]
    return (
        '<svg class="trend" viewBox="0 0 120 24" aria-hidden="true">'
        f'<path d="M0 {height(SECURE_FROM)}h120"/>'
        f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}"/>'
        f'<circle cx="{points[-1][0]}" cy="{points[-1][1]}" r="2"/></svg>'
    )


def fact_tables(facts: _Facts, words: Words) -> str:
    """Empty if she has met none."""
    sums = _pairs(facts, ("add-6", "add-12"), 1)
    differences = _pairs(facts, ("subtract",), -1)
    if not sums and not differences:
        return ""
    adding = _grid(words("adding"), "+", sums, FACES, words)
    return adding + _grid(words("taking-away"), MINUS, differences, range(2, 11), words)


def _pairs(facts: _Facts, skills: Sequence[str], sign: int) -> dict[tuple[int, int], Tally]:
    pairs: dict[tuple[int, int], Tally] = {}
    for (skill, numbers), tally in facts.items():
        if skill in skills and len(numbers) == 2:
            pair = (numbers[0], sign * numbers[1])
            if pair[0] in SPACES and pair[1] in SPACES:
                right, asked = pairs.get(pair, Tally())
                pairs[pair] = Tally(right + tally.right, asked + tally.asked)
    return pairs


def _grid(
    title: str, sign: str, pairs: Mapping[tuple[int, int], Tally], usual: range, words: Words
) -> str:
    starts = sorted({*usual, *(start for start, _ in pairs)})
    head = "".join(f"<th>{start}</th>" for start in starts)
    rows = ""
    for step in sorted({*FACES, *(step for _, step in pairs)}):
        cells = (
            _cell(pairs.get((start, step)), words, is_possible=sign == "+" or step <= start)
            for start in starts
        )
        rows += f"<tr><th>{sign}&nbsp;{step}</th>{''.join(cells)}</tr>"
    return f'<table class="facts"><caption>{title}</caption><tr><th></th>{head}</tr>{rows}</table>'


def _cell(tally: Tally | None, words: Words, *, is_possible: bool) -> str:
    if tally is None:
        return "<td></td>" if is_possible else '<td class="none"></td>'
    style = ' class="hard"' if 2 * tally.right <= tally.asked else ""
    return f"<td{style}>{words('right-of', **tally._asdict())}</td>"
