"""Finds the copy of Beanboard that is to be installed: a clone, a wheel or a card's folder."""

import json
import shutil
import sys
from importlib import metadata
from pathlib import Path
from urllib.parse import unquote, urlsplit

from beanboard.errors import BeanboardError
from beanboard.platforms.pi.places import ENVIRONMENT

from .wheels import holds_every_wheel

_PACKAGED = ("pyproject.toml", "README.md", "LICENSE", "rules", "firmware", "systemd")


def find_source(given: Path | None) -> Path | None:
    """The clone, wheel or card's folder to install; None for the installed copy, which stays.

    It is never fetched by name: a package of that name elsewhere would be a stranger's.
    """
    if given is None and Path(sys.prefix) == Path(ENVIRONMENT):
        return None
    for source in [given] if given else [Path(__file__).parents[4], _where_pip_got_us()]:
        if source and source.suffix == ".whl" and source.is_file():
            return source.resolve()
        if given and holds_every_wheel(given):
            return given.resolve()
        if source and all((source / name).exists() for name in _PACKAGED):
            return source.resolve()
    problem = f"{given} is no clone or wheel of Beanboard" if given else "There is no clone here"
    raise BeanboardError(f"{problem}. Give one with --source.")


def clean_copy(clone: Path, folder: Path) -> Path:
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
