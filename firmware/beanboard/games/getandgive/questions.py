"""What a round asks: where a piece goes, who shares its square, and what is left."""

import math
from collections.abc import Callable, Sequence

from beanboard.api import Line, Question, Script, Talk, asking, counting, layout
from beanboard.games.getandgive.groups import Group
from beanboard.games.getandgive.lights import square_key
from beanrules.getandgive import ALONE, CROWDED, PAIRED, SQUARES, GetAndGiveState, crowding

TAPPING = 1.3  # taps no more seconds apart than this come from one hand
COMPANY = {ALONE: "alone", PAIRED: "paired", CROWDED: "crowded"}


class GridQuestion(Question):
    """A question that is answered on the grid.

    `undo` withdraws it while the move before can be taken back, and she has given no answer.
    """

    is_asked = False  # its prompt has just been said
    can_be_withdrawn = False
    is_withdrawn = False

    _last_miss = (0, -math.inf)  # its number and its time
    _moment = ""  # of the game

    @property
    def identity(self) -> str:
        """This game has no roll to part one round's questions from the next's."""
        return f"{self.player} {type(self).__name__} {self._moment}"

    def opening(self) -> Talk:
        return () if self.is_asked else self.prompt

    def reminder(self) -> Talk:
        return self.prompt

    def press(self, key: str) -> Script[asking.Verdict]:
        if key != "undo":
            return (yield from super().press(key))
        self.is_withdrawn = self.can_be_withdrawn and not self.misses
        return (
            asking.Withdrawn()
            if self.is_withdrawn
            else asking.Verdict(Line("nothing-to-undo"), *self.prompt)
        )

    def _miss(self, why: Line, number: int, now: float) -> asking.Verdict:
        """A double tap on a wrong key is one miss."""
        (before, then), self._last_miss = self._last_miss, (number, now)
        if number == before and now - then < TAPPING:
            return asking.Verdict(why)
        return asking.Wrong(why, given=[number])


class Placing(GridQuestion):
    """The question of where her next piece goes.

    `misses` are those that she was told of, in the game's own list: no restart buys a try.

    With paper plans her own piece's square is only refused, unless she insists on that square.
    """

    def __init__(
        self,
        state: GetAndGiveState,
        name: str,
        misses: list[int],
        retries: int,
        now: Callable[[], float],
    ) -> None:
        self._planned, self._misses, self._now = state.planned_square, misses, now
        prompt = Line("find", name, self._planned) if self._planned else Line("place", name)
        right = [square for square in SQUARES if state.accepts(square)]
        super().__init__(state.turn, "numerals", layout.GRID, right, [prompt])
        self.is_recorded, self.expected = self._planned is not None, self._planned
        self.numbers, self._moment = right[:1], f"{len(state.past)} {state.placings}"
        self._retries, self.misses_allowed = retries, 0
        if self._planned:
            self.misses_allowed = max(0, retries - len(misses))
            self.help_had = min(asking.HINT, len(misses))

    def verdict(self, number: int) -> asking.Verdict:
        if number in self.right:
            return asking.Right(given=[number])
        why = Line("not-yet" if self._planned else "own-piece")
        verdict = self._miss(why, number, self._now())
        self._misses.extend(verdict.given)
        if self.refuses(number) and self._misses.count(number) <= self._retries:
            return asking.Verdict(why, *self.prompt)
        return verdict

    def refuses(self, number: int) -> bool:
        return self._planned is None and number not in self.right

    def keeps(self, number: int) -> bool:
        """Whether she may change her mind, as she may with no plan to check."""
        return self._planned is None

    def help(self, step: int) -> Talk:
        return self.prompt

    def shows_answer(self, step: int) -> bool:
        return step >= asking.HINT

    def right_keys(self) -> list[str]:
        return [square_key(self._planned)] if self._planned else []


class Sorting(GridQuestion):
    """The question of which of her pieces are alone, or crowded. A tap is judged at once."""

    def __init__(
        self,
        state: GetAndGiveState,
        name: str,
        group: Group,
        counted: Sequence[int],
        now: Callable[[], float],
    ) -> None:
        prompt = Line(f"press-{COMPANY[group.company]}", name)
        super().__init__(group.player, "count-6", {}, group.squares, [prompt])
        self._own, self._company = state.placed[group.player], crowding(state.placed)
        self._wanted, self._just_counted, self._now = group.company, counted[-1:], now
        self._has_missed, self._moment = False, f"{len(state.past)} {len(counted)}"

    @property
    def chance(self) -> float:
        """Pieces share one light, so this says little of her counting."""
        return 1.0

    def press(self, key: str) -> Script[asking.Verdict]:
        if (square := layout.GRID.get(key)) is None:
            return (yield from super().press(key))
        if square in self.right:
            return asking.Right(given=[square])
        is_hers = square in self._own
        if square in self._just_counted or (is_hers and self._company[square] == self._wanted):
            return asking.Verdict(Line("counted"))
        why = Line(f"one-{COMPANY[self._company[square]]}" if is_hers else "not-yours")
        verdict = self._miss(why, square, self._now())
        self._has_missed = isinstance(verdict, asking.Wrong)
        return verdict

    def help(self, step: int) -> Talk:
        after_a_miss, self._has_missed = self._has_missed, False
        return () if after_a_miss else self.prompt

    def shows_answer(self, step: int) -> bool:
        return step >= asking.HINT

    def right_keys(self) -> list[str]:
        return [square_key(square) for square in self.right]


class TakingAway(GridQuestion):
    """The question of GET take away GIVE BACK, which the first two dice show."""

    def __init__(self, state: GetAndGiveState, player: int, now: Callable[[], float]) -> None:
        score, self._moment = state.rounds[-1][player], str(len(state.past))
        self._score, self._left, self._now = score, score.get - score.give_back, now
        super().__init__(
            player, "subtract", layout.GRID, [self._left], [Line("how-many-left", *score)]
        )
        back = score.give_back
        self.numbers, self.expected = (score.get, -back), self._left
        self._count_back = Line("count-minus", back) if back > 1 else Line("step-back")

    def routes(self) -> Sequence[counting.Route]:
        get, back = self._score
        from_get = counting.count_from(
            counting.Stop(get, next_step=self._count_back), -1, back, layout.pips(1, back)
        )
        from_one = (*counting.count_from_one(get - 1), *from_get)
        return [
            from_get,
            counting.from_stop(from_get, 1),
            from_one,
            counting.count_from_one(self._left),
        ]

    def verdict(self, number: int) -> asking.Verdict:
        if number == self._left:
            return asking.Right(given=[number])
        return self._miss(asking.name_the_miss(number, self._left, -1), number, self._now())

    def help(self, step: int) -> Talk:
        if step == asking.HINT:
            return [Line("start-on", self._score.get), self._count_back]
        return super().help(step)
