"""The last part of a round: each player's pieces are counted, and her chips won or given back."""

from itertools import count

from beanboard.api import Beat, Effect, GameTools, Line, Pause, Script, Talk, Tell, paint, timing
from beanboard.games.getandgive import brevity, groups, lights, sentences
from beanboard.games.getandgive.groups import Group
from beanboard.games.getandgive.handover import (
    call_and_ask,
    unless_taken_back,
    until_her_hand_is_off,
)
from beanboard.games.getandgive.position import Position
from beanboard.games.getandgive.questions import TAPPING, Sorting, TakingAway
from beanrules.getandgive import ALONE


def score_a_colour(table: GameTools, position: Position) -> Script[None]:
    player, is_brief = position.turn, brevity.is_brief(table, position)
    if position.she_scores(player) and position.her_group:
        yield from _let_her_count(table, position, position.her_group)
        return
    if not (position.summed or position.pressed):
        is_new = position.options.scoring == "board" and not (position.state.past or is_brief)
        kinds = sentences.three_kinds(position.painter, position.chips) if is_new else []
        if not (
            yield from unless_taken_back(
                table, position, timing.UNDO_GRACE * (1 if kinds or is_brief else 2), *kinds
            )
        ):
            return
    position.before = None
    if position.is_asking:
        yield from table.ask(TakingAway(position.state, player, lambda: table.now))
        position.summed += 1
        shown = _spotlight(position, player) | sentences.sparkling(position.painter, [player])
        is_brief = brevity.is_brief(table, position)
        praise = Beat(None if is_brief else Line("yes"), shown, paint.DROP, Effect.GIVE)
        yield from until_her_hand_is_off(table, position, praise, TAPPING - timing.REST)
        counted = []
    else:
        counted = _count_for(table, position, player, is_brief=is_brief)
        position.summed += 1
    table.happenings.add("scored", player, *position.state.rounds[-1][player])
    outcome = sentences.outcome(position.painter, position.state, position.chips, player)
    is_plain = counted or (position.she_scores(player) and any(position.state.rounds[-1][player]))
    yield Pause(*counted, *([] if is_brief and is_plain else outcome))
    table.guard_dice()


def _count_for(table: GameTools, position: Position, player: int, *, is_brief: bool) -> list[Beat]:
    """Counts the pieces that are left of hers, and gives the beats that tell of it."""
    beats: list[Beat] = []
    while group := position.her_group:
        verb = "gets" if group.company == ALONE else "gives-back"
        line = Line(verb, position.colours[player], len(group.squares))
        if is_brief:
            for square in group.squares:
                _count_a_piece(table, position, group, square)
            shown = _spotlight(position, player, len(group.squares))
            beats.append(sentences.counted_group(shown, group, line))
            continue
        if group.company == ALONE or not position.state.rounds[-1][player].get:
            beats.append(Beat(line, _spotlight(position, player, len(group.squares))))
        for number, square in enumerate(group.squares, 1):
            _count_a_piece(table, position, group, square)
            beats.append(
                sentences.counted_piece(_spotlight(position, player, number), group, square)
            )
    return beats


def _let_her_count(table: GameTools, position: Position, group: Group) -> Script[None]:
    player, help_had = group.player, 0
    hers = groups.scores_so_far(position.state, len(position.pressed))[player]
    first = 1 + (hers.get if group.company == ALONE else hers.give_back)
    for number in count(first):
        question = Sorting(
            position.state, position.colours[player], group, position.pressed, lambda: table.now
        )
        question.help_had = help_had
        if not any(hers) and number == 1:
            call = _short_call(table, position, group)
            answer = yield from call_and_ask(table, position, question, call)
        else:
            question.is_asked = number > first
            answer = yield from table.ask(question)
        if not answer:
            return
        (square,), help_had, position.before = answer.given, answer.help, None
        _count_a_piece(table, position, group, square)
        group.squares.remove(square)
        shown = _spotlight(position, player, number)
        beat = sentences.counted_piece(shown, group, square, Line("number", number))
        if not group.squares:
            yield from until_her_hand_is_off(table, position, beat, TAPPING)
            return
        yield Tell(beat)


def _short_call(table: GameTools, position: Position, group: Group) -> Talk:
    """Just her colour, where she is to do what another child has just done."""
    earlier = {it.company for it in groups.groups(position.state) if _is_done(position, it)}
    is_short = group.company == ALONE and ALONE in earlier and brevity.is_brief(table, position)
    return [Line("turn", position.colours[group.player])] if is_short else ()


def _is_done(position: Position, group: Group) -> bool:
    """Whether a child has counted this group already."""
    return (
        position.is_child(group.player) and group.player in position.state.order[: position.summed]
    )


def _count_a_piece(table: GameTools, position: Position, group: Group, square: int) -> None:
    position.pressed.append(square)
    table.happenings.add("got" if group.company == ALONE else "gave-back", group.player, square)


def _spotlight(position: Position, player: int, number: int = 0) -> lights.Lights:
    return sentences.spotlight(position.painter, position.chips, player, lights.faces_of(number))
