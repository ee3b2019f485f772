"""A map past a limit is refused by name, before the work is done."""

import struct
import zlib
from base64 import b64encode

import pytest

from game.errors import InputError
from game.tiled import limits, load_map
from game.view.scenery import SceneryPainter
from tests.tiled.maps import (
    GOAL,
    START,
    item,
    layer,
    objects,
    properties,
    sheet,
    write_level,
    write_map,
)


def zipped(data, width, height, name="solid"):
    packed = b64encode(zlib.compress(data, 1)).decode()
    cells = f'<data encoding="base64" compression="zlib">{packed}</data>'
    return f'<layer name="{name}" width="{width}" height="{height}">{cells}</layer>'


def refused(path, limit):
    with pytest.raises(InputError, match=f"past the limit on {limit.name}"):
        SceneryPainter(load_map(path).scenery)
    return True


def test_a_map_of_2000_by_300_tiles_loads(tmp_path):
    ground = zipped(bytes(4 * 2000 * 14) + struct.pack("<L", 1) * 2000 * 286, 2000, 300)
    path = write_map(
        tmp_path, sheet(tmp_path), ground, objects(START, GOAL), width=2000, height=300
    )
    assert load_map(path).level.solids == ((0, 78400, 2000 * 5600, 300 * 5600),)


def test_one_solid_may_be_as_large_as_the_distance_allows(tmp_path):
    bedrock = item("solid", 0, 2000, width=900_000, height=900_000)
    assert len(load_map(write_level(tmp_path, bedrock)).level.solids) == 2


@pytest.mark.slow
def test_a_checkerboard_of_2000_by_300_solid_tiles_is_refused(tmp_path):
    rows = struct.pack("<2L", 1, 0) * 1000 + struct.pack("<2L", 0, 1) * 1000
    ground = sheet(tmp_path) + zipped(rows * 150, 2000, 300)
    assert refused(write_level(tmp_path, before=ground, width=2000, height=300), limits.GROUND)


FAR_CHUNKS = "".join(f'<chunk x="{n}" y="{n}" width="1" height="1">0</chunk>' for n in (0, 90000))


@pytest.mark.parametrize(
    ("limit", "part"),
    [
        (limits.CELLS, lambda: zipped(b"", 100_000, 100_000)),
        (limits.CELLS, lambda: f'<layer><data encoding="csv">{FAR_CHUNKS}</data></layer>'),
        (limits.DECOMPRESSED, lambda: zipped(bytes(1_000_000), 2, 2)),
        (limits.NESTING, lambda: "<group>" * 5000 + "</group>" * 5000),
        (limits.LAYERS, lambda: "<imagelayer/>" * 1001),
        (limits.ELEMENTS, lambda: "<a/>" * 1_500_000),
        (limits.OBJECTS, lambda: objects("<object/>" * 30_001)),
        (limits.OBJECTS, lambda: objects(item("spikes", 0, 0, width=900_000, height=900_000))),
        (limits.COVER, lambda: objects(item("solid", 0, 900, width=9000, height=9000) * 1001)),
        (limits.COVER, lambda: objects(item("crumble", 0, 900, width=9000, height=9000) * 1001)),
        (limits.TILES, lambda: layer([range(70_000)])),
        (limits.CORNERS, lambda: objects(item("", 0, 0, f'<polygon points="{"1,1 " * 1001}"/>'))),
        (
            limits.ALL_CORNERS,
            lambda: objects(item("", 0, 0, f'<polygon points="{"1,1 " * 1000}"/>') * 101),
        ),
        (limits.PROPERTIES, lambda: properties(**{f"p{n}": n for n in range(201)})),
        (limits.CHECKPOINTS, lambda: objects(item("checkpoint", 900, 784) * 501)),
        (limits.DISTANCE, lambda: objects(item("gem", 2_000_000, 0))),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_too_much_of_anything_is_refused(tmp_path, limit, part):
    assert refused(write_level(tmp_path, before=part()), limit)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.tmx").open("wb") as file:
        file.truncate(limits.FILE_SIZE.most + 1)
    assert refused(tmp_path / "huge.tmx", limits.FILE_SIZE)


@pytest.mark.parametrize("depth", [100, 100_000])
def test_deep_json_is_refused(tmp_path, depth):
    (tmp_path / "deep.tmj").write_text(
        '{"layers":[' + '{"type":"group","layers":[' * depth + "]}" * (depth + 1)
    )
    assert refused(tmp_path / "deep.tmj", limits.NESTING)


def test_a_huge_image_is_refused_from_its_header(tmp_path):
    path = write_level(tmp_path, before=sheet(tmp_path))
    png = (tmp_path / "sheet.png").read_bytes()
    (tmp_path / "sheet.png").write_bytes(png[:16] + struct.pack(">LL", 40_000, 40_000) + png[24:])
    assert refused(path, limits.IMAGE_SIZE)


def test_a_picture_stretched_too_far_is_refused(tmp_path):
    stretched = item("", 0, 0, gid=1, width=90_000, height=90_000)
    assert refused(write_level(tmp_path, stretched, before=sheet(tmp_path)), limits.IMAGE_SIZE)
