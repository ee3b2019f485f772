"""Rasterises drawings and packs them into one picture with an index."""

import json
from collections.abc import Iterable
from pathlib import Path

import pygame

from assets.source.sprites.paint import Drawing
from assets.source.svg import document, place, render, save

WIDTH = 1536
REACH = 190
"""How far from its origin a drawing may extend."""


def rasterise(drawing: Drawing) -> tuple[pygame.Surface, int, int]:
    """The drawing's pixels, and where its origin lies among them."""
    page = document(2 * REACH, 2 * REACH, place(drawing.svg, x=REACH, y=REACH))
    picture = render(page, drawing.density)
    origin = REACH * drawing.density
    if drawing.box:
        kept = pygame.Rect([side * drawing.density for side in drawing.box]).move(origin, origin)
    else:
        # Turning a picture eats its outermost pixels, so those that turn keep a margin.
        margin = 8 * (drawing.density - 1)
        kept = picture.get_bounding_rect().inflate(margin, margin)
        # Whole units on every side, so that shrinking it later keeps the origin on a pixel.
        kept.union_ip(kept.move(-(kept.x % drawing.density), -(kept.y % drawing.density)))
        kept.size = kept.w + kept.w % drawing.density, kept.h + kept.h % drawing.density
    return picture.subsurface(kept).copy(), origin - kept.x, origin - kept.y


def pack(drawings: Iterable[Drawing]) -> tuple[pygame.Surface, dict[str, list[int]]]:
    """The atlas, filled in rows from the tallest sprite down, and where each sprite is in it."""
    cut = [(drawing, *rasterise(drawing)) for drawing in drawings]
    cut.sort(key=lambda entry: (-entry[1].height, entry[0].name))
    index: dict[str, list[int]] = {}
    x = y = bottom = 0
    for drawing, picture, origin_x, origin_y in cut:
        if x + picture.width > WIDTH:
            x, y = 0, bottom
        index[drawing.name] = [x, y, *picture.size, origin_x, origin_y, drawing.density]
        x, bottom = x + picture.width, max(bottom, y + picture.height)
    atlas = pygame.Surface((WIDTH, bottom), pygame.SRCALPHA)
    for drawing, picture, _, _ in cut:
        atlas.blit(picture, index[drawing.name][:2], special_flags=pygame.BLEND_RGBA_MAX)
    return atlas, index


def write(drawings: Iterable[Drawing], folder: Path) -> None:
    """Write atlas.png, and atlas.json with a line for each sprite."""
    atlas, index = pack(drawings)
    save(atlas, folder / "atlas.png")
    lines = ",\n".join(f"{json.dumps(name)}: {index[name]}" for name in sorted(index))
    (folder / "atlas.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
