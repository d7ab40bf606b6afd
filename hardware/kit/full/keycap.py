"""The jelly-bean keycap. Its flange stays under the panel, so that no child can pull it off."""

from collections.abc import Sequence
from functools import reduce

from manifold3d import Manifold
from shapely import Polygon
from shapely.affinity import scale, translate

from beanboard.board import Key, Light
from beanboard.engine.drawing.icons import ICONS
from kit import shapes, sizes
from kit.shapes import Shape, disc, rectangle
from kit.solids import Solid, prism, stl

CLEARANCE = 0.4
_WEB = 2.55  # of the panel, between two keys
_BETWEEN_FLANGES = 0.55
WIDTH = sizes.KEY_PITCH - _WEB - 2 * CLEARANCE
LENGTH = 19.0  # but in the grid, where keys lie behind each other too
FLANGE = (sizes.KEY_PITCH - _BETWEEN_FLANGES - WIDTH) / 2
_WALL, _ROOF, _ENGRAVED, _SLOPE = 1.2, 2.0, 0.6, 2.0
_PLAY = 0.6
_TITLE = "Beanboard keycap, in millimetres"

# From the top of the plate, at rest
FLANGE_BOTTOM = sizes.SWITCH_HOUSING + sizes.SWITCH_TRAVEL + _PLAY
FLANGE_TOP = sizes.SHORT_POST - _PLAY
TOP = sizes.COVER_TOP - sizes.PLATE_TOP + sizes.SWITCH_TRAVEL + 2 * _PLAY


def length_of(key: Light) -> float:
    return WIDTH if key.family == "g" else LENGTH


def bean(length: float) -> Shape:
    """Upright, with a dent in its right side."""
    dented = rectangle(0, 0, WIDTH, length, corner=length / 3) - disc(WIDTH / 2 + 4.6, 0, 11.6)
    rounded = dented.buffer(-3, quad_segs=4).buffer(3, quad_segs=5).simplify(0.03)
    left, _, right, _ = rounded.bounds  # the dent has taken a little of the width
    return scale(rounded, WIDTH / (right - left), 1, origin=(left, 0))


def opening(key: Light) -> Shape:
    hole = bean(length_of(key)).buffer(CLEARANCE, quad_segs=2).simplify(0.02)
    return translate(hole, key.x, key.y)


def keycap(length: float = LENGTH, mark: Shape = None, flange: float = FLANGE) -> Solid:
    """As it stands on its switch. The flange's top slopes, so it prints upside down unsupported."""
    outline = bean(length)
    widest = rectangle(0, 0, WIDTH + 2 * flange, length + 2 * flange, corner=0.3 * length)
    rim = prism(widest, FLANGE_BOTTOM, FLANGE_TOP - _SLOPE)
    skirt = Manifold.batch_hull([rim, prism(outline, FLANGE_BOTTOM, FLANGE_TOP)])
    hollow = prism(outline.buffer(-_WALL).simplify(0.1), 0, TOP - _ROOF)
    shell = skirt + prism(outline, FLANGE_BOTTOM, TOP) - hollow
    long, wide = sizes.STEM_CROSS
    cross = rectangle(0, 0, long, wide).union(rectangle(0, 0, wide, long))
    post = prism(disc(0, 0, sizes.STEM_POST).simplify(0.05), sizes.SWITCH_HOUSING, TOP - _ROOF / 2)
    cap = shell + (post - prism(cross, 0, sizes.SWITCH_HOUSING + sizes.STEM_HEIGHT))
    return cap - prism(mark, TOP - _ENGRAVED, TOP + 1) if mark else cap


def side_view() -> Shape:
    """Cut through its middle, with y downward from the top of the plate."""
    outlines = keycap().rotate((90, 0, 0)).slice(0.9).to_polygons()
    return reduce(Polygon.symmetric_difference, map(Polygon, outlines))


def plain_stl() -> bytes:
    return stl([_for_printing(keycap())], _TITLE)


def set_stl(keys: Sequence[Key]) -> bytes:
    """Each key's own cap, laid out for a bed of 160 by 140 mm."""
    caps = [_for_printing(keycap(length_of(key), _mark(key))) for key in keys]
    return stl(
        [cap.translate((at % 8 * 20, at // 8 * 23, 0)) for at, cap in enumerate(caps)], _TITLE
    )


def _mark(key: Key) -> Shape:
    if key.name in ICONS:
        mark = shapes.icon(ICONS[key.name], 11).buffer(0.12, quad_segs=1)
    elif key.family == "die":
        mark = shapes.DIE_KEY
    else:
        mark = shapes.numeral(key.label, 10.5, 8.5)
    return translate(mark, -0.5)


def _for_printing(cap: Solid) -> Solid:
    return cap.rotate((0, 180, 0)).translate((0, 0, TOP))
