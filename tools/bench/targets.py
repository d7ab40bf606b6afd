"""The benchmark's targets, and the table that sets each figure beside its own."""

from collections.abc import Mapping, Sequence
from statistics import median, quantiles

from .subjects.orders import BUS

SHARE_OF_MPF = 0.7  # for the start and for memory
ON_A_FREE_BUS = 0.003  # seconds from a contact to its light, at p99
ANY_PRESS = ON_A_FREE_BUS + BUS  # a contact that closes as a frame begins must wait for its end


def no_more_than(rounds: Sequence[float]) -> float:
    """The most that counts as no worse: their median, plus the noise that they show themselves."""
    return median(rounds) + max(rounds) - min(rounds)


def p99(values: Sequence[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1]


class Table:
    """Prints Markdown, a row at a time. `others` are the columns beside Beanboard's."""

    def __init__(self, *others: str) -> None:
        self._others = others
        self._print("Measure", "Beanboard", "Target", "Met", *others)
        self._print(*["---"] * (4 + len(others)))

    def row(self, name: str, scale: float, figures: Mapping[str, float], target: float) -> None:
        def shown(value: float) -> str:
            return f"{float(f'{value * scale:.3g}'):g}"

        ours = figures["Beanboard"]
        others = (shown(figures[it]) if it in figures else "" for it in self._others)
        verdict = "yes" if ours <= target else "**missed**"
        self._print(name, shown(ours), shown(target), verdict, *others)

    def _print(self, *cells: str) -> None:
        print("|", " | ".join(cells), "|", flush=True)
