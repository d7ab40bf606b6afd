"""Beanboard's one marked block in config.txt, and the lines that it comments out.

Every other byte of that file, and of those that it includes, is kept.
"""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from beanboard.board import Board
from beanboard.engine.settings import Settings
from beanboard.errors import BadFileError
from beanboard.platforms.pi import places
from beanboard.platforms.pi.config_txt import (
    BOM,
    MAIN,
    Files,
    ends_under_a_filter,
    load_files,
    read_exactly,
    split_lines,
)
from beanboard.platforms.pi.machine import Machine
from beanboard.platforms.pi.models import MODELS, Model

from .clashes import Review, overriding, review

BEGIN, END = "# BEGIN beanboard", "# END beanboard"
SET_ASIDE = "#beanboard# "

_ALSO_CHANGED = "# Also changed: "  # so that a file is restored even when no longer included
_LINE_START = rf"(?:(?<![^\r\n])|(?<=^{BOM}))"
_BLOCK = re.compile(rf"{_LINE_START}{BEGIN}.*?[\r\n]{END}[^\r\n]*(?:\r\n|\r|\n)?", re.DOTALL)


class Installed(NamedTuple):
    """The boot files with our block in them, and what to tell the maker."""

    files: Files
    news: list[str]


def require_editable(config_txt: Path) -> None:
    """Raises the error that an install would, if config.txt cannot be edited."""
    without_block({MAIN: _plain_text(config_txt)}, backup="")


def files_on(machine: Machine) -> Files:
    """Every file that Beanboard may change or has changed."""
    text = _plain_text(machine.path(places.CONFIG_TXT))
    changed = re.findall(rf"{_ALSO_CHANGED}([^\r\n]+)", text)
    names = (name.encode("latin-1").decode(errors="replace") for name in changed)
    return {MAIN: "", **load_files(machine, *names)}


def with_block(files: Files, model: Model | None, board: Board, settings: Settings) -> Installed:
    """The files with Beanboard's block added at the end, where its settings win.

    With no model, the block has a section for each.
    """
    models = [model] if model else MODELS.values()
    reviews = {it.filters[0]: review(files, it, board, settings) for it in models}
    clashing = {line for it in reviews.values() for clash in it.clashes for line in clash.lines}
    new = {
        name: _commented_out(text, {line.number for line in clashing if line.file == name})
        for name, text in files.items()
    }
    also_changed = sorted({line.file for line in clashing} - {MAIN})
    newline = _newline(new[MAIN])
    if new[MAIN] and not new[MAIN].endswith(("\r", "\n")):
        new[MAIN] += newline
    new[MAIN] += "".join(line + newline for line in _block(reviews, also_changed))
    return Installed(new, _news(reviews.values()))


def without_block(files: Files, backup: str) -> Files:
    new = {name: re.sub(_LINE_START + SET_ASIDE, "", text) for name, text in files.items()}
    before, *rest = _BLOCK.split(text := new[MAIN])
    if not text.count(BEGIN) == text.count(END) == len(rest):
        raise BadFileError(
            f"config.txt has a line '{BEGIN}' or '{END}' without its partner. "
            "Delete what is left of that block, and try again."
        )
    after = "".join(rest)
    if after.strip() and ends_under_a_filter({**new, MAIN: before}):
        after = f"[all]{_newline(text)}{after}"  # those lines were written under the block's [all]
    # The backup shows whether the last newline was ours.
    is_ours = rest and backup[-1:] not in "\n" and before + after == backup + _newline(backup)
    return {**new, MAIN: backup if is_ours else before + after}


def _plain_text(path: Path) -> str:
    if "\0" in (text := read_exactly(path)):
        raise BadFileError(f"{path} is not plain text, so a Pi cannot read it. Save it as UTF-8.")
    return text


def _block(reviews: Mapping[str, Review], also_changed: list[str]) -> list[str]:
    needed = {section: [need.line for need in it.needs] for section, it in reviews.items()}
    first, *others = needed.values()
    common = [line for line in first if all(line in other for other in others)]
    lines = [f"{BEGIN}: `beanboard install` rewrites this block"]
    lines += [_ALSO_CHANGED + name.encode().decode("latin-1") for name in also_changed]
    lines += ["[all]", *common]
    if others:
        for section, own in needed.items():
            lines += [f"[{section}]", *(line for line in own if line not in common)]
        lines.append("[all]")
    return [*lines, END]


def _news(reviews: Collection[Review]) -> list[str]:
    news = [f"Commented out: {clash}" for it in reviews for clash in it.clashes]
    overruled = (overriding(it.reading, need) for it in reviews for need in it.needs)
    news += [f"Overruled: {remark}" for remark in overruled if remark]
    news += [
        f"Left out: {need.line} ({need.purpose}), since a line of yours may need those pins."
        for it in reviews
        for need in it.left_out
    ]
    news += [f"Unchecked: {remark}" for it in reviews for remark in it.unchecked]
    by_line: dict[str, str] = {}
    for sentence in news:  # models may differ on the reason, and one is enough
        by_line.setdefault(sentence.partition("): ")[0], sentence)
    return list(by_line.values())


def _commented_out(text: str, numbers: Collection[int]) -> str:
    lines = enumerate(split_lines(text.removeprefix(BOM)), start=1)
    body = "".join(SET_ASIDE + line if number in numbers else line for number, line in lines)
    return BOM + body if text.startswith(BOM) else body


def _newline(text: str) -> str:
    """The line ending to write. Never a bare CR, which the firmware is not known to accept."""
    return "\r\n" if "\r\n" in text else "\n"
