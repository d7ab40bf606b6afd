import pytest

from beanboard.engine.children import ANIMALS
from beanboard.engine.scripts.cues import Line
from beanboard.speech.phrasebook import Phrasebook


@pytest.mark.parametrize(("phrase", "of_red"), [("turn", "Red's turn."), ("wins", "Red wins!")])
def test_an_animal_is_spoken_of_and_a_colour_is_a_name(phrase, of_red):
    book = Phrasebook([])
    assert book.word(Line(phrase, "red"), "english").startswith(of_red)
    said = [book.word(Line(phrase, animal), "english") for animal in ANIMALS]
    assert [it for it in said if not it.startswith("The ")] == []
