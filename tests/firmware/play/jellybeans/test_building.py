from support.boards import beans, rolled
from support.children import tap
from support.words import names, phrases


def test_one_roll_makes_numbers_until_it_cannot_and_the_turn_ends_by_itself():
    with rolled("problem-solving", [1, 2, 5]) as board:
        tap(board, "a1", "a2")
        tap(board, "die1", "plus", "die2", "a3")
        tap(board, "die3", "minus", "die1", "a4", "a5")
        tap(board, "die3", "plus", "die1", "a6")
        tap(board, "die3", "plus", "die2", "a7")
        tap(board, "die3", "plus", "die2", "plus", "die1", "a8")
        assert (beans(board), board.status()["phase"]) == (list(range(1, 9)), "roll")
        assert names(board.said)[-1] == "cannot-make_9"


def test_the_working_that_is_said_is_the_childs_own():
    with rolled("problem-solving", [1, 2, 5]) as board:
        tap(board, "die2", "minus", "die1")
        tap(board, "a1")
        assert names(board.said)[1:] == ["minus_2_1_1", "number_1", "make_2"]


def test_each_step_is_shown_on_the_line():
    with rolled("problem-solving", [2, 3, 6]) as board:
        tap(board, "die3")
        assert board.light("a6") != board.light("a12")
        tap(board, "plus", "die2")
        assert board.light("a6") == board.light("a12") != board.light("a9")


def test_the_space_alone_will_not_do_when_no_die_shows_it():
    with rolled("problem-solving", [2, 3, 6]) as board:
        tap(board, "a1")
        assert beans(board) == []


def test_a_die_serves_once():
    with rolled("problem-solving", [2, 3, 6]) as board:
        tap(board, "die1", "plus", "die1")
        assert phrases(board.said)[-1] == "die-used"


def test_a_step_below_zero_is_refused_and_the_bigger_die_starts_afresh():
    with rolled("problem-solving", [2, 3, 6]) as board:
        tap(board, "die1", "minus", "die2")
        assert phrases(board.said)[-1] == "bigger-first"
        tap(board, "die2", "minus", "die1", "a1")
        assert beans(board) == [1]


def test_a_claim_that_is_not_what_was_built_clears_the_working():
    with rolled("problem-solving", [2, 3, 6]) as board:
        tap(board, "die3", "minus", "die2", "a1", "minus")
        assert (beans(board), phrases(board.said)[-1]) == ([], "die-first")


def test_help_after_she_has_made_the_number_leads_on_to_claiming_it():
    with rolled("problem-solving", [1, 2, 5]) as board:
        tap(board, "a1", "a2", "die2", "plus", "die1", "help")
        assert names(board.said)[-1] == "claim_3"
        tap(board, "a3")
        assert beans(board) == [1, 2, 3]


def test_a_number_that_a_die_shows_is_taken_whatever_she_had_begun():
    with rolled("problem-solving", [1, 2, 5]) as board:
        tap(board, "a1", "die3", "a2")
        assert (beans(board), all(it["right"] for it in board.answers)) == ([1, 2], True)


def test_counting_back_along_the_line_shows_how():
    with rolled("problem-solving", [2, 3, 6]) as board:
        for key in ("a3", "a2", "a1"):
            board.press(key)
            board.advance(1)
        board.settle()
        assert (beans(board), board.answers[0]["skill"]) == ([1], "subtract")


def test_the_wrong_sign_is_named():
    with rolled("problem-solving", [2, 3, 6]) as board:
        tap(board, "die2", "plus", "die1", "a5", "dice")
        assert "you-added" in phrases(board.said)


def test_a_double_tap_on_a_die_keeps_the_sum():
    with rolled("problem-solving", [2, 3, 6]) as board:
        tap(board, "die2", "minus", "die1", "die1", "a1")
        assert beans(board) == [1]
