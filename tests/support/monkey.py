"""A child who presses keys at random, and a referee who checks each change against the rules."""

import random

from beanrules import legal_moves, score_round
from beanrules.ladder import ways
from support.children import DARK, KEYS, LEVELS

PAUSES = [0.0, 0.05, 0.3, 0.8, 0.8, 3.0]


def press_at_random(board, presses, seed):
    """Returns the games that she got into."""
    chance, referee, games = random.Random(seed), Referee(board), set()
    for _ in range(presses):
        key = chance.choice(likely_keys(board.status(), chance))
        board.press(key, hold=2.2 if key == "menu" and chance.random() < 0.4 else 0.04)
        referee.check()
        pause = chance.choice(PAUSES)
        for _ in range(round(pause / 0.1)):
            board.advance(0.1)
            referee.check()
        games.add(board.status()["game"])
        if chance.random() < 0.02:
            board.settle()
            board.advance(1.1)
            assert any(board.light(key) != DARK for key in KEYS), "nothing to press"
            referee.forget()
    return games


def likely_keys(status, chance):
    """She likes the big button and the keys in play, or no game would get far."""
    luck = chance.random()
    if luck < 0.25:
        return ["dice"]
    if luck < 0.5:
        # In the menu these would give the lines different levels, which the referee cannot see.
        return [key for key in KEYS if status["game"] or key not in ("die1", "die2")]
    if status["game"] == "get-and-give":
        return [key for key in KEYS if key[0] == "g"]
    return [key for key in KEYS if key[0] == "ab"[status["turn"]]]


class Referee:
    def __init__(self, board):
        self.board = board
        self.forget()

    def forget(self):
        self.last = self.board.status()

    def check(self):
        before, now = self.last, self.board.status()
        self.last = now
        if now["game"] != before["game"] or before["phase"] == "won" or now["game"] is None:
            return
        if now["game"] == "get-and-give":
            check_get_and_give(before, now)
        elif now["game"] in LEVELS:
            check_jelly_beans(before, now)


def check_get_and_give(before, now):
    scores = score_round(now["filled"])  # raises if anybody has too many pieces, or two on a square
    assert min(now["chips"]) >= 0
    for had, has, (get, give_back) in zip(before["chips"], now["chips"], scores, strict=True):
        assert -give_back <= has - had <= get
    if now["winner"] is not None:
        assert now["chips"][now["winner"]] == max(now["chips"]) >= 5


def check_jelly_beans(before, now):
    for player, (had, has) in enumerate(zip(before["filled"], now["filled"], strict=True)):
        if had == has:
            continue
        is_undo, changed = len(has) < len(had), frozenset(had) ^ frozenset(has)
        # One press can hurry the computer through its roll and its move.
        dice = (before if before["phase"] == "move" else now)["dice"]
        stars = [status["chips"][player] for status in (before, now) if status["chips"]]
        if stars in ([3, 0], [2, 0], [0, 3]):  # bought, or the purchase taken back
            assert len(changed) == 1
            continue
        if now["game"] == "problem-solving":
            assert has == list(range(1, len(has) + 1))
            assert all(ways(number, dice) for number in changed)
            continue
        assert player == (now if is_undo else before)["turn"]
        assert now["dice"] == before["dice"] or not is_undo
        legal = legal_moves(now["game"], dice, min(had, has, key=len))
        assert changed in [move.spaces for move in legal]
