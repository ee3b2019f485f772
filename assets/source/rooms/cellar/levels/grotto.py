"""Who Turned Out the Light?: a cave of shining toadstools, where an old spider sits knitting."""

from random import Random

from assets.source.rooms.cellar.ground import crystal
from assets.source.rooms.cellar.things import toadstool
from assets.source.rooms.decor import Decor, Wall
from assets.source.rooms.model import Catalogue, Drawing, Ground
from assets.source.rooms.patterns import (
    arch,
    around,
    bracketed,
    diamond,
    edging,
    face,
    frill,
    ring,
    spokes,
    wrapped,
)
from assets.source.rooms.pen import (
    CREAM,
    RED,
    VIOLET,
    bar,
    both,
    darker,
    each,
    glow,
    lit,
    marks,
    paler,
    polar,
)
from assets.source.svg import circle, ellipse, group, line, mix, outline, path, place, rect

ROCK, MOSS, SILK = "#8c74e0", "#8cf0c8", "#c8d0ff"
AQUA, ROSE, AMBER = "#70dcf0", "#f890d0", "#f8c868"


def pebbles(chance: Random) -> str:
    svg = rect(0, 0, 56, 56, "#4c3c9c")
    middle = chance.choice((ROCK, "#9c80e8", "#7c6cd8"))
    for x, y, colour in ((28, 14, middle), (0, 42, "#8070dc"), (56, 42, "#8070dc")):
        svg += rect(x - 26, y - 12, 52, 24, colour, 12)
        svg += line(f"M{x - 15} {y - 6}h16", paler(colour, 0.25), 3)
    if chance.random() < 0.16:
        svg += diamond(chance.uniform(18, 38), 15, 5, 8, chance.choice((AQUA, ROSE)))
    return svg


def moss(chance: Random) -> str:
    tufts = group(frill(0, 18, 3, 56 / 3, 3, "#58c8a8"), **outline(2.5))
    return tufts + edging(MOSS, "#58c8a8") + circle(chance.uniform(10, 46), 12, 2.4, CREAM)


def vein(chance: Random) -> str:
    gems = (
        diamond(x, 28, 9, chance.uniform(11, 19), chance.choice((AQUA, ROSE))) for x in (14, 42)
    )
    return rect(0, 19, 56, 18, "#382c80") + "".join(gems)


GROUND = Ground(pebbles, moss, 23, MOSS, "#d0c0ff", "#201850", vein, bracketed(MOSS, VIOLET))


def cavern() -> Drawing:
    """Arches of dripstone one behind another, 1120 by 840, repeating both ways."""
    chance, svg = Random(4), bar(0, 1120, 840, "#2c2868")
    for colour, count, size in (("#343480", 16, 1.0), ("#241e58", 7, 1.3)):
        rocks = ""
        for n in range(count):
            x, y = -560 + n * 1120 / count, n * 347 % 840
            fangs = "".join(
                path(f"M{u - 32} 0q22 40 32 {long}q10 {40 - long} 32 {-long}Z", colour)
                for u, long in ((-56, 80), (0, 170), (56, 120))
            )
            rocks += place(ellipse(0, -10, 110, 40, colour), fangs, x=x, y=y, scale=size)
        svg += "".join(place(wrapped(1120, rocks), y=y) for y in (-840, 0, 840))
    for _ in range(90):
        spark = chance.uniform(-550, 550), chance.uniform(10, 830)
        svg += circle(*spark, chance.uniform(1.5, 4), chance.choice((AQUA, MOSS)), opacity=0.55)
    return [lit(svg)]


PROPS, MIDDLE, INLAYS = Catalogue("prop"), Catalogue("middle"), Catalogue("inlay")


def web(y: float, r: float) -> Drawing:
    """Hung with beads of light."""
    threads = spokes(0, y, r, 10, SILK, 2.5)
    for part in (0.3, 0.5, 0.7, 0.9):
        corners = [polar(0, y, r * part, a) for a in range(0, 361, 36)]
        sags = "".join(f"A{r * part} {r * part} 0 0 0 {u:.1f} {v:.1f}" for u, v in corners[1:])
        threads += line(f"M0 {y - r * part}{sags}", SILK, 2.5)
    beads = around(0, y, r * 0.9, 10, 7, AMBER) + around(0, y, r * 0.5, 10, 5, AQUA)
    return [lit(group(threads, opacity=0.35), group(beads, opacity=0.8))]


def yarn(x: float, y: float, r: float, colour: str) -> Drawing:
    turns = each(
        (-0.5, 0, 0.5),
        lambda u: line(
            f"M{x - r} {y + u * r}q{r} {-r * 0.1} {r * 1.7} {-r * 0.8}", darker(colour), 3
        ),
    )
    return [circle(x, y, r, colour), marks(turns)]


