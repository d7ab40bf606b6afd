"""What the page plays, read from the Web Audio nodes that it starts."""

import io
import wave
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from beanboard.drivers.audio import RATE
from beanboard.engine.scripts.cues import Awake, Hush, Line, Say, Volume
from beanboard.engine.settings import Settings
from beanboard.platforms.page.updates import BoardListener
from beanboard.platforms.twin import Twin
from beanboard.sound.effects import effect_samples
from support.audio import record
from support.browser import EARS, played_once
from support.words import phrasebook

pytestmark = pytest.mark.long

# Playwright's own calls count as a touch, so the browser's refusal is staged.
HELD_BACK = """
const { resume } = AudioContext.prototype;
const touched = new Promise((allow) => addEventListener("pointerup", allow));
window.AudioContext = class extends AudioContext {
  constructor() { super(); this.suspend(); }
  resume() { return touched.then(() => resume.call(this)); }
};
"""


@pytest.fixture
def listener(visit):
    return lambda twin, script="": visit(twin, script=EARS + script)


def lasts(seconds):
    return pytest.approx(seconds, abs=0.01)


def test_a_page_plays_recordings_and_clips_once_touched_and_nothing_old(listener, tmp_path):
    record(tmp_path / "counting-1.wav", seconds=9)
    with Twin(Settings(volume=40, recordings=str(tmp_path))) as twin:
        player = listener(twin, HELD_BACK)
        expect(player.page.locator("#muted")).to_be_visible()
        player.click("a1")
        assert played_once(player, len) == [{"seconds": lasts(9), "gain": pytest.approx(0.4**2)}]
        expect(player.page.locator("#muted")).to_be_hidden()
        latecomer = listener(twin)
        latecomer.click("a2")
        clip = lasts(phrasebook().seconds(Line("counting-2")))
        assert played_once(latecomer, len)[0]["seconds"] == clip
        assert played_once(player, lambda played: played[1:])[0]["stopped"]


def test_a_roll_rattles_and_losing_the_board_stops_all_sound(listener):
    with Twin(Settings(), dice=[3], game="counting-1", players=1) as twin:
        player = listener(twin)
        player.press_dice()
        rattle = lasts(len(effect_samples("roll")) / RATE)
        assert played_once(player, lambda played: rattle in [each["seconds"] for each in played])
    player.sees_link("down")
    assert all(each["stopped"] for each in player.page.evaluate("played"))


def test_only_sounds_are_served_and_as_wav():
    fetch = build_opener(ProxyHandler({})).open
    with Twin(Settings()) as twin:
        with fetch(f"{twin.url}sounds/voice/hello.wav") as reply:
            body = io.BytesIO(reply.read())
        with wave.open(body) as wav:
            assert wav.getnframes() / RATE == lasts(phrasebook().seconds(Line("hello")))
        for path in ("voice/nothing", "effect/hello", "voice/..%2Fenglish%2Fhello"):
            with pytest.raises(HTTPError, match="404"):
                fetch(f"{twin.url}sounds/{path}.wav")


def test_a_page_obeys_hush_and_sleep(listener, tmp_path, monkeypatch):
    record(tmp_path / "hello.wav", seconds=9)
    listeners, on_cue = [], BoardListener.on_cue
    monkeypatch.setattr(BoardListener, "on_cue", lambda listener, _: listeners.append(listener))
    with Twin(Settings(recordings=str(tmp_path))) as twin:
        player = listener(twin)
        player.page.get_by_role("log").click()
        for count, ending in enumerate([Hush(), Awake(False)]):
            for cue in (Volume(50), Awake(True), Say("hello", "Hello")):
                on_cue(listeners[0], cue)
            assert "stopped" not in played_once(player, lambda played, n=count: played[n:])[-1]
            on_cue(listeners[0], ending)
            assert played_once(player, lambda played: played[-1].get("stopped"))
