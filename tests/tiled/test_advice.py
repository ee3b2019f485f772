"""What `leeway check` warns of in a map that loads and plays."""

import shutil

import pytest

from game.cli.main import main
from game.commands import leeway
from game.paths import LAB_MAPS, LEVELS, TILESETS, shipped_levels
from game.tiled import inspect_map
from game.tiled.project import toy_tiles
from tests.app.yard import run_right
from tests.tiled.maps import (
    GOAL,
    START,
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

FLIP_X, FLIP_Y = 1 << 31, 1 << 30
GIDS = {tile.name: gid for gid, tile in enumerate(toy_tiles(), 1)}


def warnings(path):
    report = inspect_map(path, thorough=True)
    assert report.loaded
    return [f"{problem.cause}. {problem.mend}" for problem in report.problems]


def says(path, told):
    """Whether there is one warning, with these words; or given None, no warning."""
    found = warnings(path)
    assert [told in each for each in found] == [True] if told else found == [], found


def line(kind, x, y, points, **values):
    return item(kind, x, y, properties(**values) + f'<polyline points="0,0 {points}"/>', id=60)


@pytest.mark.parametrize(
    ("toys", "told"),
    [
        (point("gem", 400, 868), "this gem is buried"),
        (point("star", 400, 790), "this star is buried"),
        (point("gem", 400, 784), None),
        (point("gem", 400, 500) + point("brick", 400, 500, id=51), None),
        (point("key", 560, 700), 'opens no door. Add a door whose lock is "gold"'),
        (point("key", 560, 700) + point("door", 900, 784, id=51), None),
        (point("walker", 1100, 400), "this walker stands in the air"),
        (line("hopper", 900, 784, "0,-300"), "walks on air"),
        (line("walker", 900, 784, "400,0"), None),
        (point("flyer", 1100, 400), None),
    ],
    ids=lambda value: str(value)[15:40],
)
def test_a_thing_carelessly_placed(tmp_path, toys, told):
    says(write_level(tmp_path, toys), told)


def test_a_walker_whose_path_crosses_a_pit(tmp_path):
    banks = [item("solid", x, 784, id=x + 9, width=700, height=168) for x in (0, 924)]
    path = write_map(tmp_path, objects(START, GOAL, *banks, line("walker", 600, 784, "450,0")))
    says(path, "walks on air")


@pytest.mark.parametrize(
    ("tile", "flips", "more", "told"),
    [
        ("fan-left", FLIP_X, {}, 'Set its `direction` to "right"'),
        ("fan", 0, {"rotation": -90}, 'Set its `direction` to "left"'),
        ("spring", FLIP_Y, {}, 'Set its `direction` to "down"'),
        ("spring", 0, {"rotation": 45}, 'Set its `direction` to "up-right"'),
        ("sign-right", FLIP_X, {}, 'Set its `picture` to "left"'),
        ("conveyor", FLIP_X, {}, "a `speed` below 0"),
        ("conveyor", FLIP_X, {"inside": properties(speed=-3)}, None),
        ("fan", FLIP_X, {}, None),
        ("gem", FLIP_Y, {}, None),
    ],
)
def test_a_thing_whose_picture_alone_is_turned(tmp_path, tile, flips, more, told):
    shutil.copy(TILESETS / "things.tsx", tmp_path)
    shutil.copytree(TILESETS / "things", tmp_path / "things")
    placed = item("", 900, 500, gid=GIDS[tile] | flips, **more)
    says(write_level(tmp_path, placed, before='<tileset firstgid="1" source="things.tsx"/>'), told)


BLOCK = {"width": 112, "height": 56}
SWITCH = point("switch", 600, 784, id=51)


@pytest.mark.parametrize(
    ("toys", "before", "told"),
    [
        (item("solid", 900, 400, properties(speed=9), **BLOCK), "", "on a solid with no path"),
        (item("solid", 900, 400, properties(power=9), **BLOCK), "", "It belongs on: spring"),
        (item("solid", 900, 400, properties(wait=0.0, mine=1), **BLOCK), "", None),
        (item("passable", 900, 400, properties(path=3), **BLOCK), "", "of passable"),
        (line("", 900, 400, "90,0", speed=5), "", "Put it on the object that is to move"),
        (point("saw", 900, 300, speed=9), "", "this saw has no path"),
        (line("saw", 900, 300, "90,0", speed=9), "", None),
        (line("saw", 900, 300, "90,0", speed=9, period=4), "", 'so its "speed" does nothing'),
        (line("saw", 900, 300, "90,0", phase=0.5, period=4), "", None),
        (point("saw", 900, 300, channel="red") + SWITCH, "", 'so its "channel" does nothing'),
        (point("gate", 900, 784, period=4, channel="blue"), "", 'so its "channel" does nothing'),
        (point("gate", 900, 784, phase=0.5) + SWITCH, "", 'so its "phase" does nothing'),
        (point("gate", 900, 784, phase=0.5, period=4), "", None),
        (point("launcher", 1400, 300, phase=0.5, channel="red") + SWITCH, "", None),
        ("", properties(gravity=2), "put it in a feel file"),
        ("", properties(lock="gold"), "nothing on the map"),
        ("", objects(properties(music="attic"), name="empty"), "on a layer. It belongs on: map"),
        (
            "",
            objects(properties(current=2), item("", 900, 700, **BLOCK), name="w", class_="water"),
            None,
        ),
    ],
    ids=lambda value: str(value)[15:40],
)
def test_a_property_that_does_nothing_where_it_is(tmp_path, toys, before, told):
    says(write_level(tmp_path, toys, before=before), told)


def test_tiles_with_no_class_are_said_not_to_be_solid_and_the_start_is_not_blamed(tmp_path):
    floor = layer([[0] * 30] * 14 + [[1] * 30] * 3, name="Floor")
    path = write_map(tmp_path, sheet(tmp_path), floor, objects(START, GOAL))
    (told,) = warnings(path)
    assert "nothing is solid" in told and 'layer "Floor"' in told and "Move it" not in told
    ledge = item("solid", 900, 500, **BLOCK)
    says(write_map(tmp_path, sheet(tmp_path), floor, objects(START, GOAL, ledge)), "only pictures")


def test_a_parallax_origin_that_tileds_versions_read_differently(tmp_path):
    far = objects(name="far", parallaxx=0.5)
    says(write_level(tmp_path, before=far, parallaxoriginx=836), "from 1.11 on")
    says(write_level(tmp_path, before=far, parallaxoriginy=836), None)


def test_a_tileset_named_by_an_absolute_path(tmp_path):
    says(write_level(tmp_path, before=THINGS), "is an absolute path")


def test_check_tells_of_a_stale_proof_and_of_letters_that_it_cannot_draw(tmp_path, capsys):
    run_right(write_level(tmp_path)).save(tmp_path / "proofs" / "level" / "sharp.replay")
    assert main(["check", str(tmp_path)]) == 0
    assert "no mistakes" in capsys.readouterr().out
    words = item("", 300, 300, "<text>Hé ꙮ\nho</text>", id=70, **BLOCK)
    write_level(tmp_path, point("gem", 600, 700), words)
    assert main(["check", str(tmp_path)]) == 0
    out, err = capsys.readouterr()
    assert "2 warnings" in out and "stale on sharp" in err and f"Renew it: {leeway('prove')}" in err
    assert 'object 70 at (300, 300) px: warning: the game\'s type has no "ꙮ"' in err


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", [*shipped_levels(), *LAB_MAPS, LEVELS / "templates/starter.tmx"], ids=str
)
def test_no_shipped_map_draws_a_warning(path):
    says(path, None)
