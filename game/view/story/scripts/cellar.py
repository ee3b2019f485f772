"""The mole is riding home with his potatoes. The magpie takes a wheel, and the cart tips over."""

from collections.abc import Iterator
from math import degrees

from game.view.story import beats
from game.view.story.beats import BIG, HIGH_LEFT, HIGH_RIGHT, IN_LINE, NIGHT_LIGHT
from game.view.story.script import LAST, LEFT, RIGHT, Cue, Script, Set, SetPiece, Thing
from game.view.story.sets import FLOOR

SET = Set(
    "cellar",
    "flagstones",
    (
        SetPiece("jam-shelves", 200, 790),
        SetPiece("area-window", 780, 780),
        SetPiece("wall-pipes", 1400, 520),
    ),
)
RADIUS, WHEELBASE = 46, 180
AXLE = FLOOR - RADIUS
CART = 1420
"""Where it stops. It is placed by its back axle, and tips about that."""
TIPPED = -11
SEAT = (-40, -62)
LOAD = ((-186, -136), (-134, -140), (-162, -168))
SPILT = ((1090, FLOOR - 4), (1150, FLOOR + 14), (850, FLOOR - 22))
CAST: tuple[str | Thing, ...] = (
    *(Thing(f"potato{n}", "potato") for n in range(len(LOAD))),
    "mole",
    Thing("cart", "cart"),
    Thing("back", "wheel"),
    Thing("front", "wheel"),
    "magpie",
    NIGHT_LIGHT,
    "robots",
)


def _rolls(at: float, to: float, over: float) -> Iterator[Cue]:
    """The wheels turn by just as much as they travel."""
    yield Cue(at, "cart", to=(to, AXLE), over=over, sound="prop-rattle")
    for wheel in ("back", "front"):
        yield Cue(at, wheel, turn=degrees((to - CART) / RADIUS), over=over)


def _spills(at: float) -> Iterator[Cue]:
    for n, place in enumerate(SPILT):
        yield Cue(at + 0.08 * n, f"potato{n}", to=place, turn=-350, over=0.7, arc=120 + 50 * n)


def _loads(at: float) -> Iterator[Cue]:
    for n, place in enumerate(LOAD):
        potato, time = f"potato{n}", at + 0.25 * n
        yield Cue(time, potato, on="cart", to=place, turn=0, over=0.5, arc=170, sound="knock")


TROUBLE = Script(
    "cellar-trouble",
    "2",
    SET,
    "mischief",
    seconds=16.2,
    poster=4.9,
    cast=CAST,
    cues=(
        *beats.magpie_waits(HIGH_LEFT),
        Cue(0, "camera", to=(1150, 570), size=1.45),
        Cue(0, "cart", to=(1800, AXLE)),
        Cue(0, "back", on="cart", turn=degrees((1800 - CART) / RADIUS)),
        Cue(0, "front", on="cart", to=(-WHEELBASE, 0), turn=degrees((1800 - CART) / RADIUS)),
        *(Cue(0, f"potato{n}", on="cart", to=place) for n, place in enumerate(LOAD)),
        Cue(0, "mole", "wave", on="cart", to=SEAT, size=BIG, facing=LEFT),
        *_rolls(0.01, CART, 2),
        Cue(0.9, "mole", mark="song", sound="prop-toot"),
        # It has been a long night's digging.
        Cue(2.1, "mole", "stretch", sound="yawn"),
        Cue(2.9, "mole", "sleep"),
        beats.flies(2.2, (1070, FLOOR), 1.6, arc=60, then="strut"),
        Cue(3.9, "magpie", "peer", "love", sound="magpie"),
        Cue(4.6, "front", on="magpie", to=(0, 40), turn=-120, over=0.3, sound="pop"),
        beats.flies(4.5, (790, 540), 0.5, arc=0),
        Cue(5, "cart", turn=TIPPED, over=0.2, sound="tumble"),
        *_spills(5.1),
        Cue(5.1, "mole", "flail", "gasp", (980, FLOOR), 0.9, 210, then="startle"),
        beats.flies(5.9, HIGH_RIGHT, 1.5, arc=70),
        Cue(6, "mole", sound="thud"),
        Cue(6.5, "mole", "peer", "gasp", facing=RIGHT, mark="puzzled"),
        *beats.promise(7.5, "mole", "wheel"),
    ),
)

HELP = Script(
    "cellar-help",
    LAST,
    SET,
    "friends",
    seconds=20,
    poster=7.6,
    cast=CAST,
    cues=(
        *beats.magpie_waits(HIGH_LEFT),
        Cue(0, "lights", opacity=0),
        Cue(0, "camera", to=(1250, 640), size=1.6),
        Cue(1.2, "camera", to=(970, 600), size=1.2, over=1),
        Cue(0, "cart", to=(CART, AXLE), turn=TIPPED),
        Cue(0, "back", on="cart"),
        *(Cue(0, f"potato{n}", to=place, turn=-350) for n, place in enumerate(SPILT)),
        Cue(0, "mole", "cry", to=(1570, FLOOR), size=BIG, facing=LEFT, sound="sob"),
        # They bowl the wheel in like a hoop.
        *beats.robots_arrive(0.8),
        Cue(0, "front", to=(-60, AXLE), turn=-1440),
        Cue(0.6, "front", to=(790, AXLE), turn=-540, over=1.4),
        Cue(2.2, "mole", "startle", mark="startled", sound="notice"),
        Cue(2.9, "robots", "run", to=(700, FLOOR), gap=(-112, 0), over=0.2, then="push"),
        Cue(3, "mole", "reach", "worried", to=(1530, FLOOR), over=0.3),
        Cue(3.3, "cart", turn=5, over=0.5, sound="scrape"),
        Cue(3.4, "robots", "crouch", "keen", lag=0, sound="wind_up"),
        Cue(3.9, "robots", "vow", lag=0, sound="kick"),
        Cue(3.9, "front", on="cart", to=(-WHEELBASE, 0), turn=0, over=0.7, arc=50),
        Cue(4.6, "cart", turn=0, over=0.15, sound="latch"),
        Cue(4.7, "mole", "cheer"),
        *_loads(4.8),
        Cue(5.6, "mole", "cheer", on="cart", to=SEAT, over=0.5, arc=170, then="wave", sound="jump"),
        Cue(5.6, "robots", "stand", "happy", to=(700, FLOOR), gap=IN_LINE, over=0.4),
        *_rolls(6.2, 1120, 0.9),
        Cue(6.6, "mole", mark="song", sound="prop-toot"),
        *_rolls(7.2, 1600, 1.1),
        Cue(7.2, "robots", "wave"),
        *_rolls(8.4, CART, 0.7),
        *beats.thanks(9.2, "mole", 700, leap=220),
        *beats.chase_goes_on(14, "mole"),
    ),
)

SCRIPTS = (TROUBLE, HELP)
