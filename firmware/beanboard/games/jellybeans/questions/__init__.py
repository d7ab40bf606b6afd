"""What JELLY BEANS asks about a roll: a file for each way of answering."""

from beanboard.games.jellybeans.questions.building import Building
from beanboard.games.jellybeans.questions.picking import Picking
from beanboard.games.jellybeans.questions.pointing import Pointing
from beanboard.games.jellybeans.questions.roll import Buying, RollNotes, RollQuestion
from beanrules import Level
from beanrules.jellybeans import JellyBeansState


def question_for(state: JellyBeansState, notes: RollNotes) -> RollQuestion:
    if state.is_buying:
        return Buying(state)
    if state.level_in_play is Level.PROBLEM_SOLVING and state.moves():
        return Building(state, notes)
    is_picking = state.level_in_play is Level.CRITICAL_THINKING and state.moves()
    return Picking(state) if is_picking else Pointing(state, notes)
