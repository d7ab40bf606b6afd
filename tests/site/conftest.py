import pytest

from support.site import Server, Visitor
from support.tablet import Tablet
from support.visits import browser, visit  # noqa: F401


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server
        server.shutdown()


@pytest.fixture
def visitor(browser, server):  # noqa: F811
    visitors = []

    def visitor(**options):
        visitors.append(Visitor(browser, server.url, **options))
        return visitors[-1]

    yield visitor
    for each in visitors:
        each.context.close()
        assert each.problems == []


@pytest.fixture
def recorded_race(tmp_path):
    tablet = Tablet(tmp_path / "saves")
    tablet.tap("a9", "dice", "dice")
    while (status := tablet.status)["phase"] != "won":
        tablet.tap(*tablet.blinking() or ["dice" if status["phase"] == "roll" else "help"])
    (tmp_path / "race.json").write_text(tablet.board.replay(), "utf-8")
    return tmp_path / "race.json"
