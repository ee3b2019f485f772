"""Objects and tiles become the simulation's toys."""

import json

import pytest

from game.errors import InputError
from game.sim.toys.conveyor import Conveyor
from game.sim.toys.door import Door
from game.sim.toys.fan import Fan
from game.sim.toys.key import Key
from game.sim.toys.walker import Walker
from game.sim.track import STILL
from game.sim.units import Box
from game.tiled import load_map, title_of
from game.tiled.project import toy_tiles
from tests.sim.build import KINDS
from tests.tiled.maps import (
    FLOOR,
    GOAL,
    THINGS,
    item,
    layer,
    objects,
    point,
    properties,
    sheet,
    write_level,
    write_map,
)

LINE = item("", 10, 10, '<polyline points="5,5 245,5"/>', id=9, name="Beat")


def toys(folder, *placed, **more):
    """The toys of a level, apart from its goal."""
    return [
        t for t in load_map(write_level(folder, *placed, **more)).level.toys if t.object_id != 3
    ]


TILES = [tile.name for tile in toy_tiles()]


def is_placed_by_a_point(kind):
    return kind.placed and not (kind.merges or kind.frames)


def stand_in(name):
    return TILES.index(name) + 1


@pytest.mark.parametrize(
    "kind", [name for name, kind in KINDS.items() if is_placed_by_a_point(kind)]
)
def test_a_point_needs_only_its_class(tmp_path, kind):
    toy, *_ = toys(tmp_path, point(f" {kind.upper()} ", 600, 500))
    assert (toy.name, toy.box, toy.object_id) == (kind, KINDS[kind].usual_box(60000, 50000), 50)


@pytest.mark.parametrize("name", TILES[1:])
def test_a_stand_in_is_where_tiled_shows_it_and_is_left_to_the_view(tmp_path, name):
    loaded = load_map(write_level(tmp_path, item("", 600, 500, gid=stand_in(name)), before=THINGS))
    toy, *_ = (each for each in loaded.level.toys if each.object_id == 50)
    assert (toy.name, toy.box.feet) == (name.split("-")[0], (60000, 50000))
    assert not (toy.painted or loaded.scenery.costumes or loaded.scenery.behind[0].objects)


def test_properties_are_converted_to_the_simulations_measures(tmp_path):
    (fan,) = toys(tmp_path, point("fan", 600, 784, Direction=" Left", reach=2, POWER=4.5))
    box = Box.standing(60000, 78400, 5600, 11200)
    assert fan == Fan(box, direction=(-1, 0), reach=11200, power=450, object_id=50)


def test_a_door_takes_the_size_it_is_drawn_at_and_a_walker_does_not(tmp_path):
    drawn = (item(kind, 500, 700, width=20, height=84) for kind in ("door", "walker"))
    door, walker = toys(tmp_path, *drawn)
    assert door == Door(Box(50000, 70000, 52000, 78400), object_id=50)
    assert walker.box == Walker.usual_box(51000, 78400)


def test_a_walker_with_no_path_stands_still(tmp_path):
    assert toys(tmp_path, point("walker", 600, 784))[0].track is STILL


@pytest.mark.parametrize("link", [9, "beat"])
def test_a_toy_follows_its_paths_offsets(tmp_path, link):
    (walker,) = toys(tmp_path, LINE, point("walker", 600, 784, path=link, speed=4))
    assert [walker.box_at(tick).feet[0] for tick in (0, 60, 120)] == [60000, 84000, 60000]


def test_a_polygon_with_a_class_is_a_toy_that_goes_round_it(tmp_path):
    corners = properties(period=4, phase=0.25) + '<polygon points="0,0 90,0 90,90 0,90"/>'
    (mover,) = toys(tmp_path, item("mover", 600, 300, corners))
    centres = [mover.box_at(tick).centre for tick in (0, 60, 120, 180)]
    assert centres == [(69000, 30000), (69000, 39000), (60000, 39000), (60000, 30000)]


