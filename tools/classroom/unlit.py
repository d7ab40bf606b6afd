"""A bench with no pins, pixels or card, which plays a game in a small part of the time."""

import math
from collections.abc import Iterable
from functools import cache
from typing import Any

from beanboard.board import Board, load_board
from beanboard.engine.drawing.paint import DARK, Colour, colour_at
from beanboard.engine.gamekit.catalogue import Catalogue
from beanboard.engine.gamekit.spec import GameSpec
from beanboard.engine.platform import KeyEvent, Stroke
from beanboard.engine.scripts.cues import Say
from beanboard.engine.session import Session
from beanboard.engine.settings import Settings
from beanboard.games import installed_games
from beanboard.keys.keypad import POLL
from beanboard.keys.presses import PRESS_AFTER
from beanboard.testing import Bench
from tools.classroom.watching import WatchedBench, book

# These are a whole `Bench`'s delays, so that both measure the same.
_TO_A_PRESS = PRESS_AFTER + POLL
_LIFT = 0.035
_LEAST_STRIDE = 4 * POLL


@cache
def _installed() -> tuple[list[GameSpec], Board]:
    return installed_games(), load_board()


class _SessionBench(Bench):
    """A bench whose presses go straight to a `Session`."""

    _language: str
    _session: Session
    _status: dict[str, Any]  # empty until it is asked for, after each change

    def __exit__(self, *_: object) -> None:
        """Nothing was opened."""

    def press(self, key: str, hold: float = 0.08) -> None:
        strokes = {
            Stroke.TOUCH: _TO_A_PRESS,
            Stroke.PRESS: hold - _TO_A_PRESS,
            Stroke.RELEASE: _LIFT,
        }
        for stroke, seconds in strokes.items():
            self._session.handle(KeyEvent(stroke, key), self._now)
            self._take_the_news()
            self.advance(seconds)

    def advance(self, seconds: float) -> None:
        self._now += seconds
        if self._now >= self._session.due:
            self._session.tick(self._now)
            self._take_the_news()

    def settle(self) -> None:
        self.advance(_LIFT)
        while not self._session.is_settled(self._now):
            is_only_guarded = self._session.is_settled(math.inf)
            strides = 1 if is_only_guarded else math.ceil(self._lull / _LEAST_STRIDE)
            self.advance(strides * _LEAST_STRIDE)

    def light(self, key: str) -> Colour:
        return colour_at(self._session.scene().get(key, DARK), self._now)

    def status(self) -> dict[str, Any]:
        self._status = self._status or dict(vars(self._session.status()))
        return self._status

    @property
    def _lull(self) -> float:
        """The time until the board next does something by itself."""
        return max(self._session.due - self._now, 1e-6)

    def _boot(self, config: object, dice: Iterable[int], seed: int, memory: object) -> None:
        self.said, self.answers, self._now = [], [], 0.0
        self._status = {}
        games, board = _installed()
        catalogue = Catalogue(games, board.keys, board.lights)
        settings, words = Settings(language=self._language), book(self._language)
        self._session = Session(
            catalogue, settings, words, seed=seed, dice=dice, on_answer=self._note
        )
        self._take_the_news()

    def _take_the_news(self) -> None:
        self._status = {}
        self.said += [cue.text for cue in self._session.take_cues() if isinstance(cue, Say)]


class UnlitBench(WatchedBench, _SessionBench):
    """A watched bench that strides from one event to the next."""

    _between_looks = 0.0

    @property
    def _stride(self) -> float:
        return self._lull
