"""Words into sounds, by eSpeak, in the symbols that Kokoro was trained on."""
# ruff: noqa: RUF001

import logging
import re

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

_TIE = "^"
# Kokoro has one symbol for each of these pairs.
_JOINED = {"a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ɔ^ɪ": "Y", "d^ʒ": "ʤ", "t^ʃ": "ʧ"}
_IN_ENGLISH = {"ə^l": "ᵊl", "ɚ": "əɹ", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "oː": "ɔ", "ː": "", "ɾ": "T"}
_IN_ENGLISH |= {"ʔˌn\u0329": "tᵊn", "ʔn\u0329": "tᵊn"}


class Phonemes:
    def __init__(self, language: str) -> None:
        EspeakWrapper.set_library(espeakng_loader.get_library_path())
        EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
        quiet = logging.Logger("espeak", logging.ERROR)
        self._espeak = EspeakBackend(
            language,
            preserve_punctuation=True,
            with_stress=True,
            tie=_TIE,
            language_switch="remove-flags",
            logger=quiet,
        )
        own = _IN_ENGLISH if language.startswith("en") else {}
        self._changes = {**_JOINED, **own, _TIE: "", "-": ""}

    def of(self, text: str) -> str:
        sounds = " ".join(self._espeak.phonemize([" ".join(text.split())], strip=True))
        for old, new in self._changes.items():
            sounds = sounds.replace(old, new)
        return re.sub(r" +(?=[!?:;])", "", sounds).strip()

    def unstressed(self, word: str) -> str:
        return re.sub("[ˈˌː ]", "", self.of(word))
