"""A computer's files and commands: this one's, or those of a card mounted under `root`."""

import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from beanboard.errors import BeanboardError, BusyError

from .places import UNIT

USE_64_BITS = "Flash the card with Raspberry Pi OS Lite (64-bit)."

_ELF_32_BIT = "\x7fELF\x01"


@dataclass(frozen=True)
class Machine:
    """The Pi's files and commands, or a folder that stands for its root."""

    root: Path = Path("/")

    @property
    def is_live(self) -> bool:
        """Whether this is the running computer, which is the only one that commands are run on."""
        return self.root.resolve() == Path("/")

    @property
    def is_32_bit(self) -> bool:
        """Whether its programs are 32-bit. Its kernel may still be 64-bit, on a Pi 4 or 5."""
        return self.read("/usr/bin/dpkg").startswith(_ELF_32_BIT)

    def path(self, absolute: str | Path) -> Path:
        return self.root / str(absolute).lstrip("/")

    def read(self, absolute: str | Path) -> str:
        """A file's text, which is empty if it cannot be read."""
        try:
            return self.path(absolute).read_text("latin-1")
        except OSError:
            return ""

    def ask(self, *command: str) -> str | None:
        """What a command prints, or None if it fails or is missing."""
        try:
            return subprocess.run(command, check=True, capture_output=True, text=True).stdout
        except (OSError, subprocess.CalledProcessError):
            return None

    def has_user(self, name: str) -> bool:
        return any(row.startswith(f"{name}:") for row in self.read("/etc/passwd").split("\n"))

    def unit_property(self, unit: str, name: str) -> str:
        """A property of a systemd unit, which is empty if systemd cannot be asked."""
        return (self.ask("systemctl", "show", "-P", name, unit) or "").strip()

    def run(self, *command: str | Path) -> None:
        try:
            subprocess.run(command, check=True, stdin=subprocess.DEVNULL)
        except (OSError, subprocess.CalledProcessError) as error:
            cause = error.strerror if isinstance(error, OSError) else "see its message above"
            raise BeanboardError(f"`{' '.join(map(str, command))}` failed: {cause}.") from error


@contextmanager
def service_paused(machine: Machine) -> Iterator[None]:
    """Stops the installed service for the length of the block, and then starts it again."""
    state = machine.unit_property(UNIT, "ActiveState")
    if state not in ("active", "activating"):  # the second is a service that keeps restarting
        yield
        return
    # A dropped SSH connection must not leave the board dead.
    numbers = (signal.SIGTERM, signal.SIGHUP)
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    if machine.ask("systemctl", "--no-ask-password", "stop", UNIT) is None:
        raise BusyError("The service has the board, and only root can pause it: use sudo.")
    try:
        yield
    finally:
        machine.ask("systemctl", "start", "--no-block", UNIT)
        for number, handler in before.items():
            signal.signal(number, handler)
