"""GET & GIVE on the board. The rules themselves are in `beanrules`.

`play.py` runs the rounds, whose three parts are `planning.py`, `placing.py` and `scoring.py`.
"""

from beanboard.games.getandgive.spec import SPEC

__all__ = ["SPEC"]
