from tools.voice.pace import count_words, well_paced


def test_a_counting_number_is_neither_clipped_nor_drawled():
    assert [well_paced("5.", seconds) for seconds in (0.2, 0.55, 1.2)] == [False, True, False]


def test_an_instruction_runs_at_130_to_170_words_a_minute():
    paces = [well_paced("Press the big button now.", 300 / pace) for pace in (129, 131, 169, 171)]
    assert paces == [False, True, True, False]


def test_french_punctuation_is_no_word():
    assert count_words("Combien font 6 moins 1\N{NO-BREAK SPACE}?") == 5
