"""The shipped room art: complete, seamless, readable without colour, and true to its source."""

from functools import cache
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from assets.source import rooms
from assets.source.rooms import load_room
from assets.source.rooms.tilesets import write_room, write_terrain
from game.paths import LEVELS, ROOMS

TILESETS = LEVELS / "tilesets"
FLAT_TOP, INSIDE = (0, 0, 1, 1, 1, 1, 1, 0), (1,) * 8
WITH_CREATURES = ("bathroom", "cellar")
"""The rooms whose tilesets have enemies in costume, and whose props are made to be poked."""

each_room = pytest.mark.parametrize("room", ROOMS)


@cache
def pixels(file):
    """Red, green, blue and alpha, indexed [y, x]."""
    image = pygame.image.load(file)
    flat = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8)
    return flat.reshape(image.height, image.width, 4)


def grey(picture):
    return picture[..., :3] @ (0.299, 0.587, 0.114)


def tileset(name):
    return ElementTree.parse(TILESETS / f"{name}.tsx").getroot()


def properties(tile):
    return {each.get("name"): each.get("value") for each in tile.iter("property")}


def pieces(room, collection, suits=None):
    """A collection's pictures by name."""
    return {
        Path(source := tile.find("image").get("source")).stem: pixels(TILESETS / source)
        for tile in tileset(f"{room}-{collection}").iter("tile")
        if properties(tile).get("suits") == suits
    }


def cell(room, number):
    row, column = divmod(int(number), int(tileset(room).get("columns")))
    sheet = pixels(TILESETS / room / "terrain.png")
    return sheet[row * 56 : row * 56 + 56, column * 56 : column * 56 + 56]


@cache
def terrain(room):
    """The variations that Tiled's terrain brush has for each set of neighbours."""
    found = {}
    for tile in tileset(room).iter("wangtile"):
        neighbours = tuple(map(int, tile.get("wangid").split(",")))
        found.setdefault(neighbours, []).append(cell(room, tile.get("tileid")))
    return found


def shelves(room):
    tiles = (tile for tile in tileset(room).iter("tile") if tile.get("type") == "shelf")
    return {properties(tile)["part"]: cell(room, tile.get("id")) for tile in tiles}


def as_tiled_sees(ground):
    """A corner counts as ground only between two sides that are."""
    return tuple(
        here & ground[n - 1] & ground[(n + 1) % 8] if n % 2 else here
        for n, here in enumerate(ground)
    )


def scenery(room):
    return {
        **pieces(room, "props", "prop"),
        **pieces(room, "backdrop", "middle"),
        **pieces(room, "backdrop", "far"),
    }


def body(picture):
    """The greys of a picture's opaque pixels."""
    return grey(picture[picture[..., 3] == 255])


@each_room
def test_the_terrain_brush_has_a_tile_for_every_set_of_neighbours(room):
    wanted = {as_tiled_sees(ground) for ground in product((0, 1), repeat=8)}
    assert set(terrain(room)) == wanted - {(0,) * 8}


@each_room
def test_floors_and_the_inside_of_ground_come_in_many_variations(room):
    for shape in (FLAT_TOP, INSIDE):
        assert len({tile.tobytes() for tile in terrain(room)[shape]}) >= 10


@each_room
def test_ground_is_inked_on_exactly_the_sides_that_meet_the_air(room):
    for shape, (tile, *_) in terrain(room).items():
        sides = tile[2, 20:36], tile[20:36, -3], tile[-3, 20:36], tile[20:36, 2]
        inked = [bool((side == (0x2A, 0x1F, 0x3D, 255)).all()) for side in sides]
        assert inked == [not ground for ground in shape[::2]], shape


@each_room
def test_the_walking_surface_of_any_two_floor_tiles_joins_without_a_seam(room):
    for left, right in product(terrain(room)[FLAT_TOP], repeat=2):
        assert np.abs(grey(left[:12, -1]) - grey(right[:12, 0])).mean() < 4


@each_room
def test_a_facade_has_the_pictures_of_ground_and_nothing_to_bump_into(room):
    facade = tileset(f"{room}-facade")
    assert facade.find("image").attrib == tileset(room).find("image").attrib
    assert not facade.findall("tile")


@each_room
def test_a_shelf_is_a_thin_board_at_the_top_of_its_tile(room):
    parts = shelves(room)
    assert set(parts) == {"left", "middle", "right", "single"}
    assert all(tile[:22, 12:44, 3].min() > 250 for tile in parts.values())
    assert parts["middle"][28:, :, 3].max() == 0


@each_room
def test_set_pieces_are_solid_and_fill_whole_tiles(room):
    assert {tile.get("type") for tile in tileset(f"{room}-solids").iter("tile")} == {"solid"}
    solids = pieces(room, "solids")
    assert len(solids) >= 10
    for name, picture in solids.items():
        assert picture.shape[0] % 56 == picture.shape[1] % 56 == 0, name
        assert picture[..., 3].mean() > 0.9 * 255, name
        assert picture[1, 14:-14, 3].min() > 250, f"{name} has no flat top to stand on"


