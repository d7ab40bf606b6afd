"""All that a game of your own needs. docs/adding-a-game.md has an example."""

from beanboard.engine.cues import Line
from beanboard.engine.game import Game, GameSpec, Status
from beanboard.engine.layout import die_face
from beanboard.engine.options import Choice, Options, Picture
from beanboard.engine.paint import COLOURS, Breathe
from beanboard.engine.question import Question
from beanboard.engine.script import Announce, Beat, Script, Tell, Wait
from beanboard.engine.shows import celebration, tumble

__all__ = [
    "COLOURS",
    "Announce",
    "Beat",
    "Breathe",
    "Choice",
    "Game",
    "GameSpec",
    "Line",
    "Options",
    "Picture",
    "Question",
    "Script",
    "Status",
    "Tell",
    "Wait",
    "celebration",
    "die_face",
    "tumble",
]
