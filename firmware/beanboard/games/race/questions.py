"""What the Race asks of a child: to step along her roll, who is ahead, and by how many."""

from collections.abc import Callable, Collection, Sequence

from beanboard.api import Line, Question, Script, Talk, asking, counting, layout
from beanboard.games.race.view import LeadView, SteppingView
from beanrules.race import RaceState

UNDONE = "undone"
OfferUndo = Callable[[], Script[str]]  # gives UNDONE, or else the key that she pressed instead


class Stepping(Question):
    """Her move, which she makes one space at a time.

    Each press is taken at once, with no rest to time, so no pace can be a miss.
    """

    def __init__(self, state: RaceState) -> None:
        self._start, self._landing = state.path[0] - 1, state.path[-1]
        self._face = state.die or 0
        skill = "add-6" if self._landing in layout.FACES else "add-12"
        hint = Line("from-your-light" if self._start else "hint-dots")
        super().__init__(state.turn, skill, {}, [self._landing], [hint])
        self.numbers, self.expected = (self._start, len(state.path)), self._landing
        self.at = self._start
        self.is_asked_aloud = True
        self._is_led = False
        self._last_slip = 0  # of a count from the start of the line

    @property
    def chance(self) -> float:
        return 1.0

    def opening(self) -> Talk:
        return self.prompt if self.is_asked_aloud else ()

    def reminder(self) -> Talk:
        return self.prompt if self.at == self._start else [Line("keep-counting")]

    def press(self, key: str) -> Script[asking.Verdict]:
        yield from ()
        if key in layout.NUMBER_LINES[self.player]:
            return self.verdict(layout.NUMBER_LINES[self.player][key])
        if key == "undo":
            return asking.Verdict(Line("nothing-to-undo"))
        return asking.Verdict(*self.reminder()) if key == "dice" else asking.Verdict()

    def verdict(self, number: int) -> asking.Verdict:
        last_slip, self._last_slip = self._last_slip, 0
        if self._start <= number <= self.at + 1:
            self.at = max(self.at, number)
            is_there = self.at == self._landing
            return (
                asking.Right(given=[number]) if is_there else asking.Verdict(Line("number", number))
            )
        if number == self._landing:  # her sum is right, so it is no miss
            was_led, self._is_led = self._is_led, True
            return asking.Hinted(Line("press-blinking" if was_led else "each-space"))
        if number < self._start and number <= self._face:
            self._last_slip, named = number, Line("not-from-the-start")
            if last_slip and number - last_slip in (0, 1):  # "1, 2" is one slip
                return asking.Hinted(named, *self.prompt)
            return asking.Wrong(named, given=[number])
        is_on_the_way = self.at < number < self._landing
        return asking.Wrong(Line("jumped-a-space" if is_on_the_way else "not-yet"), given=[number])

    def take_back(self) -> bool:
        if self.at == self._start:
            return False
        self.at -= 1
        return True

    def help(self, step: int) -> Talk:
        if step != asking.HINT:
            return super().help(step)
        steps_left = counting.count_line(counting.Term(0, 1, self._landing - self.at))
        return self.prompt if self.at == self._start else [steps_left]

    def shows_answer(self, step: int) -> bool:
        return self._is_led or step >= asking.COUNT_TOGETHER

    def right_keys(self) -> Collection[str]:
        return self.keys_of([self.at + 1])

    def view(self) -> SteppingView:
        return SteppingView(self.player, self.at)

    def keys_of(self, numbers: Collection[int | None]) -> list[str]:
        return [
            key for key, number in layout.NUMBER_LINES[self.player].items() if number in numbers
        ]


class AboutTheLead(Question):
    """A question about the lead, for the child who has just moved."""

    kind: str

    def __init__(self, state: RaceState, offer_undo: OfferUndo) -> None:
        player = 1 - state.turn
        super().__init__(player, "", layout.NUMBER_LINES[player], ())
        self._behind, self._ahead = sorted(state.spaces)
        self._rival, self._rivals_space = state.turn, state.spaces[state.turn]
        self._own_space, self._offer_undo = state.spaces[player], offer_undo

    def reminder(self) -> Talk:
        return self.prompt

    def press(self, key: str) -> Script[asking.Verdict]:
        if key == "undo":
            return (
                asking.Withdrawn()
                if (yield from self._offer_undo()) == UNDONE
                else asking.Verdict(*self.prompt)
            )
        if key in layout.NUMBER_LINES[self._rival]:
            return asking.Verdict(Line("on-your-line"))
        return (yield from super().press(key))

    def view(self) -> LeadView:
        return LeadView(self.kind, self.player, self._own_space, self._rivals_space)


class WhoIsAhead(AboutTheLead):
    """The question of which runner is in front."""

    kind = "who-is-ahead"

    def __init__(self, state: RaceState, offer_undo: OfferUndo) -> None:
        super().__init__(state, offer_undo)
        self.skill, self.prompt = "compare", [Line("who-is-ahead")]
        self.numbers, self.expected = (self._ahead, self._behind), self._ahead
        self.right = [self._ahead]

    @property
    def chance(self) -> float:
        return 0.5

    def routes(self) -> Sequence[counting.Route]:
        return []

    def verdict(self, number: int) -> asking.Verdict:
        given = [number]
        return (
            asking.Right(given=given)
            if number in self.right
            else asking.Wrong(Line("not-yet"), given=given)
        )

    def help(self, step: int) -> Talk:
        return [Line("hint-in-front")] if step == asking.HINT else super().help(asking.SHOW)

    def shows_answer(self, step: int) -> bool:
        return step >= asking.COUNT_TOGETHER


class ByHowMany(AboutTheLead):
    """The question of how many spaces lie between the runners."""

    kind = "by-how-many"

    def __init__(self, state: RaceState, offer_undo: OfferUndo) -> None:
        super().__init__(state, offer_undo)
        self.skill, self.prompt = "subtract", [Line("by-how-many")]
        self.numbers, self.expected = (self._ahead, -self._behind), state.lead
        self.right = [state.lead]
        up = list(range(self._behind, self._ahead + 1))
        self._steps = layout.space_keys(self._rival, up[1:])
        # She may walk from one light to the other, to count the steps, before she answers.
        self._walks = [walk for walk in (up, up[1:], up[::-1]) if len(walk) > 1]

    @property
    def chance(self) -> float:
        """The lead may happen to be one of the two lit spaces."""
        return 0.5 if self._behind in self.right else super().chance

    def routes(self) -> Sequence[counting.Route]:
        walks = (tuple(map(counting.Stop, walk)) for walk in self._walks)
        return [counting.count_from_one(len(self._steps), self._steps), *walks]

    def keeps(self, number: int) -> bool:
        return list(self.path) in self._walks

    def verdict(self, number: int) -> asking.Verdict:
        if number not in self.right and self.keeps(number):
            return asking.Verdict(Line("how-many-steps"))
        return super().verdict(number)

    def help(self, step: int) -> Talk:
        return [Line("hint-lead")] if step == asking.HINT else super().help(step)
