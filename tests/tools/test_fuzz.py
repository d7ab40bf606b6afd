"""The fuzzer's checks, on seeded changes to its examples."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.fuzz.readers import READERS

PIECES = [*"\"'\\[]{}=.,#\n019-\u201c\x7f", '"""', "null", "1e999", "\\ud800", "{0}", ""]
EDITS = st.tuples(st.integers(0, 9999), st.integers(0, 3), st.sampled_from(PIECES))


def check(name, data):
    with TemporaryDirectory() as folder:
        path = Path(folder, "input.toml")
        path.write_bytes(data)
        READERS[name].check(path)


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 5), st.lists(EDITS, max_size=3))
def test_a_reader_keeps_its_word_on_a_changed_example(name, nth, edits):
    examples = READERS[name].examples
    data = examples[nth % len(examples)]
    for at, cut, piece in edits:
        at %= len(data)
        data = data[:at] + piece.encode() + data[at + cut :]
    check(name, data)
