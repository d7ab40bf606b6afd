"""report.html: a page for the class, then one for each child. It runs and fetches nothing."""

from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from beanboard.engine.children import key_and_presses
from beanboard.engine.skills import LEARNING, NEW, SECURE, SKILLS
from beanboard.files.mistakes import Mistake
from beanboard.printing import animals
from beanboard.report import figures
from beanboard.report.pupils import Pupil
from beanboard.report.reading import RECENT_GAMES, TREND_GAMES, Tally
from beanboard.report.slips import typical_slip

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

# A short name, what it means, and its codes in the Common Core
_SKILLS = {
    "numerals": ("Numerals", "Finds a number on hearing its name", "K.CC.3"),
    "count-6": ("Count to 6", "Tells how many dots are on one die", "K.CC.5"),
    "count-12": ("Count to 12", "Counts two dice, or a row of lights", "K.CC.5"),
    "compare": ("Compare", "Tells which number is more, or less", "K.CC.6, K.CC.7"),
    "add-6": ("Add to 6", "Adds small numbers, also in a story", "K.OA.2, K.OA.5"),
    "add-12": ("Add to 12", "Adds by counting on", "1.OA.5, 1.OA.6"),
    "subtract": ("Take away", "Subtracts by counting back", "K.OA.2, 1.OA.6"),
    "make-ten": ("Make ten", "Finds how many more make ten", "K.OA.4"),
    "missing-addend": ("Missing part", "Solves 4 + ? = 7", "1.OA.8"),
    "three-dice": ("Three dice", "Adds two, then adds or takes a third", "1.OA.2"),
    "split": ("Split", "Makes one number in several ways", "K.OA.3"),
}
_ROOM_FOR_MEANINGS = 16  # on the class page, under so many children
_STATES = {SECURE: "Secure", LEARNING: "Learning", NEW: "Not met"}
_CAUTION = (
    "The ratings have been tested only on simulated children. "
    "Trust your own eyes first, and take them as a hint of where to look."
)


def document(
    pupils: Sequence[Pupil], notice: str, mistakes: Mapping[str, Sequence[Mistake]]
) -> bytes:
    """`notice` stands at the top. `mistakes` are listed under their headings."""
    played = [pupil for pupil in pupils if pupil.history.games]
    listed = "".join(_mistakes(*each) for each in mistakes.items() if each[1])
    notices = [notice] if notice else []
    if listed and pupils:
        notices.append("Something in the class list or the settings needs a look: see the end.")
    front = "".join(f'<p class="notice">{escape(each)}</p>' for each in notices)
    front += _class_table(pupils) if pupils else listed
    sections = [f"<h1>Beanboard class report</h1>{_summary(played, pupils)}{front}"]
    sections += map(_child_page, played)
    sections += [f"<h1>These need a look</h1>{listed}"] if listed and pupils else []
    style = (Path(__file__).with_name("static") / "report.css").read_text("utf-8")
    body = "\n".join(f"<section>{section}</section>" for section in sections)
    return (
        '<!doctype html>\n<html lang="en-GB"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="icon" href="data:,"><title>Beanboard report</title>'
        f"<style>\n{style}</style></head><body>\n{body}\n</body></html>\n"
    ).encode(errors="replace")


def _summary(played: Sequence[Pupil], pupils: Sequence[Pupil]) -> str:
    if not played:
        return ""
    asked = _counted(sum(pupil.history.total.asked for pupil in played), "question")
    who = "1 child has" if len(played) == 1 else f"{len(played)} children have"
    waiting = len(pupils) - len(played)
    rest = f" Still to play: {waiting}." if waiting else ""
    return f"<p>{who} played, and answered {asked}.{rest}</p>"


def _class_table(pupils: Sequence[Pupil]) -> str:
    skills = "".join(f'<th class="up"><span>{_SKILLS[it][0]}</span></th>' for it in SKILLS)
    states = [pupil.history.knowledge.progress() for pupil in pupils]
    secure = "".join(f"<td>{sum(each[it] == SECURE for each in states)}</td>" for it in SKILLS)
    return (
        '<table class="class"><thead><tr><th colspan="3" class="left">Child</th>'
        f'<th>Games</th><th>Right</th>{skills}<th class="left next">Play next</th></tr></thead>'
        f"{''.join(map(_class_row, pupils))}"
        f'<tr class="total"><th colspan="5" class="left">Children secure</th>{secure}<td></td></tr>'
        f'</table><p class="key">{figures.mark(SECURE)} <b>Secure:</b> reliably right. '
        f"{figures.mark(LEARNING)} <b>Learning:</b> met, but not shown to be secure. "
        f"{figures.mark(NEW)} <b>Not met</b> yet. "
        "<b>Right:</b> at the first try, with no help. Questions adapt to each child, so it is no "
        "ranking.</p>"
        f"{_meanings() if len(pupils) <= _ROOM_FOR_MEANINGS else ''}<footer>{_CAUTION}</footer>"
    )


def _meanings() -> str:
    rows = "".join(
        f'<tr><th>{name}</th><td>{meaning}</td><td class="quiet codes">{codes}</td></tr>'
        for name, meaning, codes in _SKILLS.values()
    )
    head = "<thead><tr><th>Skill</th><th>What it means</th><th>Common Core</th></tr></thead>"
    return f'<h2>The skills, easiest first</h2><table class="skills">{head}{rows}</table>'


