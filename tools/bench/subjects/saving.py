"""Saves a game in the current folder: two children have a bean each, and the next roll is due."""

from beanboard.testing import Bench

with Bench(".", dice=[5, 2, 6, 4, 3, 2]) as board:
    board.start("add-subtract-1", players=2)
    for key in ("dice", "dice", "dice", "a10", "dice", "b5"):
        board.press(key)
        board.settle()
