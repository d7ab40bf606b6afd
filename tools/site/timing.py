"""Measures the built site in Chromium: `python -m tools.site.timing`."""

import shutil
import statistics
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import sync_playwright

from beanboard.languages import ENGLISH
from tools.site.sounds import REST

_VISITS = 5
_sent: list[tuple[str, int]] = []


class _Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source: Any, outputfile: Any) -> None:
        _sent.append((self.path, outputfile.write(source.read())))

    def log_message(self, *_: object, **__: object) -> None:
        pass


def _visit(playwright: Any, profile: str, url: str) -> tuple[float, int, int]:
    """In a browser just opened: the seconds to the menu, the bytes to play, and all the bytes."""
    browser = playwright.chromium.launch_persistent_context(
        profile, executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
    )
    page, began = browser.pages[0], time.monotonic()
    page.goto(url)
    page.wait_for_selector('[data-key="dice"]').evaluate("button => button.click()")
    page.wait_for_selector('[data-link="up"]')
    seconds = time.monotonic() - began
    page.wait_for_selector('[data-word="offline-ready"]', state="attached", timeout=90_000)
    browser.close()
    to_play = sum(size for path, size in _sent if f"/sounds/{REST}" not in path)
    return seconds, to_play, sum(size for _, size in _sent)


def main() -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory="site"))
    Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        url = f"http://127.0.0.1:{server.server_port}/"
        (seconds, first, whole), *later = (
            _visit(playwright, profile, url) for _ in range(_VISITS + 1)
        )
    print(
        f"First visit: {seconds:.1f} s; {first / 1e6:.1f} MB to play, {whole / 1e6:.1f} MB in all"
    )
    voice = sum(size for path, size in _sent if f"/sounds/{ENGLISH}-" in path)
    print(f"The voice's first pack: {voice / 1e6:.1f} MB")
    print(
        f"Later visits: {statistics.median(it[0] for it in later):.1f} s, the median of {_VISITS}"
    )


if __name__ == "__main__":
    main()
