"""The rooms' costumes for enemies, against the shapes that the rules use."""

import numpy as np
import pytest

from assets.source.rooms import load_room
from assets.source.rooms.creatures import write_creatures
from tests.assets.test_rooms import TILESETS, WITH_CREATURES, assert_shipped, pixels, tileset
from tests.sim.build import KINDS

ENEMIES = ("walker", "flyer", "hopper", "spiky")

pytestmark = pytest.mark.parametrize("room", WITH_CREATURES)


def frames(room, kind):
    """The pictures of the animated tile of that class, in order."""
    tiles = {tile.get("id"): tile for tile in tileset(f"{room}-creatures").iter("tile")}
    (animation,) = (
        found
        for tile in tiles.values()
        if tile.get("type") == kind
        for found in tile.iter("animation")
    )
    return [
        pixels(TILESETS / tiles[frame.get("tileid")].find("image").get("source"))
        for frame in animation
    ]


@pytest.mark.parametrize("kind", ENEMIES)
def test_a_creature_moves_and_has_the_size_of_its_class(room, kind):
    pictures = frames(room, kind)
    assert {picture.shape[1::-1] for picture in pictures} == {KINDS[kind].size}
    assert len({picture.tobytes() for picture in pictures}) >= 4


@pytest.mark.parametrize("kind", ENEMIES)
def test_no_frame_is_cut_off_at_the_top_or_the_sides(room, kind):
    for picture in frames(room, kind):
        alpha = picture[..., 3]
        assert (np.concatenate([alpha[0], alpha[:, 0], alpha[:, -1]]) == 255).sum() < 6


def test_the_harm_circle_lies_inside_opaque_art_in_every_frame(room):
    width, height = KINDS["spiky"].size
    y, x = np.indices((height, width)) + 0.5
    harms = np.hypot(x - width / 2, y - height / 2) < KINDS["spiky"].harm_radius
    for picture in frames(room, "spiky"):
        assert picture[harms, 3].min() >= 240


@pytest.mark.slow
def test_the_shipped_creatures_are_what_the_source_builds(room, tmp_path):
    write_creatures(load_room(room), tmp_path)
    assert_shipped(tmp_path)
