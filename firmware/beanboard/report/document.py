"""report.html: a page for the class, then one for each child. It runs and fetches nothing.

The tables' messages are HTML, so nothing that a user wrote may go into one's blanks.
"""

from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from beanboard.engine.children import key_and_presses
from beanboard.files.mistakes import Mistake
from beanboard.languages import Noun, Words
from beanboard.languages.labels import label
from beanboard.learning.knowledge import LEARNING, NEW, SECURE, SKILLS
from beanboard.printing import animals
from beanboard.report import figures
from beanboard.report.pupils import Pupil
from beanboard.report.reading import RECENT_GAMES, TREND_GAMES, Tally
from beanboard.report.slips import typical_slip
from beanboard.report.wording import Notice

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

_COMMON_CORE = {
    "numerals": "K.CC.3",
    "count-6": "K.CC.5",
    "count-12": "K.CC.5",
    "compare": "K.CC.6, K.CC.7",
    "add-6": "K.OA.2, K.OA.5",
    "add-12": "1.OA.5, 1.OA.6",
    "subtract": "K.OA.2, 1.OA.6",
    "make-ten": "K.OA.4",
    "missing-addend": "1.OA.8",
    "three-dice": "1.OA.2",
    "split": "K.OA.3",
}
_ROOM_FOR_MEANINGS = 16  # on the class page, under so many children


def document(
    pupils: Sequence[Pupil],
    notices: Sequence[Notice],
    mistakes: Mapping[str, Sequence[Mistake]],
    words: Words,
) -> bytes:
    """`notices` stand at the top. `mistakes` are listed under their headings."""
    played = [pupil for pupil in pupils if pupil.history.games]
    listed = "".join(_mistakes(*each) for each in mistakes.items() if each[1])
    if listed and pupils:
        notices = [*notices, Notice("see-the-end")]
    front = "".join(f'<p class="notice">{escape(each.told(words))}</p>' for each in notices)
    front += _class_table(pupils, words) if pupils else listed
    sections = [f"<h1>{words('class-report')}</h1>{_summary(played, pupils, words)}{front}"]
    sections += (_child_page(pupil, words) for pupil in played)
    sections += [f"<h1>{words('need-a-look')}</h1>{listed}"] if listed and pupils else []
    style = (Path(__file__).with_name("static") / "report.css").read_text("utf-8")
    body = "\n".join(f"<section>{section}</section>" for section in sections)
    return (
        f'<!doctype html>\n<html lang="{words.locale}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{words("title")}</title>'
        f"<style>\n{style}</style></head><body>\n{body}\n</body></html>\n"
    ).encode(errors="replace")


def shows_play(page: bytes) -> bool:
    """Whether any child has a page of her own in it."""
    return b'<header id="child-' in page


def _summary(played: Sequence[Pupil], pupils: Sequence[Pupil], words: Words) -> str:
    if not played:
        return ""
    asked = sum(pupil.history.total.asked for pupil in played)
    waiting = len(pupils) - len(played)
    rest = f" {words('still-to-play', children=waiting)}" if waiting else ""
    return f"<p>{words('summary', children=len(played), questions=asked)}{rest}</p>"


def _class_table(pupils: Sequence[Pupil], words: Words) -> str:
    skills = "".join(f'<th class="up"><span>{words(f"skill-{it}")}</span></th>' for it in SKILLS)
    states = [pupil.history.knowledge.progress() for pupil in pupils]
    secure = "".join(f"<td>{sum(each[it] == SECURE for each in states)}</td>" for it in SKILLS)
    key = (f"{figures.mark(it, words)} {words(f'key-{it}')}" for it in (SECURE, LEARNING, NEW))
    return (
        f'<table class="class"><thead><tr><th colspan="3" class="left">{words("child")}</th>'
        f"{_headings(words, 'games', 'right')}{skills}"
        f'<th class="left next">{words("play-next")}</th></tr></thead>'
        f"{''.join(_class_row(pupil, words) for pupil in pupils)}"
        f'<tr class="total"><th colspan="5" class="left">{words("children-secure")}</th>'
        f'{secure}<td></td></tr></table><p class="key">{" ".join(key)} {words("key-right")}</p>'
        f"{_meanings(words) if len(pupils) <= _ROOM_FOR_MEANINGS else ''}"
        f"<footer>{words('caution')}</footer>"
    )


def _meanings(words: Words) -> str:
    rows = "".join(
        f"<tr><th>{words(f'skill-{skill}')}</th><td>{words(f'meaning-{skill}')}</td>"
        f'<td class="quiet codes">{codes}</td></tr>'
        for skill, codes in _COMMON_CORE.items()
    )
    head = f"<thead><tr>{_headings(words, 'skill', 'meaning', 'common-core')}</tr></thead>"
    return f'<h2>{words("the-skills")}</h2><table class="skills">{head}{rows}</table>'


