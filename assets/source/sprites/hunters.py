"""The enemies that notice a robot, facing right and placed by the centre of their harm circle."""

import math
from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    LEAF,
    ORANGE,
    PINK,
    RED,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    WOOD,
    Drawing,
    ball,
    blush,
    dark,
    dizzy_eye,
    eye,
    gleam,
    light,
    lit,
    oval,
    point,
    polar,
    rivet,
    slab,
    winder,
    wire,
)
from assets.source.svg import INK, circle, ellipse, line, outline, path, place, rect

FRAMES = 8
TROT, GALLOP = 40, 48
"""How far a hoof sweeps in two strides; `game.view.toys.charger` picks frames by the first."""
HIDE, MUZZLE, SHARK, SKIN = "#e8574a", "#ffdcb8", "#ffc43d", "#ffe3a0"


def _eye(x: float, y: float, r: float, mood: str) -> str:
    """`mood` is "shut", "open", "cross" or "dizzy"."""
    if mood == "shut":
        return line(f"M{x - r * 0.8} {y}q{r * 0.8} {r * 0.9} {r * 1.6} 0", INK, 2.8)
    if mood == "dizzy":
        return dizzy_eye(x, y, r)
    brow = line(f"M{x - r * 1.1} {y - r * 1.45}L{x + r * 1.1} {y - r * 0.65}", INK, 3.6)
    return eye(x, y, r) + (brow if mood == "cross" else "")


def _hooves(phase: float, sweep: float, lift: float) -> list[tuple[float, float]]:
    """Four offsets, for hooves that go back along the floor and forward through the air."""
    steps = [(phase + lag) % 1 for lag in (0.5, 0, 0, 0.5)]
    return [
        (sweep * (0.25 - t), 0)
        if t < 0.5
        else (sweep * (t - 0.75), -lift * math.sin(2 * math.pi * (t - 0.5)))
        for t in steps
    ]


def bull(
    mood: str, hooves: list[tuple[float, float]], stoop: float = 0, sag: float = 0, key: float = 0
) -> str:
    """The charger. It lowers its horns by `stoop` degrees. Dizzy, it has lost its armour."""
    legs = []
    for number, (hip, (x, y)) in enumerate(zip((-24, 14, -33, 4), hooves, strict=True)):
        hide = dark(HIDE, 0.35 if number < 2 else 0.08)
        legs.append(
            wire(f"M{hip} {16 + sag}L{hip + x} {33 + y}", hide, 9)
            + slab(hip + x - 7, 32 + y, 15, 8.5, GOLD if number > 1 else dark(GOLD), 3, 2.6)
        )
    horn = "M-6 0Q-9 -17 13 -24Q4 -13 7 0Z"
    head = [
        place(path(horn, "#c9cfea", **FINE), x=12, y=-15, turn=28),
        place(lit(oval(0, 0, 9, 5), HIDE, -5, 6, 3), x=-20, y=-8, turn=20),
        lit(oval(0, 0, 22, 21), HIDE, -21, 23),
        place(path(horn, WHITE, **FINE), x=-7, y=-15, turn=12),
        _eye(-2, -3, 6.2, mood),
        place(_eye(0, 0, 5.4, mood), x=13, y=-3),
        wire(oval(14, 22, 5.5, 5.5), GOLD, 2.2, 1.8),
        lit(oval(10, 12, 16, 10.5), MUZZLE, 0, 26, 3),
        *(ellipse(x, 11, 2.2, 3, dark(HIDE, 0.6)) for x in (7, 18)),
    ]
    armour = [
        lit("M-43 -7C-43 -30 -26 -38 -10 -38C8 -38 20 -28 20 -7Z", STEEL, -38, 4, 3.5),
        *(rivet(x, -13, SLATE) for x in (-35, -23, -11, 1)),
        gleam("M-33 -23Q-27 -31 -15 -32"),
    ]
    soft = [circle(x, y, r, light(HIDE, 0.6)) for x, y, r in ((-24, -13, 7), (-7, -20, 5))]
    body = [
        place(winder(GOLD, key), x=-39, y=2, turn=8, scale=0.56),
        lit(oval(-6, -1, 39, 31), HIDE, -32, 32),
        line("M-36 14Q-8 24 22 13", dark(HIDE, 0.45), 2),
        *(soft if mood == "dizzy" else armour),
        place(*head, x=29, y=-3 + stoop / 3, turn=stoop),
    ]
    return "".join([*legs[:2], place(*body, y=sag), *legs[2:]])


def shell() -> str:
    """A painted wooden disc."""
    turns = (polar(2 + 22 * n / 48, n * 15) for n in range(49))
    spiral = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in turns)
    return lit(oval(0, 0, 31, 31), ORANGE, -34, 44) + line(spiral, CREAM, 5.5)


