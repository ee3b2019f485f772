"""Surfaces in the canvas's two formats: opaque, or with colours premultiplied by their alpha.

Premultiplied pixels can be scaled and turned without a dark fringe, and blend faster.
"""

import re
from functools import cache
from itertools import product
from math import floor

import pygame
from pygame import BLEND_PREMULTIPLIED, SRCALPHA, Surface

Size = tuple[int, int]

_SHRINK_LOSS = 2, 2, 2, 4
_TRANSLUCENT_RUN = re.compile(rb"([\x01-\xfe])\1*", re.DOTALL)


def size_of(width: float, height: float, scale: float) -> Size:
    """The pixels that a box takes at `scale` pixels to a unit: at least one each way."""
    return floor(width * scale + 0.5) or 1, floor(height * scale + 0.5) or 1


def blank(size: Size) -> Surface:
    """A transparent surface. Making one needs no display."""
    return Surface(size, SRCALPHA, 32)


def opaque(size: Size) -> Surface:
    """A black surface to be copied from, in rows of an odd length.

    When rows are aligned, SDL copies them past the processor's cache, which is slower.
    """
    return Surface((size[0] | 1, size[1]), 0, 32).subsurface((0, 0), size)


def is_opaque(pixels: Surface) -> bool:
    return not pixels.get_masks()[3]


def over(pixels: Surface) -> int:
    """The flags that blit these pixels over what is there."""
    return BLEND_PREMULTIPLIED if pixels.get_masks()[3] else 0


def with_alpha(picture: Surface) -> Surface:
    """A copy of a picture of any format, with an alpha channel and the canvas's channel order."""
    source, copy = picture.subsurface(picture.get_rect()), blank(picture.size)
    source.set_alpha(None)  # Copy its alpha, rather than blend by it.
    copy.blit(source)
    return copy


def premultiplied(picture: Surface) -> Surface:
    """A picture as files and fonts give it, in the canvas's format."""
    return with_alpha(picture).premul_alpha_ip()


def flattened(pixels: Surface, ground: str = "black") -> Surface:
    """The pixels on an opaque ground."""
    flat = opaque(pixels.size)
    flat.fill(ground)
    flat.blit(pixels, special_flags=over(pixels))
    return flat


def without_alpha(picture: Surface) -> Surface:
    """An opaque copy of a picture that has nothing see-through in it."""
    source, copy = picture.subsurface(picture.get_rect()), opaque(picture.size)
    source.set_alpha(None)
    copy.blit(source)
    return copy


def bordered(pixels: Surface, border: int) -> Surface:
    """The pixels inside a transparent border, so that turning them smooths their edges."""
    whole = blank((pixels.width + 2 * border, pixels.height + 2 * border))
    whole.blit(pixels, (border, border), special_flags=over(pixels))
    return whole


def resized(pixels: Surface, size: Size, square: bool = False) -> Surface:
    """The pixels at another size, smoothly unless they are to stay `square` as they grow."""
    if size == pixels.size:
        return pixels
    result = _like(pixels, size)
    if square and (size[0] >= pixels.width or size[1] >= pixels.height):
        return pygame.transform.scale(pixels, size, result)
    (rim_x, width, left), (rim_y, height, top) = map(_overscan, pixels.size, size)
    # Scaling locks its source, and this may not be the only thread that wants it: so, a copy.
    source = _rimmed(pixels, rim_x, rim_y)
    if rim_x or rim_y:
        scaled = pygame.transform.smoothscale(source, (width, height))
        scaled.set_alpha(None)
        result.blit(scaled, (-left, -top))
    else:
        pygame.transform.smoothscale(source, size, result)
    if size[0] < pixels.width or size[1] < pixels.height:
        brighten_shrunk(result)
    return result


def brighten_shrunk(pixels: Surface) -> None:
    """Give back what `smoothscale` drops from each channel as it shrinks a picture."""
    if is_opaque(pixels):
        pixels.fill(_SHRINK_LOSS, special_flags=pygame.BLEND_RGB_ADD)
    else:  # In proportion, so that what is clear stays clear.
        lost = pixels.copy()
        lost.fill(_SHRINK_LOSS, special_flags=pygame.BLEND_RGBA_MULT)
        pixels.blit(lost, special_flags=pygame.BLEND_RGBA_ADD)


def _overscan(have: int, want: int) -> tuple[int, int, int]:
    """For one axis: the rim to add, the length to scale to, and where the picture then begins.

    `smoothscale` enlarges the span from the first pixel's middle to the last one's, and so would
    stretch a picture by a pixel and lose its far edge. A rim gives it that pixel to lose.
    """
    if want <= have:
        return 0, want, 0
    growth = want / have
    start = floor((growth + 1) / 2 + 0.5)
    return 1, max(round(want + growth), start + want), start


def _rimmed(pixels: Surface, across: int, down: int) -> Surface:
    """A copy, with its edges repeated for 0 or 1 pixels each way."""
    source, (width, height) = pixels.subsurface(pixels.get_rect()), pixels.size
    source.set_alpha(None)
    whole = _like(pixels, (width + 2 * across, height + 2 * down))
    xs = [(0, 0, 1), (1, 0, width), (width + 1, width - 1, 1)] if across else [(0, 0, width)]
    ys = [(0, 0, 1), (1, 0, height), (height + 1, height - 1, 1)] if down else [(0, 0, height)]
    for (x, left, wide), (y, top, tall) in product(xs, ys):
        whole.blit(source, (x, y), (left, top, wide, tall))
    return whole


def _like(pixels: Surface, size: Size) -> Surface:
    return opaque(size) if is_opaque(pixels) else blank(size)


def faded(colour: tuple[int, int, int], opacity: float) -> tuple[int, int, int, int]:
    """A colour at that opacity, premultiplied."""
    red, green, blue = colour
    opacity = min(max(opacity, 0), 1)
    return round(red * opacity), round(green * opacity), round(blue * opacity), round(255 * opacity)


def unmultiplied(pixels: Surface) -> Surface:
    """Premultiplied pixels with their plain colours again, as a file holds them."""
    plain = pixels.copy()
    channels = memoryview(plain.get_buffer()).cast("B")  # type: ignore[arg-type]
    alphas = channels[3::4].tobytes()
    for run in _TRANSLUCENT_RUN.finditer(alphas):
        start, end = 4 * run.start(), 4 * run.end()
        divided = bytearray(channels[start:end]).translate(_divisions(run[1][0]))
        divided[3::4] = run[0]
        channels[start:end] = divided
    channels.release()
    return plain


@cache
def _divisions(alpha: int) -> bytes:
    return bytes(min(round(value * 255 / alpha), 255) for value in range(256))
