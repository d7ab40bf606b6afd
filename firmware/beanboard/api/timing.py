"""The lengths of time, in seconds, that are the same in every game."""

from beanboard.engine.timing import CHIME, REST, UNDO_GRACE, UNDO_OFFER

__all__ = ["CHIME", "REST", "UNDO_GRACE", "UNDO_OFFER"]
