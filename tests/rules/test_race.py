from itertools import product

import pytest

from beanrules.errors import IllegalError, MalformedError
from beanrules.race import RaceState, steps_for


def test_an_ordinary_die_gives_each_step_twice_and_small_faces_as_they_are():
    assert [steps_for(face) for face in range(1, 7)] == [1, 2, 3, 1, 2, 3]


def test_players_take_turns_from_the_first():
    state = RaceState.new().roll(3)
    assert (state.turn, state.phase, list(state.path)) == (0, "move", [1, 2, 3])
    state = state.move().roll(1).move()
    assert (state.spaces, state.turn, state.phase, state.lead) == ((3, 1), 0, "roll", 2)


def test_reaching_or_passing_twelve_wins():
    for start, die in product(range(12), (1, 2, 3)):
        state = RaceState((5, start), turns=1).roll(die).move()
        assert state.spaces == (5, min(12, start + die))
        assert (state.winner, state.turn) == ((1, 1) if start + die >= 12 else (None, 0))


def test_the_longest_race_ends():
    state = RaceState.new()
    while state.winner is None:
        state = state.roll(1).move()
    assert (state.spaces, state.turns) == ((12, 11), 23)


def test_nothing_is_done_out_of_its_phase():
    new = RaceState.new()
    for act in (new.move, lambda: new.roll(1).roll(1), lambda: RaceState((12,)).roll(1)):
        with pytest.raises(IllegalError):
            act()


@pytest.mark.parametrize(
    "fields", [[()], [(0, 0, 0)], [(13,)], [(12, 12)], [(0,), -1], [(0,), 0, 4], [(12, 3), 8, 1]]
)
def test_a_position_that_cannot_be_is_refused(fields):
    with pytest.raises(MalformedError):
        RaceState(*fields)
