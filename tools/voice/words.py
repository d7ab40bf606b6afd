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

    def heard_right(self, text: str, heard: str) -> bool:
        """Numbers, signs and colours must match exactly and in order; the other words nearly."""
        return self.score(text, heard) >= (True, _LEAST_LIKENESS)

    def score(self, text: str, heard: str) -> tuple[bool, float]:
        meant, got = self._language.words(text), self._language.words(heard)
        sounds = self._sounds(meant), self._sounds(got)
        edits = SequenceMatcher(None, *sounds, False).get_opcodes()
        unpaired = [w for it, a, b, c, d in edits if it != "equal" for w in meant[a:b] + got[c:d]]
        likeness = SequenceMatcher(None, "".join(sounds[0]), "".join(sounds[1]), False).ratio()
        return self._vital.isdisjoint(self._sounds(unpaired)), likeness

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

    def _sounds(self, words: list[str]) -> list[str]:
        return [self._sound_of(word) for word in words]
