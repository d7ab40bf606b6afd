"""Pools games into rows, and makes a table for each game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from beanboard.languages import ENGLISH
from tools.classroom.children import KNOWER
from tools.classroom.lessons import Lesson, Result


@dataclass(frozen=True)
class Row:
    lesson: Lesson
    games: Sequence[Result]

    @property
    def ways(self) -> str:
        each = (" ".join(game.lesson.ways) or "default" for game in self.games)
        language = "" if self.lesson.language == ENGLISH else f" {self.lesson.language}"
        return "/".join(dict.fromkeys(each)) + language

    @property
    def title(self) -> str:
        again = ", played again" if self.lesson.is_again else ""
        return f"{self.lesson.game}, {self.lesson.who}, {self.ways}{again}"

    @property
    def turns(self) -> int:
        return sum(game.turns for game in self.games)

    @property
    def seconds(self) -> float:
        return sum(game.seconds for game in self.games)

    @property
    def waiting(self) -> float:
        return sum(game.waited for game in self.games) / self.seconds

    @property
    def misses(self) -> int:
        return sum(game.misses for game in self.games)

    @property
    def misplaced(self) -> int:
        return sum(game.misplaced for game in self.games)

    @property
    def offers(self) -> list[int]:
        return [sum(each) for each in zip(*(game.offered for game in self.games), strict=True)]

    @property
    def commonest(self) -> tuple[str, float]:
        """The sentence, and the share of the turns in which it is heard."""
        heard = sum((game.heard for game in self.games), Counter[str]())
        sentence, turns = heard.most_common(1)[0] if heard else ("", 0)
        return sentence, turns / max(1, self.turns)


def pooled(results: Iterable[Result]) -> list[Row]:
    """Groups the games into the tables' rows.

    Children who know have a row for each way to play, and any other kind has one row.
    """
    games = defaultdict(list)
    for result in results:
        lesson = result.lesson
        ways = lesson.ways if lesson.children == (KNOWER,) else ()
        games[replace(lesson, ways=ways, seed=0)].append(result)
    return [Row(lesson, each) for lesson, each in games.items()]


def tables(rows: Sequence[Row]) -> Iterator[str]:
    columns = "{:<27}{:<17}{:>6}{:>6}{:>8}{:>8}{:>7}{:>10}{:>8}  {}"
    heads = "games", "turns", "minutes", "waiting", "misses", "misplaced", "offered"
    for game in dict.fromkeys(row.lesson.game for row in rows):
        yield "\n" + columns.format(game.upper(), "ways", *heads, "commonest sentence")
        for row in (row for row in rows if row.lesson.game == game):
            count, (sentence, share) = len(row.games), row.commonest
            yield columns.format(
                row.lesson.who,
                row.ways,
                count,
                round(row.turns / count),
                f"{row.seconds / count / 60:.1f}",
                f"{row.waiting:.0%}",
                row.misses,
                row.misplaced,
                " + ".join(map(str, row.offers)),
                f'{share:.0%} "{sentence}"',
            )
