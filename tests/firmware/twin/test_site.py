import asyncio
import json
import socket

import pytest
from yarl import URL

from beanboard.engine.settings import Settings
from beanboard.platforms.twin import Twin, app
from beanboard.platforms.twin.server import own_names
from support.sockets import closed_keys, connect, get


@pytest.fixture(scope="module")
def twin():
    with Twin(Settings()) as twin:
        yield twin


def test_the_page_may_load_nothing_from_elsewhere(twin):
    assert URL(twin.url).host == "127.0.0.1"
    assert "default-src 'none'" in get(twin, "").headers["Content-Security-Policy"]
    assert get(twin, "twin/main.js").content_type == "text/javascript"


@pytest.mark.parametrize(
    "path", ["missing.js", "app.py", "..%2Fapp.py", "page/missing.js", "sheets/missing.pdf"]
)
def test_only_the_pages_own_files_are_served(twin, path):
    assert get(twin, path).status == 404


@pytest.mark.parametrize("path", ["", "socket"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Host": "[broken"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_other_names_are_refused(twin, path, headers):
    assert get(twin, path, **headers).status == 403


def test_the_page_works_through_a_forwarded_port(twin):
    assert get(twin, "", Host="localhost:9000", Origin="http://localhost:9000").status == 200


def test_the_allowed_names_follow_the_host(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen")
    assert own_names("Toy.example") - own_names("127.0.0.1") == {"toy.example"}
    assert own_names("0.0.0.0") - own_names("127.0.0.1") == {"kitchen", "kitchen.local"}


def test_bad_messages_are_dropped_and_the_socket_still_works(twin):
    press = {"type": "down", "key": "g1"}
    texts = ["", "{", "[" * 1024, "[" * 100_000, "9" * 1000]
    values = [
        None,
        [press],
        {"type": "down"},
        {"type": ["down"], "key": "g1"},
        {"type": "down", "key": ["g1"]},
        {"type": "down", "key": "g17"},
        {"type": "down", "key": "pip1-1"},
        {"type": "fault", "key": "g1", "fault": {}},
        press | {"padding": "x" * 1024},
        press | {"padding": "é" * 600},
        press | {"padding": "x" * 5_000_000},
    ]

    async def talk():
        async with connect(twin) as page:
            for text in texts + [json.dumps(value, ensure_ascii=False) for value in values]:
                await page.send_str(text)
            await page.send_bytes(json.dumps(press).encode())
            await page.send_json({"type": "down", "key": "g2"})
            return await closed_keys(page)

    assert asyncio.run(talk()) == ["g2"]


def test_a_page_that_falls_silent_lets_go(twin, monkeypatch):
    async def talk():
        async with connect(twin) as watcher:
            monkeypatch.setattr(app, "HEARTBEAT", 0.5)
            async with connect(twin, autoping=False) as silent:
                await silent.send_json({"type": "down", "key": "g3"})
                while "g3" not in await closed_keys(silent):
                    pass
                while "g3" in await closed_keys(watcher):
                    await asyncio.sleep(0.02)

    asyncio.run(talk())
