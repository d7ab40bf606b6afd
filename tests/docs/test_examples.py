"""Runs the manual's examples, and follows its links."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from beanboard.board import load_board
from beanboard.cli import parser
from beanboard.storage.settings import read_settings

ROOT = Path(__file__).parents[2]
PATHS = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/**/*.md")]
PAGES = {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in PATHS}


def each(pattern):
    """The sort keeps parallel workers agreed."""
    found = [
        pytest.param(page, match, id=f"{page}-{number}")
        for page, text in sorted(PAGES.items())
        for number, match in enumerate(re.findall(pattern, text, re.MULTILINE | re.DOTALL))
    ]
    assert found
    return pytest.mark.parametrize(("page", "found"), found)


@each(r"^```python\n(.*?)^```")
def test_python_runs(page, found):
    if found.startswith(">>>"):
        example = doctest.DocTestParser().get_doctest(found, {}, page, page, 0)
        assert doctest.DocTestRunner().run(example).failed == 0
    else:
        assert "assert " in found
        exec(compile(found, page, "exec"), {})


@each(r"^```toml\n(.*?)^```")
def test_toml_is_a_board_or_settings(page, found, tmp_path):
    file = tmp_path / "example.toml"
    file.write_text(found, encoding="utf-8")
    if "board-files" in page:
        assert "dice" in load_board(str(file)).keys
    else:
        assert read_settings(file)[1] == []


@each(r"(?:^|`)(?:sudo )?beanboard ([a-z][^`\n>]*)")
def test_a_command_is_one_that_the_program_takes(page, found):
    assert parser().parse_args(shlex.split(found)).command.__name__ == found.split()[0]


@each(r"(?:^|`)make ([a-z][a-z -]*)")
def test_a_make_target_exists(page, found):
    targets = re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
    assert set(found.split()) <= set(targets)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_link_leads_somewhere(page):
    for link, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / link if link else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), anchor
