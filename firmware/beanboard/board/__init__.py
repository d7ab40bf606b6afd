"""The board description: where each key and light is, and how it is wired."""

from beanboard.board.loading import SHIPPED_BOARDS, UNKNOWN_BOARD, load_board
from beanboard.board.model import Board, Key, Light

__all__ = ["SHIPPED_BOARDS", "UNKNOWN_BOARD", "Board", "Key", "Light", "load_board"]
