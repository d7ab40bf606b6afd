"""The ways to play JELLY BEANS, and their keys in the menu."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from beanboard.api import COLOURS, Choice, Line, Options, Picture, die_face, icons, layout, menu
from beanrules import Level
from beanrules.setups import STARS_TO_BUY, STRENGTHS

MOST_PLAYERS = 5
SIDES = 2

_LEVEL = Picture("M 8 2 L 8 22 M 16 2 L 16 22 M 8 6 L 16 6 M 8 12 L 16 12 M 8 18 L 16 18", "Level")
_STARS = Picture(
    "M 12 2 L 15 9 L 22 9.5 L 16.5 14.3 L 18.3 21.5"
    " L 12 17.6 L 5.7 21.5 L 7.5 14.3 L 2 9.5 L 9 9 Z",
    "Stars",
)
_COLOUR = Picture(icons.PALETTE, "Colour")
_SHOW_ME = Picture(icons.EYE, "Show me")
_CLEVER = Picture(
    icons.path(
        icons.path(
            icons.ROBOT,
            icons.ring(8.7, 13.5, 2.3),
            icons.ring(15.3, 13.5, 2.3),
            icons.minus(12, 19, 2),
        ),
        "M 3 4 L 12 1 L 21 4 L 12 7 Z",
    ),
    "Clever board",
)
_LUCKY = Picture(
    "M 12 11 C 1 11 4 3 7.5 5 C 8 0 12 1 12 11 C 12 1 16 0 16.5 5 C 20 3 23 11 12 11"
    " C 23 11 20 19 16.5 17 C 15 21 12 19 12 11 C 12 19 9 21 7.5 17 C 4 19 1 11 12 11"
    " M 12 15 C 12 20 12 21 10 23",
    "Lucky roll",
)
_ADD_FIRST = Picture(
    icons.path(icons.ring(10, 12, 8.5), icons.plus(10, 12, 4.5), "M 21 9 L 23 12 L 21 15"),
    "Add first",
)
_SUBTRACT_FIRST = Picture(
    icons.path(icons.ring(14, 12, 8.5), icons.minus(14, 12, 4.5), "M 3 9 L 1 12 L 3 15"),
    "Take first",
)


@dataclass(frozen=True)
class JellyBeansOptions(Options):
    """How a game of JELLY BEANS is set up."""

    for_one_game = ("levels",)

    strength: str = "gentle"
    short: bool = False
    lucky_roll: bool = False
    show_me: tuple[bool, bool] = (False, False)
    colours: tuple[str, str] = ("blue", "yellow")
    first: str | None = None
    stars: bool = False
    levels: tuple[str, ...] = ()  # one for each side, in place of the game's own

    def __post_init__(self) -> None:
        super().__post_init__()
        menu.require_one_of("strength", self.strength, STRENGTHS)
        menu.require_one_of("short", self.short, (False, True))
        menu.require_one_of("lucky_roll", self.lucky_roll, (False, True))
        menu.require_one_of("show_me", tuple(self.show_me), tuple(product((False, True), repeat=2)))
        menu.require_one_of("first", self.first, (None, "add", "subtract"))
        menu.require_one_of("stars", self.stars, (False, True))
        if isinstance(self.levels, str) or len(self.levels) not in (0, SIDES):
            raise ValueError(f"levels must be two, one for each line, not {self.levels!r}")
        for level in self.levels:
            menu.require_one_of("a level", level, tuple(map(str, Level)))
        for colour in self.colours:
            menu.require_one_of("a colour", colour, tuple(COLOURS))
        if len(self.colours) != 2 or self.colours[0] == self.colours[1]:
            raise ValueError(f"colours must be two different ones, not {self.colours!r}")

    @property
    def side_levels(self) -> list[Level]:
        """The level of each side in play. Three to five children make two teams."""
        sides = min(SIDES, self.players + self.computers)
        return [Level(name) for name in self.levels or (self.game,) * SIDES][:sides]


_Choice = Choice[JellyBeansOptions]


def fit(options: JellyBeansOptions) -> JellyBeansOptions:
    players = min(options.players, MOST_PLAYERS)
    computers = min(options.computers, 1) if players == 1 else 0
    levels = options.levels if players > 1 else ()
    options = replace(options, players=players, computers=computers, levels=levels)
    return replace(
        options,
        short=options.short and any(level.has_short for level in options.side_levels),
        first=options.first if Level.ADD_SUBTRACT_1 in options.side_levels else None,
    )


def for_children(suggested: Sequence[str]) -> dict[str, object]:
    """The options that suit the games suggested for each child. A team plays its easiest."""
    order = list(map(str, Level))
    teams = [[game for game in suggested[side::SIDES] if game in order] for side in range(SIDES)]
    levels = tuple(min(team, key=order.index) for team in teams if team)
    return {"stars": True, "levels": levels if len(set(levels)) == SIDES else ()}


def star_lights(colour: str) -> list[str]:
    return layout.track(colour)[:STARS_TO_BUY]


def needs(options: JellyBeansOptions) -> list[str]:
    parts = ["dice"]
    for side, level in enumerate(options.side_levels):
        parts += layout.space_keys(side, level.spaces)
        parts += (pip for die in range(level.dice) for pip in die_face(die, 0))
        parts += star_lights(options.colours[side]) if options.stars else ()
        parts += (
            (*layout.DIE_KEYS, *layout.SIGN_OF, "undo") if level is Level.PROBLEM_SOLVING else ()
        )
    return parts


def choices(options: JellyBeansOptions) -> list[_Choice]:
    offered = [_players(options, count) for count in range(1, MOST_PLAYERS + 1)]
    offered += [
        _computer(options, "gentle", menu.BOARD_PLAYS, "b6"),
        _computer(options, "clever", _CLEVER, "b7"),
    ]
    if any(level.has_short for level in options.side_levels):
        offered += menu.length_choices(options, "short-line", "long-line")
    offered += [
        menu.toggle(options, "stars", _STARS, (True, "stars-on"), (False, "stars-off"), "a6"),
        menu.toggle(options, "lucky_roll", _LUCKY, (True, "lucky-on"), (False, "lucky-off"), "b8"),
    ]
    for side in range(min(SIDES, options.players)):
        offered += [_colour(options, side), _show_me(options, side)]
    if options.players > 1:
        offered += [_own_level(options, side) for side in range(SIDES)]
    if Level.ADD_SUBTRACT_1 in options.side_levels:
        either = (None, "either-first")
        offered += [
            menu.toggle(options, "first", _ADD_FIRST, ("add", "add-first"), either, "a9"),
            menu.toggle(
                options, "first", _SUBTRACT_FIRST, ("subtract", "subtract-first"), either, "a10"
            ),
        ]
    return offered


def _players(options: JellyBeansOptions, count: int) -> _Choice:
    choice = menu.players_choice(options, fit(replace(options, players=count, computers=0)))
    if count > SIDES:
        line = Line("teams", count)
        return replace(choice, line=line, summary=choice.summary and line)
    return choice


def _own_level(options: JellyBeansOptions, side: int) -> _Choice:
    """The key that takes one side to the next level, and from the last to the first."""
    order, levels = list(map(str, Level)), list(map(str, options.side_levels))
    summary = Line(levels[side]) if options.levels else None
    levels[side] = order[(order.index(levels[side]) + 1) % len(order)]
    result = fit(replace(options, levels=() if set(levels) == {options.game} else tuple(levels)))
    colour, said = COLOURS[options.colours[side]], Line(levels[side])
    return Choice(
        _LEVEL, bool(options.levels), result, said, layout.DIE_KEYS[side], colour, summary
    )


def _computer(options: JellyBeansOptions, strength: str, picture: Picture, key: str) -> _Choice:
    offer = Line(f"play-{strength}")
    if options.computers and options.strength == strength:
        alone = replace(options, computers=0)
        return Choice(picture, True, alone, Line("i-take-none"), key, summary=offer)
    result = fit(replace(options, players=1, computers=1, strength=strength))
    return Choice(picture, False, result, offer, key)


def _show_me(options: JellyBeansOptions, side: int) -> _Choice:
    top, bottom = options.show_me
    chosen = options.show_me[side]
    result = replace(options, show_me=(top, not bottom) if side else (not top, bottom))
    said = Line("show-off" if chosen else "show-on")
    return Choice(
        _SHOW_ME,
        chosen,
        result,
        said,
        layout.space_key(side, 11),
        summary=Line("show-on") if chosen else None,
    )


def _colour(options: JellyBeansOptions, side: int) -> _Choice:
    """The key that takes the next colour that the other player does not have."""
    own, other = options.colours[side], options.colours[1 - side]
    free = [name for name in COLOURS if name != other or options.players == 1]
    taken = free[(free.index(own) + 1) % len(free)]
    left = own if taken == other else other
    result = replace(options, colours=(left, taken) if side else (taken, left))
    return Choice(
        _COLOUR, True, result, Line("you-are", taken), layout.space_key(side, 12), COLOURS[own]
    )
