"""Plurals and gender come from each language's tables."""

import pytest

from beanboard.engine.scripts.cues import Line
from support.words import phrasebook


@pytest.mark.parametrize(
    ("language", "line", "words"),
    [
        ("english", Line("dots", 1), "One dot"),
        ("english", Line("dots", 2), "2 dots"),
        ("spanish", Line("dots", 1), "Un punto."),
        ("spanish", Line("dots", 2), "2 puntos."),
        ("spanish", Line("child", "cat"), "el gatito"),
        ("spanish", Line("child", "frog"), "la rana"),
        ("spanish", Line("turn", "cat"), "Le toca al gatito"),
        ("french", Line("dots", 1), "Un point."),
        ("french", Line("child", "cat"), "le chat"),
        ("french", Line("child", "frog"), "la grenouille"),
        ("french", Line("child", "elephant"), "l'éléphanteau"),
        ("french", Line("turn", "red"), "Au tour du rouge"),
        ("french", Line("turn", "cow"), "Au tour de la petite vache"),
        ("french", Line("turn", "bear"), "Au tour de l'ours"),
        ("french", Line("children", 0), "0 joueur."),
        ("french", Line("count-plus", 21), "Fais 21 pas en avant."),
    ],
)
def test_number_and_gender_agree(language, line, words):
    assert words in phrasebook().word(line, language)
