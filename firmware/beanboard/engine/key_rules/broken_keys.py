"""Which keys do not work, and which stand in for them.

The keypad reports a key that is stuck or flickers. A dead one looks like one that nobody presses,
so waiting is never a sign. The big button is suspected only if it has not been heard since
power-on, and `help` has been pressed many times in its place.
"""

from collections.abc import Callable, Collection

from beanboard.engine.drawing.paint import COLOURS, Paint, Scene
from beanboard.engine.scripts.actions import Beat, Talk
from beanboard.engine.scripts.cues import Line
from beanboard.engine.scripts.shows import wiggle

_SPARE_KEYS = ("help", "undo", "plus", "minus", "menu")
_TRIES_BEFORE_ASKING = 12


class BrokenKeys:
    """The keys that do not work, and the spare key that stands in for the big button."""

    def __init__(self, keys: Collection[str], *, can_die: bool) -> None:
        self.can_die = can_die  # those on a screen cannot
        self.broken: set[str] = set()  # until it is pressed, or the keypad takes it back
        self._keys = keys
        self._is_dice_heard = False
        self._tries = 0  # of the spare key, while the board has been waiting for `dice`

    @property
    def spare(self) -> str:
        """The key that stands in for the big button."""
        working = (key for key in _SPARE_KEYS if key in self._keys and key not in self.broken)
        return next(working, "") or max(self._keys, key=lambda key: (key != "dice", key))

    def set_aside(self, key: str, *, is_held: bool) -> Talk:
        """Marks a key as broken, and gives what to say about it.

        A key that is held may be under a hand, so nothing is said until it is needed.
        """
        self.broken.add(key)
        if key == "dice":
            return [_about(key, Line("hands-off")) if is_held else self.about_dice()]
        return [] if is_held else [_about(key, Line("poorly-key"))]

    def about_dice(self) -> Beat:
        """The beat that says the big button is broken. From now on the spare key stands in."""
        self._tries = max(self._tries, _TRIES_BEFORE_ASKING)
        known = "poorly-dice" if "dice" in self.broken else "poorly-dice-maybe"
        return _about(self.spare, Line(known if self.spare == "help" else "poorly-dice-other"))

    def meaning(self, key: str, wants_dice: Callable[[], bool]) -> str | Beat:
        """The key that a press counts as, or else what to say to it."""
        if key == "dice":
            self._tries, self._is_dice_heard = 0, True
        elif key == self.spare and self._is_dice_in_doubt and wants_dice():
            self._tries += 1
            if "dice" in self.broken or self._tries > _TRIES_BEFORE_ASKING:
                self.broken.add("dice")
                return "dice"
            if self._tries == _TRIES_BEFORE_ASKING:
                return self.about_dice()
        return key

    @property
    def _is_dice_in_doubt(self) -> bool:
        return "dice" in self.broken or (self.can_die and not self._is_dice_heard)

    def over(self, scene: Scene, *, wants_dice: bool) -> Scene:
        """The scene, with the big button's light moved to the spare key if that stands in."""
        if not (wants_dice and "dice" in self.broken):
            return scene
        lights: dict[str, Paint] = dict(scene)
        lights[self.spare] = lights.pop("dice")
        return lights


def _about(key: str, line: Line) -> Beat:
    return Beat(line, wiggle([key], COLOURS["orange"]))
