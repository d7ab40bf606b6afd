"""Puts the program itself on a Pi: apt's packages, and a virtual environment."""

import json
import re
import shutil
import sys
import zipfile
from importlib import metadata, util
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

from beanboard.engine.settings import Settings
from beanboard.errors import BeanboardError
from beanboard.platforms.pi.models import Model
from beanboard.platforms.pi.places import ENVIRONMENT, UNIT

from . import wheels
from .changes import Changes

# lgpio has no wheel for Python 3.13, so it comes from apt, and the environment sees apt's packages.
APT_PACKAGES = ("python3-venv", "python3-lgpio", "alsa-utils")
NEOPIXEL_NEEDS_A_NETWORK = (
    'pixels = "neopixel" needs a package from the network. Take that line out of '
    "beanboard.toml for now. Afterwards put it back, and run `sudo beanboard install`."
)
COMPILER = ("gcc", "libc6-dev", "python3-dev")  # rpi_ws281x has no wheel at all
VERSIONS = Path(__file__).with_name("versions.txt")

_PACKAGED = ("pyproject.toml", "README.md", "LICENSE", "rules", "firmware", "systemd")
_PYTHON = f"{ENVIRONMENT}/bin/python"
_VENV = ("/usr/bin/python3", "-m", "venv", "--system-site-packages")
_PIP = (_PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet")


def find_source(given: Path | None) -> Path | None:
    """The clone, wheel or card's folder to install; None for the installed copy, which stays.

    It is never fetched by name: a package of that name elsewhere would be a stranger's.
    """
    if given is None and Path(sys.prefix) == Path(ENVIRONMENT):
        return None
    for source in [given] if given else [Path(__file__).parents[4], _where_pip_got_us()]:
        if source and source.suffix == ".whl" and source.is_file():
            return source.resolve()
        if given and _holds_every_wheel(given):
            return given.resolve()
        if source and all((source / name).exists() for name in _PACKAGED):
            return source.resolve()
    problem = f"{given} is no clone or wheel of Beanboard" if given else "There is no clone here"
    raise BeanboardError(f"{problem}. Give one with --source.")


def install_program(
    changes: Changes, source: Path | None, settings: Settings, model: Model | None
) -> None:
    if source and _holds_every_wheel(source):
        _install_without_a_network(changes, source, settings, model)
        return
    back_end = [model.neopixel_package] if model and settings.pixels == "neopixel" else []
    _apt_install(changes, *APT_PACKAGES, *(COMPILER if back_end else ()))
    if source:
        changes.run(*_VENV, ENVIRONMENT)
        _pip_install(changes, source)
    if back_end:
        changes.run(*_PIP, "install", *back_end)


def pinned_versions() -> dict[str, str]:
    lines = VERSIONS.read_text().splitlines()
    return dict(line.split("==") for line in lines if not line.startswith("#"))


def _holds_every_wheel(folder: Path) -> bool:
    names = {wheels.project_of(path) for path in folder.glob("*.whl")}
    return names >= {"beanboard", *pinned_versions()}


def _install_without_a_network(
    changes: Changes, folder: Path, settings: Settings, model: Model | None
) -> None:
    environment = changes.machine.path(ENVIRONMENT)
    if changes.machine.is_live and not util.find_spec("lgpio"):
        raise BeanboardError("This system lacks python3-lgpio, which Raspberry Pi OS Lite has.")
    back_end = model.neopixel_module if model and settings.pixels == "neopixel" else None
    if back_end and not any(wheels.packages_of(environment).glob(f"{back_end}*")):
        raise BeanboardError(NEOPIXEL_NEEDS_A_NETWORK)
    if changes.machine.path(f"/etc/systemd/system/{UNIT}").exists():
        changes.run("systemctl", "stop", UNIT)
    changes.run(*_VENV, "--without-pip", ENVIRONMENT)
    pip = changes.machine.path("/usr/share/python-wheels").glob("pip-*.whl")  # for other games
    wanted = [*_one_of_each(folder), *pip]
    changes.make(f"unpack {len(wanted)} wheels", lambda: wheels.unpack(wanted, environment))
    changes.run(_PYTHON, "-I", "-m", f"{__package__}.compiling")
    changes.run("sync")
    changes.make("mark them as whole", lambda: wheels.mark_as_whole(wanted, environment))


def _one_of_each(folder: Path) -> list[Path]:
    """Of several wheels of one package, the pinned one, or else the highest by its numbers."""
    pins = pinned_versions()

    def rank(wheel: Path) -> tuple[bool, list[int]]:
        version = wheel.name.partition("-")[2].partition("-")[0]
        numbers = [int(digits) for digits in re.findall(r"\d+", version)]
        return version == pins.get(wheels.project_of(wheel)), numbers

    found = sorted(folder.glob("[!.]*.whl"), key=rank)  # a Mac leaves a ._ file beside each
    return sorted({wheels.project_of(wheel): wheel for wheel in found}.values())


def _apt_install(changes: Changes, *packages: str) -> None:
    def is_there(package: str) -> bool:
        query = ("dpkg-query", "--show", "--showformat=${db:Status-Status}", package)
        return changes.machine.is_live and changes.machine.ask(*query) == "installed"

    if missing := [package for package in packages if not is_there(package)]:
        changes.run("apt-get", "update")
        changes.run("apt-get", "install", "--yes", "--no-install-recommends", *missing)


def _pip_install(changes: Changes, source: Path) -> None:
    with TemporaryDirectory(prefix="beanboard-") as scratch:
        versions = Path(scratch, VERSIONS.name)
        versions.write_bytes(_versions_in(source))
        if source.is_dir():  # pip builds in place: as root, and with whatever an old build left
            source = _clean_copy(source, Path(scratch))
        changes.run(*_PIP, "install", "--constraint", versions, f"{source}[pi]")
        if source.is_file():  # pip passes over a wheel whose version it has already
            changes.run(*_PIP, "install", "--force-reinstall", "--no-deps", source)


def _versions_in(source: Path) -> bytes:
    """A later release has pins of its own, and an earlier one may have none."""
    name = f"beanboard/maker/install/{VERSIONS.name}"
    try:
        pins = source / "firmware" / name if source.is_dir() else zipfile.Path(source, name)
        return pins.read_bytes()
    except (OSError, zipfile.BadZipFile):  # pip says what is wrong with a damaged source
        return b""


def _clean_copy(clone: Path, folder: Path) -> Path:
    left_out = shutil.ignore_patterns("__pycache__", "*.egg-info")
    for name in _PACKAGED:
        if (clone / name).is_dir():
            shutil.copytree(clone / name, folder / name, ignore=left_out)
        else:
            shutil.copy(clone / name, folder)
    return folder


def _where_pip_got_us() -> Path | None:
    try:
        origin = json.loads(metadata.distribution("beanboard").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    url = urlsplit(origin.get("url", ""))
    return Path(unquote(url.path)) if url.scheme == "file" else None
