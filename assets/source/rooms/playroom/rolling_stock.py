"""The toy train, and the railway's other rides: pictures for movers.

A ride is stood on along its pale top. Whatever hangs under that is its `overhang`.
"""

from collections.abc import Sequence

from assets.source.rooms.model import Catalogue, Drawing, Piece, Wheel
from assets.source.rooms.patterns import ring
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    DARK,
    FLAME,
    GREEN,
    OAK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    VIOLET,
    YELLOW,
    bar,
    both,
    darker,
    each,
    heart,
    marks,
    star,
)
from assets.source.svg import circle, ellipse, line, path, place, rect

STOCK = Catalogue("solid")
DECK = "#ffeab0"
CARRIAGE_WHEELS = [(x, 117, 21) for x in (-120, -68, 68, 120)]
WAGON_WHEELS = [(-62, 63, 23), (62, 63, 23)]
ENGINE_WHEELS = [(-94, 52, 34), (-16, 52, 34), (46, 67, 19), (92, 67, 19)]


def add_vehicle(
    name: str, width: int, height: int, body: Drawing, wheels: Sequence[Wheel], overhang: str
) -> None:
    """Its wheels are bare discs, on which the game draws spokes that turn."""
    drawing = [
        *body,
        "".join(circle(x, y, r, RED) for x, y, r in wheels),
        marks(*(circle(x, y, r * 0.74, CREAM) for x, y, r in wheels)),
    ]
    life = {"overhang": overhang}
    STOCK.append(Piece(name, "solid", "stands", width, height, drawing, life=life, wheels=wheels))


def deck(width: int) -> str:
    return bar(4, width - 8, 18, DECK, 7)


def carriage(colour: str) -> Drawing:
    """336 by 142, with a bear at every other window."""
    panes = (-120, -60, 0, 60, 120)
    bears = each(
        panes[::2],
        lambda x: place(
            both(circle(11, -12, 6, OAK)),
            circle(0, 0, 14, OAK),
            both(circle(5, -2, 2, DARK)),
            ellipse(0, 6, 6, 4, CREAM),
            x=x,
            y=60,
        ),
    )
    return [
        bar(18, 312, 90, colour, 10),
        marks(each(panes, lambda x: rect(x - 23, 32, 46, 42, FLAME, 9)), bears),
        marks(bar(84, 312, 7, YELLOW)),
        deck(336),
    ]


def wagon(colour: str) -> Drawing:
    """224 by 90, with a coupling that juts 10 from each end."""
    return [
        bar(40, 236, 7, STEEL, 3),
        bar(18, 204, 38, colour, 6),
        marks(star(0, 39, 12, CREAM)),
        deck(224),
    ]


def engine() -> Drawing:
    return [
        path("M112 22H138L164 78H112Z", YELLOW),
        marks(line("M124 30l6 44M135 34l12 40", OAK, 3)),
        bar(18, 256, 36, darker(BLUE), 6),
        deck(280),
    ]


add_vehicle("blue-carriage", 336, 142, carriage(BLUE), CARRIAGE_WHEELS, "0,0,0,114")
add_vehicle("green-carriage", 336, 142, carriage(GREEN), CARRIAGE_WHEELS, "0,0,0,114")
add_vehicle("green-wagon", 244, 90, wagon(GREEN), WAGON_WHEELS, "10,0,10,62")
add_vehicle("violet-wagon", 244, 90, wagon(VIOLET), WAGON_WHEELS, "10,0,10,62")
add_vehicle("engine", 340, 90, engine(), ENGINE_WHEELS, "30,0,30,62")


@STOCK.piece(112, 116, overhang="0,0,0,4")
def cab() -> Drawing:
    return [bar(0, 100, 112, RED, 4), marks(ring(0, 56, 26, YELLOW, 6), star(0, 57, 18, CREAM))]


@STOCK.piece(192, 72, overhang="4,0,20,16")
def boiler() -> Drawing:
    return [
        rect(66, 18, 24, 28, FLAME, 10),
        rect(-92, 4, 166, 60, BLUE, 18),
        marks(each((-62, -22, 18), lambda x: rect(x, 4, 8, 60, YELLOW))),
        marks(
            circle(50, 26, 8, CREAM), circle(52, 27, 4.5, DARK), line("M46 44q12 10 24 0", DARK, 3)
        ),
    ]


@STOCK.piece(72, 116, overhang="8,0,8,4")
def funnel() -> Drawing:
    return [path("M-26 18H26L14 60V112H-14V60Z", RED), marks(bar(60, 32, 9, YELLOW)), deck(64)]


@STOCK.piece(128, 60, overhang="8,0,8,4")
def cab_roof() -> Drawing:
    return [bar(16, 100, 44, RED), marks(bar(27, 68, 30, FLAME, 8)), deck(128)]


@STOCK.piece(280, 56, overhang="0,0,0,28")
def lift() -> Drawing:
    stripes = each(range(-130, 130, 40), lambda x: path(f"M{x} 52l20 -34h20l-20 34Z", CREAM))
    return [path("M-128 18H128L108 50H-108Z", ORANGE), marks(stripes), deck(280)]


def car(width: int, colour: str) -> Drawing:
    """A boat-shaped ride, 76 deep."""
    half = width / 2 - 12
    hull = f"M{-half} 18H{half}Q{half - 6} 70 {half - 50} 70H{50 - half}Q{6 - half} 70 {-half} 18Z"
    return [
        path(hull, colour),
        marks(heart(0, 47, 14, CREAM), both(circle(40, 45, 6, CREAM))),
        deck(width),
    ]


STOCK.add("cable-car", 168, 76, car(168, RED), overhang="0,0,0,48")
STOCK.add("pink-car", 224, 76, car(224, PINK), overhang="0,0,0,48")
STOCK.add("blue-car", 224, 76, car(224, BLUE), overhang="0,0,0,48")
