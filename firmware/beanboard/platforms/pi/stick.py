"""What `beanboard-stick@.service` runs as root: it mounts a stick, and says how things went.

It opens no file on the stick. `stick_files` does that, as the user beanboard.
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

from . import places
from .machine import Machine
from .stick_news import News, signals

_FILESYSTEMS = {"vfat": "utf8,shortname=mixed", "exfat": "iocharset=utf8"}
_MOUNT_POINT = Path("/tmp/stick")  # the unit has a /tmp of its own
_LIST_DISKS = ("lsblk", "--json", "--bytes", "--output", "NAME,FSTYPE,SIZE,MOUNTPOINT")
_LONGEST_WRITE = 300
_NOTICING_A_PULL = 2.0  # a write fails a moment before the kernel drops the device

_Device = dict[str, Any]


class NotForUsError(Exception):
    """The device is left alone, and nothing is said."""


def filesystem_to_mount(name: str, disks: list[_Device]) -> str:
    """`disks` is what lsblk lists. Raises FileNotFoundError for a device that has gone."""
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


def tell(machine: Machine, news: News) -> None:
    print(news.value, flush=True)
    # Until it is ready the service has no handler, and the signal would end it.
    if machine.unit_property(places.UNIT, "ActiveState") == "active":
        which = f"--signal={signals()[news]}"
        machine.ask("systemctl", "kill", "--kill-whom=main", which, places.UNIT)


def serve(machine: Machine, name: str) -> None:
    try:
        disks = json.loads(machine.ask(*_LIST_DISKS) or "")["blockdevices"]
        filesystem = filesystem_to_mount(name, disks)
        tell(machine, News.BUSY)
        user = pwd.getpwnam(places.USER)
        with _mounted(machine, name, filesystem, user):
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


def _with_its_parts(device: _Device) -> Iterator[_Device]:
    yield device
    for child in device.get("children", ()):
        yield from _with_its_parts(child)


@contextmanager
def _mounted(
    machine: Machine, name: str, filesystem: str, user: pwd.struct_passwd
) -> Iterator[None]:
    """A locked stick is mounted read-only, and the first write finds that out."""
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
    writer = (sys.executable, "-I", "-m", f"{__package__}.stick_files")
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
