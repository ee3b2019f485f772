"""Each level's picture on the map, and how many stars and gems it holds.

The picture is the screen round the map's point named `thumbnail` or, with none, its first screen.
"""

from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pygame

from assets.source.svg import save
from game.app.previews import photograph
from game.app.thumbnails import COUNTS, FOLDER, Counts
from game.feels import load_feel
from game.paths import shipped_levels
from game.sim.party import begin
from game.tiled import LoadedMap, load_map
from game.view.camera import FLOOR_LINE, Subject
from game.view.canvas import pixels
from game.view.stage import SIZE as STAGE
from game.view.stage import Stage

SIZE = 400, 225
SHOWN = 0.88
"""The share of the screen's width and height."""


def point_in(file: Path) -> tuple[float, float] | None:
    """In the map's own pixels."""
    point = ElementTree.parse(file).find(".//object[@name='thumbnail']")
    return None if point is None else (float(point.attrib["x"]), float(point.attrib["y"]))


def counts_of(loaded: LoadedMap) -> Counts:
    return Counts(len(loaded.level.indices("star")), len(loaded.level.indices("gem")))


def picture(loaded: LoadedMap) -> pygame.Surface:
    stage = Stage(loaded, begin(loaded.level), [load_feel("standard")], calm=True)
    if point := point_in(loaded.path):
        scale, (left, top) = loaded.scenery.scale, loaded.scenery.corner
        x, y = (point[0] - left) * scale, (point[1] - top) * scale
        stage.actors = []
        stage.camera.zone = None
        stage.camera.cut([Subject("thumbnail", x, y + FLOOR_LINE - STAGE[1] / 2)])
    screen = photograph(stage, STAGE)
    return pixels.resized(screen.subsurface(screen.get_rect().scale_by(SHOWN)), SIZE)


def build() -> None:
    for stale in FOLDER.glob("*.jpg"):
        stale.unlink()
    counts = {}
    for file in shipped_levels():
        loaded = load_map(file)
        save(picture(loaded), FOLDER / f"{file.stem}.jpg")
        counts[file.stem] = counts_of(loaded)
    COUNTS.write_bytes(msgspec.json.format(msgspec.json.encode(counts)) + b"\n")
