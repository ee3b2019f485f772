"""The parts of the two robots, facing right. `game.view.puppet` puts them together.

The first is square, teal and has one antenna; the second is round, orange and has two.
"""

from collections.abc import Iterator

from assets.source.sprites.paint import (
    CREAM,
    FINE,
    GOLD,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    WHITE,
    Drawing,
    ball,
    dark,
    gleam,
    halo,
    heart_shape,
    light,
    lit,
    oval,
    rivet,
    rounded,
    slab,
    winder,
    wire,
)
from assets.source.svg import INK, circle, ellipse, line, mix, outline, path, place, rect

TEAL = "#38cdbd"
TINS = (TEAL, ORANGE)
TRIMS = ("#ff6b6b", "#fff0cf")
GLOWS = ("#b4fff6", "#fff1a8")
SCREEN = "#1b2246"
KEY_FRAMES = 8


def faces(glow: str) -> dict[str, str]:
    """Every expression, in light on a dark screen, centred between the eyes."""

    def eyes(tall: float = 8, wide: float = 5.2, y: float = -3) -> str:
        return "".join(
            ellipse(x, y, wide + 2.6, tall + 2.6, glow, opacity=0.2)
            + ellipse(x, y, wide, tall, glow)
            + circle(x + 1.4, y - tall * 0.4, 2.1, WHITE)
            for x in (-11, 11)
        )

    def stroke(d: str, width: float = 3.6) -> str:
        return line(d, glow, width + 4, opacity=0.18) + line(d, glow, width)

    smile = stroke("M-4.5 9Q0 13.5 4.5 9", 2.6)
    grin = path("M-6.5 7H6.5Q6 15 0 15Q-6 15 -6.5 7Z", glow) + ellipse(0, 13, 3.2, 2, PINK)
    gasp = ellipse(0, 11, 3.2, 3.8, "none", **outline(2.4, glow))
    wobble = stroke("M-7 12l3.5 -3l3.5 3l3.5 -3l3.5 3", 2.2)
    shut = stroke("M-16 -2Q-11 2.5 -6 -2M6 -2Q11 2.5 16 -2")
    brows = path("M-20 -15L-2 -14L-2 -6ZM20 -15L2 -14L2 -6Z", SCREEN)
    cheeks = "".join(ellipse(x, 8.5, 4.2, 2.7, PINK, opacity=0.8) for x in (-17, 17))
    looks = {
        "calm": eyes() + smile,
        "blink": shut + smile,
        "keen": eyes(7.5) + brows + stroke("M-4 10Q2 13 6 8", 2.6),
        "glee": eyes(8.6, 5.6, -4) + grin,
        "happy": stroke("M-16.5 0Q-11 -12 -5.5 0M5.5 0Q11 -12 16.5 0") + grin,
        "gasp": eyes(8.5, 6.4, -4) + gasp,
        "worried": eyes(6, 4.4, -1) + stroke("M-17 -10L-8 -13M17 -10L8 -13", 2.2) + wobble,
        "hurt": stroke("M-16 -9L-6 -3L-16 3M16 -9L6 -3L16 3") + wobble,
        "asleep": shut + circle(0, 10, 2.4, glow),
        "up": eyes(7, 5.2, -7) + place(smile, y=-4),
        "down": eyes(6, 5.2, 2) + stroke("M-3 13H3", 2.4),
    }
    return {name: cheeks + look for name, look in looks.items()}


def square_head(face: str) -> str:
    """Placed by the neck."""
    return "".join([
        slab(-9, -5, 18, 9, SLATE, 3, 3),
        slab(-13, -69, 20, 10, GOLD, 4, 3),
        slab(34, -42, 10, 20, dark(TEAL, 0.15), 4, 3),
        slab(-39, -63, 78, 60, TEAL, 17),
        path("M-37 -44V-20Q-37 -5 -22 -5H-16Q-27 -9 -27 -22V-44Q-27 -57 -18 -61Q-37 -61 -37 -44Z",
             dark(TEAL, 0.4), opacity=0.35),
        path(rounded(-22, -55, 58, 45, 14), light(TEAL, 0.72)),
        path(rounded(-19, -52, 52, 39, 11.5), SCREEN, **outline(2.5)),
        place(face, x=7.5, y=-33),
        gleam("M-14 -41Q-14 -48 -7 -48", 2.2, 0.3),
        gleam("M-32 -49Q-30 -57 -21 -58", 3.2, 0.8),
        ball(-36, -31, 9, GOLD, 3),
        line("M-39.5 -28L-32.5 -34", dark(GOLD, 0.6), 2.2),
        rivet(-28, -12, TEAL),
    ])  # fmt: skip


