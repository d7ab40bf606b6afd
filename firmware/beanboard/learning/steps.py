"""The built-in steps, easiest first. Each is declared here and nowhere else."""

from itertools import product

from beanboard.learning import slips
from beanboard.learning.mechanics import COMPARE, COUNT, FILL_TEN, FIND, MISSING_PART, SUM, Numbers
from beanboard.learning.step import Step, Variation

_FACES, _SPACES = range(1, 7), range(1, 13)


def _rolls(least: int = 2, most: int = 12) -> list[Numbers]:
    """The rolls of two dice whose totals lie between these."""
    return [roll for roll in product(_FACES, _FACES) if least <= sum(roll) <= most]


def _size(numbers: Numbers) -> int:
    return sum(map(abs, numbers))


def _gap(pair: Numbers) -> int:
    return abs(pair[0] - pair[-1])


def _sums_of_three() -> list[Numbers]:
    sums = product(_rolls(), _FACES, (1, -1))
    return [(*roll, sign * face) for roll, face, sign in sums if sum(roll) + sign * face in _SPACES]


STEPS = (
    Step(
        name="numerals",
        mechanic=FIND,
        questions=lambda: product(_SPACES),
        is_harder=lambda it: it[0] > 6,
        ask=lambda it: [("find-number", *it)],
        slips=(slips.SIX_FOR_NINE, slips.NEIGHBOUR),
        standards=("K.CC.3",),
    ),
    Step(
        name="count-6",
        mechanic=COUNT,
        questions=lambda: product(_FACES),
        is_harder=lambda it: sum(it) > 4,
        ask=lambda _: [("how-many-dots",)],
        variation=Variation(lambda _: [("quick-look",)], is_a_glimpse=True),
        slips=slips.OF_COUNTING,
        standards=("K.CC.5",),
    ),
    Step(
        name="count-12",
        needs=("count-6",),
        mechanic=COUNT,
        questions=lambda: sorted([*_rolls(least=7), *product(range(7, 11))], key=sum),
        is_harder=lambda it: sum(it) > 8,
        ask=lambda it: [("how-many-altogether" if it[1:] else "how-many-chips",)],
        slips=slips.OF_SUMS,
        standards=("K.CC.5",),
    ),
    Step(
        name="compare",
        needs=("numerals",),
        mechanic=COMPARE,
        questions=lambda: sorted(filter(_gap, product(_SPACES, _SPACES)), key=_gap, reverse=True),
        is_harder=lambda it: _gap(it) < 3,
        ask=lambda it: [("which-is-more" if it[0] > it[1] else "which-is-less",)],
        slips=(slips.THE_OTHER_ONE,),
        standards=("K.CC.6", "K.CC.7"),
    ),
    Step(
        name="add-6",
        needs=("count-6",),
        mechanic=SUM,
        questions=lambda: sorted(_rolls(most=6), key=sum),
        is_harder=lambda it: sum(it) > 4,
        ask=lambda it: [("what-is-sum", *it)],
        variation=Variation(
            lambda it: [("have-beans", it[0]), ("get-beans", it[1])], waits_until_secure=False
        ),
        slips=slips.OF_SUMS,
        standards=("K.OA.2", "K.OA.5"),
    ),
    Step(
        name="add-12",
        needs=("add-6", "count-12"),
        mechanic=SUM,
        questions=lambda: sorted(_rolls(least=7), key=min),
        is_harder=lambda it: sum(it) > 8,
        ask=lambda it: [("what-is-sum", *it)],
        slips=slips.OF_SUMS,
        standards=("1.OA.5", "1.OA.6"),
    ),
    Step(
        name="subtract",
        needs=("add-6",),
        mechanic=SUM,
        questions=lambda: [(start, -face) for face in _FACES for start in range(face + 1, 11)],
        is_harder=lambda it: min(it) < -2,
        ask=lambda it: [("what-is-left", it[0], -it[1])],
        slips=slips.OF_SUMS,
        standards=("K.OA.2", "1.OA.6"),
    ),
    Step(
        name="make-ten",
        needs=("count-12",),
        mechanic=FILL_TEN,
        questions=lambda: product(range(9, 0, -1)),
        is_harder=lambda it: it[0] < 6,
        ask=lambda it: [("make-ten", *it)],
        slips=slips.OF_MISSING_PARTS,
        standards=("K.OA.4",),
    ),
    Step(
        name="missing-addend",
        needs=("add-12",),
        mechanic=MISSING_PART,
        questions=lambda: [(known, known + hidden) for hidden, known in _rolls()],
        is_harder=lambda it: it[-1] - it[0] > 3,
        ask=lambda it: [("and-what", *it)],
        slips=slips.OF_MISSING_PARTS,
        standards=("1.OA.8",),
    ),
    Step(
        name="three-dice",
        needs=("add-12", "subtract"),
        mechanic=SUM,
        questions=lambda: sorted(_sums_of_three(), key=_size),
        is_harder=lambda it: _size(it) > 9,
        ask=lambda it: [("add-three" if it[-1] > 0 else "add-and-take",)],
        slips=slips.OF_SUMS,
        standards=("1.OA.2",),
    ),
    Step(
        name="split",
        needs=("add-6",),
        is_harder=lambda it: sum(it) > 6,
        slips=(slips.TOTAL_OFF_BY_ONE,),
        standards=("K.OA.3",),
    ),
)
