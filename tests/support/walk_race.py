"""Walks the Race into everything that it can say."""

from beanboard.engine.platform import KeyEvent, Stroke
from beanboard.engine.saved_state import SavedState


def walk(walker):
    walker.start("race")
    walker.session.handle(KeyEvent(Stroke.HOLD, "menu"), walker.now)
    walker.press("a9", "dice", "b6", "b6")
    jump(walker, [5, 4], die=3)
    walker.press(*["dice"] * 3, "a7", "a7", "a1", "a2", "a3")
    jump(walker, [5, 4], die=3)
    for _ in range(3):
        walker.press("a8", "a6", "a7", "a8", "undo", "a8")
    jump(walker, [11], die=1)
    walker.press("a12")
    for lead in range(1, 9):
        jump(walker, [3 + lead, 3], asking="compare")
        walker.press("dice", "b3", "help", f"a{3 + lead}", "dice", "help")
        walker.press(*(f"a{space}" for space in range(3, 4 + lead)), together=True)
        walker.press(f"a{lead}")


def jump(walker, spaces, die=None, asking=None):
    """From a save, in which the first player has just rolled or is being asked."""
    options = {"game": "race", "players": len(spaces)}
    state = {"spaces": spaces, "turns": 7 if asking else 6, "die": die}
    progress = {"state": state, "face": 2, "asked_at": 6, "asking": asking, "at": spaces[0]}
    progress |= {"is_second_try": False, "help": 0, "is_answered": False}
    walker.boot(SavedState({}, 60, 60, False, options, progress))
    walker.wait()
