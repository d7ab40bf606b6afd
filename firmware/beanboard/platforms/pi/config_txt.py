"""config.txt and the files that it includes, read as the Pi's firmware reads them.

The firmware's source is closed. Where its manual is silent (case, spaces, a comment after a value),
a line is taken to work, so that a doubtful clash is found rather than missed.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from beanboard.errors import BeanboardError

from . import places
from .machine import Machine
from .models import Model

FOLDER, MAIN = PurePosixPath(places.CONFIG_TXT).parent, PurePosixPath(places.CONFIG_TXT).name
BOM = "\xef\xbb\xbf"  # as Latin-1 shows it

Files = Mapping[str, str]
"""Each file's text, by its name on the boot drive."""

_LONGEST_LINE = 98
_MODEL_FILTER = re.compile(r"(pi|cm)\d\S*|none")
_BASE_PARAMETER = re.compile(
    r"audio|hdmi|i2c[01]?|i2s|krnbt|nvme|pcie|random|rtc|sd|spi|suspend|uart[01]|watchdog|eee|"
    r"ant[12]|noant|axiperf|bdaddr|wifiaddr|button_debounce|cooling_fan|tx_lpi_timer|"
    r"(act_led|pwr_led|cam[01]_reg|drm_fb|eth_|fan_temp|pciex1|i2c_(arm|vc|baudrate|csi)).*|"
    r"(i2c[01]|i2s|krnbt|pcie|rtc|sd|sdio|spi|uart0)_.+"
)
_SAME_AS = {
    "device_tree_overlay": "dtoverlay",
    "device_tree_param": "dtparam",
    **dict.fromkeys(("i2c", "i2c1"), "i2c_arm"),
}
_SWITCHES = {
    **dict.fromkeys(("", "y", "yes", "true", "okay"), "on"),
    **dict.fromkeys(("n", "no", "false", "disabled"), "off"),
}


class ConfigLine(NamedTuple):
    """One line of config.txt, or of a file that it includes."""

    file: str
    number: int
    text: str

    def __str__(self) -> str:
        shown = re.sub("[^ -~]", "?", self.text)
        return f"{self.file} line {self.number} ({shown})"


class Setting(NamedTuple):
    """A value that config.txt sets."""

    name: str  # as in "core_freq" or "dtparam=spi"
    value: str
    line: ConfigLine


class Overlay(NamedTuple):
    """An overlay that config.txt loads, with its parameters."""

    name: str
    parameters: dict[str, str]
    lines: list[ConfigLine]  # its own, then each dtparam line that belongs to it


@dataclass
class Reading:
    """The settings and overlays that one model of Pi takes from the files."""

    settings: list[Setting] = field(default_factory=list)
    overlays: list[Overlay] = field(default_factory=list)
    includes_not_read: list[tuple[ConfigLine, str]] = field(default_factory=list)

    def last(self, name: str) -> Setting | None:
        """The last line that sets this name, which overrides any earlier one."""
        return next((it for it in reversed(self.settings) if it.name == name), None)


def load_files(machine: Machine, *also: str) -> dict[str, str]:
    """Reads config.txt, the files named, and whatever they include for any model."""
    files: dict[str, str] = {}
    folder, names = machine.path(str(FOLDER)), [MAIN, *also]
    while names:
        path = _find(folder, names.pop(0))
        if path and _named(files, name := path.relative_to(folder).as_posix()) is None:
            name = MAIN if name.lower() == MAIN else name
            files[name] = read_exactly(path)
            names += filter(None, map(_included, _lines(name, files[name])))
    return files


def read_exactly(path: Path) -> str:
    """A file's text as Latin-1, so that writing it back gives the same bytes."""
    try:
        return path.read_bytes().decode("latin-1") if path.exists() else ""
    except OSError as error:
        raise BeanboardError(f"Cannot read {path}: {error.strerror}.") from error


def split_lines(text: str) -> list[str]:
    """The lines, with their ends. `str.splitlines` would also split inside a UTF-8 letter."""
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)


