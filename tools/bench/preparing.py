"""Sets each subject up in a folder of its own."""

import json
import subprocess
import sys
from pathlib import Path

from .process import ROOT, Subject
from .trees import THIS, Tree

SWITCHES, LIGHTS = 49, 120


def script(name: str, folder: Path) -> Subject:
    return Subject([sys.executable, "-m", f"tools.bench.subjects.{name}"], folder)


def service(folder: Path, settings: str = "", tree: Tree = THIS) -> Subject:
    """The shipped command and settings file, waking in mid-game and feeding a watchdog."""
    _save_a_game(folder, tree)
    shipped = (tree.root / "systemd/beanboard.toml").read_text()
    (folder / "beanboard.toml").write_text(f"{shipped}{settings}")
    flags = ["--mock", "--config", "beanboard.toml", "--state-dir", "."]
    command = tree.python.with_name("beanboard")
    return Subject([command, "run", *flags], folder, {"WATCHDOG_USEC": "10000000"})


def playing(folder: Path, save_seconds: float = 0, tree: Tree = THIS) -> Subject:
    """The service under a stopwatch. That uses private names, so each tree runs its own copy."""
    _save_a_game(folder, tree)
    environment = {
        "BENCH_SYNC_SECONDS": str(save_seconds / 2),  # the file's, and the folder's
        "PYTHONPATH": str(tree.root),
    }
    return Subject([tree.python, "-m", "tools.bench.subjects.playing", "."], folder, environment)


def pinball(mpf: Path, folder: Path) -> Subject:
    lit = {"active": "white", "inactive": "off"}
    config = {
        "mpf": {"report_crashes": "never"},
        "bcp": {"connections": {"_overwrite": True}, "servers": {"_overwrite": True}},
        "playfields": {"playfield": {"tags": "default", "default_source_device": "None"}},
        "switches": {f"s{n}": {"number": n} for n in range(SWITCHES)},
        "lights": {f"l{n}": {"number": n, "subtype": "led"} for n in range(LIGHTS)},
        "light_player": {
            f"s{n}_{state}": {f"l{n}": lit[state]} for n in range(SWITCHES) for state in lit
        },
        "custom_code": ["tools.bench.subjects.pinball.Probe"],
    }
    (folder / "config").mkdir(parents=True)
    (folder / "config/config.yaml").write_text(f"#config_version=6\n{json.dumps(config)}")
    build: list[str | Path] = [mpf, "build", "production_bundle", "-b"]
    subprocess.run(
        build, cwd=folder, check=True, capture_output=True, env={"PYTHONPATH": str(ROOT)}
    )
    return Subject([mpf, "game", "-b", "-t", "-x", "-P"], folder)


def _save_a_game(folder: Path, tree: Tree) -> None:
    folder.mkdir(parents=True)
    subprocess.check_call([tree.python, ROOT / "tools/bench/subjects/saving.py"], cwd=folder)