def _class_row(pupil: Pupil, words: Words) -> str:
    history = pupil.history
    who = _title(pupil, words)
    if history.games:
        who = f'<a href="#child-{pupil.number}">{who}</a>'
        marks = "".join(
            f"<td>{figures.mark(it, words)}</td>" for it in history.knowledge.progress().values()
        )
        share = words("too-few") if pupil.is_little_known else _share(history.total, words)
        cells = f"<td>{words('count', count=history.games)}</td><td>{share}</td>{marks}"
    else:
        span = len(SKILLS) + 1
        cells = f'<td>0</td><td colspan="{span}" class="quiet">{words("not-played")}</td>'
    caption = escape(pupil.next_caption(words.language))
    game = f"{figures.game_picture(pupil.next_game.picture)} {caption}" if pupil.next_game else ""
    animal = animals.svg(pupil.number, 20, words.language)
    return (
        f'<tr><td>{pupil.number}</td><td class="animal">{animal}</td>'
        f'<th class="left who">{who}</th>{cells}<td class="left next">{game}</td></tr>'
    )


def _child_page(pupil: Pupil, words: Words) -> str:
    history, total = pupil.history, pupil.history.total
    key, presses = key_and_presses(pupil.number)
    called = words(
        "animal-and-number" if pupil.name else "number-alone",
        animal=Noun(pupil.animal),
        number=pupil.number,
    )
    how = words("her-square", square=key[1:], presses=presses)
    amount = words("amount", games=history.games, questions=total.asked)
    if pupil.is_little_known:
        amount = words("amount-too-little", amount=amount)
    else:
        amount = words("amount-right", amount=amount, share=_share(total, words))
    slip, evidence = typical_slip(history.misses, words)
    if pupil.is_little_known and not evidence:
        slip = words("too-little-yet")

    def heading(name: str) -> str:
        if history.games > RECENT_GAMES:
            return f"<h2>{words('in-last-games', heading=words(name), games=RECENT_GAMES)}</h2>"
        return f"<h2>{words(name)}</h2>"

    return (
        f'<header id="child-{pupil.number}">{animals.svg(pupil.number, 84, words.language)}<div>'
        f'<h1>{_title(pupil, words)}</h1><p class="quiet">{called} ({how})</p>'
        f"<p>{amount}</p></div></header>"
        f'<div class="advice"><div><h2>{words("play-next")}</h2>{_next_game(pupil, words)}</div>'
        f"<div>{heading('typical-slip')}<p><b>{slip}</b></p><p>{evidence}</p></div></div>"
        f"{_skills_table(pupil, words)}{heading('number-facts')}{_facts(pupil, words)}"
        f"<footer>{words('caution')}</footer>"
    )


def _next_game(pupil: Pupil, words: Words) -> str:
    if (game := pupil.next_game) is None:
        return f"<p>{words('no-game')}</p>"
    progress = pupil.history.knowledge.progress()
    ahead = [words(f"skill-{skill}") for skill in game.skills if progress[skill] != SECURE]
    why = words("to-work-on", skills=_listed(ahead, words)) if ahead else words("for-fun")
    where = words("in-the-menu", line=pupil.next_key[0], key=pupil.next_key[1:])
    caption = escape(pupil.next_caption(words.language))
    return f"{figures.game_picture(game.picture)}<p><b>{caption}</b></p><p>{where}<br>{why}</p>"


def _skills_table(pupil: Pupil, words: Words) -> str:
    rows = ""
    for skill, state in pupil.history.knowledge.progress().items():
        ratings, tally = pupil.history.ratings.get(skill, []), pupil.history.skills.get(skill)
        right = words("right-of", **tally._asdict()) if tally else ""
        rows += (
            f"<tr><th>{words(f'skill-{skill}')}<small>{words(f'meaning-{skill}')}</small></th>"
            f'<td class="quiet codes">{_COMMON_CORE[skill]}</td>'
            f"<td>{figures.mark(state, words)} {words(f'state-{state}')}</td><td>{right}</td>"
            f"<td>{figures.trend_line(ratings)}</td>"
            f"<td>{figures.trend_word(ratings, words)}</td></tr>"
        )
    head = _headings(words, "skill", "common-core", "now", "right", "game-by-game", "lately")
    return (
        f'<table class="skills"><thead><tr>{head}</tr></thead>{rows}</table>'
        f'<p class="key">{words("key-trend", games=TREND_GAMES)}</p>'
    )


def _facts(pupil: Pupil, words: Words) -> str:
    if not (tables := figures.fact_tables(pupil.history.facts, words)):
        return f"<p>{words('no-facts')}</p>"
    return f'<div class="grids">{tables}</div><p class="key">{words("key-facts")}</p>'


def _mistakes(heading: str, mistakes: Sequence[Mistake]) -> str:
    items = "".join(f"<li>{escape(mistake.without_folders())}</li>" for mistake in mistakes)
    return f'<h2>{heading}</h2><ul lang="en-GB">{items}</ul>'


def _headings(words: Words, *names: str) -> str:
    return "".join(f"<th>{words(name)}</th>" for name in names)


def _title(pupil: Pupil, words: Words) -> str:
    return f"<bdi>{escape(pupil.name)}</bdi>" if pupil.name else label(pupil.animal, words.language)


def _share(tally: Tally, words: Words) -> str:
    return words("share", percent=round(tally.right / tally.asked * 100))


def _listed(items: Sequence[str], words: Words) -> str:
    *earlier, last = items
    return words("list", earlier=_listed(earlier, words), last=last) if earlier else last
