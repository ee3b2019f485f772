"""Why the magpie took it, what the friends do about that, and everybody's bow."""

from collections.abc import Iterator

from game.view.story import beats
from game.view.story.beats import NIGHT_LIGHT, WIDE
from game.view.story.script import LAST, LEFT, RIGHT, Cue, Script, Set, Thing

RIDGE, TILES = 726, 900
CHIMNEY, LEDGE = 1330, 526
NEST, HOOK = 1410, (1414, 190)
BY_THE_NEST = (1150, LEDGE)
IN_LINE, IN_A_ROW = (-130, 0), (-180, 0)
CLOSE = (1290, 350)
FIREFLIES = 6
HOME = (
    Thing("chimney", "chimney", furniture=True),
    Thing("nest", "nest/back"),
    "chick",
    Thing("twigs", "nest/front"),
)
BUILT = (
    Cue(0, "chimney", to=(CHIMNEY, RIDGE)),
    Cue(0, "nest", to=(NEST, LEDGE)),
    Cue(0, "twigs", to=(NEST, LEDGE)),
)
LIT = Thing("lit", "lantern/lit", glow=2.2, shines_at=86)


def _fireflies_gather(at: float) -> Iterator[Cue]:
    for n in range(FIREFLIES):
        fly = f"firefly{n}"
        yield Cue(at, fly, to=(-100 - 60 * n, 200 + 70 * (n % 3)))
        yield Cue(at + 0.1 * n + 0.01, fly, to=(1120 - 130 * n, 180 + 90 * (n % 2)), over=1.5)
        enters = at + 2.4 + 0.2 * n
        yield Cue(enters, fly, to=(HOOK[0], HOOK[1] + 80), size=0.4, over=0.8, arc=90)
        yield Cue(enters + 0.8, fly, opacity=0, sound=f"gem-{n + 1}")


