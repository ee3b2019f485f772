"""Paper Planes: patchwork beds under a cut-paper sky, with planes and mobiles on strings."""

from random import Random

from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.lights import CORD
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import around, bracketed, face, frill, ring, wrapped
from assets.source.rooms.pen import (
    BLUE,
    CREAM,
    DARK,
    GREEN,
    OAK,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WOOD,
    YELLOW,
    bar,
    both,
    crescent,
    darker,
    each,
    heart,
    lit,
    marks,
    paler,
    polar,
    put,
    star,
)
from assets.source.rooms.playroom import props
from assets.source.rooms.sky import cloud
from assets.source.svg import circle, ellipse, group, line, outline, path, place, polygon, rect

SHEET, SEA_GREEN = "#fff6e8", "#17566a"
PATCHES = "#f08c88", "#f4a878", "#e884a4", "#f4b890"
RAINBOW = RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET


def patch(chance: Random) -> str:
    colour = chance.choice(PATCHES)
    thread = paler(colour, 0.45)
    dots = "".join(circle(x, y, 3, thread) for x in (19, 37) for y in (19, 37))
    motif = chance.choice((heart(28, 29, 11, thread), star(28, 29, 11, thread), dots, ""))
    seams = "".join(f"M{n} 7h5M{n} 49h5M7 {n}v5M49 {n}v5" for n in (11, 21, 31, 41))
    cloth = rect(0, 0, 56, 56, "#d87080") + rect(1.5, 1.5, 53, 53, colour, 7)
    return cloth + line(seams, thread, 1.4) + motif


def turned_sheet(chance: Random) -> str:
    hem = group(frill(-28, -4, 4, 28, 24, SHEET), **outline(3))
    return hem + rect(0, 0, 56, 20, SHEET) + rect(0, 13, 56, 4, "#88d0e8")


def ribbon(chance: Random) -> str:
    return rect(0, 14, 56, 28, "#68c0c8") + line("M0 28l14 -7l28 14l14 -7", SHEET, 4)


GROUND = Ground(
    patch, turned_sheet, 23, SHEET, "#ffd8c0", "#70305c", ribbon, bracketed(SHEET, BLUE)
)


def dart(colour: str) -> Drawing:
    """A paper plane that flies right, 200 by 90."""
    return [
        path("M96 30L-56 52L-62 86Z", darker(colour, 0.3)),
        path("M96 30L-70 4L-56 42Z", paler(colour, 0.2)),
        path("M96 30L-56 50L-96 68Z", colour),
    ]


def wallpaper() -> Drawing:
    """Stars and looping flights, 840 square."""
    stripes = each(range(-420, 420, 120), lambda x: rect(x, 0, 60, 840, "#1a5c70"))
    loop = "M-260 60C-160 90 -60 40 -80 -14S-190 -20 -140 30S-30 30 0 4"
    trail = path(loop, stroke="#3c8c98", stroke_width=4, stroke_dasharray="12 12")
    flight = trail + path("M76 -24L6 -16L18 -2L4 20Z", "#4c9ca4")
    chance = Random(4)
    stars = "".join(
        star(x + chance.uniform(-40, 40), y + chance.uniform(-40, 40), 10, "#4c9890", x + y)
        for x in range(-336, 420, 168)
        for y in range(70, 840, 140)
    )
    clouds = cloud(230, 150, 1.5, "#27748a") + cloud(-210, 570, 1.8, "#27748a")
    flights = place(flight, x=-110, y=220), place(flight, x=300, y=640, turn=-10)
    return [lit(bar(0, 840, 840, SEA_GREEN), stripes, stars, clouds, *flights)]


def cloud_bank() -> Drawing:
    """Three layers of scalloped paper, 2240 by 900, with a rainbow standing in them."""
    hues = "#786878", "#788078", "#689078", "#388880", "#307898"
    parts = [lit(*(ring(-120, 450, 420 - n * 26, hue, 27) for n, hue in enumerate(hues)))]
    for seed, (y, colour) in enumerate(((400, "#4898a0"), (500, "#34808c"), (610, "#226074"))):
        chance = Random(seed)
        heaps = [(x + seed * 50, chance.uniform(70, 116)) for x in range(-1120, 1120, 140)]
        for drop, fill in ((0, paler(colour, 0.16)), (9, colour)):
            row = (circle(x, y + drop + 110 - r, r, fill) for x, r in heaps)
            parts.append(lit(wrapped(2240, *row), bar(y + 40, 2240, 900 - y, fill)))
    return parts


PROPS, MIDDLE, FAR = Catalogue("prop"), Catalogue("middle"), Catalogue("far")
INLAYS, SOLIDS = Catalogue("inlay"), Catalogue("solid")


