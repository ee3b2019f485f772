"""What weather is made of, and what living scenery throws. None has an outline: it is scenery."""

import math
from collections.abc import Iterator

from assets.source.sprites.effects import FRAMES, twinkle
from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    MINT,
    PINK,
    WHITE,
    Drawing,
    dark,
    fade,
    gleam,
    halo,
    oval,
)
from assets.source.svg import circle, ellipse, group, line, path, place

LEAVES = ("#6fbf6a", "#a3cf62")
PETALS = ("#f7a8c4", "#fff0d8")


def _fluttering(svg: str, age: float, size: float = 1) -> str:
    """Something flat, rocking and turning over as it falls."""
    edge_on = 0.45 + 0.55 * abs(math.cos(math.pi * age))
    flat = group(svg, transform=f"scale(1 {edge_on})")
    return place(flat, turn=50 * math.sin(math.tau * age) - 15, scale=size)


def _leaf(colour: str) -> str:
    blade = path("M-13 0C-7 -10 7 -9 14 0C7 9 -7 10 -13 0Z", colour)
    return blade + line("M-17 1L9 0", dark(colour), 1.6)


def _note(colour: str, paired: bool) -> str:
    if paired:
        heads = ellipse(-9, 10, 6.5, 5, colour) + ellipse(9, 7, 6.5, 5, colour)
        return heads + line("M-4 9V-10L14 -14V6M-4 -7L14 -11", colour, 3.2)
    return ellipse(-4, 10, 7, 5.5, colour) + line("M1.5 9V-14Q4 -7 11 -4", colour, 3.4)


def _thrown(frame: int) -> Iterator[Drawing]:
    age = frame / FRAMES
    swell = math.sin(math.pi * (0.15 + 0.8 * age))
    for number, colour in enumerate(LEAVES):
        yield Drawing(f"leaf{number}/{frame}", _fluttering(_leaf(colour), age))
    for number, colour in enumerate(PETALS):
        petal = path("M-9 0C-3 -9 11 -8 9 -2L6 0L9 2C11 8 -3 9 -9 0Z", colour)
        yield Drawing(f"petal{number}/{frame}", _fluttering(petal, age))
    vane = path("M-13 1C-6 -10 10 -9 17 -2C10 6 -4 8 -13 1Z", "#f6f0ff")
    feather = vane + line("M-19 4Q0 -3 13 -2", "#b9aedb", 1.4)
    yield Drawing(f"feather/{frame}", _fluttering(feather, age))
    for number, colour in enumerate((GOLD, MINT, PINK)):
        note = _note(colour, paired=number == 1)
        rocked = place(note, turn=14 * math.sin(math.tau * age), scale=0.5 + 0.75 * swell)
        yield Drawing(f"note{number}/{frame}", rocked)
    thick = 0.4 * swell
    yield Drawing(f"wisp/{frame}", halo(18 + 26 * age, WHITE, thick, 0.8 * thick, 0.3 * thick, 0))
    gleaming = halo(26, "#ffe9a8", 0.5 * swell, 0.2 * swell, 0)
    yield Drawing(f"shimmer/{frame}", gleaming + place(twinkle(age, "#fff3c0"), scale=1.4))


def drawings() -> Iterator[Drawing]:
    yield Drawing(
        "weather/rain", fade("M0 -34L2.2 30A2.2 2.2 0 0 1 -2.2 30Z", "#cfe4ff", -34, 32, 0, 0.7)
    )
    yield Drawing("weather/snow", halo(9, WHITE, 0.95, 0.9, 0.5, 0))
    yield Drawing("weather/flour", halo(6, CREAM, 0.85, 0.6, 0.25, 0))
    puffs = ((0, -20, 130), (-76, 30, 104), (70, 36, 110))
    steam = (place(halo(r, WHITE, 0.1, 0.08, 0.045, 0.015, 0), x=x, y=y) for x, y, r in puffs)
    yield Drawing("weather/steam", "".join(steam))
    rim = line(oval(0, 0, 17, 17), "#e6f8ff", 1.6, opacity=0.55)
    film = halo(17, "#bfeaff", 0.03, 0.05, 0.1, 0.3)
    yield Drawing("weather/bubble", film + rim + gleam("M-12 -4A12 12 0 0 1 -4 -12", 2.4))
    for frame in range(FRAMES):
        bright = 0.6 + 0.4 * math.cos(math.tau * frame / FRAMES)
        yield Drawing(f"weather/mote/{frame}", halo(7, "#ffe9b8", 0.7 * bright, 0.35 * bright, 0))
        glow = halo(22, "#d8f57a", 0.6 * bright, 0.22 * bright, 0.07 * bright, 0)
        body = circle(0, 0, 2.6, "#fbffd0", opacity=0.3 + 0.7 * bright)
        yield Drawing(f"weather/firefly/{frame}", glow + body)
        yield from _thrown(frame)
