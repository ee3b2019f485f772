"""Each level's own look: true to its source, used by its map, and quiet enough to play against."""

from importlib import import_module
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from assets.source.rooms import load_room
from assets.source.rooms.decor import write_decor
from assets.source.rooms.model import Catalogue
from assets.source.svg import ROOT
from game.paths import LEVELS
from tests.assets.test_rooms import FLAT_TOP, TILESETS, body, grey, pixels, terrain, tileset

FILES = sorted((ROOT / "assets/source/rooms").glob("*/levels/[!_]*.py"))
each_decor = pytest.mark.parametrize(
    ("room", "module"), [(file.parents[1].name, file.stem) for file in FILES]
)
pytestmark = pytest.mark.slow


def decor_of(room, module):
    return import_module(f"assets.source.rooms.{room}.levels.{module}").DECOR


def map_with(room, decor):
    """The first by name: a finale may borrow a piece from an earlier level."""
    source = f'"tilesets/{room}-{decor.name}.tsx"'
    path = min(path for path in LEVELS.glob("*.tmx") if source in path.read_text(encoding="utf-8"))
    return ElementTree.parse(path).getroot()


def walls(room, decor):
    """Its own or, if it has none, the room's."""
    names = [f"{decor.name}/{wall.name}" for wall in decor.walls] or ["wall"]
    return [pixels(TILESETS / room / f"{name}.png") for name in names]


@each_decor
def test_the_shipped_tileset_lists_the_pieces_of_the_source(room, module):
    decor = decor_of(room, module)
    wanted = {(p.name, p.width, p.height) for catalogue in decor.catalogues for p in catalogue}
    listed = {
        (
            image.get("source").split("/")[-1].split(".")[0],
            *pixels(TILESETS / image.get("source")).shape[1::-1],
        )
        for image in tileset(f"{room}-{decor.name}").iter("image")
    }
    assert listed == wanted


@each_decor
def test_the_smallest_shipped_piece_is_what_the_source_builds(room, module, tmp_path):
    """It shows a change of the decor's colours. Building every piece would take a minute."""
    decor = decor_of(room, module)
    piece = min((p for each in decor.catalogues for p in each), key=lambda p: p.width * p.height)
    alone = Catalogue(piece.role)
    alone.append(piece)
    write_decor(load_room(room), decor._replace(walls=(), catalogues=[alone]), tmp_path)
    file = f"{room}/{decor.name}/{piece.name}.png"
    assert np.abs(pixels(tmp_path / file).astype(int) - pixels(TILESETS / file)).mean() < 1


@each_decor
def test_a_map_wears_it_and_marks_one_view_for_its_thumbnail(room, module):
    level = map_with(room, decor_of(room, module))
    (mark,) = (each for each in level.iter("object") if each.get("name") == "thumbnail")
    whole = pygame.Rect(0, 0, int(level.get("width")) * 56, int(level.get("height")) * 56)
    assert whole.collidepoint(float(mark.get("x")), float(mark.get("y")))


@each_decor
def test_in_greyscale_the_floor_outshines_its_walls(room, module):
    floor = min(grey(tile[5:16]).mean() for tile in terrain(room)[FLAT_TOP])
    typical = [
        np.median(greys)
        for wall in walls(room, decor_of(room, module))
        if (greys := body(wall)).size
    ]
    assert max(typical) < floor - 70