def perch(colour: str) -> Drawing:
    """A plane big enough to stand on, 392 by 112, with its wing level."""
    return [
        path("M186 8L-140 40L-156 106Z", darker(colour, 0.22)),
        path("M188 5H-188L-150 58Z", colour),
        marks(path("M188 5H-188L-178 19Z", paler(colour, 0.7)), star(-126, 33, 13, SHEET)),
        marks(line("M-92 30L40 17", darker(colour, 0.15), 3)),
    ]


PAPERS = {"yellow": YELLOW, "pink": PINK, "blue": BLUE, "orange": ORANGE, "white": SHEET}
for name, paper in PAPERS.items():
    SOLIDS.add(f"plane-{name}", 392, 112, perch(paper), "fixed")
    PROPS.add(
        f"dart-{name}",
        200,
        90,
        dart(paper),
        "fixed",
        motion="bob",
        poke="spin",
        sound="puff",
        throws="confetti",
    )
    MIDDLE.add(
        f"flight-{name}",
        200,
        90,
        dart(paper),
        "fixed",
        motion="travel bob",
        motion_size=1100,
        motion_seconds=9,
    )


def sun(x: float, y: float, r: float) -> Drawing:
    rays = (polar(x, y, r * (1.45 - n % 2 * 0.4), n * 15) for n in range(24))
    return [polygon(rays, ORANGE), circle(x, y, r, YELLOW), face(x, y, r / 58)]


CHARMS: dict[str, Drawing] = {
    "sun": sun(0, 190, 46),
    "star": [star(0, 190, 66, PINK), face(0, 192, 0.5)],
    "moon": [crescent(0, 186, 60, CREAM), marks(line("M-42 186q8 9 16 0", DARK, 3))],
    "cloud": [
        "".join(circle(x, 190 - r, r, SHEET) for x, r in ((-46, 26), (0, 40), (46, 26)))
        + bar(164, 92, 26, SHEET),
        face(0, 162, 0.6, awake=False),
        each((-36, 0, 36), lambda x: heart(x, 226 - abs(x) / 3, 11, BLUE)),
    ],
}
for name, charm in CHARMS.items():
    PROPS.add(
        f"{name}-charm",
        150,
        260,
        [line("M0 0V140", CORD, 3), *charm],
        "hangs",
        motion="sway",
        poke="swing",
        sound="chime",
        throws="sparkles",
    )


@PROPS.piece(1120, 420, "hangs")
def great_mobile() -> Drawing:
    """Charms hang from its beads, 260 and 520 to each side and 400 down."""
    bow = "".join(
        line(
            f"M{-520 + n * 6} {250 + n * 17}Q0 {-150 + n * 44} {520 - n * 6} {250 + n * 17}", c, 22
        )
        for n, c in enumerate(RAINBOW)
    )
    threads = both(line("M520 300V400M260 190V400", CORD, 3)) + line("M0 0V60", CORD, 4)
    puffs = both(*(circle(x, y, 44, SHEET) for x, y in ((510, 300), (462, 316), (484, 268))))
    beads = both(circle(520, 400, 12, YELLOW), circle(260, 400, 12, PINK))
    return [threads, bow, puffs, beads, *sun(0, 210, 110)]


@PROPS.piece(150, 330, "fixed", poke="squash", sound="chime", throws="sparkles")
def hoop() -> Drawing:
    beads = (polar(0, 0, 1, n * 20) for n in range(18))
    return [
        ellipse(0, 165, 54, 148, "none", **outline(9, CREAM)),
        "".join(
            circle(x * 54, 165 + y * 148, 13, RAINBOW[n % 6]) for n, (x, y) in enumerate(beads)
        ),
    ]


def pillow(colour: str) -> Drawing:
    """220 by 100."""
    return [
        path("M-104 10Q0 26 104 10Q90 54 104 98H-104Q-90 54 -104 10Z", colour),
        marks(each((-72, 72), lambda x: rect(x - 5, 0, 10, 100, SHEET))),
        face(0, 56, 0.8, awake=False),
    ]


for name, cover in (("blue", BLUE), ("yellow", YELLOW)):
    PROPS.add(f"{name}-pillow", 220, 100, pillow(cover), poke="squash", throws="feathers")


@PROPS.piece(200, 280, poke="swing", sound="puff")
def windsock() -> Drawing:
    hoops = each((-36, 24), lambda x: rect(x, 0, 30, 100, SHEET))
    return [
        path("M-68 14L94 40V62L-68 78Z", RED),
        marks(hoops),
        rect(-80, 8, 12, 272, WOOD, 5) + circle(-74, 12, 11, YELLOW),
    ]


