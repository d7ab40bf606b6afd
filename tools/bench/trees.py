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


def install_commit(commit: str, folder: Path) -> Tree:
    """Installs a commit as a Pi has it: from a wheel, in an environment of its own."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    subprocess.check_call([sys.executable, "-m", "venv", folder / ".venv"])
    python = folder / ".venv/bin/python"
    subprocess.check_call([python, "-m", "pip", "install", "--quiet", folder])
    return Tree(folder, python)


THIS = Tree(ROOT, Path(sys.executable))
