"""The board's sentences by name, so that a test need not quote their English."""

import re
from functools import cache

from beanboard.engine.scripts.cues import Line
from beanboard.games import installed_games
from beanboard.speech import Phrasebook

GAMES = installed_games()
_ENGLISH = Phrasebook(GAMES)


def phrasebook(language="english"):
    return Phrasebook(GAMES, language)


def words(phrase, *blanks):
    return _ENGLISH.text(Line(phrase, *blanks))


def names(said):
    """`["6 plus 4 is 10."]` is `["plus_6_4_10"]`. Another wording goes by the first one's name."""
    return [re.sub(r"-v\d+", "", _by_text()[text]) for text in said]


def phrases(said):
    """`["6 plus 4 is 10."]` is `["plus"]`."""
    return [name.partition("_")[0] for name in names(said)]


@cache
def _by_text():
    return {_ENGLISH.text(line): line.name for line in _ENGLISH.every_line()}
