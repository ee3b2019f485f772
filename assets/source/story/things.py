"""What the cast handle, and the marks that stand for their thoughts.

Whatever stands is placed by the middle of its foot, and whatever is carried by its handle.
"""

from collections.abc import Iterator
from random import Random

from assets.source.sprites.paint import (
    CREAM,
    EDGE,
    FINE,
    GOLD,
    LEAF,
    MINT,
    ORANGE,
    PINK,
    PLUM,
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
    gleam,
    halo,
    heart_shape,
    light,
    lit,
    oval,
    polar,
    rivet,
    rounded,
    slab,
    star_shape,
    wire,
)
from assets.source.story.faces import eyes, mouth
from assets.source.story.friends import blob
from assets.source.svg import INK, circle, ellipse, line, outline, path, place, rect

MOONLIGHT = "#ffe98a"


def night_light(mood: str) -> str:
    """It hangs by its ring, 124 units above its foot."""
    crescent = "M12 14C-66 8 -74 112 0 114C26 114 46 102 54 80C14 92 -12 50 12 14Z"
    return "".join(
        [
            circle(0, 4, 9, "none", **outline(9)),
            circle(0, 4, 9, "none", **outline(3.6, GOLD)),
            slab(-30, 108, 60, 15, SKY, 7, 3.4),
            lit(crescent, MOONLIGHT, 10, 190),
            gleam("M-34 46Q-28 30 -14 24", 4, 0.9),
            blush(-37, 82, 6),
            place(place(eyes(mood, 13, 8, MOONLIGHT), scale=0.86), x=-20, y=67),
            place(mouth(mood, 8), x=-12, y=85),
            place(lit(star_shape(13, 7), GOLD, -13, 16, 2.6), x=33, y=50, turn=12),
        ]
    )


def block(colour: str, emblem: str) -> str:
    face = rect(-33, -76, 66, 66, light(colour, 0.3), 8)
    return slab(-43, -86, 86, 86, colour, 11) + face + place(path(emblem, CREAM, **FINE), y=-42)


def cheese() -> str:
    holes = ((-26, -20, 8), (4, -32, 6), (24, -15, 9), (-4, -9, 4))
    return (
        lit("M-48 -42L26 -72Q48 -62 50 -44Z", light(GOLD), -72, -20)
        + slab(-50, -45, 100, 45, GOLD, 6)
        + "".join(circle(x, y, r, "#dd9a2b") for x, y, r in holes)
    )


def jar() -> str:
    """Upside down, and clear enough to see who is inside."""
    glass = "M-92 -22Q-112 -36 -112 -70V-216Q-112 -262 -66 -262"
    glass += "H66Q112 -262 112 -216V-70Q112 -36 92 -22Z"
    return (
        path(glass, "#bfeaff", opacity=0.26)
        + path(glass, **outline(9))
        + path(glass, **outline(3.6, "#d8f3ff"))
        + gleam("M-92 -100V-210Q-92 -240 -64 -243", 9, 0.6)
        + gleam("M93 -80v-40", 6, 0.4)
        + slab(-102, -22, 204, 21, "#bfeaff", 10, 3.4)
    )


def tub() -> str:
    """Only its near side, which hides whatever has sunk. Its rim is 190 units up."""
    enamel = "#eef3ff"
    feet = (wire(f"M{x} -44Q{x} -12 {x * 1.14} -12", GOLD, 18) for x in (-160, 160))
    side = "M-246 -176H246C246 -70 214 -30 140 -30H-140C-214 -30 -246 -70 -246 -176Z"
    return (
        "".join(feet)
        + lit(side, enamel, -176, 30)
        + line("M-200 -112" + "q20 -22 40 0t40 0" * 5, SKY, 9)
        + gleam("M-222 -146q2 30 10 50", 7)
        + slab(-264, -192, 528, 30, enamel, 15)
    )


