"""Images turned, stretched, mirrored and tinted on the processor, and remembered."""

from collections import OrderedDict
from math import degrees, hypot
from typing import Any, NamedTuple
from weakref import ref

import pygame
from pygame import Surface, Vector2

from game.view.canvas import pixels
from game.view.canvas.base import BLACK, WHITE, Blend, Tint
from game.view.canvas.image import Image
from game.view.canvas.pixels import Size

_SMALL = 40_000
"""Hundreds of poses of up to this many pixels are remembered, and only a few larger ones."""
_SMALL_PIXELS = 4_000_000
"""The small poses are remembered up to this many pixels in all."""
_LARGE_KEPT = 24
_FADE_STEPS = 64
_RESTLESS_PIXELS = 4_000_000
"""The poses of restless images are remembered up to this many pixels in all."""
_RESTLESS_STEP = 1.5
"""How many pixels the far corner of one moves from a pose to the next."""
_MOST_LAG = 4
"""When there is no time to make a pose, one that is this many steps from it will do."""
_PIXELS_A_FRAME = 70_000

_FLAGS = {
    "add": pygame.BLEND_RGB_ADD,
    "lighten": pygame.BLEND_RGB_MAX,
    "multiply": pygame.BLEND_RGB_MULT,
    "darken": pygame.BLEND_RGB_MIN,
}


class Posed(NamedTuple):
    """Pixels, and how far right and down of the image's origin their corner goes."""

    art: Surface
    x: float
    y: float


class Allowance:
    """How many pixels of new restless poses a canvas has time for. It may run into debt."""

    def __init__(self) -> None:
        self.pixels = _PIXELS_A_FRAME

    def renew(self) -> None:
        self.pixels = min(max(self.pixels, -4 * _PIXELS_A_FRAME), 0) + _PIXELS_A_FRAME


def flags_for(art: Surface, blend: Blend) -> int:
    """How to blit pixels that have been `finished` for this blend."""
    return pixels.over(art) if blend == "normal" else _FLAGS[blend]


def posed(
    image: Image,
    scale: float,
    turn: float,
    mirrored: bool,
    wide: float,
    tall: float,
    tint: Tint,
    opacity: float,
    blend: Blend,
    allowance: Allowance | None = None,
) -> Posed:
    """The numbers are rounded to steps too fine to see, so that most calls find their answer."""
    size = pixels.size_of(image.width * wide, image.height * tall, scale)
    if image.restless:
        return _restless.posed(image, scale, turn, mirrored, size, tint, opacity, blend, allowance)
    if size[0] * size[1] <= _SMALL * max(scale * scale, 1):
        fade = round(opacity * _FADE_STEPS) / _FADE_STEPS
        return _small(image, scale, round(turn) % 360, mirrored, size, tint, fade, blend)
    if opacity >= 1:
        return _large(image, scale, turn % 360, mirrored, size, tint, 1, blend)
    art, x, y = _large(image, scale, turn % 360, mirrored, size, WHITE, 1, "normal")
    return Posed(finished(pixels.with_alpha(art), tint, opacity, blend), x, y)


def _pose(
    image: Image,
    scale: float,
    turn: float,
    mirrored: bool,
    size: Size,
    tint: Tint,
    opacity: float,
    blend: Blend,
) -> Posed:
    across, down = size[0] / image.width, size[1] / image.height
    middle = Vector2(image.left * across + size[0] / 2, image.top * down + size[1] / 2)
    detail = image.detail(scale, max(across, down) / scale)
    if turn % 90 and not image.square:
        # Turning blurs, so small images are turned at twice their size and shrunk as they turn.
        fine = 2 if size[0] * size[1] <= _SMALL * scale * scale and not image.restless else 1
        if image.restless and size == image.size_at(scale):
            art = pixels.bordered(image.raster(scale), 2)
        else:
            art = image.stretched((size[0] * fine, size[1] * fine), detail)
            art = pixels.bordered(art, 2 * fine)
        art = pygame.transform.rotozoom(art, -turn, 1 / fine)
    else:
        art = image.raster(scale) if size == image.size_at(scale) else image.stretched(size, detail)
        if turn:
            art = pygame.transform.rotate(pixels.with_alpha(art), -turn)
    middle.rotate_ip(turn)
    if mirrored:
        art, middle.x = pygame.transform.flip(art, True, False), -middle.x
    if tint != WHITE or opacity < 1 or blend != "normal":
        art = finished(pixels.with_alpha(art), tint, opacity, blend)
    return Posed(art, middle.x - art.width / 2, middle.y - art.height / 2)


