"""The play of GET & GIVE: plan, place, score, and round again."""

from beanboard.api import (
    Announce,
    Beat,
    Game,
    GameTools,
    Line,
    Progress,
    Scene,
    ScoreSheet,
    Script,
    Status,
    Talk,
    Tell,
    Wait,
    celebration,
)
from beanboard.games.getandgive import (
    brevity,
    groups,
    lights,
    placing,
    planning,
    scoring,
    sentences,
)
from beanboard.games.getandgive.options import GetAndGiveOptions
from beanboard.games.getandgive.position import Position
from beanboard.games.getandgive.questions import COMPANY
from beanboard.games.getandgive.view import GetAndGiveView
from beanrules.getandgive import Phase


class GetAndGive(Game[GetAndGiveOptions]):
    """A game of GET & GIVE in progress."""

    def __init__(self, table: GameTools, options: GetAndGiveOptions) -> None:
        super().__init__(table, options)
        self.position = Position(options, table.chance)

    def play(self) -> Script[None]:
        table, position = self.table, self.position
        brevity.begin_a_round(table, position)
        yield Tell(*self._opening())
        while position.phase is not Phase.WON:
            if position.phase is Phase.PLAN:
                yield from planning.take_a_plan(table, position)
            elif position.phase is Phase.PLACE and position.is_child(position.turn):
                yield from placing.let_her_place(table, position)
            elif position.phase is Phase.PLACE:
                yield from placing.place_for_the_board(table, position)
            elif position.is_scored:
                yield from self._wait_for_the_next_round()
            elif position.summed < position.state.players:
                yield from scoring.score_a_colour(table, position)
            else:
                position.is_scored, position.pressed, position.summed = True, [], 0
        table.happenings.add("won", position.turn)
        yield Announce(celebration(Line("wins", position.colours[position.turn])))

    def example(self) -> Talk:
        return sentences.example(self.position.painter)

    def _opening(self) -> Talk:
        state, on_paper = self.position.state, self.options.plans == "paper"
        if state.placings or any(state.plans[: self.options.players]):
            return []
        goal = (
            []
            if state.past or self.position.is_round_known
            else [sentences.goal(self.position.painter)]
        )
        return [*goal, Line("write-plans")] if on_paper else goal

    def _wait_for_the_next_round(self) -> Script[None]:
        prompt, most = [Line("next-round")], max(self.position.chips)
        level = [player for player, chips in enumerate(self.position.chips) if chips == most]
        tie = Beat(Line("tie"), sentences.sparkling(self.position.painter, level))
        talk: Talk = [] if brevity.is_brief(self.table, self.position) else prompt
        if most >= self.position.state.goal:
            talk = [tie, *prompt]
        while (key := (yield Wait(*talk, reminder=prompt))) != "dice":
            talk = prompt if key == "help" else []
        self.table.guard_dice()
        self.position.next_round()
        brevity.begin_a_round(self.table, self.position)
        self.table.happenings.add("new-round", self.position.turn)
        yield Tell(*self._opening())

    def view(self) -> GetAndGiveView:
        position, state, question = self.position, self.position.state, self.table.question
        phase, turn, number = position.phase, position.turn, position.number
        picks = sorted(position.pressed) if phase is Phase.PLAN else []
        is_scoring, is_asking = position.is_scoring, position.is_asking
        group = position.her_group if is_scoring and position.she_scores(turn) else None
        return GetAndGiveView(
            game=self.options.game,
            phase=phase.value,
            players=self.players_in(position.colours),
            turn=turn,
            asked=self.table.asked(),
            happened=self.table.happenings.latest,
            goal=state.goal,
            chips=position.chips,
            placed=state.placed,
            dice=tuple(position.faces),
            can_undo=bool(picks or (position.before and not (question and question.misses))),
            picks=tuple(picks),
            picks_left=number if phase is Phase.PLAN else 0,
            square_to_find=number or None if phase is Phase.PLACE else None,
            counted=groups.counted_by_each(state, position.pressed if is_scoring else []),
            to_press=COMPANY[group.company] if group else None,
            take_away=state.rounds[-1][turn][:] if is_asking else None,
            is_scored=position.is_scored,
        )

    def scene(self) -> Scene:
        return lights.scene(self.view())

    def status(self) -> Status:
        return Status(
            phase=self.position.phase.value,
            turn=self.position.turn,
            dice=self.position.faces,
            filled=[sorted(own) for own in self.position.state.placed],
            chips=list(self.position.chips),
            winner=self.position.turn if self.position.phase is Phase.WON else None,
        )

    def player_colours(self) -> list[str]:
        return list(self.position.colours)

    def player_names(self) -> list[str]:
        return [name.title() for name in self.position.colours]

    def score_sheet(self) -> ScoreSheet:
        """Chips stop at zero, so a grand total can be more than the sum of its column."""
        told = self.position.state.rounds if self.position.is_scored else self.position.state.past
        rounds = [[(get, back, get - back) for get, back in scores] for scores in told]
        held = self.position.state.chips_at(len(told))
        return ScoreSheet(("GET", "GIVE BACK", "TOTAL"), rounds, "Grand total: chips held", held)

    def parting(self) -> Talk:
        return self.table.fluency.parting(self.options.players)

    def progress(self) -> Progress:
        return self.position.progress()

    def restore(self, progress: Progress) -> None:
        self.position.restore(progress)
