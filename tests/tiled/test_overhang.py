"""A mover's picture may be bigger than the mover."""

import pygame
import pytest

from game.errors import InputError
from game.paths import find_level
from game.sim.units import Box
from game.tiled import load_map
from game.view.canvas import SurfaceCanvas
from game.view.scenery import Costumes
from tests.tiled.maps import RED, item, properties, sheet, write_level

FLIPPED = 0x80000001


def wagon(folder, overhang, gid=1):
    """A map with the 56-pixel tile drawn twice as wide, from (500, 444) to (612, 500)."""
    tiles = f'<tile id="0" type="mover">{properties(overhang=overhang)}</tile>'
    placed = item("mover", 500, 500, gid=gid, width=112, height=56)
    return load_map(write_level(folder, placed, before=sheet(folder, tiles)))


@pytest.mark.parametrize(("gid", "left", "right"), [(1, 508, 592), (FLIPPED, 520, 604)])
def test_the_mover_is_what_the_overhang_leaves_and_the_picture_stays_put(
    tmp_path, gid, left, right
):
    loaded = wagon(tmp_path, "4, 6, 10, 22", gid)
    assert loaded.level.toys[0].box == Box(left * 100, 45000, right * 100, 47800)
    assert not loaded.warnings
    surface = pygame.Surface((700, 600))
    Costumes(loaded.scenery).draw(SurfaceCanvas(surface), 0, left, 450, tick=0)
    drawn = pygame.mask.from_threshold(surface, RED, (9, 9, 9, 255))
    assert drawn.get_bounding_rects() == [(500, 444, 112, 56)]


@pytest.mark.parametrize("overhang", ["wheels", "1,2,3", "0,0,0,56", "-1,0,0,0", "0,nan,0,0"])
def test_an_overhang_that_makes_no_sense_is_named(tmp_path, overhang):
    with pytest.raises(InputError, match="overhang cannot be"):
        wagon(tmp_path, overhang)


def test_every_ride_in_the_toy_train_has_a_picture_of_its_own():
    loaded = load_map(find_level("playroom-4"))
    rides = {index for index, toy in enumerate(loaded.level.toys) if toy.name == "mover"}
    assert rides
    assert rides == set(loaded.scenery.costumes)
