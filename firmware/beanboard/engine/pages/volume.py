"""The volume, within what a grown-up allows."""

from collections.abc import Callable

from beanboard.engine.drawing.paint import WHITE
from beanboard.engine.layout import track
from beanboard.engine.scripts.actions import Beat
from beanboard.engine.scripts.cues import Cue, Line, Volume
from beanboard.engine.settings import Settings

_QUIETEST, _LOUDEST, _VOLUME_STEP = 20, 80, 10


class VolumeKnob:
    """The volume that a child may turn up and down.

    It never takes away the setting that a parent made, and cannot end a parent's silence.
    """

    def __init__(self, cue: Callable[[Cue], None], settings: Settings, level: int) -> None:
        self.can_be_heard = True
        self.level, self._cue, self._settings = level, cue, settings
        self.limit(None, is_silent=False)

    def limit(self, ceiling: int | None, *, is_silent: bool) -> None:
        """Sets the limits from the grown-up's page. The file's own ceiling holds over both."""
        setting = min(self._settings.volume, self._settings.max_volume)
        most = max(_LOUDEST, setting) if ceiling is None else ceiling
        self.most = min(self._settings.max_volume, most) if setting else 0
        self.least, self._is_silent = min(_QUIETEST, setting, self.most), is_silent
        self.set(self.level)

    @property
    def heard(self) -> int:
        return 0 if self._is_silent else self.level

    @property
    def can_turn(self) -> bool:
        return self.can_be_heard and not self._is_silent and self.least < self.most

    def turn(self, direction: int) -> Beat:
        """Turns the volume one step, and gives the beat that shows it.

        A change that nobody could hear is not made, or it would startle at the next start.
        """
        if self.can_turn:
            self.set(self.level + direction * _VOLUME_STEP)
        phrase = {self.least: "quietest", self.most: "loudest"}.get(self.level, "this-loud")
        return Beat(Line(phrase), dict.fromkeys(track("red")[: self.level // _VOLUME_STEP], WHITE))

    def set(self, level: int) -> None:
        self.level = max(self.least, min(self.most, level))
        self._cue(Volume(self.heard))
