"""Fixtures for the tests that use a browser."""

import pytest

from support.browser import Player, launch_chromium


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def players():
    """Each is closed after the test, and must have met no problem."""
    yield (players := [])
    for player in players:
        player.context.close()
        assert player.problems == []


@pytest.fixture
def visit(browser, players):
    def visit(twin, **options):
        players.append(Player(browser, twin.url, **options))
        return players[-1]

    return visit
