"""The images that are on the graphics card: each goes up once, and stays while it lives."""

import weakref
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface
from pygame._sdl2 import video

from game.view.canvas.blending import MODES
from game.view.canvas.image import Image, fineness_for
from game.view.canvas.pixels import Size
from game.view.canvas.worker import Backlog

LARGEST = 1024
"""The longest side of a texture. Any card takes this, and sending one is no hitch."""
UPLOAD_A_FRAME = 250_000
"""Between two frames, no more is sent ahead of need once this many pixels have been."""


class TexturePiece(NamedTuple):
    """A texture, the `area` of it to draw, and the `place` of that among the image's pixels."""

    texture: video.Texture
    area: Rect
    place: Rect

    def draw_within(self, box: Rect, x: int, y: int, across: float, down: float) -> None:
        """Draw what falls in `box`, of an image enlarged so much with its corner at (x, y)."""
        texture, area, place = self
        shift_x, shift_y = area.x - place.x, area.y - place.y
        if across == down == 1:  # Whole pixels need no quad, which costs ten times as much.
            if shown := place.move(x, y).clip(box):
                texture.draw(shown.move(shift_x - x, shift_y - y), shown)
            return
        left, right = x + place.left * across, x + place.right * across
        top, foot = y + place.top * down, y + place.bottom * down
        if right <= box.left or left >= box.right or foot <= box.top or top >= box.bottom:
            return
        left, right = max(left, box.left), min(right, box.right)
        top, foot = max(top, box.top), min(foot, box.bottom)
        u0 = ((left - x) / across + shift_x) / texture.width
        u1 = ((right - x) / across + shift_x) / texture.width
        v0 = ((top - y) / down + shift_y) / texture.height
        v1 = ((foot - y) / down + shift_y) / texture.height
        texture.draw_quad(
            (left, top), (right, top), (right, foot), (left, foot),
            (u0, v0), (u1, v0), (u1, v1), (u0, v1),
        )  # fmt: skip


class Uploaded:
    """An image's pixels on the card: in one texture, which is then `whole`, or in several."""

    __slots__ = "__weakref__", "height", "pieces", "whole", "width"

    def __init__(self, size: Size, pieces: list[TexturePiece]) -> None:
        self.width, self.height = size
        self.pieces = pieces
        self.whole = pieces[0].texture if len(pieces) == 1 else None


def new_texture(
    renderer: video.Renderer, size: Size, square: bool = False, target: bool = False
) -> video.Texture:
    quality = video.SCALEQUALITY_NEAREST if square else video.SCALEQUALITY_LINEAR
    texture = video.Texture(renderer, size, static=not target, target=target, scale_quality=quality)
    texture.blend_mode = MODES["normal"]
    return texture


class Textures:
    """Uploads images as they are asked for, or sooner, for a canvas of `scale` pixels to a unit.

    Only the main thread may touch a texture, while any thread may collect an image. So an image's
    death is only noted, and its textures are freed in `work`.
    """

    def __init__(self, renderer: video.Renderer, scale: float) -> None:
        self.plain: dict[int, Uploaded] = {}
        """By each image's key: its pixels for being drawn as it is."""
        self.posed: dict[int, dict[float, Uploaded]] = {}
        """And for being turned or stretched, by how finely they were rendered."""
        self.uploaded = 0
        """The pixels sent so far."""
        self._renderer = renderer
        self._scale = scale
        self._shared: weakref.WeakValueDictionary[object, Uploaded] = weakref.WeakValueDictionary()
        self._fixed: dict[int, None] = {}
        self._dead: deque[int] = deque()
        self._watched: dict[int, weakref.ref[Image]] = {}
        self._backlog = Backlog(partial(_render, scale))
        self._sending: Iterator[None] | None = None

    def get(self, image: Image) -> Uploaded:
        """The image as it is. One that has a draft gives that, until it is ready."""
        if uploaded := self.plain.get(image.key):
            return uploaded
        if draft := image.draft(self._scale):
            self._backlog.hurry(image)
            return self.get(draft)
        return self.adopt(image, self._upload(image, self._scale))

    def get_posed(self, image: Image, stretch: float) -> Uploaded:
        """The image, fine enough to be turned and to be stretched so much.

        A restless one makes do with what was prepared, or it would go up as it scrolled in.
        """
        fineness, poses = fineness_for(stretch), self.posed.get(image.key)
        if poses and (uploaded := poses.get(fineness)):
            return uploaded
        if image.restless or image.key in self._fixed or image.draft(self._scale):
            return self.get(image)
        uploaded = self._upload(image, image.detail(self._scale, stretch))
        self.posed.setdefault(image.key, {})[fineness] = uploaded
        self._watch(image)
        return uploaded

    def adopt(self, image: Image, uploaded: Uploaded, always: bool = False) -> Uploaded:
        """Draw the image with these textures from now on: as it is, or `always`."""
        if always:
            self._fixed[image.key] = None
        self.plain[image.key] = uploaded
        self._watch(image)
        return uploaded

    def prepare(self, images: Iterable[Image]) -> None:
        plain = self.plain
        self._backlog.extend(images, lambda image: image.key not in plain)

    def work(self) -> bool:
        """Free what has died, and send a little of what is prepared. True while any is left."""
        while self._dead:
            key = self._dead.popleft()
            for table in (self.plain, self.posed, self._fixed, self._watched):
                table.pop(key, None)
        if self._sending or self._backlog:
            enough = self.uploaded + UPLOAD_A_FRAME
            self._sending = self._sending or self._send()
            if not any(self.uploaded >= enough for _ in self._sending):
                self._sending = None
        return bool(self._sending or self._backlog)

    def close(self) -> None:
        self._sending = None
        self.plain.clear()
        self.posed.clear()

    def _send(self) -> Iterator[None]:
        """Upload what has been rendered, pausing after each texture."""
        for image, art in self._backlog.finished():
            name = image.source, art.size, image.square
            uploaded, pieces = self._shared.get(name), []
            if uploaded is None:
                for piece in self._pieces(art, image.square):
                    pieces.append(piece)
                    if piece.place.bottomright != art.size:
                        yield
                uploaded = self._shared[name] = Uploaded(art.size, pieces)
            self.adopt(image, uploaded)
            yield

    def _upload(self, image: Image, scale: float) -> Uploaded:
        name = image.source, image.texture_size(scale), image.square
        if (uploaded := self._shared.get(name)) is None:
            art = image.texture_pixels(scale)
            uploaded = Uploaded(art.size, list(self._pieces(art, image.square)))
            self._shared[name] = uploaded
        return uploaded

    def _pieces(self, art: Surface, square: bool) -> Iterator[TexturePiece]:
        """Pieces overlap by a pixel, which is not drawn but is there to be smoothed with."""
        whole = art.get_rect()
        across, down = (side if side <= LARGEST else LARGEST // 2 for side in art.size)
        for top in range(0, art.height, down):
            for left in range(0, art.width, across):
                place = whole.clip(left, top, across, down)
                held = place.inflate(2, 2).clip(whole)
                texture = new_texture(self._renderer, held.size, square)
                texture.update(art.subsurface(held))
                self.uploaded += held.width * held.height
                yield TexturePiece(texture, place.move(-held.x, -held.y), place)

    def _watch(self, image: Image) -> None:
        key, dead = image.key, self._dead
        if key not in self._watched:
            self._watched[key] = weakref.ref(image, lambda _: dead.append(key))


def _render(scale: float, image: Image) -> Surface:
    return image.texture_pixels(scale)