def test_the_class_then_tile_then_template_then_object_decide_a_property(tmp_path):
    members = [{"name": name, "value": 2} for name in ("speed", "wait", "period", "phase")]
    members[3]["value"] = 0.5
    project = {"propertyTypes": [{"name": "Saw", "type": "class", "members": members}]}
    (tmp_path / "mine.tiled-project").write_text(json.dumps(project))
    tile = f'<tile id="0" type="saw">{properties(wait=1, period=3, path=1)}</tile>'
    (tmp_path / "saw.tx").write_text(
        f'<template>{sheet(tmp_path, tile)}<object gid="1">{properties(period=10, path=2)}</object>'
        "</template>"
    )
    placed = f'<object id="50" template="saw.tx" x="900" y="300">{properties(path=9)}</object>'
    track = toys(tmp_path, LINE, placed)[0].track
    assert (track.head_start, track.wait, track.period, track.points[1]) == (
        300,
        60,
        600,
        (24000, 0),
    )


def test_toys_may_be_painted_and_a_row_of_conveyor_is_one_belt(tmp_path):
    belt, gem = stand_in("conveyor"), stand_in("gem")
    found = toys(tmp_path, before=THINGS + layer([[gem, 0, 0, 0], [belt, belt, 0, belt]]))
    assert found[0].box.centre == (2800, 2800)
    assert found[1:] == [Conveyor(Box(0, 5600, 33600, 11200))]


def test_a_makers_own_tile_is_a_costume_but_their_spikes_stay_scenery(tmp_path):
    tiles = (
        f'<tile id="0" type="key">{properties(lock="silver")}</tile><tile id="1" type="spikes"/>'
    )
    loaded = load_map(write_level(tmp_path, before=sheet(tmp_path, tiles) + layer([[1, 2]])))
    key, spikes, _ = loaded.level.toys
    assert key == Key(Box(0, 0, 5600, 5600), lock="silver")
    assert spikes.painted
    assert (list(loaded.scenery.costumes), list(loaded.scenery.behind[0].tiles)) == ([0], [2])


@pytest.mark.parametrize(
    ("placed", "settled"),
    [
        ((200, 790.5), (200, 784)),
        ((200, 840), (200, 784)),
        ((10, 784), (36, 784)),
        ((200, 484), (200, 484)),
        ((900, 510), (900, 500)),
    ],
)
def test_a_start_or_checkpoint_a_little_inside_the_floor_is_lifted(tmp_path, placed, settled):
    shelf = item("shelf", 800, 500, width=200, height=20)
    marks = point("start", *placed), point("checkpoint", *placed)
    loaded = load_map(write_map(tmp_path, objects(FLOOR, GOAL, shelf, *marks)))
    feet = settled[0] * 100, settled[1] * 100
    checkpoint = loaded.level.toys[loaded.level.indices("checkpoint")[0]]
    assert (loaded.level.start, checkpoint.box.feet, loaded.warnings) == (feet, feet, ())


def test_play_can_begin_at_any_object_with_room_for_a_player(tmp_path):
    loaded = load_map(write_level(tmp_path, point("mover", 600, 300), point("", 700, 900, id=51)))
    assert [loaded.spot(n) for n in (2, 3, 50)] == [(84000, 78400), (150000, 78400), (60000, 28600)]
    with pytest.raises(InputError, match="no room"):
        loaded.spot(51)
    with pytest.raises(InputError, match="no object 99"):
        loaded.spot(99)


def test_play_from_an_enemy_begins_safely_before_it(tmp_path):
    loaded = load_map(write_level(tmp_path, LINE, point("walker", 900, 784, path=9)))
    assert loaded.spot(50) == (78800, 78400)


def test_a_title_falls_back_to_the_files_name(tmp_path):
    named = write_level(tmp_path, before=properties(Title="Café &amp; co", room="Attic"))
    assert (title_of(named), load_map(named).title, load_map(named).room) == ("Café & co",) * 2 + (
        "attic",
    )
    assert title_of(tmp_path / "gone.tmx") == "gone"


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\n " + text,
    ],
)
def test_a_map_loads_the_same_however_an_editor_saved_it(tmp_path, resave):
    folder = tmp_path / "mes niveaux été"
    folder.mkdir()
    path = write_level(folder, before=sheet(folder) + layer([[1, 0], [0, 2]], name="solid"))
    clean = load_map(path).level.digest
    path.write_bytes(resave(path.read_text()).encode())
    assert load_map(path).level.digest == clean
