"""The toy shelf: what stars have won, to be poked, and the shadows of what they will."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil, inf

import pygame

from game.app.campaign import Campaign
from game.app.menu_scene import STAGE, MenuScene, draw_heading
from game.app.saves.profile import Profile
from game.app.toy_shelf import STARS_FOR, ToyShelf
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.house_picture import interior
from game.view.palette import CORAL, CREAM, INK, SKY, TEAL, VIOLET
from game.view.particles import Particles
from game.view.ui.meters import draw_count, draw_meter
from game.view.ui.panels import dim, draw_block, draw_plate, mix
from game.view.ui.pictures import draw_picture
from game.view.ui.shelf_toys import PLAY_TICKS, TOYS, draw_toy
from game.view.ui.widgets import Widget
from game.words import tr

CUPBOARD = pygame.Rect(290, 136, 1330, 700)
ACROSS = 6
WOOD, BACK, SHADE = "#e3a463", "#4a3c88", "#352c6c"
ALCOVES = CORAL, SKY, VIOLET, TEAL
_BOARD = 30
_ARRIVAL_TICKS = 24
"""New toys show themselves off one after another, this far apart."""


@dataclass(eq=False, kw_only=True)
class ShelfPlace(Widget):
    """One toy's place on the shelf."""

    poke: Callable[[], None]
    age: Callable[[], float]
    new: bool

    def press(self) -> None:
        self.poke()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        foot, size = (self.box.centerx, self.box.bottom + 12), min(self.box.height / 160, 1.36)
        draw_toy(canvas, self.name, foot, size, self.age(), self.enabled)
        if not self.enabled:
            draw_count(canvas, (foot[0], foot[1] + 14), "star", STARS_FOR[self.name])
        if self.new:
            draw_picture(canvas, "news", self.box.move(-16, 16).topright, 46)


class ToyShelfScene(MenuScene):
    def __init__(self, ui: Ui, profile: Profile, campaign: Campaign) -> None:
        super().__init__(ui)
        self.shelf = ToyShelf(profile, campaign)
        profile.toys_seen = len(self.shelf.won)
        self.poked: dict[str, int] = {}
        """When each toy last was."""
        self._rows = max(ceil(len(self.shelf.places) / ACROSS), 1)
        self._particles = Particles()
        self._particles.calm = ui.settings.reduced_motion
        self.refresh(self.shelf.new[0] if self.shelf.new else None)

    def widgets(self) -> list[Widget]:
        places: list[Widget] = [
            ShelfPlace(
                toy, self._box(n), enabled=toy in self.shelf.won, sound=TOYS[toy].sound,
                hollow=True, pointed_at=False, poke=partial(self._poke, toy),
                age=partial(self._since_poked, toy), new=toy in self.shelf.new,
            )
            for n, toy in enumerate(self.shelf.places)
        ]  # fmt: skip
        return [*places, self.back_button()]

    def _hollow(self, row: int) -> pygame.Rect:
        inside = CUPBOARD.inflate(-2 * _BOARD, -_BOARD)
        pitch = inside.height // self._rows
        return pygame.Rect(inside.left, inside.top + 12 + pitch * row, inside.width, pitch - _BOARD)

    def _box(self, place: int) -> pygame.Rect:
        hollow = self._hollow(place // ACROSS)
        pitch, height = hollow.width // ACROSS, min(hollow.height - 24, 236)
        left = hollow.left + pitch * (place % ACROSS) + 12
        return pygame.Rect(left, hollow.bottom - 12 - height, pitch - 24, height)

    def _poke(self, toy: str) -> None:
        self.poked[toy] = self.age
        self._particles.burst(TOYS[toy].throws, *self.menu[toy].box.center, 12, 15, spread=220)

    def _since_poked(self, toy: str) -> float:
        """With reduced motion a toy keeps still, and answers with its sound and a few sparks."""
        moves = toy in self.poked and not self.ui.settings.reduced_motion
        return self.shown_age - self.poked[toy] if moves else inf

    def tick(self) -> None:
        super().tick()
        self._particles.tick()
        turn, between = divmod(self.age, _ARRIVAL_TICKS)
        if not between and turn <= len(self.shelf.new):
            toy = self.shelf.new[turn - 1]
            self._poke(toy)
            self.ui.sound.play(TOYS[toy].sound)

    def draw_backdrop(self, canvas: Canvas, alpha: float) -> None:
        canvas.put(interior("playroom"), 0, 0)
        dim(canvas, 0.35)

    def draw_page(self, canvas: Canvas) -> None:
        for x in (CUPBOARD.left + 50, CUPBOARD.right - 130):
            draw_block(canvas, (x, CUPBOARD.bottom - 30, 80, 112), WOOD, 18)
        draw_block(canvas, CUPBOARD, WOOD, 34)
        for row in range(self._rows):
            coats = (INK, 0, 0, 0), (SHADE, 4, 4, 4), (BACK, 4, 26, 4)
            draw_plate(canvas, self._hollow(row), 14, *coats)
        for place, toy in enumerate(self.shelf.places):
            self._draw_alcove(canvas, place, lit=toy in self.shelf.won)
        for side in (-1, 1):
            hook = CUPBOARD.centerx + 400 * side, CUPBOARD.top - 6
            draw_picture(canvas, "garland", hook, anchor="midtop")
        draw_heading(canvas, "toy-shelf", tr("Toy shelf"), (CUPBOARD.centerx, 108))
        stars = pygame.Rect(STAGE.right - 300, 48, 240, 56)
        draw_meter(canvas, stars, "star", self.shelf.stars, self.shelf.all_stars)
        playing = any(self.age - when < PLAY_TICKS for when in self.poked.values())
        seats = list(self.ui.seats)
        if len(seats) > 2:
            draw_block(canvas, (24, 706, 254, 214), WOOD, 22)
        for place, seat in reversed(list(enumerate(seats))):
            feet = (150 + (place % 2 * 2 - 1) * 62 * (len(seats) > 1), 920 - 210 * (place // 2))
            pose, scale = "cheer" if playing else "stand", 1.5 if len(seats) == 1 else 1
            self.draw_robot(canvas, seat.robot, feet, pose, 1, scale)

    def _draw_alcove(self, canvas: Canvas, place: int, lit: bool) -> None:
        """A painted arch behind a toy, whose light comes on when the toy is won."""
        box, colour = self._box(place), ALCOVES[place % len(ALCOVES)]
        arch = pygame.Rect(box.left, box.top, box.width, box.height + 8)
        paint = mix(colour, CREAM, 0.55) if lit else mix(colour, BACK, 0.45)
        coats = (colour if lit else mix(paint, CREAM, 0.2), 0, 0, 0), (paint, 8, 8, 8)
        with canvas.clipped(arch):
            draw_plate(canvas, (arch.topleft, (arch.width, arch.height + 70)), 70, *coats)

    def draw_front(self, canvas: Canvas) -> None:
        self._particles.draw(canvas, self.ui.alpha)
        super().draw_front(canvas)
