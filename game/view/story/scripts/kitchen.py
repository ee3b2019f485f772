"""The mouse is about to have supper. The magpie takes the cheese, and hides it under a jar."""

from game.view.story import beats
from game.view.story.beats import BIG, HIGH_LEFT, HIGH_RIGHT, IN_LINE, NIGHT_LIGHT
from game.view.story.script import LAST, LEFT, RIGHT, Cue, Script, Set, SetPiece, Thing
from game.view.story.sets import FLOOR

SET = Set(
    "kitchen",
    "tiles",
    (
        SetPiece("cooker", 250, 790),
        SetPiece("window-moon", 800, 660),
        SetPiece("tea-shelf", 1340, 420),
        SetPiece("chair", 1570, 790),
    ),
)
CHEESE = Thing("cheese", "cheese")
JAR = 1010

TROUBLE = Script(
    "kitchen-trouble",
    "2",
    SET,
    "mischief",
    seconds=16,
    poster=5.3,
    cast=("mouse", CHEESE, "magpie", NIGHT_LIGHT, "robots"),
    cues=(
        *beats.magpie_waits(HIGH_LEFT),
        Cue(0, "camera", to=(1110, 600), size=1.5),
        Cue(0, "cheese", to=(1220, FLOOR), size=BIG),
        Cue(0, "mouse", to=(640, FLOOR), size=BIG),
        Cue(0.1, "mouse", "walk", to=(1020, FLOOR), over=1.2),
        Cue(1.3, "mouse", "reach", "love", mark="love", sound="squeak"),
        # She is so pleased that she dances, with her eyes shut and her back turned.
        Cue(2.6, "mouse", "dance", facing=LEFT, mark="song"),
        beats.flies(2.4, (1220, FLOOR - 76), 1.7, arc=150, then="strut"),
        Cue(4.2, "magpie", "peer", "love"),
        Cue(4.8, "cheese", on="magpie", to=(0, 76)),
        beats.flies(4.9, HIGH_RIGHT, 2.2, arc=0),
        Cue(5, "magpie", sound="magpie"),
        Cue(5.7, "mouse", "reach", facing=RIGHT),
        Cue(6.1, "mouse", "peer", "gasp", mark="puzzled", sound="squeak"),
        *beats.promise(7.3, "mouse", "cheese"),
    ),
)

HELP = Script(
    "kitchen-help",
    LAST,
    SET,
    "friends",
    seconds=18.6,
    poster=1.2,
    cast=(CHEESE, Thing("jar", "jar"), "mouse", "magpie", NIGHT_LIGHT, "robots"),
    cues=(
        *beats.magpie_waits((JAR, FLOOR - 262)),
        Cue(0, "lights", opacity=0),
        Cue(0, "camera", to=(1080, 540), size=1.45),
        Cue(1.2, "camera", to=(830, 560), size=1.2, over=1),
        Cue(0, "cheese", to=(JAR, FLOOR - 4), size=BIG),
        Cue(0, "jar", to=(JAR, FLOOR)),
        Cue(0, "mouse", "reach", "cry", to=(JAR + 180, FLOOR), size=BIG, facing=LEFT, sound="sob"),
        Cue(0.4, "magpie", "laugh", sound="magpie"),
        *beats.robots_arrive(1.4, then="vow"),
        *beats.turns(2.6, LEFT),
        Cue(2.6, "magpie", "startle", mark="startled", sound="notice"),
        Cue(2.8, "mouse", "stand", "gasp"),
        *beats.turns(3.4, RIGHT),
        beats.flies(3.4, HIGH_RIGHT, 1.2, arc=40),
        Cue(3.8, "robots", "run", to=(JAR - 170, FLOOR), gap=(-112, 0), over=0.5, then="push"),
        Cue(4, "mouse", "walk", to=(JAR + 330, FLOOR), over=0.5, then="shiver"),
        Cue(4.7, "jar", to=(JAR, FLOOR - 16), turn=9, over=0.4, sound="scrape"),
        Cue(5.2, "jar", to=(JAR, FLOOR), turn=0, over=0.2, sound="thud"),
        Cue(5.3, "robots", "crouch", "keen", lag=0, sound="wind_up"),
        Cue(6, "robots", "rise", to=(JAR - 280, FLOOR), gap=IN_LINE, over=0.5, arc=70, then="gaze"),
        Cue(6, "jar", to=(2000, 500), turn=200, over=1.1, arc=420, sound="pop"),
        Cue(6.2, "mouse", "gaze", "gasp"),
        Cue(6.9, "mouse", "walk", "love", to=(JAR + 120, FLOOR), over=0.5, then="reach"),
        Cue(7.4, "mouse", mark="love", sound="squeak"),
        Cue(9.4, "cheese", to=(JAR + 170, FLOOR), over=0.4, arc=50),
        *beats.thanks(8.2, "mouse", JAR - 280),
        *beats.chase_goes_on(13, "mouse"),
    ),
)

SCRIPTS = (TROUBLE, HELP)
