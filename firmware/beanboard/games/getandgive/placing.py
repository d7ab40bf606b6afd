"""The second part of a round: the pieces go on their squares, one player at a time."""

from beanboard.api import Beat, Effect, GameTools, Line, Script, Tell, paint, timing
from beanboard.games.getandgive import lights, sentences
from beanboard.games.getandgive.handover import (
    call_and_ask,
    unless_taken_back,
    until_her_hand_is_off,
)
from beanboard.games.getandgive.position import Position
from beanboard.games.getandgive.questions import TAPPING, Placing
from beanrules.getandgive import SQUARES


def let_her_place(table: GameTools, position: Position) -> Script[None]:
    state, player, retries = position.state, position.turn, table.settings.placing_retries
    question = Placing(
        state, position.colours[player], position.pressed, retries, lambda: table.now
    )
    question.is_recorded &= not position.is_second_go
    if not (answer := (yield from call_and_ask(table, position, question))):
        return
    table.guard_dice()
    square = next(it for it in (*answer.given, *SQUARES) if state.accepts(it) == answer.right)
    hers = sentences.sparkling(position.painter, [player]) | lights.dice([], paint.WHITE)
    hers = position.painter.tracks(position.chips, None) | hers
    position.move(state.place(square))
    if answer.right:
        table.happenings.add("placed", player, square)
        praise = Line("yes") if state.planned_square else None
        beat = Beat(
            praise, hers | position.painter.landing(player, square), paint.DROP, Effect.BEAN
        )
    else:
        table.happenings.add("stayed-off", player)
        beat = Beat(
            Line("stays-off"), paint.miss(position.painter.to_the_goal(player)), 0, Effect.MISS
        )
    yield from until_her_hand_is_off(table, position, beat, TAPPING - timing.REST)


def place_for_the_board(table: GameTools, position: Position) -> Script[None]:
    player, square = position.turn, position.number
    takes = Beat(Line("takes", position.colours[player], square))
    if (yield from unless_taken_back(table, position, timing.UNDO_GRACE, takes)):
        position.move(position.state.place(square))
        position.before = None
        table.happenings.add("placed", player, square)
        yield Tell(Beat(None, position.painter.landing(player, square), paint.DROP, Effect.BEAN))
