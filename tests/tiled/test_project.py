"""The shipped Tiled project and the level maker's guide agree with the game."""

from dataclasses import fields
from xml.etree import ElementTree

import pygame
import pytest

from game.feels import load_feel
from game.paths import LEVELS
from game.sim.buttons import JUMP, RIGHT
from game.sim.channels import RUNS_ON
from game.sim.level import Level
from game.sim.party import begin
from game.sim.step import step
from game.sim.toys.spring import Spring
from game.sim.units import TILE, Box
from game.tiled import load_map
from game.tiled.catalogue import CLASSES, Choice
from game.tiled.life import life_of
from game.tiled.life_advice import lamps_without_pictures
from game.tiled.project import (
    class_table,
    life_table,
    limit_table,
    project_files,
    property_table,
    toy_tiles,
)
from tests.sim.build import KINDS
from tests.tiled.maps import point, write_level

LIGHT = "templates/light.tx"
GUIDE = (LEVELS.parent / "docs" / "level-making.md").read_text(encoding="utf-8")
REGENERATE = "run `python -m game.tiled.project`"
FEELS = ("gentle", "standard", "sharp", "literal")
FLOOR = 20 * TILE


@pytest.mark.parametrize(("name", "text"), project_files().items(), ids=project_files())
def test_the_shipped_project_is_made_from_the_catalogue(name, text):
    assert (LEVELS / name).read_text(encoding="utf-8") == text, REGENERATE


@pytest.mark.parametrize("table", [class_table, property_table, life_table, limit_table])
def test_the_guides_tables_are_made_from_the_catalogue(table):
    assert table() in GUIDE, REGENERATE


def test_every_toy_and_every_value_of_its_first_choice_has_a_tile():
    tiles = [tile.name for tile in toy_tiles()]
    placed = [name for name, kind in KINDS.items() if kind.placed]
    assert {name.split("-")[0] for name in tiles} == {"start", *placed}
    assert CLASSES.keys() == {"solid", "shelf", "passable", "start", *placed}
    for kind in CLASSES.values():
        for choice in [each for each in kind.properties if isinstance(each, Choice)][:1]:
            wanted = {f"{kind.name}-{value}" for value in choice.choices[1:]}
            assert wanted <= set(tiles) or choice is RUNS_ON


def test_each_toys_picture_is_the_size_its_tile_says():
    for image in ElementTree.parse(LEVELS / "tilesets" / "things.tsx").iter("image"):
        picture = pygame.image.load(LEVELS / "tilesets" / image.get("source"))
        assert picture.size == (int(image.get("width")), int(image.get("height")))


@pytest.mark.parametrize("kind", ["spring", "crumble", "conveyor", "fan", "key", "door", "sign"])
def test_the_catalogues_defaults_are_the_simulations(tmp_path, kind):
    toy = load_map(write_level(tmp_path, point(kind, 600, 500))).level.toys[0]
    assert toy == type(toy)(toy.box, object_id=50)
    assert {each.name for each in CLASSES[kind].properties} <= {each.name for each in fields(toy)}


def test_the_light_template_gives_light(tmp_path):
    (tmp_path / "it.tx").write_text(project_files()[LIGHT])
    loaded = load_map(write_level(tmp_path, '<object id="9" template="it.tx" x="600" y="300"/>'))
    ((_, lamp),) = lamps_without_pictures(loaded.scenery)
    assert life_of(None, lamp).light.colour == (255, 217, 140)


@pytest.mark.parametrize("name", [n for n in project_files() if n.endswith(".tx") and n != LIGHT])
def test_each_template_places_what_it_is_named_for(tmp_path, name):
    (tmp_path / "it.tx").write_text(project_files()[name])
    level = load_map(
        write_level(tmp_path, '<object id="9" template="it.tx" x="600" y="300"/>')
    ).level
    kind = name.removeprefix("templates/").removesuffix(".tx").split("-")[0]
    found = [toy.name for toy in level.toys if toy.object_id == 9 and toy.placed]
    found += ["solid"] * (len(level.solids + level.slopes) - 1)
    assert found + ["shelf"] * len(level.shelves + level.sloped_shelves) == [kind]
    assert any(toy.track.period > 1 for toy in level.toys) == ("on-a-path" in name)
    assert bool(level.slopes + level.sloped_shelves) == ("slope" in name)


def arrives(feel, far, toys=()):
    """Whether running right from a ledge, with a jump on some tick or none, gets onto `far`."""
    near = Box(0, FLOOR, 6 * TILE, 30 * TILE)
    level = Level(40 * TILE, 30 * TILE, (3 * TILE, FLOOR), [near, far], toys=toys)
    for press in range(50):
        world = begin(level)
        for tick in range(press + 70):
            world, _ = step(level, [feel], world, [RIGHT | JUMP * (tick >= press)])
            player = world.players[0]
            if player.y == far.top and player.x > far.left:
                return True
    return False


def gap(tiles):
    return Box((6 + tiles) * TILE, FLOOR, 40 * TILE, 30 * TILE), ()


def wall(tiles):
    return Box(6 * TILE, FLOOR - tiles * TILE, 40 * TILE, 30 * TILE), ()


def sprung_wall(tiles):
    return wall(tiles)[0], [Spring(Spring.usual_box(5 * TILE, FLOOR))]


@pytest.mark.parametrize(
    ("row", "obstacle"),
    [("highest wall |", wall), ("highest wall from", sprung_wall), ("widest gap", gap)],
)
def test_the_guides_reach_is_the_simulations(row, obstacle):
    line = next(line for line in GUIDE.splitlines() if line.startswith(f"| {row}"))
    for name, cell in zip(FEELS, line.split("|")[2:6], strict=True):
        outcomes = [arrives(load_feel(name), *obstacle(int(cell) + more)) for more in (0, 1)]
        assert outcomes == [True, False], name
