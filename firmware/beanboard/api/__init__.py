"""All that a game of your own needs. docs/adding-a-game.md has an example."""

from beanboard.engine.answers.question import Question
from beanboard.engine.drawing.paint import COLOURS, Breathe
from beanboard.engine.drawing.shows import celebration, tumble
from beanboard.engine.gamekit.game import Game, Status
from beanboard.engine.gamekit.options import Choice, Options, Picture
from beanboard.engine.gamekit.spec import GameSpec
from beanboard.engine.layout import die_face
from beanboard.engine.scripts.cues import Line
from beanboard.engine.scripts.steps import Announce, Beat, Script, Tell, Wait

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
