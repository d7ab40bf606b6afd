"""How the cost of a frame grows with the number of pixels."""

import time
from pathlib import Path
from statistics import median

from beanboard.board import load_board
from beanboard.engine.drawing.paint import COLOURS
from beanboard.engine.settings import Settings
from beanboard.lights import Lights
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.mock import Rig

_FRAMES = 400
_ACROSS = 40


def seconds_a_frame(folder: Path, *pixel_counts: int) -> list[float]:
    """The median time of a frame in which every pixel changes. The boards take turns."""
    boards = [_lights(folder, count) for count in pixel_counts]
    times: list[list[float]] = [[] for _ in boards]
    for frame in range(_FRAMES):
        for (lights, names), taken in zip(boards, times, strict=True):
            scene = dict.fromkeys(names, COLOURS["yellow" if frame % 2 else "blue"])
            began = time.perf_counter()
            lights.show(scene)
            lights.refresh(frame)
            taken.append(time.perf_counter() - began)
    return [median(taken) for taken in times]


def _lights(folder: Path, count: int) -> tuple[Lights, list[str]]:
    places = [f"x = {n % _ACROSS + 1}, y = {n // _ACROSS + 1}, pixel = {n}" for n in range(count)]
    others = ",\n".join(f'{{ name = "l{n}", {places[n]} }}' for n in range(1, count))
    path = folder / f"{count}.toml"
    path.write_text(
        'format = 1\nname = "many"\nwidth = 100\nheight = 100\n'
        f'keys = [{{ name = "dice", pin = 7, {places[0]} }}]\nlights = [{others}]'
    )
    board, settings = load_board(str(path)), Settings()
    strip = Rig(board, settings, VirtualClock()).hardware.strip
    return Lights(board, strip, settings.brightness), list(board.lights)
