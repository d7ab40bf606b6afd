"""What the page and the table both say of each child."""

from collections.abc import Mapping
from dataclasses import dataclass

from beanboard.engine.children import animal
from beanboard.engine.gamekit.catalogue import Catalogue
from beanboard.engine.gamekit.spec import GameSpec
from beanboard.languages.labels import label
from beanboard.report.reading import History

FEWEST_QUESTIONS = 10


@dataclass(frozen=True)
class Pupil:
    number: int
    name: str  # empty if the class list has none
    history: History
    next_game: GameSpec | None
    next_key: str  # in the menu

    @property
    def animal(self) -> str:
        """In English."""
        return animal(self.number)

    def next_caption(self, language: str) -> str:
        game = self.next_game
        return label(game.picture.caption, language, game.words) if game else ""

    @property
    def is_little_known(self) -> bool:
        return self.history.total.asked < FEWEST_QUESTIONS


def pupils_of(
    histories: Mapping[int, History], names: Mapping[int, str], catalogue: Catalogue
) -> list[Pupil]:
    """All who have played, or are on the class list."""
    keys = {game: key for key, game in catalogue.menu_keys().items()}
    playable = Catalogue((catalogue.specs[game] for game in keys), catalogue.keys, ())
    pupils = []
    for child in sorted({*histories, *names}):
        history = histories.get(child, History())
        game = playable.next_game(history.knowledge)
        key = keys[game.name] if game else ""
        pupils.append(Pupil(child, names.get(child, ""), history, game, key))
    return pupils
