"""The service in a real game, on the real clock, with a stopwatch on each press."""

import os
import random
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from beanboard.board import load_board
from beanboard.engine.platform import KeyEvent, Stroke
from beanboard.engine.settings import Settings
from beanboard.keys.keypad import Keypad
from beanboard.platforms.clock import RealClock
from beanboard.platforms.mock import Rig
from beanboard.platforms.service import Service
from beanboard.storage.saves import saving_in
from beanrules import legal_moves

from .orders import GAP, HOLD, PRESSES, hand_in, say_ready

BUS = 0.0043  # how long a frame holds it
SYNC_SECONDS = float(os.environ.get("BENCH_SYNC_SECONDS", "0"))


class Stopwatch(RealClock):
    """Moves the contacts while the loop sleeps, and times them from when they were due.

    A thread for the finger would compete with the loop for the interpreter.
    """

    def __init__(self) -> None:
        super().__init__()
        self.results: defaultdict[str, list[float]] = defaultdict(list)
        self._chance = random.Random(1)
        self._key, self._is_down, self._moves_at = "dice", False, float("inf")
        self._closed_at = self._bus_free_at = 0.0
        self._heard: dict[Stroke, float] = {}

    def begin(self, rig: Rig, service: Service) -> None:
        self._wiring, self._service, self._moves_at = rig.wiring, service, self.now() + 1
        rig.chain.on_frame = self._on_frame

    def sleep(self, seconds: float) -> None:
        if seconds > BUS / 10 and self._moves_at < self.now() + seconds:
            end = self.now() + seconds
            super().sleep(self._moves_at - self.now())
            self._move()
            seconds = end - self.now()
        super().sleep(seconds)

    def heard(self, events: Sequence[KeyEvent]) -> None:
        self._heard = {event.stroke: self.now() for event in events}

    def _move(self) -> None:
        if self._is_down:
            self._wiring.open(self._key)
            self._key = self._next_key()
        else:
            self._wiring.close(self._key)
            self._closed_at = self._moves_at
        self._is_down = not self._is_down
        self._moves_at += (HOLD if self._is_down else GAP) + self._chance.uniform(0, 0.01)

    def _next_key(self) -> str:
        """She taps about on her line, then on the answer, and presses `dice` to have it judged."""
        status = self._service.status()
        line, luck = "ab"[status["turn"]], self._chance.random()
        if status["phase"] == "move" and luck < 0.4:
            for move in legal_moves(
                status["game"], status["dice"], status["filled"][status["turn"]]
            ):
                answer = f"{line}{min(move.spaces)}"
                return "dice" if self._key == answer else answer
        others = [key for n in range(1, 13) if (key := f"{line}{n}") != self._key]
        return "dice" if luck > 0.85 and self._key != "dice" else self._chance.choice(others)

    def _on_frame(self) -> None:
        now, heard, self._heard = self.now(), self._heard, {}
        was_free, self._bus_free_at = self._bus_free_at < self._closed_at, now + BUS
        if Stroke.TOUCH in heard:
            self.results["light"].append(now - heard[Stroke.TOUCH])
            self.results["contact"].append(now - self._closed_at)
            self.results["contact, bus free"] += [now - self._closed_at] * was_free
        elif Stroke.PRESS in heard:
            self.results["game"].append(now - heard[Stroke.PRESS])
        if len(self.results["light"]) == PRESSES:
            self._service.stop()


def main() -> None:
    watch, poll, sync = Stopwatch(), Keypad.poll, os.fsync

    def watched_poll(keypad: Keypad, now: float) -> Sequence[KeyEvent]:
        watch.heard(events := poll(keypad, now))
        return events

    def slow_sync(file: int) -> None:
        watch.results["syncs"].append(watch.now())
        time.sleep(SYNC_SECONDS)
        sync(file)

    Keypad.poll, os.fsync = watched_poll, slow_sync  # type: ignore[assignment, method-assign]
    board, settings = load_board(), Settings()
    rig = Rig(board, settings, watch)
    with (
        saving_in(Path(sys.argv[1]), rig.hardware.start_worker) as saver,
        Service(board, settings, rig.hardware, saver=saver, seed=1) as service,
    ):
        say_ready()
        watch.begin(rig, service)
        service.run()
    hand_in(watch.results)


main()
