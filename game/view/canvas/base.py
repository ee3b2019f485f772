"""What both back ends offer, and the sums that turn units into their pixels."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from math import ceil, floor
from typing import Literal

from pygame import FRect, Rect
from pygame.typing import ColorLike

from game.view.canvas.image import Extent, Image

Point = tuple[float, float]
RectLike = Rect | FRect | Extent
Tint = tuple[int, int, int]
"""Red, green and blue, by which an image's are multiplied."""
Blend = Literal["normal", "add", "multiply", "lighten", "darken"]
"""`add` gives light, and `multiply` shade."""

WHITE: Tint = 255, 255, 255
BLACK: Tint = 0, 0, 0

_keys = count()


class Canvas(ABC):
    """Something to draw on, in units, however many pixels it has.

    A point x is on the pixel `floor(x * scale + 0.5)`, plus a whole number that the camera
    decides. So shapes that share an edge never part, and nothing trembles as the camera moves.
    """

    def __init__(self, pixels: Rect, scale: float, size: tuple[float, float]) -> None:
        self.width, self.height = self.size = round(size[0]), round(size[1])
        """In units, before any zoom."""
        self.scale = scale
        """Pixels to a unit, with the zoom."""
        self.view = Rect()
        """Nothing outside this can be seen, so it need not be drawn."""
        self._pixels = self._clip = pixels
        self._x = self._y = 0
        self._move(0, 0, scale, pixels)

    # Drawing

    @abstractmethod
    def put(
        self,
        image: Image,
        x: float,
        y: float,
        turn: float = 0,
        mirrored: bool = False,
        wide: float = 1,
        tall: float = 1,
        tint: Tint = WHITE,
        opacity: float = 1,
        blend: Blend = "normal",
    ) -> None:
        """Draw an image with its origin at (x, y).

        It is stretched, then turned clockwise by degrees about its origin, then mirrored.
        """

    @abstractmethod
    def put_each(self, image: Image, places: Iterable[Point], size: float = 1) -> None:
        """Like `put` at each of many places, but quicker."""

    def put_within(
        self, image: Image, x: float, y: float, box: RectLike | None = None, blend: Blend = "normal"
    ) -> None:
        """Like `put`, but only the part in `box`. Images laid edge to edge so have no seam."""
        whole = self._snapped(x + image.left, y + image.top, image.width, image.height)
        part = whole.clip(self._snapped(*box)) if box is not None else whole
        if part.colliderect(self._clip):
            self._copy(image, whole, part, blend)

    @abstractmethod
    def put_plane(self, plane: "Plane") -> None:
        """Draw the part of a plane that is in view."""

    def fill(self, colour: ColorLike, box: RectLike | None = None, blend: Blend = "normal") -> None:
        """Paint a box, or everything. The colour may be see-through."""
        if part := self._part(box):
            self._fill(colour, part, blend)

    @abstractmethod
    def polygon(self, colour: ColorLike, corners: Sequence[Point]) -> None:
        """Paint the inside of any outline. Its edge is not smoothed: draw `lines` over that."""

    @abstractmethod
    def lines(self, colour: ColorLike, points: Sequence[Point], width: float) -> None:
        """Join the points with a smooth line of an opaque colour."""

    @abstractmethod
    def ring(self, colour: ColorLike, centre: Point, radius: float, width: float) -> None:
        """Draw a smooth circle of an opaque colour, from `radius` inward by `width`."""

    # Where it goes

    @property
    def corner(self) -> Point:
        """The point at the top left of the whole canvas, however it is clipped."""
        return (self._pixels.x - self._x) / self.scale, (self._pixels.y - self._y) / self.scale

    @property
    def middle(self) -> Point:
        (left, top), pixels = self.corner, self._pixels
        return left + pixels.width / 2 / self.scale, top + pixels.height / 2 / self.scale

    @property
    def zoom(self) -> float:
        """That of the camera that it is drawing through, or 1."""
        return round(self.size[0] * self.scale / self._pixels.width, 2)

    def camera(self, left: float, top: float, zoom: float = 1) -> AbstractContextManager[None]:
        """Inside this `with`, (left, top) is at the canvas's corner and all is `zoom` times as big.

        With a zoom, what is drawn must cover the canvas, as a level's scenery does.
        """
        scale = self.scale * zoom
        x, y = self._x - floor(left * scale + 0.5), self._y - floor(top * scale + 0.5)
        return _Moved(self, x, y, scale, self._clip)

    def shifted(
        self, dx: float, dy: float, box: RectLike | None = None
    ) -> AbstractContextManager[None]:
        """Inside this `with`, all is drawn that much further right and down, and only in `box`."""
        return _Moved(self, *self._pixel(dx, dy), self.scale, self._part(box))

    def clipped(self, box: RectLike) -> AbstractContextManager[None]:
        """Inside this `with`, nothing is drawn outside `box`."""
        return self.shifted(0, 0, box)

    @contextmanager
    def group(
        self,
        box: RectLike | None = None,
        opacity: float = 1,
        tint: Tint = WHITE,
        glow: Tint = BLACK,
        blend: Blend = "normal",
    ) -> Iterator[None]:
        """What is drawn in `box` inside this `with` is put on as one picture, at its end.

        So its parts do not show through each other as it fades. `glow` is added to its colours.
        """
        part = self._part(box)
        if not part or (opacity >= 1 and (tint, glow, blend) == (WHITE, BLACK, "normal")):
            with _Moved(self, self._x, self._y, self.scale, part):
                yield
            return
        with self._layer(part, opacity, tint, glow, blend):
            yield

    @contextmanager
    def shaded(self, colour: ColorLike) -> Iterator[None]:
        """Multiply all that is in view by a colour, and by what is drawn on that in this `with`."""
        with self.group(blend="multiply"):
            self.fill(colour)
            yield

    # Looking back and ahead

    @abstractmethod
    def snapshot(self) -> Image:
        """All that has been drawn, as an image of the canvas's size."""

    @abstractmethod
    def prepare(self, images: Iterable[Image]) -> None:
        """Get these ready over the coming frames, so that first drawing them is no hitch."""

    # For the back ends. Rectangles are in pixels.

    @abstractmethod
    def _copy(self, image: Image, whole: Rect, part: Rect, blend: Blend) -> None:
        """Draw `part` of an image that is fitted to `whole`."""

    @abstractmethod
    def _fill(self, colour: ColorLike, part: Rect, blend: Blend) -> None: ...

    @abstractmethod
    def _layer(
        self, part: Rect, opacity: float, tint: Tint, glow: Tint, blend: Blend
    ) -> AbstractContextManager[None]:
        """Draw `part` on something clear, and then put that on."""

    @abstractmethod
    def _set_clip(self, clip: Rect) -> None: ...

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return floor(x * self.scale + 0.5) + self._x, floor(y * self.scale + 0.5) + self._y

    def _part(self, box: RectLike | None) -> Rect:
        """The pixels of a box, or of everything, that may be drawn on."""
        return self._clip if box is None else self._snapped(*box).clip(self._clip)

    def _snapped(self, left: float, top: float, width: float, height: float) -> Rect:
        # A hair over a half, so that one edge summed in two ways cannot round in two.
        scale, half = self.scale, 0.5001
        x, y = floor(left * scale + half), floor(top * scale + half)
        right, bottom = floor((left + width) * scale + half), floor((top + height) * scale + half)
        return Rect(x + self._x, y + self._y, right - x, bottom - y)

    def _move(self, x: int, y: int, scale: float, clip: Rect) -> None:
        """Put the units' origin on the pixel (x, y)."""
        self._x, self._y, self.scale, self._clip = x, y, scale, clip
        self.view = in_units(clip.move(-x, -y), scale)
        self._set_clip(clip)

    @contextmanager
    def _onto(self, part: Rect) -> Iterator[None]:
        """Inside this `with`, the corner of `part` is the first pixel of what is drawn on."""
        pixels, self._pixels = self._pixels, self._pixels.move(-part.x, -part.y)
        try:
            clip = Rect((0, 0), part.size)
            with _Moved(self, self._x - part.x, self._y - part.y, self.scale, clip):
                yield
        finally:
            self._pixels = pixels


