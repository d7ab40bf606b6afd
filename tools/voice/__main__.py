"""`make voice`: brings each language's clips into line with its tables."""

import argparse
import os
import random
import sys
import time
from collections.abc import Iterator
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from beanboard.languages import built_in_languages
from tools.voice.clips import Clip
from tools.voice.collection import MOST_BYTES, Collection
from tools.voice.language import Language
from tools.voice.new_language import start_tables
from tools.voice.to_hear import write_list

_MOST_PROCESSES = 4  # each holds both models
_BATCH = 64
_FIRST_TAKES, _MORE_TAKES = range(2), range(2, 6)


def main() -> str | None:
    parser = argparse.ArgumentParser(prog="make voice", description=__doc__)
    parser.add_argument("languages", nargs="*", default=built_in_languages())
    parser.add_argument("--voices", type=Path, help="a folder of Kokoro's voice files")
    parser.add_argument("--again", action="store_true", help="more takes of the unsettled clips")
    arguments = parser.parse_args()
    for language in arguments.languages:
        try:
            if language not in built_in_languages():
                tables = "\n".join(map(str, start_tables(language)))
                return f"Translate these tables, and run this again:\n{tables}"
            _bring_up_to_date(language, arguments.voices, arguments.again)
        except (ValueError, OSError) as error:
            return f"{language}: {error}"
        except KeyboardInterrupt:
            return "Stopped. Run it again to go on from here."
    return None


def _bring_up_to_date(language: str, voices: Path | None, is_again: bool) -> None:
    collection = Collection(language)
    collection.drop_the_outdated()
    wanted = collection.unsettled() if is_again else collection.missing()
    takes = _MORE_TAKES if is_again else _FIRST_TAKES
    sentences = [(name, collection.texts[name]) for name in wanted]
    began, done = time.monotonic(), 0
    for batch in _record(language, voices, takes, sentences) if sentences else ():
        for clip, sound in batch:
            if clip.is_settled or not is_again:
                collection.add(clip, sound)
        done += len(batch)
        minutes = (time.monotonic() - began) / done * (len(wanted) - done) / 60
        print(f"{language}: {done} of {len(wanted)}, about {minutes:.0f} min to go")
    write_list()
    size, unsettled = collection.size(), len(collection.unsettled())
    print(f"{language}: {len(collection.texts)} clips, {size / 1e6:.1f} MB, {unsettled} to hear")
    if size > MOST_BYTES:
        raise ValueError(f"its clips take more than {MOST_BYTES / 1e6:.0f} MB")


def _record(
    language: str, voices: Path | None, takes: range, sentences: list[tuple[str, str]]
) -> Iterator[list[tuple[Clip, bytes]]]:
    from tools.voice import kokoro, listener, studio  # slow to load

    voice = kokoro.voice_file(Language(language).speaker, voices)
    recogniser = Path(sys.prefix) / "recogniser"
    listener.prepare(recogniser)
    random.Random(0).shuffle(sentences)  # in a row of like sentences, a recogniser can guess
    batches = [sentences[at : at + _BATCH] for at in range(0, len(sentences), _BATCH)]
    record = partial(studio.record, studio.Setup(language, voice, recogniser, takes))
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES, len(batches))
    with get_context("spawn").Pool(processes) as pool:
        yield from pool.imap_unordered(record, batches)


if __name__ == "__main__":
    sys.exit(main())
