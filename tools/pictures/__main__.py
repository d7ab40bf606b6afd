import time
from pathlib import Path

from beanboard.engine.settings import Settings
from beanboard.platforms.twin import Twin

from .camera import watching

IMAGES = Path(__file__).parents[2] / "docs/images"


def menu() -> None:
    with Twin(Settings()) as twin, watching(twin.url) as camera:
        camera.press("a3", 2)
        camera.save_still(IMAGES / "menu.png")


def jelly_beans() -> None:
    """Blue adds; yellow asks for help and counts along; blue takes away."""
    dice = [5, 2, 6, 4, 5, 3, 6, 2]
    with Twin(Settings(), dice=dice, game="add-subtract-1") as twin, watching(twin.url) as camera:
        for _ in ("blue", "yellow"):
            camera.press("dice", 2.6)
        camera.rewind()
        camera.press("dice", 2.2)
        camera.press("a10", 7)
        camera.press("dice", 1.8)
        camera.press("help", 0.9)
        camera.save_still(IMAGES / "help.png")
        for space in (5, 6, 7):
            camera.press(f"b{space}", 0.6)
        camera.press("b8", 5.5)
        camera.press("dice", 2)
        camera.press("a4", 2.4)
        camera.save_film(IMAGES / "game.gif")


def get_and_give() -> None:
    plans = [(1, 6, 11, 16, 4), (1, 7, 10, 13, 2), (1, 6, 3, 8, 15)]
    twin = Twin(Settings(), game="get-and-give", players=len(plans))
    with twin, watching(twin.url) as camera:
        for plan in plans:
            for square in plan:
                camera.press(f"g{square}", 0.25)
            camera.press("dice", 1.2)
        for squares in zip(*plans, strict=True):
            for colour, square in zip(("Red", "Yellow", "Blue"), squares, strict=True):
                camera.wait_to_hear(f"{colour}, find {square}.")
                time.sleep(2)
                camera.press(f"g{square}", 0)
        camera.wait_to_hear("next round")
        camera.save_still(IMAGES / "get-and-give.png")


for take in (menu, jelly_beans, get_and_give):
    take()
