"""Which GPIOs a line of config.txt takes. The overlays' facts are in overlays.toml."""

import re
import tomllib
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from importlib import resources

from .config_txt import Overlay, Setting
from .models import Model

I2C, I2S, SPI0 = frozenset({2, 3}), frozenset(range(18, 22)), frozenset(range(8, 12))

_OTHER_I2C, _OTHER_SPI = ("i2c[02-6]", "i2c_csi_dsi*", "i2c-path"), ("*spi[1-6]*",)
_RULE = re.compile(r"(?:(?P<only_with>.+)\?)?(?P<pins>[^!]+)(?:!(?P<not_with>.+))?")
_PAIR = re.compile(r"pins_(\d+)_(\d+)")
_HEADER = range(28)


def overlay_pins(overlay: Overlay, model: Model) -> frozenset[int] | None:
    """The GPIOs that an overlay takes, or None if the overlay is not known."""
    rules = _rules(overlay.name, model)
    if rules is None:
        return None
    return frozenset(pin for rule in rules for pin in _by_rule(rule, overlay.parameters))


def is_sound_card(overlay: Overlay, model: Model) -> bool:
    return "i2s" in (_rules(overlay.name, model) or ())


def setting_pins(setting: Setting) -> frozenset[int]:
    if setting.name == "gpio":  # an input or a pull is undone by whoever then uses the pin
        pins, _, attributes = setting.value.partition("=")
        return _listed(pins) if re.search(r"\b(op|a\d)\b", attributes) else frozenset()
    if setting.name in ("dtparam=act_led_gpio", "dtparam=pwr_led_gpio"):
        return _numbered(setting.value)
    if setting.name == "enable_jtag_gpio" and setting.value != "0":
        return _listed("22-27")
    return I2S if (setting.name, setting.value) == ("dtparam=i2s", "off") else frozenset()


def _rules(name: str, model: Model) -> list[str] | None:
    """The facts about an overlay, or about its Pi 5 version where a Pi 5 loads that."""
    table, plain = _table(), name.removesuffix("-pi5")
    exact = [f"{name}-pi5"] * ("pi5" in model.filters) + [name, plain]
    by_wildcard = [pattern for pattern in table if fnmatchcase(plain, pattern)]
    return next((table[it].split() for it in exact + by_wildcard if it in table), None)


@cache
def _table() -> dict[str, str]:
    data = tomllib.loads(resources.files(__package__).joinpath("overlays.toml").read_text("utf-8"))
    alike = {name: rules for rules, names in data["alike"].items() for name in names.split()}
    return {**data["each"], **alike}


def _by_rule(rule: str, parameters: Mapping[str, str]) -> frozenset[int]:
    switched_on = [name for name, value in parameters.items() if value not in ("off", "0")]

    def has(*patterns: str) -> bool:
        return any(fnmatchcase(name, pattern) for name in switched_on for pattern in patterns)

    parts = _RULE.fullmatch(rule)
    assert parts, rule
    only_with, pins, not_with = parts.groups()
    if (only_with and not has(only_with)) or (not_with and has(not_with)):
        return frozenset()
    if pins == "i2s":
        return I2S
    if pins == "i2c":
        return frozenset() if has(*_OTHER_I2C) else I2C
    if pins == "spi0":
        return frozenset() if has(*_OTHER_SPI) and not has("*spi0*") else SPI0
    if _PAIR.fullmatch(pins):
        *_, last = (pair for name in (pins, *switched_on) if (pair := _PAIR.fullmatch(name)))
        return frozenset(map(int, last.groups()))
    name, is_parameter, default = pins.partition("=")
    if is_parameter:
        return _numbered(parameters.get(name, "")) or _numbered(default)
    return _listed(pins)


def _numbered(value: str) -> frozenset[int]:
    """The GPIO that a value names. The firmware reads it as C does, and ignores a non-number."""
    for pattern, base in (("0x[0-9a-f]+", 16), ("0[0-7]*", 8), ("[1-9][0-9]*", 10)):
        if re.fullmatch(pattern, value):
            return frozenset({int(value, base)})
    return frozenset()


def _listed(text: str) -> frozenset[int]:
    """The GPIOs in a list such as "3-4,6"."""
    spans = [(int(low), int(high or low)) for low, high in re.findall(r"(\d+)(?:-(\d+))?", text)]
    return frozenset(pin for pin in _HEADER for low, high in spans if low <= pin <= high)
