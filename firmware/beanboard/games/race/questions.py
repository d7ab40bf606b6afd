"""What the Race asks of a child: to step along her roll, who is ahead, and by how many."""

from collections.abc import Callable, Collection, Sequence

from beanboard.engine.answers import counting
from beanboard.engine.answers.finger import Route, Stop, count_from_one
from beanboard.engine.answers.question import (
    COUNT_TOGETHER,
    HINT,
    SHOW,
    Hinted,
    Question,
    Right,
    Verdict,
    Withdrawn,
    Wrong,
)
from beanboard.engine.drawing.paint import WHITE, Breathe, Paint, Scene, dim
from beanboard.engine.layout import FACES, NUMBER_LINES, space_key, space_keys
from beanboard.engine.scripts.cues import Line
from beanboard.engine.scripts.steps import Script, Talk
from beanboard.games.race.picture import COLOUR
from beanrules.race import RaceState

UNDONE = "undone"
OfferUndo = Callable[[], Script[str]]  # gives UNDONE, or else the key that she pressed instead


class Stepping(Question):
    """Each press is taken at once, with no rest to time, so no pace can be a miss."""

    def __init__(self, state: RaceState) -> None:
        self._start, self._landing = state.path[0] - 1, state.path[-1]
        self._face = state.die or 0
        skill = "add-6" if self._landing in FACES else "add-12"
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

    def press(self, key: str) -> Script[Verdict]:
        yield from ()
        if key in NUMBER_LINES[self.player]:
            return self.verdict(NUMBER_LINES[self.player][key])
        if key == "undo":
            return Verdict(Line("nothing-to-undo"))
        return Verdict(*self.reminder()) if key == "dice" else Verdict()

    def verdict(self, number: int) -> Verdict:
        last_slip, self._last_slip = self._last_slip, 0
        if self._start <= number <= self.at + 1:
            self.at = max(self.at, number)
            is_there = self.at == self._landing
            return Right(given=[number]) if is_there else Verdict(Line("number", number))
        if number == self._landing:  # her sum is right, so it is no miss
            was_led, self._is_led = self._is_led, True
            return Hinted(Line("press-blinking" if was_led else "each-space"))
        if number < self._start and number <= self._face:
            self._last_slip, named = number, Line("not-from-the-start")
            if last_slip and number - last_slip in (0, 1):  # "1, 2" is one slip
                return Hinted(named, *self.prompt)
            return Wrong(named, given=[number])
        is_on_the_way = self.at < number < self._landing
        return Wrong(Line("jumped-a-space" if is_on_the_way else "not-yet"), given=[number])

    def take_back(self) -> bool:
        if self.at == self._start:
            return False
        self.at -= 1
        return True

    def help(self, step: int) -> Talk:
        if step != HINT:
            return super().help(step)
        steps_left = counting.count_line(counting.Term(0, 1, self._landing - self.at))
        return self.prompt if self.at == self._start else [steps_left]

    def shows_answer(self, step: int) -> bool:
        return self._is_led or step >= COUNT_TOGETHER

    def right_keys(self) -> Collection[str]:
        return self.keys_of([self.at + 1])

    def lights(self, step: int) -> Scene:
        return dict.fromkeys(self.keys_of([self.at or 1]), Breathe(WHITE)) if step == HINT else {}

    def keys_of(self, numbers: Collection[int | None]) -> list[str]:
        return [key for key, number in NUMBER_LINES[self.player].items() if number in numbers]


class _AboutTheLead(Question):
    """Asked of the child who has just moved. Both lights stand on her line meanwhile."""

    def __init__(self, state: RaceState, offer_undo: OfferUndo) -> None:
        player = 1 - state.turn
        super().__init__(player, "", NUMBER_LINES[player], ())
        self._behind, self._ahead = sorted(state.spaces)
        self._rival, self._rivals_space = state.turn, state.spaces[state.turn]
        self._offer_undo = offer_undo

    def reminder(self) -> Talk:
        return self.prompt

    def press(self, key: str) -> Script[Verdict]:
        if key == "undo":
            return (
                Withdrawn() if (yield from self._offer_undo()) == UNDONE else Verdict(*self.prompt)
            )
        if key in NUMBER_LINES[self._rival]:
            return Verdict(Line("on-your-line"))
        return (yield from super().press(key))

    def lights(self, step: int) -> Scene:
        colour = COLOUR[self._rival]
        return {
            space_key(self._rival, self._rivals_space): dim(colour, 0.45),
            space_key(self.player, self._rivals_space): colour,
        }


class WhoIsAhead(_AboutTheLead):
    def __init__(self, state: RaceState, offer_undo: OfferUndo) -> None:
        super().__init__(state, offer_undo)
        self.skill, self.prompt = "compare", [Line("who-is-ahead")]
        self.numbers, self.expected = (self._ahead, self._behind), self._ahead
        self.right = [self._ahead]

    @property
    def chance(self) -> float:
        return 0.5

    def routes(self) -> Sequence[Route]:
        return []

    def verdict(self, number: int) -> Verdict:
        given = [number]
        return Right(given=given) if number in self.right else Wrong(Line("not-yet"), given=given)

    def help(self, step: int) -> Talk:
        return [Line("hint-in-front")] if step == HINT else super().help(SHOW)

    def shows_answer(self, step: int) -> bool:
        return step >= COUNT_TOGETHER

    def lights(self, step: int) -> Scene:
        return {**super().lights(step), "plus": Breathe(WHITE) if step else WHITE}


class ByHowMany(_AboutTheLead):
    def __init__(self, state: RaceState, offer_undo: OfferUndo) -> None:
        super().__init__(state, offer_undo)
        self.skill, self.prompt = "subtract", [Line("by-how-many")]
        self.numbers, self.expected = (self._ahead, -self._behind), state.lead
        self.right = [state.lead]
        up = list(range(self._behind, self._ahead + 1))
        self._steps = space_keys(self._rival, up[1:])
        # She may walk from one light to the other, to count the steps, before she answers.
        self._walks = [walk for walk in (up, up[1:], up[::-1]) if len(walk) > 1]

    @property
    def chance(self) -> float:
        """The lead may happen to be one of the two lit spaces."""
        return 0.5 if self._behind in self.right else super().chance

    def routes(self) -> Sequence[Route]:
        walks = (tuple(map(Stop, walk)) for walk in self._walks)
        return [count_from_one(len(self._steps), self._steps), *walks]

    def keeps(self, number: int) -> bool:
        return list(self.path) in self._walks

    def verdict(self, number: int) -> Verdict:
        if number not in self.right and self.keeps(number):
            return Verdict(Line("how-many-steps"))
        return super().verdict(number)

    def help(self, step: int) -> Talk:
        return [Line("hint-lead")] if step == HINT else super().help(step)

    def lights(self, step: int) -> Scene:
        steps: dict[str, Paint] = dict.fromkeys(self._steps if step else (), WHITE)
        return {**super().lights(step), "minus": WHITE, **steps}
