"""The robots and toys as living scenery knows them: as visitors, and as lights in the dark."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.sim.units import BODY_HEIGHT, BODY_WIDTH, UNIT
from game.sim.world import WARP
from game.view.canvas import Canvas
from game.view.culling import box_of
from game.view.light import Light
from game.view.moment import Moment
from game.view.robots.actor import Actor
from game.view.scenery.living.visit import Visitor

_LANTERN = (255, 240, 214), 460
"""The colour and reach of what a robot sees by in the dark."""
_GLEAM = (230, 226, 240), 100
"""The same for a toy, so that the dark hides neither a prize nor a danger."""
_LARGEST_GLEAMING = 300 * UNIT


def visitors_among(actors: Sequence[Actor]) -> list[Visitor]:
    """The robots that are there to touch things."""
    size = BODY_WIDTH // UNIT, BODY_HEIGHT // UNIT
    return [
        Visitor(
            player.seat,
            Rect(actor.at.x - size[0] / 2, actor.at.y - size[1], *size),
            player.vx / UNIT,
            player.grounded,
            player.grounded and not actor.was.grounded,
        )
        for actor in actors
        if not (player := actor.player).away and player.mode != WARP
    ]


def lights_in_the_dark(canvas: Canvas, moment: Moment, actors: Sequence[Actor]) -> Iterator[Light]:
    """Those of the toys in view, and of the robots."""
    level, world = moment.level, moment.world
    view = box_of(canvas.view.inflate(2 * _GLEAM[1], 2 * _GLEAM[1]))
    for index in sorted({*level.toys_in(view), *world.strays.around(view)}):
        toy = level.toys[index]
        if not toy.is_there(world, index) or toy.frames or toy.merges:
            continue
        (x, y), box = moment.roamed(toy, index), toy.box
        if max(box.width, box.height) <= _LARGEST_GLEAMING:
            yield Light(x, y - box.height / UNIT / 2, *_GLEAM)
        elif toy.harm_radius:
            for left in range(max(box.left, view.left), min(box.right, view.right), 150 * UNIT):
                along = (left - box.feet[0]) / UNIT + 75
                yield Light(x + along, y - box.height / UNIT / 2, *_GLEAM)
    for actor in actors:
        x, y = actor.feet(moment.alpha)
        yield Light(x, y - 84, *_LANTERN)
