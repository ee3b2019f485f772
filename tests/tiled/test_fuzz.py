"""Whatever is done to a map's files, it either loads, draws and plays, or raises InputError."""

import json
import random
import re
from contextlib import suppress

import pygame
import pytest

from game.errors import InputError
from game.feels import load_feel
from game.sim.party import begin
from game.sim.step import step
from game.tiled import load_map, title_of
from game.view.canvas import SurfaceCanvas
from game.view.scenery import Costumes, Instant, SceneryPainter, draw_whole_map
from tests.tiled.maps import item, layer, objects, point, properties, sheet, write_level

ODD = (
    "", "0", "-1", "1", "2", "0.5", "1e-9", "1e8", "-1e8", "1e99", "nan", "-inf", "4294967296",
    "2147483649", "536870914", "999", "90", "x", "é", "#12", "#80ff0000", ".", "..", "a/" * 3000,
    "level.tmx", "sheet.tsx", "sheet.png", "saw.tx", "solid", "start", "hopper", "spikes", "true",
    "1,1", "0,0 0,0", "base64", "zstd", "add", "grid",
)  # fmt: skip
ODD_JSON = (
    None,
    True,
    -1,
    0,
    1.5,
    1e300,
    2**40,
    "",
    "x",
    "\0",
    "\ud800",
    [],
    [1],
    [{}],
    {},
    {"a": 1},
)

TILES = (
    '<tileoffset x="1" y="2"/>'
    '<tile id="0" type="solid"><objectgroup>'
    + item("", 0, 0, width=8, height=4, rotation=0)
    + '</objectgroup></tile><tile id="1" type="gem"><animation>'
    '<frame tileid="2" duration="100"/><frame tileid="3" duration="50"/></animation></tile>'
)


def write_xml(folder):
    (folder / "sheet.tsx").write_text(
        sheet(folder, TILES, size=8, margin=0, spacing=0, fillmode="", tilerendersize="")
    )
    (folder / "saw.tx").write_text(
        '<template><tileset firstgid="1" source="sheet.tsx"/>'
        '<object type="saw" gid="3" width="9" height="9"/></template>'
    )
    style = {"offsetx": 1, "parallaxx": 1, "opacity": 0.5, "tintcolor": "#ffff00", "mode": "normal"}
    art = (
        properties(scale=1, title="T"),
        '<tileset firstgid="1" source="sheet.tsx"/>',
        '<tileset firstgid="9" tilewidth="1" tileheight="1"><tile id="0" x="1" width="4">'
        '<image source="sheet.png"/></tile></tileset>',
        f'<group offsety="2" parallaxy="1">{layer([[1, 2, 9], [3, 4, 0]], **style)}</group>',
        '<imagelayer repeatx="1" repeaty="0" offsetx="0" mode="normal">'
        '<image source="sheet.png" trans="ff0000"/></imagelayer>',
        '<layer name="shelf"><data encoding="base64" compression="">'
        '<chunk x="0" y="0" width="1" height="1">AwAAAA==</chunk></data></layer>',
        objects(item("", 9, 30, gid=4, width=20, height=20, rotation=20), **style),
    )
    toys = (
        item(
            "mover",
            500,
            300,
            properties(wait=1, period=0) + '<polygon points="0,0 50,0 9,40"/>',
            id=9,
        ),
        point("hopper", 300, 784, path=9, speed=2, phase=0.5, hop=2),
        point("checkpoint", 700, 790),
        item("spikes", 900, 700, width=120, height=56),
        item(
            "",
            9,
            9,
            '<text wrap="1" pixelsize="20" color="#ffffff">Hi</text>',
            width=90,
            height=40,
            rotation=0,
        ),
        '<object id="7" template="saw.tx" x="260" y="700"/>',
    )
    return write_level(folder, *toys, before="".join(art), infinite=0, parallaxoriginx=0)


def write_json(folder):
    shapes = {"objects": [{"x": 0, "y": 0, "width": 8, "height": 4}]}
    tiles = [
        {"id": 0, "objectgroup": shapes},
        {"id": 1, "animation": [{"tileid": 2, "duration": 9}]},
    ]
    tileset = {
        "firstgid": 1,
        "name": "a",
        "tilewidth": 8,
        "tileheight": 8,
        "image": "sheet.png",
        "tiles": tiles,
    }
    toys = [
        {"id": 1, "type": "start", "x": 200, "y": 200, "point": True},
        {"id": 2, "class": "goal", "x": 400, "y": 100, "width": 50, "height": 50},
        {
            "id": 3,
            "type": "flyer",
            "x": 9,
            "y": 9,
            "polyline": [{"x": 0, "y": 0}, {"x": 9, "y": 0}],
        },
        {"id": 4, "x": 9, "y": 9, "width": 50, "height": 50, "text": {"text": "Hi"}},
    ]
    cells = {"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [1, 2]}
    layers = [{"type": "group", "layers": [cells]}, {"type": "objectgroup", "objects": toys}]
    size = {"width": 9, "height": 9, "tilewidth": 56, "tileheight": 56}
    titled = [{"name": "title", "value": "T"}]
    (folder / "level.tmj").write_text(
        json.dumps(
            {"type": "map", **size, "tilesets": [tileset], "layers": layers, "properties": titled}
        )
    )
    return folder / "level.tmj"


def damage_xml(data, chance):
    if chance.random() < 0.15:
        start = chance.randrange(len(data))
        return (
            data[:start]
            + chance.randbytes(chance.randrange(3))
            + data[start + chance.randrange(40) :]
        )
    for _ in range(chance.randint(1, 3)):
        if found := list(re.finditer(rb' \w+="([^"]*)"', data)):
            spot = chance.choice(found)
            start, end = spot.span(chance.random() < 0.9)
            data = data[:start] + chance.choice(ODD).encode() * (start != spot.start()) + data[end:]
    return data


def damage_json(data, chance):
    root = json.loads(data)
    places, pending = [], [root]
    while pending:
        node = pending.pop()
        keys = node if isinstance(node, dict) else range(len(node))
        places += [(node, key) for key in keys]
        pending += [node[key] for key in keys if isinstance(node[key], dict | list)]
    node, key = chance.choice(places)
    node[key] = chance.choice(ODD_JSON)
    if chance.random() < 0.1:
        del node[key]
    return json.dumps(root).encode()


def plays(path):
    title_of(path).encode()
    with suppress(InputError):
        draw_whole_map(path)
    try:
        loaded = load_map(path)
        painter, _ = SceneryPainter(loaded.scenery), Costumes(loaded.scenery)
    except InputError as error:
        assert str(error).encode()
        return False
    painter.draw_behind(SurfaceCanvas(pygame.Surface((200, 120))), Instant(7))
    step(loaded.level, [load_feel("standard")], begin(loaded.level), [0])
    return True


@pytest.mark.parametrize("rounds", [60, pytest.param(1500, marks=pytest.mark.slow)])
def test_a_damaged_map_loads_or_is_refused(tmp_path, rounds):
    chance = random.Random(rounds)
    xml, as_json = write_xml(tmp_path), write_json(tmp_path)
    assert plays(xml)
    assert plays(as_json)
    victims = (
        [xml] * 4 + [as_json] * 2 + [tmp_path / n for n in ("sheet.tsx", "saw.tx", "sheet.png")]
    )
    outcomes = set()
    for _ in range(rounds):
        victim = chance.choice(victims)
        whole = victim.read_bytes()
        victim.write_bytes((damage_json if victim == as_json else damage_xml)(whole, chance))
        outcomes.add(plays(as_json if victim == as_json else xml))
        victim.write_bytes(whole)
    assert outcomes == {True, False}