def read(files: Files, model: Model) -> Reading:
    """Reads the files as this model would. A filter on anything else is taken to pass."""
    reading, applies = Reading(), True
    overlay: Overlay | None = None

    def applies_now() -> bool:
        return applies

    for line in _with_includes(files, (MAIN,), applies_now, reading):
        if (section := _section(line)) is not None:
            if section == "all" or _MODEL_FILTER.fullmatch(section):
                applies = section in ("all", *model.filters)
        elif applies:
            overlay = _obey(line, overlay, reading)
    return reading


def ends_under_a_filter(files: Files) -> bool:
    lines = _with_includes(files, (MAIN,), lambda: True, Reading())
    return ["all", *filter(None, map(_section, lines))][-1] != "all"


def _obey(line: ConfigLine, overlay: Overlay | None, reading: Reading) -> Overlay | None:
    """Applies one line, and gives the overlay that the next dtparam line belongs to."""
    name, _, value = re.sub(r"\s*([=,:])\s*", r"\1", line.text.lower()).partition("=")
    name = _SAME_AS.get(name, name)
    if name == "dtoverlay":
        file, value, *_ = *re.split("[,: \t]", value, maxsplit=1), ""
        file = re.sub(r".*/|(-overlay)?(\.dtbo?)?$", "", file)
        overlay = Overlay(file, {}, [line]) if file else None
        reading.overlays += [overlay] if overlay else []
    elif name != "dtparam":
        reading.settings.append(Setting(name, value, line))
        return overlay
    for parameter in filter(None, value.split(",")):
        name, _, given = parameter.partition("=")
        given = _SWITCHES.get(given, given)
        if overlay:
            overlay.parameters[name] = given
        if _BASE_PARAMETER.fullmatch(name):
            given = given if "_gpio" in name else {"0": "off", "1": "on"}.get(given, given)
            reading.settings.append(Setting(f"dtparam={_SAME_AS.get(name, name)}", given, line))
        elif overlay and line not in overlay.lines:
            overlay.lines.append(line)
    return overlay


def _with_includes(
    files: Files, open_files: tuple[str, ...], applies: Callable[[], bool], reading: Reading
) -> Iterator[ConfigLine]:
    for line in _lines(open_files[-1], files.get(open_files[-1], "")):
        if not (included := _included(line)):
            yield line
        elif not applies():
            continue
        elif (name := _named(files, included)) is None:
            reading.includes_not_read.append((line, "there is no such file"))
        elif name in open_files:
            reading.includes_not_read.append((line, "that file ends up including itself"))
        elif "\0" in files[name]:
            reading.includes_not_read.append((line, "that file is not plain text"))
        else:
            yield from _with_includes(files, (*open_files, name), applies, reading)


def _lines(file: str, text: str) -> Iterator[ConfigLine]:
    for number, line in enumerate(split_lines(text.removeprefix(BOM)), start=1):
        if statement := line[:_LONGEST_LINE].partition("#")[0].strip(" \t\r\n"):
            yield ConfigLine(file, number, statement)


def _section(line: ConfigLine) -> str | None:
    found = re.match(r"\[(.*?)\]", line.text)
    return found[1].strip().lower() if found else None


def _included(line: ConfigLine) -> str:
    found = re.fullmatch(r"include[ \t=]+(.+)", line.text, re.IGNORECASE)
    return found[1].encode("latin-1").decode(errors="replace") if found else ""


def _parts(name: str) -> tuple[str, ...]:
    """The parts of a path, without case: the boot drive is FAT."""
    return PurePosixPath(name.lower().lstrip("/")).parts


def _named(files: Files, name: str) -> str | None:
    return next((it for it in files if _parts(it) == _parts(name)), None)


def _find(folder: Path, name: str) -> Path | None:
    """Finds a file by listing each folder, so that no name leads off the boot drive."""
    found = [folder]
    for part in _parts(name):
        found = [it for above in found for it in above.glob("*") if it.name.lower() == part]
    return next((it for it in sorted(found, reverse=True) if it.is_file()), None)
