"""The ladybird is watering her flower. The magpie takes the can, and the flower wilts."""

from collections.abc import Iterator

from game.view.canvas import Point
from game.view.story import beats
from game.view.story.beats import BIG, HIGH_LEFT, HIGH_RIGHT, NIGHT_LIGHT
from game.view.story.script import LAST, LEFT, RIGHT, Cue, Script, Set, SetPiece, Thing
from game.view.story.sets import FLOOR

SET = Set(
    "greenhouse",
    "bricks",
    (
        SetPiece("lemon-tree", 160, 790),
        SetPiece("wheelbarrow", 560, 790),
        SetPiece("window-moon", 830, 620),
        SetPiece("big-leaves", 1600, 790),
    ),
)
DROPS = 4
CAST: tuple[str | Thing, ...] = (
    Thing("flower", "flower/{}"),
    *(Thing(f"drop{n}", "mark/tear") for n in range(DROPS)),
    Thing("pot", "pot"),
    "ladybird",
    "magpie",
    NIGHT_LIGHT,
    "robots",
    Thing("can", "can"),
)
POT = 1270
SOIL = (POT, FLOOR - 92)


def _pours(at: float, rose: Point, count: int) -> Iterator[Cue]:
    for n in range(count):
        time, drop = at + 0.12 * n, f"drop{n % DROPS}"
        yield Cue(time, drop, to=rose, opacity=1, sound=None if n % DROPS else "paddle")
        yield Cue(time + 0.01, drop, to=(POT - 34 + 22 * (n % 3), SOIL[1] + 10), over=0.4, arc=64)
        yield Cue(time + 0.42, drop, opacity=0)


TROUBLE = Script(
    "greenhouse-trouble",
    "2",
    SET,
    "mischief",
    seconds=16,
    poster=1.4,
    cast=CAST,
    cues=(
        *beats.magpie_waits(HIGH_LEFT),
        Cue(0, "camera", to=(1110, 580), size=1.5),
        Cue(0, "pot", to=(POT, FLOOR)),
        Cue(0, "flower", "open", to=SOIL),
        Cue(0, "ladybird", "point", "happy", to=(960, FLOOR), size=BIG),
        Cue(0, "can", held_by="ladybird"),
        Cue(0.4, "ladybird", mark="song", sound="twinkle"),
        *_pours(0.4, (1195, 700), 16),
        beats.flies(2, (1070, 560), 1.5, arc=60),
        Cue(3.3, "ladybird", "point", "gasp", sound="notice"),
        Cue(3.5, "magpie", face="love", sound="magpie"),
        Cue(4, "can", on="magpie", to=(-24, 30), over=0.3),
        Cue(4.1, "ladybird", "flail", "gasp", to=(900, FLOOR), over=0.6, arc=70, then="startle"),
        beats.flies(4.4, HIGH_RIGHT, 2.4, arc=60),
        Cue(5.4, "flower", turn=-14, over=0.7),
        Cue(6.1, "flower", "wilted", turn=10, sound="lost"),
        Cue(6.11, "flower", turn=0, over=0.5),
        Cue(6.3, "ladybird", "walk", "worried", to=(1010, FLOOR), over=0.6, then="droop"),
        *beats.promise(7.3, "ladybird", "can"),
    ),
)

HELP = Script(
    "greenhouse-help",
    LAST,
    SET,
    "friends",
    seconds=17,
    poster=6.9,
    cast=CAST,
    cues=(
        *beats.magpie_waits(HIGH_LEFT),
        Cue(0, "lights", opacity=0),
        Cue(0, "camera", to=(1250, 640), size=1.6),
        Cue(1.2, "camera", to=(960, 620), size=1.2, over=1),
        Cue(0, "pot", to=(POT, FLOOR)),
        Cue(0, "flower", "wilted", to=SOIL),
        Cue(0, "ladybird", "cry", to=(1460, FLOOR), size=BIG, facing=LEFT, sound="sob"),
        *beats.robots_arrive(0.8, then="offer"),
        Cue(0, "can", held_by="leader"),
        Cue(2.2, "ladybird", "startle", mark="startled", sound="notice"),
        Cue(2.9, "robots", "run", to=(930, FLOOR), gap=beats.IN_LINE, over=0.6, then="stand"),
        Cue(3, "ladybird", "stand", "worried"),
        Cue(3.55, "leader", "vow", "glee"),
        Cue(3.6, "can", turn=24, over=0.3),
        *_pours(3.9, (1112, 738), 12),
        Cue(4.9, "flower", turn=16, over=0.6),
        Cue(5.5, "flower", "open", turn=-10, size=0.8, sound="twinkle"),
        Cue(5.51, "flower", turn=0, size=1.35, over=0.9),
        Cue(5.6, "ladybird", "gaze", "love"),
        Cue(5.6, "can", to=(1500, FLOOR - 56), turn=360, over=0.8, arc=330),
        Cue(
            5.6, "robots", "rise", to=(780, FLOOR), gap=beats.IN_LINE, over=0.4, arc=50, then="gaze"
        ),
        Cue(5.9, "ladybird", to=(1100, FLOOR + 10), over=0.6, arc=120),
        Cue(6.5, "ladybird", facing=RIGHT),
        *beats.thanks(6.6, "ladybird", 780),
        *beats.chase_goes_on(11.4, "ladybird"),
    ),
)

SCRIPTS = (TROUBLE, HELP)
