import random

import pytest

from beanboard.board import load_board
from beanboard.engine.loop import Listeners
from beanboard.engine.scripts.cues import Say
from beanboard.engine.settings import Settings
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.mock import Rig
from beanboard.platforms.service import Service
from beanboard.platforms.workers import VirtualWorkers
from beanboard.storage.saves.saver import Saver
from beanboard.testing import Bench
from support.children import tap
from support.monkey import likely_keys


@pytest.mark.parametrize("game", [None, "problem-solving", "get-and-give"])
def test_a_replay_gives_the_same_game_with_no_seed_chosen_and_a_loop_that_is_late(tmp_path, game):
    with Bench(tmp_path, dice=[6, 4]) as before:
        before.start("add-subtract-1", players=1, computers=1)
        tap(before, "dice")
    board, clock, chance, cues = load_board(), VirtualClock(), random.Random(1), []
    rig, saver = Rig(board, Settings(), clock), Saver(tmp_path, VirtualWorkers(clock).start_worker)
    parts = (board, Settings(), rig.hardware, Listeners(cues.append))
    with Service(*parts, saver=saver, keeps_a_replay=True) as service:
        if game:
            service.start_game(game, players=1)
        for _ in range(150):
            key = chance.choice(likely_keys(service.status(), chance))
            for move, rounds in ((rig.wiring.close, 8), (rig.wiring.open, chance.choice([8, 150]))):
                move(key)
                for _ in range(rounds):
                    clock.sleep(chance.uniform(0.005, 0.03))
                    service.step()
        (tmp_path / "bug.json").write_text(service.replay())
        status = service.status()
    with Bench.replay(tmp_path / "bug.json") as again:
        assert again.status() == status
        assert again.said == [cue.text for cue in cues if isinstance(cue, Say)]
        assert len(again.said) > 50


@pytest.mark.parametrize("text", ["", "[]", '{"format": 9}', '{"format": 1}'])
def test_a_file_that_is_no_replay_is_named(tmp_path, text):
    (tmp_path / "bug.json").write_text(text)
    with pytest.raises(ValueError, match=r"bug\.json is no replay"):
        Bench.replay(tmp_path / "bug.json")
