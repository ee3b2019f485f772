"""The duck is singing in the bath. The magpie takes the plug, and the water runs away."""

from collections.abc import Iterator

from game.view.story import beats
from game.view.story.beats import BIG, HIGH_LEFT, HIGH_RIGHT, IN_LINE, NIGHT_LIGHT
from game.view.story.script import LAST, LEFT, RIGHT, Cue, Script, Set, SetPiece, Thing
from game.view.story.sets import FLOOR

SET = Set(
    "bathroom",
    "lino",
    (
        SetPiece("basin", 230, 790),
        SetPiece("round-window", 760, 570),
        SetPiece("flying-ducks", 1400, 360),
    ),
)
BUBBLES = 6
CAST: tuple[str | Thing, ...] = (
    Thing("gush", "gush"),
    Thing("tap", "tap", furniture=True),
    Thing("suds", "suds"),
    "duck",
    Thing("plug", "plug", dangles=True),
    Thing("tub", "tub", furniture=True),
    *(Thing(f"bubble{n}", "soap-bubble", hovers=True) for n in range(BUBBLES)),
    "magpie",
    NIGHT_LIGHT,
    "robots",
)
TUB, TAP = 1350, 1050
AFLOAT, AGROUND = FLOOR - 178, FLOOR - 128
FULL, EMPTY = (TUB, FLOOR - 170), (TUB, FLOOR - 60)
PLUGGED = (TUB - 130, FLOOR - 250)
PLUMBED = (Cue(0, "tub", to=(TUB, FLOOR)), Cue(0, "tap", to=(TAP, FLOOR)))


def _bubbles_rise(at: float, over: float) -> Iterator[Cue]:
    for n in range(BUBBLES):
        time, bubble, x = at + 0.25 * n, f"bubble{n}", TUB - 170 + 70 * (n * 5 % BUBBLES)
        yield Cue(time, bubble, to=(x, FULL[1] - 50), size=0.2)
        top = (x + 30 - 60 * (n % 2), 330 + 40 * (n % 3))
        yield Cue(time + 0.01, bubble, to=top, size=0.7 + 0.25 * (n % 3), over=over)
        yield Cue(time + over, bubble, opacity=0, sound=None if n % 2 else "prop-pop")


def _swirls(at: float) -> Iterator[Cue]:
    """Round and round, and lower each time."""
    for n, aside in enumerate((-70, 90, -40, 20)):
        to = (TUB + aside, AFLOAT + (AGROUND - AFLOAT) * (n + 1) / 4)
        way = LEFT if aside < 0 else RIGHT
        yield Cue(at + 0.4 * n, "duck", "flail", "gasp", to, 0.4, facing=way, sound="paddle")


TROUBLE = Script(
    "bathroom-trouble",
    "2",
    SET,
    "mischief",
    seconds=16.4,
    poster=4.7,
    cast=CAST[1:],
    cues=(
        *PLUMBED,
        *beats.magpie_waits(HIGH_LEFT),
        *_bubbles_rise(0, 2.4),
        Cue(0, "camera", to=(1200, 520), size=1.45),
        Cue(0, "suds", to=FULL),
        Cue(0, "plug", to=PLUGGED),
        Cue(0, "duck", "dance", to=(TUB, AFLOAT), size=BIG),
        Cue(0.3, "duck", mark="song", sound="prop-quack"),
        Cue(1.2, "duck", to=(TUB + 110, AFLOAT), over=1.4),
        Cue(1.7, "duck", mark="song", sound="prop-quack"),
        beats.flies(1.9, (PLUGGED[0], PLUGGED[1] - 8), 1.6, arc=120, then="strut"),
        Cue(3.6, "magpie", "peer", "love", sound="magpie"),
        Cue(4.2, "plug", on="magpie", to=(0, 8), sound="pop"),
        beats.flies(4.2, (1150, 470), 0.5, arc=0),
        Cue(4.3, "duck", "startle", facing=LEFT, mark="startled", sound="notice"),
        beats.flies(5, HIGH_RIGHT, 1.7, arc=110),
        *_swirls(5.1),
        Cue(5.1, "suds", to=EMPTY, size=0.7, over=1.6, sound="lost"),
        Cue(6.7, "duck", "droop", facing=LEFT, mark="puzzled", sound="thud"),
        *beats.promise(7.7, "duck", "plug"),
    ),
)

HELP = Script(
    "bathroom-help",
    LAST,
    SET,
    "friends",
    seconds=18.8,
    poster=6.7,
    cast=CAST,
    cues=(
        *PLUMBED,
        *beats.magpie_waits(HIGH_LEFT),
        Cue(0, "lights", opacity=0),
        Cue(0, "camera", to=(1300, 620), size=1.6),
        Cue(1.2, "camera", to=(930, 550), size=1.2, over=1),
        Cue(0, "suds", to=EMPTY, size=0.7),
        Cue(0, "duck", "cry", to=(TUB + 20, AGROUND), size=BIG, facing=LEFT, sound="sob"),
        *beats.robots_arrive(0.8, then="offer"),
        Cue(0, "plug", held_by="leader", to=(26, -34)),
        Cue(2.2, "duck", "startle", mark="startled", sound="notice"),
        Cue(2.9, "leader", "vow", "keen"),
        Cue(3, "plug", to=PLUGGED, turn=360, over=0.9, arc=330, sound="jump"),
        Cue(3.1, "duck", "gaze", "gasp"),
        Cue(3.9, "plug", sound="pop"),
        # The leader jumps on the tap to turn it on.
        Cue(4, "leader", "crouch", "keen"),
        Cue(4.1, "followers", "gaze"),
        Cue(4.4, "leader", "rise", to=(TAP, FLOOR - 372), over=0.7, arc=170, then="dance"),
        Cue(4.4, "leader", sound="jump"),
        Cue(5.1, "gush", to=(TAP + 108, FLOOR - 290), size=0.2, sound="splash"),
        Cue(5.11, "gush", size=1, over=0.2),
        Cue(5.4, "suds", to=FULL, size=1, over=1.5, sound="paddle"),
        Cue(5.4, "duck", "stretch", to=(TUB + 40, AFLOAT), over=1.5, then="dance"),
        *_bubbles_rise(5.8, 3),
        Cue(6.9, "duck", mark="song", sound="prop-quack"),
        Cue(7.3, "leader", "fall", to=(700, FLOOR), over=0.6, arc=110, then="gaze"),
        Cue(7.3, "followers", "run", to=(550, FLOOR), gap=IN_LINE, over=0.3, then="gaze"),
        Cue(7.4, "gush", opacity=0, over=0.2),
        *beats.thanks(8.2, "duck", 700, leap=260),
        *beats.chase_goes_on(13, "duck"),
    ),
)

SCRIPTS = (TROUBLE, HELP)
