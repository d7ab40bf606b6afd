"""Who is in each seat of the game in hand, and when the board stops being sure of that."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from beanboard.engine import children
from beanboard.engine.gamekit.game import Game

Seating = tuple[int | None, ...]


class Seats:
    """A game's seats. They keep its `options.children` to those known to be there.

    `former` is who last had each seat. It puts a child back in her own, and earns nobody an answer.
    """

    def __init__(self, game: Game[Any], uncounted: Collection[int]) -> None:
        self.former: Seating = game.options.children
        self.uncounted = frozenset(uncounted)  # seats whose child has no answer in this game yet
        self.is_open = False  # to a press of a square in mid-game
        self.owes_an_invitation = False
        self._game = game
        self._unconfirmed: dict[int, int] = {}  # seat to child, until play goes on

    @property
    def present(self) -> Seating:
        present: Seating = self._game.options.children
        return present

    @property
    def waiting(self) -> list[int]:
        """Those who signed in for a game that had no seat for them."""
        return [child for child in self.former[self._players :] if child]

    @property
    def free_seat(self) -> int | None:
        """The one that a square would fill: that of the turn, or on the board's turn any."""
        if not self.is_open:
            return None
        turn = self._game.player_in_turn()
        seats = [turn] if turn < self._players else range(self._players)
        return next((it for it in seats if self._is_free(it)), None)

    @property
    def is_turn_unclaimed(self) -> bool:
        return self.free_seat is not None and self.free_seat not in self._unconfirmed

    def follow(self, last: "Seats") -> None:
        """Takes over from the game that has just ended, so that children may still sign in."""
        own = [*last.former[: self._players], *[None] * self._players]
        seated = tuple(
            self._game.options.child(seat) or (None if own[seat] in self.present else own[seat])
            for seat in range(self._players)
        )
        waiting = [it for it in last.waiting if it not in seated]
        self.former = _trimmed((*seated, *waiting))
        self.is_open, self.owes_an_invitation = True, any(self.former) and not any(self.present)

    def empty(self) -> None:
        """Empties every seat: after a sleep, a restart or the end, anybody may be at the board."""
        self.is_open, self.owes_an_invitation = True, any(self.former)
        self._unconfirmed = {}
        self._show(())

    def confirm(self) -> None:
        """Fixes who is seated, so that a stray press of a square changes nobody."""
        self._unconfirmed = {}

    def press(self, key: str) -> int | None:
        """Signs in a square's child, and gives her. Pressed again at once, it gives its other."""
        first, second = children.of_square(key)
        for seat, child in self._unconfirmed.items():
            if child in (first, second):
                other = first + second - child
                return self._sit(other, seat) if other not in self.present else child
        return self.take(second if first in self.present else first)

    def take(self, child: int) -> int | None:
        """Seats a child if there is a free seat for her, and gives her if she has one now."""
        if child in self.present[: self._players]:
            return child
        seat, own = self.free_seat, self._own_seat(child)
        if (seat is None or seat in self._unconfirmed) and own is not None and self._is_free(own):
            seat = own
        if seat is None or not self.is_open:
            return None
        displaced = self._unconfirmed.get(seat)
        self._sit(child, seat)
        hers = self._own_seat(displaced)
        if displaced and hers is not None and self._game.options.child(hers) is None:
            self._sit(displaced, hers)  # she had pressed her square out of turn
        return child

    def fill(self, arrivals: Sequence[int]) -> None:
        """Seats those who signed in on the menu, and nobody else."""
        self._unconfirmed, self.owes_an_invitation = {}, False
        self._show(self.seating_of(arrivals))

    def seating_of(self, arrivals: Sequence[int]) -> Seating:
        """The seats for these children: each her own again, and newcomers the rest in order."""
        newcomers = [child for child in arrivals if self._own_seat(child) is None]
        own = [*self.former, *[None] * self._players][: self._players]
        seated = [it if it in arrivals else newcomers.pop(0) if newcomers else None for it in own]
        return _trimmed((*seated, *newcomers))

    def is_her_first_answer(self, seat: int) -> bool:
        """Whether this game is new to the seat's child. From now on it is not."""
        child = self._game.options.child(seat)
        is_first = seat in self.uncounted or self._own_seat(child) != seat
        others = tuple(None if it == child else it for it in self.former)
        self.former, self.uncounted = _with(others, seat, child), self.uncounted - {seat}
        return is_first

    def leave(self, child: int) -> None:
        self._unconfirmed, self.is_open = {}, True
        self._show(tuple(None if it == child else it for it in self.present))

    def forget(self, child: int) -> None:
        self.former = _trimmed(tuple(None if it == child else it for it in self.former))
        if child in self.present:
            self.leave(child)

    @property
    def _players(self) -> int:
        players: int = self._game.options.players
        return players

    def _is_free(self, seat: int) -> bool:
        return seat in self._unconfirmed or self._game.options.child(seat) is None

    def _own_seat(self, child: int | None) -> int | None:
        seated = self.former[: self._players]
        return seated.index(child) if child and child in seated else None

    def _sit(self, child: int, seat: int) -> int:
        self._unconfirmed[seat], self.owes_an_invitation = child, False
        self._show(_with(self.present[: self._players], seat, child))
        return child

    def _show(self, seating: Seating) -> None:
        self._game.options = replace(self._game.options, children=_trimmed(seating))


def _with(seating: Seating, seat: int, child: int | None) -> Seating:
    padded = [*seating, *[None] * (seat + 1 - len(seating))]
    padded[seat] = child
    return tuple(padded)


def _trimmed(seating: Seating) -> Seating:
    return seating if not seating or seating[-1] else _trimmed(seating[:-1])
