"""The parts of the four robots, facing right. `game.view.robots.puppet` puts them together."""

from collections.abc import Iterator

from assets.source.sprites.builds import BUILDS, SCREEN, Build
from assets.source.sprites.paint import (
    CREAM,
    FINE,
    PINK,
    SLATE,
    STEEL,
    WHITE,
    Drawing,
    ball,
    dark,
    gleam,
    heart_shape,
    lit,
    oval,
    slab,
    winder,
)
from assets.source.svg import INK, circle, ellipse, line, mix, outline, path, place, rect

NECK = slab(-9, -5, 18, 9, SLATE, 3, 3)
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
        "aside": place(eyes(7.5, 4.8) + smile, x=-7),
        "down": eyes(6, 5.2, 2) + stroke("M-3 13H3", 2.4),
    }
    return {name: cheeks + look for name, look in looks.items()}


def head_from_behind(build: Build) -> str:
    """Placed by the neck."""
    vents = line("M-12 -41H12M-12 -33H12M-12 -25H12", dark(build.tin, 0.7), 3.2)
    return NECK + build.skull(vents)


def body_from_behind(build: Build) -> str:
    """Placed by the hips."""
    return build.body(False) + circle(0, -26, 6, SLATE, **FINE)


def heel(build: Build) -> str:
    """A boot from behind, placed by the middle of its sole."""
    upper = lit("M-12 -4V-12Q-12 -21 0 -21Q12 -21 12 -12V-4Z", build.tin, -21, 0, 3.5)
    return upper + rect(-13.5, -7, 27, 6, CREAM, 3, **FINE)


def key_from_behind(build: Build) -> str:
    """End on, placed by its shaft."""
    wings = (
        place(lit(heart_shape(8), build.key, -9, 10, 2.6), y=-10)
        if build.heart
        else lit(oval(0, -11, 6.5, 8.5), build.key, -20, 0, 2.6) + ellipse(0, -12, 2.2, 3, INK)
    )
    return wings + place(wings, turn=180) + circle(0, 0, 4.4, build.key, **outline(2.4))


def boot(build: Build, shade: float) -> str:
    """Placed by the middle of the sole, under the ankle."""
    tin, sole = dark(build.tin, shade), mix(CREAM, "#a99be0", shade)
    return (
        lit(build.boot, tin, -21, 0, 3.5)
        + rect(-14, -7, 36.5, 6, sole, 3, **FINE)
        + gleam("M10 -12.5Q14 -12.5 16 -10.5", 2.2, 0.7 - shade)
    )


def mitten(shade: float) -> str:
    colour = mix(CREAM, "#a99be0", shade)
    thumb = ellipse(6.5, -4.5, 4.2, 3.6, colour, **FINE)
    return thumb + lit(oval(0, 0, 8.2, 8.2), colour, -8, 9, 3) + circle(5.6, -4, 2.7, colour)


def drawings() -> Iterator[Drawing]:
    for seat, build in enumerate(BUILDS):
        name = f"robot{seat}"
        for mood, face in faces(build.glow).items():
            yield Drawing(f"{name}/head/{mood}", NECK + build.head(face))
        yield Drawing(f"{name}/body", build.body(True))
        yield Drawing(f"{name}/back/head", head_from_behind(build))
        yield Drawing(f"{name}/back/body", body_from_behind(build))
        yield Drawing(f"{name}/back/boot", heel(build))
        yield Drawing(f"{name}/back/key", key_from_behind(build))
        yield Drawing(f"{name}/boot/near", boot(build, 0))
        yield Drawing(f"{name}/boot/far", boot(build, 0.18))
        yield Drawing(f"{name}/shoulder", ball(0, 0, 7, dark(build.tin, 0.12), 3))
        yield Drawing(f"{name}/antenna", build.antenna)
        for frame in range(KEY_FRAMES):
            yield Drawing(f"{name}/key/{frame}", winder(build.key, frame / KEY_FRAMES, build.heart))
    for side, shade in (("near", 0.0), ("far", 0.3)):
        yield Drawing(f"limb/hand/{side}", mitten(shade))
        rib = circle(0, 0, 4.9, dark(SLATE, shade)) + circle(0, -0.5, 4, dark(STEEL, shade))
        yield Drawing(f"limb/rib/{side}", rib)
    yield Drawing("limb/edge", circle(0, 0, 7.2, INK))