def tap() -> str:
    """It stands beside the tub, and the top of its handle is 372 units up."""
    return (
        wire("M0 -10V-310H72Q108 -310 108 -280", STEEL, 24, 4)
        + slab(86, -288, 44, 18, GOLD, 7)
        + slab(-32, -18, 64, 18, GOLD, 7)
        + slab(-10, -356, 20, 40, GOLD, 4)
        + ball(0, -310, 25, GOLD)
        + slab(-50, -372, 100, 20, RED, 10)
    )


def suds() -> str:
    heap = ((-190, -28, 36), (190, -30, 38), (-130, -42, 48), (128, -50, 52), (-52, -46, 46))
    return "".join(
        blob(x, y, r, r, "#d6f1ff", 3.4) + gleam(f"M{x - r * 0.6} {y - r * 0.3}q4 -14 18 -18", 5)
        for x, y, r in (*heap, (40, -40, 50))
    )


def plug() -> str:
    """It hangs by the ring of its chain."""
    return (
        circle(0, 4, 13, "none", **outline(11))
        + circle(0, 4, 13, "none", **outline(5, GOLD))
        + "".join(ball(0, y, 6, GOLD, 2.6) for y in (24, 36, 48))
        + lit("M-34 66H34L26 94H-26Z", RED, 60, 110)
        + slab(-42, 55, 84, 16, RED, 8)
    )


def cart() -> str:
    """Placed by its back axle. The front one is 180 units to the left."""
    paint = "#4fb0c6"
    return (
        lit("M-232 -124H52L30 -6H-210Z", paint, -124, 40)
        + line("M-150 -120V-10M-30 -120V-10", dark(paint, 0.35), 3)
        + place(path(star_shape(28, 14), CREAM, **FINE), x=-90, y=-64)
        + slab(-244, -136, 308, 24, ORANGE, 10)
        + "".join(rivet(x, -124, ORANGE) for x in range(-220, 41, 52))
        + slab(-216, -14, 252, 20, SLATE, 8)
        + ball(-180, 0, 10, STEEL, 3)
    )


def wheel() -> str:
    spokes = "".join("M0 0L{:.1f} {:.1f}".format(*polar(36, turn)) for turn in range(0, 360, 72))
    return wire(spokes, GOLD, 7) + wire(oval(0, 0, 38, 38), GOLD, 11) + ball(0, 0, 12, RED, 3)


def potato() -> str:
    dimples = (circle(x, y, 2.6, dark(WOOD, 0.6)) for x, y in ((-14, -5), (4, 7), (15, -7)))
    return blob(0, 0, 32, 23, WOOD, 3.4) + "".join(dimples)


def flower(blooming: bool) -> str:
    """Its head, on a stem that is placed by the soil."""
    leaf = lit("M0 0C14 -34 52 -36 70 -26C56 2 24 10 0 0Z", LEAF, -34, 14, 3.4)
    if not blooming:
        petals = (place(blob(0, 34, 15, 32, "#b98aa8", 3.4), turn=turn) for turn in (34, -34, 0))
        return (
            place(leaf, y=-50, turn=64)
            + wire("M0 0C-6 -90 -10 -190 -62 -186Q-100 -182 -104 -130", "#7fa85c", 9)
            + place(*petals, blob(0, 0, 20, 14, "#7fa85c", 3.4), x=-104, y=-128)
        )
    petals = (place(blob(0, -54, 23, 34, PINK, 3.4), turn=turn) for turn in range(0, 360, 45))
    face = place(eyes("happy", 13, 7, GOLD), y=-5) + place(mouth("calm", 9), y=8)
    return (
        place(leaf, y=-50)
        + place(leaf, y=-84, turn=-130)
        + wire("M0 0Q-10 -100 0 -190", LEAF, 9)
        + place(*petals, blob(0, 0, 34, 34, GOLD), face, y=-215)
    )


