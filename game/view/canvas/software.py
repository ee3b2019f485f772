"""The canvas on a Surface: for machines with no graphics card, and for pictures saved to files."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache, partial
from itertools import pairwise
from math import floor
from weakref import WeakKeyDictionary, WeakSet

import pygame
from pygame import BLEND_PREMULTIPLIED, Rect, Surface
from pygame.typing import ColorLike

from game.view.canvas import pixels
from game.view.canvas.base import BLACK, WHITE, Blend, Canvas, Plane, Point, Tint
from game.view.canvas.image import Bitmap, Image
from game.view.canvas.kept import Chunks, Sheet
from game.view.canvas.poses import Allowance, finished, flags_for, posed
from game.view.canvas.sparse import LARGE, blit_parts
from game.view.canvas.worker import Backlog, rasterise
from game.view.canvas.zoom import RestingZoom

_VEIL = 512, 64
"""A see-through colour is laid on in pieces of this size."""
_SHADE_GRAIN = 2
"""A pixel of a light map covers this many, each way."""
_ROOM_TO_ZOOM = 1.35
"""A new surface costs a frame dearly, so the first is made large enough for a party's zoom."""


class SurfaceCanvas(Canvas):
    """Draws on `surface`, at `scale` pixels to a unit. If it has alpha, that is premultiplied.

    A `moving` canvas is for one frame after another: it keeps planes, shows drafts, and prepares
    images for as long as `work` is called. Any other draws each picture afresh and in full.
    """

    def __init__(
        self,
        surface: Surface,
        scale: float = 1,
        size: tuple[float, float] | None = None,
        moving: bool = False,
    ) -> None:
        self.surface = surface
        self._moving = moving
        self._allowance = Allowance() if moving else None
        self._planes: WeakKeyDictionary[Plane, dict[float, Chunks | Sheet]] = WeakKeyDictionary()
        self._backlog = Backlog(partial(rasterise, scale))
        self._prepared: WeakSet[Image] = WeakSet()
        self._own_scale = scale
        self._arriving = True
        self._zooming = False
        self._zoom: RestingZoom | None = None
        self._last_rest: float | None = None
        """The scale of the last zoom that was held. Its rasters are kept, for the next time."""
        self._unzoomed = self._shade = self._coarse = surface.subsurface(0, 0, 0, 0)
        size = size or (surface.width / scale, surface.height / scale)
        super().__init__(surface.get_rect(), scale, size)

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
        scale = self.scale
        plain = tint == WHITE and opacity >= 1 and blend == "normal"
        if plain and wide == tall == 1 and not (turn or mirrored):
            art = image.rasters.get(scale) or self._raster(image)
            left, top = floor((x + image.left) * scale + 0.5), floor((y + image.top) * scale + 0.5)
            if self._moving and art.width * art.height > LARGE:
                blit_parts(self.surface, art, left + self._x, top + self._y)
            else:
                self.surface.blit(art, (left + self._x, top + self._y), None, pixels.over(art))
        elif self._zooming and plain and not (turn or mirrored) and self._is_backdrop(image):
            corner = x + image.left * wide, y + image.top * tall
            self._fit(image, self._snapped(*corner, image.width * wide, image.height * tall))
        elif opacity > 0:
            if scale not in image.rasters:
                image = self._for_now(image)
            art, dx, dy = posed(
                image, scale, turn, mirrored, wide, tall, tint, opacity, blend, self._allowance
            )
            left, top = floor(x * scale + dx + 0.5), floor(y * scale + dy + 0.5)
            self.surface.blit(art, (left + self._x, top + self._y), None, flags_for(art, blend))

    def put_each(self, image: Image, places: Iterable[Point], size: float = 1) -> None:
        scale = self.scale
        art, dx, dy = posed(image, scale, 0, False, size, size, WHITE, 1, "normal")
        dx, dy = dx + 0.5 + self._x, dy + 0.5 + self._y
        spots = [(art, (floor(x * scale + dx), floor(y * scale + dy))) for x, y in places]
        self.surface.fblits(spots, pixels.over(art))

    def put_plane(self, plane: Plane) -> None:
        if not self._moving:
            plane.paint(self)
            return
        scale, kept = self.scale, self._planes.setdefault(plane, {})
        if scale not in kept:
            kept[scale] = Sheet(scale) if plane.opaque else Chunks(scale, self._arriving)
        paint = partial(_paint, plane, scale)
        kept[scale].draw(self.surface, self._x, self._y, self._pixels, plane, paint)

    def polygon(self, colour: ColorLike, corners: Sequence[Point]) -> None:
        points = [self._containing(*corner) for corner in corners]
        box = Rect(points[0], (1, 1)).unionall([(point, (1, 1)) for point in points])
        if box := box.clip(self._clip):
            shape, inside = pixels.blank(box.size), [(x - box.x, y - box.y) for x, y in points]
            pygame.draw.polygon(shape, pygame.Color(colour).premul_alpha(), inside)
            self.surface.blit(shape, box, None, BLEND_PREMULTIPLIED)

    def lines(self, colour: ColorLike, points: Sequence[Point], width: float) -> None:
        ink, thickness = pygame.Color(colour), max(round(width * self.scale), 1)
        ends = [self._containing(*point) for point in points]
        for start, end in pairwise(ends):
            if start != end:
                pygame.draw.aaline(self.surface, ink, start, end, thickness)

    def ring(self, colour: ColorLike, centre: Point, radius: float, width: float) -> None:
        thickness = max(round(width * self.scale), 1)
        pygame.draw.aacircle(
            self.surface, colour, self._containing(*centre), radius * self.scale, thickness
        )

    def camera(self, left: float, top: float, zoom: float = 1) -> AbstractContextManager[None]:
        scale = self.scale * zoom
        if self._zoom and self._zoom.scale != scale:
            for kept in self._planes.values():
                kept.pop(self._zoom.scale, None)
            self._zoom = None
        if zoom == 1 or not self._moving:
            return super().camera(left, top, zoom)
        self._zoom = self._zoom or RestingZoom(scale)
        if self._zoom.hold():
            self._zoom.get_ready(self._prepared, self._last_rest)
            self._last_rest = scale
        return (super().camera if self._zoom.ready else self._zoomed)(left, top, zoom)

    @contextmanager
    def shaded(self, colour: ColorLike) -> Iterator[None]:
        """Light is soft, so it is drawn coarsely. A kept layer is quicker than a new one."""
        part, before = self._clip, (self._x, self._y, self.scale, self._clip)
        if self._shade.size != part.size:
            self._shade = pixels.opaque(part.size)
            self._coarse = pixels.opaque(pixels.size_of(*part.size, 1 / _SHADE_GRAIN))
        x, y = (self._x - part.x) // _SHADE_GRAIN, (self._y - part.y) // _SHADE_GRAIN
        try:
            with self._on(self._coarse):
                self._move(x, y, self.scale / _SHADE_GRAIN, self._coarse.get_rect())
                self._coarse.fill(colour)
                yield
        finally:
            self._move(*before)
        pygame.transform.scale(self._coarse, part.size, self._shade)
        self.surface.blit(self._shade, part, None, pygame.BLEND_RGB_MULT)

    def snapshot(self) -> Image:
        return Bitmap(self.surface.copy(), (0, 0, *self.size))

    def prepare(self, images: Iterable[Image]) -> None:
        if self._moving:
            self._backlog.extend(images, self._wants)

    def begin(self, arriving: bool = False) -> None:
        """Start a frame. The first of a screen, `arriving`, may take long, to spare the next."""
        self._arriving = arriving
        if self._allowance:
            self._allowance.renew()

    def work(self) -> bool:
        """Carry on with what is being prepared, between frames. True while any is left."""
        for _ in self._backlog.finished():
            pass
        return bool(self._zoom and self._zoom.work()) | bool(self._backlog)

    def _wants(self, image: Image) -> bool:
        self._prepared.add(image)
        return self._own_scale not in image.rasters

    def _containing(self, x: float, y: float) -> tuple[int, int]:
        """The pixel that a point is in. `pygame.draw` goes through the middle of it."""
        return floor(x * self.scale) + self._x, floor(y * self.scale) + self._y

    def _raster(self, image: Image) -> Surface:
        return self._for_now(image).raster(self.scale)

    def _is_backdrop(self, image: Image) -> bool:
        large = image.width * image.height > LARGE
        return large and pixels.is_opaque(self._raster(image)) and pixels.is_opaque(self.surface)

    def _fit(self, image: Image, whole: Rect) -> None:
        """Stretch an opaque image without smoothing, which a sky has no time for during a zoom."""
        art, part = self._raster(image), whole.clip(self._clip)
        across, down = art.width / max(whole.width, 1), art.height / max(whole.height, 1)
        left, top, width, height = part.move(-whole.x, -whole.y)
        area = Rect(left * across, top * down, width * across, height * down).clip(art.get_rect())
        if area:
            pygame.transform.scale(art.subsurface(area), part.size, self.surface.subsurface(part))

    def _for_now(self, image: Image) -> Image:
        """The image or, until it has been rendered on another core, its draft."""
        draft = self._moving and self.scale == self._own_scale and image.draft(self.scale)
        if not draft:
            return image
        self._backlog.hurry(image)
        return draft

    def _copy(self, image: Image, whole: Rect, part: Rect, blend: Blend) -> None:
        if blend == "normal":
            art = image.rasters.get(self.scale) or self._raster(image)
        else:
            art = posed(image, self.scale, 0, False, 1, 1, WHITE, 1, blend).art
        flags, (width, height) = flags_for(art, blend), art.size
        area = part.move(-whole.x, -whole.y)
        self.surface.blit(art, part, area, flags)
        # Between its snapped edges there may be a pixel more than the image has.
        if spare := area.right > width:
            column = width - 1, area.y, 1, area.height
            self.surface.blit(art, (part.right - 1, part.y), column, flags)
        if area.bottom > height:
            row = area.x, height - 1, area.width, 1
            self.surface.blit(art, (part.x, part.bottom - 1), row, flags)
            if spare:
                corner = width - 1, height - 1, 1, 1
                self.surface.blit(art, (part.right - 1, part.bottom - 1), corner, flags)

    def _fill(self, colour: ColorLike, part: Rect, blend: Blend) -> None:
        red, green, blue, alpha = pygame.Color(colour)
        if alpha == 255 and blend == "normal":
            self.surface.fill(colour, part)
            return
        veil = _veil((red, green, blue), alpha, blend)
        self.surface.set_clip(part)
        lefts, tops = range(part.x, part.right, _VEIL[0]), range(part.y, part.bottom, _VEIL[1])
        self.surface.fblits([(veil, (x, y)) for y in tops for x in lefts], flags_for(veil, blend))
        self.surface.set_clip(self._clip)

    @contextmanager
    def _layer(
        self, part: Rect, opacity: float, tint: Tint, glow: Tint, blend: Blend
    ) -> Iterator[None]:
        layer = pixels.blank(part.size)
        with self._on(layer), self._onto(part):
            yield
        layer.set_clip(None)
        art = finished(layer, tint, opacity, blend, glow)
        self.surface.blit(art, part, None, flags_for(art, blend))

    @contextmanager
    def _zoomed(self, left: float, top: float, zoom: float) -> Iterator[None]:
        """Draw unzoomed, with all that is cached, on a surface that is then fitted to this one."""
        whole = self._pixels
        area = Rect((0, 0), pixels.size_of(whole.width, whole.height, 1 / zoom))
        if not self._unzoomed.get_rect().contains(area):
            self._unzoomed = pixels.opaque(area.scale_by(_ROOM_TO_ZOOM).size)
        unzoomed = self._unzoomed.subsurface(area)
        before = self._x, self._y, self.scale, self._clip
        with self._on(unzoomed):
            self._pixels, self._zooming = area, True
            self._move(0, 0, self.scale, area)
            try:
                with super().camera(left, top):
                    yield
            finally:
                self._pixels, self._zooming = whole, False
                self._move(*before)
        direct = whole == self._clip == self.surface.get_rect() and pixels.is_opaque(self.surface)
        fitted = self.surface if direct else pixels.opaque(whole.size)
        pygame.transform.scale(unzoomed, whole.size, fitted)  # Smoothing costs five times as much.
        if not direct:
            self.surface.blit(fitted, whole)

    @contextmanager
    def _on(self, surface: Surface) -> Iterator[None]:
        before, self.surface = self.surface, surface
        try:
            yield
        finally:
            self.surface = before

    def _set_clip(self, clip: Rect) -> None:
        self.surface.set_clip(clip)


def _paint(plane: Plane, scale: float, surface: Surface, x: int, y: int, part: Rect) -> None:
    """Paint a plane on `part` of a surface, with its origin on the pixel (x, y)."""
    clip, canvas = surface.get_clip(), SurfaceCanvas(surface, scale)
    canvas._move(x, y, scale, part)
    plane.paint(canvas)
    surface.set_clip(clip)


@lru_cache(maxsize=8)
def _veil(colour: Tint, alpha: int, blend: Blend) -> Surface:
    veil = pixels.blank(_VEIL)
    veil.fill(pixels.faded(colour, alpha / 255))
    return finished(veil, WHITE, 1, blend, BLACK)
