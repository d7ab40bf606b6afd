"""Beanboard's one marked block in config.txt. Every other byte of the file is kept."""

import re
from collections.abc import Collection

from beanboard.errors import BadFileError
from beanboard.platforms.pi.models import MODELS, Model, overlay_pins

BEGIN, END = "# BEGIN beanboard", "# END beanboard"
SET_ASIDE = "#beanboard# "

_BLOCK = re.compile(rf"^{BEGIN}.*?^{END}[^\n]*\n?", re.DOTALL | re.MULTILINE)
_ON_EVERY_MODEL = (
    "dtparam=spi=on",
    "dtparam=i2c_arm=off",  # it would hold GPIO 2 and 3
    "dtoverlay=spi0-1cs",  # frees GPIO 7
    "dtoverlay=max98357a,no-sdmode",
)


def with_block(text: str, model: Model | None, pins: Collection[int]) -> str:
    """With no model, the block has a section for each.

    No later line can undo an overlay, so one that holds any of `pins` is commented out.
    """
    newline = _newline(text)
    before, after = (_clashes_set_aside(part, pins) for part in _around_the_block(text))
    if before and not before.endswith("\n"):
        before += newline
    return before + "".join(line + newline for line in _block(model)) + after


def without_block(text: str, backup: str) -> str:
    before, after = (part.replace(SET_ASIDE, "") for part in _around_the_block(text))
    sections = re.findall(r"^\s*\[(.*?)\]", before, re.MULTILINE)
    if after.strip() and sections[-1:] not in ([], ["all"]):
        after = f"[all]{_newline(text)}{after}"  # those lines were written under the block's [all]
    # The backup shows whether the last newline was ours.
    return (
        backup
        if before + after == backup + _newline(text) and backup[-1:] != "\n"
        else before + after
    )


def _block(model: Model | None) -> list[str]:
    lines = [f"{BEGIN}: `beanboard install` rewrites this block", "[all]", *_ON_EVERY_MODEL]
    if model:
        return [*lines, *_own_lines(model), END]
    for each in MODELS.values():
        lines += [f"[{each.filters[0]}]", *_own_lines(each)]
    return [*lines, "[all]", END]


def _own_lines(model: Model) -> list[str]:
    return [*model.clock, *([] if model.has_power_button else ["dtoverlay=gpio-shutdown"])]


def _around_the_block(text: str) -> tuple[str, str]:
    before, *after = _BLOCK.split(text)
    if not text.count(BEGIN) == text.count(END) == len(after):
        raise BadFileError(
            f"config.txt has a line '{BEGIN}' or '{END}' without its partner. "
            "Delete what is left of that block, and try again."
        )
    return before, "".join(after)


def _clashes_set_aside(text: str, pins: Collection[int]) -> str:
    lines = text.replace(SET_ASIDE, "").split("\n")
    return "\n".join(it if overlay_pins(it).isdisjoint(pins) else SET_ASIDE + it for it in lines)


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"
