"""What a 64-bit Pi needs is pinned and comes as wheels, or else the installer brings it."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from beanboard.maker.install.program import APT_PACKAGES
from beanboard.maker.install.wheels import VERSIONS, pinned_versions
from beanboard.platforms.pi.models import MODELS

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
NEEDED = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["pi"]]
BOOKWORM_GLIBC = 36


def resolved(python, *requirements):
    platforms = [
        f"--platform=manylinux_2_{minor}_aarch64" for minor in range(17, BOOKWORM_GLIBC + 1)
    ]
    target = [f"--python-version={python}", "--platform=manylinux2014_aarch64", *platforms]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--target=unused"]
    pinned = ["--only-binary=:all:", f"--constraint={VERSIONS}", "--report=-"]
    report = json.loads(subprocess.check_output([*pip, *pinned, *target, *requirements]))
    found = (each["metadata"] for each in report["install"])
    return {canonicalize_name(each["name"]): each["version"] for each in found}


@pytest.mark.parametrize("python", ["3.11", "3.13"])
def test_the_pins_are_all_that_pyproject_leads_to_and_have_wheels_for_aarch64(python):
    found = resolved(python, *(each for each in NEEDED if "lgpio" not in each))
    assert found | resolved(python, "--no-deps", "rpi-lgpio") == pinned_versions()


def test_lgpio_comes_from_apt_and_rpi_lgpio_is_pinned_within_its_bounds():
    (asked,) = (Requirement(each) for each in NEEDED if each.startswith("rpi-lgpio"))
    assert pinned_versions()[asked.name] in asked.specifier
    assert "python3-lgpio" in APT_PACKAGES


@pytest.mark.parametrize("python", ["3.11", "3.13"])
def test_the_pi_5s_other_pixel_driver_has_a_wheel(python):
    assert "adafruit-blinka-raspberry-pi5-neopixel" in resolved(
        python, MODELS["5"].neopixel_package
    )
