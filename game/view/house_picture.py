"""The picture of the house: whole, or from inside one room, and dark where it is not yet won."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor

import pygame

from game.view.camera import SIZE
from game.view.canvas import Bitmap, Canvas, Image, Point, Refined, Svg, pixels
from game.view.easing import lerp, smooth
from game.view.palette import DUSK
from game.view.story.portrait import draw_friend, draw_magpie
from game.view.ui.house_life import draw_air, draw_outdoors
from game.view.ui.house_plan import BOXES, OUTLINES, close_up
from game.view.ui.panels import dim
from game.view.ui.pictures import FOLDER, draw_picture, painting

SHUT, UNLIT = 0.72, 0.52
"""How dark a room is before it can be entered, and then until it is won."""
LIGHTING_TICKS = 24
"""As the map opens, the lights of each room that is won come on in turn, each over this long."""
_BY_THE_DOOR = (290, 926), (1396, 926)
"""Inside a room, where its friend stands, and where the magpie does."""


class HousePicture:
    """A friend waves from each room that is won, and the magpie struts in the first that is not."""

    def __init__(self, reached: Sequence[str], won: Sequence[str]) -> None:
        self._reached, self.won = reached, won
        self._magpie = next((room for room in reached if room not in won), None)

    def draw(self, canvas: Canvas, room: str, zoom: float, tick: float, age: float) -> None:
        """`zoom` is from 0 for the whole house to 1 for only `room`. It has been up for `age`."""
        if zoom == 1:
            self._draw_inside(canvas, room, tick)
            return
        part = close_up(room)
        closer = SIZE[0] / lerp(SIZE[0], part.width, zoom)
        with canvas.camera(part.left * zoom, part.top * zoom, closer):
            canvas.put(painting("house"), 0, 0)
            draw_outdoors(canvas, tick)
            for each in BOXES:
                self._draw_room(canvas, each, tick, age)

    def _draw_inside(self, canvas: Canvas, room: str, tick: float) -> None:
        canvas.put(interior(room), 0, 0)
        if room in self.won:
            draw_air(canvas, room, pygame.Rect((0, 0), SIZE), tick, 3)
        else:
            dim(canvas, UNLIT * 0.7)
        self._draw_cast(canvas, room, _BY_THE_DOOR[room not in self.won], tick, 0.6)

    def _draw_room(self, canvas: Canvas, room: str, tick: float, age: float) -> None:
        box, dark = BOXES[room], UNLIT if room in self._reached else SHUT
        lit = 0.0
        if room in self.won:
            lit = smooth(age / LIGHTING_TICKS - 1 - self.won.index(room) / 2)
            draw_air(canvas, room, box, tick)
        if lit < 1:
            canvas.put(_darkness(room, dark), 0, 0, opacity=1 - lit)
        if room not in self._reached:
            draw_picture(canvas, "lock", box.center, 64)
        self._draw_cast(canvas, room, (box.right - 100, box.bottom - 10), tick, 0.56)

    def _draw_cast(self, canvas: Canvas, room: str, feet: Point, tick: float, size: float) -> None:
        if room in self.won:
            facing = 1 if feet == _BY_THE_DOOR[0] else -1
            draw_friend(canvas, room, feet, "wave", tick + 23 * self.won.index(room), facing, size)
        elif room == self._magpie:
            draw_magpie(canvas, feet, "strut", tick, -1, size)


@lru_cache(maxsize=12)
def _darkness(room: str, amount: float) -> Image:
    xs, ys = zip(*OUTLINES[room], strict=True)
    left, top = floor(min(xs)), floor(min(ys))
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in OUTLINES[room])
    shape = f'<polygon points="{corners}" fill="{DUSK}" fill-opacity="{amount}"/>'
    return Svg(shape, (left, top, ceil(max(xs)) - left, ceil(max(ys)) - top))


@lru_cache(maxsize=1)
def interior(room: str) -> Image:
    """One room, filling the stage. It is soft for a moment, until another core has drawn it."""
    part, whole = close_up(room), (0, 0, *SIZE)
    soft = pixels.without_alpha(pygame.image.load(FOLDER / "house.png").subsurface(part).copy())
    text = (FOLDER / "house.svg").read_text(encoding="utf-8")
    shapes = text[text.index(">") + 1 : text.rindex("</svg>")]
    zoom = f"scale({SIZE[0] / part.width} {SIZE[1] / part.height}) translate({-part.x} {-part.y})"
    return Refined(Bitmap(soft, whole), Svg(f'<g transform="{zoom}">{shapes}</g>', whole, True))
