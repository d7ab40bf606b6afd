"""The saved state: plain data, so that a game which is not installed loses nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from beanboard.engine.settings import Settings

_FIRST_RELEASES_DEFAULTS = {
    "players": 2,
    "computers": 0,
    "strength": "gentle",
    "short": False,
    "lucky_roll": False,
    "show_me": [False, False],
    "colours": ["blue", "yellow"],
    "first": None,
    "plans": "board",
    "scoring": "board",
}


@dataclass(frozen=True)
class SavedState:
    """All that outlives a pulled plug, but for the children's record."""

    menu: Mapping[str, Any]  # the `game` that is chosen there, and perhaps options for it
    volume: int
    default_volume: int  # what the settings file said at the time
    default_lucky_roll: bool
    options: Mapping[str, Any] | None = None  # of the latest game, finished or not
    progress: Mapping[str, Any] = field(default_factory=dict)
    choices: Mapping[str, Any] = field(default_factory=dict)  # made in the menu, for any game
    introduced: Sequence[str] = ()  # the games that have shown their example turn
    adjusted: Mapping[str, Any] = field(default_factory=dict)  # on the grown-up's page
    languages: Mapping[str, str] = field(default_factory=dict)  # of the children who have their own
    questions: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # unfinished ones
    uncounted: Sequence[int] = ()  # the seats whose child has no answer in the latest game

    @classmethod
    def fresh(cls, settings: Settings) -> Self:
        choices = {"lucky_roll": settings.lucky_roll}
        return cls({}, settings.volume, settings.volume, settings.lucky_roll, choices=choices)

    @classmethod
    def from_json(cls, content: Mapping[str, Any]) -> "SavedState":
        """Reads a saved state. Raises if it is none."""
        memory = cls(**{it.name: content[it.name] for it in fields(cls) if it.name in content})
        if type(memory.volume) is not int or not 0 <= memory.volume <= 100:
            raise ValueError(f"the volume cannot be {memory.volume!r}")
        parts = (
            memory.menu,
            memory.options or {},
            memory.progress,
            memory.choices,
            memory.adjusted,
            memory.languages,
            memory.questions,
        )
        if not all(isinstance(part, dict) for part in parts):
            raise ValueError("a part of it is not a table")
        adjusted = {name: (value, was) for name, (value, was) in memory.adjusted.items()}
        for name in adjusted.keys() & {"brightness", "max_volume", "volume"}:
            if adjusted[name][0] not in range(101):
                raise ValueError(f"the {name} cannot be {adjusted[name][0]!r}")
        for history in memory.questions.values():
            if not isinstance(history, dict) or not all(map(_is_a_count, history.values())):
                raise ValueError(f"a question's history cannot be {history!r}")
        return replace(
            _with_the_menu_migrated(memory),
            adjusted=adjusted,
            introduced=tuple(map(str, memory.introduced)),
            uncounted=tuple(map(int, memory.uncounted)),
        )

    def under(self, settings: Settings) -> Self:
        """This state, with the settings file's changes in it.

        A choice made on the board holds until somebody changes that setting in the file.
        """
        adjusted = self.adjusted.items()
        kept = {name: it for name, it in adjusted if _still_holds(name, it[0], it[1], settings)}
        memory = replace(self, adjusted=kept)
        if settings.volume != self.default_volume:
            memory = replace(memory, volume=settings.volume, default_volume=settings.volume)
        if settings.lucky_roll != self.default_lucky_roll:
            lucky = {"lucky_roll": settings.lucky_roll}
            memory = replace(
                memory,
                menu={**self.menu, **lucky},
                choices={**self.choices, **lucky},
                options=self.options and {**self.options, **lucky},
                default_lucky_roll=settings.lucky_roll,
            )
        return memory


def _with_the_menu_migrated(state: SavedState) -> SavedState:
    """The first release kept every option in `menu`. Those that were changed become `choices`."""
    if "players" not in state.menu:
        return state
    usual = _FIRST_RELEASES_DEFAULTS
    chosen = {name: it for name, it in state.menu.items() if it != usual.get(name, it)}
    return replace(state, menu={"game": state.menu["game"]}, choices={**state.choices, **chosen})


def _still_holds(name: str, value: Any, files_then: Any, settings: Settings) -> bool:
    """Whether a value set on the grown-up's page holds, now that the file may have changed.

    A file that asks for less than before, as after a slip, makes nothing louder or brighter.
    """
    files_now = getattr(settings, name, files_then)
    is_a_level = name in ("brightness", "max_volume", "volume")
    return bool(files_now == files_then or (is_a_level and value <= files_now < files_then))


def _is_a_count(value: object) -> bool:
    return isinstance(value, int) and value >= 0
