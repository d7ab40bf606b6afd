"""What a 64-bit Pi needs comes as wheels, or else the installer brings it."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from beanboard.maker.install.program import APT_PACKAGES
from beanboard.platforms.pi.models import MODELS

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
BOOKWORM_GLIBC = 36


def resolves(python, *requirements):
    platforms = [
        f"--platform=manylinux_2_{minor}_aarch64" for minor in range(17, BOOKWORM_GLIBC + 1)
    ]
    target = [f"--python-version={python}", "--platform=manylinux2014_aarch64", *platforms]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--target=unused"]
    return subprocess.run([*pip, "--only-binary=:all:", *target, *requirements]).returncode == 0


@pytest.mark.parametrize("python", ["3.11", "3.13"])
def test_all_but_lgpio_has_a_wheel_for_aarch64(python):
    needed = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["pi"]]
    on_lgpio = [each for each in needed if "lgpio" in each]
    assert resolves(python, *set(needed) - set(on_lgpio), MODELS["5"].neopixel_package)
    assert resolves(python, "--no-deps", "rpi-lgpio")
    assert "python3-lgpio" in APT_PACKAGES or resolves(python, *on_lgpio)
