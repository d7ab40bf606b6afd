"""The course of a game: roll, answer, drop the bean, call the next turn, win."""

import math
from collections.abc import Sequence
from dataclasses import astuple, replace

from beanboard.engine import children
from beanboard.engine.drawing import shows
from beanboard.engine.drawing.paint import (
    COLOURS,
    DROP,
    WHITE,
    Breathe,
    Colour,
    Paint,
    Scene,
    blink,
    dim,
)
from beanboard.engine.gamekit.game import Game, Progress, Status
from beanboard.engine.gamekit.tools import GameTools
from beanboard.engine.layout import GLOW, NUMBER_LINES, SPACES, space_keys
from beanboard.engine.scripts.cues import Effect, Line
from beanboard.engine.scripts.steps import Announce, Beat, Pause, Script, Talk, Tell, Wait
from beanboard.engine.timing import CHIME, LOST_TURN, UNDO_GRACE, UNDO_OFFER
from beanboard.games.jellybeans import picture, remarks, sentences, teaching, teams
from beanboard.games.jellybeans.asking import UNDONE, Buying, RollNotes, RollQuestion
from beanboard.games.jellybeans.building import Building
from beanboard.games.jellybeans.choices import JellyBeansOptions
from beanboard.games.jellybeans.picking import Picking
from beanboard.games.jellybeans.pointing import Pointing
from beanboard.games.jellybeans.sentences import MOST_PLAYERS
from beanboard.games.jellybeans.teams import Tally
from beanrules import Level, Move
from beanrules.arguments import whole
from beanrules.jellybeans import JellyBeansState, Phase
from beanrules.opponent import choose

_TURNS_CALLED_ALOUD = 2  # for each line; after that its chime will do
_LOST_TURNS_BEFORE_LUCK = 5
_LOST_TURNS_TO_A_WORD = 3  # in a run of them, a sound and a wiggle will do for the rest
_COUNTS = range(10**9)


