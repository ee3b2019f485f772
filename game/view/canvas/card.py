"""The canvas on a graphics card, through SDL's renderer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import atan2, ceil, cos, degrees, floor, hypot, sin, sqrt, tau
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame._sdl2 import video
from pygame.typing import ColorLike

from game.view.canvas import pixels
from game.view.canvas.baked import Baked
from game.view.canvas.base import BLACK, WHITE, Blend, Canvas, Plane, Point, Tint
from game.view.canvas.blending import FADE, GLOW, MODES, UNDER, Styled
from game.view.canvas.image import Bitmap, Image, halved
from game.view.canvas.painted import Painted
from game.view.canvas.pixels import Size
from game.view.canvas.textures import TexturePiece, Textures, Uploaded, new_texture

_NORMAL = MODES["normal"]
_LAYER_STEP = 128
"""Layers' textures come in sizes that are multiples of this, so that they can be used again."""


class CardCanvas(Canvas):
    """Draws on `picture`, a texture that is `pixels` large, at `scale` of them to a unit.

    Call `begin` before each frame. Only the main thread may use it, and it must be closed before
    its renderer's window is.
    """

    def __init__(
        self, renderer: video.Renderer, pixels: Size, scale: float, size: tuple[float, float]
    ) -> None:
        self.picture = self._target = new_texture(renderer, pixels, target=True)
        self.textures = Textures(renderer, scale)
        self._renderer = renderer
        self._unzoomed = scale
        self._plain = self.textures.plain
        self._planes: dict[int, Baked] = {}
        self._planes_drawn: set[int] = set()
        self._layers: list[video.Texture] = []
        self._viewport: Rect | None = None
        self._left = self._top = 0
        """The pixel of the units' origin, counted from the viewport's corner as SDL does."""
        renderer.target = self.picture
        super().__init__(Rect((0, 0), pixels), scale, size)
        self.fill("black")

    def begin(self, arriving: bool = False) -> None:
        """Let go of the planes that the last frame left out, and aim the renderer at `picture`."""
        if self._planes_drawn != self._planes.keys():
            self._planes = {key: self._planes[key] for key in self._planes_drawn}
        self._planes_drawn = set()
        any(baked.bake_ahead() for baked in self._planes.values())
        self._aim(self.picture)

    def work(self) -> bool:
        """Carry on with what is being prepared, between frames. True while any is left."""
        return self.textures.work()

    def read(self) -> Surface:
        """The pixels of `picture`, which is slow."""
        self._renderer.target = self.picture
        self._renderer.set_viewport(None)
        self._viewport = None
        return self._renderer.to_surface(Surface(self._pixels.size, 0, 32))

    def close(self) -> None:
        """Free every texture now, whatever still refers to the canvas."""
        if hasattr(self, "textures"):
            self.textures.close()
            self._planes.clear()
            self._layers.clear()
            del self.picture, self._target, self._renderer, self.textures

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
        if blend == "darken":
            image, tint, opacity = _on_white(image, tint, opacity), WHITE, 1
        if turn or wide != 1 or tall != 1:
            uploaded = self.textures.get_posed(image, wide if wide > tall else tall)
            width, height = image.width * wide * scale, image.height * tall * scale
            dx, dy = image.left * wide * scale, image.top * tall * scale
            if mirrored:
                dx, turn = -dx - width, -turn
            left, top = x * scale + dx + self._left, y * scale + dy + self._top
        else:
            uploaded = self._plain.get(image.key) or self.textures.get(image)
            width, height = floor(image.width * scale + 0.5), floor(image.height * scale + 0.5)
            dx, dy = -image.left - image.width if mirrored else image.left, image.top
            left = floor((x + dx) * scale + 0.5) + self._left
            top = floor((y + dy) * scale + 0.5) + self._top
        pivot: Any = -dx, -dy  # pygame takes fractions here, though its types say not.
        if plain and (texture := uploaded.whole):
            texture.draw(None, (left, top, width, height), turn, pivot, mirrored)
            return
        across, down = width / uploaded.width, height / uploaded.height
        for texture, area, place in uploaded.pieces:
            inset_x = (uploaded.width - place.right if mirrored else place.left) * across
            inset_y = place.top * down
            box = left + inset_x, top + inset_y, place.width * across, place.height * down
            pivot = -dx - inset_x, -dy - inset_y
            with Styled(texture, tint, opacity, blend):
                texture.draw(area, box, turn, pivot, mirrored)

    def put_each(self, image: Image, places: Iterable[Point], size: float = 1) -> None:
        uploaded = self.textures.get(image) if size == 1 else self.textures.get_posed(image, size)
        if uploaded.whole is None:
            for x, y in places:
                self.put(image, x, y, wide=size, tall=size)
            return
        scale, draw = self.scale, uploaded.whole.draw
        width, height = pixels.size_of(image.width, image.height, size * scale)
        dx = image.left * size * scale + 0.5 + self._left
        dy = image.top * size * scale + 0.5 + self._top
        for x, y in places:
            draw(None, (floor(x * scale + dx), floor(y * scale + dy), width, height))

    def put_plane(self, plane: Plane) -> None:
        if plane.grain is None:
            plane.paint(self)
            return
        baked = self._planes.get(plane.key)
        if baked is None:
            grain = halved(plane.grain, self._unzoomed)
            baked = self._planes[plane.key] = Baked(self._renderer, plane, grain, self._bake)
        self._planes_drawn.add(plane.key)
        baked.draw(self.view, self.scale, self._left, self._top)

    def polygon(self, colour: ColorLike, corners: Sequence[Point]) -> None:
        """It is cut at the height of each corner, into bands whose sides are straight."""
        points = [self._point(*corner) for corner in corners]
        edges = [sorted(pair, key=lambda end: end[1]) for pair in pairwise([*points, points[0]])]
        self._ink(colour, _NORMAL)
        for top, foot in pairwise(sorted({y for _, y in points})):
            crossings = [
                tuple(x0 + (x1 - x0) * (y - y0) / (y1 - y0) for y in (top, foot))
                for (x0, y0), (x1, y1) in edges
                if y0 <= top and foot <= y1
            ]
            crossings.sort(key=sum)
            for (a, b), (c, d) in zip(crossings[::2], crossings[1::2], strict=True):
                self._renderer.fill_quad((a, top), (c, top), (d, foot), (b, foot))

    def lines(self, colour: ColorLike, points: Sequence[Point], width: float) -> None:
        texture = self._stroke(width)
        breadth, (red, green, blue, _) = texture.height, pygame.Color(colour)
        with Styled(texture, (red, green, blue), 1, "normal"):
            for (x, y), (to_x, to_y) in pairwise(self._point(*point) for point in points):
                length = hypot(to_x - x, to_y - y)
                box = (x + to_x - length) / 2, (y + to_y - breadth) / 2, length, breadth
                texture.draw(None, box, degrees(atan2(to_y - y, to_x - x)))

    def ring(self, colour: ColorLike, centre: Point, radius: float, width: float) -> None:
        texture, (x, y), ink = self._stroke(width), self._point(*centre), pygame.Color(colour)
        outer = radius * self.scale + 1
        inner, count = outer - texture.height, ceil(5 * sqrt(max(outer, 4)))
        spokes = [
            [(x + reach * cos(angle), y + reach * sin(angle)) for reach in (outer, inner)]
            for angle in (tau * step / count for step in range(count + 1))
        ]
        for (a, d), (b, c) in pairwise(spokes):
            texture.draw_quad(a, b, c, d, p1_mod=ink, p2_mod=ink, p3_mod=ink, p4_mod=ink)

    def snapshot(self) -> Image:
        """The copy stays on the card. Another canvas would find the image blank."""
        whole = self.picture.get_rect()
        copy = new_texture(self._renderer, whole.size, target=True)
        self._aim(self.picture)
        with self._cleared(copy):
            self.picture.draw()
        image = Bitmap(pixels.blank((1, 1)), (0, 0, *self.size))
        self.textures.adopt(
            image, Uploaded(whole.size, [TexturePiece(copy, whole, whole)]), always=True
        )
        return image

    def prepare(self, images: Iterable[Image]) -> None:
        self.textures.prepare(images)

    def _copy(self, image: Image, whole: Rect, part: Rect, blend: Blend) -> None:
        if blend == "darken":
            image = _on_white(image, WHITE, 1)
        uploaded = self._plain.get(image.key) or self.textures.get(image)
        dx, dy = -self._clip.x, -self._clip.y
        if uploaded.whole and part is whole and blend == "normal":
            uploaded.whole.draw(None, whole.move(dx, dy))
            return
        part = part.clip(self._clip).move(dx, dy)
        left, top, width, height = whole.move(dx, dy)
        across, down = width / uploaded.width, height / uploaded.height
        for piece in uploaded.pieces:
            piece.texture.blend_mode = MODES[blend]
            piece.draw_within(part, left, top, across, down)
            piece.texture.blend_mode = _NORMAL

    def _fill(self, colour: ColorLike, part: Rect, blend: Blend) -> None:
        if blend == "darken":
            shade = pygame.Color(colour)
            colour = pygame.Color("white").lerp(shade[:3], shade.a / 255)
        self._ink(colour, MODES[blend])
        self._renderer.fill_rect(part.move(-self._clip.x, -self._clip.y))

    @contextmanager
    def _layer(
        self, part: Rect, opacity: float, tint: Tint, glow: Tint, blend: Blend
    ) -> Iterator[None]:
        area = Rect((0, 0), part.size)
        spare = (layer for layer in self._layers if layer.get_rect().contains(area))
        if layer := min(spare, key=lambda layer: layer.width, default=None):
            self._layers.remove(layer)
        else:
            width, height = (ceil(side / _LAYER_STEP) * _LAYER_STEP for side in part.size)
            layer = new_texture(self._renderer, (width, height), target=True)
        with self._cleared(layer), self._onto(part):
            yield
            if glow != BLACK or blend == "darken":
                self._finish(area, opacity, tint, glow, blend)
                tint, opacity = WHITE, 1
        with Styled(layer, tint, opacity, blend):
            layer.draw(area, part.move(-self._clip.x, -self._clip.y))
        self._layers.append(layer)

    def _finish(self, area: Rect, opacity: float, tint: Tint, glow: Tint, blend: Blend) -> None:
        """Do on the layer itself what cannot be done as it is put on."""
        steps = [(pixels.faded(tint, opacity), FADE), ((*glow, 0), GLOW)]
        if blend == "darken":
            steps.append(((255, 255, 255, 255), UNDER))
        for colour, mode in steps:
            self._renderer.draw_color, self._renderer.draw_blend_mode = pygame.Color(colour), mode
            self._renderer.fill_rect(area)

    def _bake(self, plane: Plane, texture: video.Texture, x: int, y: int, scale: float) -> None:
        before = self._x, self._y, self.scale, self._clip
        with self._cleared(texture):
            self._move(x, y, scale, texture.get_rect())
            plane.paint(self)
            self._move(*before)

    @contextmanager
    def _cleared(self, texture: video.Texture) -> Iterator[None]:
        """Inside this `with`, draw on another texture, which begins clear."""
        before = self._target
        self._target = self._renderer.target = texture
        self._viewport = None
        self._renderer.draw_color = pygame.Color(0, 0, 0, 0)
        self._renderer.clear()
        try:
            yield
        finally:
            self._aim(before)

    def _aim(self, target: video.Texture) -> None:
        self._target = self._renderer.target = target
        self._viewport = None
        self._set_clip(self._clip)

    def _set_clip(self, clip: Rect) -> None:
        """pygame cannot clip a renderer, but a viewport does the same."""
        self._left, self._top = self._x - clip.x, self._y - clip.y
        if clip != self._viewport:
            self._viewport = clip
            self._renderer.set_viewport(clip)

    def _point(self, x: float, y: float) -> Point:
        return x * self.scale + self._left, y * self.scale + self._top

    def _ink(self, colour: ColorLike, mode: int) -> None:
        self._renderer.draw_color = pygame.Color(colour).premul_alpha()
        self._renderer.draw_blend_mode = mode

    def _stroke(self, width: float) -> video.Texture:
        return self.textures.get(_cross_section(max(round(width * self.scale), 1))).pieces[0][0]


@lru_cache(maxsize=32)
def _cross_section(width: int) -> Image:
    """A slice of a white line, with a clear pixel at each side for the card to smooth it into."""
    art = pixels.blank((1, width + 2))
    art.fill("white", (0, 1, 1, width))
    return Bitmap(art, (0, 0, 1000, 1000))


@lru_cache(maxsize=256)
def _on_white(image: Image, tint: Tint, opacity: float) -> Image:
    """To darken is to take the lesser of two colours, so what is see-through must be white."""

    def paint(canvas: Canvas) -> None:
        canvas.fill("white")
        canvas.put(image, -image.left, -image.top, tint=tint, opacity=opacity)

    flat = Painted(image.size, paint)
    flat.left, flat.top = image.left, image.top
    return flat
