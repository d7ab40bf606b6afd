"""How a game is set up, and the keys of the menu that change that."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from beanboard.engine.children import CHILDREN
from beanboard.engine.drawing import icons
from beanboard.engine.drawing.paint import COLOURS, Colour
from beanboard.engine.scripts.cues import Line


@dataclass(frozen=True)
class Options:
    """What every game takes. A game with more has a frozen subclass, with a default for each."""

    for_one_game: ClassVar[tuple[str, ...]] = ()  # forgotten when a game's key is pressed

    game: str
    players: int = 2  # people, who are numbered first
    computers: int = 0
    children: tuple[int | None, ...] = ()  # who the players are. The rest are guests.

    def __post_init__(self) -> None:
        _require_count("players", self.players, least=1)
        _require_count("computers", self.computers, least=0)
        if not isinstance(self.children, tuple):
            raise ValueError(f"children must be a list of numbers, not {self.children!r}")
        named = [child for child in self.children if child is not None]
        for child in named:
            if type(child) is not int or child not in CHILDREN or named.count(child) > 1:
                raise ValueError(
                    f"children are different numbers from 1 to 32, not {self.children}"
                )

    def child(self, player: int) -> int | None:
        """The child who is this player, or None for a guest or the computer."""
        return self.children[player] if player < min(self.players, len(self.children)) else None

    @classmethod
    def defaults(cls) -> dict[str, Any]:
        return {field.name: field.default for field in fields(cls) if field.name != "game"}

    @classmethod
    def among(cls, game: str, values: Mapping[str, Any]) -> Self:
        """The options among `values` that this game takes. They may have been through JSON."""
        own = {name: values[name] for name in cls.defaults() if name in values}
        return cls(game, **{name: _frozen(value) for name, value in own.items()})


OwnOptions = TypeVar("OwnOptions", bound=Options)


class Picture(NamedTuple):
    """What stands beside a key of the menu. `outline` is drawn as those in `icons` are."""

    outline: str
    caption: str


@dataclass(frozen=True)
class Choice(Generic[OwnOptions]):
    """One lit key on the menu's second page. Without a `key` of its own, it is given a free one."""

    picture: Picture
    chosen: bool
    result: OwnOptions  # after pressing it
    line: Line  # what it says then
    key: str = ""
    colour: Colour = COLOURS["green"]
    summary: Line | None = None  # for the page's opening, if it is in force and worth a word


SHORT = Picture(icons.SCISSORS, "Short")
LONG = Picture(icons.FLAG, "Long")
BOARD_PLAYS = Picture(icons.GENTLE_ROBOT, "Board plays")

_HOW_MANY = ("1 child", "2 children", "3 children", "4 children", "5 children")  # labels' names


def players_choice(options: OwnOptions, result: OwnOptions) -> Choice[OwnOptions]:
    count = result.players
    picture = Picture(icons.CHILDREN[count], _HOW_MANY[count - 1])
    line = Line("children", count)
    chosen = options.players == count
    return Choice(picture, chosen, result, line, f"b{count}", summary=line if chosen else None)


def length_choices(options: OwnOptions, short: str, long: str) -> list[Choice[OwnOptions]]:
    """The scissors always mean short, and the flag long. Each is given its phrase."""
    choices = []
    for value, picture, phrase, key in ((True, SHORT, short, "a8"), (False, LONG, long, "a7")):
        change: dict[str, Any] = {"short": value}
        result, line = replace(options, **change), Line(phrase)
        summary = line if result == options else None
        choices.append(Choice(picture, result == options, result, line, key, summary=summary))
    return choices


def toggle(
    options: OwnOptions,
    option: str,
    picture: Picture,
    on: tuple[Any, str],
    off: tuple[Any, str],
    key: str = "",
) -> Choice[OwnOptions]:
    """A key that switches one option. `on` and `off` are each a value and the phrase for it."""
    chosen = getattr(options, option) == on[0]
    value, phrase = off if chosen else on
    result, summary = replace(options, **{option: value}), Line(on[1]) if chosen else None
    return Choice(picture, chosen, result, Line(phrase), key, summary=summary)


def require_one_of(name: str, value: object, allowed: tuple[object, ...]) -> None:
    if value not in allowed:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {value!r}")


def _require_count(name: str, value: object, least: int) -> None:
    if type(value) is not int or value < least:
        raise ValueError(f"{name} must be a whole number from {least} up, not {value!r}")


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
