"""Chooses lengths for the pieces, so that every joined sentence lasts about as long as a whole one.

A piece has one length, whichever stands beside it, so each is weighed in all of its sentences.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from scipy.special import ndtr

from tools.voice.check import MOST_OFF_LENGTH, SAMPLE
from tools.voice.collection import Collection, Sentence
from tools.voice.crew import Crew
from tools.voice.pace import least_seconds, usual_stretch
from tools.voice.sampling import Sampler

Timer = Callable[[Sequence[str]], list[float]]  # each text's seconds, neither slowed nor hurried

_TIMINGS = 6  # sentences, at least, in which each piece is timed
_NEAR = 500  # more are timed, of those that come near the limit
_DOUBT = 0.03  # of a whole sentence's length, when it is foreseen and not timed
_STRETCHES = np.linspace(0.7, 1.35, 66)
_WORTH_A_CHANGE = 0.002  # sentences in a check's sample that it should bring within the limit
_ROUNDS = 6


def fit(collection: Collection, crew: Crew) -> None:
    """Stretches or shrinks the takes that it has, since a new one might be heard worse."""
    lengths = better_lengths(collection, crew.seconds_at_ease)
    files = [collection.files[name].read_bytes() for name in lengths]
    stretched = crew.stretch(files, list(lengths.values()))
    for name, (file, seconds) in zip(lengths, stretched, strict=True):
        if clip := collection.clip(name):
            collection.add(clip._replace(name=name, seconds=seconds), file)
    print(f"{collection.language.name}: {len(lengths)} pieces have a new length")


def better_lengths(collection: Collection, time: Timer) -> dict[str, float]:
    """The seconds that each piece should last, if it should change."""
    sampler = Sampler(collection, seed=-1)
    lengths = {name: clip.seconds for name in collection.pieces if (clip := collection.clip(name))}
    sentences = [*sampler.of_every_pattern(), *sampler.of_small_numbers()]
    timed = [it for _ in range(_TIMINGS) for it in sampler.covering(collection.pieces)]
    timed += [it for it in sentences if len(it.parts) == 1]
    at_ease = time([it.text for it in timed])
    wholes = foreseen(timed, at_ease, sentences)
    # A first fit shows which sentences are near the limit, and so worth timing too
    risks = _risk(_joined(lengths | fitted(lengths, sentences, wholes), sentences) / wholes)
    chosen = np.random.default_rng(0).choice(len(risks), _NEAR, False, risks / risks.sum())
    near = [sentences[at] for at in chosen]
    at_ease += time([it.text for it in near])
    return fitted(lengths, sentences, foreseen([*timed, *near], at_ease, sentences))


def foreseen(
    timed: Sequence[Sentence], at_ease: Sequence[float], sentences: Sequence[Sentence]
) -> list[float]:
    """How long each sentence would be whole, if a number adds the same to any pattern."""
    names = {it for sentence in (*timed, *sentences) for it in _terms(sentence)}
    columns = {name: at for at, name in enumerate(sorted(names))}

    def counts(sentence: Sentence) -> np.ndarray:
        places = [columns[it] for it in _terms(sentence)]
        return usual_stretch(sentence.text) * np.bincount(places, minlength=len(columns))

    shares = [counts(it) / seconds for it, seconds in zip(timed, at_ease, strict=True)]
    each = np.linalg.lstsq(np.array(shares), np.ones(len(timed)))[0]
    known = {it.text: seconds for it, seconds in zip(timed, at_ease, strict=True)}
    return [
        max(known.get(it.text) or float(counts(it) @ each), least_seconds(it.text))
        for it in sentences
    ]


def fitted(
    lengths: Mapping[str, float], sentences: Sequence[Sentence], wholes: Sequence[float]
) -> dict[str, float]:
    """New lengths for those few pieces that put their sentences at risk of being too far off."""
    uses = defaultdict(list)
    for at, sentence in enumerate(sentences):
        for part in sentence.parts:
            uses[part.name].append(at)
    whole, joined, better = np.array(wholes), _joined(lengths, sentences), dict(lengths)
    # The carriers come first, since a number has more sentences to suit
    for name in _ROUNDS * sorted(uses, key=lambda it: len(uses[it]) * it.startswith("number_")):
        rows, times = np.unique(uses[name], return_counts=True)
        choices = np.round(lengths[name] * _STRETCHES, 2)
        tried = joined[rows] + np.outer(choices - better[name], times)
        cost = _risk(tried / whole[rows]).sum(axis=1) * SAMPLE / len(sentences)
        cost += _WORTH_A_CHANGE * ((choices != lengths[name]) + 5 * np.abs(_STRETCHES - 1))
        best = int(cost.argmin())
        joined[rows], better[name] = tried[best], float(choices[best])
    return {name: seconds for name, seconds in better.items() if seconds != lengths[name]}


def _risk(ratios: np.ndarray) -> np.ndarray:
    """The chance of being over the limit, and more for one that is far over."""
    over = (np.abs(ratios - 1) - MOST_OFF_LENGTH) / _DOUBT
    return np.asarray(ndtr(over) + over.clip(0) / 2)


def _joined(lengths: Mapping[str, float], sentences: Sequence[Sentence]) -> np.ndarray:
    return np.array([sum(lengths[p.name] + p.pause for p in it.parts) for it in sentences])


def _terms(sentence: Sentence) -> list[str]:
    """Its numbers' clips, and its other words. A lone number has a length of its own."""
    if len(sentence.parts) == 1:
        return [sentence.text]
    numbers = [it.name for it in sentence.parts if it.number is not None]
    return [*numbers, "|".join(it.text if it.number is None else "" for it in sentence.parts)]
