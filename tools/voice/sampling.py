"""Draws joined sentences to listen to. Their numbers are random, so that none can be guessed."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from beanboard.speech.joining import NUMBERS
from tools.voice.collection import Collection, Sentence
from tools.voice.patterns import Pattern

_Place = tuple[int, int]  # a blank, and the number in it
_SMALL, _SMALL_DRAWS = range(1, 17), 120
_ANY = 57  # a number with no wording of its own


class Sampler:
    """Draws a language's joined sentences."""

    def __init__(self, collection: Collection, seed: int) -> None:
        self._collection, self._random = collection, Random(seed)
        self._patterns = [it for _, it in sorted(collection.patterns.items()) if it.open_places]
        # For each piece, the patterns that say it, and where a number must stand for that
        self._uses: dict[str, list[tuple[Pattern, _Place | None]]] = defaultdict(list)
        for pattern in self._patterns:
            for part in self._drawn(pattern, {}).parts:
                if part.number is None:
                    self._uses[part.name].append((pattern, None))
        self._clips = {
            (pattern, (at, number)): name
            for pattern in self._patterns
            for at in pattern.open_places
            for number in NUMBERS
            if (name := self._number_clip(pattern, at, number))
        }
        for (pattern, place), name in self._clips.items():
            self._uses[name].append((pattern, place))

    def covering(self, pieces: Iterable[str]) -> list[Sentence]:
        """A few sentences that say each of the pieces, if any sentence does."""
        left = {name for name in pieces if name in self._uses}
        order = self._random.sample(sorted(left), len(left))
        sentences = []
        for name in sorted(order, key=lambda it: self._uses[it][0][1] is not None):
            if name in left:
                sentences.append(self._saying(name, left))
                left -= {part.name for part in sentences[-1].parts}
        self._random.shuffle(sentences)
        return sentences

    def sample(self, size: int) -> list[Sentence]:
        """Different sentences that say every piece, made up to the size with any others."""
        sentences = {it.name: it for it in self.covering(self._collection.pieces)}
        while len(sentences) < size:
            sentence = self._drawn(self._random.choice(self._patterns), {})
            if sentence.parts:
                sentences[sentence.name] = sentence
        return self._random.sample(list(sentences.values()), len(sentences))

    def of_every_pattern(self) -> list[Sentence]:
        """Each pattern with each number, which stands in one of its places."""
        places = (
            (pattern, self._random.choice(pattern.open_places), number)
            for pattern in self._patterns
            for number in NUMBERS
        )
        drawn = (self._drawn(it, {at: n}) for it, at, n in places if self._holds(it, at, n))
        return [it for it in drawn if it.parts]

    def of_small_numbers(self) -> list[Sentence]:
        """The sums that the games say most, which random numbers to 120 would seldom give."""
        drawn = (
            self._collection.sentence(it, {at: self._random.choice(_SMALL) for at in places})
            for it in self._patterns
            if len(places := it.open_places) > 1
            for _ in range(_SMALL_DRAWS)
        )
        return [it for it in drawn if it.parts]

    def _saying(self, name: str, wanted: set[str]) -> Sentence:
        pattern, place = self._random.choice(self._uses[name])
        numbers = dict([place] if place else [])
        for at in set(pattern.open_places) - set(numbers):
            useful = [it for it in NUMBERS if self._clips.get((pattern, (at, it))) in wanted]
            if useful:
                numbers[at] = self._random.choice(useful)
        return self._drawn(pattern, numbers)

    def _drawn(self, pattern: Pattern, numbers: dict[int, int]) -> Sentence:
        """The pattern's sentence, with any numbers that it can hold in its other places."""
        drawn = {
            at: self._random.choice([it for it in NUMBERS if self._holds(pattern, at, it)])
            for at in pattern.open_places
            if at not in numbers
        }
        return self._collection.sentence(pattern, drawn | numbers)

    def _holds(self, pattern: Pattern, at: int, number: int) -> bool:
        """Whether the number can stand there, or else has a pattern or a whole clip of its own."""
        name = pattern.with_number(at, number).name
        return name not in self._collection.patterns and name not in self._collection.wholes

    def _number_clip(self, pattern: Pattern, at: int, number: int) -> str | None:
        if not self._holds(pattern, at, number):
            return None
        others = dict.fromkeys(pattern.open_places, _ANY if number != _ANY else _ANY + 1)
        parts = self._collection.sentence(pattern, others | {at: number}).parts
        return next((part.name for part in parts if part.number == number), None)
