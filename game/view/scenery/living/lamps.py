"""The lights of a layer that neither move nor switch, and so need no piece of their own."""

from collections.abc import Iterator

from pygame import Rect

from game.tiled.geometry import Point
from game.tiled.life import life_of
from game.tiled.life_advice import lamps_without_pictures
from game.tiled.scenery import Scenery
from game.view.culling import Culler
from game.view.light import LARGEST, Light
from game.view.scenery.layers import Instant, Projection, within_reach
from game.view.scenery.living.piece import Piece


class Lamps:
    def __init__(self, parallax: Point, lights: list[Light]) -> None:
        self.parallax = parallax
        self._lights = lights
        sizes = ((light, min(light.radius, LARGEST)) for light in lights)
        self._culler = Culler(Rect(at.x - r, at.y - r, 2 * r + 1, 2 * r + 1) for at, r in sizes)

    def lights(self, view: Rect, instant: Instant) -> Iterator[Light]:
        """Those that reach into a part of the layer."""
        return (self._lights[index] for index in self._culler.touching(view))


def lamp_of(piece: Piece) -> Light:
    assert piece.life.light is not None
    colour, radius, _ = piece.life.light
    return Light(piece.x + piece.lamp[0], piece.y + piece.lamp[1], colour, radius * piece.scale)


def unseen_lamps(scenery: Scenery, projection: Projection) -> list[Lamps]:
    """The lights that are only a point or a shape in the map."""
    found: dict[Point, list[Light]] = {}
    for layer, item in lamps_without_pictures(scenery):
        if (life := life_of(None, item)) and life.light:
            origin, scale = projection.origin(layer.style), projection.scale
            x, y = (
                within_reach(o + p * scale) for o, p in zip(origin, item.area.centre, strict=True)
            )
            light = Light(x, y, life.light.colour, life.light.radius * scale)
            found.setdefault(layer.style.parallax, []).append(light)
    return [Lamps(*each) for each in found.items()]
