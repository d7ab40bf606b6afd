"""The grown-up's page: brightness, loudness, silence, the language, and forgetting a child."""

from collections.abc import Callable, Mapping
from typing import Any

from beanboard.engine import children
from beanboard.engine.drawing.icons import CHILDREN, minus, path, ring
from beanboard.engine.drawing.paint import COLOURS, WHITE, Breathe, Paint, Scene, dim
from beanboard.engine.gamekit.options import Picture
from beanboard.engine.known_children import KnownChildren
from beanboard.engine.layout import GLOW, GRID, SIGN_OF, track
from beanboard.engine.pages.languages import Languages
from beanboard.engine.pages.volume import VolumeKnob
from beanboard.engine.scripts.actions import Beat, Script, Talk, Wait
from beanboard.engine.scripts.cues import Brightness, Cue, Line
from beanboard.engine.settings import Settings

_STEP = _LEAST = 10
_SPEAKER = "M 2 9 L 6 9 L 12 4 L 12 20 L 6 15 L 2 15 Z"
_RAYS = "M 12 1 L 12 4 M 12 20 L 12 23 M 4 4 L 6 6 M 18 18 L 20 20 M 4 20 L 6 18 M 18 6 L 20 4"
_ITEMS = {
    "a1": ("brightness", path(ring(12, 12, 4.5), _RAYS, minus(2.5, 12, 1.5), minus(21.5, 12, 1.5))),
    "a2": ("loudest", path(_SPEAKER, "M 15.5 9 C 17 11 17 13 15.5 15 M 19 6 C 22 10 22 14 19 18")),
    "a3": ("silence", path(_SPEAKER, "M 16 9 L 22 15 M 16 15 L 22 9")),
    "a4": ("language", "M 3 4 L 21 4 L 21 16 L 11 16 L 6 21 L 6 16 L 3 16 Z"),
    "a5": ("forget", path(CHILDREN[1], "M 2 2 L 22 22")),
}
_LOOKS_AT_THE_DISK, _BETWEEN_LOOKS = 50, 0.1
_LEAVING_KEYS = ("dice", "undo", "menu")


