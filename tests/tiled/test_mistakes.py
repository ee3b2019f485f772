"""`leeway check` names every mistake, where it is and how to mend it."""

import os

import pytest

from game.cli.main import main
from game.errors import InputError
from game.tiled import inspect_map, load_map
from tests.tiled.maps import (
    FLOOR,
    GOAL,
    item,
    layer,
    objects,
    point,
    properties,
    sheet,
    write_level,
    write_map,
)

OPEN_LINE = '<polyline points="0,56 56,0 56,56"/>'


@pytest.fixture
def check(capsys):
    def run(*paths):
        code = main(["check", *map(str, paths)])
        told = capsys.readouterr()
        return code, told.err + told.out

    return run


def test_a_good_level_has_no_mistakes(tmp_path, check):
    path = write_level(tmp_path)
    assert check(path) == (0, f"{path}: no mistakes\n")


def test_all_mistakes_are_listed_at_once(tmp_path, check):
    parts = point("walkr", 30, 40.25, id=7), point("spring", 50, 60, id=8, power="lots")
    path = write_map(tmp_path, '<tileset firstgid="1" source="gone.tsx"/>', objects(*parts))
    code, told = check(path)
    assert code == 2
    assert told.replace(f"{tmp_path}{os.sep}", "").splitlines() == [
        "level.tmx: the tileset gone.tsx is missing. "
        "Put it back, or open the map in Tiled and locate it.",
        'level.tmx, layer "things", object 7 at (30, 40.2) px: there is no class "walkr". '
        'Did you mean "walker"?',
        'level.tmx, layer "things", object 8 at (50, 60) px: power cannot be "lots". '
        "Use a number from 5 to 60, with a point for any decimals.",
        'level.tmx: the level has no start. Add a point with the class "start" where the feet go.',
        'level.tmx: the level has no goal. Add a point or a rectangle with the class "goal".',
        "level.tmx: 5 errors",
    ]
    with pytest.raises(InputError, match="4 more"):
        load_map(path)


@pytest.mark.parametrize(
    ("toy", "words"),
    [
        (point("sloid", 1, 1), 'Did you mean "solid"'),
        (point("Check Point", 1, 1), 'Did you mean "checkpoint"'),
        (point("walker", 900, 1, sped=3), 'Did you mean "speed"'),
        (point("key", 900, 1, lock="silvr"), 'Did you mean "silver"'),
        (point("saw", 900, 1, speed="nan"), "from 0 to 20"),
        (point("saw", 900, 1, speed="2,5"), "with a point"),
        (point("saw", 900, 1, path=77), "no such object"),
        (point("saw", 900, 1, path=2), "is a rectangle"),
        (point("solid", 1, 1), "has no size"),
        (point("checkpoint", 900, 900), "inside a solid"),
        (point("goal", 9000, 1), "outside the map"),
        (point("gem", "1e999", 1), "bad or missing value"),
        (item("solid", 1, 1, OPEN_LINE), "a line has no inside"),
        ('<object id="50" template="gone.tx"/>', "gone.tx is missing"),
    ],
)
def test_a_mistake_in_an_object_is_an_error_that_names_it(tmp_path, check, toy, words):
    code, told = check(write_level(tmp_path, toy))
    assert code == 2
    assert words in told
    assert 'layer "things", object 50 at' in told


@pytest.mark.parametrize(
    ("toys", "words"),
    [
        ([point("treasure chest", 1, 1)], "not one of Leeway's"),
        ([point("wall", 1, 1)], "not one of Leeway's"),
        ([point("gem", 1, 1, note="shiny")], 'no property "note"'),
        ([item("", 1, 1, name="Gem")], "has no class"),
        ([point("door", 900, 784)], "no key"),
        ([point("start", 900, 784)], "second start"),
        ([item("", 1, 1, gid=99)], "none of the tilesets"),
        ([point("checkpoint", 900, 784), point("spikes", 930, 784, id=6)], "spikes (object 6)"),
        (
            [
                point("checkpoint", 900, 784),
                item("walker", 500, 784, '<polyline points="0,0 380,0"/>'),
            ],
            "walker (object 50) can reach",
        ),
    ],
)
def test_a_level_with_warnings_still_plays(tmp_path, check, toys, words):
    code, told = check(write_level(tmp_path, *toys))
    assert code == 0
    assert words in told
    assert told.endswith(": 1 warning\n")


def test_a_checkpoint_over_a_pit_is_not_safe(tmp_path):
    ledge = item("solid", 0, 784, width=400, height=56)
    parts = ledge, GOAL, point("start", 200, 784), point("checkpoint", 900, 784)
    (warning,) = load_map(write_map(tmp_path, objects(*parts))).warnings
    assert "no fixed ground" in warning.cause


def test_a_tiles_bad_shape_is_told_once_with_a_cell_that_uses_it(tmp_path, check):
    slope = f'<tile id="1"><objectgroup>{item("", 0, 0, OPEN_LINE)}</objectgroup></tile>'
    code, told = check(write_level(tmp_path, before=sheet(tmp_path, slope) + layer([[0, 2, 2]])))
    assert (code, told.count("has no inside")) == (2, 1)
    assert "cell (1, 0)" in told
    assert "tile 1" in told


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "half-saved"),
        ('<map width="3"><layer', "half-saved"),
        ('{"type": "map", "wid', "half-saved"),
        ('<map orientation="isometric"/>', "the map is isometric"),
        ("<tileset/>", "this is a tileset"),
        ("<map/>", "no size"),
        ('<!DOCTYPE map [<!ENTITY a "aa">]><map/>', "entities"),
    ],
)
def test_a_file_that_is_no_map_says_why(tmp_path, check, text, words):
    (tmp_path / "level.tmx").write_text(text)
    code, told = check(tmp_path / "level.tmx")
    assert code == 2
    assert words in told


def test_a_misspelt_map_property_is_an_error(tmp_path, check):
    assert 'Did you mean "title"' in check(write_level(tmp_path, before=properties(titel="A")))[1]


def test_an_image_in_the_wrong_case_is_suggested_and_still_watched(tmp_path):
    path = write_level(tmp_path, before=sheet(tmp_path).replace("sheet.png", "Sheet.PNG"))
    if (tmp_path / "Sheet.PNG").exists():
        pytest.skip("this file system ignores case")
    report = inspect_map(path)
    assert [problem.mend[:24] for problem in report.problems] == ['Did you mean "sheet.png"']
    assert tmp_path / "Sheet.PNG" in report.files


def test_a_half_saved_image_is_found(tmp_path, check):
    path = write_level(tmp_path, before=sheet(tmp_path) + layer([[1]]))
    image = tmp_path / "sheet.png"
    image.write_bytes(image.read_bytes()[:80])
    code, told = check(path)
    assert (code, told.count(f"{image}: the image is half-saved")) == (2, 1)


def test_one_bad_level_does_not_stop_the_others_being_checked(tmp_path, check):
    no_start = write_map(tmp_path, objects(FLOOR, GOAL), name="bad.tmx")
    code, told = check(tmp_path / "gone.tmx", no_start, write_level(tmp_path))
    assert (code, told.count("1 error"), told.count("no mistakes")) == (2, 2, 1)
