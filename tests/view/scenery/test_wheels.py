"""A mover's wheels turn with the ground it covers."""

import pygame
import pytest

from game.errors import InputError
from game.tiled import load_map
from game.view.canvas import SurfaceCanvas
from game.view.scenery import Costumes
from tests.tiled.maps import item, properties, sheet, write_level

FLIPPED = 0x80000001


def cart(folder, radius="10", gid=1):
    """A 56-unit mover with a wheel at (14, 40)."""
    sized = "" if radius is None else properties(radius=radius)
    hub = f'<object id="1" type="wheel" x="14" y="40">{sized}<point/></object>'
    tiles = f'<tile id="0" type="mover"><objectgroup>{hub}</objectgroup></tile>'
    placed = item("mover", 500, 500, gid=gid, width=56, height=56)
    return Costumes(load_map(write_level(folder, placed, before=sheet(folder, tiles))).scenery)


def changed(costumes, rolled):
    """The box round the pixels that rolling this far has changed, if any."""
    before, after = pygame.Surface((56, 56), 0, 32), pygame.Surface((56, 56), 0, 32)
    costumes.draw(SurfaceCanvas(before), 0, 0, 0, tick=0)
    costumes.draw(SurfaceCanvas(after), 0, 0, 0, tick=7, rolled=rolled)
    spots = [(x, y) for x in range(56) for y in range(56)]
    dots = [pygame.Rect(at, (1, 1)) for at in spots if before.get_at(at) != after.get_at(at)]
    return dots[0].unionall(dots) if dots else None


@pytest.mark.parametrize(("gid", "x"), [(1, 14), (FLIPPED, 42)])
def test_spokes_turn_about_their_hub_with_distance_and_not_with_time(tmp_path, gid, x):
    costumes = cart(tmp_path, gid=gid)
    assert pygame.Rect(x - 10, 30, 20, 20).contains(changed(costumes, 8))
    assert changed(costumes, 0) is None
    assert changed(costumes, 62.8) is None, "one whole turn"


@pytest.mark.parametrize("radius", ["", "big", "0", "nan", "57"])
def test_a_radius_that_makes_no_sense_is_named(tmp_path, radius):
    with pytest.raises(InputError, match="radius cannot be"):
        cart(tmp_path, radius)


def test_a_map_whose_wheel_has_no_radius_still_opens_and_nothing_turns(tmp_path):
    assert changed(cart(tmp_path, radius=None), 8) is None
