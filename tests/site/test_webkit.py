"""One game in WebKit, which is what an iPad runs, by the WebDriver protocol."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from support.browser import EARS, give_up
from support.words import words

PATIENCE = 60


class WebKit:
    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}"
        until(lambda: self.ask("/status"))
        session = self.ask("/session", capabilities={})
        self._url += f"/session/{session['sessionId']}"

    def ask(self, path, **body):
        request = Request(self._url + path, json.dumps(body).encode() if body else None)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return json.load(reply)["value"]

    def run(self, script):
        return self.ask("/execute/sync", script=script, args=[])

    def text(self, selector):
        return self.run(f"return document.querySelector({selector!r})?.textContent")

    @property
    def phase(self):
        return self.run("return document.body.dataset.phase")

    def press(self, *keys):
        for key in keys:
            find = f"return document.querySelector('[data-key={key}]')"
            (element,) = until(lambda find=find: self.run(find)).values()
            self.ask(f"/element/{element}/click", any=0)
            time.sleep(0.7)  # the big button counts only once it has been left alone


def until(attempt):
    end = time.monotonic() + PATIENCE
    while time.monotonic() < end:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.1)
    raise AssertionError("WebKit never got there.")


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        give_up("This needs Debian's webkit2gtk-driver and xvfb.")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    surroundings = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    with subprocess.Popen(command, env=surroundings, start_new_session=True) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_a_child_plays_to_a_win_with_a_reload_on_the_way(webkit, server):
    open_spaces = set("123456")

    def fill(space):
        webkit.press(f"a{space}")
        open_spaces.discard(space)

    def count_a_roll():
        while webkit.phase == "roll":
            webkit.press("dice")
        fill(re.search(r"\d", webkit.text("#turn"))[0])
        until(
            lambda: webkit.phase != "move" or webkit.text("#captions :last-child") == words("buy")
        )
        if webkit.phase == "move":
            fill(min(open_spaces))
            until(lambda: webkit.phase != "move")

    webkit.ask("/url", url=server.url)
    webkit.run(EARS)
    webkit.press("dice")
    assert until(lambda: webkit.run("return played"))[0]["seconds"] > 1
    webkit.press("a1", "g1", "dice", "dice")
    count_a_roll()
    time.sleep(1)
    webkit.ask("/url", url=server.url)
    webkit.press("dice")
    assert until(lambda: webkit.text('.bean[data-light="lit"]'))
    while webkit.phase != "won":
        count_a_roll()
    assert webkit.text("#turn") == "Blue has won."
