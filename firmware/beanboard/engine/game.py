"""What the engine asks of a game, and what it gives one to play with."""

import math
import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple

from beanboard.engine import histories
from beanboard.engine.children import animal
from beanboard.engine.cues import Line
from beanboard.engine.histories import Histories
from beanboard.engine.judge import Judge
from beanboard.engine.layout import FACES
from beanboard.engine.options import Choice, Options, OwnOptions, Picture
from beanboard.engine.paint import Scene
from beanboard.engine.question import Question
from beanboard.engine.register import Register
from beanboard.engine.script import Runner, Script, Talk
from beanboard.engine.settings import Settings
from beanboard.engine.skills import Answer, Knowledge
from beanboard.engine.standins import StandIns
from beanboard.engine.timing import DICE_GUARD

Progress = Mapping[str, Any]  # immutable values: numbers, text, tuples, frozen sets and records
Blanks = Mapping[str, Iterable[tuple[int | str, ...]]]


@dataclass(frozen=True)
class Status:
    """What anybody at the table can see. It never holds a secret."""

    phase: str
    game: str | None = None
    turn: int = 0
    dice: list[int] = field(default_factory=list)
    filled: list[list[int]] = field(default_factory=list)
    chips: list[int] = field(default_factory=list)
    winner: int | None = None


class ScoreSheet(NamedTuple):
    """For a screen beside the board. A round has a number for each column, player by player."""

    columns: Sequence[str]
    rounds: Sequence[Sequence[Sequence[int]]]
    totals_title: str
    totals: Sequence[int]


class DiceGuard:
    """Keeps a child who drums on `dice` from taking anybody's turn."""

    def __init__(self) -> None:
        self.drummed = 0  # presses running that it has kept out
        self._until = self._touched_at = -math.inf

    def arm(self, now: float) -> None:
        self._until = now + DICE_GUARD

    def blocks(self, now: float) -> bool:
        return now < self._until

    def touched(self, now: float) -> None:
        self._touched_at = now
        self.drummed = self.drummed + 1 if self.blocks(now) else 0
        if self.blocks(now):
            self.arm(now)

    def released(self, now: float) -> None:
        """The key has been left alone only since now, if the guard was up while it was down."""
        if self._until > self._touched_at:
            self.arm(now)


class Table:
    """What a game is played with. `first_faces` come up first, and then `seed` rules."""

    def __init__(
        self,
        runner: Runner,
        settings: Settings,
        seed: int,
        first_faces: Iterable[int],
        on_answer: Callable[[Answer], None],
        broken_keys: StandIns,
        register: Register,
        child_of: Callable[[int], int | None],
    ) -> None:
        self.settings = settings
        self.chance = random.Random(f"chance {seed}")  # the board's choices never move the dice
        self.guard = DiceGuard()
        self._register, self._child_of = register, child_of
        self.interrupted: Histories = {}  # until the next roll
        self.judge: Judge | None = None  # while a question is being asked
        self._last_judge: Judge | None = None  # since the last roll
        self._runner, self._on_answer, self._broken_keys = runner, on_answer, broken_keys
        self._dice, self._first_faces = random.Random(seed), deque(first_faces)
        for face in self._first_faces:
            if type(face) is not int or face not in FACES:
                raise ValueError(f"a die's face must be a whole number from 1 to 6, not {face!r}")

    @property
    def now(self) -> float:
        return self._runner.now

    def roll(self, count: int = 1) -> tuple[int, ...]:
        """Fair dice. The big button then rests, so that a double press takes nobody's turn."""
        self.guard_dice()
        self.interrupted, self._last_judge = {}, None
        return tuple(self._face() for _ in range(count))

    def seconds_to_say(self, line: Line) -> float:
        return self._runner.seconds(line)

    def knowledge(self, child: int | None) -> Knowledge:
        return self._register.of(child)

    def guard_dice(self) -> None:
        self.guard.arm(self.now)

    def ask(self, question: Question) -> Script[Answer]:
        """Ends with the right answer, or when the question gives her no more tries."""
        histories.recall(self.interrupted, question)
        self.judge = Judge(
            question,
            lambda: self.now,
            self._on_answer,
            self._broken_keys,
            lambda: self.knowledge(self._child_of(question.player)).pace,
        )
        if self._last_judge:
            self.judge.follow(self._last_judge)
        self._last_judge = self.judge
        try:
            answer = yield from self.judge.listen()
        finally:
            self.interrupted, self.judge = self.histories(), None
        if answer.right or question.misses > question.misses_allowed:
            self.interrupted = histories.without(self.interrupted, question)
        return answer

    def histories(self) -> Histories:
        """Of the open question, and of those that will be asked again."""
        if self.judge is None:
            return self.interrupted
        return histories.including(self.interrupted, self.judge.question)

    def _face(self) -> int:
        return self._first_faces.popleft() if self._first_faces else self._dice.choice(FACES)


