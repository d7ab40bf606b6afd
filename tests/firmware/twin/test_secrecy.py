"""Nothing that a page is sent gives away a plan that has been handed in."""

import asyncio
import json
import sched
from dataclasses import replace

import pytest

from beanboard.board import load_board
from beanboard.engine.loop import Listeners
from beanboard.engine.scripts.actions import Wait
from beanboard.engine.scripts.cues import Line
from beanboard.engine.settings import Settings
from beanboard.games.getandgive.play import GetAndGive
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.mock import Rig
from beanboard.platforms.page.updates import BoardListener, Publisher
from beanboard.platforms.twin.app import Site
from beanboard.platforms.twin.outbox import Outbox
from beanboard.platforms.twin.service import TwinService
from support.words import GAMES

RED_PLANS = [(1, 2, 3, 4, 5), (16, 12, 9, 7, 3)]
YELLOW_PLAN = (5, 7, 1, 16, 10)  # on squares from both of red's
BLUE_PLAN = (2, 3, 9, 11, 12)


def kind(message):
    return "frame" if isinstance(message, bytes) else json.loads(message)["type"]


class Table:
    """The twin with no threads or sockets. `sent` is what an open page and a new one get."""

    def __init__(self, service, site, publisher, page, clock, timers):
        self.service, self.site, self.publisher, self.page = service, site, publisher, page
        self.clock, self.timers = clock, timers
        self.sent = []

    async def press(self, *keys):
        for key in keys:
            for move in ("down", "up"):
                self.site.obey(self.page, json.dumps({"type": move, "key": key}))
                await self.wait(0.08)

    async def pick(self, squares):
        await self.press(*(f"g{square}" for square in squares))

    async def wait(self, seconds):
        end = self.clock.now() + seconds
        while self.clock.now() < end:
            self.timers.run(blocking=False)
            self.clock.sleep(self.service.step() - self.clock.now())
            await self.read(self.page)
            with self.publisher.subscribe(Outbox()) as newcomer:
                await self.read(newcomer)

    async def read(self, page):
        """The answer to a probe queues behind everything else."""
        self.site.obey(page, '{"type": "probe"}')
        while True:
            self.sent.append(await page.take())
            if self.sent[-1][:16] == '{"type": "probe"':
                return


async def sent_after_hand_in(red_plan):
    settings, clock, publisher = Settings(), VirtualClock(), Publisher()
    board, timers = load_board(settings.board), sched.scheduler(clock.now, clock.sleep)
    rig = Rig(board, settings, clock)
    listener = BoardListener(GAMES, settings.brightness, publisher, lambda call: call())
    rig.chain.on_frame = lambda: listener.on_frame(rig.chain.rgb())
    listeners = Listeners(listener.on_cue, listener.on_status)
    with (
        TwinService(board, settings, rig.hardware, listeners) as service,
        publisher.subscribe(Outbox()) as page,
    ):
        later, soon = (lambda delay, call: timers.enter(delay, 0, call)), (lambda call: call())
        site = Site(board, rig, service, publisher, later, soon)
        service.start_game("get-and-give", players=3)
        table = Table(service, site, publisher, page, clock, timers)
        await table.pick(red_plan)
        await table.press("dice")
        assert service.status()["turn"] == 1
        table.sent.clear()
        await table.pick(YELLOW_PLAN)
        await table.press("dice", "help")
        await table.pick(BLUE_PLAN)
        assert (service.status()["turn"], service.status()["dice"]) == (2, [])
    return table.sent


def kinds_that_differ():
    one, other = (asyncio.run(sent_after_hand_in(plan)) for plan in RED_PLANS)
    kinds = {kind(message) for message in {*one, *other}}
    assert kinds >= {"frame", "captions", "status", "probe"}
    return {kind(message) for message in set(one) ^ set(other)} or (one != other and {"order"})


def test_later_planners_pages_get_the_same_messages_whatever_red_planned():
    assert not kinds_that_differ()


def reds_first_square(game):
    return game.position.state.plans[0][0] if game.position.state.turn else 1


def leak_in_lights(real):
    return lambda game: real(game) | {f"g{reds_first_square(game)}": (255, 255, 255)}


def leak_in_words(real):
    def play(game):
        script, key = real(game), None
        while True:
            step = script.send(key)
            if isinstance(step, Wait):
                step.beats = (Line("number", reds_first_square(game)),)
            key = yield step

    return play


def leak_in_status(real):
    return lambda game: replace(real(game), filled=[[reds_first_square(game)]])


@pytest.mark.long
@pytest.mark.parametrize(
    ("owner", "method", "leak", "caught_in"),
    [
        (GetAndGive, "scene", leak_in_lights, "frame"),
        (GetAndGive, "play", leak_in_words, "captions"),
        (GetAndGive, "status", leak_in_status, "status"),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, owner, method, leak, caught_in):
    monkeypatch.setattr(owner, method, leak(getattr(owner, method)))
    assert caught_in in kinds_that_differ()
