"""What the pages are sent. A slow page skips to the latest, and holds nobody up."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

from beanboard.engine.cues import Awake, Cue, Effect, Hush, Say, Volume
from beanboard.platforms.mock.pixels import Chain
from beanboard.platforms.twin.description import screen_table
from beanboard.sound.mixer import gain

CAPTIONS_KEPT = 4

Message = str | bytes
Soon = Callable[[Callable[[], None]], object]


def encode(topic: str, value: object) -> str:
    return json.dumps({"type": topic, "value": value})


class Outbox:
    """One page's unsent messages: at most one for each topic."""

    def __init__(self) -> None:
        self._unsent: dict[str, Message] = {}
        self._filled = asyncio.Event()

    def put(self, topic: str, message: Message) -> None:
        self._unsent[topic] = message
        self._filled.set()

    async def take(self) -> Message:
        while not self._unsent:
            self._filled.clear()
            await self._filled.wait()
        return self._unsent.pop(next(iter(self._unsent)))


class Publisher:
    """Remembers the latest on each topic, so that a new page catches up. Not thread-safe."""

    def __init__(self) -> None:
        self._latest: dict[str, Message] = {}
        self._outboxes: set[Outbox] = set()
        self._captions: deque[tuple[int, str]] = deque(maxlen=CAPTIONS_KEPT)
        self._caption_numbers = count()

    def tell(self, topic: str, value: object) -> None:
        self._publish(topic, encode(topic, value))

    def show(self, frame: bytes) -> None:
        self._publish("frame", frame)

    def say(self, text: str) -> None:
        self._captions.append((next(self._caption_numbers), text))
        self.tell("captions", list(self._captions))

    def sound(self, track: str, name: str | None) -> None:
        """Only for the pages that are open now."""
        self._send(track, encode(track, name))

    def outdate_captions(self) -> None:
        if self._captions:
            self.tell("outdated", self._captions[-1][0])

    @contextmanager
    def subscribe(self) -> Iterator[Outbox]:
        outbox = Outbox()
        for topic, message in self._latest.items():
            outbox.put(topic, message)
        self._outboxes.add(outbox)
        try:
            yield outbox
        finally:
            self._outboxes.remove(outbox)

    def _publish(self, topic: str, message: Message) -> None:
        self._latest[topic] = message
        self._send(topic, message)

    def _send(self, topic: str, message: Message) -> None:
        for outbox in self._outboxes:
            outbox.put(topic, message)


class BoardListener:
    """Listens on the board's thread. `soon` carries each call over to the publisher's."""

    def __init__(self, chain: Chain, brightness: int, publisher: Publisher, soon: Soon) -> None:
        self._chain, self._publisher, self._soon = chain, publisher, soon
        self._screen = screen_table(brightness)
        self._roll: object = None
        self._has_just_spoken = False
        self._level, self._is_awake = 0, False
        chain.on_frame = self._on_frame

    def on_cue(self, cue: Cue) -> None:
        match cue:
            case Say(name, text):
                self._has_just_spoken = True
                self._soon(partial(self._publisher.say, text))
                self._soon(partial(self._publisher.sound, "voice", name))
            case Hush():
                self._soon(partial(self._publisher.sound, "voice", None))
            case Effect():
                self._soon(partial(self._publisher.sound, "effect", cue))
            case Volume(level):
                self._set_loudness(level, self._is_awake)
            case Awake(is_awake):
                self._set_loudness(self._level, is_awake)

    def on_status(self, status: dict[str, Any]) -> None:
        """A sentence comes just before the status that it belongs to."""
        roll = status["dice"], status["phase"]  # the phase, as the same faces can come up twice
        if roll != self._roll and not self._has_just_spoken:
            self._soon(self._publisher.outdate_captions)
        self._roll, self._has_just_spoken = roll, False
        self._soon(partial(self._publisher.tell, "status", status))

    def _set_loudness(self, level: int, is_awake: bool) -> None:
        self._level, self._is_awake = level, is_awake
        share = gain(level) / gain(100) if is_awake else 0
        self._soon(partial(self._publisher.tell, "gain", share))

    def _on_frame(self) -> None:
        self._soon(partial(self._publisher.show, self._chain.rgb().translate(self._screen)))