def _class_row(pupil: Pupil) -> str:
    history = pupil.history
    who = _title(pupil)
    if history.games:
        who = f'<a href="#child-{pupil.number}">{who}</a>'
        marks = "".join(
            f"<td>{figures.mark(it)}</td>" for it in history.knowledge.progress().values()
        )
        share = "too few" if pupil.is_little_known else _share(history.total)
        cells = f"<td>{history.games:,}</td><td>{share}</td>{marks}"
    else:
        cells = f'<td>0</td><td colspan="{len(SKILLS) + 1}" class="quiet">Has not played yet</td>'
    picture = pupil.next_game.picture if pupil.next_game else None
    game = f"{figures.game_picture(picture)} {escape(picture.caption)}" if picture else ""
    return (
        f'<tr><td>{pupil.number}</td><td class="animal">{animals.svg(pupil.number, 20)}</td>'
        f'<th class="left who">{who}</th>{cells}<td class="left next">{game}</td></tr>'
    )


def _child_page(pupil: Pupil) -> str:
    history, total = pupil.history, pupil.history.total
    key, presses = key_and_presses(pupil.number)
    called = f"The {pupil.animal.lower()}, number" if pupil.name else "Number"
    how = f"square {key[1:]}, pressed {'once' if presses == 1 else 'twice'}"
    amount = f"{_counted(history.games, 'game')} and {_counted(total.asked, 'question')}"
    if pupil.is_little_known:
        amount += ". <b>That is too little to tell much.</b> A few more games will fill this page."
    else:
        amount += f", with {_share(total)} right at the first try and no help."
    slip, evidence = typical_slip(history.misses)
    if pupil.is_little_known and not evidence:
        slip = "Too little to tell yet."
    recent = f", in the last {RECENT_GAMES} games" if history.games > RECENT_GAMES else ""
    return (
        f'<header id="child-{pupil.number}">{animals.svg(pupil.number, 84)}<div>'
        f'<h1>{_title(pupil)}</h1><p class="quiet">{called} {pupil.number} ({how})</p>'
        f"<p>{amount}</p></div></header>"
        f'<div class="advice"><div><h2>Play next</h2>{_next_game(pupil)}</div>'
        f"<div><h2>Typical slip{recent}</h2><p><b>{slip}</b></p><p>{evidence}</p></div></div>"
        f"{_skills_table(pupil)}<h2>Number facts{recent}</h2>{_facts(pupil)}"
        f"<footer>{_CAUTION}</footer>"
    )


def _next_game(pupil: Pupil) -> str:
    if (game := pupil.next_game) is None:
        return "<p>No game on this board teaches these skills.</p>"
    progress = pupil.history.knowledge.progress()
    ahead = [_SKILLS[skill][0] for skill in game.skills if progress[skill] != SECURE]
    why = f"To work on: {', '.join(ahead)}." if ahead else "Its skills are secure: play for fun."
    line = "top" if pupil.next_key[0] == "a" else "bottom"
    return (
        f"{figures.game_picture(game.picture)}<p><b>{escape(game.picture.caption)}</b></p>"
        f"<p>In the menu, press {pupil.next_key[1:]} on the {line} line.<br>{why}</p>"
    )


def _skills_table(pupil: Pupil) -> str:
    rows = ""
    for skill, state in pupil.history.knowledge.progress().items():
        name, meaning, codes = _SKILLS[skill]
        ratings, tally = pupil.history.ratings.get(skill, []), pupil.history.skills.get(skill)
        right = f"{tally.right:,} of {tally.asked:,}" if tally else ""
        rows += (
            f'<tr><th>{name}<small>{meaning}</small></th><td class="quiet codes">{codes}</td>'
            f"<td>{figures.mark(state)} {_STATES[state]}</td><td>{right}</td>"
            f"<td>{figures.trend_line(ratings)}</td><td>{figures.trend_word(ratings)}</td></tr>"
        )
    return (
        '<table class="skills"><thead><tr><th>Skill</th><th>Common Core</th><th>Now</th>'
        f"<th>Right</th><th>Game by game</th><th>Lately</th></tr></thead>{rows}</table>"
        f'<p class="key">Each line follows the rating through the last {TREND_GAMES} '
        "games that asked the skill. Above the dotted line is secure.</p>"
    )


def _facts(pupil: Pupil) -> str:
    if not (tables := figures.fact_tables(pupil.history.facts)):
        return "<p>No adding or taking away has been asked.</p>"
    return (
        f'<div class="grids">{tables}</div><p class="key">Start with the number at the top. '
        '"3 of 4" is how often the first try was right. '
        '<b class="hard">Boxed</b> facts were missed, or '
        "needed help, at least half the time. Blank ones were not asked.</p>"
    )


def _mistakes(heading: str, mistakes: Sequence[Mistake]) -> str:
    items = "".join(f"<li>{escape(mistake.without_folders())}</li>" for mistake in mistakes)
    return f"<h2>{heading}</h2><ul>{items}</ul>"


def _title(pupil: Pupil) -> str:
    return f"<bdi>{escape(pupil.name)}</bdi>" if pupil.name else pupil.animal


def _share(tally: Tally) -> str:
    return f"{tally.right / tally.asked:.0%}"


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
