"""Draws the things that are in view, in order from back to front."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import pygame

from game.sim.level import Level
from game.sim.things import Thing
from game.view.canvas import Canvas
from game.view.moment import Moment, rect_of
from game.view.scenery import Costumes
from game.view.scenery.buckets import Buckets
from game.view.toys import creatures, landmarks, machines, treasure

Painter = Callable[[Canvas, Moment, int, Any], None]

OVERHANG = 190
"""The furthest that anything is drawn outside its box, in units."""
GEM_OVERHANG = 64
"""Gems are most of what there is to draw, and reach no further than their glow."""

COATS: tuple[tuple[str, Painter], ...] = (
    *((kind, machines.draw_track) for kind in ("mover", "parcel", "ring", "saw")),
    *((kind, treasure.draw_glow) for kind in ("gem", "star", "key")),
    ("sign", landmarks.draw_sign),
    ("goal", landmarks.draw_goal),
    ("checkpoint", landmarks.draw_checkpoint),
    ("fan", machines.draw_wind),
    ("ring", machines.draw_ring),
    ("fan", machines.draw_fan),
    ("conveyor", machines.draw_conveyor),
    ("crumble", machines.draw_crumble),
    ("door", treasure.draw_door),
    ("mover", machines.draw_mover),
    ("parcel", machines.draw_parcel),
    ("spring", machines.draw_spring),
    ("gem", treasure.draw_gem),
    ("star", treasure.draw_star),
    ("key", treasure.draw_key),
    ("spikes", creatures.draw_spikes),
    ("saw", creatures.draw_saw),
    ("walker", creatures.draw_walker),
    ("spiky", creatures.draw_walker),
    ("hopper", creatures.draw_hopper),
    ("flyer", creatures.draw_flyer),
    *((kind, creatures.draw_stomped) for kind in ("walker", "hopper", "flyer")),
)
"""Each kind of thing and what paints it. Danger comes last, so that nothing hides it."""


class ThingPainter:
    """Draws each thing with our sprites or, if its maker gave it a tile of their own, with that."""

    def __init__(self, level: Level, costumes: Costumes) -> None:
        self._costumes = costumes
        self._jobs: list[tuple[Painter, int, Thing]] = []
        """Every coat of every thing, from back to front."""
        ours: dict[str, list[int]] = defaultdict(list)
        for index, thing in enumerate(level.things):
            if index in costumes:
                self._jobs.append((self._draw_costume, index, thing))
            elif not thing.painted:
                ours[thing.kind].append(index)
        self._jobs += [(paint, i, level.things[i]) for kind, paint in COATS for i in ours[kind]]
        reaches = [_reach(thing) for thing in level.things]
        self._buckets = Buckets(reaches[index] for _, index, _ in self._jobs)

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        for job in self._buckets.touching(canvas.view):
            paint, index, thing = self._jobs[job]
            paint(canvas, moment, index, thing)
        treasure.draw_chasers(canvas, moment)

    def _draw_costume(self, canvas: Canvas, moment: Moment, index: int, thing: Thing) -> None:
        if not moment.world.is_gone(index):
            corner = canvas.at(*moment.rect(thing).topleft)
            self._costumes.draw(canvas.surface, index, *corner, int(moment.clock))


def _reach(thing: Thing) -> pygame.Rect:
    """Everywhere that a thing is ever drawn."""
    overhang = GEM_OVERHANG if thing.kind == "gem" else OVERHANG
    return rect_of(thing.extent).inflate(2 * overhang, 2 * overhang)
