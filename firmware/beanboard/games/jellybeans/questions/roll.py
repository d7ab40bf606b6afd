"""What the ways of answering a roll have in common, and the spending of three stars."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass

from beanboard.api import Beat, Effect, Line, Question, Script, Talk, asking, layout
from beanboard.games.jellybeans import sentences
from beanboard.games.jellybeans.view import BuyingView, QuestionView
from beanrules import Level, Move, Working
from beanrules.jellybeans import JellyBeansState

UNDONE = "undone"


@dataclass
class RollNotes:
    """What has passed on this roll besides help and misses. It is saved with the game.

    Each is a number on the line, or 0 for none.
    """

    full: int = 0  # a right answer that made no move, after which the board asked for another
    taught: int = 0  # the result of the working that help teaches
    tried_for: int = 0  # a number for which she gave up one sum, and tried another


class RollQuestion(Question, ABC):
    """One child's try at one move. `made` is her move, and `way` how she came to it."""

    made: Move | None = None
    way: Working | None = None
    is_asked_aloud = False
    offer_undo: Callable[[], Script[str]]
    now_and_then: Callable[[Line], Line | None]  # leaves out what she knows already
    call_her: Callable[[], Talk]  # where the lit line does not tell whose turn it is

    def __init__(self, state: JellyBeansState, skill: str, right: Collection[int]) -> None:
        self.state, self.moves, self.filled = state, state.moves(), state.filled[state.turn]
        self.level = state.level_in_play
        keys = {self.key(space): space for space in self.level.spaces}
        super().__init__(state.turn, skill, keys, right, [sentences.question(state)])

    @abstractmethod
    def view(self, step: int) -> QuestionView:
        """What the table shows of this question, at this step of help."""

    def opening(self) -> Talk:
        return self.prompt if self.is_asked_aloud else ()

    def reminder(self) -> Talk:
        return [*self.call_her(), *(self.what_is_left() or super().reminder())]

    def what_is_left(self) -> Talk:
        """How to finish a move that she has begun."""
        return ()

    def press(self, key: str) -> Script[asking.Verdict]:
        if key == "undo" and (yield from self.offer_undo()) == UNDONE:
            return asking.Withdrawn()
        return (yield from super().press(key))

    def unless_she_knows(self, remark: Line) -> Beat | Line:
        """A remark on a move that is going well, or a sound in its place."""
        is_needed = self.help_had or self.had_a_clue or self.is_shown
        return remark if is_needed or self.now_and_then(remark) else Beat(effect=Effect.CHIP)

    def is_about(self, working: Working) -> None:
        """Notes, for her record, the working that she was trying."""
        self.skill, self.expected = sentences.skill_of(working, self.level), working.result
        self.numbers = [step.sign * step.face for step in working.steps]

    def key(self, space: int) -> str:
        return layout.space_key(self.state.turn, space)

    def empty_spaces(self) -> set[int]:
        return set(self.level.spaces) - self.filled

    def move_filling(self, spaces: set[int]) -> Move | None:
        return next((move for move in self.moves if move.spaces == spaces), None)


class Buying(RollQuestion):
    """The spending of three stars. Any open space will do, so there is nothing to get wrong."""

    def __init__(self, state: JellyBeansState) -> None:
        super().__init__(state, "", [min(move.spaces) for move in state.moves()])
        is_ladder = self.level is Level.PROBLEM_SOLVING
        self.prompt = [Line("buy-next", *self.right) if is_ladder else Line("buy")]

    def opening(self) -> Talk:
        return self.prompt

    def what_is_left(self) -> Talk:
        return self.prompt

    def verdict(self, number: int) -> asking.Verdict:
        self.made = self.move_filling({number})
        return asking.Right(given=[number]) if self.made else asking.Verdict(*self.prompt)

    def keeps(self, number: int) -> bool:
        return True

    def help(self, step: int) -> Talk:
        return self.prompt

    def shows_answer(self, step: int) -> bool:
        return step > 0

    def view(self, step: int) -> BuyingView:
        return BuyingView(self.state.turn, self.state.dice, tuple(self.right))
