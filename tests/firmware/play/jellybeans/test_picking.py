from support.boards import beans, rolled
from support.children import tap
from support.words import names, phrases


def test_picks_are_not_totalled_for_her_and_are_handed_in_with_dice():
    with rolled("critical-thinking", [6, 4]) as board:
        tap(board, "a1", "a5", "a2", "a5", "a7")
        assert phrases(board.said) == ["number"] * 5
        assert beans(board) == []
        tap(board, "dice")
        assert beans(board) == [1, 2, 7]
        assert names(board.said)[5] == "split-3_1_2_7_10"


def test_picks_that_are_no_move_stay_lit_with_a_word_on_why():
    with rolled("critical-thinking", [6, 4]) as board:
        tap(board, "a3", "dice")
        assert "too-few" in phrases(board.said)
        assert board.light("a3") != board.light("a1")
        tap(board, "a8", "dice")
        assert "too-many" in phrases(board.said)
        tap(board, "a8", "a7", "dice")
        assert beans(board) == [3, 7]


def test_a_full_space_cannot_be_picked_and_the_only_open_face_is_a_move():
    with rolled("critical-thinking", [6, 1], after=[([3, 3], [6])]) as board:
        tap(board, "a6")
        assert names(board.said) == ["is-full_6"]
        tap(board, "a1", "dice")
        assert beans(board) == [1, 6]


def test_the_running_total_comes_with_help_or_show_me():
    with rolled("critical-thinking", [6, 4]) as board:
        tap(board, "a7", "help", "a2")
        assert names(board.said)[1:] == ["dice-make_10", "need-more_3", "that-makes_9"]
    with rolled("critical-thinking", [6, 4], show_me=(True, False)) as board:
        tap(board, "a7")
        assert names(board.said) == ["that-makes_7"]


def test_help_never_asks_for_a_space_that_cannot_be_picked():
    with rolled("critical-thinking", [3, 1]) as board:
        tap(board, "a2", "help")
        assert names(board.said)[-1] == "take-off_2"
