"""Answering by picking several spaces and handing them in: critical-thinking."""

from beanboard.api import Beat, Effect, Line, Script, Talk, asking, paint
from beanboard.games.jellybeans.questions.roll import RollQuestion
from beanboard.games.jellybeans.view import PickingView
from beanrules import Move
from beanrules.jellybeans import JellyBeansState
from beanrules.workings import Kind


class Picking(RollQuestion):
    """The question of which open spaces add up to the dice."""

    def __init__(self, state: JellyBeansState) -> None:
        super().__init__(state, "split", ())
        self._spaces, self.keys = self.keys, {}  # a tap is a pick, and no resting finger
        self._picks: list[int] = []
        self.numbers, self.expected = state.dice, sum(state.dice)
        self._total = sum(state.dice)
        self._was_asked_again = False

    @property
    def identity(self) -> str:
        return f"{self.player} picks"

    @property
    def chance(self) -> float:
        """The faces, the total or every empty space can be pressed without splitting anything."""
        moves = [self.made] if self.made else self.moves
        is_telling = any(it.kind is Kind.SPLIT and it.spaces != self.empty_spaces() for it in moves)
        return 0.0 if is_telling else 1.0

    def what_is_left(self) -> Talk:
        """The same for right picks and wrong ones, or waiting would tell her which they are."""
        return [Line("finish-picking")] if self._picks else ()

    def press(self, key: str) -> Script[asking.Verdict]:
        if key in self._spaces:
            return asking.Verdict(*self._pick(self._spaces[key]))
        if key == "undo" and self._picks:
            return asking.Verdict(*self._pick(self._picks[-1]))
        if key == "dice" and self._picks:
            return self._hand_in()
        if key == "dice" and self._was_asked_again:  # once is enough: the open spaces wave instead
            open_keys = [key for key, space in self._spaces.items() if space not in self.filled]
            return asking.Verdict(
                Beat(
                    None,
                    paint.wiggle(open_keys, paint.dim(paint.WHITE, 0.6)),
                    paint.DROP,
                    Effect.HINT,
                )
            )
        self._was_asked_again |= key == "dice"
        return (yield from super().press(key))

    def help(self, step: int) -> Talk:
        if self.move_filling(set(self._picks)):
            return [Line("hand-in")]
        if step >= asking.SHOW:
            return super().help(step)
        move, lines = self._nearest_move(), [Line("dice-make", self._total)]
        if spare := [pick for pick in self._picks if pick not in move.spaces]:
            return [*lines, Line("take-off", spare[-1])]
        if sum(move.spaces) != self._total:
            return [*lines, Line("pick-faces")]
        if self._picks:
            return [*lines, Line("need-more", self._total - sum(self._picks))]
        if step == asking.COUNT_TOGETHER:
            return [*lines, Line("count-with-me")]
        return [*lines, Line("more-beans")] if len(move.spaces) > 1 else lines

    def shows_answer(self, step: int) -> bool:
        return step >= asking.COUNT_TOGETHER

    def right_keys(self) -> list[str]:
        if self.move_filling(set(self._picks)):
            return ["dice"]
        return [self.key(space) for space in self._nearest_move().spaces ^ set(self._picks)]

    def view(self, step: int) -> PickingView:
        return PickingView(self.state.turn, self.state.dice, tuple(self._picks))

    def _nearest_move(self) -> Move:
        """The move that keeps most of the picks, and of those the one with most beans."""
        picks = set(self._picks)
        return max(self.moves, key=lambda move: (len(move.spaces & picks), len(move.spaces)))

    def _pick(self, space: int) -> Talk:
        if space == self._total and space in self.filled:
            return [Line("yes-full", space), Line("try-another-way")]
        keeps_missing = self.misses > 1  # she would hear the same few words turn after turn
        if space in self.filled:
            return [Line("not-yet") if keeps_missing else Line("is-full", space)]
        if space in self._picks:
            self._picks.remove(space)
        else:
            self._picks.append(space)
        has_a_total = len(self._picks) > (1 if keeps_missing else 0)
        if not (has_a_total and (self.help_had or self.is_shown)):
            return [
                Beat(Line("number", space), effect=None if space in self._picks else Effect.GIVE)
            ]
        return [Line("that-makes", sum(self._picks))]

    def _hand_in(self) -> asking.Verdict:
        given = sorted(self._picks)
        if move := self.move_filling(set(given)):
            self.made = move
            return asking.Right(given=given)
        return asking.Wrong(
            Line("too-many" if sum(given) > self._total else "too-few"), given=given
        )
