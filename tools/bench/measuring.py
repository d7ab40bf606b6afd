"""Measures starts, waiting and presses. Subjects take turns or run together, to share noise."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from statistics import median
from typing import NamedTuple

from .process import Subject, running

_TO_SETTLE = 6  # for the greeting to end, and a sleepy board to drop off


class Resting(NamedTuple):
    cpu_share: float
    mebibytes: float
    seconds_to_stop: float


def starts(subjects: Mapping[str, Subject], count: int) -> dict[str, float]:
    seconds: dict[str, list[float]] = {name: [] for name in subjects}
    for _ in range(count):
        for name, subject in subjects.items():
            with running(subject) as it:
                seconds[name].append(it.seconds_to_ready)
    return {name: median(each) for name, each in seconds.items()}


def at_rest(subjects: Mapping[str, Subject], seconds: float) -> dict[str, Resting]:
    with ExitStack() as stack:
        started = {name: stack.enter_context(running(it)) for name, it in subjects.items()}
        time.sleep(_TO_SETTLE)
        before = {name: it.cpu_seconds() for name, it in started.items()}
        time.sleep(seconds)
        shares = {name: (it.cpu_seconds() - before[name]) / seconds for name, it in started.items()}
        return {
            name: Resting(shares[name], it.mebibytes(), it.seconds_to_stop())
            for name, it in started.items()
        }


def pressed(subject: Subject, presses: int) -> dict[str, list[float]]:
    with running(subject, presses) as it:
        return it.results()


@contextmanager
def no_core_halting() -> Iterator[None]:
    """Keeps every core busy, since a virtual machine can take milliseconds to wake one."""
    with ExitStack() as stack:
        for core in os.sched_getaffinity(0):
            spinner = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
            stack.callback(spinner.kill)
            os.sched_setaffinity(spinner.pid, {core})
            os.sched_setscheduler(spinner.pid, os.SCHED_IDLE, os.sched_param(0))
        yield
