from pathlib import Path

import pytest

from beanboard.engine.settings import Settings
from beanboard.platforms.twin import Twin
from support.site import LOADING_MS

AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def serious_findings(page):
    page.evaluate(AXE)
    return [
        (it["id"], [node["html"] for node in it["nodes"]])
        for it in page.evaluate("axe.run()")["violations"]
        if it["impact"] in ("serious", "critical")
    ]


def test_axe_finds_nothing_serious_at_the_start_in_the_menu_or_in_the_corner(visitor):
    child = visitor()
    child.key("dice").wait_for(timeout=LOADING_MS)
    assert serious_findings(child.page) == []
    child.start()
    assert serious_findings(child.page) == []
    child.choose("a1", "g1", "dice")
    assert serious_findings(child.page) == []
    assert serious_findings(child.open_corner()) == []
    child.page.evaluate("document.querySelector('#corner .close').textContent = ''")
    assert [name for name, _ in serious_findings(child.page)] == ["button-name"]


@pytest.mark.parametrize("game", ["problem-solving", "get-and-give"])
def test_nor_in_either_view_of_a_game(visit, game):
    with Twin(Settings(), game=game) as twin:
        player = visit(twin)
        assert serious_findings(player.page) == []
        player.open_drawer()
        assert serious_findings(player.page) == []
