"""Real Chromium, and the twin's page as a player meets it."""

import os
import shutil
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
LAPTOP = {"width": 1366, "height": 700}
PATIENCE_MS = 15_000
DICE_REST_MS = 900
HURRY_MS = 200


@contextmanager
def launch_chromium():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"Browser tests need one of these on PATH: {', '.join(NAMES)}.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


class Player:
    """One open page. `problems` gathers script errors and anything that its policy refused."""

    def __init__(self, browser, url, viewport=LAPTOP, script="", **options):
        self.context = browser.new_context(viewport=viewport, **options)
        self.page = self.context.new_page()
        self.problems = []
        self.page.on("pageerror", self.problems.append)
        self.page.on("console", self._note_refusal)
        if script:
            self.page.add_init_script(script)
        self.page.goto(url)
        self.sees_link("up")

    def key(self, name):
        return self.page.locator(f'[data-key="{name}"]')

    def centre(self, name):
        box = self.key(name).locator(".target").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, name):
        self.page.mouse.click(*self.centre(name))

    def click_and_listen(self, name):
        latest = self.page.locator("#captions p").last
        before = latest.get_attribute("data-number")
        self.click(name)
        expect(latest).not_to_have_attribute("data-number", before)

    def hold(self, name):
        self.page.mouse.move(*self.centre(name))
        self.page.mouse.down()

    def press_dice(self):
        """Presses until the game moves on: `dice` counts only once it has been left alone."""
        status = self.page.locator("#status")
        before = status.text_content()
        for _ in range(PATIENCE_MS // DICE_REST_MS):
            self.click("dice")
            with suppress(AssertionError):
                return expect(status).not_to_have_text(before, timeout=DICE_REST_MS)
        raise AssertionError(f"`dice` did nothing in {before}")

    def hand_in(self, squares):
        for square in squares:
            self.click_and_listen(f"g{square}")
        self.press_dice()

    def place(self, square):
        """`dice` has the square judged at once. `help` lights when she has been called."""
        expect(self.key("help")).not_to_have_attribute("data-light", "dark")
        self.click_and_listen(f"g{square}")
        self.press_dice()

    def hurry_until(self, phase):
        """Any press cuts the scoring short, and `help` does nothing else there."""
        for _ in range(PATIENCE_MS // HURRY_MS):
            self.click("help")
            with suppress(AssertionError):
                body = self.page.locator("body")
                return expect(body).to_have_attribute("data-phase", phase, timeout=HURRY_MS)
        raise AssertionError(f"The game never reached {phase}.")

    def score_sheet(self):
        rows = self.page.get_by_role("region", name="Score sheet").get_by_role("row").all()
        return [row.locator("th, td").all_text_contents() for row in rows]

    def open_drawer(self):
        self.page.get_by_text("Developer drawer").click()

    def sees_link(self, state):
        expect(self.page.locator("body")).to_have_attribute("data-link", state)

    def sees_phase(self, phase):
        expect(self.page.locator("body")).to_have_attribute("data-phase", phase)

    def hears(self, text):
        """As a screen reader would."""
        expect(self.page.get_by_role("status")).to_have_text(text)

    def sees_light(self, name, light):
        expect(self.key(name)).to_have_attribute("data-light", light)

    def sees_closed(self, keys):
        """Needs the drawer open."""
        expect(self.page.locator("#closed")).to_have_text(keys)

    def _note_refusal(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)