def round_head(face: str) -> str:
    """Placed by the neck."""
    return "".join([
        slab(-9, -5, 18, 9, SLATE, 3, 3),
        place(slab(-6, -6, 12, 12, CREAM, 4, 3), x=-18, y=-63, turn=-22),
        place(slab(-6, -6, 12, 12, CREAM, 4, 3), x=15, y=-64, turn=18),
        lit("M0 -66C26 -66 42 -49 42 -30C42 -11 25 -2 0 -2C-25 -2 -42 -11 -42 -30"
            "C-42 -49 -26 -66 0 -66Z", ORANGE, -66, -2),
        path("M-40 -30C-40 -12 -24 -4 -4 -4C-22 -9 -31 -18 -31 -32C-31 -46 -26 -55 -17 -61"
             "C-31 -56 -40 -44 -40 -30Z", "#c2452f", opacity=0.35),
        path(oval(8, -32, 30.5, 24.5), CREAM),
        path(oval(8, -32, 27, 21), SCREEN, **outline(2.5)),
        place(face, x=8, y=-33, scale=0.96),
        gleam("M-12 -39Q-9 -46 -2 -48", 2.2, 0.3),
        gleam("M-30 -47Q-24 -57 -13 -60", 3.2, 0.8),
        ball(-36, -28, 9.5, CREAM, 3),
        circle(-36, -28, 3.6, PINK),
    ])  # fmt: skip


def square_body(front: bool = True) -> str:
    """Placed by the hips."""
    dial = [
        circle(7, -29, 11.5, GOLD, **outline(2.5)),
        circle(7, -29, 8.2, CREAM),
        line("M2 -32.5A6 6 0 0 1 12 -32.5", "#7ad7c9", 2.2),
        line("M7 -27.5L11 -33", RED, 2.2),
        circle(7, -27.5, 2, INK),
    ]
    return "".join([
        slab(-18, -8, 36, 14, SLATE, 6, 3.5),
        slab(-25, -47, 50, 46, TEAL, 11),
        path("M-23 -12H23Q23 -3 14 -3H-14Q-23 -3 -23 -12Z", TRIMS[0]),
        line("M-24 -12.5H24", INK, 2.2),
        *(dial if front else []),
        rivet(-18, -18, TEAL),
        gleam("M-19 -35Q-19 -41 -13 -42", 2.8),
    ])  # fmt: skip


def round_body(front: bool = True) -> str:
    """Placed by the hips."""
    heart = circle(6, -26, 11.5, CREAM, **outline(2.5))
    heart += place(path(heart_shape(6.6), RED), x=6, y=-25.5)
    return "".join([
        lit("M-13 -47H13C22 -44 29 -20 30 -4Q0 8 -30 -4C-29 -20 -22 -44 -13 -47Z", ORANGE, -47, 4),
        path("M-30 -11Q0 -1 30 -11L32 -2Q0 11 -32 -2Z", CREAM, **FINE),
        *(circle(x, y, 1.9, PINK) for x, y in ((-20, -3.4), (-7, -1), (7, -1), (20, -3.4))),
        heart if front else "",
        gleam("M-19 -28Q-17 -38 -12 -42", 2.8),
    ])  # fmt: skip


def head_from_behind(seat: int) -> str:
    """Placed by the neck."""
    tin, neck = TINS[seat], slab(-9, -5, 18, 9, SLATE, 3, 3)
    vents = line("M-12 -41H12M-12 -33H12M-12 -25H12", dark(tin, 0.7), 3.2)
    if seat:
        stubs = ((-18, -63, -22), (15, -64, 18))
        return "".join([
            neck,
            *(place(slab(-6, -6, 12, 12, CREAM, 4, 3), x=x, y=y, turn=a) for x, y, a in stubs),
            *(ball(x, -29, 8, CREAM, 3) for x in (-39, 39)),
            lit(oval(0, -34, 40, 32), tin, -66, -2),
            path(oval(0, -33, 22, 18), CREAM, **outline(2.5)),
            vents,
            gleam("M-29 -47Q-23 -57 -12 -60", 3.2, 0.8),
        ])  # fmt: skip
    return "".join([
        neck,
        slab(-13, -69, 20, 10, GOLD, 4, 3),
        *(slab(x, -42, 10, 20, GOLD, 4, 3) for x in (-44, 34)),
        slab(-38, -63, 76, 60, tin, 17),
        path(rounded(-24, -51, 48, 36, 9), light(tin, 0.45), **outline(2.5)),
        vents,
        *(rivet(x, -12, tin) for x in (-27, 27)),
        gleam("M-32 -49Q-30 -57 -21 -58", 3.2, 0.8),
    ])  # fmt: skip


