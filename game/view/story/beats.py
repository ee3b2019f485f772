"""Runs of cues that several scenes share, so that a child soon knows what each one means."""

from collections.abc import Iterator

from game.view.canvas import Point
from game.view.story.script import LEFT, RIGHT, Cue, Thing
from game.view.story.sets import FLOOR

NIGHT_LIGHT = Thing("moon", "night-light/{}", glow=1.5, shines_at=66, dangles=True)
BIG = 1.3
"""The size of the cast, in a room."""
IN_LINE = (-150, 0)
MARK = 640
"""Where the leader stops."""
WIDE = (836, 470)
HIGH_LEFT, HIGH_RIGHT = (-420, 300), (2100, 220)


def lights(at: float, on: bool) -> Cue:
    return Cue(at, "lights", opacity=on, over=1.2, sound="lights-on" if on else "lights-off")


def magpie_waits(place: Point, facing: int = RIGHT) -> Iterator[Cue]:
    """She begins here, with the night-light in her beak."""
    yield Cue(0, "magpie", "strut", to=place, size=BIG, facing=facing)
    yield Cue(0, "moon", "worried", held_by="magpie", facing=facing)


def flies(at: float, to: Point, over: float, arc: float = -60, then: str | None = None) -> Cue:
    return Cue(at, "magpie", "fly", "sly", to, over, arc, then, sound="flap")


def turns(at: float, facing: int) -> Iterator[Cue]:
    """The magpie turns round, and the night-light with her."""
    yield Cue(at, "magpie", facing=facing)
    yield Cue(at, "moon", facing=facing)


def robots_arrive(at: float, mark: float = MARK, then: str = "stand") -> Iterator[Cue]:
    yield Cue(0, "robots", to=(-120, FLOOR), gap=IN_LINE, size=BIG, lag=0)
    yield Cue(at, "robots", "run", to=(mark, FLOOR), gap=IN_LINE, over=1.3, then=then)


def robots_leave(at: float) -> Cue:
    """They pass in front of whoever stays."""
    return Cue(at, "robots", "run", to=(2300, FLOOR + 70), gap=IN_LINE, over=2.4, facing=RIGHT)


def promise(at: float, friend: str, wanted: str) -> Iterator[Cue]:
    """The friend is left crying in the dark, and the robots go after what was taken: 8 s."""
    yield lights(at + 0.9, on=False)
    yield Cue(at, friend, "cry", sound="sob")
    yield Cue(at + 0.2, "camera", to=WIDE, size=1, over=1)
    yield Cue(at + 2.3, "camera", to=(760, 560), size=1.2, over=0.9)
    yield from robots_arrive(at + 0.8, then="startle")
    yield Cue(at + 2.4, friend, "droop", facing=LEFT, thinks=wanted)
    yield Cue(at + 2.9, "robots", "droop")
    yield Cue(at + 4.4, "robots", "vow", sound="wind_up")
    yield Cue(at + 4.4, "leader", thinks=wanted)
    yield Cue(at + 4.9, friend, "stand")
    yield robots_leave(at + 6)
    yield Cue(at + 7, friend, "wave", "calm", facing=RIGHT)


def thanks(at: float, friend: str, near: float, leap: float = 70) -> Iterator[Cue]:
    """The lights come on, the friend hugs the leader who stands at `near`, and all dance: 5 s.

    `leap` is how high the friend jumps on the way, to get out of whatever it is in.
    """
    yield Cue(at - 0.3, "camera", to=WIDE, size=1, over=0.6)
    yield lights(at, on=True)
    yield Cue(at + 1.6, "camera", to=(near + 20, 640), size=1.4, over=0.8)
    yield Cue(at, friend, "cheer")
    yield Cue(at + 0.2, "robots", "cheer", facing=RIGHT)
    hug = (near + 140, FLOOR)
    yield Cue(at + 1.2, friend, "cheer", to=hug, over=0.5, arc=leap, then="reach", facing=LEFT)
    yield Cue(at + 1.5, "leader", "offer", "happy")
    yield Cue(at + 1.7, friend, mark="love", sound="hug")
    yield Cue(at + 3, friend, "dance", to=(near + 240, FLOOR), over=0.4, arc=40)
    yield Cue(at + 3, "robots", "dance", lag=0)


def chase_goes_on(at: float, friend: str) -> Iterator[Cue]:
    """The magpie crosses overhead, and the friend sends the robots after her: 5.5 s."""
    yield Cue(at, "camera", to=WIDE, size=1, over=0.8)
    yield Cue(at - 0.1, "magpie", to=HIGH_LEFT)
    yield from turns(at - 0.1, RIGHT)
    yield flies(at, (1000, 320), 1.4)
    yield Cue(at + 0.8, "robots", "gaze", "gasp")
    yield Cue(at + 0.9, "leader", mark="startled", sound="notice")
    yield Cue(at + 0.9, friend, "gaze", "gasp", facing=RIGHT)
    yield Cue(at + 1.3, "magpie", face="happy", sound="magpie")
    yield flies(at + 2, HIGH_RIGHT, 1.3)
    yield Cue(at + 2.2, friend, "point")
    yield Cue(at + 2.2, "robots", "vow")
    yield robots_leave(at + 3)
    yield Cue(at + 4, friend, "wave")
