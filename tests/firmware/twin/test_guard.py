"""What another device may do. The server is on loopback, and is told that its callers are not."""

import asyncio
from unittest.mock import Mock

import pytest

from beanboard.engine.settings import Settings
from beanboard.platforms.twin import Twin, guard
from beanboard.testing import Bench
from support.pupils import count_six
from support.sockets import click, closed_keys, connect, get, next_news

GROWN_UPS = [
    {"type": "set", "name": "forget", "value": 0, "child": 7},
    {"type": "set", "name": "volume", "value": 30, "child": None},
    {"type": "fault", "key": "a1", "fault": "stick"},
]


@pytest.fixture
def twin(monkeypatch, tmp_path):
    with Bench(tmp_path) as board:
        count_six(board, 7, 1)
    for saved in tmp_path.glob("save*"):
        saved.unlink()
    monkeypatch.setattr(guard, "is_on_this_computer", lambda _: False)
    with Twin(Settings(), state_dir=tmp_path) as twin:
        yield twin


async def status_after(page, *messages):
    """A child's signing in comes last, and shows that the rest have been dealt with."""
    for message in (*messages, {"type": "sign-in", "child": 23}):
        await page.send_json(message)
    return await next_news(page, "status", lambda it: it["chosen"] == [23])


@pytest.mark.parametrize(
    ("address", "is_admitted"),
    [("127.0.0.1", True), ("::1", True), ("192.0.2.7", False), ("fe80::1%2", False), (None, False)],
)
def test_only_loopback_needs_no_code(address, is_admitted):
    assert guard.Guard().admits(Mock(remote=address, query={})) == is_admitted


@pytest.mark.parametrize("path", ["report.html", "replay.json", "sounds/voice/welcome-back.wav"])
def test_a_grown_ups_file_needs_the_code(twin, path):
    codes = ["", "é", twin.code[:-1], twin.code, twin.code.upper().replace("-", " ")]
    assert [get(twin, f"{path}?code={it}").status for it in codes] == [403, 403, 403, 200, 200]
    assert get(twin, path, **{"X-Forwarded-For": "127.0.0.1"}).status == 403


def test_a_child_plays_and_hears_with_no_code(twin):
    async def talk():
        async with connect(twin) as page:
            await click(page, "a2")
            return await next_news(page, "voice", bool)

    sound = f"sounds/voice/{asyncio.run(talk())['name']}.wav"
    assert [get(twin, path).status for path in ("", sound)] == [200, 200]


@pytest.mark.parametrize("is_right", [False, True])
def test_settings_forgetting_and_faults_need_the_code(twin, is_right):
    async def talk():
        async with connect(twin) as page:
            code = {"type": "code", "code": twin.code if is_right else "guess"}
            settings = (await status_after(page, code, *GROWN_UPS))["settings"]
            return settings["children"], settings["volume"], await closed_keys(page)

    untouched = ([[7, -1]], Settings().volume, [])
    assert asyncio.run(talk()) == (([], 30, ["a1"]) if is_right else untouched)


def test_the_grown_ups_page_opens_and_works_only_with_the_code(twin):
    async def talk():
        async with connect(twin) as stranger:
            both = [{"type": "down", "key": key} for key in ("help", "menu")]
            await status_after(stranger, {"type": "grown-ups"}, *both)
            assert await closed_keys(stranger) == ["help"]
            await stranger.send_json({"type": "up", "key": "help"})
            async with connect(twin) as parent:
                await parent.send_json({"type": "code", "code": twin.code})
                await parent.send_json({"type": "grown-ups"})
            await next_news(stranger, "status", lambda it: it["page"] == "grown-ups")
            while await closed_keys(stranger):
                pass
            await stranger.send_json({"type": "down", "key": "a5"})
            assert await closed_keys(stranger) == []
            await click(stranger, "dice")
            await next_news(stranger, "status", lambda it: it["page"] != "grown-ups")

    asyncio.run(talk())
