"""The night outside, and the windows that show it."""

from random import Random

from assets.source.rooms.model import Drawing, Part
from assets.source.rooms.pen import (
    BRASS,
    FLAME,
    MOON,
    WARM,
    bar,
    beam,
    both,
    crescent,
    darker,
    each,
    fade,
    glow,
    lit,
    marks,
    paler,
)
from assets.source.svg import circle, group, line, path, place, rect


def stars(x: float, y: float, w: float, h: float, count: int, seed: int) -> str:
    chance = Random(seed)
    spots = [(x + chance.random() * w, y + chance.random() * h) for _ in range(count)]
    return "".join(
        circle(u, v, chance.uniform(1, 2.3), "#e8eeff", opacity=chance.uniform(0.35, 0.95))
        if n % 7
        else place(path("M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7Z", FLAME), x=u, y=v)
        for n, (u, v) in enumerate(spots)
    )


def cloud(x: float, y: float, scale: float, fill: str) -> str:
    d = "M-50 0a14 14 0 0 1 4 -27a22 22 0 0 1 38 -13a19 19 0 0 1 34 11a15 15 0 1 1 20 29Z"
    return place(path(d, fill), x=x, y=y, scale=scale)


def moon(x: float, y: float, r: float) -> Drawing:
    craters = (-0.35, -0.25, 0.2), (0.3, 0.35, 0.15), (0.35, -0.3, 0.1), (-0.2, 0.45, 0.08)
    return [
        glow(x, y, r * 2.3, MOON, 0.95),
        lit(circle(x, y, r, "#f8f2d4")),
        lit(*(circle(x + u * r, y + v * r, size * r, "#e4dcba") for u, v, size in craters)),
    ]


def rooftops(width: float, y: float, seed: int) -> str:
    """A street of sleeping houses, `width` across, standing on `y`."""
    chance = Random(seed)
    count = round(width / 62)
    step, half = width / count, width / 2
    street = path(f"M{-half} {y}v-84q{half / 2} -56 {half} -14t{half} -20V{y}Z", "#38519a")
    for n in range(count):
        x, tall = n * step - half, chance.uniform(30, 72)
        roof = f"M{x} {y}v{-tall}l{step / 2} -28l9 8v-12h9v20L{x + step} {y - tall}V{y}Z"
        street += path(roof, "#212b62" if n % 2 else "#27346f")
        street += rect(
            x + step / 2 - 7, y - tall + 4, 13, 16, chance.choice((WARM, FLAME, "#39498a")), 3
        )
    return street


def night(d: str, top: float, bottom: float) -> Part:
    return lit(fade(d, top, bottom, (0, "#151c52", 1), (0.55, "#294288", 1), (1, "#5c7cc0", 1)))


def window(seed: int, frame: str, curtain: str | None, *, full_moon: bool) -> Drawing:
    """An arched window with a view, 600 by 640."""
    pane = "M-175 540V215a175 160 0 0 1 350 0V540Z"
    sky = moon(66, 190, 50) if full_moon else [lit(crescent(-74, 180, 38, "#f8f2d4"))]
    parts: list[str | Part] = [
        night(pane, 55, 540),
        lit(stars(-150, 120, 300, 290, 34, seed)),
        *sky,
        lit(cloud(104, 256, 1.1, "#6079ba"), cloud(-92, 372, 1.3, "#4a66ab")),
        lit(rooftops(350, 540, seed)),
        line("M0 60V540M-175 285H175", frame, 13),
        line(pane, frame, 28),
        bar(560, 400, 30, darker(frame), 8),
        bar(540, 450, 32, frame, 10),
    ]
    if curtain:
        drape = "M-268 30H-96C-104 190 -160 320 -222 384C-196 460 -186 550 -194 622q-40 18 -80 0Z"
        folds = (
            "M-138 60Q-150 250 -228 366M-186 60Q-190 240 -238 362M-232 60V300M-240 410q-6 110 6 205"
        )
        parts += [
            both(path(drape, curtain)),
            marks(both(line(folds, darker(curtain, 0.3), 9))),
            both(rect(-278, 372, 66, 20, BRASS, 10)),
            bar(18, 560, 14, BRASS, 7) + both(circle(-282, 25, 15, BRASS)),
            each(
                range(-230, 231, 92),
                lambda x: path(f"M{x - 46} 14h92v34a46 30 0 0 1 -92 0Z", paler(curtain, 0.15)),
            ),
        ]
    return parts


def moonbeam() -> Drawing:
    """Two slanting shafts with dust in them, 560 by 640."""
    return [
        beam("M40 20H130L-70 630H-260ZM154 20H250L170 630H-30Z", 20, 630, MOON, 0.26),
        lit(group(stars(-90, 160, 250, 330, 18, 4), opacity=0.4)),
    ]
