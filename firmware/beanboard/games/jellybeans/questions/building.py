"""Answering by building the next number from the dice: problem-solving."""

from collections.abc import Sequence

from beanboard.api import Beat, Effect, Line, Script, Talk, asking, counting, layout
from beanboard.games.jellybeans import sentences, teaching
from beanboard.games.jellybeans.questions.roll import RollNotes, RollQuestion
from beanboard.games.jellybeans.view import BuildingView
from beanrules import Step, Working
from beanrules.jellybeans import JellyBeansState


class Building(RollQuestion):
    """The question of how the dice make the ladder's next number."""

    def __init__(self, state: JellyBeansState, notes: RollNotes) -> None:
        super().__init__(state, "", ())
        self._target, self._notes = sentences.target(state), notes
        self._steps: list[Step] = []
        self._sign: int | None = None
        self._find_whether_it_is_made()

    @property
    def identity(self) -> str:
        return f"{self.player} builds {self._target}"

    def what_is_left(self) -> Talk:
        return [Line("claim", self._target)] if self._is_built else ()

    def press(self, key: str) -> Script[asking.Verdict]:
        line: Beat | Line
        if key in layout.DIE_KEYS:
            line = self._take_die(layout.DIE_KEYS.index(key))
        elif key in layout.SIGN_OF:
            line = self._take_sign(layout.SIGN_OF[key])
        else:
            return (yield from super().press(key))
        self._find_whether_it_is_made()
        return asking.Verdict(line)

    def routes(self) -> Sequence[counting.Route]:
        return [
            route
            for way in self.moves[0].workings
            for route in counting.routes(sentences.terms(way))
        ]

    def near(self, number: int) -> None:
        self.is_about(self._counted_way() or self._working() or self._lesson())

    @property
    def chance(self) -> float:
        """The space is lit, so where a die shows its number there is nothing to work out.

        The board says what each sum makes, so she can also try sums until one lands there.
        """
        was_found_by_trying = self.made and self._notes.tried_for == self._target
        is_on_a_die = len(self.moves[0].workings[0].steps) == 1
        return 1.0 if is_on_a_die or (was_found_by_trying and not self.help_had) else 0.0

    def verdict(self, number: int) -> asking.Verdict:
        if number == self._target and (working := self._counted_way() or self._working()):
            self.made, self.way = self.moves[0], working
            return asking.Right(given=[number])
        why = self._name_the_miss(number)
        self._start_afresh()
        return asking.Wrong(why, given=[number])

    def view(self, step: int) -> BuildingView:
        hinted = sorted(it.die for it in self._lesson().steps) if step == asking.HINT else []
        built, sign = tuple(self._steps), self._sign or 0
        return BuildingView(
            self.state.turn, self.state.dice, self._target, built, sign, tuple(hinted)
        )

    def take_back(self) -> bool:
        if not self._steps:
            return False
        if self._sign:
            self._sign = None
        else:
            self._give_up_the_sum()
            self._steps.pop()
        self._find_whether_it_is_made()
        return True

    def help(self, step: int) -> Talk:
        if self._is_built:
            return self.what_is_left()
        if not self._way_on():
            self._start_afresh()
        if step > asking.HINT:
            return super().help(step)
        steps = self._lesson().steps
        faces = sorted((each.face for each in steps), reverse=True)
        line = Line("try-dice", *faces) if len(steps) == 2 else Line(f"try-{len(steps)}-dice")
        return [Beat(line, teaching.these_dice(self.state.dice, steps))]

    def shows_answer(self, step: int) -> bool:
        """Whether the keys to follow blink. Here they are those of the dice."""
        return step >= asking.COUNT_TOGETHER

    def right_keys(self) -> list[str]:
        if self._working():
            return [self.key(self._target)]
        if (way := self._way_on()) is None:
            return ["undo"]
        step = way.steps[len(self._steps)]
        is_die_next = not self._steps or self._sign == step.sign
        return [layout.DIE_KEYS[step.die] if is_die_next else layout.KEY_OF_SIGN[step.sign]]

    @property
    def _is_built(self) -> bool:
        return bool(self._steps) and self._steps[-1].result == self._target

    def _give_up_the_sum(self) -> None:
        if len(self._steps) > 1 and not self._is_built:
            self._notes.tried_for = self._target

    def _way_on(self) -> Working | None:
        """The simplest way to the target that begins with what the child has built."""
        built = tuple(self._steps)
        return next(
            (way for way in self.moves[0].workings if way.steps[: len(built)] == built), None
        )

    def _lesson(self) -> Working:
        return self._way_on() or self.moves[0].workings[0]

    def _unused(self) -> list[int]:
        used = {step.die for step in self._steps}
        return [die for die in range(len(self.state.dice)) if die not in used]

    def _take_die(self, die: int) -> Beat | Line:
        face = self.state.dice[die]
        if self._sign is None and len(self._steps) > 1 and self._steps[-1].die == die:
            return sentences.step_line(self._steps[-2].result, self._steps[-1])  # a double tap
        if self._sign is None:
            self._give_up_the_sum()
            self._steps = [Step(die, 1, face, face)]
            return Line("number", face)
        start = self._steps[-1].result
        step = Step(die, self._sign, face, start + self._sign * face)
        if die not in self._unused():
            return Line("die-used")
        self._sign = None  # after too big a die, the bigger one, pressed next, starts afresh
        if step.result < 0:
            return Line("bigger-first")
        self._steps.append(step)
        said, is_at_once = sentences.step_line(start, step), self._notes.tried_for != self._target
        return self.unless_she_knows(said) if self._is_built and is_at_once else said

    def _take_sign(self, sign: int) -> Beat | Line:
        if not self._steps:
            return Line("die-first")
        if not self._unused():
            return Line("dice-used")
        self._sign = sign
        return Beat(effect=Effect.CHIP)  # the sum that follows says the sign

    def _working(self) -> Working | None:
        """How the child has made the target, if she has. A die that shows it needs no working."""
        if self._is_built:
            return Working(tuple(self._steps))
        return next((way for way in self.moves[0].workings if len(way.steps) == 1), None)

    def _counted_way(self) -> Working | None:
        """The working that she has shown by counting on from a die's number, if any."""
        for way in self.moves[0].workings:
            if (
                len(way.steps) > 1
                and [it.number for it in counting.counting_on(sentences.terms(way))] == self.path
            ):
                return way
        return None

    def _name_the_miss(self, number: int) -> Line:
        if len(self._steps) > 1:
            *_, before, last = self._steps
            if before.result - last.sign * last.face == self._target:
                return Line("you-added" if last.sign > 0 else "you-took-away")
        is_unshown = number == self._target and not self._steps
        return Line("show-how") if is_unshown else Line("we-need", self._target)

    def _start_afresh(self) -> None:
        self._steps, self._sign = [], None
        self._find_whether_it_is_made()

    def _find_whether_it_is_made(self) -> None:
        self.right = [self._target] if self._working() else []
