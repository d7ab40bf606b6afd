"""The course of a game: plan, place, score, and round again."""

import math
from itertools import count

from beanboard.engine.drawing.paint import DROP, WHITE, Breathe, Scene, dim
from beanboard.engine.drawing.shows import celebration, miss, sparkle
from beanboard.engine.gamekit.game import Game, Progress, ScoreSheet, Status
from beanboard.engine.gamekit.tools import GameTools
from beanboard.engine.layout import GLOW, GRID, KEYS
from beanboard.engine.scripts.cues import Effect, Line
from beanboard.engine.scripts.steps import Announce, Beat, Pause, Script, Talk, Tell, Wait
from beanboard.engine.timing import DOUBLE_TAP, REST, TAPPING, UNDO_GRACE
from beanboard.games.getandgive import picture, scoring, telling
from beanboard.games.getandgive.choices import GetAndGiveOptions
from beanboard.games.getandgive.picture import EMPTY, Lights, Painter, square_key
from beanboard.games.getandgive.questions import GridQuestion, Placing, Sorting, TakingAway
from beanboard.games.getandgive.scoring import Group
from beanboard.learning.answer import Answer
from beanrules.arguments import whole
from beanrules.getandgive import ALONE, SQUARES, GetAndGiveState, Phase, random_plan

_OFF_THE_GRID = frozenset(KEYS) - GRID.keys()
_DRUMMING = 3  # taps out of turn, before the board says why it waits


