import signal
import socket
import subprocess
import sys
from queue import Queue
from urllib.request import ProxyHandler, build_opener

import pytest

from beanboard.engine.settings import Settings
from beanboard.errors import BeanboardError, HardwareError
from beanboard.platforms.service import Service
from beanboard.platforms.twin import serve

SERVE = """
import signal
from beanboard.engine.settings import Settings
from beanboard.platforms.twin import serve
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
serve(Settings(), port=0, open_browser=False)
"""


def test_a_busy_port_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BeanboardError, match=f"Port {port} is in use.*--port"):
            serve(Settings(), port=port, open_browser=False)


def test_the_browser_is_opened_and_a_dying_service_ends_the_server(monkeypatch, capsys):
    def die(_):
        raise HardwareError("The keys stopped answering.")

    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr(Service, "run", die)
    with pytest.raises(HardwareError, match="stopped answering"):
        serve(Settings(), port=0)
    assert opened.get(timeout=15) in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals.")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_url_and_stops_cleanly(stop):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SERVE], text=True, **pipes) as process:
        try:
            [url] = [word for word in process.stdout.readline().split() if "://" in word]
            with build_opener(ProxyHandler({})).open(url, timeout=15) as page:
                assert b"Beanboard" in page.read()
            process.send_signal(stop)
            assert process.communicate(timeout=15) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()
