"""Spells numbers out, and judges whether what was heard is what was meant."""

import re
from difflib import SequenceMatcher

from beanrules.getandgive import COLOURS

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VITAL = {*_SMALL, *_TENS, "hundred", "plus", "minus", *COLOURS}
# No listener can tell these apart.
_SOUNDS_LIKE = {
    **{"won": "one", "to": "two", "too": "two", "for": "four", "fore": "four", "ate": "eight"},
    **{"read": "red", "blew": "blue", "dye": "die", "been": "bean", "peace": "piece"},
    **{"role": "roll", "roles": "rolls", "right": "write", "pears": "pairs", "fined": "find"},
    **{"color": "colour", "colors": "colours", "lyons": "lions"},
}
_LEAST_LIKENESS = 0.92


def spelt_out(text: str) -> str:
    return re.sub(r"\d+", lambda digits: _number(int(digits[0])), text)


def heard_right(text: str, heard: str) -> bool:
    """Numbers, signs and colours must match exactly and in order; the other words nearly."""
    meant, sounds = _words(text), _sounds(_words(heard))
    likeness = SequenceMatcher(None, "".join(_sounds(meant)), "".join(sounds), False).ratio()
    return likeness >= _LEAST_LIKENESS and _VITAL.isdisjoint(_differences(meant, sounds))


def _number(value: int) -> str:
    if value < len(_SMALL):
        return _SMALL[value]
    if value < 100:
        head, rest = _TENS[value // 10 - 2], value % 10
    else:
        head, rest = f"{_number(value // 100)} hundred", value % 100
    return f"{head} {_number(rest)}" if rest else head


def _words(text: str) -> list[str]:
    text = re.sub(r"-(?= ?\d)", " minus ", text.lower()).replace("+", " plus ")
    text = spelt_out(text).replace("a hundred", "one hundred")
    text = re.sub(rf"\b({'|'.join(COLOURS)})'?s\b", r"\1 s", text)
    return re.findall("[a-z]+", text.replace("'", ""))


def _sounds(words: list[str]) -> list[str]:
    return [_SOUNDS_LIKE.get(word, word) for word in words]


def _differences(meant: list[str], sounds: list[str]) -> list[str]:
    """The words on either side that have no partner on the other."""
    edits = SequenceMatcher(None, _sounds(meant), sounds, False).get_opcodes()
    return [w for edit, a, b, c, d in edits if edit != "equal" for w in meant[a:b] + sounds[c:d]]
