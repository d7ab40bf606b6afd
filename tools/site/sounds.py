"""The effects, and each language's clips in two packs, so that play starts after the first."""

from collections import Counter
from itertools import accumulate

from beanboard.engine.scripts.cues import Effect, Line
from beanboard.games import installed_games
from beanboard.languages import built_in_languages
from beanboard.platforms.page.wav import as_wav
from beanboard.sound.effects import effect_samples
from beanboard.speech.phrasebook import SHARED, Phrasebook
from tools.site.packs import Files, pack

REST = "rest-"  # before a language's name, as in `web/site/voices.js`
_FIRST_PACK_BYTES = 6_500_000


def sound_packs() -> Files:
    book = Phrasebook(installed_games())
    lines = _soonest_first(book)
    packs = {"effects": pack({str(it): as_wav(effect_samples(it)) for it in Effect})}
    for language in built_in_languages():
        files = ((line.name, book.clip(line.name, language)) for line in lines)
        clips = [(name, file.read_bytes()) for name, file in files if file]
        sizes = accumulate(len(clip) for _, clip in clips)
        first = sum(size <= _FIRST_PACK_BYTES for size in sizes)
        packs[language], packs[REST + language] = (
            pack(dict(clips[:first])),
            pack(dict(clips[first:])),
        )
    return packs


def _soonest_first(book: Phrasebook) -> list[Line]:
    """Instructions and shared sentences, and then those that come in the fewest versions."""
    lines = list(book.every_line())
    versions = Counter(line.phrase for line in lines)
    return sorted(
        lines, key=lambda it: (book.phrases[it.phrase].folder != SHARED) * versions[it.phrase]
    )
