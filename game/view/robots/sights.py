"""What there is near a robot that is worth a look."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import Rect, Vector2

from game.sim.level import Level
from game.sim.toy import Role, Toy
from game.sim.units import UNIT
from game.sim.world import World
from game.view.culling import box_of
from game.view.moment import rect_of

SIGHT = 330
"""How far a robot sees."""
DANGER, TREASURE, PARTNER, CURIO = 3.0, 2.5, 1.5, 1.0
"""How much each kind draws the eye: one of 2 at twice the distance is as good as one of 1."""


class Sight(NamedTuple):
    key: tuple[str, int]
    """The same from tick to tick."""
    at: Vector2
    pull: float


def toys_seen(level: Level, world: World, eyes: Vector2) -> Iterator[Sight]:
    around = Rect(eyes.x - SIGHT, eyes.y - SIGHT, 2 * SIGHT, 2 * SIGHT)
    for index in level.toys_about(world, box_of(around)):
        toy = level.toys[index]
        if (pull := _pull(toy, world, index)) and toy.is_there(world, index):
            box = rect_of(toy.box_in(world, index))
            # Of a long row of spikes, it sees the nearest.
            at = Rect(eyes, (0, 0)).clamp(box).topleft if toy.resizes else box.center
            yield Sight(("toy", index), Vector2(at), pull)


def _pull(toy: Toy, world: World, index: int) -> float:
    if toy.harm_radius:
        return DANGER if toy.harms(world, index) else 0
    if toy.role in (Role.PRIZE, Role.FINISH) or toy.gives:
        return TREASURE
    return CURIO if toy.role or toy.collected or toy.grabbable else 0


def props_seen(places: Iterable[Rect]) -> Iterator[Sight]:
    return (Sight(("prop", n), Vector2(place.center), CURIO) for n, place in enumerate(places))


def partners_seen(world: World, seat: int, eye_height: float) -> Iterator[Sight]:
    for other in world.players:
        if other.seat != seat and not other.away:
            at = Vector2(other.x / UNIT, other.y / UNIT - eye_height)
            yield Sight(("partner", other.seat), at, PARTNER)
