"""What is put on a Pi and taken off it, in order. Either can be run again at any time."""

import os
from importlib import resources
from pathlib import Path

from beanboard.board import load_board
from beanboard.errors import BeanboardError
from beanboard.platforms.pi import places
from beanboard.platforms.pi.machine import Machine
from beanboard.platforms.pi.models import SUPPORTED, Model, model_name, model_of
from beanboard.storage.settings import Settings, settings_in_force

from .changes import Changes
from .config_block import BEGIN, with_block, without_block
from .program import find_source, install_program

_UNIT_FILE = f"/etc/systemd/system/{places.UNIT}"
_STARTED_AT_BOOT = f"/etc/systemd/system/multi-user.target.wants/{places.UNIT}"
_USERS_FILE = "/etc/sysusers.d/beanboard.conf"
_STICK_RULE = "/etc/udev/rules.d/90-beanboard-stick.rules"
_STICK_UNIT_FILE = "/etc/systemd/system/beanboard-stick@.service"
_SHIPPED = {
    _UNIT_FILE: "beanboard.service",
    _USERS_FILE: "beanboard.sysusers",
    "/etc/udev/rules.d/60-beanboard.rules": "beanboard.rules",
    _STICK_RULE: "beanboard-stick.rules",
    _STICK_UNIT_FILE: "beanboard-stick@.service",
}
_EXAMPLE_SETTINGS = "beanboard.toml"


def install(machine: Machine, *, source: Path | None = None, dry_run: bool = False) -> None:
    changes, model = _begin(machine, dry_run), _model_of(machine, dry_run)
    has_settings = machine.path(places.SETTINGS).exists()
    settings = settings_in_force(machine.path(places.SETTINGS)) if has_settings else Settings()
    old_config = _read_config(machine, required=not (dry_run and machine.is_live))
    new_config = with_block(old_config, model, load_board(settings.board).pins)

    install_program(changes, find_source(source), settings, model)
    changes.link(places.COMMAND, f"{places.ENVIRONMENT}/bin/beanboard")
    for place, name in _SHIPPED.items():
        changes.write(place, _shipped(name))
    if not has_settings:
        changes.write(places.SETTINGS, _shipped(_EXAMPLE_SETTINGS))
    changes.run("systemd-sysusers", _USERS_FILE)
    changes.link(_STARTED_AT_BOOT, _UNIT_FILE)
    if BEGIN not in old_config:
        changes.write(places.CONFIG_TXT_BACKUP, old_config.encode("latin-1"))
    needs_reboot = changes.write(places.CONFIG_TXT, new_config.encode("latin-1"))
    changes.run("systemctl", "daemon-reload")
    if not needs_reboot:
        changes.run("systemctl", "restart", "--no-block", places.UNIT)
    _end(changes, "Installed." + " Now run `sudo reboot`." * (needs_reboot and machine.is_live))


def uninstall(machine: Machine, *, purge: bool = False, dry_run: bool = False) -> None:
    changes, old_config = _begin(machine, dry_run), _read_config(machine, required=False)
    backup = _read(machine, places.CONFIG_TXT_BACKUP)
    new_config = without_block(old_config, backup)

    if machine.path(_STICK_UNIT_FILE).exists():
        changes.run("systemctl", "stop", "beanboard-stick@*.service")
    if machine.path(_UNIT_FILE).exists():
        changes.run("systemctl", "stop", places.UNIT)
    if new_config != old_config:
        changes.write(places.CONFIG_TXT, new_config.encode("latin-1"))
    if new_config == backup:
        changes.remove(places.CONFIG_TXT_BACKUP)
    for place in (_STARTED_AT_BOOT, *_SHIPPED, places.COMMAND):
        changes.remove(place)
    if purge or _read(machine, places.SETTINGS).encode("latin-1") == _shipped(_EXAMPLE_SETTINGS):
        changes.remove(places.SETTINGS)
    if purge:
        changes.remove(places.SAVES)
    if machine.has_user(places.USER):
        changes.run("userdel", places.USER)
    changes.run("systemctl", "daemon-reload")
    changes.remove(places.ENVIRONMENT)  # last, since this code may be running from it
    kept = "" if purge else " Saves and edited settings are kept; --purge removes them."
    _end(changes, f"Uninstalled; a reboot frees the pins.{kept}")


def _begin(machine: Machine, dry_run: bool) -> Changes:
    if not machine.root.is_dir():
        raise BeanboardError(f"--root {machine.root} is no folder.")
    if machine.is_live and not dry_run and (not hasattr(os, "geteuid") or os.geteuid() != 0):
        raise BeanboardError("This changes the system, so run it on the Pi, with sudo.")
    return Changes(machine, dry_run=dry_run)


def _end(changes: Changes, news: str) -> None:
    changes.run("sync")  # the plug may be pulled next
    print("That was a dry run: nothing has changed." if changes.dry_run else news)


def _model_of(machine: Machine, dry_run: bool) -> Model | None:
    """A card that is mounted elsewhere does not tell which Pi it will go into."""
    model, name = model_of(machine), model_name(machine)
    if model is None and (name or (machine.is_live and not dry_run)):
        raise BeanboardError(
            f"This is {name or 'no Raspberry Pi'}, and the board needs {SUPPORTED}. "
            "On a PC, use `beanboard sim`."
        )
    return model


def _read_config(machine: Machine, *, required: bool) -> str:
    path = machine.path(places.CONFIG_TXT)
    if required and not path.is_file():
        raise BeanboardError(f"{path} is missing. Use Raspberry Pi OS Bookworm or later.")
    text = _read(machine, places.CONFIG_TXT)
    if "\0" in text:
        raise BeanboardError(f"{path} is not plain text, so a Pi cannot read it. Save it as UTF-8.")
    return text


def _read(machine: Machine, name: str) -> str:
    """Latin-1 takes any bytes and gives the same ones back."""
    path = machine.path(name)
    try:
        return path.read_bytes().decode("latin-1") if path.exists() else ""
    except OSError as error:
        raise BeanboardError(f"Cannot read {path}: {error.strerror}.") from error


def _shipped(name: str) -> bytes:
    return resources.files("beanboard.systemd").joinpath(name).read_bytes()
