"""`python -m tools.fuzz READER SECONDS`. An input that fails is written to build/fuzz."""

import logging
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["beanboard", "beanrules"]):
    from tools.fuzz.readers import READERS


def main(name: str, seconds: str) -> None:
    reader, corpus = READERS[name], Path("build/fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, example in enumerate(reader.examples):
        (corpus / f"example-{number}").write_bytes(example)

    def attempt(data: bytes) -> None:
        with TemporaryDirectory() as folder:
            path = Path(folder, "input.toml")
            path.write_bytes(data)
            reader.check(path)

    logging.disable()
    longest = max(4096, *map(len, reader.examples))
    limits = [f"-max_total_time={seconds}", "-timeout=5", f"-max_len={longest}"]
    atheris.Setup([sys.argv[0], str(corpus), f"-artifact_prefix={corpus}-", *limits], attempt)
    atheris.Fuzz()


main(*sys.argv[1:])
