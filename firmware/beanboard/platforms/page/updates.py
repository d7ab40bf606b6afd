"""What the pages are told: frames, captions, sounds, and the game's status in their language."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any, Protocol, TypeVar

from beanboard.engine.gamekit.spec import GameSpec
from beanboard.engine.scripts.cues import Awake, Cue, Effect, Hush, Say, Volume
from beanboard.languages import built_in_languages, built_in_or_english
from beanboard.languages.labels import label
from beanboard.lights.limits import GAMMA
from beanboard.sound.mixer import gain

CAPTIONS_KEPT = 4

Message = str | bytes
Soon = Callable[[Callable[[], None]], object]


class Page(Protocol):
    """A browser's page, which is sent the latest message on each topic."""

    def put(self, topic: str, message: Message) -> None: ...


AnyPage = TypeVar("AnyPage", bound=Page)


def encode(topic: str, value: object) -> str:
    return json.dumps({"type": topic, "value": value})


def screen_table(brightness: int) -> bytes:
    """For `bytes.translate`: undoes brightness and gamma, since a screen applies its own."""
    brightest = max(1, round(255 * brightness / 100))
    return bytes(round(255 * min(1, wire / brightest) ** (1 / GAMMA)) for wire in range(256))


class Publisher:
    """Remembers the latest on each topic, so that a new page catches up. Not thread-safe."""

    def __init__(self) -> None:
        self._latest: dict[str, Message] = {}
        self._pages: set[Page] = set()
        self._captions: deque[tuple[int, str, str]] = deque(maxlen=CAPTIONS_KEPT)
        self._caption_numbers = count()
        self.spoken: set[str] = set()  # the name of each clip that has been played
        self.is_on_the_grown_ups_page = False

    def tell(self, topic: str, value: object) -> None:
        self._publish(topic, encode(topic, value))

    def tell_status(self, status: dict[str, Any]) -> None:
        self.is_on_the_grown_ups_page = status["page"] == "grown-ups"
        self.tell("status", status)

    def show(self, frame: bytes) -> None:
        self._publish("frame", frame)

    def say(self, text: str, language: str = "") -> None:
        self._captions.append((next(self._caption_numbers), text, language))
        self.tell("captions", list(self._captions))

    def sound(self, track: str, sound: dict[str, Any] | None) -> None:
        """Only for the pages that are open now."""
        if sound and track == "voice":
            self.spoken.add(sound["name"])
        self._send(track, encode(track, sound))

    def outdate_captions(self) -> None:
        if self._captions:
            self.tell("outdated", self._captions[-1][0])

    @contextmanager
    def subscribe(self, page: AnyPage) -> Iterator[AnyPage]:
        for topic, message in self._latest.items():
            page.put(topic, message)
        self._pages.add(page)
        try:
            yield page
        finally:
            self._pages.remove(page)

    def _publish(self, topic: str, message: Message) -> None:
        self._latest[topic] = message
        self._send(topic, message)

    def _send(self, topic: str, message: Message) -> None:
        for page in self._pages:
            page.put(topic, message)


class BoardListener:
    """Listens on the board's thread. `soon` carries each call over to the publisher's.

    A page that joins a sentence itself is told its clips, by `clips_of` its name and language.
    """

    def __init__(
        self,
        games: Iterable[GameSpec],
        brightness: int,
        publisher: Publisher,
        soon: Soon,
        clips_of: Callable[[str, str], object] | None = None,
    ) -> None:
        self._publisher, self._soon, self._clips_of = publisher, soon, clips_of
        self._folders = {game.name: game.words for game in games}
        self._screen = screen_table(brightness)
        self._roll: object = None
        self._has_just_spoken = False
        self._level, self._is_awake = 0, False

    def on_cue(self, cue: Cue) -> None:
        match cue:
            case Say(name, text, language):
                self._has_just_spoken = True
                sound: dict[str, Any] = {"name": name, "language": _unless_a_path(language)}
                if self._clips_of:
                    sound["clips"] = self._clips_of(name, language)
                self._soon(partial(self._publisher.say, text, sound["language"]))
                self._soon(partial(self._publisher.sound, "voice", sound))
            case Hush():
                self._soon(partial(self._publisher.sound, "voice", None))
            case Effect():
                self._soon(partial(self._publisher.sound, "effect", {"name": cue, "language": ""}))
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
        self._soon(partial(self._publisher.tell_status, self._translated(status)))

    def on_frame(self, rgb: bytes) -> None:
        self._soon(partial(self._publisher.show, rgb.translate(self._screen)))

    def _set_loudness(self, level: int, is_awake: bool) -> None:
        self._level, self._is_awake = level, is_awake
        share = gain(level) / gain(100) if is_awake else 0
        self._soon(partial(self._publisher.tell, "gain", share))

    def _translated(self, status: dict[str, Any]) -> dict[str, Any]:
        settings, sheet = status["settings"], status["sheet"]
        language = built_in_or_english(settings["languages"][settings["language"]])
        folders = [self._folders.get(status["game"]), *self._folders.values()]

        def worded(text: str) -> str:
            labels = (label(text, language, folder) for folder in folders)
            return next((it for it in labels if it != text), text)

        legend = status["legend"].items()
        if sheet:
            columns = [worded(column) for column in sheet["columns"]]
            sheet = sheet | {"columns": columns, "totals_title": worded(sheet["totals_title"])}
        return status | {
            "language": language,
            "colours": [name.lower() for name in status["names"]],
            "names": [worded(name) for name in status["names"]],
            "legend": {key: it | {"caption": worded(it["caption"])} for key, it in legend},
            "sheet": sheet,
            "settings": settings | {"languages": list(map(_unless_a_path, settings["languages"]))},
        }


def _unless_a_path(language: str) -> str:
    """A page is not told where a family keeps its table."""
    return language if language in built_in_languages() else ""
