"""The ways to play GET & GIVE, and their keys in the menu."""

from dataclasses import dataclass, replace

from beanboard.api import COLOURS, Choice, Line, Options, Picture, icons, layout, menu
from beanrules.setups import GET_AND_GIVE_COLOURS as COLOUR_NAMES
from beanrules.setups import GET_AND_GIVE_PLAYERS as PLAYERS

FEWEST, MOST = PLAYERS[0], PLAYERS[-1]

# A panel has a palette printed beside the first two. The fifth child has the colour that is left.
_COLOUR_KEYS = ("a12", "b12", "g3", "g4")
_COLOUR = Picture(icons.PALETTE, "Colour")

_PAPER = Picture(
    icons.path(
        "M 5 2 L 14 2 L 19 7 L 19 22 L 5 22 Z M 14 2 L 14 7 L 19 7",
        icons.path(icons.minus(12, 12, 3.5), icons.minus(12, 17, 3.5)),
    ),
    "Paper plans",
)
_WE_SCORE = Picture(
    "M 5 5 L 5 19 M 9.7 5 L 9.7 19 M 14.3 5 L 14.3 19 M 19 5 L 19 19 M 2 16 L 22 8", "We score"
)


@dataclass(frozen=True)
class GetAndGiveOptions(Options):
    """How a game of GET & GIVE is set up."""

    short: bool = False
    plans: str = "board"
    scoring: str = "board"
    seat_colours: tuple[str, ...] = COLOUR_NAMES  # seats that it leaves out take the rest, in order

    def __post_init__(self) -> None:
        super().__post_init__()
        menu.require_one_of("short", self.short, (False, True))
        menu.require_one_of("plans", self.plans, ("board", "paper"))
        menu.require_one_of("scoring", self.scoring, ("board", "children"))
        chosen = self.seat_colours
        if not isinstance(chosen, tuple):
            raise ValueError(f"seat_colours must be a list of colours, not {chosen!r}")
        for name in chosen:
            menu.require_one_of("each of seat_colours", name, COLOUR_NAMES)
        if len(set(chosen)) < len(chosen):
            raise ValueError(f"seat_colours must all differ, not {chosen!r}")

    @property
    def every_colour(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.seat_colours, *COLOUR_NAMES)))

    @property
    def colour_names(self) -> tuple[str, ...]:
        """Each player's colour."""
        return self.every_colour[: self.seats]

    @property
    def seats(self) -> int:
        """The number of colours in play. The board takes enough to make three."""
        return max(FEWEST, self.players + self.computers)


_Choice = Choice[GetAndGiveOptions]


def fit(options: GetAndGiveOptions) -> GetAndGiveOptions:
    players = min(options.players, MOST)
    return replace(options, players=players, computers=min(options.computers, MOST - players))


def needs(options: GetAndGiveOptions) -> list[str]:
    return [
        "dice",
        *layout.GRID,
        *(chip for name in options.colour_names for chip in layout.track(name)),
    ]


def choices(options: GetAndGiveOptions) -> list[_Choice]:
    offered = [
        menu.players_choice(options, replace(options, players=count, computers=0))
        for count in range(1, MOST + 1)
    ]
    offered += [
        *menu.length_choices(options, "short-chips", "long-chips"),
        menu.toggle(
            options, "plans", _PAPER, ("paper", "paper-plans"), ("board", "board-plans"), "b9"
        ),
        menu.toggle(
            options, "scoring", _WE_SCORE, ("children", "you-score"), ("board", "i-score"), "b10"
        ),
    ]
    offered += [_colour(options, child) for child in range(min(options.players, MOST - 1))]
    return [*offered, _more_colours(options)] if options.players < MOST else offered


def _colour(options: GetAndGiveOptions, child: int) -> _Choice:
    """The key that swaps her colour for the next that no child before her has."""
    names = list(options.every_colour)
    own, free = names[child], [name for name in COLOUR_NAMES if name not in names[:child]]
    new = free[(free.index(own) + 1) % len(free)]
    names[names.index(new)], names[child] = own, new
    result, key = replace(options, seat_colours=tuple(names)), _COLOUR_KEYS[child]
    return Choice(_COLOUR, True, result, Line("you-are", new), key, COLOURS[own])


def _more_colours(options: GetAndGiveOptions) -> _Choice:
    """The key that gives the board one more colour, and after the last, as few as will do."""
    total = options.seats + 1 if options.seats < MOST else max(FEWEST, options.players)
    taken = total - options.players
    line = Line("i-take", taken) if taken else Line("i-take-none")
    result = replace(options, computers=taken)
    return Choice(menu.BOARD_PLAYS, options.seats > options.players, result, line, "b6")
