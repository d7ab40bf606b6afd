"""What is printed for the top of a board, and the template that the strips are laid on."""

from itertools import groupby

from shapely import box, union_all

from beanboard.board import Board, Light
from beanboard.engine.drawing.icons import ICONS
from beanboard.engine.drawing.paint import COLOURS
from beanboard.engine.gamekit.catalogue import Catalogue
from beanboard.games import installed_games
from kit import shapes
from kit.design import Design
from kit.drawings.canvas import GREY, INK, PALE, WHITE, Canvas
from kit.drawings.marks import CREAM, LILAC, PURPLE, around, code, ink, legend
from kit.drawings.strips import draw_strip
from kit.full import case, keycap
from kit.sizes import BIG_BUTTON_RIM, KEY_PITCH


def full(board: Board) -> Canvas:
    """The paper stays whole over each pixel's window, and softens its light."""
    canvas, keys = Canvas(0, 0, board.width, board.height), board.keys
    canvas.shape(case.cover(board).outline, CREAM, GREY)
    for family, run in groupby(board.lights.values(), lambda light: light.family):
        _ground(canvas, family, list(run))
    for key in keys.values():
        if key.family == "a":
            ink(canvas, shapes.numeral(key.label, 11.5, 11), (key.x, (key.y + keys["b1"].y) / 2))
        elif key.family == "g":
            canvas.shape(shapes.rectangle(key.x, key.y, KEY_PITCH, KEY_PITCH), None, PURPLE, 0.2)
        elif key.name == "dice":
            ink(canvas, shapes.icon(ICONS[key.name], 20), (key.x - BIG_BUTTON_RIM / 2 - 13, key.y))
        elif key.name in ICONS:
            ink(canvas, shapes.icon(ICONS[key.name], 15), (key.x, key.y - 20.5))
    for name, pictures in Catalogue(installed_games(), keys, board.lights).legend().items():
        legend(canvas, keys[name], pictures)
    for hole in case.cover(board).holes:
        canvas.shape(hole, WHITE, GREY, 0.2)
    return canvas


def starter(board: Board) -> Canvas:
    canvas = Canvas(0, 0, board.width, board.height)
    canvas.shape(box(0, 0, board.width, board.height), CREAM, GREY)
    dots = [light for light in board.lights.values() if light.name not in board.keys]
    canvas.shape(around(dots, 8), PURPLE, None)
    for key in board.keys.values():
        mark = (
            shapes.icon(ICONS[key.name], 14)
            if key.name in ICONS
            else shapes.numeral(key.label, 12, 13)
        )
        ink(canvas, mark, (key.x, key.y - 19))
    for light in board.lights.values():
        canvas.shape(shapes.rectangle(light.x, light.y, 6, 6), WHITE, GREY)
    canvas.text(
        (board.width / 2, board.height - 7),
        "Stick the strip on the squares, with its DIN at the 1.",
        4,
        colour=GREY,
    )
    return canvas


def template(design: Design) -> Canvas:
    board = design.board
    canvas = Canvas(0, 0, board.width, board.height)
    canvas.shape(case.plate(board).shape, None, GREY, 0.2)
    for piece in design.strips:
        draw_strip(canvas, piece)
    canvas.shape(case.panel(board).shape, None, INK, 0.2)
    for light in board.lights.values():
        canvas.text((light.x, light.y + (0 if light.name in board.keys else 6.4)), light.name, 2.4)
    canvas.text((board.width / 2, 288), "From above. Black is the panel, and grey the plate.", 5)
    return canvas


def _ground(canvas: Canvas, family: str, lights: list[Light]) -> None:
    if family == "g":
        canvas.shape(around(lights, 13.8), LILAC, None)
    elif family in COLOURS or family.startswith("pip"):
        colour = code(COLOURS[family]) if family in COLOURS else PURPLE
        canvas.shape(around(lights, 7 if family in COLOURS else 9), colour, None)
        for light in lights:
            canvas.dot((light.x, light.y), case.PIXEL_WINDOW, WHITE if family in COLOURS else PALE)
    elif family == "dice":
        canvas.dot((lights[0].x, lights[0].y), BIG_BUTTON_RIM + 4, LILAC)
    else:
        for run in [lights] if family in ("a", "b") else [[light] for light in lights]:
            holes = union_all([keycap.opening(light) for light in run])
            canvas.shape(holes.convex_hull.buffer(1.1, quad_segs=3), LILAC, None)
