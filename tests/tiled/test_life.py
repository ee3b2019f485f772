"""What `check` says of living scenery. None of it stops a map from loading."""

import pytest

from game.sim.buttons import RIGHT
from game.tiled import inspect_map, life_advice
from game.tiled.life import LIFE
from game.view.scenery import image_problems
from tests.tiled.maps import item, layer, objects, point, properties
from tests.view.scenery.living import ANIMATED, house, prop, write_house


def warnings(folder, *parts, **more):
    report = inspect_map(write_house(folder, *parts, **more), thorough=True)
    assert report.loaded is not None
    assert image_problems(report.scenery) == []
    return [f"{each.cause}. {each.mend}" for each in report.problems]


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ({"motion": "bob swey"}, 'motion cannot be "swey". Did you mean "sway"?'),
        ({"poke": "swing hop"}, 'poke cannot be "swing hop"'),
        ({"poke": "hop", "sound": "squeek"}, 'Did you mean "squeak"?'),
        ({"poke": "hop", "note": 16}, "Use a number from 0 to 15."),
        ({"motion": "bob", "motion_size": "nan"}, 'motion_size cannot be "nan"'),
        ({"motion": "sway", "pivot": "1;2"}, 'or a place such as "40,12"'),
        ({"light": "true"}, 'light cannot be "true". Use a colour'),
        ({"motoin": "bob"}, 'Did you mean "motion"?'),
        ({"sound": "bell"}, 'it has no poke, so its "sound" does nothing'),
        ({"poke": "play"}, "shows frames, and it has only one"),
    ],
)
def test_a_mistake_on_a_piece_is_told_once(tmp_path, values, told):
    (warning,) = warnings(tmp_path, prop(**values))
    assert told in warning


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ({"weather": "rain hail"}, 'weather cannot be "hail"'),
        ({"darkness": 2}, "Use a number from 0 to 1"),
        ({"grade": "blue"}, "Use a colour"),
        ({"wether": "rain"}, 'Did you mean "weather"?'),
    ],
)
def test_a_mistake_on_the_map_is_told_once(tmp_path, values, told):
    (warning,) = warnings(tmp_path, **values)
    assert told in warning


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ({"cover": "true"}, "Move it above the layer that holds the start."),
        ({"cover": "yes"}, "Use true or false."),
        ({"motion": "bob"}, "does nothing on a layer"),
        ({"wind": 3}, "Use a number from -1 to 1"),
        ({"darkness": 1}, "It belongs on: map."),
    ],
)
def test_a_mistake_on_a_layer_is_told_once(tmp_path, values, told):
    (warning,) = warnings(tmp_path, objects(properties(**values), prop()))
    assert told in warning


def test_nothing_is_said_of_what_is_right(tmp_path):
    alive = {"motion": "Bob, SWAY", "poke": "play", "light": "#FFffd98c", "pivot": " 3, 4.5"}
    ice = item("ice", 900, 784, properties(motion="glow"), id=70, gid=2, width=56, height=56)
    lamp, rain = point("", 9, 9, light="ffffff"), objects(properties(weather="rain", wind=-1))
    cover = objects(properties(cover="true"), prop(id=80))
    parts = prop(gid=ANIMATED, **alive), ice, lamp, rain
    assert warnings(tmp_path, *parts, front=cover, weather="rain,dust", darkness=0.5) == []


def test_a_layer_with_too_much_life_keeps_still(tmp_path, monkeypatch):
    monkeypatch.setattr(life_advice, "MOST_LIVING", 5)
    parts = {"tile": {"motion": "bob"}}
    (warning,) = warnings(tmp_path, layer([[1] * 6]), **parts)
    assert "all keep still" in warning
    assert house(tmp_path, layer([[1] * 6]), **parts).stage._scenery._living == []


@pytest.mark.slow
@pytest.mark.parametrize("value", ["", "0", "-1", "1e-300", "4", "1000", "-5000", "5000,-5000"])
def test_no_value_of_any_property_stops_the_game(tmp_path, value):
    usual = {"motion": "breathe travel sway", "poke": "squash", "light": "#ffffff"}
    props = [prop(230, id=60 + n, **usual | {each.name: value}) for n, each in enumerate(LIFE)]
    show = house(tmp_path, "".join(props), darkness=0.5)
    show.play(20, RIGHT).picture()
    items = show.stage._scenery._living[0]._members
    assert len(items) == len(LIFE)
