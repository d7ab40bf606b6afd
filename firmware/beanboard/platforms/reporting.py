"""`beanboard report`: finds the record, and writes the report's files."""

import sys
from pathlib import Path

from beanboard.platforms.checkup import check
from beanboard.platforms.pi.places import SAVES
from beanboard.platforms.process import own_state_dir
from beanboard.report import make
from beanboard.storage.language import language_in_force


def write_report(config: Path | None, state_dir: Path | None, names: Path | None, out: Path) -> int:
    installed = Path(SAVES)
    folder = state_dir or (installed if installed.exists() else own_state_dir(mock=False))
    checkup = check(config)
    language = language_in_force(checkup.settings, folder)
    made = make(folder, names, checkup.mistakes, checkup.board, language)
    for path in made.write(out):
        print(f"Wrote {path}")
    reading, class_list = made.reading, made.class_list
    if reading.trouble or not reading.children:
        cause = reading.trouble or "No child's answers are recorded there."
        print(f"beanboard: {folder}: {cause}", file=sys.stderr)
    for mistake in class_list.mistakes:
        print(f"beanboard: {mistake}", file=sys.stderr)
    if reading.trouble and not reading.children:
        return 1
    return 2 if class_list.mistakes and not class_list.names else 0
