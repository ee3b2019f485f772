"""The boiler: a tank at each heat, with a gauge, a chimney, a firebox and a wire-wool moustache."""

from assets.source.sprites import attachments
from assets.source.sprites.bosses.faces import bead, stare
from assets.source.sprites.bosses.hints import bang, thought
from assets.source.sprites.paint import (
    CREAM,
    GOLD,
    LEAF,
    ORANGE,
    RED,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    ball,
    blush,
    dark,
    fade,
    gleam,
    lit,
    oval,
    polar,
    rivet,
    slab,
    wire,
)
from assets.source.sprites.sketches import PENCIL, doll, ground, pointer
from assets.source.svg import INK, circle, group, line, outline, path, place

COPPER, BRASS = "#e89a5c", "#f0bc50"
HEATS = {"cool": "#8fd0e8", "1": "#f78f6c", "2": "#f7735f", "3": "#f55a62"}
"""The colour of its face: mended, and in each stage."""
_DOME = "M-112 -176V-286C-112 -392 112 -392 112 -286V-176Z"


def _band(y: float) -> str:
    studs = (place(rivet(0, 0, BRASS), x=x, y=y + 10, scale=1.9) for x in range(-100, 101, 25))
    return slab(-119, y, 238, 20, BRASS, 8, 3.5) + "".join(studs)


def _face(colour: str) -> str:
    return "".join([
        lit(_DOME, colour, -400, -110),
        gleam("M-94 -282Q-92 -324 -58 -342", 7, 0.6),
        blush(-68, -236, 22),
        blush(86, -236, 16),
    ])  # fmt: skip


def tank(heat: str) -> str:
    boot = lit("M-22 -40H14V-22Q36 -20 36 0H-26Z", SLATE, -40, 10)
    return "".join([
        place(boot, x=62),
        group(place(boot, x=62), transform="scale(-1 1)"),
        slab(-112, -180, 224, 148, COPPER, 16),
        fade("M-104 -160H-84V-56H-104Z", WHITE, -160, -56, 0.4, 0),
        _face(HEATS[heat]),
        _band(-180),
        _band(-50),
        path("M-42 -58V-104C-42 -162 66 -162 66 -104V-58Z", "#3a2140", **outline(4)),
    ])  # fmt: skip


def _flame(outer: str, inner: str) -> str:
    shape = (
        "M-36 0C-50 -24 -30 -34 -28 -52Q-16 -44 -12 -34Q-12 -58 4 -72"
        "Q6 -48 18 -38Q24 -44 28 -54C46 -30 46 -16 36 0Z"
    )
    return path(shape, outer) + place(path(shape, inner), scale=0.58)


def gauge() -> str:
    def arc(start: int, end: int, colour: str) -> str:
        (x0, y0), (x1, y1) = polar(25, start), polar(25, end)
        return line(f"M{x0} {y0}A25 25 0 0 1 {x1} {y1}", colour, 9)

    return "".join([
        slab(-10, 30, 20, 34, BRASS, 4, 3.5),
        ball(0, 0, 43, BRASS),
        circle(0, 0, 34, CREAM, **outline(3)),
        arc(-115, -45, SKY), arc(-35, 35, GOLD), arc(45, 115, RED),
    ])  # fmt: skip


def valve() -> str:
    spokes = "".join("M0 0L{:.1f} {:.1f}".format(*polar(38, 72 * n)) for n in range(5))
    knobs = (ball(*polar(42, 72 * n), 10, LEAF, 3) for n in range(5))
    rim = wire(spokes, dark(LEAF, 0.15), 8) + wire(oval(0, 0, 38, 38), LEAF, 11, 3.5)
    return rim + "".join(knobs) + ball(0, 0, 14, GOLD, 3)


def whisker() -> str:
    """Half of the moustache."""
    shape = "M-2 -8C20 -24 40 0 58 -4Q70 -8 68 -22C88 2 64 24 36 22Q10 20 -2 6Z"
    return lit(shape, STEEL, -20, 34, 3.5) + line("M12 2Q30 12 52 10", SLATE, 2.2)


def icon() -> str:
    tache = place(whisker(), group(whisker(), transform="scale(-1 1)"), x=8, y=-230)
    face = _face(HEATS["2"]) + stare(8, -286, 36, 1.15) + tache + _band(-184)
    return place(place(gauge(), x=20, y=-392), face, y=73, scale=0.25)


def wish(after: bool) -> str:
    wheel = wire("M28 8H42", COPPER, 6, 2) + place(valve(), x=24, y=8, scale=0.3, turn=36 * after)
    key = place(attachments.big_key(0, True), x=-5, y=-13, scale=0.3)
    streaks = line("M-18 0h-13M-20 9h-19M-18 18h-11", PENCIL, 2.4) + bang(12, -12)
    runner = place(key, doll(0, 0, True), x=-3 if after else -24, y=26, turn=14 * after)
    return (
        ground(-34, 29, 68, 6)
        + wheel
        + runner
        + streaks * after
        + pointer("M-22 -26H18", 20, -26, 0)
    )


def parts() -> dict[str, str]:
    bars = "".join(f"M{x} {y}V0" for x, y in ((24, -72), (44, -82), (64, -82), (84, -72)))
    return {
        **{f"tank-{heat}": tank(heat) for heat in HEATS},
        "fire": _flame(ORANGE, "#fff07a"),
        "pilot": place(_flame(SKY, WHITE), scale=0.6),
        "grate": wire(bars, SLATE, 5, 2.5) + wire("M0 0V-46C0 -104 108 -104 108 -46V0Z", SLATE, 7),
        "gauge": gauge(),
        "needle": path("M-4 4L0 -30L4 4Z", INK, **outline(2)) + circle(0, 0, 6, INK),
        "chimney": slab(-19, -70, 38, 84, SLATE, 5) + slab(-26, -80, 52, 18, BRASS, 6, 3.5),
        "cowl": lit("M-32 0Q0 -44 32 0Z", SLATE, -24, 8, 3.5) + ball(0, -26, 7, BRASS, 3),
        "pipe": slab(-130, -17, 134, 34, COPPER, 6) + slab(-62, -24, 16, 48, BRASS, 5, 3.5),
        "valve": valve(),
        "whisker": whisker(),
        "nose": ball(0, 0, 17, "#ffb59a", 3.5),
        "bead": bead(COPPER),
        "icon": icon(),
        **{f"wish-{n}": thought(wish(bool(n))) for n in (0, 1)},
    }  # fmt: skip
