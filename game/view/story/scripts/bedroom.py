"""Where the story begins and ends: the night-light is taken, and it is brought home."""

from collections.abc import Iterator

from game.view.story import beats
from game.view.story.beats import NIGHT_LIGHT, WIDE
from game.view.story.script import LAST, LEFT, RIGHT, Cue, Script, Set, SetPiece, Thing
from game.view.story.sets import FLOOR

SET = Set("playroom", "wood", (SetPiece("picture-rabbit", 960, 380), SetPiece("kite", 1560, 470)))
SILL, BEDPOST, TABLE = (520, 420), (624, 522), (810, 470)
SHELF, ALONG_SHELF = (1110, 560), (122, 0)
PILLOW, SAT_UP = (286, 656), (286, 618)
BEDSIDE = (500, 520)
GEMS = ((1010, FLOOR + 30), (1200, FLOOR + 60), (1370, FLOOR + 20), (1530, FLOOR + 50))
WINDOW = Thing("window", "window/night", distant=True)
FURNITURE = (
    Thing("shelf", "shelf", furniture=True),
    Thing("table", "table", furniture=True),
    Thing("bed", "bed", furniture=True),
    "child",
    Thing("quilt", "quilt", furniture=True),
)
FURNISHED = (
    Cue(0, "window", to=SILL),
    Cue(0, "shelf", to=(1300, SHELF[1])),
    Cue(0, "table", to=(TABLE[0], FLOOR)),
    Cue(0, "bed", to=(40, FLOOR)),
    Cue(0, "quilt", to=(40, FLOOR)),
)


def _gems_fall(at: float) -> Iterator[Cue]:
    for n, place in enumerate(GEMS):
        time, gem = at + 0.16 * n, f"gem{n}"
        yield Cue(time, gem, on="magpie", size=1.2)
        yield Cue(time + 0.01, gem, to=place, over=0.8, arc=130)
        yield Cue(
            time + 0.81, gem, to=(place[0] + 40, place[1]), over=0.3, arc=30, sound=f"gem-{n + 1}"
        )


OPENING = Script(
    "opening",
    "1",
    SET,
    "lullaby",
    seconds=24.5,
    poster=7.4,
    cast=(
        WINDOW,
        *FURNITURE,
        *(Thing(f"gem{n}", "gem/{}", frames=12) for n in range(len(GEMS) + 1)),
        "robots",
        "magpie",
        NIGHT_LIGHT,
    ),
    cues=(
        *FURNISHED,
        Cue(0, "robots", "sleep", to=SHELF, gap=ALONG_SHELF, size=1.05, lag=0),
        # The child loves the night-light, and falls asleep by it.
        Cue(0, "camera", to=BEDSIDE, size=1.7),
        Cue(0, "child", "stand", to=SAT_UP),
        Cue(0, "moon", "calm", to=TABLE, size=1.15),
        Cue(0.6, "child", "wave", mark="love"),
        Cue(0.9, "moon", "happy", sound="twinkle"),
        Cue(2.1, "child", "stretch", sound="yawn"),
        Cue(3, "child", "sleep", to=PILLOW, turn=-56, over=1),
        Cue(3.6, "moon", "asleep"),
        # So does the magpie.
        Cue(4, "magpie", "fly", to=(470, 250), size=0.1),
        Cue(4.01, "magpie", "fly", to=SILL, size=0.9, over=1.2, arc=40, then="stand", sound="flap"),
        Cue(4, "camera", to=(540, 400), over=1.2),
        Cue(5.5, "magpie", "startle", "love", mark="love", sound="twinkle"),
        Cue(6.4, "magpie", "fly", "sly", to=BEDPOST, size=1.2, over=0.6, arc=50, then="strut"),
        Cue(7.2, "moon", "gasp", mark="startled", sound="notice"),
        Cue(7.9, "magpie", "peer", "sly"),
        Cue(8.1, "moon", "worried", held_by="magpie", size=1, over=0.2, sound="grab"),
        Cue(8.4, "magpie", "strut", sound="magpie"),
        Cue(8.6, "camera", to=WIDE, size=1, over=1),
        beats.flies(9.1, (2000, 240), 2.6, arc=90),
        *_gems_fall(9.9),
        beats.lights(10.2, on=False),
        # The child stirs.
        Cue(11.8, "camera", to=(420, 480), size=1.8),
        Cue(11.8, "child", "shiver", "fretting", turn=-40, over=0.5, sound="sob"),
        Cue(12.3, "child", thinks="night-light/calm"),
        # One last gem wakes a robot, who winds up the next.
        Cue(14.8, "camera", to=(1270, 450), size=2.3),
        Cue(14.8, "gem4", to=(1130, 150), size=1.2),
        Cue(15, "gem4", to=(1130, 420), over=0.45, arc=60),
        Cue(15.45, "gem4", to=(930, FLOOR + 40), over=0.9, arc=200, sound="gem-5"),
        Cue(15.45, "leader", "wound", mark="startled", sound="wind_up"),
        Cue(16.3, "leader", "ponder"),
        Cue(16.3, "all but last", "wind", lag=0.8, sound="wind_up"),
        Cue(16.75, "followers", "wound", lag=0.8),
        Cue(17, "all but last", "stand", lag=0.8),
        # They see what is wrong, and set out.
        Cue(18.6, "camera", to=WIDE, size=1, over=0.9),
        Cue(18.9, "robots", "startle", facing=LEFT, then="droop", over=0.8),
        Cue(20.3, "leader", thinks="night-light/calm"),
        Cue(20.9, "robots", "vow", facing=RIGHT, sound="join"),
        Cue(
            22.4,
            "robots",
            "rise",
            to=(1200, FLOOR),
            gap=ALONG_SHELF,
            over=0.6,
            arc=150,
            sound="jump",
        ),
        Cue(23, "robots", "run", to=(1820, FLOOR), gap=ALONG_SHELF, over=1.2),
    ),
)

