"""Children at GET & GIVE: planning, finding their squares, and counting their chips."""

from functools import partial

from beanboard.engine.layout import GRID
from beanrules import Step, Working
from beanrules.getandgive import ALONE, CROWDED, SQUARES, crowding
from tools.classroom.minds import just
from tools.classroom.playing import Players, StuckError

_MOST_PICKS = 60


class GetAndGivePlayers(Players):
    def act(self) -> None:
        status = self.board.status()
        if status["phase"] == "plan":
            self._plan()
        elif status["phase"] == "place":
            free = [it for it in SQUARES if it not in status["filled"][status["turn"]]]
            self.answer(partial(self._place, sum(status["dice"]) or self.chance.choice(free)))
        elif self.board.is_lit("dice"):
            self.child.hands.reach_for(self.board, "dice", self.chance)
        elif status["dice"]:
            self.answer(partial(self._take_away, *status["dice"]))
        else:
            company = crowding(status["filled"])
            wanted = ALONE if self.board.is_lit("plus") else CROWDED
            self._sort([it for it in status["filled"][status["turn"]] if company[it] == wanted])

    def _plan(self) -> None:
        """Picks the squares of her plan.

        The dice show how many squares are left to pick.
        """
        board, hands, picks = self.board, self.child.hands, set[int]()
        board.advance(hands.think)
        for _ in range(_MOST_PICKS):
            if not (left := board.status()["dice"]):
                hands.reach_for(board, "dice", self.chance)
                return
            square = self.chance.choice([it for it in SQUARES if it not in picks])
            hands.reach_for(board, f"g{square}", self.chance)
            if board.status()["dice"] != left:
                picks.add(square)
        raise StuckError

    def _place(self, square: int) -> None:
        """Presses the square for her piece.

        A square is found by its numeral, so nobody counts to it.
        """
        own = self.child.mind.work_out(just(square), SQUARES, self.chance)
        self.child.hands.point(self.board, [f"g{own.result}"], self.chance)

    def _sort(self, left: list[int]) -> None:
        """Presses each of these pieces. After a wrong one, she looks for a blinking square."""
        board, child, blinking = self.board, self.child, list[str]()
        child.hands.get_ready(board, self.chance)
        for _ in range(_MOST_PICKS):
            own = child.mind.work_out(just(left[0]), SQUARES, self.chance)
            key = blinking[0] if blinking else f"g{own.result}"
            child.hands.pick(board, key, self.chance)
            blinking = [] if GRID[key] in left else [it for it in board.blinking() if it in GRID]
            if not (left := [square for square in left if square != GRID[key]]):
                return
        raise StuckError

    def _take_away(self, got: int, given_back: int) -> None:
        right = Working((Step(0, 1, got, got), Step(1, -1, given_back, got - given_back)))
        own, hands = self.child.mind.work_out(right, SQUARES, self.chance), self.child.hands
        hands.point(self.board, [f"g{number}" for number in hands.path(own)], self.chance)