def watering_can() -> str:
    return (
        wire("M-6 4C-14 -44 60 -50 58 -6", MINT, 7)
        + wire("M66 34L118 -10", MINT, 12)
        + place(slab(-7, -19, 16, 38, GOLD, 6, 3.4), x=122, y=-13, turn=-42)
        + slab(-8, -12, 82, 68, MINT, 13)
        + place(path(heart_shape(13), CREAM), x=33, y=23)
    )


def clock() -> str:
    """The cuckoo's house, placed by the middle of its dial. Her perch is 128 units above."""
    ticks = (circle(*polar(56, turn), 4, INK) for turn in range(0, 360, 30))
    return "".join(
        [
            lit("M-130 110V-230L0 -330L130 -230V110Z", "#c98448", -330, 200),
            line("M-96 -250V106M96 -250V106", dark(WOOD, 0.45), 2.6),
            wire("M-162 -212L0 -338L162 -212", RED, 24, 4),
            path("M-62 -122V-220A62 62 0 0 1 62 -220V-122Z", "#3a2148", **EDGE),
            slab(-104, -128, 208, 18, WOOD, 8),
            slab(-146, 100, 292, 26, WOOD, 10),
            blob(0, 0, 84, 84, GOLD),
            circle(0, 0, 70, CREAM, **FINE),
            *ticks,
            line("M0 0L-26 -22", INK, 8),
        ]
    )


def clock_key() -> str:
    wings = (blob(x, -26, 20, 18, GOLD, 3.4) + circle(x * 1.1, -27, 6, INK) for x in (-19, 19))
    return wire("M0 -20V30h12m-12 -13h10", GOLD, 8) + "".join(wings) + ball(0, -22, 8, GOLD, 3)


def nest(front: bool) -> str:
    if not front:
        return blob(0, -52, 112, 20, dark(WOOD, 0.6))
    luck, twigs = Random(4), []
    for _ in range(26):
        x, y = luck.uniform(-96, 50), luck.uniform(-44, -14)
        x *= 1 + (y + 44) / -90
        colour = luck.choice([WOOD, light(WOOD, 0.3), dark(WOOD, 0.35)])
        twigs.append(
            wire(f"M{x} {y}q26 {luck.uniform(2, 14)} 54 {luck.uniform(-9, 9)}", colour, 3.6, 1.6)
        )
    bowl = "M-116 -56Q0 -30 116 -56C116 -10 70 2 0 2C-70 2 -116 -10 -116 -56Z"
    return lit(bowl, dark(WOOD, 0.25), -56, 6) + "".join(twigs)


def lantern(alight: bool) -> str:
    """A jam jar on a string, hanging from the origin."""
    glass = rounded(-40, 40, 80, 92, 22)
    return (
        line("M-28 34L0 0L28 34", CREAM, 3)
        + path(glass, "#f4ff9a" if alight else "#bfeaff", opacity=0.9 if alight else 0.3)
        + (place(path(star_shape(26, 13), WHITE), y=88) if alight else "")
        + path(glass, **EDGE)
        + gleam("M-27 66v36", 5)
        + slab(-32, 28, 64, 16, RED, 6, 3.4)
    )


