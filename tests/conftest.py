import logging

import pytest


@pytest.fixture(autouse=True)
def no_game_fails_unseen(caplog):
    """The engine survives a game that raises, which would otherwise hide the fault from a test."""
    yield
    failures = [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR]
    assert [it.exc_text for it in failures if it.name == "beanboard.engine.session"] == []
