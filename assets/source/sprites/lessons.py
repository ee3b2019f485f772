"""The signs' pictures of ground, machines, attachments and the enemies that notice."""

from assets.source.sprites import attachments, blocks, hunters, machines, switches
from assets.source.sprites.paint import GOLD, SKY, WHITE, WOOD, star_shape
from assets.source.sprites.sketches import PENCIL, doll, ground, pointer
from assets.source.sprites.water import ICE
from assets.source.svg import INK, group, line, outline, path, place, rect

FLOOR = 32


def _pool(top: float) -> str:
    """Drawn over whatever is in it."""
    wave = f"M-44 {top}" + "q5.5 -5 11 0t11 0" * 4
    return path(wave + "V40H-44Z", SKY, opacity=0.45) + line(wave, "#2f86d0", 2.6)


def _gate(x: float, shut: bool, channel: str = "red") -> str:
    colour = switches.COLOURS[channel]
    bars = rect(x, -22, 16, FLOOR + 22, colour, 3, **outline(2))
    bars += "".join(rect(x + 5, y, 6, 6, INK, 2) for y in (-16, -4, 8, 20))
    dashes = "".join(f"M{u} {y}v6" for u in (x, x + 16) for y in (-12, 0, 12, 24))
    raised = rect(x, -26, 16, 9, colour, 3, **outline(2))
    return bars if shut else line(dashes, colour, 2.2) + raised


def _crate(x: float, y: float) -> str:
    return place(blocks.crate(), x=x, y=y - 15, scale=0.28)


def _brick(x: float, y: float, scale: float = 0.4, turn: float = 0) -> str:
    return place(place(blocks.brick(), x=-28, y=-28), x=x, y=y, scale=scale, turn=turn)


def _mirrored(svg: str) -> str:
    return group(svg, transform="scale(-1 1)")


def _streaks(x: float, y: float) -> str:
    return line(f"M{x} {y - 24}h-13M{x - 2} {y - 15}h-19M{x} {y - 6}h-11", PENCIL, 2.4)


def _bang(x: float, y: float) -> str:
    return place(path(star_shape(8, 4), GOLD, **outline(2)), x=x, y=y)


def ground_pictures(after: bool) -> dict[str, str]:
    ladder = line("".join(f"M-14 {y}h24" for y in range(-22, 32, 11)), WOOD, 4)
    ladder += line("M-14 -30V32M10 -30V32", INK, 6) + line("M-14 -30V32M10 -30V32", SKY, 2.6)
    hill = path("M-42 38V32H-26L22 2H42V38Z", WOOD, **outline(2))
    rink = rect(-42, 24, 84, 13, ICE, 3, **outline(2)) + line(
        "M-28 33l5 -5M-20 33l5 -5M18 33l5 -5", WHITE, 2.4
    )
    return {
        "slope": hill + pointer("M-34 -10L-6 -28", -5, -29, -32)
        + (doll(28, 2) if after else doll(-18, 27)),
        "ice": rink + (_streaks(6, 24) + place(doll(0, 0, True), x=26, y=25, turn=-16) if after
                       else doll(-26, 24) + pointer("M-8 8H24", 26, 8, 0)),
        "climb": ground(-42, FLOOR, 84) + ladder + pointer("M30 20V-22", 30, -24, -90)
        + doll(-2, 2 if after else FLOOR, True),
        "swim": pointer("M-26 -12Q-14 -38 8 -30", 10, -29, 24)
        + (doll(28, 0, True) if after else doll(-16, 30, True)) + _pool(14)
        + ground(20, 4, 24, 36),
        "dive": pointer("M28 -10V26", 28, 28, 90)
        + (place(doll(0, 17, True), x=-8, y=16, turn=150) if after else doll(-12, -2, True))
        + _pool(-18),
    }  # fmt: skip


def toy_pictures(after: bool) -> dict[str, str]:
    floor = ground(-42, FLOOR, 84)
    wall = _brick(-24, -22) + _brick(24, -22)
    bits = _brick(-7, -32, 0.17, -30) + _brick(8, -33, 0.17, 25)
    door = blocks.beyond() + ("" if after else place(blocks.door_leaf("#5fd0c4", True), x=-42))
    gun = place(blocks.launcher(), _mirrored(blocks.barrel()), x=30, y=19, scale=0.3)
    cork = _mirrored(hunters.cork("dizzy" if after else "open"))
    return {
        "push": floor + pointer("M-14 -20H24", 26, -20, 0)
        + place(doll(-22, FLOOR, True), _crate(4, FLOOR), x=18 if after else -6),
        "recall": floor + place(blocks.crate_place(PENCIL), x=-4, y=12, scale=0.36)
        + pointer("M-4 -16V-30", -4, -32, -90)
        + (_crate(-4, FLOOR) + doll(28, FLOOR) if after else doll(-4, FLOOR)),
        "switch": floor + _gate(22, not after)
        + place(switches.button("red", after), x=-16, y=FLOOR, scale=0.42)
        + doll(-16, 21 if after else -2, not after),
        "plate": floor + _gate(24, not after)
        + place(switches.plate("red", after), x=2, y=FLOOR - 1, scale=0.36)
        + _crate(2 if after else -27, FLOOR - 2 * after) + pointer("M-34 -14H-4", -2, -14, 0),
        "break": floor + wall + pointer("M30 24V2", 30, 0, -90)
        + (bits + doll(0, 14, True) if after else _brick(0, -22) + doll(0, FLOOR)),
        "warp": floor + place(door, blocks.doorframe("#ff8fb1"), x=-10, y=FLOOR, scale=0.35)
        + pointer("M30 18V-18", 30, -20, -90)
        + (place(doll(0, 0), x=-10, y=26, scale=0.6) if after else doll(-10, FLOOR)),
        "cork": floor + gun + place(cork, x=-18 if after else 2, y=19, scale=0.42)
        + (doll(-18, 10) + _bang(4, 0) if after else doll(-22, -2, True)),
    }  # fmt: skip


