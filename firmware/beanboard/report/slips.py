"""Her typical slip: the kind of wrong answer that she gives most."""

from collections import Counter, defaultdict

from beanboard.languages import Words
from beanboard.report.reading import Miss

MINUS = "\N{MINUS SIGN}"

_FEWEST = 3
_LEAST_SHARE = 1 / 3  # of her misses. Below that, a guesser would be given a habit.

_SUMS = ("add-6", "add-12", "subtract", "three-dice")


def typical_slip(misses: Counter[Miss], words: Words) -> tuple[str, str]:
    """What she does, and the evidence for it."""
    kinds: dict[str, Counter[Miss]] = defaultdict(Counter)
    for miss, times in misses.items():
        if kind := _kind(miss):
            kinds[kind][miss] = times
    total = misses.total()
    if total < _FEWEST:
        return words("too-few-misses" if total else "no-misses"), ""
    kind, found = max(kinds.items(), key=lambda it: it[1].total(), default=("", Counter()))
    fewest = max(_FEWEST, _LEAST_SHARE * total)
    if found.total() < fewest:
        kind, found = "near", kinds["far"] + kinds["short"] + kinds["neighbour"]
        fewest = max(_FEWEST + 1, total / 2)
    if found.total() < fewest:
        return words("no-one-slip"), words("mixed-misses", total=total)
    ((example, _),) = found.most_common(1)
    evidence = words("evidence", found=found.total(), total=total, example=_told(example, words))
    return words(f"slip-{kind}"), evidence


def _kind(miss: Miss) -> str:
    skill, numbers, expected, given = miss
    if expected is None or not given:
        return ""
    answer = sum(given)
    off = answer - expected
    if skill == "split":
        return "total" if abs(off) == 1 else ""
    if skill == "numerals":
        return "six-nine" if {answer, expected} == {6, 9} else "neighbour" * (abs(off) == 1)
    if skill == "compare":
        return "other-one" if answer in numbers else ""
    is_a_sum = skill in (*_SUMS, "count-12") and len(numbers) > 1
    if abs(off) == 1:
        direction = -1 if is_a_sum and numbers[-1] < 0 else 1
        return "far" if off == direction else "short"
    if skill in ("make-ten", "missing-addend"):
        is_added = len(numbers) > 1 and answer == sum(numbers)
        return "adds-both" if is_added else "repeats" * (answer in numbers)
    if not is_a_sum:
        return ""
    if answer == abs(expected - 2 * numbers[-1]):
        return "adds" if numbers[-1] < 0 else "takes"
    if len(numbers) > 2 and answer == sum(numbers[:2]):
        return "two-dice"
    return "one-die" if answer in map(abs, numbers) else ""


def _told(miss: Miss, words: Words) -> str:
    skill, numbers, expected, given = miss
    answer = " + ".join(map(str, given))
    if skill in (*_SUMS, "count-12") and len(numbers) > 1:
        rest = "".join(f" {MINUS if it < 0 else '+'} {abs(it)}" for it in numbers[1:])
        return words("answering-for", answer=answer, question=f"{numbers[0]}{rest}")
    if skill in ("make-ten", "missing-addend") and numbers:
        question = f"{numbers[0]} + ? = {numbers[0] + (expected or 0)}"
        return words("answering-for", answer=answer, question=question)
    return words("answering-when", answer=answer, expected=expected)
