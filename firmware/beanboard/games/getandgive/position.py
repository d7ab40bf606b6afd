"""Where a game of GET & GIVE stands, and how that is saved."""

from random import Random

from beanboard.api import Progress
from beanboard.games.getandgive import groups
from beanboard.games.getandgive.groups import Group
from beanboard.games.getandgive.lights import Painter, faces_of
from beanboard.games.getandgive.options import GetAndGiveOptions
from beanrules.arguments import whole
from beanrules.getandgive import SQUARES, GetAndGiveState, Phase, random_plan


class Position:
    """The rules' state, with its secret plans, and how far the board has got through a round."""

    def __init__(self, options: GetAndGiveOptions, chance: Random) -> None:
        self.options, self._chance = options, chance
        self.colours = options.colour_names
        self.state = self._with_first_plans(GetAndGiveState.new(options.seats, short=options.short))
        self.is_scored = False
        self.pressed: list[int] = []  # a plan in the making, a piece's misses, or pieces counted
        self.summed = 0  # players whose chips for this round are settled
        self.before: GetAndGiveState | None = None  # what `undo` goes back to
        self.is_second_go = False
        self.is_round_known = False  # to every child, when it began

    @property
    def state(self) -> GetAndGiveState:
        return self._state

    @state.setter
    def state(self, state: GetAndGiveState) -> None:
        # The rules score the round afresh to tell its phase, and a view asks for it many times.
        self._state, self._rules_phase, self._rounds = state, state.phase, state.rounds

    def move(self, state: GetAndGiveState) -> None:
        self.before, self.state = self.state, state
        self.pressed, self.is_scored, self.is_second_go = [], False, False

    def next_round(self) -> None:
        self.move(self._with_first_plans(self.state.next_round()))

    def take_back(self) -> None:
        """Undoes the last move. A plan is then made afresh, since somebody else may be looking."""
        assert self.before
        self.state, self.before, self.pressed = self.before, None, []
        self.is_scored = self.state.phase is Phase.SCORE
        self.is_second_go = self.state.phase is Phase.PLACE

    def progress(self) -> Progress:
        return {
            "state": self.state,
            "is_scored": self.is_scored,
            # A plan in the making starts afresh, since everybody is looking when the lights return.
            "pressed": () if self.phase is Phase.PLAN else tuple(self.pressed),
            "summed": self.summed,
            "is_second_go": self.is_second_go,
        }

    def restore(self, progress: Progress) -> None:
        state = GetAndGiveState(**progress["state"])
        if (state.players, state.short) != (self.state.players, self.state.short):
            raise ValueError("the game does not match its options")
        if progress["is_scored"] and state.phase in (Phase.PLAN, Phase.PLACE):
            raise ValueError("a round is scored before its pieces are placed")
        self.state, self.is_scored = state, bool(progress["is_scored"])
        self.pressed = [whole(square, SQUARES, "a square") for square in progress["pressed"]]
        self.is_second_go = bool(progress.get("is_second_go", False))
        most = groups.colours_counted(state, self.pressed) if self.is_scoring else 0
        summed = progress.get("summed", most if self.pressed else 0)
        self.summed = whole(summed, range(most + 1), "the colours that are scored")

    @property
    def painter(self) -> Painter:
        return Painter(self.colours, self.state.goal, self.state.placed)

    @property
    def phase(self) -> Phase:
        """The phase at the table, where nobody has won until the chips have been counted."""
        phase = self._rules_phase
        return Phase.SCORE if phase is Phase.WON and not self.is_scored else phase

    @property
    def is_scoring(self) -> bool:
        return self.phase is Phase.SCORE and not self.is_scored

    @property
    def turn(self) -> int:
        if self.phase is Phase.WON:
            return self.chips.index(max(self.chips))
        if self.is_scoring:
            return self.state.order[min(self.summed, self.state.players - 1)]
        return self.state.turn

    @property
    def her_group(self) -> Group | None:
        group = groups.group_in_hand(self.state, self.pressed)
        return group if group and group.player == self.turn else None

    @property
    def owes_a_sum(self) -> bool:
        """Whether she has a sum to answer. Until she has, her chips stay on her track."""
        if not self.is_scoring or self.summed == self.state.players:
            return False
        turn = self.turn
        return self.she_scores(turn) and groups.can_be_asked(self._rounds[-1][turn])

    @property
    def is_asking(self) -> bool:
        return self.owes_a_sum and not self.her_group

    @property
    def chips(self) -> tuple[int, ...]:
        if not self.is_scoring:
            return self.state.chips
        scores = groups.scores_so_far(self.state, len(self.pressed))
        if self.owes_a_sum:
            scores[self.turn] = scores[self.turn]._replace(give_back=0)
        return groups.chips_with(self.state, scores)

    @property
    def number(self) -> int:
        """The pieces still to plan, or the square to find."""
        if self.phase is Phase.PLAN:
            return self.state.pieces - len(self.pressed)
        return (self.state.planned_square or 0) if self.phase is Phase.PLACE else 0

    @property
    def faces(self) -> list[int]:
        if self.is_asking:
            return list(self._rounds[-1][self.turn])
        return faces_of(self.number)

    def is_child(self, player: int) -> bool:
        return player < self.options.players

    def she_scores(self, player: int) -> bool:
        return self.options.scoring == "children" and self.is_child(player)

    def _with_first_plans(self, state: GetAndGiveState) -> GetAndGiveState:
        """Adds the board's own plans, which it makes before any child has pressed a key."""
        for player in range(state.players):
            if not self.is_child(player):
                state = state.plan(player, random_plan(state.players, self._chance))
            elif self.options.plans == "paper":
                state = state.plan_on_paper(player)
        return state
