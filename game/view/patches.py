"""Fills boxes of any size from small images. Only what is in view costs time."""

from functools import lru_cache
from math import ceil, floor

from pygame import Rect

from game.view.canvas import Blend, Canvas, Image, Painted, Svg

LARGEST_KEPT = 100_000
"""A patch of up to this many square units is put together once and remembered."""
_LONGEST_KEPT = 900
_LEAST_REPEAT = 128
"""A smaller image is first repeated into one of this size, so that a box is not a million draws."""
_LEAST_STRIP = 512
"""And into one this long, if it is only one row or column."""


def draw_tiled(
    canvas: Canvas, image: Image, box: Rect, x: float, y: float, blend: Blend = "normal"
) -> None:
    """Fill `box` with copies of an image, of which one has its corner at (x, y)."""
    if not (shown := box.clip(canvas.view)):
        return
    thin = box.width <= image.width < _LEAST_REPEAT or box.height <= image.height < _LEAST_REPEAT
    least = _LEAST_STRIP if thin else _LEAST_REPEAT
    across = ceil(least / image.width) if shown.width > 3 * image.width else 1
    down = ceil(least / image.height) if shown.height > 3 * image.height else 1
    if across > 1 or down > 1:
        image = _repeated(image, across, down)
    width, height = image.size
    columns = range(floor((shown.left - x) / width), ceil((shown.right - x) / width))
    rows = range(floor((shown.top - y) / height), ceil((shown.bottom - y) / height))
    x, y = x - image.left, y - image.top
    within = None if shown == canvas.view else box
    for row in rows:
        for column in columns:
            canvas.put_within(image, x + column * width, y + row * height, within, blend)


@lru_cache(maxsize=32)
def _repeated(image: Image, across: int, down: int) -> Image:
    def paint(canvas: Canvas) -> None:
        for row in range(down):
            for column in range(across):
                x, y = column * image.width - image.left, row * image.height - image.top
                canvas.put_within(image, x, y)

    return Painted((image.width * across, image.height * down), paint)


def draw_patch(canvas: Canvas, image: Image, box: Rect, across: int = 0, down: int = 0) -> None:
    """Fit an image to `box`: its borders keep their size, and what lies between them repeats."""
    if box.width <= 0 or box.height <= 0:
        return
    if box.size == image.size:
        canvas.put(image, box.x - image.left, box.y - image.top)
    elif box.width * box.height <= LARGEST_KEPT and max(box.size) <= _LONGEST_KEPT:
        canvas.put(patched(image, box.size, across, down), box.x, box.y)
    else:
        _draw_pieces(canvas, image, box, across, down)


@lru_cache(maxsize=192)
def patched(image: Image, size: tuple[int, int], across: int, down: int) -> Image:
    """What `draw_patch` draws in a box of this size, as one image."""
    box = Rect((0, 0), size)
    return Painted(size, lambda canvas: _draw_pieces(canvas, image, box, across, down))


def _draw_pieces(canvas: Canvas, image: Image, box: Rect, across: int, down: int) -> None:
    view = canvas.view
    columns = _cuts(round(image.width), across, box.left, box.right, view.left, view.right)
    for y, top, height in _cuts(
        round(image.height), down, box.top, box.bottom, view.top, view.bottom
    ):
        for x, left, width in columns:
            canvas.put_within(image, x - image.left, y - image.top, (left, top, width, height))


def _cuts(
    length: int, border: int, start: int, end: int, seen_from: int, seen_to: int
) -> list[tuple[int, int, int]]:
    """Along one side: where each copy of the image begins, and the start and length shown of it."""
    if end - start == length:
        return [(start, start, length)]
    rim, period = min(border, (end - start) // 2), length - 2 * border
    first = start + rim + max((seen_from - start - rim) // period, 0) * period
    middle = range(first, min(end - rim, seen_to), period)
    cuts = [(start, start, rim), (end - length, end - rim, rim)] if rim else []
    return cuts + [(at - border, at, min(period, end - rim - at)) for at in middle]


def draw_rounded(canvas: Canvas, colour: str, box: Rect, radius: int) -> None:
    """A box of one colour, with round corners."""
    radius = min(radius, box.width // 2, box.height // 2)
    if radius < 1:
        canvas.fill(colour, box)
    else:
        draw_patch(canvas, _rounded(colour, radius), box, radius + 1, radius + 1)


@lru_cache(maxsize=32)
def _rounded(colour: str, radius: int) -> Image:
    side = 2 * radius + 2 + _LEAST_REPEAT
    shape = f'<rect width="{side}" height="{side}" rx="{radius}" fill="{colour}"/>'
    return Svg(shape, (0, 0, side, side))