def snail(mood: str, stalks: float, roll: float = 0, chew: float = 0) -> str:
    """`stalks` runs from 0, drooping, to 1, bolt upright."""
    tips = [
        (x + 9 * (1 - stalks) + lean * stalks, -10 - 17 * stalks + chew)
        for x, lean in ((25, -2), (36, 1))
    ]
    spokes = place(line("M-4.5 0H4.5M0 -4.5V4.5", WHITE, 2), turn=90 * roll)
    wheel = circle(0, 0, 8, SKY, **FINE) + spokes
    mouth = path(f"M30 {11 + chew}h10q-1 {8 - chew} -5 {8 - chew}t-5 {chew - 8}Z", "#7a1838")
    leaf = place(lit(oval(6, 0, 7, 3.6), LEAF, -4, 5, 2), x=36, y=15, turn=30 + 12 * chew)
    return "".join([
        *(wire(f"M{x} 2L{tx} {ty}", SKIN, 3, 2.4)
          for x, (tx, ty) in zip((27, 35), tips, strict=True)),
        lit(f"M-43 27Q-40 16 -26 16H16Q16 {-4 + chew} 31 {-4 + chew}Q44 {-4 + chew} 43 12"
            "Q42 29 26 29H-40Z", SKIN, -6, 34, 3.5),
        *((ellipse(x, y, 6, 6.4, SKIN, **outline(2.5)) if mood == "shut" else "")
          + _eye(x, y, 4.4 if mood == "shut" else 6.2, mood) for x, y in tips),
        blush(24, 12, 4),
        leaf if mood == "shut" else "",
        mouth,
        place(shell(), gleam("M-23 -11A26 26 0 0 1 -9 -24"), x=-5.5, y=-4, scale=1.02),
        *(place(wheel, x=x, y=27) for x in (-24, 17)),
    ])  # fmt: skip


def spider(mood: str, spread: float, wiggle: float = 0) -> str:
    """A yo-yo with legs, which `spread` from 0, tucked in, to 1."""
    legs = []
    for side in (-1, 1):
        for number in range(3):
            kick = 4 * math.sin(2 * math.pi * (wiggle + number / 3 + side / 4))
            knee = side * (27 + 9 * spread - 2 * number), -4 + 11 * number - 7 * spread
            foot = side * (22 + 17 * spread - 6 * number), 14 + 8 * number + kick * spread
            legs.append(
                wire(f"M0 {4 * number}L{knee[0]} {knee[1]}L{foot[0]} {foot[1]}", "#8f6fd0", 3, 2.4)
            )
    points = (
        place(point(19, 8), x=x, y=y, turn=angle)
        for angle in (-56, -20, 20, 56)
        for x, y in [polar(22, angle)]
    )
    gaping = mood == "cross"
    fangs = path("M-7 12l2.5 6l2.5 -6M2 12l2.5 6l2.5 -6", WHITE, **outline(1.6))
    return "".join([
        *legs,
        *points,
        lit(oval(0, 0, 28, 28), RED, -28, 30),
        line(oval(0, 0, 22.5, 22.5), light(RED, 0.5), 2),
        gleam("M-20 -11A23 23 0 0 1 -10 -21", 3),
        path("M-10 11H10Q9 21 0 21Q-9 21 -10 11Z", "#7a1838", **outline(2.2)) if gaping else
        line("M-9 12H9", INK, 2.4),
        fangs,
        place(_eye(0, 0, 7.4, mood), x=-9.5, y=-1),
        f'<g transform="translate(9.5 -1) scale(-1 1)">{_eye(0, 0, 7.4, mood)}</g>',
    ])  # fmt: skip


def shark(mood: str, swish: float, gape: float = 0) -> str:
    """The fish. Its tail `swish`es through a cycle, and its jaws `gape` from 0 to 1."""
    sway = math.sin(2 * math.pi * swish)
    tail = lit("M4 0Q-6 -6 -17 -20Q-20 -8 -12 0Q-19 8 -16 17Q-6 7 4 6Z", PINK, -20, 20, 3.5)
    top, low = 6 - 5 * gape, 12 + 12 * gape
    teeth = "".join(f"M{x} {top}l3.6 {5 + 2 * gape}l3.6 {-5 - 2 * gape}Z" for x in (17, 24.5, 32))
    lower = "".join(f"M{x} {low - 2 - n}l3.4 -6l3.4 5Z" for n, x in enumerate((19, 27)))
    return "".join([
        place(tail, x=-30 + 2 * abs(sway), y=-1, turn=16 * sway),
        lit("M-14 -18Q-14 -30 -10 -38Q4 -36 12 -20Z", PINK, -38, -14, 3.5),
        place(winder(STEEL, swish), x=-19, y=-14, turn=52, scale=0.5),
        lit("M-34 2C-28 -18 -10 -25 8 -25C30 -25 45 -12 45 -1"
            "C45 16 28 27 6 27C-12 27 -28 18 -34 2Z", SHARK, -25, 30),
        path("M-25 13Q8 6 42 5C38 18 24 25 6 25C-8 25 -18 20 -25 13Z", CREAM),
        path(f"M13 {top}H41Q38 {low} 25 {low}Q15 {low} 13 {top}Z", RED, **outline(2.4)),
        path(teeth + (lower if gape else ""), WHITE, **outline(1.5)),
        line("M-6 -7q-3 5 0 10M-12 -6q-3 4 0 8", dark(SHARK, 0.5), 2),
        place(lit("M0 0Q-4 12 -17 14Q-15 4 -10 -2Z", PINK, -4, 18, 3), x=3, y=12, turn=10 * sway),
        gleam("M16 -20Q26 -19 32 -15", 3),
        _eye(21, -8, 6.6, mood),
    ])  # fmt: skip


