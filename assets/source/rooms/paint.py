"""Paints drawings like cut paper: every form is shaded, casts a shadow and fades with distance."""

from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from assets.source.rooms.model import UNDERFOOT, Drawing, Finish, Mount, Part, Role, Room
from assets.source.svg import document, group, mix, outline, place, render

Pixels = NDArray[np.floating[Any]]
"""Indexed [x, y, channel], from 0 to 1. A canvas has its colour multiplied by its alpha."""

SHADOW = "#1c1238"
SHINE = "#fff3d6"
LUMA = np.array([0.299, 0.587, 0.114], np.float32)
EMBER = np.array([1.3, 0.84, 1.0], np.float32)
"""The hue, at a brightness of one, that warm colours take in the dark."""
INK_WIDTH = 4
MARGIN = 40
"""Room around a part for its shadow or blur."""


class Light(NamedTuple):
    """How the night changes a drawing: `haze` of its colour gives way to a scale of two."""

    tint: str = "#ffffff"
    darkest: str = "#000000"
    lightest: str = "#ffffff"
    haze: float = 0
    warmth: float = 0
    """How well warm colours keep their hue, from 0 to 1."""
    softness: float = 0
    """How far out of focus it is, from 0 to 1."""
    sinks: bool = False
    """Whether its foot is lost in the dark."""
    inked: bool = False


class Distance(NamedTuple):
    haze: float
    exposure: float
    """How much of the room's air lights it; with little, it is a silhouette."""
    warmth: float
    softness: float


DISTANCES: dict[Role, Distance] = {
    "prop": Distance(haze=0.44, exposure=1, warmth=0.75, softness=0),
    "middle": Distance(haze=0.67, exposure=0.88, warmth=0.7, softness=0),
    "far": Distance(haze=0.92, exposure=0.38, warmth=0, softness=0.9),
    "wall": Distance(haze=0.72, exposure=0.84, warmth=0.45, softness=0.4),
}


def light_for(room: Room, role: Role, mount: Mount = "fixed") -> Light:
    if role in UNDERFOOT:
        return Light(inked=True)
    if role == "inlay":
        deep = room.ground.deep
        return Light("#f0dcd8", deep, mix(deep, room.ground.rim, 0.45), haze=0.54)
    haze, exposure, warmth, softness = DISTANCES[role]
    lightest = mix(room.gloom, room.air, exposure)
    sinks = mount == "stands" and role != "prop"
    return Light(room.moonlight, room.gloom, lightest, haze, warmth, softness, sinks)


def rgb(colour: str) -> Pixels:
    return np.array(pygame.Color(colour).normalize()[:3], np.float32)


def blend(colours: Pixels, colour: str, amount: Pixels | float) -> Pixels:
    blended: Pixels = colours + (rgb(colour) - colours) * amount
    return blended


def from_surface(surface: pygame.Surface) -> tuple[Pixels, Pixels]:
    """A surface's colours and alpha."""
    colours = pygame.surfarray.array3d(surface).astype(np.float32) / 255
    alpha = pygame.surfarray.array_alpha(surface).astype(np.float32)[..., None] / 255
    return colours, alpha


def to_surface(colours: Pixels, alpha: Pixels) -> pygame.Surface:
    pixels = np.rint(np.dstack([colours, alpha]).clip(0, 1) * 255).astype(np.uint8)
    pixels[pixels[..., 3] == 0] = 0
    return pygame.image.frombytes(pixels.swapaxes(0, 1).tobytes(), pixels.shape[:2], "RGBA")


def shift(pixels: Pixels, right: int, down: int) -> Pixels:
    """Move a picture, continuing its border, so that forms which run off a tile join up."""
    xs = (np.arange(pixels.shape[0]) - right).clip(0, pixels.shape[0] - 1)
    ys = (np.arange(pixels.shape[1]) - down).clip(0, pixels.shape[1] - 1)
    moved: Pixels = pixels[xs][:, ys]
    return moved


