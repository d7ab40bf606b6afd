"""The colours and marks that every board's artwork shares."""

from textwrap import fill

from shapely import MultiPoint
from shapely.affinity import translate

from beanboard.board import Light
from beanboard.engine.drawing.paint import Colour
from beanboard.engine.gamekit.options import Picture
from kit import shapes
from kit.drawings.canvas import Canvas
from kit.shapes import Shape, Xy

PURPLE, CREAM, LILAC = "#33286b", "#fff6e6", "#e2dbf7"


def ink(canvas: Canvas, mark: Shape, at: Xy) -> None:
    canvas.shape(translate(mark, *at), PURPLE, None)


def around(lights: list[Light], margin: float) -> Shape:
    return MultiPoint([(it.x, it.y) for it in lights]).convex_hull.buffer(margin, quad_segs=8)


def code(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def legend(
    canvas: Canvas, key: Light, pictures: list[Picture], nearest: float = 17, scale: float = 1
) -> None:
    """A key with a meaning on both pages has its game next to it, and its choice beyond."""
    side, (first, *others) = 1 if key.family == "b" else -1, pictures

    def beyond(by: float) -> Xy:
        return key.x, key.y + side * (nearest + by * scale)

    if key.family not in ("a", "b"):
        if key.family != "g":  # the grid has no room
            ink(canvas, shapes.icon(first.outline, 10 * scale), (key.x + nearest + 1, key.y))
        return
    ink(canvas, shapes.icon(first.outline, 12 * scale), beyond(0))
    if not others:
        canvas.text(beyond(10.5), fill(first.caption, 10), 2.9 * scale, colour=PURPLE)
    for picture in others:
        canvas.dot(beyond(12.5), 12 * scale, LILAC)
        ink(canvas, shapes.icon(picture.outline, 8.5 * scale), beyond(12.5))
