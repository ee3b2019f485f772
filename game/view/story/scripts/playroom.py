"""The teddy is building a tower. The magpie topples it, and takes the block with the star."""

from game.view.story import beats
from game.view.story.beats import BIG, HIGH_LEFT, HIGH_RIGHT, MARK, NIGHT_LIGHT
from game.view.story.script import LAST, LEFT, RIGHT, Cue, Script, Set, SetPiece, Thing
from game.view.story.sets import FLOOR

SET = Set(
    "playroom",
    "wood",
    (
        SetPiece("play-tent", 230, 790),
        SetPiece("window-moon", 800, 660),
        SetPiece("train-shelf", 1380, 400),
        SetPiece("rocking-horse", 1560, 790),
    ),
)
CAST = (
    Thing("red", "block/0"),
    Thing("blue", "block/1"),
    "teddy",
    Thing("star", "block/2"),
    "magpie",
    NIGHT_LIGHT,
    "robots",
)
TOWER = 1220
BLOCK = 86
RED_FELL, BLUE_FELL = (1370, FLOOR - 43), (1430, FLOOR - 43)

TROUBLE = Script(
    "playroom-trouble",
    "2",
    SET,
    "mischief",
    seconds=15.6,
    poster=5.2,
    cast=CAST,
    cues=(
        *beats.magpie_waits(HIGH_LEFT),
        Cue(0, "camera", to=(1110, 580), size=1.5),
        Cue(0, "red", to=(TOWER, FLOOR)),
        Cue(0, "blue", to=(TOWER, FLOOR - BLOCK)),
        Cue(0, "teddy", "reach", to=(900, FLOOR), size=BIG),
        Cue(0, "star", held_by="teddy", to=(20, 40)),
        Cue(0.5, "teddy", "walk", to=(1020, FLOOR), over=0.7, then="reach"),
        Cue(1.4, "star", to=(TOWER, FLOOR - 2 * BLOCK), over=0.6, arc=90),
        Cue(2, "teddy", "cheer", mark="love", sound="twinkle"),
        beats.flies(2.6, (TOWER, FLOOR - 3 * BLOCK), 1.6, arc=90, then="strut"),
        Cue(3.8, "teddy", "startle", mark="startled", sound="notice"),
        Cue(4.3, "magpie", "peer", "love", sound="magpie"),
        Cue(5.2, "star", on="magpie", to=(0, BLOCK)),
        beats.flies(5.4, HIGH_RIGHT, 2.3, arc=0),
        Cue(5.6, "blue", to=BLUE_FELL, turn=90, over=0.7, arc=110, sound="tumble"),
        Cue(5.7, "red", to=RED_FELL, turn=-90, over=0.5, arc=50),
        Cue(5.7, "teddy", "startle"),
        *beats.promise(6.8, "teddy", "block/2"),
    ),
)

HELP = Script(
    "playroom-help",
    LAST,
    SET,
    "friends",
    seconds=16.6,
    poster=8.2,
    cast=CAST,
    cues=(
        *beats.magpie_waits(HIGH_LEFT),
        Cue(0, "lights", opacity=0),
        Cue(0, "camera", to=(1150, 620), size=1.6),
        Cue(1.2, "camera", to=(830, 600), size=1.2, over=1),
        Cue(0, "red", to=RED_FELL, turn=-90),
        Cue(0, "blue", to=BLUE_FELL, turn=90),
        Cue(0, "teddy", "cry", to=(1020, FLOOR), size=BIG, sound="sob"),
        *beats.robots_arrive(0.8, then="offer"),
        Cue(0, "star", held_by="leader", to=(44, 30)),
        Cue(2.2, "teddy", "startle", facing=LEFT, mark="startled", sound="notice"),
        Cue(3, "teddy", "reach", "love"),
        Cue(3.5, "teddy", "walk", to=(1080, FLOOR), over=0.4, then="reach", facing=RIGHT),
        Cue(3.9, "red", to=(TOWER, FLOOR), turn=0, over=0.4, arc=60, sound="knock"),
        Cue(4.4, "blue", to=(TOWER, FLOOR - BLOCK), turn=0, over=0.5, arc=110, sound="knock"),
        Cue(4.6, "leader", "crouch", "keen"),
        Cue(5, "leader", "rise", to=(MARK, FLOOR), over=0.5, arc=90, then="gaze", sound="jump"),
        Cue(5.1, "star", to=(TOWER, FLOOR - 2 * BLOCK), turn=360, over=1, arc=260),
        Cue(5.2, "teddy", "gaze", "gasp"),
        *beats.thanks(6.1, "teddy", MARK),
        *beats.chase_goes_on(10.9, "teddy"),
    ),
)

SCRIPTS = (TROUBLE, HELP)
