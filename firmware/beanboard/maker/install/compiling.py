"""Byte-compiles what the service and the stick import, since neither may write to its own files.

Importing a library compiles only the part of it that is used: a fraction of what the wheels hold.
"""

import compileall
import os
from contextlib import chdir, suppress
from importlib import import_module
from tempfile import TemporaryDirectory

_OURS = ("beanboard", "beanrules")
_LIBRARIES = (
    *("gpiozero", "gpiod", "miniaudio", "neopixel_spi"),
    *("fluent.runtime", "cattrs", "jinja2", "openpyxl", "charset_normalizer"),
)
# These look for the hardware as they load. If it is missing, the service will say so.
_ON_THE_HARDWARE = (
    "gpiozero.pins.lgpio",
    "gpiozero.pins.rpigpio",
    "board",
    "busio",
    "microcontroller",
    "neopixel",
    "adafruit_blinka.microcontroller.generic_linux.spi",
)


def compile_what_is_used() -> None:
    os.environ["BLINKA_SKIP_DEPENDENCY_CHECK"] = "1"
    for name in _OURS:
        compileall.compile_dir(import_module(name).__path__[0], quiet=1)
    with TemporaryDirectory() as scratch, chdir(scratch):  # lgpio makes a pipe there
        for name in _LIBRARIES:
            import_module(name)
        for name in _ON_THE_HARDWARE:
            with suppress(Exception):
                import_module(name)


if __name__ == "__main__":
    compile_what_is_used()
