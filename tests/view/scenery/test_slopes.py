"""Slopes that have no art of their own."""

import pygame
import pytest

from game.sim.slope import Slope
from game.sim.units import Box
from game.view.canvas import SurfaceCanvas, pixels
from game.view.palette import INK
from game.view.scenery.materials import WOOD
from game.view.scenery.plain import ground_of
from game.view.scenery.slopes import open_top

RAMP = Slope(100_00, 400_00, 400_00, 200_00, 400_00, 400_00)
FLOOR, PLATEAU = Box(0, 400_00, 900_00, 600_00), Box(400_00, 200_00, 600_00, 400_00)


def painted(*parts, scale=1, shelves=False):
    canvas = SurfaceCanvas(pixels.blank((round(700 * scale), round(500 * scale))), scale)
    ground_of(parts, WOOD, shelves).paint(canvas)
    return canvas.surface


def of_colour(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (14, 14, 14, 255))


def test_what_is_drawn_is_the_slope_and_its_outline():
    drawn = pygame.mask.from_surface(painted(RAMP))
    for x in range(104, 400, 8):
        column = [y for y in range(500) if drawn.get_at((x, y))]
        top = RAMP.top_at(x * 100) / 100
        assert column == list(range(column[0], 404))
        assert column[0] == pytest.approx(top - 5, abs=1.5)


@pytest.mark.parametrize("scale", [1, 1.2, 0.8])
def test_a_ramp_joins_square_ground_with_one_edging_and_no_seam(scale):
    picture = painted(RAMP, FLOOR, PLATEAU, scale=scale)
    inside = picture.subsurface([round(side * scale) for side in (330, 300, 200, 190)])
    assert not of_colour(inside, INK).count()
    assert pygame.mask.from_surface(inside, 250).count() == inside.width * inside.height
    edging = of_colour(picture, WOOD.edging).connected_component()
    assert edging.get_bounding_rects()[0].width >= 595 * scale


def test_a_wall_has_no_edging():
    assert not of_colour(painted(RAMP._replace(right=200_00)), WOOD.edging).count()


def test_a_sloping_shelf_is_a_plank_whose_top_is_its_line():
    drawn = pygame.mask.from_surface(painted(RAMP, shelves=True))
    column = [y for y in range(500) if drawn.get_at((250, y))]
    assert (column[0], len(column)) == pytest.approx((295, 31), abs=2)


def test_a_top_is_open_up_to_where_a_slope_comes_out_of_it():
    sunk = RAMP._replace(top_left=500_00, bottom_left=500_00, bottom_right=500_00)
    (_, end), (start, _) = open_top(FLOOR, [FLOOR, sunk])
    assert (end, start) == pytest.approx((200_00, 400_00), abs=100)


def test_a_slope_of_any_size_is_drawn_only_where_it_is_seen():
    vast = Slope(-(10**8), 10**8, 10**8, -(10**8), 10**8, 10**8)
    assert pygame.mask.from_surface(painted(vast)).count() == 700 * 500
