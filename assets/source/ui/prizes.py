"""Icons for the rewards and the special levels, each in a box 100 units square."""

from assets.source.rewards import hats, toys, trails
from assets.source.svg import INK, circle, line, outline, place, polygon
from assets.source.ui.brush import STEEL, WHITE, WOOD, burst, disc, inked, shine, slab, tube
from game.view.palette import CORAL, CREAM, GOLD, SKY, TEAL


def drawings() -> dict[str, str]:
    bands = zip((36, 26, 16), (CORAL, GOLD, SKY), strict=True)
    return {
        "wardrobe": place(*hats.top_hat(), x=50, y=82, scale=1.3),
        "toy-shelf": place(*toys.rocking_horse()[1], x=50, y=84, scale=0.62)
        + slab(5, 83, 90, 12, WOOD, 4),
        "slot-hat": place(*hats.party(), x=50, y=86, scale=1.4),
        "slot-paint": tube("M58 40 L84 10", WOOD, 7, 4)
        + slab(18, 36, 58, 56, STEEL, 8)
        + inked(
            "M16 36 H78 V52 q-6 8 -12 0 v14 q-7 10 -14 0 V54 q-8 8 -16 2 q-8 16 -20 -2 Z", CORAL, 4
        )
        + shine("M27 70 v12"),
        "slot-trail": "".join(
            tube(f"M{46 - r} 84 A{r + 20} {r + 20} 0 0 1 66 {64 - r}", c, 8, 3) for r, c in bands
        )
        + polygon(burst(72, 38, 26, 14), CREAM, **outline(4.5))
        + place(trails.stardust(0), x=74, y=80),
        "bare": circle(50, 50, 32, "none", **outline(18))
        + circle(50, 50, 32, "none", **outline(9, CREAM))
        + line("M35 65 L65 35", INK, 18)
        + line("M28 72 L72 28", CREAM, 9),
        "give-back": tube("M16 56 A35 35 0 1 0 24 26", CREAM, 5, 4)
        + inked("M8 16 L38 34 L10 46 Z", CREAM, 4)
        + inked("M40 36 H62 L72 48 L51 72 L30 48 Z", TEAL, 4)
        + line("M33 48 H69 M45 48 L51 68 L57 48", WHITE, 2, opacity=0.7),
        "news": disc(50, 50, 42, CORAL) + polygon(burst(50, 50, 32, 10, 4), WHITE),
        "finale": place(*hats.crown(), x=50, y=80, scale=1.3),
        "challenge": inked("M60 5 L18 57 H44 L36 95 L84 39 H56 Z", GOLD)
        + line("M52 24 L34 48", WHITE, 4, opacity=0.7),
    }
