"""What must hold of each reader, whatever the bytes. The tests and the fuzzer share these."""

import json
import sqlite3
import tomllib
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from beanboard.board import SHIPPED_BOARDS, load_board
from beanboard.engine.gamekit.catalogue import Catalogue
from beanboard.engine.session import Session
from beanboard.engine.settings import Settings
from beanboard.files.mistakes import UnusableFileError
from beanboard.files.typed import read_entries
from beanboard.games import installed_games
from beanboard.learning.answer import Answer
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.mock import Rig
from beanboard.platforms.workers import VirtualWorkers
from beanboard.report.reading import read_record
from beanboard.speech import Phrasebook
from beanboard.storage.record.recorder import FORMAT, Recorder, record_in
from beanboard.storage.record.transfer import RefusedError, UndecidedError, bring_in
from beanboard.storage.saves.saver import Saver
from beanboard.storage.settings import as_toml, read_settings

_ROOT = Path(__file__).parents[2]
_GAMES = installed_games()
_ENGLISH = Phrasebook(_GAMES)
_LINES = list({line.phrase: line for line in _ENGLISH.every_line()}.values())


def typed(path: Path) -> None:
    """Valid TOML has no mistake but a limit, and its texts are TOML's."""
    try:
        entries, mistakes, _ = read_entries(path)
        theirs = tomllib.loads(path.read_bytes().decode())
    except (UnusableFileError, ValueError, RecursionError):
        return
    assert not mistakes or any("limit" in mistake.cause for mistake in mistakes), mistakes
    for entry in takewhile(lambda entry: entry.value is not None, entries):
        if not mistakes and isinstance(text := theirs[entry.names[0]], str):
            assert entry.value == text


def settings(path: Path) -> None:
    """What `config` prints reads back as the same settings."""
    chosen, _ = read_settings(path)
    path.write_bytes(as_toml(chosen).encode())
    in_force = replace(chosen, one_bit=chosen.one_bit or load_board(chosen.board).one_bit)
    assert read_settings(path) == (in_force, [])


def board(path: Path) -> None:
    """A board is refused, or else it can be wired up."""
    with suppress(UnusableFileError):
        Rig(load_board(path), Settings(), VirtualClock()).hardware.close()


def table(path: Path) -> None:
    """Every sentence can still be said."""
    book = Phrasebook(_GAMES, str(path))
    assert all(book.text(line).encode() for line in _LINES)


def save(path: Path) -> None:
    """The board wakes, and the file is still there. A right checksum lets it get further in."""
    data = path.read_bytes()
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        content = json.loads(data)
        content["crc32"] = zlib.crc32(json.dumps(content["memory"], sort_keys=True).encode())
        data = json.dumps(content).encode()
    path.rename(path.with_name("save.json")).write_bytes(data)
    full = load_board()
    with closing(Saver(path.parent, VirtualWorkers(VirtualClock()).start_worker)) as saver:
        catalogue = Catalogue(_GAMES, full.keys, full.lights)
        session = Session(catalogue, Settings(), _ENGLISH, storage=saver)
        saver.keep(session.saved_state())
        session.tick(30)
        session.scene()
        assert len(catalogue.specs) == len(_GAMES), "a game was left out"
        session.start("counting-2", {})
        saver.keep(session.saved_state())
    assert data in [each.read_bytes() for each in path.parent.iterdir()]


def record(path: Path) -> None:
    """It merges or is refused, the report reads it, and the board records on beside it."""
    data, card = path.read_bytes(), path.parent / "card"
    with suppress(RefusedError, UndecidedError):
        bring_in(data, path.parent / "other")
    card.mkdir()
    path.rename(record_in(card))
    read_record(card)
    with closing(Recorder(card, VirtualWorkers(VirtualClock()).start_worker)) as recorder:
        recorder.load()
        recorder.forget(1)
        recorder.note("practice", Answer(0, 1, "count-6", (4,), True, 0))
    if record_in(card).read_bytes() == data:
        assert int.from_bytes(data[60:64]) > FORMAT, "only a later format is left alone"
    else:
        assert read_record(card).children[1].total == (1, 1)


def _record_from(dump: Path) -> bytes:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(dump.read_text("utf-8"))
        return db.serialize()


class Reader(NamedTuple):
    check: Callable[[Path], None]  # of a file that is alone in its folder
    examples: list[bytes]


_SETTINGS = as_toml(Settings()).encode()
_STARTER = SHIPPED_BOARDS["starter"].read_bytes()
_TABLE = b'[phrases]\nturn = "{0} \\u00e0"\nplus = """{0} et {1}"""\n[words]\nred = \'rouge\'\n'
_SAVES = sorted((_ROOT / "tests/firmware/saves/released").rglob("save.json"))
_RECORDS = sorted((_ROOT / "tests/firmware/saves/released").glob("record-*.sql"))

READERS = {
    "typed": Reader(typed, [_SETTINGS, _TABLE, b"a.b = [1, {c = 'd'}]\n[[e]]\nf = '''\ng'''"]),
    "settings": Reader(settings, [_SETTINGS, "Volume: 40%\nboard = \u201cstarter\u201d".encode()]),
    "board": Reader(board, [_STARTER]),
    "table": Reader(table, [_TABLE]),
    "save": Reader(save, [path.read_bytes() for path in _SAVES]),
    "record": Reader(record, [_record_from(path) for path in _RECORDS]),
}