@PROPS.piece(
    620,
    600,
    "hangs",
    motion="bob",
    motion_size=8,
    poke="stay",
    sound="purr",
    throws="hearts",
    light="#ffd0e8",
    light_radius=620,
)
def grandmother() -> Drawing:
    """She is knitting a sock for each of her feet."""
    legs = ("M60 290Q200 150 250 250", "M70 320Q230 250 262 350", "M60 350Q190 350 196 450")
    slippers = ((254, 262), (266, 362), (200, 462))
    stripes = each(range(430, 590, 36), lambda y: bar(y, 200, 16, CREAM))
    return [
        bar(0, 5, 170, SILK),
        both(*(line(leg, VIOLET, 20) for leg in legs)),
        both(*(ellipse(x, y, 30, 20, ROSE) for x, y in slippers)),
        ellipse(0, 320, 112, 96, VIOLET),
        path("M-112 290Q0 250 112 290L0 400Z", AQUA),
        circle(0, 112, 38, CREAM),
        circle(0, 216, 88, paler(VIOLET, 0.2)),
        path("M-90 206A90 84 0 0 1 90 206Q30 196 0 156Q-30 196 -90 206Z", CREAM),
        face(0, 236, 1.6),
        both(ring(32, 223, 25, AMBER, 5)) + line("M-8 221h16", AMBER, 5),
        path("M-40 410H40V530Q96 530 96 564T40 596H-10Q-40 596 -40 560Z", RED),
        marks(stripes),
        both(line("M-30 424L120 380", AMBER, 7)),
        both(line("M90 350Q110 400 62 400", paler(VIOLET, 0.2), 20)),
    ]


for name, colour in (("aqua", AQUA), ("rose", ROSE), ("amber", AMBER)):
    dim = mix(colour, "#403878", 0.7)
    PROPS.add(
        f"{name}-lamp",
        220,
        210,
        toadstool(0, 210, 1.5, 0, dim),
        frames=[[glow(0, 104, 104, colour, 0.8), *toadstool(0, 210, 1.5, 0, paler(colour, 0.15))]],
        poke="switch",
        sound="chime",
        throws="sparkles",
        light=colour,
        light_radius=520,
    )
    MIDDLE.add(
        f"{name}-giant",
        560,
        560,
        [
            *toadstool(-150, 560, 2.4, -12, darker(colour, 0.45)),
            *toadstool(30, 560, 5.2, 4, darker(colour, 0.35)),
        ],
        light=colour,
        light_radius=400,
        light_at="310,170",
    )
    PROPS.add(f"{name}-yarn", 76, 76, yarn(0, 39, 36, colour), poke="hop")


def cluster(colour: str) -> Drawing:
    """150 by 120."""
    shards = ((-30, 58, -30), (30, 70, 26), (0, 104, -3))
    return [
        glow(0, 64, 60, colour, 0.5),
        lit(*(crystal(*shard, colour) for shard in shards)),
        ellipse(0, 114, 52, 9, ROCK),
    ]


for name, colour in (("aqua", AQUA), ("rose", ROSE)):
    PROPS.add(
        f"{name}-crystal",
        150,
        120,
        cluster(darker(colour, 0.2)),
        poke="squash",
        poke_size=0.3,
        sound="chime",
        throws="sparkles",
        light=colour,
        light_radius=240,
    )
MIDDLE.add("web", 520, 520, web(260, 256), "fixed", light=SILK, light_radius=320)


def nursery(colour: str) -> Drawing:
    """168 by 120: a glow-worm asleep in a hollow."""
    body = each((-44, -22, 0), lambda x: circle(x, 92, 17, colour))
    return [
        lit(path(arch(0, 116, 156, 110), "#181040")),
        glow(-8, 72, 46, colour, 0.7),
        lit(body, circle(28, 84, 26, colour)),
        face(28, 86, 0.46, awake=False),
        path("M6 68Q20 30 62 44L50 70Z", ROSE),
    ]


for name, colour in (("green", "#68b890"), ("amber", "#c09858")):
    INLAYS.add(
        f"{name}-sleeper", 168, 120, nursery(colour), "fixed", light=colour, light_radius=170
    )

DECOR = Decor(
    "grotto",
    "#161238",
    "#9c94e0",
    "#f0e8ff",
    [Wall("wallpaper", 1120, 840, cavern())],
    (PROPS, MIDDLE, INLAYS),
    GROUND,
    hilly=True,
)
