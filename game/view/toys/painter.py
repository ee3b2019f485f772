"""Draws the things that are in view, in order from back to front."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from game.view.canvas import Canvas
from game.view.moment import Moment, box_of
from game.view.scenery import Costumes
from game.view.toys import creatures, landmarks, machines, treasure

Painter = Callable[[Canvas, Moment, int, Any], None]

OVERHANG = 190
"""The furthest that anything is drawn outside its box, in units."""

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


def draw_things(canvas: Canvas, moment: Moment, costumes: Costumes) -> None:
    """Draw each thing with our sprites or, if its maker gave it a tile of their own, with that."""
    things = moment.level.things
    seen: dict[str, list[int]] = defaultdict(list)
    for index in moment.level.things_in(box_of(canvas.view.inflate(2 * OVERHANG, 2 * OVERHANG))):
        thing = things[index]
        if index in costumes:
            if not moment.world.is_gone(index):
                corner = canvas.at(*moment.rect(thing).topleft)
                costumes.draw(canvas.surface, index, *corner, int(moment.clock))
        elif not thing.painted:
            seen[thing.kind].append(index)
    for kind, paint in COATS:
        for index in seen.get(kind, ()):
            paint(canvas, moment, index, things[index])
    treasure.draw_chasers(canvas, moment)
