"""What docs/api.md promises. A release may add to these lists, and never take from them."""

import dataclasses
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import beanrules
from beanboard import api, testing
from beanboard.cli import main
from beanboard.engine.settings import Settings
from support.words import GAMES

PAGE = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
BENCH = {
    "replay": "(file)",
    "start": "(game, **options)",
    "close": "(key)",
    "open": "(key)",
    "press": "(key, hold=0.08)",
    "advance": "(seconds)",
    "settle": "()",
    "light": "(key)",
    "pixels": "()",
    "listen": "()",
    "status": "()",
    "question": "()",
    "progress": "(child)",
}
RULES = {
    "legal_moves": "(level, dice, filled, *, first=None)",
    "climb": "(step, dice)",
    "score_round": "(placed)",
}
RECORDS = {"Move": "spaces workings kind", "Working": "steps", "Step": "die sign face result"}
COMMANDS = {
    "run": "--config --state-dir --mock",
    "sim": "--config --state-dir --host --port --no-browser --no-saves",
    "config": "--config",
    "sheets": "--config --out",
    "report": "--config --state-dir --out --names",
    "merge": "--state-dir --forgotten --new-child",
    "sentences": "--config --table",
    "selftest": "--config --mock --only --fault",
    "doctor": "--config",
    "card": "",
    "install": "--dry-run --root --source",
    "uninstall": "--dry-run --root --purge",
    "blank": "--config",
}
SETTINGS = """volume brightness sleep_minutes lucky_roll placing_retries recordings language
    sound_card board colour_order one_bit pins pixels max_volume"""
OPTIONS = "players computers strength short lucky_roll show_me colours first plans scoring"
OPTIONS += " stars levels seat_colours children"
API = """COLOURS Announce Beat Breathe Choice Game GameSpec Line Options Picture Question Script
    Status Tell Wait celebration die_face tumble"""
STATUS = "phase game turn dice filled chips winner"


def signature(function):
    parameters = [
        it.replace(annotation=it.empty)
        for it in inspect.signature(function).parameters.values()
        if it.name != "self"
    ]
    return str(inspect.Signature(parameters))


def fields(record):
    return [field.name for field in dataclasses.fields(record)]


def unlisted(names):
    return [name for name in names if not re.search(rf"`[^`\n]*{re.escape(name)}", PAGE)]


def test_the_rules():
    assert set(beanrules.__all__) == {*RULES, *RECORDS, "Level"}
    assert {name: signature(getattr(beanrules, name)) for name in RULES} == RULES
    assert {name: " ".join(fields(getattr(beanrules, name))) for name in RECORDS} == RECORDS
    assert unlisted([*map("".join, RULES.items()), *RECORDS, *beanrules.Level]) == []


def test_the_rules_need_only_the_standard_library():
    folder = Path(beanrules.__file__).parents[1]
    code = "import beanrules.odds, beanrules.opponent; print(beanrules.climb(0, [1, 2, 5]))"
    no_packages = [sys.executable, "-S", "-B", "-c", code]
    assert subprocess.check_output(no_packages, cwd=folder, text=True).strip() == "8"


def test_the_bench():
    methods = {name: getattr(testing.Bench, name) for name in vars(testing.Bench) if name[0] != "_"}
    assert testing.__all__ == ["Bench"]
    assert signature(testing.Bench) == "(state_dir=None, *, config=None, dice=(), seed=0)"
    assert {name: signature(method) for name, method in methods.items()} == BENCH
    assert {name for game in GAMES for name in fields(game.options)} == {"game", *OPTIONS.split()}
    with testing.Bench() as board:
        assert list(board.status()) == STATUS.split()
        assert [name for name in vars(board) if not name.startswith("_")] == ["said", "answers"]
    assert unlisted([*map("".join, BENCH.items()), *OPTIONS.split(), *STATUS.split()]) == []


def test_the_names_for_a_game():
    assert set(api.__all__) >= set(API.split())
    assert unlisted(API.split()) == []


def help_of(capsys, *command):
    with pytest.raises(SystemExit):
        main([*command, "--help"])
    return capsys.readouterr().out


def test_the_commands_and_their_flags(capsys):
    assert re.findall(r"^    (\w+)", help_of(capsys), re.MULTILINE) == list(COMMANDS)
    for command, flags in COMMANDS.items():
        usage = help_of(capsys, command).split("\n\n")[0]
        assert re.findall(r"--[\w-]+", usage) == flags.split()
        (row,) = re.findall(rf"^\| `{command}\b.*?`", PAGE, re.MULTILINE)
        assert re.findall(r"--[\w-]+", row) == flags.split()


def test_the_settings():
    assert fields(Settings) == SETTINGS.split()
    assert unlisted(SETTINGS.split()) == []