def machine_pictures(after: bool) -> dict[str, str]:
    floor, lamp = ground(-42, FLOOR, 84), switches.badge("red", after)
    tin = rect(-15, 0, 30, 17, SKY, 2, **outline(2)) + ground(-15, 0, 30, 5)
    gusts = line("M-12 0v12M0 4v14M12 0v12", PENCIL, 2.4)
    flow = "".join(pointer(f"M{x} {y}h14", x + 16, y, 0) for x, y in ((-36, 31), (-4, 31)))
    clock = switches.badge("clock", after) + switches.dial(0.85 if after else 0.15)
    return {
        "spring": ground(-42, FLOOR, 34) + ground(16, 8, 26, 31)
        + place(machines.slanted_spring(64 if after else 36), x=-25, y=FLOOR, scale=0.4)
        + pointer("M-12 4Q2 -26 22 -30", 24, -30, -8)
        + (doll(28, 8, True) if after else doll(-29, 8, True)),
        "ride": pointer("M-26 -28H26", 28, -28, 0) + line("M-24 28H24", PENCIL, 1.5)
        + place(tin, doll(0, 0), x=22 if after else -22, y=20),
        "machine": floor + place(switches.button("red", after), x=-24, y=FLOOR, scale=0.42)
        + doll(-24, 21 if after else -2, not after) + pointer("M37 20V-16", 37, -18, -90)
        + place(tin, place(lamp, y=10, scale=0.36), x=13, y=-24 if after else 14),
        "fan": floor + place(machines.fan(after / 2), y=-28, turn=180, scale=0.4)
        + place(gusts, y=-13 + 5 * after) + pointer("M32 -18V16", 32, 18, 90)
        + (doll(-2, FLOOR) if after else doll(-28, 14, True)),
        "current": doll(22 if after else -22, 16, True) + _pool(0) + flow,
        "blink": floor + _gate(-2, not after, "clock") + place(clock, x=-27, y=-24, scale=0.42)
        + doll(29 if after else -24, FLOOR, after),
    }  # fmt: skip


def attachment_pictures(after: bool) -> dict[str, str]:
    def worn(kind: str, x: float, y: float) -> str:
        return place(attachments.displayed(kind), x=x, y=y, scale=0.42)

    banks = ground(-42, FLOOR, 22) + ground(20, FLOOR, 22)
    cap = place(attachments.cap(), place(attachments.rotor(0, True), y=-30), y=-30, scale=0.3)
    key = place(attachments.big_key(0, True), x=-5, y=-13, scale=0.3)
    return {
        "wall-jump": ground(-43, -38, 10, 76) + ground(33, -38, 10, 76)
        + pointer("M-10 22L18 8L-12 -12", -14, -13, -146) + worn("magnets", 8, -24)
        + (_mirrored(doll(-22, 18, True)) if after else doll(-22, 38, True)),
        "glide": ground(-42, 12, 20, 27) + ground(20, FLOOR, 22)
        + pointer("M-14 -30L32 -14", 34, -13, 19)
        + place(doll(0, 0, True), cap, x=16 if after else -18, y=27 if after else 8),
        "dash": banks + pointer("M-26 -28H26", 28, -28, 0)
        + (_streaks(0, 20) + place(key, doll(0, 0, True), x=22, y=20, turn=14) if after
           else place(key, doll(0, 0, True), x=-20, y=20)),
    }  # fmt: skip


def enemy_pictures(after: bool) -> dict[str, str]:
    floor, still = ground(-42, FLOOR, 84), [(0.0, 0.0)] * 4
    bull = _mirrored(hunters.bull("cross", still, 24))
    string = line(f"M4 -40V{14 if after else -22}", PENCIL, 2)
    spider = hunters.spider("cross", 1) if after else hunters.spider("open", 0.3)
    shark = _mirrored(hunters.shark("cross", 0, 1))
    return {
        "dodge": floor + place(bull, x=-4 if after else 22, y=17, scale=0.36)
        + (doll(-2, -2, True) if after
           else doll(-30, FLOOR) + pointer("M-26 -10Q-4 -46 20 -12", 21, -10, 58)),
        "kick": floor + doll(-26, FLOOR, after) + pointer("M-6 -12H26", 28, -12, 0)
        + place(hunters.shell(), x=26 if after else -2, y=20, scale=0.38, turn=90 * after)
        + (_streaks(10, 35) if after else ""),
        "wait": floor + string + place(spider, x=4, y=14 if after else -22, scale=0.42)
        + (doll(-30, FLOOR) if after else doll(-18, FLOOR) + pointer("M28 -20V14", 28, 16, 90)),
        "shark": place(shark, x=-6 if after else 22, y=24, scale=0.42)
        + (doll(-20, 0, True) if after
           else doll(-22, 38, True) + pointer("M-22 -4V-28", -22, -30, -90))
        + _pool(-16),
    }  # fmt: skip


def pictures(after: bool) -> dict[str, str]:
    parts = (ground_pictures, toy_pictures, machine_pictures, attachment_pictures, enemy_pictures)
    return {name: svg for part in parts for name, svg in part(after).items()}
