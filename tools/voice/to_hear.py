"""Writes the page that counts the clips, and lists those that a person should hear."""

import os
from pathlib import Path

from beanboard.languages import built_in_languages
from tools.voice.collection import Collection
from tools.voice.pace import INSTRUCTION_WORDS, count_words, well_paced

PAGE = Path(__file__).parents[2] / "docs" / "voice-to-hear.md"

_HEAD = """# Clips for a person to hear

`make voice` writes this page. [The voice](voice.md) says how a clip is checked. If a clip below is
wrong, reword its sentence or record it yourself.

| Language | Clips | Heard right | To hear | MB | Words a minute, in instructions |
|---|---|---|---|---|---|"""


def write_list() -> None:
    PAGE.write_text(page(), "utf-8")


def page() -> str:
    collections = {language: Collection(language) for language in built_in_languages()}
    rows = [_HEAD, *(_counts(language, it) for language, it in collections.items())]
    for language, collection in collections.items():
        if unsettled := collection.unsettled():
            rows.append(f"\n## {language.title()}\n\n| Clip | The recogniser heard |\n|---|---|")
        for name, clip in sorted(unsettled.items()):
            link = Path(os.path.relpath(collection.files[name], PAGE.parent)).as_posix()
            pace = "" if well_paced(clip.text, clip.seconds) else f" (off pace: {clip.seconds} s)"
            rows.append(f"| [{clip.text}]({link}) | {clip.heard}{pace} |")
    return "\n".join(rows) + "\n"


def _counts(language: str, collection: Collection) -> str:
    clips = [clip for name in collection.texts if (clip := collection.clip(name))]
    timed = [(count_words(clip.text), clip.seconds) for clip in clips]
    paces = [60 * words / seconds for words, seconds in timed if words >= INSTRUCTION_WORDS] or [0]
    right = sum(clip.is_settled for clip in clips)
    return (
        f"| {language.title()} | {len(clips)} | {right} | {len(clips) - right} "
        f"| {collection.size() / 1e6:.1f} | {min(paces):.0f} to {max(paces):.0f} |"
    )
