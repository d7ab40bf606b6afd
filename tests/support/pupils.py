"""Children who have said who they are."""

from support.children import tap


def count_six(board, child, answers, first=None, **options):
    """She gets so many rolls of one die right, after pressing `first` if it is given."""
    for _ in range(answers):
        board.start("counting-1", children=[child], **options)
        tap(board, "dice", *([first] if first else []))
        tap(board, f"a{board.status()['dice'][0]}")


def hold_for_the_grown_ups(board, seconds=3.05):
    board.close("help")
    board.close("menu")
    board.advance(seconds)
    board.open("help")
    board.open("menu")
    board.settle()
