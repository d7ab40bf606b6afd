"""Outside packages, made from the manual's example game."""

import shutil
import sys
import tomllib
from importlib import invalidate_caches
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "docs/example-game"


class Packages:
    """Installs copies of the example as pip would, under any name."""

    def __init__(self, folder):
        self.folder, self.installed = folder, []

    def install(self, name="doubles", code=lambda text: text, words=lambda text: text):
        shutil.copytree(EXAMPLE / "doubles", self.folder / name, dirs_exist_ok=True)
        for file, change in (("__init__.py", code), ("english.ftl", words)):
            path = self.folder / name / file
            path.write_text(change(path.read_text("utf-8").replace("doubles", name)), "utf-8")
        project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
        ((group, entries),) = project["entry-points"].items()
        (info := self.folder / f"{name}-1.0.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        target = entries["doubles"].replace("doubles", name)
        (info / "entry_points.txt").write_text(f"[{group}]\n{name} = {target}\n")
        self.installed.append(name)
        invalidate_caches()

    def uninstall(self, name="doubles"):
        shutil.rmtree(self.folder / f"{name}-1.0.dist-info")


@pytest.fixture
def packages(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path / "site")
    yield (packages := Packages(tmp_path / "site"))
    for name in packages.installed:
        sys.modules.pop(name, None)