class Game(ABC, Generic[OwnOptions]):
    """One game in progress. The constructor raises ValueError for options that it cannot play."""

    def __init__(self, table: Table, options: OwnOptions) -> None:
        self.table = table
        self.options = options

    @abstractmethod
    def play(self) -> Script[None]:
        """From wherever the game stands to its win. It is called afresh after any interruption."""

    @abstractmethod
    def scene(self) -> Scene:
        """Asked for after every change."""

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def progress(self) -> Progress:
        """All that a save needs. It is asked for after every change, so it must be cheap."""

    @abstractmethod
    def restore(self, progress: Progress) -> None:
        """Take up a `progress` that has been through JSON. Raises if it cannot be this game's."""

    @property
    def is_over(self) -> bool:
        return self.status().winner is not None

    def ignores(self, key: str) -> bool:
        """Whether a key should not even cut a sentence short, as another player's should not."""
        return False

    def example(self) -> Talk:
        """One turn, in lights and words alone, for the first time that this game is chosen."""
        return ()

    def next_game(self) -> tuple[Options, Line] | None:
        """What to offer on `plus` once this game is over, and the words for it."""
        return None

    def parting(self) -> Talk:
        """What is said once this game is over, unless another is offered."""
        return [Line("play-again")]

    def question(self) -> dict[str, Any] | None:
        """In a game that sets its own questions: this one's `skill`, `numbers` and `answer`."""
        return None

    def player_colours(self) -> Sequence[str]:
        """Where it has any, a child who has said who she is learns hers at the start."""
        return ()

    def player_in_turn(self) -> int:
        """The board speaks her language. In a team, she is one of those who share the turn."""
        return self.status().turn

    def name_of(self, player: int, colour: str) -> str:
        """The board calls a child by her animal, and a guest by her colour."""
        return animal(child) if (child := self.options.child(player)) else colour

    def player_names(self) -> Sequence[str]:
        """For a screen beside the board."""
        seats = max(len(self.status().filled), self.options.players + self.options.computers)
        return [f"Player {player + 1}" for player in range(seats)]

    def score_sheet(self) -> ScoreSheet | None:
        return None


def _as_they_are(options: OwnOptions) -> OwnOptions:
    return options


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """All that the board knows of a game. docs/adding-a-game.md explains each field."""

    name: str
    picture: Picture
    game: Callable[[Table, Any], Game[Any]]
    needs: Callable[[Any], Iterable[str]]
    words: Path
    blanks: Callable[[], Blanks] = dict
    options: type[Options] = Options
    fit: Callable[[Any], Options] = _as_they_are
    choices: Callable[[Any], Sequence[Choice[Any]]] = lambda _: ()
    place: int | None = None
    skills: tuple[str, ...] = ()
    for_children: Callable[[Sequence[str]], Mapping[str, Any]] = lambda _: {}
    sheets: Callable[[], Sequence[Any]] = tuple
