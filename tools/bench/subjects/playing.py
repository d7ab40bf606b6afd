"""The service in a real game, on the real clock, with a stopwatch on each press."""

import os
import random
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from threading import Thread

from beanboard.board import load_board
from beanboard.engine.platform import KeyEvent, Stroke
from beanboard.engine.settings import Settings
from beanboard.keys.keypad import Keypad
from beanboard.platforms.clock import RealClock
from beanboard.platforms.mock import Rig
from beanboard.platforms.process import favour_the_loop
from beanboard.platforms.service import Service
from beanboard.storage.saves.saver import saving_in
from beanrules import legal_moves

from .orders import BUS, GAP, HOLD, PRESSES, hand_in, say_ready

SYNC_SECONDS = float(os.environ.get("BENCH_SYNC_SECONDS", "0"))


class Stopwatch:
    """Presses keys from a thread, and times each press from when its contact was due to close."""

    now = staticmethod(RealClock.now)

    def __init__(self, rig: Rig, service: Service) -> None:
        self.results: defaultdict[str, list[float]] = defaultdict(list)
        self._wiring, self._service = rig.wiring, service
        self._chance = random.Random(1)
        self._key = "dice"
        self._closed_at = self._bus_free_at = 0.0
        self._heard: dict[Stroke, float] = {}
        rig.chain.on_frame = self._on_frame

    def press_for_ever(self) -> None:
        chance = random.Random(2)
        time.sleep(1)
        while True:
            due = self.now() + GAP + chance.uniform(0, 0.01)
            time.sleep(due - self.now())
            key, self._closed_at = self._key, due
            self.results["finger"].append(self.now() - due)
            self._wiring.close(key)
            time.sleep(HOLD)
            self._wiring.open(key)

    def heard(self, events: Sequence[KeyEvent]) -> None:
        self._heard = {event.stroke: self.now() for event in events}
        if Stroke.RELEASE in self._heard:
            self._key = self._next_key()

    def _next_key(self) -> str:
        """The key that a child might press next: some wrong spaces, the answer, and then `dice`."""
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
    poll, sync = Keypad.poll, os.fsync

    def watched_poll(keypad: Keypad, now: float) -> Sequence[KeyEvent]:
        watch.heard(events := poll(keypad, now))
        return events

    def slow_sync(file: int) -> None:
        watch.results["syncs"].append(watch.now())
        time.sleep(SYNC_SECONDS)
        sync(file)

    board, settings = load_board(), Settings()
    rig = Rig(board, settings, RealClock())
    with (
        saving_in(Path(sys.argv[1]), rig.hardware.start_worker) as saver,
        Service(board, settings, rig.hardware, saver=saver, seed=1) as service,
    ):
        watch = Stopwatch(rig, service)
        Keypad.poll, os.fsync = watched_poll, slow_sync  # type: ignore[assignment, method-assign]
        favour_the_loop()
        say_ready()
        Thread(target=watch.press_for_ever, daemon=True).start()
        service.run()
    hand_in(watch.results)


main()
