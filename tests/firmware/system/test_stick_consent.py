"""The stick's unit and the service's engine together, with folders for the kernel and systemd."""

import json
import shutil
import sys
from types import SimpleNamespace

import pytest

if sys.platform != "linux":
    pytest.skip("udev and real-time signals are Linux's", allow_module_level=True)

from beanboard.board import load_board
from beanboard.engine.loop import Listeners
from beanboard.engine.scripts.cues import Consent
from beanboard.engine.settings import Settings
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.mock import Rig
from beanboard.platforms.pi import places
from beanboard.platforms.pi.machine import Machine
from beanboard.platforms.process import pass_on_consent
from beanboard.platforms.service import Service
from beanboard.platforms.stick import mounting
from beanboard.platforms.stick.consent import Request, requests
from beanboard.platforms.stick.news import News, signals
from beanboard.storage.record.transfer import device_name
from support.pi import everything_in

DISK = {"name": "sda", "fstype": "vfat", "size": 1, "mountpoint": None}


class Pi:
    """In place of `Machine`. The board runs whenever the stick's unit sleeps."""

    def __init__(self, root):
        self.path, self.read = Machine(root).path, Machine(root).read
        self.state, self.told, self.commands, self.sticks = "active", [], [], 0
        self.runtime, self.saves = self.path(places.RUNTIME), self.path(places.SAVES)
        self.runtime.mkdir(parents=True)
        self.clock, board = VirtualClock(), load_board()
        self.rig = Rig(board, Settings(), self.clock)
        self.service = Service(board, Settings(), self.rig.hardware, Listeners(self._hear))
        self._plan = []

    def visit(self, *plan):
        """Whether it was mounted. A step of the plan is its second and what happens then."""
        self.put_in()
        self.commands.clear()
        self._plan = [(self.clock.now() + at, step) for at, step in plan]
        mounting.serve(self, "sda")
        shutil.rmtree(self.runtime.with_name("beanboard-stick") / "sda")
        self.sleep(0.5)
        return "mount" in self.commands

    def put_in(self):
        self.sticks += 1
        self.path("/sys/class/block/sda").mkdir(parents=True, exist_ok=True)
        self.path("/sys/class/block/sda/diskseq").write_text(f"{self.sticks}\n")
        self.unit_for("sda")

    def pull(self):
        shutil.rmtree(self.path("/sys/class/block/sda"))

    def unit_for(self, device):
        (self.runtime.with_name("beanboard-stick") / device).mkdir(parents=True, exist_ok=True)

    def hold(self, keys=("help", "menu"), seconds=3.2):
        for change, wait in ((self.rig.wiring.close, seconds), (self.rig.wiring.open, 0.2)):
            for key in keys:
                change(key)
            self._run(wait)

    def sleep(self, seconds):
        self._run(seconds)
        if self._plan and self._plan[0][0] <= self.clock.now():
            self._plan.pop(0)[1]()

    def unit_property(self, *_):
        return self.state

    def run(self, *command):
        self.commands.append(command[0])

    def ask(self, *command):
        if command[0] == "lsblk":
            return json.dumps({"blockdevices": [DISK]})
        (news,) = (it for it, number in signals().items() if f"--signal={number}" in command)
        self._announce(news.value)
        return ""

    def _announce(self, phrase):
        self.told.append(phrase.removeprefix("stick-"))
        self.service.announce(phrase)

    def _hear(self, cue):
        if isinstance(cue, Consent):
            pass_on_consent(self.runtime, requests(self.runtime), self.saves, self._announce)

    def _run(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.service.step()
            self.clock.sleep(0.05)


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path)
    monkeypatch.setattr(mounting, "time", SimpleNamespace(sleep=pi.sleep, monotonic=pi.clock.now))
    monkeypatch.setattr(mounting, "_MOUNT_POINT", tmp_path / "mounted")
    monkeypatch.setattr(mounting, "_write_as", lambda _: News.DONE)
    monkeypatch.setattr("pwd.getpwnam", lambda _: SimpleNamespace(pw_uid=1, pw_gid=1))
    with pi.service:
        yield pi
    pi.rig.hardware.close()


def test_the_grown_ups_hold_lets_one_stick_be_written_once(pi):
    assert pi.visit((100, pi.hold))
    assert not pi.visit()
    assert pi.visit((1, pi.hold))
    assert pi.told == ["ask", "busy", "done", "ask", "gone", "ask", "busy", "done"]


def test_the_board_has_its_name_by_then_since_the_sticks_unit_cannot_store_one(pi):
    pi.visit((1, pi.hold))
    before = everything_in(pi.saves)
    device_name(pi.saves)
    assert everything_in(pi.saves) == before


def test_no_other_keys_and_no_shorter_hold_will_do(pi):
    tries = [(["help"],), (["menu"],), (["dice", "help"],), (["help", "menu"], 2)]
    assert not pi.visit(*((1, lambda it=it: pi.hold(*it)) for it in tries))


def test_the_wait_ends_after_two_minutes_and_a_hold_before_or_after_it_is_no_consent(pi):
    pi.hold()
    began = pi.clock.now()
    assert not pi.visit()
    assert pi.clock.now() - began == pytest.approx(120, abs=1)
    pi.hold()
    assert list(pi.runtime.iterdir()) == []


def test_a_stick_that_is_pulled_while_it_waits_is_let_go_in_silence(pi):
    assert not pi.visit((1, pi.pull), (2, pi.hold))
    assert pi.told == ["ask", "gone"]


def test_consent_does_not_pass_to_a_stick_that_takes_its_place(pi):
    assert not pi.visit((1, lambda: (pi.hold(), pi.put_in())))


def test_with_the_service_stopped_nothing_is_mounted(pi):
    pi.state = "inactive"
    assert not pi.visit((1, pi.hold))
    assert pi.told == []


def test_with_two_sticks_in_neither_is_written_until_one_is_taken_out(pi):
    def take_the_other_out():
        assert (other.is_granted, pi.commands, pi.told) == (False, [], ["ask", "ask"])
        pi.service.announce(News.GONE.value)
        shutil.rmtree(pi.runtime.with_name("beanboard-stick") / "sdb")

    pi.unit_for("sdb")
    other = Request(pi.runtime, "sdb")
    assert pi.visit((1, pi.hold), (10, take_the_other_out), (15, pi.hold))
    assert not other.is_granted
