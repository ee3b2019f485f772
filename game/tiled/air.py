"""The properties of a whole map or layer that set its weather and light, or make it a cover."""

from typing import NamedTuple

from game.sim.properties import Choice, Flag, Number, Property, Words
from game.tiled.document import Layer, Properties
from game.tiled.life import Fault, Rgb, Values

WEATHERS = ("rain", "snow", "flour", "dust", "steam", "leaves", "petals", "bubbles", "fireflies")

_WEATHER: tuple[Property, ...] = (
    Choice("weather", ("none", *WEATHERS), "what is in the air; one or several", several=True),
    Number("weather_amount", 1, 0, 3, "how thick the weather is"),
    Number("wind", 0, -1, 1, "how hard the weather is blown to the right"),
)
COVER = Flag("cover", "each patch of the layer fades while a robot is in it")
OF_A_MAP: tuple[Property, ...] = (
    *_WEATHER,
    Words("grade", "a colour that multiplies every layer with parallax"),
    Number("darkness", 0, 0, 1, "how dark it is away from lights, robots and toys"),
)
OF_A_LAYER: tuple[Property, ...] = (*_WEATHER, COVER)


class Air(NamedTuple):
    weathers: tuple[str, ...] = ()
    amount: float = 1
    wind: float = 0
    grade: Rgb | None = None
    darkness: float = 0
    faults: tuple[Fault, ...] = ()


def air_of(typed: Properties) -> Air:
    """That of a map or a layer with these properties."""
    values = Values(OF_A_MAP, typed)
    return Air(
        values.words("weather"),
        values.number("weather_amount"),
        values.number("wind"),
        values.colour("grade"),
        values.number("darkness"),
        tuple(values.faults),
    )


def is_cover(layer: Layer) -> bool:
    return COVER.value(layer.properties.get(COVER.name, ""))
