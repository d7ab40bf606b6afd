"""How a stick's unit learns that a grown-up has agreed, with no opening in either sandbox.

Each side writes only in its own runtime folder, which systemd empties when that unit ends. The
stick's unit makes an empty file with a name never used before, and the service answers with a file
of the same name. So no consent serves another stick, or a later visit.
"""

import os
from pathlib import Path

_STICKS = "beanboard-stick"  # beside the service's folder, with a folder for each stick's unit
_PREFIX = "stick-"


class Request:
    """A stick's request for a grown-up's consent. `runtime` is the service's folder."""

    def __init__(self, runtime: Path, device: str) -> None:
        self._runtime, self._name = runtime, _PREFIX + os.urandom(16).hex()
        (runtime.with_name(_STICKS) / device / self._name).touch()

    @property
    def is_granted(self) -> bool:
        return (self._runtime / self._name).exists()

    def others(self) -> set[str]:
        return requests(self._runtime) - {self._name}


def requests(runtime: Path) -> set[str]:
    """The requests' names: one for each stick that is waiting, or being written."""
    return {path.name for path in runtime.with_name(_STICKS).glob(f"*/{_PREFIX}*")}


def grant(runtime: Path, request: str) -> None:
    for earlier in runtime.glob(f"{_PREFIX}*"):
        earlier.unlink()
    (runtime / request).touch()
