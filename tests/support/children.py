"""Test players. They know the rules, and touch the board through its keys alone."""

from beanrules import legal_moves
from beanrules.ladder import next_number, ways

LEVELS = [
    "counting-1",
    "counting-2",
    "add-subtract-1",
    "add-subtract-2",
    "critical-thinking",
    "problem-solving",
]
DARK = (0, 0, 0)


def tap(board, *keys):
    """Press each key, and wait for the board."""
    for key in keys:
        board.press(key)
        board.settle()


def space(player, number):
    return f"{'ab'[player]}{number}"


def beans_shown(board, player):
    """The spaces that are lit as beans, and not by the glow of a turn."""
    return [n for n in range(1, 13) if max(board.light(space(player, n))) > 75]


def face_shown(board, die):
    return sum(board.light(f"pip{die}-{pip}") != DARK for pip in range(1, 8))


def keys_for(working):
    keys = []
    for step in working.steps:
        keys += ["plus" if step.sign > 0 else "minus", f"die{step.die + 1}"]
    return keys[1:]


class Mathematician:
    """Plays JELLY BEANS without a mistake, and rolls as soon as the board allows."""

    def __init__(self, board):
        self.board = board
        self.steps = [0, 0]

    def play_to_the_end(self):
        for _ in range(2000):
            status = self.board.status()
            if status["phase"] == "won":
                self.board.settle()
                return status
            if status["phase"] == "move":
                self.move(status)
            else:
                self.board.press("dice")
            self.board.advance(0.75)
        raise AssertionError(f"no winner yet: {status}")

    def move(self, status):
        player, dice = status["turn"], status["dice"]
        if status["game"] == "problem-solving":
            self.climb(player, dice)
        elif moves := legal_moves(status["game"], dice, status["filled"][player]):
            self.fill(player, moves[-1].spaces, hand_in=status["game"] == "critical-thinking")
        else:
            self.board.press("dice")

    def fill(self, player, spaces, hand_in):
        for number in spaces:
            self.board.press(space(player, number))
            self.board.advance(0.1)
        self.board.press("dice")

    def climb(self, player, dice):
        number = next_number(self.steps[player])
        if not (found := ways(number, dice)):
            self.board.press("dice")
            return
        for key in keys_for(found[0]):
            self.board.press(key)
        self.fill(player, [number], hand_in=False)
        self.steps[player] += 1


KEYS = [
    *(space(player, number) for player in (0, 1) for number in range(1, 13)),
    *(f"g{square}" for square in range(1, 17)),
    *("dice", "die1", "die2", "die3", "plus", "minus", "help", "undo", "menu"),
]


def blinking(board, keys=KEYS):
    """The keys that go fully dark and light again within a second."""
    seen = []
    for _ in range(4):
        seen.append([board.light(key) != DARK for key in keys])
        board.advance(0.3)
    return [
        key for key, lit in zip(keys, zip(*seen, strict=True), strict=True) if len(set(lit)) == 2
    ]


def follow_the_lights(board, keys=KEYS):
    """Hears nothing and knows no rule: presses what blinks, or `dice` when it is lit, or `help`."""
    for _ in range(3000):
        if board.status()["phase"] == "won":
            return
        if asking := blinking(board, keys):
            tap(board, asking[0])
        else:
            tap(board, "dice" if board.light("dice") != DARK else "help")
    raise AssertionError(f"no winner yet: {board.status()}")


class Counter(Mathematician):
    """Counts along the line from 1, at one tap every two seconds."""

    def fill(self, player, spaces, hand_in):
        for goal in sorted(spaces):
            if hand_in:  # here a tap is a pick, so she touches only the spaces that she wants
                self.count(player, [goal])
            elif not self.count(player, range(1, goal + 1)):
                return
            self.board.settle()
        if hand_in:
            self.board.press("dice")

    def count(self, player, numbers):
        """False if a bean dropped on the way."""
        before = self.board.status()["filled"]
        for number in numbers:
            self.board.press(space(player, number))
            self.board.advance(1.885)
            if self.board.status()["filled"] != before:
                return False
        return True