def body_from_behind(seat: int) -> str:
    """Placed by the hips."""
    socket = circle(0, -26, 6, SLATE, **FINE)
    return (square_body, round_body)[seat](front=False) + socket


def heel(seat: int) -> str:
    """A boot from behind, placed by the middle of its sole."""
    upper = lit("M-12 -4V-12Q-12 -21 0 -21Q12 -21 12 -12V-4Z", TINS[seat], -21, 0, 3.5)
    return upper + rect(-13.5, -7, 27, 6, CREAM, 3, **FINE)


def key_from_behind(seat: int) -> str:
    """End on, placed by its shaft."""
    wings = (
        place(lit(heart_shape(8), GOLD, -9, 10, 2.6), y=-10)
        if seat
        else lit(oval(0, -11, 6.5, 8.5), GOLD, -20, 0, 2.6) + ellipse(0, -12, 2.2, 3, INK)
    )
    return wings + place(wings, turn=180) + circle(0, 0, 4.4, GOLD, **outline(2.4))


def boot(seat: int, shade: float) -> str:
    """Placed by the middle of the sole, under the ankle."""
    tin, sole = dark(TINS[seat], shade), mix(CREAM, "#a99be0", shade)
    shape = (
        "M-12 -4V-15Q-12 -20 -7 -20H3Q7 -20 8 -16Q21 -16 21 -4Z",
        "M-13 -4Q-14 -21 -1 -21Q6 -21 8 -17Q22 -18 21 -4Z",
    )[seat]
    return (
        lit(shape, tin, -21, 0, 3.5)
        + rect(-14, -7, 36.5, 6, sole, 3, **FINE)
        + gleam("M10 -12.5Q14 -12.5 16 -10.5", 2.2, 0.7 - shade)
    )


def mitten(shade: float) -> str:
    colour = mix(CREAM, "#a99be0", shade)
    thumb = ellipse(6.5, -4.5, 4.2, 3.6, colour, **FINE)
    return thumb + lit(oval(0, 0, 8.2, 8.2), colour, -8, 9, 3) + circle(5.6, -4, 2.7, colour)


def antenna(seat: int) -> str:
    """Placed by its root."""
    length, radius, colour = ((18, 6.5, GOLD), (13, 5.5, PINK))[seat]
    glow = place(halo(radius * 3.2, light(colour), 0.7, 0.42, 0.12, 0), y=-length)
    return glow + wire(f"M0 3V{-length}", STEEL, 2.4, 2.2) + ball(0, -length, radius, colour, 3)


def drawings() -> Iterator[Drawing]:
    for seat, (head, body) in enumerate(((square_head, square_body), (round_head, round_body))):
        name = f"robot{seat}"
        for mood, face in faces(GLOWS[seat]).items():
            yield Drawing(f"{name}/head/{mood}", head(face))
        yield Drawing(f"{name}/body", body())
        yield Drawing(f"{name}/back/head", head_from_behind(seat))
        yield Drawing(f"{name}/back/body", body_from_behind(seat))
        yield Drawing(f"{name}/back/boot", heel(seat))
        yield Drawing(f"{name}/back/key", key_from_behind(seat))
        yield Drawing(f"{name}/boot/near", boot(seat, 0))
        yield Drawing(f"{name}/boot/far", boot(seat, 0.18))
        yield Drawing(f"{name}/shoulder", ball(0, 0, 7, dark(TINS[seat], 0.12), 3))
        yield Drawing(f"{name}/antenna", antenna(seat))
        for frame in range(KEY_FRAMES):
            yield Drawing(f"{name}/key/{frame}", winder(GOLD, frame / KEY_FRAMES, seat == 1))
    for side, shade in (("near", 0.0), ("far", 0.3)):
        yield Drawing(f"limb/hand/{side}", mitten(shade))
        rib = circle(0, 0, 4.9, dark(SLATE, shade)) + circle(0, -0.5, 4, dark(STEEL, shade))
        yield Drawing(f"limb/rib/{side}", rib)
    yield Drawing("limb/edge", circle(0, 0, 7.2, INK))
