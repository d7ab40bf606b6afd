"""`make voice`: brings the folder of clips into line with the phrasebook."""

import os
import sys
from collections.abc import Iterator
from multiprocessing import get_context

from beanboard.games import installed_games
from beanboard.speech import Phrasebook
from tools.voice.clips import Clip, Folder
from tools.voice.studio import record

_MOST_BYTES = 15_000_000
_MOST_PROCESSES = 4  # each holds all three models


def main() -> str | None:
    phrasebook = Phrasebook(installed_games())
    texts = {line.name: phrasebook.text(line) for line in phrasebook.every_line()}
    files = {name: phrasebook.clip(name) for name in texts}
    folders = {file.parent: Folder(file.parent) for file in files.values()}
    for path, folder in folders.items():
        folder.keep_only(
            {file.stem: texts[it] for it, file in files.items() if file.parent == path}
        )
    wanted = [name for name, file in files.items() if file.stem not in folders[file.parent].clips]
    failed = []
    for clip, ogg in _record_all([(name, texts[name]) for name in wanted]):
        print("ok" if ogg else "FAILED", f"{clip.name}, {clip.seconds:.2f} s: {clip.heard}")
        if ogg:
            file = files[clip.name]
            folders[file.parent].add(clip._replace(name=file.stem), ogg)
        else:
            failed.append(clip.name)
    size = sum(folder.size() for folder in folders.values())
    print(f"{len(texts) - len(failed)} of {len(texts)} clips, {size / 1e6:.2f} MB")
    if failed:
        return f"No take passed for: {', '.join(sorted(failed))}. Run again, or reword them."
    if size > _MOST_BYTES:
        return f"The clips take more than {_MOST_BYTES / 1e6:.0f} MB."
    return None


def _record_all(sentences: list[tuple[str, str]]) -> Iterator[tuple[Clip, bytes | None]]:
    if sentences:
        processes = min(os.cpu_count() or 1, _MOST_PROCESSES, len(sentences))
        with get_context("spawn").Pool(processes) as pool:
            yield from pool.imap_unordered(record, sentences)


if __name__ == "__main__":
    sys.exit(main())
