import pytest

from beanboard.speech.joining import parts_of
from tools.voice.collection import Sentence
from tools.voice.hearing import judged
from tools.voice.language import Language
from tools.voice.words import Judge

# In place of eSpeak, which only `make voice` installs
SOUNDS = {"won": "one", "for": "four", "too": "two", "roles": "rolls", "blues": "blue's"}
ENGLISH = Judge(Language("english"), lambda word: SOUNDS.get(word, word))
heard_right = ENGLISH.heard_right


@pytest.mark.parametrize(
    ("language", "spelt"),
    [("english", "seventy-eight"), ("spanish", "setenta y ocho"), ("french", "soixante-dix-huit")],
)
def test_numbers_are_spelt_out_for_the_voice(language, spelt):
    assert Language(language).spelt_out("78.") == f"{spelt}."


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("6 plus 4 is 10.", "six plus four is ten"),
        ("6 plus 4 is 10.", "6 + 4 is 10"),
        ("6 minus 4 is 2.", "6-4 is 2."),
        ("That makes 78.", "That makes seventy-eight!"),
        ("You did it in 100 rolls!", "you did it in a hundred roles"),
        ("1 and 3 make 4 too.", "won and three make for two"),
        ("Blue's turn.", "blues turn"),
        ("Red, find 16.", "red fin sixteen"),
    ],
)
def test_the_same_sounds_pass_however_they_are_written(text, heard):
    assert heard_right(text, heard)


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("5.", "9"),
        ("5.", ""),
        ("5.", "5 5"),
        ("You did it in 16 rolls!", "you did it in sixty rolls"),
        ("You did it in 60 rolls!", "you did it in 61 rolls"),
        ("6 plus 4 is 10, and 10 is full.", "4 plus 6 is 10 and 10 is full"),
        ("6 plus 4 is 10, and 10 is full.", "6 minus 4 is 10 and 10 is full"),
        ("6 plus 4 is 10, and 10 is full.", "six plus four is ten and ten is for"),
        ("5 plus 2 is 7, and 7 is full.", "five plus twuis seven and seven is full"),
        ("Red's turn to plan. Close your eyes.", "reeds turn to plan close your eyes"),
        ("Press the big button to start.", "press the pig mutton"),
    ],
)
def test_a_wrong_number_sign_or_colour_fails_and_so_does_a_mumble(text, heard):
    assert not heard_right(text, heard)


def test_no_number_passes_for_another():
    sentences = [f"You did it in {count} rolls!" for count in range(101)]
    for text in sentences[10:21]:
        assert [heard for heard in sentences if heard_right(text, heard)] == [text]


@pytest.mark.parametrize(
    ("language", "text", "right", "wrong"),
    [
        ("spanish", "6 menos 4 son 2.", "6 - 4 son dos", "6 más 4 son 2"),
        ("french", "Bleu gagne 5 jetons.", "bleu gagne cinq jeton", "blue gagne 5 jetons"),
        ("french", "Ça fait 51.", "ça fait cinquante et un", "ça fait 50"),
    ],
)
def test_each_language_has_its_own_numbers_signs_and_colours(language, text, right, wrong):
    judge = Judge(Language(language), str)
    assert (judge.heard_right(text, right), judge.heard_right(text, wrong)) == (True, False)


def test_a_stray_word_between_two_clips_counts_against_both():
    texts = ["Find 7.", "Find 8.", "Find 9."]
    shares = ENGLISH.share_out(texts, "Find 7, 3. Find 8. Find 9.")
    assert list(map(heard_right, texts, shares)) == [False, False, True]


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("french", "6 jetons et 6.", "si jetons et sisse."),
        ("french", "70 plus 21 cases", "soixante-disse plusse vinté hune cases"),
        ("french", "41, 71 et 81.", "quaranté hun, soixanté honze et quatre-vin-hun."),
        ("french", "82, 89 et 28 cases", "quatre-vin-deux, quatre-vin-neuf et vinte-huie cases"),
        ("french", "Dix de moins.", "disse de moins."),
        ("french", "Un carré fait un de moins.", "Un carré fait hun de moins."),
        ("french", "Le 11 et le 1.", "Le honze et le hun."),
        ("spanish", "21 fichas, 21 puntos, 21.", "veintiuna fichas, veintiún puntos, veintiuno."),
        ("spanish", "101 puntos y 31 más", "ciento un puntos y treinta y uno más"),
        ("english", "21 dots", "twenty-one dots"),
    ],
)
def test_a_number_takes_its_form_from_the_noun_that_it_counts(language, text, said):
    assert Language(language).to_say(text) == said


def test_an_unlisted_word_after_a_number_is_refused_by_name():
    with pytest.raises(ValueError, match=r"'girafes' follows a number.*french\.ftl"):
        Language("french").to_say("21 girafes")


def test_a_word_unfit_for_a_child_never_passes_however_like_the_rest_is():
    text = "Press the big button, and then pass the dice to the next player."
    assert heard_right(text, text.replace("pass", "puss"))
    assert not heard_right(text, text.replace("pass", "piss"))


@pytest.mark.parametrize(
    ("heard", "has_its_numbers", "right"),
    [
        ("6 + 40 = 10", True, [True] * 5),
        ("6 plus 14 is 10", False, [True, True, False, True, True]),
        ("6 minus 40 is 10", False, [True, False, True, True, True]),
        ("6 plus 40 was 10", True, [True, True, True, False, True]),
    ],
)
def test_only_the_misheard_clip_of_a_joined_sentence_is_blamed(heard, has_its_numbers, right):
    parts = parts_of("plus_n_n_n", "{0} plus {1} is {2}.", (6, 40, 10))
    hearing = judged(ENGLISH, Sentence("plus_6_40_10", "6 plus 40 is 10.", parts), heard)
    assert hearing.has_its_numbers == has_its_numbers
    assert [it.is_right for it in hearing.parts] == right


def test_each_language_has_a_long_sentence_of_its_own_to_steady_the_voice():
    samples = {Language(it).sample for it in ("english", "french", "spanish")}
    assert len(samples) == 3
    assert min(len(it.split()) for it in samples) >= 20


def test_french_is_first_cut_before_a_t_and_sounds_a_last_one():
    french, english = Language("french"), Language("english")
    assert (french.stops, french.sounds_a_last_t) == (["t", "p"], True)
    assert (english.stops, english.sounds_a_last_t) == (["p", "t"], False)
