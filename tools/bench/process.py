"""Starts a subject, and watches it from outside. Linux only."""

import json
import os
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
_LONGEST_START = 30


@dataclass(frozen=True)
class Subject:
    command: Sequence[str | Path]
    folder: Path
    environment: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Running:
    process: "subprocess.Popen[bytes]"
    seconds_to_ready: float

    def mebibytes(self) -> float:
        pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self) -> float:
        """The CPU time of all its threads, to the nanosecond; see clock_getcpuclockid(3)."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def results(self) -> dict[str, list[float]]:
        results: dict[str, list[float]] = json.loads(self.process.communicate()[0].splitlines()[-1])
        return results

    def seconds_to_stop(self) -> float:
        began = time.perf_counter()
        self.process.terminate()
        self.process.communicate()
        return time.perf_counter() - began


@contextmanager
def running(subject: Subject, presses: int = 0) -> Iterator[Running]:
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.bind(f"{folder}/ready")
        line.settimeout(_LONGEST_START)
        orders = {"NOTIFY_SOCKET": f"{folder}/ready", "BENCH_PRESSES": str(presses)}
        environment = {**os.environ, "PYTHONPATH": str(ROOT), **orders, **subject.environment}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        began = time.perf_counter()
        with subprocess.Popen(
            subject.command,
            cwd=subject.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            try:
                line.recv(64)
                yield Running(process, time.perf_counter() - began)
            except TimeoutError:
                process.kill()
                raise SystemExit(
                    f"{subject.command}:\n{process.communicate()[0].decode()}"
                ) from None
            finally:
                process.kill()
