"""The cuckoo is singing the hour. The magpie takes the clock's key, and it stops."""

from collections.abc import Iterator

from game.view.story import beats
from game.view.story.beats import BIG, HIGH_LEFT, HIGH_RIGHT, IN_LINE, NIGHT_LIGHT
from game.view.story.script import LEFT, Cue, Script, Set, SetPiece, Thing
from game.view.story.sets import FLOOR

SET = Set(
    "attic",
    "wood",
    (
        SetPiece("armchair", 230, 790),
        SetPiece("window-moon", 740, 620),
        SetPiece("dress-form", 1580, 790),
    ),
)
CAST = (
    Thing("pendulum", "pendulum"),
    Thing("clock", "clock", furniture=True),
    Thing("hand", "clock-hand"),
    "cuckoo",
    "magpie",
    NIGHT_LIGHT,
    "robots",
    Thing("key", "key"),
)
CLOCK, DIAL = 1200, 520
PERCH = (CLOCK, DIAL - 128)
KEYHOLE = (CLOCK - 168, DIAL + 60)
HUNG = (
    Cue(0, "clock", to=(CLOCK, DIAL)),
    Cue(0, "hand", to=(CLOCK, DIAL)),
    Cue(0, "pendulum", to=(CLOCK, DIAL + 110)),
)


def _ticks(start: float, swings: int) -> Iterator[Cue]:
    for n in range(swings):
        yield Cue(start + 0.6 * n, "pendulum", turn=20 if n % 2 else -20, over=0.6)
        yield Cue(start + 0.6 * n, "hand", turn=30 * (n + 1), over=0.15)


def _sings(at: float) -> Iterator[Cue]:
    yield Cue(at, "cuckoo", "stretch", mark="song", sound="cuckoo")
    yield Cue(at + 0.8, "cuckoo", "peer", "happy")


TROUBLE = Script(
    "attic-trouble",
    "2",
    SET,
    "mischief",
    seconds=16,
    poster=3.9,
    cast=CAST,
    cues=(
        *HUNG,
        *beats.magpie_waits(HIGH_LEFT),
        *_ticks(0, 8),
        Cue(0, "camera", to=(1100, 450), size=1.3),
        Cue(0, "key", to=KEYHOLE, turn=-90, size=BIG),
        Cue(0, "cuckoo", to=PERCH, facing=LEFT),
        *_sings(0.4),
        *_sings(1.7),
        beats.flies(2.1, (KEYHOLE[0] - 90, KEYHOLE[1] - 6), 1.4),
        Cue(3.3, "cuckoo", "startle", mark="startled", sound="notice"),
        Cue(3.5, "magpie", face="love", sound="magpie"),
        Cue(4.1, "key", on="magpie", to=(6, 44), turn=0, over=0.3, sound="pop"),
        beats.flies(4.2, (780, 500), 0.6),
        beats.flies(4.9, HIGH_RIGHT, 1.6, arc=150),
        Cue(4.8, "pendulum", turn=-6, over=0.9),
        Cue(5.7, "pendulum", turn=0, over=0.9),
        Cue(5.6, "hand", turn=180, over=1, sound="lost"),
        Cue(5.8, "cuckoo", "stretch", "gasp"),
        Cue(6.4, "cuckoo", "droop", mark="puzzled"),
        *beats.promise(7.3, "cuckoo", "key"),
    ),
)

HELP = Script(
    "attic-help",
    "5",  # The finale is the chase over the roof, which this sends them off on.
    SET,
    "friends",
    seconds=18,
    poster=6.6,
    cast=CAST,
    cues=(
        *HUNG,
        *beats.magpie_waits(HIGH_LEFT),
        Cue(0, "lights", opacity=0),
        Cue(0, "camera", to=(1180, 420), size=1.6),
        Cue(1.2, "camera", to=(830, 480), size=1.2, over=1),
        Cue(0, "hand", turn=180),
        Cue(0, "cuckoo", "cry", to=PERCH, facing=LEFT, sound="sob"),
        *beats.robots_arrive(0.8, then="vow"),
        Cue(0, "key", held_by="leader", to=(16, -34), size=BIG),
        Cue(2.2, "cuckoo", "startle", mark="startled", sound="notice"),
        Cue(2.9, "leader", "crouch", "keen"),
        Cue(3, "cuckoo", "peer", "gasp"),
        # The leader hangs from the key, and winds it with its own weight.
        Cue(3.2, "leader", "rise", to=(910, 690), over=0.6, arc=130, then="wind", sound="jump"),
        Cue(3.3, "followers", "gaze"),
        Cue(3.5, "key", to=KEYHOLE, turn=-90, over=0.3),
        *(
            Cue(3.9 + 0.4 * n, "key", size=1.1 if n % 2 else 1.45, over=0.3, sound="wind_up")
            for n in range(4)
        ),
        Cue(5.4, "key", size=BIG, over=0.2),
        Cue(5.4, "leader", "fall", to=(780, FLOOR), over=0.5, arc=70, then="gaze"),
        Cue(5.4, "followers", "run", to=(630, FLOOR), gap=IN_LINE, over=0.4, then="gaze"),
        Cue(5.5, "hand", turn=0, over=0.3),
        *_ticks(5.8, 21),
        *_sings(6.1),
        *beats.thanks(7.4, "cuckoo", 780),
        Cue(8.6, "cuckoo", size=BIG, over=0.5),
        *beats.chase_goes_on(12.2, "cuckoo"),
    ),
)

SCRIPTS = (TROUBLE, HELP)