HOME = Script(
    "home",
    LAST,
    SET,
    "lullaby",
    seconds=19,
    poster=13.4,
    cast=(
        WINDOW,
        Thing("sunrise", "window/dawn", distant=True),
        *FURNITURE,
        "chick",
        "magpie",
        NIGHT_LIGHT,
        "robots",
    ),
    cues=(
        *FURNISHED,
        Cue(0, "lights", opacity=0),
        Cue(0, "child", "shiver", "fretting", to=PILLOW, turn=-50),
        # The magpie brings everyone home, and puts back what she took.
        Cue(0, "magpie", "fly", to=(2050, 300), size=1.5, facing=LEFT),
        Cue(0, "moon", "happy", held_by="magpie", facing=LEFT),
        Cue(
            0,
            "robots",
            "sit",
            on="magpie",
            to=(-50, -104),
            gap=(-62, 8),
            size=0.7,
            facing=LEFT,
            lag=0,
        ),
        Cue(0.3, "magpie", "fly", "happy", to=(1120, 400), over=1.7, arc=-40, sound="flap"),
        Cue(
            2.1,
            "robots",
            "fall",
            to=SHELF,
            gap=ALONG_SHELF,
            size=1.05,
            over=0.6,
            arc=110,
            then="stand",
            sound="jump",
        ),
        Cue(2.8, "magpie", "fly", to=(950, 560), size=1.2, over=0.9),
        Cue(3.8, "moon", "happy", to=TABLE, size=1.15, over=0.4, facing=RIGHT, sound="twinkle"),
        beats.lights(4.2, on=True),
        Cue(
            4.3,
            "magpie",
            "fly",
            "happy",
            to=(SILL[0] + 70, SILL[1]),
            size=0.85,
            over=1.2,
            arc=150,
            then="stand",
        ),
        Cue(5.5, "magpie", facing=LEFT),
        Cue(4.8, "child", "sleep", turn=-56, over=0.8),
        Cue(5, "robots", "dance", lag=0),
        # Morning. The robots are back in their places just in time.
        Cue(0, "sunrise", to=SILL, opacity=0),
        Cue(6, "sunrise", opacity=1, over=2.5),
        Cue(8, "child", "stretch", to=SAT_UP, turn=0, over=0.9, sound="yawn"),
        Cue(8.5, "robots", "startle", mark="startled", lag=0, sound="notice"),
        Cue(9.4, "robots", "sleep", lag=0.05),
        Cue(0, "camera", to=WIDE),
        Cue(10, "camera", to=(520, 450), size=1.6, over=1),
        Cue(10, "child", "stand"),
        Cue(10.8, "child", "reach", "love", mark="love", sound="hug"),
        Cue(11.2, "chick", "fly", to=(440, 260), size=0.1),
        Cue(11.21, "chick", "fly", to=(425, SILL[1]), size=0.8, over=1, arc=40, then="cheer"),
        Cue(12.2, "chick", sound="chirp"),
        Cue(12.4, "magpie", "laugh"),
        Cue(12.8, "child", "wave"),
        # Only we see them wave.
        Cue(14.8, "camera", to=(1270, 450), size=2.3),
        Cue(15.6, "robots", "sleep", "calm", lag=0.2),
        Cue(16.5, "robots", "wave", sound="twinkle"),
    ),
)
