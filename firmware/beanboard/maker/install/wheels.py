"""Which wheels a Pi gets: the pinned versions, and what a wheel's name says."""

import re
import sys
from pathlib import Path

VERSIONS = Path(__file__).with_name("versions.txt")


def pinned_versions() -> dict[str, str]:
    lines = VERSIONS.read_text().splitlines()
    return dict(line.split("==") for line in lines if not line.startswith("#"))


def project_of(path: Path) -> str:
    """The name on a wheel or a .dist-info folder, spelt as in versions.txt."""
    return re.sub(r"[_.]+", "-", path.name.split("-")[0]).lower()


def packages_of(environment: Path) -> Path:
    return environment / "lib/python{}.{}/site-packages".format(*sys.version_info)


def holds_every_wheel(folder: Path) -> bool:
    names = {project_of(path) for path in folder.glob("*.whl")}
    return names >= {"beanboard", *pinned_versions()}


def one_of_each(folder: Path) -> list[Path]:
    """Of several wheels of one package, the pinned one, or else the highest by its numbers."""
    pins = pinned_versions()

    def rank(wheel: Path) -> tuple[bool, list[int]]:
        version = wheel.name.partition("-")[2].partition("-")[0]
        numbers = [int(digits) for digits in re.findall(r"\d+", version)]
        return version == pins.get(project_of(wheel)), numbers

    found = sorted(folder.glob("[!.]*.whl"), key=rank)  # a Mac leaves a ._ file beside each
    return sorted({project_of(wheel): wheel for wheel in found}.values())
