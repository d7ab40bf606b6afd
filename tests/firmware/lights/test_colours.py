import math
from itertools import combinations

import pytest

from beanboard.engine.drawing.paint import COLOURS, WHITE, dim
from beanboard.engine.layout import GLOW
from beanboard.engine.settings import Settings
from beanboard.lights.limits import Frame

# Machado, Oliveira and Fernandes (2009), at severity 1, on linear light with sRGB's primaries.
SIGHT = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))
LEAST_DISTANCE = 18  # in CIELAB, where about 2 can just be seen


def on_the_bus(colours, brightness):
    frame = Frame(len(colours), brightness)
    frame.update(dict(enumerate(colours)), now=0)
    return [tuple(frame.rgb[at : at + 3]) for at in range(0, len(frame.rgb), 3)]


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def seen(light, sight):
    xyz = times(TO_XYZ, [max(0, part) for part in times(SIGHT[sight], light)])
    shares = (part / sum(row) for part, row in zip(xyz, TO_XYZ, strict=True))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 4 / 29 for t in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def distances(colours, sight, brightness):
    full = 255 * brightness / 100
    lights = [[byte / full for byte in rgb] for rgb in on_the_bus(colours.values(), brightness)]
    looks = {name: seen(light, sight) for name, light in zip(colours, lights, strict=True)}
    return {(a, b): math.dist(looks[a], looks[b]) for a, b in combinations(looks, 2)}


@pytest.mark.parametrize("brightness", [30, Settings().brightness, 100])
@pytest.mark.parametrize("sight", SIGHT)
def test_the_players_colours_differ_for_a_colour_blind_child(sight, brightness):
    apart = distances(COLOURS, sight, brightness)
    assert {pair: far for pair, far in apart.items() if far < LEAST_DISTANCE} == {}


def test_the_players_colours_keep_their_hues_however_dim():
    names = ("red", "orange", "yellow", "green", "blue")
    shades = [[dim(COLOURS[name], share / 100) for name in names] for share in range(15, 101)]
    for brightness in range(1, 101):
        for colours in shades:
            red, orange, yellow, green, blue = on_the_bus(colours, brightness)
            case = (brightness, colours)
            assert red[0] == orange[0] == yellow[0], case
            assert 0 == red[1] < orange[1] < yellow[1] <= yellow[0], case
            assert orange[1] <= orange[0] / 2 <= yellow[1], case
            assert green[1] > green[2] >= green[0] == 0, case
            assert blue[2] > blue[1] >= blue[0] == 0, case


@pytest.mark.parametrize("colour", [*COLOURS.values(), WHITE])
def test_a_glow_is_dimmer_than_a_bean_at_every_brightness(colour):
    for brightness in range(1, 101):
        glow, bean = on_the_bus([dim(colour, GLOW), colour], brightness)
        assert 0 < max(glow) < max(bean), brightness
