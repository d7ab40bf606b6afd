"""The jelly-bean keycap. Its flange stays under the panel, so that no child can pull it off."""

import struct
from collections.abc import Sequence
from functools import reduce
from typing import Any

from manifold3d import CrossSection, Manifold
from shapely import Polygon
from shapely.affinity import scale, translate

from beanboard.board import Key
from beanboard.engine.icons import ICONS
from kit import shapes, sizes
from kit.shapes import Shape, disc, rectangle

Solid = Any

CLEARANCE = 0.4
FLANGE = 2.0
_WALL, _ROOF, _ENGRAVED = 1.2, 2.0, 0.6
_PLAY = 0.6

# From the top of the plate, at rest
FLANGE_BOTTOM = sizes.SWITCH_HOUSING + sizes.SWITCH_TRAVEL + _PLAY
FLANGE_TOP = sizes.SHORT_POST - _PLAY
TOP = sizes.COVER_TOP - sizes.PLATE_TOP + sizes.SWITCH_TRAVEL + 2 * _PLAY


def bean() -> Shape:
    """Upright, with a dent in its right side."""
    dented = rectangle(0, 0, 12.6, 14.6, corner=5.6).difference(disc(10.2, 0, 10))
    return dented.buffer(-2.6, quad_segs=4).buffer(2.6, quad_segs=5).simplify(0.03)


def opening(key: Key) -> Shape:
    return translate(bean().buffer(CLEARANCE, quad_segs=2).simplify(0.02), key.x, key.y)


def keycap(mark: Shape = None, flange: float = FLANGE) -> Solid:
    """As it stands on its switch. The flange's top slopes, so it prints upside down unsupported."""
    hull = bean().convex_hull
    rim = _prism(
        hull.buffer(flange, quad_segs=2).simplify(0.03), FLANGE_BOTTOM, FLANGE_TOP - FLANGE
    )
    skirt = Manifold.batch_hull([rim, _prism(hull, FLANGE_BOTTOM, FLANGE_TOP)])
    shell = (
        skirt
        + _prism(bean(), FLANGE_BOTTOM, TOP)
        - _prism(bean().buffer(-_WALL).simplify(0.1), 0, TOP - _ROOF)
    )
    long, wide = sizes.STEM_CROSS
    cross = rectangle(0, 0, long, wide).union(rectangle(0, 0, wide, long))
    post = _prism(disc(0, 0, sizes.STEM_POST).simplify(0.05), sizes.SWITCH_HOUSING, TOP - _ROOF / 2)
    cap = shell + (post - _prism(cross, 0, sizes.SWITCH_HOUSING + sizes.STEM_HEIGHT))
    return cap - _prism(mark, TOP - _ENGRAVED, TOP + 1) if mark else cap


def side_view() -> Shape:
    """Cut through its middle, with y downward from the top of the plate."""
    outlines = keycap().rotate((90, 0, 0)).slice(0.9).to_polygons()
    return reduce(Polygon.symmetric_difference, map(Polygon, outlines))


def plain_stl() -> bytes:
    return _stl([_for_printing(keycap())])


def set_stl(keys: Sequence[Key]) -> bytes:
    """Each key's own cap, laid out for a bed of 160 by 120 mm."""
    caps = [_for_printing(keycap(_mark(key))) for key in keys]
    return _stl([cap.translate((at % 8 * 20, at // 8 * 20, 0)) for at, cap in enumerate(caps)])


def _mark(key: Key) -> Shape:
    if key.name in ICONS:
        mark = shapes.icon(ICONS[key.name], 9).buffer(0.12, quad_segs=1)
    elif key.family == "die":  # a numeral would be taken for the die's value
        mark = Polygon([(0, -2.5), (3.5, 2.5), (-3.5, 2.5)])
    else:
        mark = shapes.numeral(key.label, 9, 7)
    return translate(mark, -0.5)


def _prism(shape: Shape, bottom: float, top: float) -> Solid:
    seen_from_above = scale(shape, 1, -1, origin=(0, 0))
    section = CrossSection.even_odd(list(shapes.rings(seen_from_above)))
    return section.extrude(top - bottom).translate((0, 0, bottom))


def _for_printing(cap: Solid) -> Solid:
    return cap.rotate((0, 180, 0)).translate((0, 0, TOP))


def _stl(solids: Sequence[Solid]) -> bytes:
    """Rounded and sorted, so that the same shape always gives the same bytes."""
    triangles = []
    for solid in solids:
        mesh = solid.simplify(0.005).to_mesh64()
        points = [
            tuple(round(each, 3) + 0.0 for each in point) for point in mesh.vert_properties.tolist()
        ]
        for a, b, c in ([points[at] for at in corners] for corners in mesh.tri_verts.tolist()):
            triangles.append(min((*a, *b, *c), (*b, *c, *a), (*c, *a, *b)))
    body = b"".join(struct.pack("<12fH", 0, 0, 0, *each, 0) for each in sorted(triangles))
    return b"Beanboard keycap, in millimetres".ljust(80) + struct.pack("<I", len(triangles)) + body
