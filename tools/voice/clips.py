"""A folder of clips, and the list of them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from beanboard.speech.builtin import LIST

_VERDICTS = {True: "right", False: "unsettled"}


class Clip(NamedTuple):
    name: str
    seconds: float
    text: str
    heard: str = ""
    is_settled: bool = False


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._list = path / LIST
        rows = self._list.read_text("utf-8").splitlines() if self._list.exists() else []
        self.clips = {clip.name: clip for clip in map(_parse, rows)}

    def file(self, name: str) -> Path:
        return self._path / f"{name}.mp3"

    def keep_only(self, texts: Mapping[str, str]) -> None:
        """Drops every clip that is unused, reworded, unlisted or without its file."""
        self.clips = {
            name: clip
            for name, clip in self.clips.items()
            if texts.get(name) == clip.text and self.file(name).exists()
        }
        self._save()
        for file in self._path.glob("*.mp3"):
            if file.stem not in self.clips:
                file.unlink()

    def add(self, clip: Clip, sound: bytes) -> None:
        self.file(clip.name).write_bytes(sound)
        self.clips[clip.name] = clip
        self._save()

    def size(self) -> int:
        return sum(file.stat().st_size for file in self._path.glob("*"))

    def _save(self) -> None:
        self._path.mkdir(exist_ok=True)
        draft = self._list.with_suffix(".new")
        draft.write_bytes("".join(map(_row, sorted(self.clips.values()))).encode())
        draft.replace(self._list)


def _parse(row: str) -> Clip:
    name, seconds, text, heard, verdict = row.split("\t")
    return Clip(name, float(seconds), text, heard, verdict == _VERDICTS[True])


def _row(clip: Clip) -> str:
    heard = " ".join(clip.heard.split())
    return f"{clip.name}\t{clip.seconds:.2f}\t{clip.text}\t{heard}\t{_VERDICTS[clip.is_settled]}\n"