class _RecentPoses:
    """Those last used, up to a number of pixels. They keep no image alive."""

    def __init__(self) -> None:
        self._kept: OrderedDict[object, Posed] = OrderedDict()
        self._pixels = 0

    def _recall(self, key: object) -> Posed | None:
        if (made := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return made

    def _keep(self, key: object, made: Posed, most_pixels: float) -> None:
        self._pixels += _cost(made)
        while self._kept and self._pixels > most_pixels:
            self._pixels -= _cost(self._kept.popitem(last=False)[1])
        self._kept[key] = made


class _SmallPoses(_RecentPoses):
    def posed(self, image: Image, scale: float, *how: Any) -> Posed:
        key = image.key, scale, how
        if (made := self._recall(key)) is None:
            made = _pose(image, scale, *how)
            self._keep(key, made, _SMALL_PIXELS * max(scale * scale, 1))
        return made


class _RestlessPoses(_RecentPoses):
    """Kept apart, so that swaying scenery can neither fill the memory nor push out the robots."""

    def posed(
        self,
        image: Image,
        scale: float,
        turn: float,
        mirrored: bool,
        size: Size,
        tint: Tint,
        opacity: float,
        blend: Blend,
        allowance: Allowance | None,
    ) -> Posed:
        across = max(-image.left, image.left + image.width)
        reach = hypot(across, max(-image.top, image.top + image.height)) * scale
        steps = 4 * max(round(90 / degrees(_RESTLESS_STEP / max(reach, 1))), 45)
        step, opacity = round(turn * steps / 360), round(opacity * 32) / 32
        how = image.key, scale, mirrored, size, tint, opacity, blend
        key = how, step % steps
        if key not in self._kept and allowance and allowance.pixels <= 0:
            lags = sorted(range(-_MOST_LAG, _MOST_LAG + 1), key=abs)
            near = ((how, (step + lag) % steps) for lag in lags)
            key = next((each for each in near if each in self._kept), key)
        if (made := self._recall(key)) is None:
            turn = step % steps * 360 / steps
            made = _pose(image, scale, turn, mirrored, size, tint, opacity, blend)
            self._keep(key, made, _RESTLESS_PIXELS * max(scale, 1))
            if allowance:
                allowance.pixels -= _cost(made)
        return made


class _LargePoses:
    """The last few. They keep no image alive, and making one drops those of dead images."""

    def __init__(self) -> None:
        self._kept: dict[tuple[ref[Image], tuple[Any, ...]], Posed] = {}

    def posed(self, image: Image, *how: Any) -> Posed:
        key = ref(image), how
        if (made := self._kept.pop(key, None)) is None:
            made = _pose(image, *how)
            alive = [(each, pose) for each, pose in self._kept.items() if each[0]()]
            self._kept = dict(alive[1 - _LARGE_KEPT :])
        self._kept[key] = made
        return made


def _cost(pose: Posed) -> int:
    return max(pose.art.width * pose.art.height, 1000)


_restless = _RestlessPoses()
_small = _SmallPoses().posed
_large = _LargePoses().posed


def finished(art: Surface, tint: Tint, opacity: float, blend: Blend, glow: Tint = BLACK) -> Surface:
    """Tint and fade pixels that have alpha, spoiling them, and make them fit for a blend."""
    if tint != WHITE or opacity < 1:
        art.fill(pixels.faded(tint, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    if glow != BLACK:
        light = art.copy()
        light.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        light.fill((*glow, 0), special_flags=pygame.BLEND_RGBA_ADD)
        art.blit(light.premul_alpha_ip(), special_flags=pygame.BLEND_RGB_ADD)
    return pixels.flattened(art, "white") if blend in ("multiply", "darken") else art
