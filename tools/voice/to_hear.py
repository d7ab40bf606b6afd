"""Writes the page that counts the clips, and lists those that a person should hear."""

import os
from collections.abc import Iterator
from pathlib import Path

from beanboard.languages import built_in_languages
from tools.voice.check import MOST_OFF_LENGTH, Findings, last_findings
from tools.voice.collection import Collection
from tools.voice.pace import INSTRUCTION_WORDS, count_words, well_paced

PAGE = Path(__file__).parents[2] / "docs" / "voice-to-hear.md"

_HEAD = """# Clips for a person to hear

`make voice` and `make voice-check` write this page, by [these methods](rendering.md).
If a clip below is wrong, reword its sentence or [record it yourself](voice.md#your-own-recordings).

| Language | Clips | Heard right | To hear | MB | Words a minute, in whole instructions |
|---|---|---|---|---|---|"""
_SAMPLE_HEAD = f"""
The last sample of joined sentences, and how many had every number and sign heard right:

| Language | Seed | Sentences | Right in a row | Or else alone | Unfit words \
| Length over whole: least, median, most | Within {MOST_OFF_LENGTH:.0%} |
|---|---|---|---|---|---|---|---|"""


def write_list() -> None:
    PAGE.write_text(page(), "utf-8")


def page() -> str:
    collections = {language: Collection(language) for language in built_in_languages()}
    rows = [_HEAD, *(_counts(language, it) for language, it in collections.items())]
    checked = {language: it for language in collections if (it := last_findings(language))}
    if checked:
        rows += [_SAMPLE_HEAD, *(_figures(language, it) for language, it in checked.items())]
    if unchecked := [language.title() for language in collections if language not in checked]:
        rows.append(f"\nNot yet sampled by `make voice-check`: {', '.join(unchecked)}.")
    for language, collection in collections.items():
        tables = [*_unsettled(collection), *_sampled(collection, checked.get(language))]
        rows += [f"\n## {language.title()}", *tables] if tables else []
    return "\n".join(rows) + "\n"


def _unsettled(collection: Collection) -> Iterator[str]:
    if unsettled := collection.unsettled():
        yield "\n| Clip | The recogniser heard |\n|---|---|"
    for name, clip in sorted(unsettled.items()):
        is_paced = name in collection.pieces or well_paced(clip.text, clip.seconds)
        pace = "" if is_paced else f" (off pace: {clip.seconds} s)"
        yield f"| {_link(collection, name)} | {clip.heard}{pace} |"


def _sampled(collection: Collection, findings: Findings | None) -> Iterator[str]:
    if findings and (misses := [*findings.unfit, *findings.misses]):
        yield "\n| Joined sentence | The recogniser heard | Clips in doubt |\n|---|---|---|"
        for text, heard, clips in misses:
            links = (_link(collection, name) for name in clips if name in collection.files)
            yield f"| {text} | {heard} | {' '.join(links)} |"
    if findings and findings.off_length:
        yield "\n| Joined sentence | Length over whole |\n|---|---|"
        yield from (f"| {text} | {it:.2f} |" for text, it in findings.off_length.items())


def _link(collection: Collection, name: str) -> str:
    link = Path(os.path.relpath(collection.files[name], PAGE.parent)).as_posix()
    return f"[{collection.texts[name]}]({link})"


def _figures(language: str, findings: Findings) -> str:
    def share(count: int) -> str:
        return f"{count} ({count / findings.sentences:.1%})"

    return (
        f"| {language.title()} | {findings.seed} | {findings.sentences} "
        f"| {share(findings.right_in_a_row)} | {share(findings.sentences - len(findings.misses))} "
        f"| {len(findings.unfit)} | {', '.join(f'{it:.2f}' for it in findings.lengths)} "
        f"| {share(findings.sentences - len(findings.off_length))} |"
    )


def _counts(language: str, collection: Collection) -> str:
    clips = [clip for name in collection.texts if (clip := collection.clip(name))]
    wholes = [clip for name in collection.wholes if (clip := collection.clip(name))]
    timed = [(count_words(clip.text), clip.seconds) for clip in wholes]
    paces = [60 * words / seconds for words, seconds in timed if words >= INSTRUCTION_WORDS] or [0]
    right = sum(clip.is_settled for clip in clips)
    return (
        f"| {language.title()} | {len(clips)} | {right} | {len(clips) - right} "
        f"| {collection.size() / 1e6:.1f} | {min(paces):.0f} to {max(paces):.0f} |"
    )
