"""Where a game of JELLY BEANS stands, and how that is saved."""

from dataclasses import astuple

from beanboard.api import Progress, layout
from beanboard.games.jellybeans import teams
from beanboard.games.jellybeans.options import MOST_PLAYERS, SIDES, JellyBeansOptions
from beanboard.games.jellybeans.questions.roll import RollNotes
from beanboard.games.jellybeans.teams import Tally
from beanboard.games.jellybeans.view import Side
from beanrules import Move
from beanrules.arguments import whole
from beanrules.jellybeans import JellyBeansState

_COUNTS = range(10**9)


class Position:
    """The rules' state, and what the board remembers besides."""

    def __init__(self, options: JellyBeansOptions) -> None:
        self._options = options
        self.state = _new_state(options)
        self.tallies = [Tally()] * options.players
        self.lost_in_a_row = [0] * self.state.players
        self.last_move: tuple[JellyBeansState, Move] | None = None  # a child's, until a roll
        self.notes = RollNotes()
        self.is_offering_undo = self.is_second_try = False
        self._sides: tuple[JellyBeansState, tuple[Side, ...]] | None = None

    @property
    def player(self) -> int:
        return teams.player(self._options, self.state)

    @property
    def is_computers(self) -> bool:
        return self.state.turn >= self._options.players and self.state.winner is None

    @property
    def undo_offer(self) -> tuple[int, tuple[int, ...]] | None:
        """The side and the beans that a press would take back just now."""
        if not (self.last_move and self.is_offering_undo):
            return None
        before, move = self.last_move
        return before.turn, tuple(sorted(move.spaces))

    def take_back(self) -> None:
        assert self.last_move
        (self.state, _), self.last_move, self.is_second_try = self.last_move, None, True

    def sides(self) -> tuple[Side, ...]:
        """The sides of a view. They are made again only for a new state, not for every press."""
        if self._sides is None or self._sides[0] is not self.state:
            self._sides = self.state, self._new_sides()
        return self._sides[1]

    def _new_sides(self) -> tuple[Side, ...]:
        state, colours = self.state, self._options.colours
        return tuple(
            Side(
                colours[side],
                state.level_of(side),
                tuple(sorted(beans)),
                state.stars[side] if state.stars else None,
                state.rolls[side],
            )
            for side, beans in enumerate(state.filled)
        )

    def progress(self) -> Progress:
        return {
            "state": self.state,
            "tallies": tuple(self.tallies),
            "lost_in_a_row": tuple(self.lost_in_a_row),
            "is_second_try": self.is_second_try,
            "notes": astuple(self.notes),
        }

    def restore(self, progress: Progress) -> None:
        state, lost = JellyBeansState(**progress["state"]), progress["lost_in_a_row"]
        if "tallies" in progress:
            tallies = progress["tallies"]
        else:  # the first release kept one for the pair
            asked = progress["answers"]
            tallies = [(asked, asked - progress["helped"])] * self._options.players
        if _rules(state) != _rules(self.state) or len(lost) != state.players:
            raise ValueError("the game does not match its options")
        if len(tallies) != self._options.players:
            raise ValueError("the tallies do not match the players")
        self.state, self.is_second_try = state, bool(progress.get("is_second_try"))
        self.tallies = [Tally(*(whole(n, _COUNTS, "a tally") for n in it)) for it in tallies]
        notes = progress.get("notes", ())
        self.notes = RollNotes(*(whole(it, range(layout.SPACES.stop), "a note") for it in notes))
        self.lost_in_a_row = [whole(count, _COUNTS, "lost_in_a_row") for count in lost]


def _new_state(options: JellyBeansOptions) -> JellyBeansState:
    most = SIDES if options.computers else MOST_PLAYERS
    whole(options.players + options.computers, range(1, most + 1), "players")
    level, *other = options.side_levels
    if options.levels and not other:
        raise ValueError("levels is for two lines, and a lone player has one")
    return JellyBeansState.new(
        level,
        1 + len(other),
        short=options.short,
        first=options.first,
        stars=options.stars,
        second_level=other[0] if options.levels else None,
    )


def _rules(state: JellyBeansState) -> tuple[object, ...]:
    return (
        state.level,
        state.second_level,
        state.players,
        state.short,
        state.first,
        len(state.stars),
    )