@pytest.mark.slow
@each_room
def test_a_room_has_twenty_props_and_several_pieces_at_each_of_three_depths(room):
    assert len(pieces(room, "props", "prop")) >= 20
    for depth in ("middle", "far", "wall"):
        assert len(pieces(room, "backdrop", depth)) >= 5


@pytest.mark.slow
@each_room
def test_in_greyscale_every_surface_to_stand_on_outshines_the_scenery(room):
    floors = [tile[5:16] for tile in terrain(room)[FLAT_TOP]]
    boards = [tile[5:16, 12:44] for tile in shelves(room).values()]
    dimmest = min(grey(surface).mean() for surface in floors + boards)
    behind = [*scenery(room).values(), pixels(TILESETS / room / "wall.png")]
    typical = [np.median(greys) for picture in behind if (greys := body(picture)).size]
    assert typical[-1] < dimmest - 90
    assert np.percentile(typical, 80) < dimmest - 60  # The rest are mostly lamps.


@each_room
def test_in_greyscale_set_pieces_have_a_dark_outline_and_props_have_none(room):
    def outline(picture):
        """The grey just inside the left-hand edge."""
        rows = picture[(picture[..., 3] == 255).any(axis=1)]
        return np.median(grey(rows[np.arange(len(rows)), (rows[..., 3] == 255).argmax(axis=1)]))

    assert max(map(outline, pieces(room, "solids").values())) < 42
    props = [each for each in pieces(room, "props", "prop").values() if body(each).size]
    assert min(map(outline, props)) > 62


@pytest.mark.slow
@each_room
def test_contrast_falls_with_distance(room):
    def contrast(collection, suits):
        greys = [body(each) for each in pieces(room, collection, suits).values()]
        return np.median([np.ptp(np.percentile(each, (5, 95))) for each in greys if each.size])

    solid, prop, far = (
        contrast("solids", None),
        contrast("props", "prop"),
        contrast("backdrop", "far"),
    )
    assert solid > 2 * prop > 2 * far


@pytest.mark.slow
@each_room
def test_no_glow_is_cut_off_by_the_side_of_its_picture(room):
    for name, picture in (scenery(room) | pieces(room, "backdrop", "wall")).items():
        sides = picture[:, (0, -1), 3]
        assert ((sides > 8) & (sides < 200)).sum() < 60, name


@each_room
def test_the_wall_is_opaque_and_continues_into_the_wallpaper(room):
    wall, paper = (pixels(TILESETS / room / f"{name}.png") for name in ("wall", "wallpaper"))
    assert wall[..., 3].min() == paper[..., 3].min() == 255
    assert np.abs(grey(wall[:4]) - grey(np.tile(paper[:4], (1, 2, 1)))).max() < 2


@each_room
def test_a_room_and_its_decors_keep_to_their_share_of_the_wheel(room):
    assert 0 < sum(file.stat().st_size for file in (TILESETS / room).rglob("*.png")) < 3_900_000


@pytest.mark.parametrize("room", WITH_CREATURES)
def test_a_rooms_folder_holds_its_walls_and_just_the_pictures_that_its_tilesets_name(room):
    named = {
        image.get("source")
        for file in TILESETS.glob(f"{room}*.tsx")
        for image in tileset(file.stem).iter("image")
    }
    held = {file.relative_to(TILESETS).as_posix() for file in (TILESETS / room).rglob("*.png")}
    decors = {module.stem for module in Path(rooms.__file__).parent.glob(f"{room}/levels/*.py")}
    of_decors = {name for name in held if name.split("/")[1].replace("-", "_") in decors}
    assert held - of_decors == named - of_decors | {f"{room}/wall.png", f"{room}/wallpaper.png"}


def assert_shipped(folder):
    """Everything in the folder is what ships, give or take another machine's rounding."""
    built = [file for file in folder.rglob("*") if file.is_file()]
    assert built
    for file in built:
        shipped = TILESETS / file.relative_to(folder)
        if file.suffix == ".png":
            assert np.abs(pixels(file).astype(int) - pixels(shipped)).mean() < 0.1, shipped
        else:
            assert file.read_text(encoding="utf-8") == shipped.read_text(encoding="utf-8"), shipped


@pytest.mark.slow
@each_room
def test_the_shipped_terrain_is_what_the_source_builds(room, tmp_path):
    write_terrain(load_room(room), tmp_path)
    assert_shipped(tmp_path)


@pytest.mark.slow
@each_room
def test_the_whole_shipped_room_is_what_the_source_builds(room, tmp_path):
    write_room(load_room(room), tmp_path)
    assert_shipped(tmp_path)
