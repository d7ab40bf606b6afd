"""The effects, and each language's clips in two packs, so that play starts after the first."""

from collections.abc import Iterable, Iterator

from beanboard.engine.scripts.cues import Effect
from beanboard.games import installed_games
from beanboard.languages import built_in_languages
from beanboard.platforms.page.clips import clips_of
from beanboard.platforms.page.wav import as_wav
from beanboard.sound.effects import effect_samples
from beanboard.speech.builtin import sentences_in
from beanboard.speech.phrasebook import Phrasebook
from tools.site.first_sentences import FirstSentences, first_sentences
from tools.site.packs import Files, pack

REST = "rest-"  # before a language's name, as in `web/site/voices.js`
MOST_FIRST_BYTES = 1_500_000


class TooLargeError(Exception):
    """What the first roll needs does not fit in a first pack."""


def sound_packs() -> Files:
    book, soonest = Phrasebook(installed_games()), first_sentences()
    packs = {"effects": pack({str(it): as_wav(effect_samples(it)) for it in Effect})}
    for language in built_in_languages():
        first = first_clips(book, language, soonest)
        whole = _clips(book, language, (line.name for line in book.every_line()))
        whole |= _read(book, _listed(book, language))
        packs[language] = pack(first)
        packs[REST + language] = pack({name: it for name, it in whole.items() if name not in first})
    return packs


def first_clips(
    book: Phrasebook, language: str, soonest: FirstSentences, most: int = MOST_FIRST_BYTES
) -> Files:
    """The clips of every needed sentence, and then of each wanted one for which there is room."""
    first = _clips(book, language, soonest.needed)
    if (size := len(pack(first))) > most:
        raise TooLargeError(
            f"The first roll needs {size:,} bytes of the {language.title()} voice, and the limit is"
            f" {most:,}. Have the menu and the first game say less before it."
        )
    for sentence in soonest.wanted:
        more = first | _clips(book, language, [sentence])
        if len(more) > len(first) and len(pack(more)) <= most:
            first = more
    return first


def _clips(book: Phrasebook, language: str, sentences: Iterable[str]) -> dict[str, bytes]:
    """Some may be English, where the language lacks a sentence."""
    return _read(book, {clip["file"] for it in sentences for clip in clips_of(book, it, language)})


def _listed(book: Phrasebook, language: str) -> Iterator[str]:
    """Every clip of the language, even of a number that no game says."""
    for name, phrase in book.phrases.items():
        for there in sentences_in(phrase.folder, language).listed:
            if there == phrase.name or there.startswith(f"{phrase.name}_"):
                yield f"{language}/{name}{there.removeprefix(phrase.name)}"


def _read(book: Phrasebook, files: Iterable[str]) -> dict[str, bytes]:
    def content(language: str, name: str) -> bytes:
        return book.built_in.place_of_clip(name, language).read_bytes()

    return {file: content(*file.split("/")) for file in files}
