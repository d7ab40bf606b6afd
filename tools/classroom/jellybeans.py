"""Children at JELLY BEANS: what a roll asks, and which keys answer it."""

from collections.abc import Sequence
from functools import partial
from random import Random

from beanboard.engine.layout import DIE_KEYS, KEY_OF_SIGN, space_key, space_keys
from beanrules import Level, Working, ladder, legal_moves
from beanrules.moves import workings
from beanrules.setups import STARS_TO_BUY
from beanrules.workings import Kind
from tools.classroom.children import Child
from tools.classroom.minds import just
from tools.classroom.playing import Players
from tools.classroom.watching import WatchedBench


class JellyBeansPlayers(Players):
    def __init__(self, board: WatchedBench, children: Sequence[Child], chance: Random) -> None:
        super().__init__(board, children, chance)
        self._level = Level(board.status()["game"])
        self._going_down: set[int] = set()  # the lines that have been to the top

    def act(self) -> None:
        status = self.board.status()
        if status["phase"] != "move":
            self.child.hands.reach_for(self.board, "dice", self.chance)
            return
        level, line, dice = self._level, status["turn"], status["dice"]
        filled = status["filled"][line]
        if len(filled) == ladder.TOP:
            self._going_down.add(line)
        target = len(filled) + (line not in self._going_down)
        is_ladder = level is Level.PROBLEM_SOLVING
        if status["chips"] and status["chips"][line] == STARS_TO_BUY:
            free = [target] if is_ladder else [it for it in level.spaces if it not in filled]
            self.answer(partial(self._buy, space_key(line, self.chance.choice(free))))
        elif is_ladder and (ways := ladder.ways(target, dice)):
            self.answer(partial(self._build, ways[0]))
        elif is_ladder or not (moves := legal_moves(level, dice, filled)):
            self.answer(partial(self.point, [self._for_a_star(dice)]))
        elif level is Level.CRITICAL_THINKING:
            self.answer(partial(self._pick, sorted(self.chance.choice(moves).spaces)))
        else:
            move = self.chance.choice(moves)
            each = move.workings if move.kind is Kind.FACES else move.workings[:1]
            self.answer(partial(self.point, each))

    def point(self, ways: Sequence[Working]) -> None:
        """Points to her answers, with one working for each bean."""
        board, child, before = self.board, self.child, self.board.status()
        line, meant = before["turn"], set()
        for way in ways:
            if board.status() == before:
                own = child.mind.work_out(way, self._level.spaces, self.chance)
                meant.add(own.result)
                child.hands.point(board, space_keys(line, child.hands.path(own)), self.chance)
        dropped = {*board.status()["filled"][line]} - {*before["filled"][line]}
        if child.hands.waits_for_the_verdict and meant == {way.result for way in ways}:
            self.misplaced += len(dropped - meant)

    def _for_a_star(self, dice: Sequence[int]) -> Working:
        level = self._level
        ways = ladder.every_way(dice) if level is Level.PROBLEM_SOLVING else workings(level, dice)
        on_the_line = [
            way for way in ways if all(step.result in level.spaces for step in way.steps)
        ]
        # She uses two dice or more, where there are two.
        return self.chance.choice([it for it in on_the_line if len(it.steps) > 1] or on_the_line)

    def _buy(self, key: str) -> None:
        self.child.hands.point(self.board, [key], self.chance)

    def _pick(self, spaces: Sequence[int]) -> None:
        """Picks the numbers of her answer.

        She first takes off what is left of her last try, which is lit white.
        """
        board, child, line = self.board, self.child, self.board.status()["turn"]
        *firsts, last = spaces
        own = child.mind.work_out(just(last), self._level.spaces, self.chance)
        wanted = set(space_keys(line, [*firsts, own.result]))
        picked = {key for key in space_keys(line, self._level.spaces) if min(board.light(key))}
        for key in (*sorted(picked - wanted), *sorted(wanted - picked), "dice"):
            child.hands.pick(board, key, self.chance)

    def _build(self, way: Working) -> None:
        board, child, line = self.board, self.child, self.board.status()["turn"]
        own = child.mind.work_out(way, self._level.spaces, self.chance)
        if len(own.steps) > 1:
            keys = [key for it in own.steps for key in (KEY_OF_SIGN[it.sign], DIE_KEYS[it.die])]
            for key in keys[1:]:
                child.hands.pick(board, key, self.chance)
        child.hands.point(board, [space_key(line, own.result)], self.chance)