def blur(pixels: Pixels, radius: int) -> Pixels:
    """Two box blurs each way."""
    for _ in range(4):
        sums = np.pad(pixels, ((radius + 1, radius), (0, 0), (0, 0)), "edge").cumsum(0)
        pixels = ((sums[2 * radius + 1 :] - sums[: -2 * radius - 1]) / (2 * radius + 1)).swapaxes(
            0, 1
        )
    return pixels


def lay(canvas: Pixels, colours: Pixels, alpha: Pixels) -> None:
    canvas *= 1 - alpha
    canvas[..., :3] += colours * alpha
    canvas[..., 3:] += alpha


def stain(canvas: Pixels, colours: Pixels, alpha: Pixels) -> None:
    """Like `lay`, but only over paint that is there already."""
    canvas[..., :3] += (colours * canvas[..., 3:] - canvas[..., :3]) * alpha


def shade(colours: Pixels, alpha: Pixels) -> Pixels:
    """Light a form from the upper left, with edges in proportion to its thickness."""
    edge = np.abs(alpha - shift(alpha, 1, 0)).sum() + np.abs(alpha - shift(alpha, 0, 1)).sum()
    depth = int(np.clip(alpha.sum() / max(edge, 1) * 0.55, 1, 14))
    rim = max(1, min(4, depth // 2))
    colours = blend(colours, SHADOW, 0.2 * (1 - shift(alpha, -depth * 2 // 3, -depth)))
    return blend(colours, SHINE, 0.34 * (1 - shift(alpha, rim * 2 // 3, rim)))


def luma(colours: Pixels) -> Pixels:
    brightness: Pixels = (colours * LUMA).sum(-1, keepdims=True)
    return brightness


def dim(colours: Pixels, light: Light) -> Pixels:
    """Fade colours into the room's air. Warm ones resist its hue, which would turn them grey."""
    air = blend(rgb(light.darkest), light.lightest, luma(colours))
    warmth = (colours[..., :1] - colours[..., 2:]).clip(0, 0.5) * 2
    air += (luma(air) * EMBER - air) * warmth * light.warmth
    dimmed: Pixels = colours * rgb(light.tint) * (1 - light.haze) + air * light.haze
    return dimmed


def paint(drawing: Drawing, width: int, height: int, light: Light) -> pygame.Surface:
    canvas = np.zeros((width, height, 4), np.float32)

    def rasterise(svg: str) -> pygame.Surface:
        return render(document(width, height, place(svg, x=width / 2)))

    for part in drawing:
        svg, finish = part if isinstance(part, Part) else (part, Finish.FORM)
        surface = rasterise(svg)
        box = surface.get_bounding_rect().inflate(2 * MARGIN, 2 * MARGIN).clip(surface.get_rect())
        colours, alpha = from_surface(surface.subsurface(box))
        patch = canvas[box.left : box.right, box.top : box.bottom]
        if finish is Finish.FORM:
            stain(patch, dim(rgb(SHADOW), light), 0.3 * shift(alpha, 2, 5))
            if light.inked:
                ink = rasterise(group(svg, **outline(2 * INK_WIDTH)))
                lay(patch, *from_surface(ink.subsurface(box)))
            lay(patch, dim(shade(colours, alpha), light), alpha)
        elif finish is Finish.MARK:
            stain(patch, dim(colours, light), alpha)
        elif finish is Finish.BEAM:
            colour = (colours * alpha).sum((0, 1)) / alpha.sum()
            lay(patch, colour, blur(alpha, 6))
        else:
            lay(patch, colours, alpha)
    if light.sinks:
        low = np.linspace(1 - height / 170, 1, height, dtype=np.float32).clip(0, 1)[:, None]
        stain(canvas, rgb(light.darkest) * 0.6, 0.85 * low * low)
    if light.softness:
        canvas += (blur(canvas, 1) - canvas) * light.softness
    return to_surface(canvas[..., :3] / np.maximum(canvas[..., 3:], 1e-6), canvas[..., 3:])
