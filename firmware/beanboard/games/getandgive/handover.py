"""How the turn passes on from one player to the next, and how a child takes it back."""

from itertools import count

from beanboard.api import (
    Announce,
    Beat,
    GameTools,
    Line,
    Script,
    Talk,
    Tell,
    Wait,
    asking,
    layout,
    paint,
)
from beanboard.games.getandgive.position import Position
from beanboard.games.getandgive.questions import TAPPING, GridQuestion

_OFF_THE_GRID = frozenset(layout.KEYS) - layout.GRID.keys()
_DRUMMING = 3  # taps out of turn, before the board says why it waits


def take_back(table: GameTools, position: Position) -> Script[None]:
    position.take_back()
    table.happenings.add("undone", position.turn)
    yield Tell(Beat(Line("undone"), {"undo": paint.WHITE}))


def unless_taken_back(
    table: GameTools, position: Position, grace: float, *beats: Beat
) -> Script[bool]:
    """Gives a child `grace` and these beats in which to undo. False if she does."""
    pause = [Beat(seconds=grace)] if position.before else []
    key = yield Announce(*pause, *beats, keys=_OFF_THE_GRID)
    if key == "undo" and position.before:
        yield from take_back(table, position)
        return False
    return True


def until_her_hand_is_off(
    table: GameTools, position: Position, beat: Beat, seconds: float
) -> Script[None]:
    """Waits out the taps that run on from her last one, which are nobody's answer."""
    keys, talk = [*layout.GRID, *(["undo"] if position.before else [])], [beat]
    for taps in count(1):
        key = yield Wait(*talk, keys=keys, seconds=seconds)
        if key == "undo":
            yield from take_back(table, position)
        if key not in layout.GRID:
            return
        talk, seconds = [Beat(Line("hands-up"))] if taps % _DRUMMING == 0 else [], TAPPING


def call_and_ask(
    table: GameTools, position: Position, question: GridQuestion, call: Talk = ()
) -> Script[asking.Answer | None]:
    """Calls her before any square counts, and asks. None if the move before was taken back.

    The call is the question's own prompt, unless a shorter is given.
    """
    question.is_asked, question.can_be_withdrawn = True, bool(position.before)
    if not (yield Announce(*(call or question.prompt), keys=["undo"] if position.before else [])):
        answer = yield from table.ask(question)
        if not question.is_withdrawn:
            return answer
    yield from take_back(table, position)
    return None
