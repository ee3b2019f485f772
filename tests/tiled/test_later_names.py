"""A map that the first release loaded still loads: a mistake in any later name only warns."""

import pytest

from game.tiled import load_map
from game.tiled.catalogue import CLASSES, MAP
from game.tiled.released import FIRST_PROPERTIES
from tests.tiled.maps import item, layer, point, properties, sheet, write_level

SQUARE = {"width": 112, "height": 112}
LATER = [
    (kind.name, each.name)
    for kind in CLASSES.values()
    for each in kind.properties
    if each.name not in FIRST_PROPERTIES.get(kind.name, ())
]


def warnings(folder, *parts, **more):
    return " ".join(map(str, load_map(write_level(folder, *parts, **more)).warnings))


@pytest.mark.parametrize("kind", sorted({kind for kind, _ in LATER}))
def test_nonsense_in_every_later_property_is_named_and_does_not_stop_the_level(tmp_path, kind):
    names = [name for owner, name in LATER if owner == kind]
    nonsense = properties(**dict.fromkeys(names, "the cellar"))
    told = warnings(tmp_path, item(kind, 900, 672, nonsense, **SQUARE))
    assert told.count('"the cellar"') == len(names)


def test_the_maps_later_properties_only_warn(tmp_path):
    assert {each.name for each in MAP.properties} > set(FIRST_PROPERTIES["map"])
    assert "magnets, propeller" in warnings(tmp_path, before=properties(kit="3"))
    assert 'Did you mean "kit"' in warnings(tmp_path, before=properties(kits="winder"))


@pytest.mark.parametrize(
    ("toy", "words"),
    [
        (point("crates", 900, 784), 'Did you mean "crate"'),
        (point("Gates", 900, 784), 'Did you mean "gate"'),
        (point("ladder", 900, 784), "has no size"),
        (point("zone", 900, 784), "has no size"),
        (item("water", 900, 100, '<polyline points="0,0 50,50"/>'), "a line has no inside"),
        (point("mover", 900, 500, chanel="red"), 'Did you mean "channel"'),
        (point("switch", 900, 784, second=3), 'Did you mean "seconds"'),
        (item("solid", 900, 100, properties(path=2), **SQUARE), "is a rectangle"),
        (point("crate", 1e7, 784), "limit on distance"),
        (item("gate", 0, 400, width=500, height=384), "buries a start"),
        (point("switch", 900, 784), "works nothing"),
        (point("gate", 900, 784, channel="blue"), 'Add a switch whose channel is "blue"'),
        (point("fan", 900, 784, channel="green"), "no switch turns on this fan's channel"),
        (point("warp", 900, 784), "leads nowhere"),
        (point("warp", 900, 784, to=77), "no such object"),
        (point("warp", 900, 784, to=9) + point("", 900, 940, id=9), "no room for a player"),
        (point("crate", 900, 900), "inside a solid"),
        (point("launcher", 900, 742, direction="down"), "straight into a solid"),
        (point("charger", 900, 300), "in the air"),
        (point("snail", 900, 900), "inside a solid"),
        (point("fish", 900, 300), "out of water"),
        (point("charger", 500, 784), "the charger (object 50) can reach a player there"),
        (
            item("ladder", 900, 200, width=56, height=584)
            + item("solid", 0, 400, width=900, height=56)
            + item("solid", 956, 400, width=500, height=56),
            "no room to climb",
        ),
    ],
)
def test_a_mistake_with_a_later_class_is_told_as_a_warning(tmp_path, toy, words):
    assert words in warnings(tmp_path, toy)


def test_a_layer_whose_class_nearly_is_a_later_one_only_warns(tmp_path):
    cells = sheet(tmp_path) + layer([[1]], class_="ladders")
    assert 'Did you mean "ladder"' in warnings(tmp_path, before=cells)


def test_a_sound_level_with_everything_draws_no_warning(tmp_path):
    kinds = "switch", "gate", "crate", "kit"
    parts = [point(kind, 400 + 150 * n, 784) for n, kind in enumerate(kinds)]
    parts += [point("snail", 1200, 784), point("spider", 1300, 300), point("launcher", 1400, 200)]
    parts += [item("water", 1000, 500, **SQUARE), point("fish", 1050, 550)]
    assert warnings(tmp_path, *parts, item("ladder", 300, 672, width=56, height=112)) == ""
