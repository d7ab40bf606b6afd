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
from pathlib import Path
from tempfile import mkdtemp
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from beanboard.engine.scripts.cues import Line
from beanboard.testing import Bench
from support.browser import DICE_REST_MS, EARS, give_up
from support.words import phrasebook, words

PATIENCE = 60
SPACES = set(range(1, 7))
MOST_ROLLS = 24  # a roll fills a space or earns a star, and three stars buy a space
STORED_FILES = """
const opening = indexedDB.open(`beanboard ${location.pathname}`);
opening.onsuccess = () => {
  const files = opening.result.transaction("files").objectStore("files");
  const [names, contents] = [files.getAllKeys(), files.getAll()];
  contents.onsuccess = () => {
    const all = names.result.map((name, at) => [name, [...contents.result[at]]]);
    arguments[0](all.filter(([name]) => name !== "/owner"));
  };
};
"""


class WebKit:
    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}"
        until(lambda: is_listening(port), "its driver")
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

    @property
    def beans(self):
        lit = "[...document.querySelectorAll('.bean[data-light=lit]')]"
        return set(self.run(f"return {lit}.map((it) => Number(it.textContent))"))

    def click(self, selector):
        find = f"return document.querySelector({selector!r})"
        (element,) = until(lambda: self.run(find), selector).values()
        self.ask(f"/element/{element}/click", any=0)

    def start(self):
        self.click("#start button")
        until(lambda: self.run("return document.body.dataset.link") == "up", "the board")

    def press_and_listen(self, key):
        latest = "return document.querySelector('#captions :last-child')?.dataset.number"
        before = until(lambda: self.run(latest), "a first sentence")
        self.click(f"[data-key={key}]")
        until(lambda: self.run(latest) != before, f"a sentence after {key}")

    def press_dice_until(self, phase):
        """The big button counts only once it has been left alone, so a press may do nothing."""

        def press():
            self.click("[data-key=dice]")
            with suppress(TimeoutError):
                return until(lambda: self.phase == phase, phase, DICE_REST_MS / 1000)

        until(press, f"the phase {phase}")

    def stored_beans(self, folder):
        """Those that a board finds in the browser's storage."""
        folder = Path(mkdtemp(dir=folder))
        for name, content in self.ask("/execute/async", script=STORED_FILES, args=[]):
            (folder / name).write_bytes(bytes(content))
        with Bench(folder) as board:
            return {space for line in board.status()["filled"] for space in line}


def until(attempt, what, seconds=PATIENCE):
    end = time.monotonic() + seconds
    while not (result := attempt()):
        if time.monotonic() > end:
            raise TimeoutError(f"WebKit waited in vain for {what}.")
        time.sleep(0.05)  # between two looks
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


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


def test_a_child_plays_to_a_win_with_a_reload_on_the_way(webkit, server, tmp_path):
    beans = set()

    def fill(space):
        webkit.click(f"[data-key=a{space}]")
        beans.add(space)

    def is_buying():
        return webkit.text("#captions :last-child") == words("buy")

    def count_a_roll():
        webkit.press_dice_until("move")
        fill(int(re.search(r"\d", webkit.text("#turn"))[0]))
        until(lambda: webkit.phase != "move" or is_buying(), "the count to be taken")
        if webkit.phase == "move":
            fill(min(SPACES - beans))
            until(lambda: webkit.phase != "move", "the bean to be bought")

    webkit.ask("/url", url=server.url)
    webkit.run(EARS)
    webkit.start()
    hello = pytest.approx(phrasebook("english").seconds(Line("hello")), abs=0.1)
    until(lambda: hello in webkit.run("return played.map((it) => it.seconds)"), "the greeting")
    for key in ("a1", "g1", "dice"):
        webkit.press_and_listen(key)
    webkit.press_dice_until("roll")
    count_a_roll()
    until(lambda: webkit.stored_beans(tmp_path) == beans, "her bean to be stored")

    webkit.ask("/url", url=server.url)
    webkit.start()
    until(lambda: webkit.beans == beans, "her bean to come back")
    for _ in range(MOST_ROLLS):
        if beans != SPACES:
            count_a_roll()
    until(lambda: webkit.text("#turn") == "Winner: Blue.", "the win")
