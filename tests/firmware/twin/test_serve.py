import asyncio
import signal
import socket
import subprocess
import sys
from queue import Queue
from urllib.request import ProxyHandler, build_opener

import pytest

from beanboard.cli import main
from beanboard.engine.settings import Settings
from beanboard.errors import BeanboardError, HardwareError
from beanboard.platforms.service import Service
from beanboard.platforms.twin import Twin, runner, serve
from support.sockets import press_until_it_speaks
from support.words import words

SERVE = """
import signal
from beanboard.engine.settings import Settings
from beanboard.platforms.twin import serve
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
serve(Settings(), port=0, open_browser=False, saves=False)
"""


def test_a_busy_port_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BeanboardError, match=f"Port {port} is in use.*--port"):
            serve(Settings(), port=port, open_browser=False, saves=False)


def test_the_browser_is_opened_and_a_dying_service_ends_the_server(monkeypatch, capsys):
    def die(_):
        raise HardwareError("The keys stopped answering.")

    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr(Service, "run", die)
    with pytest.raises(HardwareError, match="stopped answering"):
        serve(Settings(), port=0, saves=False)
    assert opened.get(timeout=15) in capsys.readouterr().out


@pytest.mark.parametrize("flags", [[], ["--no-saves"]])
def test_sim_saves_in_the_users_own_folder_unless_asked_not_to(
    monkeypatch, tmp_path, capsys, flags
):
    def play(twin):
        asyncio.run(press_until_it_speaks(twin, "a2", words("counting-2")))

    monkeypatch.setattr("platformdirs.user_state_path", lambda name, **_: tmp_path / name)
    monkeypatch.setattr(Twin, "wait", play)
    assert main(["sim", "--port", "0", "--no-browser", *flags]) == 0
    is_said = f"It saves in {tmp_path / 'beanboard'}" in capsys.readouterr().out
    assert is_said == (tmp_path / "beanboard/save.json").exists() == (not flags)


def test_the_code_is_printed_when_the_host_is_not_the_usual_one(monkeypatch, capsys):
    codes = []
    monkeypatch.setattr(runner, "LOOPBACK", ())
    monkeypatch.setattr(Twin, "wait", lambda twin: codes.append(twin.code))
    for _ in range(2):
        serve(Settings(), port=0, open_browser=False, saves=False)
        assert codes[-1] in capsys.readouterr().out
    assert codes[0] != codes[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals.")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_url_and_stops_cleanly(stop):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SERVE], text=True, **pipes) as process:
        try:
            [url] = [word for word in process.stdout.readline().split() if "://" in word]
            with build_opener(ProxyHandler({})).open(url, timeout=15) as page:
                assert b"Beanboard" in page.read()
            assert process.stdout.readline() == "It saves nothing.\n"
            process.send_signal(stop)
            assert process.communicate(timeout=15) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()