class GetAndGive(Game[GetAndGiveOptions]):
    def __init__(self, table: GameTools, options: GetAndGiveOptions) -> None:
        super().__init__(table, options)
        self.state = self._with_first_plans(GetAndGiveState.new(options.seats, short=options.short))
        self._names = options.colour_names
        self._is_scored = False
        self._pressed: list[int] = []  # a plan in the making, a piece's misses, or pieces counted
        self._summed = 0  # players whose chips for this round are settled
        self._before: GetAndGiveState | None = None  # what `undo` goes back to
        self._is_second_go = False

    def play(self) -> Script[None]:
        yield Tell(*self._opening())
        while self._phase is not Phase.WON:
            if self._phase is Phase.PLAN:
                yield from self._take_a_plan()
            elif self._phase is Phase.PLACE and self._is_child(self._turn):
                yield from self._let_her_place()
            elif self._phase is Phase.PLACE:
                yield from self._place_for_the_board()
            elif self._is_scored:
                yield from self._wait_for_the_next_round()
            elif self._summed < self.state.players:
                yield from self._score_a_colour()
            else:
                self._is_scored, self._pressed, self._summed = True, [], 0
        yield Announce(celebration(Line("wins", self._names[self._turn])))

    def example(self) -> Talk:
        return telling.example(self._painter)

    def _opening(self) -> Talk:
        state, on_paper = self.state, self.options.plans == "paper"
        if state.placings or any(state.plans[: self.options.players]):
            return []
        goal = [] if state.past else [telling.goal(self._painter)]
        return [*goal, Line("write-plans")] if on_paper else goal

    # Planning

    def _take_a_plan(self) -> Script[None]:
        try:
            picks = yield from self._pick_squares()
        finally:
            self._pressed = []  # everybody is looking when the lights come back
        if picks is None:
            yield from self._take_back()
            return
        self.table.guard_dice()
        self._move(self.state.plan(self._turn, picks))
        if self.state.phase is not Phase.PLAN and self.options.players > 1:
            yield Tell(Beat(Line("open-eyes"), sparkle(GRID, EMPTY), effect=Effect.CHIME_B))

    def _pick_squares(self) -> Script[list[int] | None]:
        """None to take back the move before. Nothing here reads a plan, or names a square."""
        picks = self._pressed = []
        call = Beat(Line("close-eyes", self._names[self._turn]), effect=Effect.CHIME_A)
        talk: Talk = [call] if self.options.players > 1 else []
        last_key, last_time = "", -math.inf
        while True:
            prompt = Line("more", self._number) if picks else Line("pick-squares", self._number)
            prompt = prompt if self._number else Line("plan-full")
            key = yield Wait(*talk, prompt, keys=(*GRID, "dice", "help", "undo"), reminder=[prompt])
            talk = [Line("how-get-and-give"), telling.goal(self._painter)] if key == "help" else []
            is_double = key == last_key and self.table.now - last_time < DOUBLE_TAP
            last_key, last_time = key, self.table.now
            if key == "dice" and not self._number:
                return picks
            if key == "undo" and self._before:
                return None
            if key == "undo" and picks:
                picks.pop()
            elif key in GRID and not is_double:
                self._before = None
                if GRID[key] in picks:
                    picks.remove(GRID[key])
                elif self._number:
                    picks.append(GRID[key])

    # Placing

    def _let_her_place(self) -> Script[None]:
        state, player, retries = self.state, self._turn, self.table.settings.placing_retries
        question = Placing(state, self._names[player], self._pressed, retries, self._clock)
        question.is_recorded &= not self._is_second_go
        if not (answer := (yield from self._call_and_ask(question))):
            return
        self.table.guard_dice()
        square = next(it for it in (*answer.given, *SQUARES) if state.accepts(it) == answer.right)
        hers = telling.sparkling(self._painter, [player]) | picture.dice([], WHITE)
        hers = self._painter.tracks(self._chips, None) | hers
        self._move(state.place(square))
        if answer.right:
            praise = Line("yes") if state.planned_square else None
            beat = Beat(praise, hers | self._painter.landing(player, square), DROP, Effect.BEAN)
        else:
            beat = Beat(Line("stays-off"), miss(self._painter.to_the_goal(player)), 0, Effect.MISS)
        yield from self._until_her_hand_is_off(beat, TAPPING - REST)

    def _place_for_the_board(self) -> Script[None]:
        player, square = self._turn, self._number
        takes = Beat(Line("takes", self._names[player], square))
        if (yield from self._unless_taken_back(UNDO_GRACE, takes)):
            self._move(self.state.place(square))
            self._before = None
            yield Tell(Beat(None, self._painter.landing(player, square), DROP, Effect.BEAN))

    # Scoring

    def _score_a_colour(self) -> Script[None]:
        player = self._turn
        if self._she_scores(player) and self._her_group:
            yield from self._let_her_count(self._her_group)
            return
        if not (self._summed or self._pressed):
            is_new = self.options.scoring == "board" and not self.state.past
            kinds = telling.three_kinds(self._painter, self._chips) if is_new else []
            if not (yield from self._unless_taken_back(UNDO_GRACE * (1 if kinds else 2), *kinds)):
                return
        self._before = None
        if self._is_asking:
            yield from self.table.ask(TakingAway(self.state, player, self._clock))
            self._summed += 1
            lights = self._spotlight(player) | telling.sparkling(self._painter, [player])
            praise = Beat(Line("yes"), lights, DROP, Effect.GIVE)
            yield from self._until_her_hand_is_off(praise, TAPPING - REST)
            counting = []
        else:
            counting = self._count_for(player)
            self._summed += 1
        yield Pause(*counting, *telling.outcome(self._painter, self._chips, player))
        self.table.guard_dice()

    def _count_for(self, player: int) -> list[Beat]:
        """Counts the pieces that are left of hers, and gives the beats that tell of it."""
        beats: list[Beat] = []
        while group := self._her_group:
            if group.company == ALONE or not self.state.rounds[-1][player].get:
                verb = "gets" if group.company == ALONE else "gives-back"
                line = Line(verb, self._names[player], len(group.squares))
                beats.append(Beat(line, self._spotlight(player, len(group.squares))))
            for number, square in enumerate(group.squares, 1):
                self._pressed.append(square)
                beats.append(telling.counted_piece(self._spotlight(player, number), group, square))
        return beats

    def _let_her_count(self, group: Group) -> Script[None]:
        player, help_had = group.player, 0
        hers = scoring.scores_so_far(self.state, len(self._pressed))[player]
        first = 1 + (hers.get if group.company == ALONE else hers.give_back)
        for number in count(first):
            question = Sorting(self.state, self._names[player], group, self._pressed, self._clock)
            question.help_had = help_had
            if not any(hers) and number == 1:
                answer = yield from self._call_and_ask(question)
            else:
                question.is_asked = number > first
                answer = yield from self.table.ask(question)
            if not answer:
                return
            (square,), help_had, self._before = answer.given, answer.help, None
            self._pressed.append(square)
            group.squares.remove(square)
            lights = self._spotlight(player, number)
            beat = telling.counted_piece(lights, group, square, Line("number", number))
            if not group.squares:
                yield from self._until_her_hand_is_off(beat, TAPPING)
                return
            yield Tell(beat)

    def _wait_for_the_next_round(self) -> Script[None]:
        prompt, most = [Line("next-round")], max(self._chips)
        level = [player for player, chips in enumerate(self._chips) if chips == most]
        tie = Beat(Line("tie"), telling.sparkling(self._painter, level))
        talk: Talk = [tie, *prompt] if most >= self.state.goal else prompt
        while (key := (yield Wait(*talk, reminder=prompt))) != "dice":
            talk = prompt if key == "help" else []
        self.table.guard_dice()
        self._move(self._with_first_plans(self.state.next_round()))
        yield Tell(*self._opening())

    # Passing the turn on, and taking it back

    def _move(self, state: GetAndGiveState) -> None:
        self._before, self.state = self.state, state
        self._pressed, self._is_scored, self._is_second_go = [], False, False

    def _take_back(self) -> Script[None]:
        """A plan that is taken back is made afresh, since somebody else may be looking."""
        assert self._before
        self.state, self._before, self._pressed = self._before, None, []
        self._is_scored = self.state.phase is Phase.SCORE
        self._is_second_go = self.state.phase is Phase.PLACE
        yield Tell(Beat(Line("undone"), {"undo": WHITE}))

    def _unless_taken_back(self, grace: float, *beats: Beat) -> Script[bool]:
        """Before the board acts, a child has `grace` and these beats in which to undo."""
        pause = [Beat(seconds=grace)] if self._before else []
        key = yield Announce(*pause, *beats, keys=_OFF_THE_GRID)
        if key == "undo" and self._before:
            yield from self._take_back()
            return False
        return True

    def _until_her_hand_is_off(self, beat: Beat, seconds: float) -> Script[None]:
        """Taps that run on from her last one are hers, and so are nobody's answer."""
        keys, talk = [*GRID, *(["undo"] if self._before else [])], [beat]
        for taps in count(1):
            key = yield Wait(*talk, keys=keys, seconds=seconds)
            if key == "undo":
                yield from self._take_back()
            if key not in GRID:
                return
            talk, seconds = [Beat(Line("hands-up"))] if taps % _DRUMMING == 0 else [], TAPPING

    def _call_and_ask(self, question: GridQuestion) -> Script[Answer | None]:
        """No square counts until she has been called. None if the move before was taken back."""
        question.is_asked, question.can_be_withdrawn = True, bool(self._before)
        if not (yield Announce(*question.prompt, keys=["undo"] if self._before else [])):
            answer = yield from self.table.ask(question)
            if not question.is_withdrawn:
                return answer
        yield from self._take_back()
        return None

    # What can be seen, and what is saved

    def scene(self) -> Scene:
        painter, turn = self._painter, self._turn
        colour = painter.colour(turn)
        scene = painter.tracks(self._chips, turn) | picture.dice(self._faces, colour)
        if self._phase is Phase.WON:
            return scene | dict.fromkeys(GRID, colour) | {"dice": Breathe(colour)}
        judge = self.table.judge
        can_undo = self._before and not (judge and judge.question.misses)
        if can_undo or (self._phase is Phase.PLAN and self._pressed):
            scene["undo"] = dim(WHITE, GLOW)
        if judge:
            scene["help"] = dim(WHITE, GLOW)
        if self._phase is Phase.PLAN:
            scene |= dict.fromkeys(GRID, EMPTY) if self._number else {"dice": Breathe(colour)}
            return scene | {square_key(square): colour for square in self._pressed}
        if self._phase is Phase.PLACE:
            return scene | dict.fromkeys(GRID, EMPTY) | painter.pieces(turn)
        if self._is_scored:
            scene = painter.tracks(self._chips, None) | painter.roll_call()
            return scene | {"dice": Breathe(WHITE)}
        if self._is_asking:
            return scene | dict.fromkeys(GRID, EMPTY) | {"minus": colour}
        if self._she_scores(turn) and (group := self._her_group):
            sign = "plus" if group.company == ALONE else "minus"
            return scene | painter.only(self.state.placed[turn], turn) | {sign: colour}
        return scene | painter.pieces(turn)

    def status(self) -> Status:
        return Status(
            phase=self._phase.value,
            turn=self._turn,
            dice=self._faces,
            filled=[sorted(own) for own in self.state.placed],
            chips=list(self._chips),
            winner=self._turn if self._phase is Phase.WON else None,
        )

    def player_colours(self) -> list[str]:
        return list(self._names)

    def player_names(self) -> list[str]:
        return [name.title() for name in self._names]

    def score_sheet(self) -> ScoreSheet:
        """Chips stop at zero, so a grand total can be more than the sum of its column."""
        told = self.state.rounds if self._is_scored else self.state.past
        rounds = [[(get, back, get - back) for get, back in scores] for scores in told]
        held = self.state.chips_at(len(told))
        return ScoreSheet(("GET", "GIVE BACK", "TOTAL"), rounds, "Grand total: chips held", held)

    def progress(self) -> Progress:
        return {
            "state": self.state,
            "is_scored": self._is_scored,
            # A plan in the making starts afresh, since everybody is looking when the lights return.
            "pressed": () if self._phase is Phase.PLAN else tuple(self._pressed),
            "summed": self._summed,
            "is_second_go": self._is_second_go,
        }

    def restore(self, progress: Progress) -> None:
        state = GetAndGiveState(**progress["state"])
        if (state.players, state.short) != (self.state.players, self.state.short):
            raise ValueError("the game does not match its options")
        if progress["is_scored"] and state.phase in (Phase.PLAN, Phase.PLACE):
            raise ValueError("a round is scored before its pieces are placed")
        self.state, self._is_scored = state, bool(progress["is_scored"])
        self._pressed = [whole(square, SQUARES, "a square") for square in progress["pressed"]]
        self._is_second_go = bool(progress.get("is_second_go", False))
        most = scoring.colours_counted(state, self._pressed) if self._is_scoring else 0
        summed = progress.get("summed", most if self._pressed else 0)
        self._summed = whole(summed, range(most + 1), "the colours that are scored")

    @property
    def _painter(self) -> Painter:
        return Painter(self.state, self._names)

    @property
    def _phase(self) -> Phase:
        """Nobody has won until the chips have been counted."""
        phase = self.state.phase
        return Phase.SCORE if phase is Phase.WON and not self._is_scored else phase

    @property
    def _is_scoring(self) -> bool:
        return self._phase is Phase.SCORE and not self._is_scored

    @property
    def _turn(self) -> int:
        if self._phase is Phase.WON:
            return self._chips.index(max(self._chips))
        if self._is_scoring:
            return self.state.order[min(self._summed, self.state.players - 1)]
        return self.state.turn

    @property
    def _her_group(self) -> Group | None:
        group = scoring.group_in_hand(self.state, self._pressed)
        return group if group and group.player == self._turn else None

    @property
    def _owes_a_sum(self) -> bool:
        """Until she has answered it, her chips stay on her track."""
        if not self._is_scoring or self._summed == self.state.players:
            return False
        turn = self._turn
        return self._she_scores(turn) and scoring.can_be_asked(self.state.rounds[-1][turn])

    @property
    def _is_asking(self) -> bool:
        return self._owes_a_sum and not self._her_group

    @property
    def _chips(self) -> tuple[int, ...]:
        if not self._is_scoring:
            return self.state.chips
        scores = scoring.scores_so_far(self.state, len(self._pressed))
        if self._owes_a_sum:
            scores[self._turn] = scores[self._turn]._replace(give_back=0)
        return scoring.chips_with(self.state, scores)

    @property
    def _number(self) -> int:
        """The pieces still to plan, or the square to find."""
        if self._phase is Phase.PLAN:
            return self.state.pieces - len(self._pressed)
        return (self.state.planned_square or 0) if self._phase is Phase.PLACE else 0

    @property
    def _faces(self) -> list[int]:
        if self._is_asking:
            return list(self.state.rounds[-1][self._turn])
        return picture.faces_of(self._number)

    def _clock(self) -> float:
        return self.table.now

    def _is_child(self, player: int) -> bool:
        return player < self.options.players

    def _she_scores(self, player: int) -> bool:
        return self.options.scoring == "children" and self._is_child(player)

    def _spotlight(self, player: int, number: int = 0) -> Lights:
        return telling.spotlight(self._painter, self._chips, player, picture.faces_of(number))

    def _with_first_plans(self, state: GetAndGiveState) -> GetAndGiveState:
        """The board plans for its colours before any child has pressed a key."""
        for player in range(state.players):
            if not self._is_child(player):
                state = state.plan(player, random_plan(state.players, self.table.chance))
            elif self.options.plans == "paper":
                state = state.plan_on_paper(player)
        return state
