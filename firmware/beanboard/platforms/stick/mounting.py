"""What `beanboard-stick@.service` runs as root: it asks for a grown-up, and mounts the stick.

It opens no file on the stick. `files.py` does that, as the user beanboard.
"""

import json
import pwd
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from beanboard.errors import BeanboardError
from beanboard.platforms.pi import places
from beanboard.platforms.pi.machine import Machine

from .consent import Request
from .news import News, signals

_FILESYSTEMS = {"vfat": "utf8,shortname=mixed", "exfat": "iocharset=utf8"}
_MOUNT_POINT = Path("/tmp/stick")  # the unit has a /tmp of its own
_LIST_DISKS = ("lsblk", "--json", "--bytes", "--output", "NAME,FSTYPE,SIZE,MOUNTPOINT")
_LONGEST_WAIT, _BETWEEN_LOOKS = 120, 0.2
_LONGEST_WRITE = 300
_NOTICING_A_PULL = 2.0  # a write fails a moment before the kernel drops the device

_Device = dict[str, Any]


class NotForUsError(Exception):
    """The device is not a stick for the report. It is left alone, and nothing is said."""


def filesystem_to_mount(name: str, disks: list[_Device]) -> str:
    """Picks the stick's filesystem from lsblk's `disks`. Raises FileNotFoundError if it is gone."""
    for disk in disks:
        parts = {part["name"]: part for part in _with_its_parts(disk)}
        if name not in parts:
            continue
        if any(part["mountpoint"] for part in parts.values()):
            raise NotForUsError("the system is using that disk")
        usable = [part for part in parts.values() if part["fstype"] in _FILESYSTEMS]
        # With two, the first would say that the stick may be pulled while the second is written.
        if not usable or max(usable, key=lambda part: part["size"])["name"] != name:
            raise NotForUsError("it is not the disk's largest FAT or exFAT filesystem")
        return str(parts[name]["fstype"])
    raise FileNotFoundError(f"there is no {name}")


def tell(machine: Machine, news: News) -> bool:
    """Has the service say this news, and gives whether the service was running."""
    print(news.value, flush=True)
    # Until it is ready the service has no handler, and the signal would end it.
    if machine.unit_property(places.UNIT, "ActiveState") != "active":
        return False
    which = f"--signal={signals()[news]}"
    return machine.ask("systemctl", "kill", "--kill-whom=main", which, places.UNIT) is not None


def serve(machine: Machine, name: str) -> None:
    try:
        disks = json.loads(machine.ask(*_LIST_DISKS) or "")["blockdevices"]
        filesystem = filesystem_to_mount(name, disks)
        medium = _medium_in(machine, name)
        _wait_for_a_grown_up(machine, name, medium)
        tell(machine, News.BUSY)
        user = pwd.getpwnam(places.USER)
        with _mounted(machine, name, filesystem, user):
            if _medium_in(machine, name) != medium:
                raise FileNotFoundError(f"{name} is no longer the stick that was agreed to")
            news = _write_as(user)
    except NotForUsError as reason:
        print(f"{name} is left alone: {reason}")
        return
    except (OSError, ValueError, KeyError, BeanboardError, subprocess.SubprocessError) as error:
        print(error, flush=True)
        news = News.FAILED
    if news in (News.FAILED, News.LOCKED):
        time.sleep(_NOTICING_A_PULL)
    tell(machine, news if machine.path(f"/sys/class/block/{name}").exists() else News.PULLED)


def _wait_for_a_grown_up(machine: Machine, name: str, medium: str) -> None:
    """Raises NotForUsError unless one agrees in time, while that very stick is in."""
    request, others = Request(machine.path(places.RUNTIME), name), set[str]()
    if not tell(machine, News.ASK):
        raise NotForUsError("the service is not running, so no grown-up can be asked")
    ends_at = time.monotonic() + _LONGEST_WAIT
    while medium and _medium_in(machine, name) == medium and time.monotonic() < ends_at:
        if request.is_granted:
            return
        before, others = others, request.others()
        if before - others:  # another stick's last news has ended the board's wait
            tell(machine, News.ASK)
        time.sleep(_BETWEEN_LOOKS)
    tell(machine, News.GONE)
    raise NotForUsError("no grown-up agreed")


def _medium_in(machine: Machine, name: str) -> str:
    """The kernel's number for this stick, which no later one will have. Empty if it has gone."""
    device = f"/sys/class/block/{name}"
    return machine.read(f"{device}/diskseq") or machine.read(f"{device}/../diskseq")


def _with_its_parts(device: _Device) -> Iterator[_Device]:
    yield device
    for child in device.get("children", ()):
        yield from _with_its_parts(child)


@contextmanager
def _mounted(
    machine: Machine, name: str, filesystem: str, user: pwd.struct_passwd
) -> Iterator[None]:
    """Mounts the stick. A locked one is mounted read-only, and the first write finds that out."""
    owner = f"uid={user.pw_uid},gid={user.pw_gid},umask=077"
    options = f"noexec,nosuid,nodev,noatime,{owner},{_FILESYSTEMS[filesystem]}"
    plainly = ("--no-mtab", "--internal-only")
    _MOUNT_POINT.mkdir(exist_ok=True)
    machine.run("mount", *plainly, "-t", filesystem, "-o", options, f"/dev/{name}", _MOUNT_POINT)
    try:
        yield
    finally:
        machine.run("umount", *plainly, "--no-canonicalize", _MOUNT_POINT)


def _write_as(user: pwd.struct_passwd) -> News:
    writer = (sys.executable, "-I", "-m", f"{__package__}.files")
    done = subprocess.run(
        [*writer, _MOUNT_POINT, places.SAVES, places.SETTINGS],
        user=user.pw_uid,
        group=user.pw_gid,
        extra_groups=[],
        stdout=subprocess.PIPE,
        text=True,
        timeout=_LONGEST_WRITE,
        check=True,
    )
    return News(done.stdout.strip())


if __name__ == "__main__":
    serve(Machine(), sys.argv[1])
