"""For a game that teaches: answers, and what a child knows."""

from beanboard.learning.answer import Answer
from beanboard.learning.knowledge import Knowledge

__all__ = ["Answer", "Knowledge"]
