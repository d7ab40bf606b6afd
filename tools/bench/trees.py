"""The copies of Beanboard that are measured: this one, and that of an earlier commit."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from .process import ROOT


class Tree(NamedTuple):
    """A source tree, and the Python in which it is installed."""

    root: Path
    python: Path


THIS = Tree(ROOT, Path(sys.executable))


def install_commit(commit: str, folder: Path) -> Tree:
    """Installs a commit as `make bench` installs this tree: editable, in its own environment."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    subprocess.check_call([sys.executable, "-m", "venv", folder / ".venv"])
    python = folder / ".venv/bin/python"
    subprocess.check_call([python, "-m", "pip", "install", "--quiet", "--editable", folder])
    return Tree(folder, python)
