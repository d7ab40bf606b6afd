"""Judges whether what was heard is what was meant. It goes by sound: "won" will do for "one"."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cache

from tools.voice.language import Language

_LEAST_LIKENESS = 0.92


class Judge:
    def __init__(self, language: Language, sound_of: Callable[[str], str]) -> None:
        self._language, self._sound_of = language, cache(sound_of)
        self._vital = set(map(self._sound_of, language.vital))
        self._numbers_and_signs = set(map(self._sound_of, language.numbers_and_signs))

    def heard_right(self, text: str, heard: str) -> bool:
        """Numbers, signs and colours must match exactly and in order; the other words nearly."""
        is_fit = not self._language.unfit_in(heard)
        is_exact = self._vital.isdisjoint(self._unpaired(text, heard))
        return is_fit and is_exact and self.likeness(text, heard) >= _LEAST_LIKENESS

    def numbers_right(self, text: str, heard: str) -> bool:
        """Whether every number and sign was heard, in order, and no other."""
        return self._numbers_and_signs.isdisjoint(self._unpaired(text, heard))

    def likeness(self, text: str, heard: str) -> float:
        meant, got = ("".join(self._sounds(self._language.words(it))) for it in (text, heard))
        return SequenceMatcher(None, meant, got, False).ratio()

    def share_out(self, texts: Sequence[str], heard: str) -> list[str]:
        """What was heard of each text, when they were played in a row. No word is dropped."""
        got = self._language.words(heard)
        words = [(n, word) for n, text in enumerate(texts) for word in self._language.words(text)]
        meant = self._sounds([word for _, word in words])
        shares: list[list[str]] = [[] for _ in texts]
        for edit, a, b, c, d in SequenceMatcher(
            None, meant, self._sounds(got), False
        ).get_opcodes():
            if edit == "equal" or b - a == d - c:
                for (owner, _), word in zip(words[a:b], got[c:d], strict=True):
                    shares[owner].append(word)
            else:  # words that might be either neighbour's count against both
                near = words[a:b] or words[max(0, a - 1) : a + 1]
                for owner in sorted({owner for owner, _ in near}):
                    shares[owner] += got[c:d]
        return [" ".join(share) for share in shares]

    def _unpaired(self, text: str, heard: str) -> list[str]:
        meant, got = (self._sounds(self._language.words(it)) for it in (text, heard))
        edits = SequenceMatcher(None, meant, got, False).get_opcodes()
        return [w for it, a, b, c, d in edits if it != "equal" for w in meant[a:b] + got[c:d]]

    def _sounds(self, words: list[str]) -> list[str]:
        return [self._sound_of(word) for word in words]
