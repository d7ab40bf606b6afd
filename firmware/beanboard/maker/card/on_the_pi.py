"""Runs the installer with nobody watching, and restarts the Pi once if config.txt needs that."""

import re
import time
from collections.abc import Callable
from pathlib import Path

from beanboard.errors import BeanboardError
from beanboard.files.wholefile import sync_folder
from beanboard.maker.install import install
from beanboard.platforms.pi import places
from beanboard.platforms.pi.machine import Machine

READ_ONLY = "The system is read-only. Take overlayroot=... out of cmdline.txt for one start."

_LOOKS, _BETWEEN_LOOKS = 300, 2.0
_NEW_USER_DIALOG = "userconfig.service"


def install_from(
    folder: Path, machine: Machine | None = None, sleep: Callable[[float], object] = time.sleep
) -> str | None:
    """Installs from the card's folder. Gives the reason if that fails, and otherwise None."""
    machine = machine or Machine()
    if re.search(r"^\S+ / overlay ", machine.read("/proc/mounts"), re.MULTILINE):
        return READ_ONLY
    try:
        if not machine.path(places.COMMAND).exists():
            _wait_for_cloud_init(machine, sleep)
            machine.run("sync")
        needs_reboot = install(machine, source=folder, is_watched=False)
        # Before the restart, so that no restart can lead to another.
        (folder / places.CARD_WAITING).replace(folder / places.CARD_DONE)
        sync_folder(folder)
        if needs_reboot:
            _wait_for_cloud_init(machine, sleep)
            print("The Pi restarts once, and then the board says hello.")
            machine.run("systemctl", "--no-block", "reboot")
    except BeanboardError as error:
        return str(error)
    return None


def _wait_for_cloud_init(machine: Machine, sleep: Callable[[float], object]) -> None:
    """Waits for Imager's own steps, which may edit config.txt and would not survive a restart."""
    for _ in range(_LOOKS):
        rows = (machine.ask("systemctl", "list-jobs", "--no-legend", "--full") or "").splitlines()
        jobs = {words[1]: words[-1] for words in map(str.split, rows) if len(words) == 4}
        stages = {state for unit, state in jobs.items() if unit.startswith("cloud-")}
        # With no user set, a dialog holds the last stage back until somebody brings a keyboard.
        if not stages or (stages == {"waiting"} and jobs.get(_NEW_USER_DIALOG) == "running"):
            return
        sleep(_BETWEEN_LOOKS)