ROOF = Script(
    "roof",
    LAST,
    Set(sky="night"),
    "lullaby",
    seconds=33.6,
    poster=7.4,
    cast=(
        *HOME,
        "magpie",
        "robots",
        NIGHT_LIGHT,
        "friends",
        *(
            Thing(f"firefly{n}", "firefly/fly/{}", 6, glow=0.5, hovers=True)
            for n in range(FIREFLIES)
        ),
        Thing("lantern", "lantern/empty", dangles=True),
        LIT,
    ),
    cues=(
        *BUILT,
        Cue(0, "lights", opacity=0),
        Cue(0, "chick", "shiver", to=(NEST, LEDGE - 34), size=1.2, facing=LEFT),
        # They have caught up with her at last.
        *beats.magpie_waits((-100, 420)),
        beats.flies(0.1, (900, 400), 1.8),
        Cue(0, "robots", to=(-200, RIDGE), gap=IN_LINE, size=1.1, lag=0),
        Cue(0.7, "robots", "run", to=(700, RIDGE), gap=IN_LINE, over=1.7, then="vow"),
        # Her chick is afraid of the dark.
        Cue(3, "camera", to=(1400, 320), size=2),
        Cue(3, "magpie", to=(600, 400)),
        Cue(3.3, "chick", thinks="mark/dark", sound="chirp"),
        Cue(5, "camera", to=CLOSE, size=1.9, over=1),
        Cue(
            5,
            "magpie",
            "fly",
            "worried",
            to=BY_THE_NEST,
            size=1.15,
            over=1,
            then="peer",
            sound="flap",
        ),
        Cue(6.2, "moon", "calm", to=(1285, LEDGE - 123), over=0.4, sound="twinkle"),
        Cue(6.5, "chick", "stand", "love"),
        Cue(6.7, "magpie", "stand", "happy"),
        Cue(7, "chick", "dance", mark="love", sound="hug"),
        # But so is the child.
        Cue(8.8, "camera", to=(870, 480), size=1.2),
        Cue(8.8, "robots", "startle", then="droop", over=0.9),
        Cue(9.8, "leader", thinks="child/head/cry", sound="sob"),
        Cue(10.2, "magpie", "stand", "gasp", facing=LEFT),
        Cue(11.4, "magpie", "droop"),
        # She gives it back.
        Cue(12.3, "magpie", "peer", "worried", facing=RIGHT),
        Cue(12.5, "moon", "worried", held_by="magpie", over=0.2),
        *beats.turns(12.9, LEFT),
        Cue(
            12.9, "magpie", "fly", "worried", to=(950, RIDGE), over=0.9, then="droop", sound="flap"
        ),
        Cue(13.7, "leader", "offer", "worried"),
        Cue(14, "moon", held_by="leader", to=(34, -50), over=0.4, facing=RIGHT),
        Cue(13.6, "chick", "cry", sound="sob"),
        Cue(14.6, "magpie", "droop", "cry", to=(1040, RIDGE), over=0.3, arc=20, facing=RIGHT),
        Cue(15, "leader", "offer", "up", mark="puzzled"),
        Cue(15, "followers", "ponder"),
        Cue(16.5, "leader", "offer", mark="idea", sound="twinkle"),
        # Everyone whom they helped comes to help.
        Cue(17.3, "camera", to=WIDE, size=1, over=1),
        Cue(17.4, "followers", "wave", facing=LEFT),
        Cue(0, "friends", to=(-140, TILES), gap=IN_A_ROW, lag=0),
        Cue(
            17.6, "friends", "walk", "happy", to=(1130, TILES), gap=IN_A_ROW, over=2.2, then="gaze"
        ),
        Cue(0.1, "lantern", held_by="first friend", to=(10, -90)),
        Cue(19, "magpie", "startle", facing=LEFT),
        Cue(19, "chick", "shiver"),
        Cue(19.6, "followers", "gaze", facing=RIGHT),
        Cue(20, "first friend", "cheer", sound="jump"),
        Cue(20.1, "lantern", to=HOOK, over=0.9, arc=200),
        Cue(20.4, "magpie", "gaze", "gasp", facing=RIGHT),
        Cue(20.8, "chick", "gaze", "gasp"),
        Cue(21, "first friend", "point"),
        *_fireflies_gather(19.2),
        Cue(22.3, "lit", to=HOOK, opacity=0),
        Cue(22.4, "lit", opacity=1, over=1.2),
        beats.lights(22.8, on=True),
        Cue(23.6, "camera", to=(1300, 360), size=1.9),
        Cue(23.6, "chick", "gaze", "love", sound="chirp"),
        Cue(23.7, "magpie", "fly", "happy", to=(1210, LEDGE), over=0.8, then="peer"),
        Cue(24.5, "magpie", face="happy", mark="love", sound="hug"),
        Cue(24.5, "chick", "cheer"),
        Cue(26, "camera", to=WIDE, size=1),
        Cue(26, "friends", "dance"),
        Cue(26, "followers", "dance", lag=0),
        Cue(26, "moon", "happy"),
        # And she flies them home.
        Cue(
            27,
            "magpie",
            "fly",
            "happy",
            to=(860, RIDGE),
            size=1.5,
            over=1,
            then="peer",
            facing=LEFT,
        ),
        Cue(28.1, "moon", held_by="magpie", over=0.3, facing=LEFT),
        Cue(28.5, "magpie", "stand", "happy"),
        Cue(
            28.5,
            "robots",
            "rise",
            on="magpie",
            to=(-50, -104),
            gap=(-62, 8),
            size=0.7,
            over=0.7,
            arc=190,
            then="sit",
            lag=0.25,
            sound="jump",
        ),
        Cue(29.2, "robots", facing=LEFT, lag=0.25),
        Cue(30.3, "magpie", "fly", "happy", to=(-620, 300), over=4.2, arc=130, sound="flap"),
        Cue(30.3, "friends", "wave", facing=LEFT),
        Cue(30.5, "chick", "wave", sound="chirp"),
    ),
)

BOW = Script(
    "bow",
    LAST,
    Set(sky="dawn"),
    "title",
    seconds=2,
    poster=2,
    cast=(*HOME, LIT, "magpie", "friends", "robots"),
    cues=(
        *BUILT,
        Cue(0, "lit", to=HOOK),
        Cue(0, "chick", "cheer", to=(NEST, LEDGE - 34), size=1.2, facing=LEFT),
        Cue(0, "magpie", "dance", to=(1190, LEDGE), size=1.15),
        Cue(0, "friends", "dance", to=(1120, TILES), gap=(-190, 0), lag=0),
        Cue(0, "robots", to=(-120, RIDGE), gap=(-200, 0), size=1.45, lag=0),
        Cue(0, "robots", "run", to=(900, RIDGE), gap=(-200, 0), over=1.65, then="dance", lag=0),
    ),
)