class JellyBeans(Game[JellyBeansOptions]):
    def __init__(self, table: GameTools, options: JellyBeansOptions) -> None:
        super().__init__(table, options)
        self.state = _new_state(options)
        self._tallies = [Tally()] * options.players
        self._lost_in_a_row = [0] * self.state.players
        self._last_move: tuple[JellyBeansState, Move] | None = None  # a child's, until a roll
        self._notes = RollNotes()
        self._is_offering_undo = self._is_second_try = False

    def play(self) -> Script[None]:
        self._is_offering_undo, key = False, ""
        if self.state.phase is Phase.ROLL_OFF:
            yield from self._roll_off()
        elif not self._is_computers:
            call = [self._call(aloud=True)] if self.state.players > 1 else []
            yield Tell(*call, *([Line("roll")] if self.state.phase is Phase.ROLL else []))
        is_asked_aloud = self.state.phase is Phase.MOVE
        while self.state.winner is None:
            if self.state.phase is Phase.ROLL and (yield from self._wait_for_the_roll(key)):
                yield from self._roll()
            cut_by = yield from self._play_the_roll(is_asked_aloud=is_asked_aloud)
            key, is_asked_aloud = (yield from self._call_the_next_turn(cut_by)), False
        yield Announce(shows.celebration(self._result()))

    def _roll_off(self) -> Script[None]:
        call = self._about("roll-off", "i-roll")
        while self.state.phase is Phase.ROLL_OFF:
            yield Tell(call)
            yield from self._wait_for_the_roll()
            die, self.state = self.state.turn, self.state.roll(self.table.roll())
            yield Pause(*shows.tumble([die]))
            is_tie = self.state.turn == 0
            call = Line("roll-off-tie") if is_tie else self._about("roll-off-next", "i-roll")
        yield Announce(
            replace(self._call(aloud=False), line=self._about("goes-first", "i-go-first"))
        )
        yield Tell(*self._call_her())

    def _wait_for_the_roll(self, key: str = "") -> Script[bool]:
        """False if the last move is taken back instead. `key` has been pressed already."""
        while True:
            if key == "undo" and (key := (yield from self._offer_undo())) == UNDONE:
                return False
            if key == "dice" or self._is_computers:
                return True
            explanation = [Line(f"how-{self.state.level_in_play}"), Line("roll")]
            talk = [*self._call_her(), *explanation] if key == "help" else []
            key = yield Wait(*talk, reminder=[*self._call_her(), Line("time-to-roll")])

    def _roll(self) -> Script[None]:
        before, self._last_move, self._notes = self.state, None, RollNotes()
        self.state = before.roll(self.table.roll(before.dice_needed))
        lost = self._lost_in_a_row[before.turn]
        is_lucky = self.options.lucky_roll and lost >= _LOST_TURNS_BEFORE_LUCK
        while is_lucky and not self.state.moves():
            self.state = before.roll(self.table.roll(before.dice_needed))
        yield Tell(*shows.tumble(range(before.dice_needed)), *([Line("lucky")] if is_lucky else []))

    def _play_the_roll(self, *, is_asked_aloud: bool) -> Script[str]:
        """Gives the key that cut its last words short. One roll may make many moves."""
        talk: Talk = ()
        while (state := self.state).phase is Phase.MOVE:
            yield Tell(*talk)
            if self._is_computers:
                talk = yield from self._computers_move()
            # Half the turns of counting-1 fill nothing, so a child still counts those.
            elif state.moves() or state.stars or state.level_in_play is Level.COUNTING_1:
                talk = yield from self._childs_move(is_asked_aloud=is_asked_aloud)
            else:
                talk = self._lose_the_turn()
        self.table.guard_dice()
        return (yield Pause(*talk))

    def _call_the_next_turn(self, cut_by: str) -> Script[str]:
        """Nobody rolls uncalled. Gives a key that the next turn must still act on."""
        if self.state.players == 1 or self.state.winner is not None or cut_by == "undo":
            return cut_by
        is_new = self.state.rolls[self.state.turn] < _TURNS_CALLED_ALOUD
        call = self._call(aloud=is_new or bool(cut_by))
        if self._is_computers and self._last_move:
            call = replace(call, seconds=UNDO_GRACE)
        return (yield Announce(call, keys=["undo"]))

    def _childs_move(self, *, is_asked_aloud: bool) -> Script[Talk]:
        state, player, question = self.state, self._player, self._question()
        question.player, question.offer_undo = player, self._offer_undo
        question.call_her = self._call_her
        question.is_shown = self.options.show_me[state.turn]
        question.is_recorded = not (self._is_second_try or state.is_buying)
        # Asked at every roll, it would nag; `dice` asks it again.
        question.is_asked_aloud = is_asked_aloud or self._is_a_new_question(question)
        answer = yield from self.table.ask(question)
        if self.state is not state:  # she took the move before this one back
            return ()
        if answer.right and state.moves() and not question.made:  # a follow-up is asked next
            return ()
        count, self._is_second_try = self._tallies[player].asked + player, False
        if question.is_recorded and (answer.right or question.misses):
            self._tallies[player] = self._tallies[player].after(is_unaided=not answer.help)
        if not (move := question.made):
            full = [Line("is-full", *answer.given)] if answer.right else None
            return self._earn_a_star() if state.stars else self._lose_the_turn(full)
        self._last_move = state, move
        if state.is_buying:
            return self._drop(move, [Line("yes")])
        working = question.way if question.way in move.workings else move.workings[0]
        lines, is_echoed = remarks.after_her_move(question, answer, move, working, count)
        talk = self._drop(move, lines)
        if is_echoed and self.state.winner is None:
            talk += [Line("you-say-it"), Beat(seconds=self.table.seconds_to_say(lines[-1]))]
        return talk

    def _computers_move(self) -> Script[Talk]:
        state = self.state
        if not state.moves():
            return self._earn_a_star() if state.stars else self._lose_the_turn()
        move = choose(state, self.options.strength, self.table.chance)
        if state.is_buying:
            return self._drop(move, [Line("i-buy")])
        yield Pause(*teaching.brisk_working(state, move.workings[0]))
        return self._drop(move, sentences.move_lines(state.level_in_play, move, move.workings[0]))

    def _drop(self, move: Move, lines: Sequence[Line]) -> list[Beat | Line]:
        before, line, colour = self.state, self.state.turn, self._colour
        self.state, self._lost_in_a_row[line] = before.play(move), 0
        if self.state.winner is not None:
            self._last_move = None
        lights = shows.hop(self._position(), line, move.spaces, colour)
        talk: list[Beat | Line] = [Beat(lines[0] if lines else None, lights, DROP, Effect.BEAN)]
        talk += lines[1:]
        if before.level_in_play is Level.PROBLEM_SOLVING and self.state.phase is Phase.ROLL:
            if len(self.state.filled[line]) == len(SPACES):
                talk.append(Line("at-the-top"))
            elif not before.is_buying:
                talk.append(Line("cannot-make", sentences.target(self.state, line)))
        return talk

    def _lose_the_turn(self, why: Sequence[Line] | None = None) -> Talk:
        state = self.state
        if state.level_in_play is Level.PROBLEM_SOLVING:
            line, spaces = Line("no-luck"), [sentences.target(state)]
        else:
            line, spaces = Line("all-full"), [it.result for it in sentences.fair_workings(state)]
        lights = shows.wiggle(space_keys(state.turn, spaces), self._colour)
        is_worded = self._lost_in_a_row[state.turn] % _LOST_TURNS_TO_A_WORD == 0
        self._lost_in_a_row[state.turn] += 1
        self.state = state.pass_turn()
        return [
            Beat(why[0] if why else line if is_worded else None, lights, LOST_TURN, Effect.FULL)
        ]

    def _earn_a_star(self) -> Talk:
        line, said = self.state.turn, Line("my-star" if self._is_computers else "star")
        earned = picture.star_lights(self.options.colours[line])[: self.state.stars[line] + 1]
        lights = shows.sparkle(earned, self._colour)
        self._lost_in_a_row[line] += 1
        self.state = self.state.earn_star()
        return [Beat(None if self.state.is_buying else said, lights, DROP, Effect.STAR)]

    def _offer_undo(self) -> Script[str]:
        """Gives `UNDONE`, or else the key that she pressed instead."""
        if not self._last_move:
            yield Tell(Line("nothing-to-undo"))
            return ""
        self._is_offering_undo = True
        patience = UNDO_OFFER if self._is_computers else math.inf
        key = yield Wait(Line("undo-offer"), lapses_after=patience, reminder=[Line("undo-offer")])
        was_offered, self._is_offering_undo = key in self._undoable_keys, False
        if not was_offered:
            return "" if key == "undo" else key
        (self.state, _), self._last_move, self._is_second_try = self._last_move, None, True
        yield Tell(Line("undone"), *self._call_her())
        return UNDONE

    def ignores(self, key: str) -> bool:
        is_offered = self._is_offering_undo and key in self._undoable_keys
        return key in NUMBER_LINES[1 - self.state.turn] and not is_offered

    def example(self) -> Talk:
        return teaching.example(Level(self.options.game), COLOURS[self.options.colours[0]])

    def scene(self) -> Scene:
        scene = self._position() | {"help": dim(WHITE, GLOW)}
        if self._is_teams and self.state.winner is None:
            child = self.options.child(self._player)  # a guest has her number in this game
            scene[children.key_and_presses(child or self._player + 1)[0]] = self._colour
        if self._last_move:
            scene["undo"] = dim(WHITE, GLOW)
        if self._is_offering_undo:
            scene |= dict.fromkeys(self._undoable_keys, blink(WHITE))
            scene.setdefault("dice", Breathe(self._colour))
        return scene

    def status(self) -> Status:
        state = self.state
        return Status(
            phase=state.phase.value,
            turn=state.turn,
            dice=list(state.dice),
            filled=[sorted(beans) for beans in state.filled],
            chips=list(state.stars),
            winner=state.winner,
        )

    @property
    def is_over(self) -> bool:
        return self.state.winner is not None

    def player_colours(self) -> list[str]:
        return [
            self.options.colours[player % len(NUMBER_LINES)]
            for player in range(self.options.players)
        ]

    def player_in_turn(self) -> int:
        return self._player

    def player_names(self) -> list[str]:
        return [colour.title() for colour in self.options.colours]

    def next_game(self) -> tuple[JellyBeansOptions, Line] | None:
        return teams.next_game(self.options, self._tallies)

    def parting(self) -> Talk:
        is_hard = all(tally.found_it_hard for tally in self._tallies)
        return [Line("same-again" if is_hard else "play-again")]

    def progress(self) -> Progress:
        return {
            "state": self.state,
            "tallies": tuple(self._tallies),
            "lost_in_a_row": tuple(self._lost_in_a_row),
            "is_second_try": self._is_second_try,
            "notes": astuple(self._notes),
        }

    def restore(self, progress: Progress) -> None:
        state, lost = JellyBeansState(**progress["state"]), progress["lost_in_a_row"]
        if "tallies" in progress:
            tallies = progress["tallies"]
        else:  # the first release kept one for the pair
            asked = progress["answers"]
            tallies = [(asked, asked - progress["helped"])] * self.options.players
        if _rules(state) != _rules(self.state) or len(lost) != state.players:
            raise ValueError("the game does not match its options")
        if len(tallies) != self.options.players:
            raise ValueError("the tallies do not match the players")
        self.state, self._is_second_try = state, bool(progress.get("is_second_try"))
        self._tallies = [Tally(*(whole(n, _COUNTS, "a tally") for n in it)) for it in tallies]
        notes = progress.get("notes", ())
        self._notes = RollNotes(*(whole(it, range(SPACES.stop), "a note") for it in notes))
        self._lost_in_a_row = [whole(count, _COUNTS, "lost_in_a_row") for count in lost]

    @property
    def _is_computers(self) -> bool:
        return self.state.turn >= self.options.players and self.state.winner is None

    @property
    def _is_teams(self) -> bool:
        return self.options.players > len(NUMBER_LINES)

    @property
    def _player(self) -> int:
        return teams.player(self.options, self.state)

    @property
    def _colour(self) -> Colour:
        return COLOURS[self.options.colours[self.state.turn]]

    @property
    def _undoable_keys(self) -> list[str]:
        if not self._last_move:
            return []
        before, move = self._last_move
        return space_keys(before.turn, move.spaces)

    def _question(self) -> RollQuestion:
        state = self.state
        if state.is_buying:
            return Buying(state)
        if state.level_in_play is Level.PROBLEM_SOLVING and state.moves():
            return Building(state, self._notes)
        is_picking = state.level_in_play is Level.CRITICAL_THINKING and state.moves()
        return Picking(state) if is_picking else Pointing(state, self._notes)

    def _is_a_new_question(self, question: RollQuestion) -> bool:
        if question.prompt == [Line("for-a-star")]:
            return not any(self.state.stars) and self._lost_in_a_row[self.state.turn] == 0
        mates = teams.team(self.options, self.state.turn)
        return not any(self._tallies[child].asked for child in mates) or isinstance(
            question, Building
        )

    def _position(self) -> dict[str, Paint]:
        return picture.position(self.state, self.options.colours, is_computers=self._is_computers)

    def _about(self, childs: str, computers: str) -> Line:
        """The board calls a child by her colour or her animal, and itself "I"."""
        line = self.state.turn
        is_child = line < self.options.players
        name = self.options.colours[line]
        if childs in ("turn", "wins"):
            name = self.name_of(self._player, name)
        return Line(childs, name) if is_child else Line(computers)

    def _call(self, *, aloud: bool) -> Beat:
        """Each line has a chime of its own. Team-mates share it, so they are always named."""
        line, said = self.state.turn, self._about("turn", "my-turn") if aloud else None
        if self._is_teams:
            said = self._team_call()
        lights = shows.sweep(line, self.state.level_in_play.spaces, self._colour, self._position())
        return Beat(said, lights, CHIME, Effect.CHIME_B if line else Effect.CHIME_A)

    def _call_her(self) -> Talk:
        """Team-mates share a line, so its glow does not say which of them has the turn."""
        return [self._team_call()] if self._is_teams else []

    def _team_call(self) -> Line:
        child = self.options.child(self._player)
        return (
            Line("turn", children.animal(child)) if child else Line("team-turn", self._player + 1)
        )

    def _result(self) -> Line:
        if self.state.players == 1:
            return sentences.solitaire_result(self.state.rolls[0])
        return self._about("team-wins" if self._is_teams else "wins", "i-win")


def _new_state(options: JellyBeansOptions) -> JellyBeansState:
    most = len(NUMBER_LINES) if options.computers else MOST_PLAYERS
    whole(options.players + options.computers, range(1, most + 1), "players")
    level, *other = options.line_levels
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