def marks() -> dict[str, str]:
    puffs = [(*polar(1, turn), 34) for turn in range(0, 360, 45)]
    cloud = [(x * 62, y * 50 - 128, r) for x, y, r in puffs] + [(-22, -24, 12), (-36, 0, 7)]
    dark_cloud = "".join(circle(x * 36, y * 26, 24, "#241a4a") for x, y, _ in puffs)
    glare = "M-34 -16L-8 -4Q-26 10 -34 -16ZM34 -16L8 -4Q26 10 34 -16Z"
    return {
        "thought": "".join(circle(*puff, INK, **outline(8)) for puff in cloud)
        + "".join(circle(*puff, CREAM) for puff in cloud)
        + ellipse(0, -128, 64, 52, CREAM),
        "dark": dark_cloud
        + circle(0, 0, 30, "#241a4a")
        + path(glare, GOLD)
        + line("M-18 22l9 -7l9 7l9 -7l9 7", GOLD, 3),
        "startled": wire("M0 -70V-32", GOLD, 13) + ball(0, -6, 9, GOLD, 3),
        "puzzled": wire("M-17 -58C-14 -84 26 -78 18 -52Q14 -44 0 -38V-30", SKY, 10)
        + ball(0, -6, 8, SKY, 3),
        "idea": line("M-44 -58h-14M44 -58h14M-32 -90l-10 -10M32 -90l10 -10M0 -102v-14", GOLD, 6)
        + slab(-12, -32, 24, 26, SKY, 6, 3)
        + ball(0, -56, 30, MOONLIGHT),
        "love": lit(heart_shape(24), "#ff5f8a", -24, 30, 3.4) + gleam("M-15 -9q3 -6 8 -5", 3),
        "song": wire("M8 0V-44q14 4 18 18", CREAM, 4, 2.6) + blob(-2, 0, 12, 9, CREAM, 3),
        "asleep": wire("M-12 -12H12L-12 12H12", "#cfd6ff", 5, 2.6),
        "tear": lit("M0 -13C12 2 9 10 0 10C-9 10 -12 2 0 -13Z", "#8fdcff", -12, 18, 2.2),
    }


def drawings() -> Iterator[Drawing]:
    for mood in ("calm", "happy", "gasp", "worried", "asleep"):
        yield Drawing(f"night-light/{mood}", night_light(mood))
    yield Drawing("glow", halo(180, "#ffe6a0", 0.62, 0.36, 0.17, 0.06, 0))
    yield Drawing("shadow", ellipse(0, 0, 56, 9, INK, opacity=0.35))
    blocks = ((RED, heart_shape(19)), (SKY, oval(0, 0, 19, 19)), (PLUM, star_shape(25, 12)))
    for number, (colour, emblem) in enumerate(blocks):
        yield Drawing(f"block/{number}", block(colour, emblem))
    yield Drawing("cheese", cheese())
    yield Drawing("jar", jar(), (-120, -270, 240, 274))
    yield Drawing("tub", tub(), (-270, -198, 540, 202))
    yield Drawing("tap", tap(), (-56, -378, 192, 382))
    yield Drawing("gush", slab(-15, 0, 30, 150, "#8fdcff", 12, 3) + gleam("M-5 30v40M5 84v26", 4))
    yield Drawing("suds", suds(), (-232, -108, 466, 124))
    film = circle(0, 0, 30, "#bfeaff", opacity=0.25) + circle(0, 0, 30, "none", **outline(3, WHITE))
    yield Drawing("soap-bubble", film + gleam("M-19 -6q3 -11 14 -14", 4))
    yield Drawing("plug", plug())
    yield Drawing("cart", cart(), (-250, -142, 320, 158))
    yield Drawing("wheel", wheel())
    yield Drawing("potato", potato())
    yield Drawing("flower/open", flower(True), (-96, -310, 192, 322))
    yield Drawing("flower/wilted", flower(False), (-162, -200, 240, 224))
    pot = lit("M-58 -78H58L44 0H-44Z", ORANGE, -110, 0) + slab(-68, -100, 136, 28, ORANGE, 8)
    yield Drawing("pot", pot)
    yield Drawing("can", watering_can())
    yield Drawing("clock", clock(), (-184, -360, 368, 492))
    yield Drawing("clock-hand", line("M0 0V-52", RED, 6) + ball(0, 0, 8, GOLD, 3))
    yield Drawing("pendulum", wire("M0 0V120", WOOD, 7) + ball(0, 136, 28, GOLD))
    yield Drawing("key", clock_key())
    yield Drawing("nest/back", nest(False))
    yield Drawing("nest/front", nest(True))
    yield Drawing("lantern/empty", lantern(False))
    yield Drawing("lantern/lit", lantern(True))
    for name, svg in marks().items():
        yield Drawing(f"mark/{name}", svg, (-104, -220, 208, 234) if name == "thought" else None)
