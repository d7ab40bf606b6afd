"""The runner, which takes a script through its actions."""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterable

from beanboard.engine.drawing.paint import Delayed, Scene
from beanboard.engine.scripts.actions import Action, Announce, Beat, Script, Talk, Tell, Wait
from beanboard.engine.scripts.cues import Cue, Hush, Line, Say
from beanboard.engine.scripts.wording import Wording
from beanboard.engine.timing import BETWEEN_SENTENCES


class Runner:
    """Takes one script through its actions.

    `takes` says whether a key may do anything just now, and `game` whose lines these are.
    `language` gives that of a line, and is told whether the board is waiting for a key.
    """

    def __init__(
        self,
        wording: Wording,
        takes: Callable[[str], bool],
        game: Callable[[], str],
        language: Callable[[Line, bool], str],
    ) -> None:
        self.now = 0.0
        self.lights: Scene = {}
        self._wording, self._takes, self._game = wording, takes, game
        self._language = language
        self._times_said: Counter[str] = Counter()
        self._script: Script[None] | None = None
        self._action: Action = Wait()
        self._action_ends = math.inf
        self._beats: deque[Beat] = deque()
        self._beat: Beat | None = None
        self._beat_ends = math.inf
        self._cues: list[Cue] = []

    @property
    def is_settled(self) -> bool:
        return not self._beat and isinstance(self._action, Wait) and not self._action.is_brief

    @property
    def due(self) -> float:
        """When `tick` has something to do: infinity when the script is waiting for a key."""
        return min(self._beat_ends, self._action_ends)

    @property
    def has_cues(self) -> bool:
        return bool(self._cues)

    @property
    def saying(self) -> Line | None:
        return self._beat.line if self._beat else None

    @property
    def reminder(self) -> Talk:
        return self._action.reminder if isinstance(self._action, Wait) else ()

    def run(self, script: Script[None]) -> None:
        """Starts a script, in place of whatever was running."""
        if self._script:
            self._script.close()
        self._hush()
        self._script = script
        self._go_on(None)

    def press(self, key: str) -> None:
        if not self._is_for(self._action, key):
            return
        self._hush()
        if isinstance(self._action, Tell):
            self._go_on(skipping_for=key)
        else:
            self._go_on(key)

    def interject(self, *beats: Beat | Line, always: bool = False) -> None:
        """Say something in place of what is being said, and leave the script where it is.

        During an `Announce` it is dropped, or with `always` it waits its turn.
        """
        if not isinstance(self._action, Announce):
            self._hush()
        if always or not isinstance(self._action, Announce):
            self._queue(beats)

    def put_in(self, *beats: Beat | Line) -> None:
        """Say something now, and then go back to what was being said."""
        rest = [*([self._beat] if self._beat else []), *self._beats]
        self._hush()
        self._queue([*beats, *rest])

    def tick(self) -> None:
        if self.now >= self._beat_ends:
            self._begin_next_beat()
        if self.now >= self._action_ends or not (self._beat or isinstance(self._action, Wait)):
            self._go_on()

    def seconds(self, line: Line) -> float:
        return self._wording.seconds(self._wording.own(self._game(), line))

    def words(self, talk: Talk) -> str:
        lines = (beat.line if isinstance(beat, Beat) else beat for beat in talk)
        wording = self._wording
        return " ".join(wording.text(wording.own(self._game(), line)) for line in lines if line)

    def cue(self, cue: Cue) -> None:
        self._cues.append(cue)

    def take_cues(self) -> list[Cue]:
        cues, self._cues = self._cues, []
        return cues

    def _is_for(self, action: Action, key: str) -> bool:
        return (action.keys is None or key in action.keys) and self._takes(key)

    def _go_on(self, reply: str | None = "", *, skipping_for: str = "") -> None:
        """Runs the script up to the next action that takes time."""
        assert self._script
        while True:
            action = next(self._script) if reply is None else self._script.send(reply)
            reply = ""
            if skipping_for and isinstance(action, Tell):
                continue
            key, skipping_for = skipping_for, ""
            if key and self._is_for(action, key):
                reply = key
                continue
            self._action = action
            self._action_ends = self.now + action.seconds if isinstance(action, Wait) else math.inf
            self._queue(action.beats)
            if self._beat or isinstance(action, Wait):
                return

    def _queue(self, beats: Iterable[Beat | Line]) -> None:
        self._beats.extend(Beat(beat) if isinstance(beat, Line) else beat for beat in beats)
        if self._beat is None:
            self._begin_next_beat()

    def _hush(self) -> None:
        if self._beat:
            self.cue(Hush())
        self._beats.clear()
        self._begin_next_beat()

    def _begin_next_beat(self) -> None:
        if not self._beats:
            self._beat, self._beat_ends, self.lights = None, math.inf, {}
            return
        self._beat = beat = self._beats.popleft()
        self.lights = {
            name: paint if isinstance(paint, tuple) else Delayed(paint, self.now)
            for name, paint in beat.lights.items()
        }
        seconds = beat.seconds
        if beat.effect:
            self.cue(beat.effect)
        if beat.line:
            self._wording.speak(
                language := self._language(beat.line, isinstance(self._action, Wait))
            )
            wordings = self._wording.variants(self._wording.own(self._game(), beat.line))
            line = wordings[self._times_said[beat.line.name] % len(wordings)]
            if len(wordings) > 1:  # or every sum ever said would stay in memory
                self._times_said[beat.line.name] += 1
            self.cue(Say(line.name, self._wording.text(line), language))
            seconds = max(seconds, self._wording.seconds(line) + BETWEEN_SENTENCES)
        self._beat_ends = self.now + seconds
