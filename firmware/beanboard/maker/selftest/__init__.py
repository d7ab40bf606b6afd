"""`beanboard selftest`: walks a maker through the wiring, and names what is likely wrong."""

from .sequence import STAGES, on_the_board, on_the_mock

__all__ = ["STAGES", "on_the_board", "on_the_mock"]
