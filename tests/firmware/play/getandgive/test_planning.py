from beanboard.testing import Bench
from support.children import DARK, tap
from support.planners import APART, place_all, plan, plan_all, track_shown

OTHER = (16, 9, 4, 11, 7)


def test_picks_are_made_unmade_and_handed_in_only_when_the_plan_is_full():
    with Bench() as board:
        board.start("get-and-give", players=3)
        tap(board, "g9", "g2", "g3", "g2", "g16", "undo", "dice")
        assert (board.status()["turn"], board.said[-1]) == (0, "Pick 3 more.")
        plan(board, (7, 8, 1, 12))  # 12 is one too many
        plan_all(board, APART)
        assert board.said[-1] == "Red, find 9."
        place_all(board)
        assert board.status()["filled"][0] == [1, 3, 7, 8, 9]


def test_the_next_planner_sees_and_hears_the_same_whatever_the_first_one_planned():
    def witness(first_plan):
        with Bench() as board:
            board.start("get-and-give", players=3)
            seen = []
            for square in first_plan:
                board.press(f"g{square}")
                seen.append(board.status())
            for key in ("dice", "g1", "g16", "help", "undo", "g4", "g9", "g2", "g3", "dice"):
                board.press(key)
                for _ in range(30):
                    seen.append((board.pixels(), board.status()))
                    board.advance(0.03)
            assert board.status()["turn"] == 2
            return seen, board.said

    assert witness(APART[0]) == witness(OTHER)


def test_the_boards_own_plans_do_not_depend_on_the_childs():
    def boards_pieces(own_plan, seed):
        with Bench(seed=seed) as board:
            board.start("get-and-give", players=1)
            rounds = []
            for _ in range(2):
                plan(board, own_plan)
                place_all(board)
                rounds.append(board.status()["filled"][1:])
                tap(board, "dice")
            return rounds

    assert boards_pieces(APART[0], 1) == boards_pieces(OTHER, 1) != boards_pieces(OTHER, 2)


def test_the_planner_is_shown_by_the_place_of_her_track():
    with Bench() as board:
        board.start("get-and-give", players=3)
        plan(board, APART[0])
        assert DARK not in track_shown(board, "yellow")
        assert set(track_shown(board, "red") + track_shown(board, "blue")) == {DARK}