class Plane(ABC):
    """A picture of any size that never changes, and can paint any part of itself.

    Each back end keeps what it pays to keep. Blending is dear in software, which keeps every plane.
    Draw calls are dear on a card, which keeps those made of many small tiles.
    """

    opaque = False
    """Whether it covers everything, everywhere."""
    grain: float | None = None
    """If it is tiled from bitmaps, how many of their pixels there are to a unit."""
    square = False
    """Whether those pixels stay square when they are enlarged."""

    def __init__(self) -> None:
        self.key = next(_keys)

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw the part that is in the canvas's view."""

    def used(self, area: Rect) -> Rect:
        """A part of `area` outside which it paints nothing."""
        return area

    def hides(self, area: Rect) -> Rect:
        """A part of `area` that it is sure to paint over completely."""
        return Rect()


class _Moved:
    """Changes where a canvas draws, for the length of a `with`."""

    __slots__ = "_before", "_canvas", "_during"

    def __init__(self, canvas: Canvas, x: int, y: int, scale: float, clip: Rect) -> None:
        self._canvas, self._during = canvas, (x, y, scale, clip)

    def __enter__(self) -> None:
        canvas = self._canvas
        self._before = canvas._x, canvas._y, canvas.scale, canvas._clip
        canvas._move(*self._during)

    def __exit__(self, *_: object) -> None:
        self._canvas._move(*self._before)


def in_units(pixels: Rect, scale: float) -> Rect:
    """The least rectangle of whole units that holds these pixels."""
    if scale == 1 or not pixels:
        return pixels.copy()
    left, top = floor(pixels.left / scale), floor(pixels.top / scale)
    return Rect(left, top, ceil(pixels.right / scale) - left, ceil(pixels.bottom / scale) - top)


def around(hole: Rect, area: Rect) -> list[Rect]:
    """The parts of `area` that are outside `hole`."""
    if not hole:
        return [area] if area else []
    bands = (
        Rect(area.left, area.top, area.width, hole.top - area.top),
        Rect(area.left, hole.bottom, area.width, area.bottom - hole.bottom),
        Rect(area.left, hole.top, hole.left - area.left, hole.height),
        Rect(hole.right, hole.top, area.right - hole.right, hole.height),
    )
    return [band for band in bands if band]
