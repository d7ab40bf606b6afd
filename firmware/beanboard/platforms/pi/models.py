"""The Raspberry Pis that can run the board: what each needs, and how it reads config.txt."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .machine import Machine

_MODEL_FILTER = re.compile(r"(pi|cm)\d\S*|none")


class Model(NamedTuple):
    name: str
    filters: tuple[str, ...]  # the [sections] of config.txt that it reads, its own first
    clock: tuple[str, ...]  # SPI's clock follows the core's, so the core's is pinned
    neopixel_package: str = "rpi_ws281x>=4"
    neopixel_module: str = "_rpi_ws281x"
    has_power_button: bool = False


MODELS = {
    "zero2": Model("Zero 2", ("pi02", "pi0w", "pi0"), ("core_freq=250",)),
    "3": Model("3", ("pi3", "pi3+"), ("core_freq=250",)),
    "4": Model("4", ("pi4",), ("core_freq=500", "core_freq_min=500")),
    "5": Model(
        "5",
        ("pi5",),
        (),
        "Adafruit-Blinka-Raspberry-Pi5-Neopixel>=1.0.0rc2",
        "adafruit_raspberry_pi5_neopixel_write",
        has_power_button=True,
    ),
}
SUPPORTED = "a Raspberry Pi Zero 2 W, 3, 4 or 5"


def model_name(machine: Machine) -> str:
    """As in "Raspberry Pi 4 Model B Rev 1.5"; empty on a PC."""
    in_cpuinfo = "".join(re.findall(r"^Model\s*: (.*)", machine.read("/proc/cpuinfo"), re.M))
    return machine.read("/proc/device-tree/model").strip("\0\n ") or in_cpuinfo


def model_of(machine: Machine) -> Model | None:
    name = model_name(machine).replace("Compute Module ", "")
    return next((it for it in MODELS.values() if name.startswith(f"Raspberry Pi {it.name}")), None)


def lines_for(model: Model, text: str) -> Iterator[str]:
    """The lines that this model obeys. A filter on anything else is taken to pass."""
    applies = True
    for line in map(str.strip, text.splitlines()):
        if section := re.match(r"\[(.*?)\]", line.lower()):
            if section[1] == "all" or _MODEL_FILTER.fullmatch(section[1]):
                applies = section[1] in ("all", *model.filters)
        elif applies and line and not line.startswith("#"):
            yield line


def last_values(model: Model, text: str) -> dict[str, str]:
    """Each setting and each dtparam. A later line overrides an earlier one."""
    values = {}
    for line in lines_for(model, text):
        is_dtparam = line.startswith("dtparam=")
        for setting in line.removeprefix("dtparam=").split(",") if is_dtparam else [line]:
            name, _, value = setting.partition("=")
            values["i2c_arm" if name in ("i2c", "i2c1") else name] = value or "on"
    return values


def overlay_pins(line: str) -> set[int]:
    """The GPIOs that a dtoverlay line takes, for those overlays that makers often have."""
    if not (found := re.match(r"\s*dtoverlay=([\w-]+)(.*)", line)):
        return set()
    name, options = found.groups()
    chosen = re.search(r"gpio_?pin=(\d+)", options)
    if name.startswith("w1-gpio"):
        return {int(chosen[1]) if chosen else 4}
    if name in ("gpio-fan", "gpio-ir", "gpio-poweroff", "pps-gpio"):
        usual = {"gpio-fan": 12, "gpio-poweroff": 26}.get(name, 18)
        return {int(chosen[1]) if chosen else usual}
    if name == "max98357a" and not re.search("no-sdmode|sdmode-pin", options):
        return {4}
    if name in ("i2c1", "i2c1-pi5", "i2c-rtc", "i2c-sensor"):
        return {2, 3}
    return {7} if name == "spi0-2cs" else set()
