"""The bathroom's and the cellar's pieces, placed in a level as a maker would place them."""

from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest

from game.sim.buttons import RIGHT
from game.tiled import inspect_map
from tests.assets.test_rooms import TILESETS, WITH_CREATURES, properties, tileset
from tests.sim.build import KINDS
from tests.tiled.maps import item, write_level
from tests.view.show import GROUND, Show


def tiles(name):
    """Those that a maker places, which leaves out the later frames of animations."""
    return [tile for tile in tileset(name).iter("tile") if int(tile.get("id")) < 1000]


def place(folder, name, chosen, rise=0):
    """The report on a level with these tiles in the robot's way, each `rise` above the last."""
    source = quoteattr(str(TILESETS / f"{name}.tsx"))
    placed = (
        item("", 500, GROUND - rise * n, id=50 + n, gid=int(tile.get("id")) + 1)
        for n, tile in enumerate(chosen)
    )
    path = write_level(folder, *placed, before=f'<tileset firstgid="1" source={source}/>')
    return inspect_map(path, thorough=True)


def mistakes(report):
    return [each.cause for each in report.problems if "absolute" not in each.cause]


def poked(room):
    return [
        pytest.param(room, tile, id=f"{room}-{Path(tile.find('image').get('source')).stem}")
        for tile in tiles(f"{room}-props")
        if "poke" in properties(tile) and properties(tile)["suits"] == "prop"
    ]


@pytest.mark.parametrize("room", WITH_CREATURES)
def test_twenty_props_can_be_poked(room):
    assert len(poked(room)) >= 20


@pytest.mark.slow
@pytest.mark.parametrize("collection", ["solids", "props", "backdrop", "creatures"])
@pytest.mark.parametrize("room", WITH_CREATURES)
def test_every_piece_is_free_of_mistakes(tmp_path, room, collection):
    name = f"{room}-{collection}"
    assert mistakes(place(tmp_path, name, tiles(name))) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("room", "tile"), [each for room in WITH_CREATURES for each in poked(room)]
)
def test_a_prop_with_a_poke_answers_a_robot(tmp_path, room, tile):
    falls = float(properties(tile).get("motion_size", 0)) < 0
    show = Show(place(tmp_path, f"{room}-props", [tile] * (4 if falls else 1), 100).loaded)
    assert any(show.stage.noises for _ in show.ticks(90, RIGHT))


@pytest.mark.slow
@pytest.mark.parametrize("room", WITH_CREATURES)
def test_creatures_become_enemies_in_costume(tmp_path, room):
    name = f"{room}-creatures"
    loaded = place(tmp_path, name, tiles(name)).loaded
    dressed = [type(loaded.level.toys[index]) for index in loaded.scenery.costumes]
    assert dressed == [KINDS[kind] for kind in ("walker", "flyer", "hopper", "spiky")]


@pytest.mark.slow
@pytest.mark.parametrize("tile", tiles("bathroom-ice"), ids=lambda tile: tile.get("id"))
def test_soap_is_ice(tmp_path, tile):
    report = place(tmp_path, "bathroom-ice", [tile])
    assert mistakes(report) == []
    assert KINDS["ice"] in {type(toy) for toy in report.loaded.level.toys}