def pilot() -> Drawing:
    """A bear in goggles on a paper plane, 400 by 260."""
    goggles = bar(34, 84, 8, OAK) + both(circle(17, 38, 15, OAK), circle(17, 38, 10, BLUE))
    return [
        line("M-30 92Q-80 60 -110 84T-176 64", RED, 16),
        *put(props.teddy(), 0, 10, 0.64),
        goggles,
        *put(dart(SHEET), 0, 84, 1.95),
    ]


PROPS.add("pilot", 400, 260, pilot(), "fixed", motion="bob", poke="hop", throws="hearts")


@PROPS.piece(112, 224, "stacks")
def bedpost() -> Drawing:
    return [
        bar(-20, 56, 264, WOOD),
        bar(84, 84, 20, YELLOW, 10) + bar(128, 84, 20, YELLOW, 10),
        ellipse(0, 116, 48, 17, RED),
    ]


@PROPS.piece(140, 150, poke="hop", sound="tock")
def bedknob() -> Drawing:
    return [bar(110, 84, 40, WOOD, 12), circle(0, 62, 58, YELLOW), face(0, 64, 0.9, awake=False)]


@PROPS.piece(672, 200)
def bed_rail() -> Drawing:
    return [
        each(range(-280, 281, 80), lambda x: rect(x - 10, 50, 20, 150, darker(WOOD, 0.12))),
        path("M-330 60Q0 -50 330 60V96Q0 10 -330 96Z", WOOD),
        marks(heart(0, 30, 17, RED), both(star(110, 36, 13, CREAM))),
        both(rect(304, 40, 28, 160, WOOD, 12)),
    ]


@MIDDLE.piece(720, 860)
def bunk_bed() -> Drawing:
    """A bear sleeps in the top bunk, and a rabbit below."""
    parts: Drawing = []
    for y, sleeper, quilt in ((280, props.teddy(), BLUE), (640, props.rabbit(), PINK)):
        parts = [
            *parts,
            *put(pillow(SHEET), -210, y - 100),
            *put(sleeper, -190, y - 200, 0.85),
            path(f"M-290 {y}V{y - 56}Q-60 {y - 130} 300 {y - 70}V{y}Z", quilt),
            marks(*(star(x, y - 46, 20, CREAM) for x in range(-100, 300, 90))),
            bar(y, 640, 44, WOOD),
            frill(-290, y - 8, 10, 58, 8, quilt, CREAM),
        ]
    rungs = each(range(360, 860, 80), lambda y: rect(130, y, 110, 14, YELLOW))
    return [
        *parts,
        both(rect(300, 70, 42, 790, WOOD, 10)),
        both(circle(321, 50, 36, YELLOW)),
        rungs + each((120, 236), lambda x: rect(x, 250, 16, 610, YELLOW, 8)),
    ]


@MIDDLE.piece(520, 560)
def paper_windmills() -> Drawing:
    parts = []
    for x, y, size, colour in ((-140, 270, 1, PINK), (150, 330, 0.9, BLUE), (10, 140, 1.3, YELLOW)):
        vanes = "".join(
            place(path("M0 0V-100L54 -50Z", colour if n % 2 else CREAM), turn=n * 60 + x)
            for n in range(6)
        )
        parts += [line(f"M{x} {y}L{x / 3} 560", WOOD, 12), place(vanes, x=x, y=y, scale=size)]
        parts.append(circle(x, y, 13, RED))
    return parts


@FAR.piece(420, 760, "hangs")
def paper_cloud() -> Drawing:
    heaps = ((-140, 60), (-50, 96), (56, 78), (144, 54))
    return [
        both(line("M90 0V640", CORD, 4)),
        "".join(circle(x, 750 - r, r, SHEET) for x, r in heaps) + bar(700, 284, 50, SHEET),
        face(-10, 690, 1.3, awake=False),
    ]


INLAYS.add(
    "button",
    112,
    112,
    [
        circle(0, 56, 48, BLUE),
        marks(ring(0, 56, 37, paler(BLUE), 4), around(0, 56, 14, 4, 6, DARK)),
    ],
    "fixed",
)
INLAYS.add(
    "plane-patch",
    168,
    112,
    [bar(6, 156, 100, "#3898b8", 14), *put(dart(SHEET), 0, 26, 0.66)],
    "fixed",
)
INLAYS.add(
    "pocket",
    168,
    168,
    [
        *put(props.rabbit(), 0, 4, 0.66),
        path("M-72 92H72V130Q72 164 0 164T-72 130Z", YELLOW),
        marks(heart(0, 128, 20, RED)),
    ],
    "fixed",
)

DECOR = Decor(
    "planes",
    "#143c58",
    "#88ccd0",
    "#fff8f0",
    [Wall("wallpaper", 840, 840, wallpaper()), Wall("clouds", 2240, 900, cloud_bank())],
    (PROPS, MIDDLE, FAR, INLAYS, SOLIDS),
    GROUND,
    hilly=True,
)