class GrownUpsPage:
    """The page on which a grown-up changes settings, with the keys or from a screen.

    `adjusted` holds what was changed here: for each name, its value and the file's at the time.

    As with the volume, a change holds until that setting is changed in the file.
    """

    def __init__(
        self,
        settings: Settings,
        adjusted: Mapping[str, Any],
        volume: VolumeKnob,
        languages: Languages,
        known_children: KnownChildren,
        cue: Callable[[Cue], None],
    ) -> None:
        self.adjusted = adjusted
        self._settings, self._volume, self._languages = settings, volume, languages
        self._known_children, self._cue = known_children, cue
        self._item = ""
        self.children: tuple[int, ...] = ()
        if adjusted:
            self._apply()

    def play(self) -> Script[None]:
        self._item, self.children = "", ()
        tour: Talk = [
            Line("grown-ups"),
            *(Beat(Line(f"set-{name}"), {key: WHITE}) for key, (name, _) in _ITEMS.items()),
            Line("grown-ups-leave"),
        ]
        talk = tour
        while (key := (yield Wait(*talk, reminder=[Line("grown-ups-leave")]))) not in _LEAVING_KEYS:
            if key in _ITEMS:
                self._item, self.children = _ITEMS[key][0], ()
                talk = [Line(f"how-to-{self._item}")]
            elif key in SIGN_OF and self._item != "forget":
                talk = self._turn(SIGN_OF[key])
            elif key in GRID and self._item == "forget":
                talk = yield from self._forget(key)
            elif key in GRID and self._item == "language":
                talk = [children.call(self._choose(key)), self._about_the_language()]
            else:
                talk = tour if key == "help" else []

    @property
    def child(self) -> int | None:
        """The one whose language is being chosen."""
        return self.children[0] if self.children and self._item == "language" else None

    def settings(self) -> dict[str, Any]:
        """The settings for a screen. A language goes by its place in the list, and -1 is none."""
        languages, offered = self._languages, self._languages.offered
        known = sorted(self._known_children.known)
        own = {child: languages.own(child) for child in known}
        return {
            "languages": list(offered),
            "language": offered.index(languages.board),
            "volume": self._volume.level,
            "volumes": [self._volume.least, self._volume.most],
            "erasing": [it for it in children.CHILDREN if not self._known_children.is_erased(it)],
            "children": [(child, offered.index(it) if it else -1) for child, it in own.items()],
        }

    def adjust(self, name: str, value: int, child: int | None) -> Talk:
        offered = self._languages.offered
        language = offered[value] if value in range(len(offered)) else ""
        if name == "volume":
            if not self._value("volume"):  # it was silenced on this page
                self._set("volume", self._settings.volume)
            self._volume.set(value)
            return [Line("this-loud")]
        if name == "language" and child:
            self._languages.give(child, language)
        elif name == "language" and language:
            self._set("language", language)
            return [Line("this-language")]
        elif name == "forget" and child:
            self._known_children.forget(child)
        return []

    def scene(self) -> Scene:
        orange = COLOURS["orange"]
        scene: dict[str, Paint] = {
            key: orange if name == self._item else dim(orange, GLOW)
            for key, (name, _) in _ITEMS.items()
        }
        scene |= {"dice": Breathe(COLOURS["green"]), "help": dim(WHITE, GLOW)}
        if self._item == "forget":
            known = (children.key_and_presses(child)[0] for child in self._known_children.known)
            scene |= dict.fromkeys(known, dim(WHITE, 0.5))
            chosen = [children.key_and_presses(child)[0] for child in self.children]
            return scene | dict.fromkeys([*chosen, "minus"] if chosen else (), COLOURS["red"])
        if self._item == "language":
            scene |= dict.fromkeys(GRID, dim(WHITE, 0.2))
            scene |= {children.key_and_presses(child)[0]: orange for child in self.children}
        if self._item:
            scene |= dict.fromkeys(SIGN_OF, WHITE)
        return scene | dict.fromkeys(track("red")[: self._meter() // _STEP], WHITE)

    def pictures(self) -> dict[str, Picture]:
        return {key: Picture(outline, name.title()) for key, (name, outline) in _ITEMS.items()}

    def _turn(self, sign: int) -> Talk:
        if self._item == "brightness":
            self._set("brightness", min(100, max(_LEAST, self._value("brightness") + sign * _STEP)))
            return [Line("this-bright")]
        if self._item == "loudest":  # the file's ceiling cannot be raised from here
            wanted = max(_LEAST, self._volume.most + sign * _STEP)
            if self._volume.can_be_heard:
                self._set("max_volume", min(self._settings.max_volume, wanted))
                self._volume.set(self._volume.most)
            return [Line("loudest")]
        if self._item == "silence":
            self._set("volume", self._settings.volume if sign > 0 else 0)
            return [Line("this-loud")]
        if self._item == "language":
            self._turn_the_language(sign)
            return [self._about_the_language()]
        return []

    def _turn_the_language(self, sign: int) -> None:
        languages, child = self._languages, self.child
        ring = ["", *languages.offered] if child else languages.offered
        at = ring.index(languages.own(child) if child else languages.board)
        if child:
            languages.give(child, ring[(at + sign) % len(ring)])
        else:
            self._set("language", ring[(at + sign) % len(ring)])

    def _about_the_language(self) -> Line:
        has_none = self.child and not self._languages.own(self.child)
        return Line("same-language" if has_none else "this-language")

    def _choose(self, key: str) -> int:
        first = GRID[key]
        self.children = (first + len(GRID),) if self.children == (first,) else (first,)
        return self.children[0]

    def _forget(self, key: str) -> Script[Talk]:
        """Forgets a child, who is chosen as in the menu and then asked about twice."""
        while key in GRID:
            child = self._choose(key)
            key = yield Wait(children.call(child), Line("forget-ask"))
        is_sure = key == "minus" and (yield Wait(Line("forget-sure"), lapses_after=20)) == "plus"
        self.children = ()
        if not is_sure:
            return [Line("not-forgotten")]
        self._known_children.forget(child)
        for _ in range(_LOOKS_AT_THE_DISK):
            if self._known_children.is_erased(child):
                return [Line("forgotten")]
            yield Wait(keys=(), seconds=_BETWEEN_LOOKS)
        return [Line("forget-failed")]

    def _meter(self) -> int:
        levels = {"brightness": self._value("brightness"), "loudest": self._volume.most}
        return int((levels | {"silence": self._volume.heard}).get(self._item, 0))

    def _value(self, name: str) -> Any:
        return self.adjusted[name][0] if name in self.adjusted else getattr(self._settings, name)

    def _set(self, name: str, value: object) -> None:
        self.adjusted = {**self.adjusted, name: (value, getattr(self._settings, name))}
        self._apply()

    def _apply(self) -> None:
        self._cue(Brightness(self._value("brightness")))
        ceiling = self._value("max_volume") if "max_volume" in self.adjusted else None
        self._volume.limit(ceiling, is_silent=self._value("volume") == 0)
        offered, language = self._languages.offered, self._value("language")
        self._languages.board = language if language in offered else offered[0]