def cork(mood: str = "open") -> str:
    """What a launcher fires. It is round, and smiles, because it can be stomped."""
    pores = ((-18, -6, 2), (-12, 8, 2.4), (-8, -10, 1.6), (-20, 5, 1.4))
    return "".join([
        slab(-26, -16, 34, 32, WOOD, 6, 3.5),
        *(circle(x, y, r, dark(WOOD, 0.4)) for x, y, r in pores),
        lit("M2 -20H8C32 -20 32 20 8 20H2Q-4 20 -4 14V-14Q-4 -20 2 -20Z",
            light(WOOD), -20, 24, 3.5),
        _eye(7, -4, 5.2, mood),
        _eye(18.5, -4, 4.4, mood),
        blush(3, 7, 3.4),
        line("M10 8q4 4 8 -0.5", INK, 2.2),
    ])  # fmt: skip


def alarm() -> str:
    """The mark over an enemy that has noticed, placed by its foot."""
    stroke = "M-8 -45Q0 -50 8 -45L4.5 -19Q0 -16 -4.5 -19Z"
    shapes = stroke + oval(0, -6, 5.5, 5.5)
    return path(shapes, WHITE, **outline(11, WHITE)) + lit(shapes, GOLD, -50, 8, 3.5)


def drawings() -> Iterator[Drawing]:
    still = [(0.0, 0.0)] * 4
    for frame in range(FRAMES):
        turn = frame / FRAMES
        wave = math.sin(2 * math.pi * turn)
        pawing = [*still[:3], (-11 * math.cos(2 * math.pi * turn), -9 * max(wave, 0))]
        poses = {
            "charger/trot": bull("open", _hooves(turn, TROT, 6), 0, 0, turn),
            "charger/warn": bull("cross", pawing, 20 + 3 * wave, 1, 2 * turn),
            "charger/charge": bull("cross", _hooves(turn, GALLOP, 11), 30, 1.5 * wave, 2 * turn),
            "snail/creep": snail("open", 0.8 + 0.08 * wave, turn),
            "spider/hang": spider("open", 0.8, turn),
            "spider/warn": spider("cross", 1, turn),
            "fish/asleep": shark("shut", turn),
            "fish/swim": shark("open", turn),
            "fish/bite": shark("cross", turn, 1),
        }
        for name, svg in poses.items():
            yield Drawing(f"{name}/{frame}", svg)
    for frame in (0, 1):
        yield Drawing(f"charger/asleep/{frame}", bull("shut", still, 12 + 2 * frame, 3 + frame))
        yield Drawing(f"snail/asleep/{frame}", snail("shut", 0, chew=1.5 * frame))
    yield Drawing("snail/warn", snail("open", 1.25))
    yield Drawing("snail/shell", shell())
    yield Drawing("spider/asleep", spider("shut", 0))
    yield Drawing("cork/flying", cork())
    splayed = [(-8.0, 0.0), (10, 0), (-10, 0), (8, 0)]
    yield Drawing("dazed/charger", bull("dizzy", splayed, -8, 7))
    yield Drawing("dazed/snail", snail("dizzy", 0.7))
    yield Drawing("dazed/spider", spider("dizzy", 1))
    yield Drawing("dazed/fish", shark("dizzy", 0, 0.4))
    yield Drawing("dazed/cork", cork("dizzy"))
    yield Drawing("peeking", eye(-6, 0, 6) + eye(6, 0, 6))
    chevron = "M-6 -12L6 0L-6 12"
    yield Drawing("chevron", wire(chevron, RED, 8, 2) + line(chevron, WHITE, 3))
    yield Drawing("alarm", alarm())
    yield Drawing("spool", rect(-13, -2, 26, 9, PINK, 4, **FINE) + ball(0, 9, 5, GOLD, 2.5))
