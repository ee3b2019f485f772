"""Who is in the story, and where each one's joints are."""

from typing import NamedTuple

from game.view.canvas import Point


class Build(NamedTuple):
    """A creature facing right, in units. Its joints are given from its hips."""

    hips: float
    """Their height above its feet."""
    neck: Point
    near_shoulder: Point
    far_shoulder: Point
    head: float
    """How far the top of its head is above its neck."""
    stance: float = 0
    """How far each foot is from the middle. With none, it has no feet to be seen."""
    tail: Point | None = None
    beak: Point | None = None
    """For a bird: where it carries things, from its neck."""


BUILDS = {
    "teddy": Build(14, (2, -86), (-33, -66), (35, -66), 100, 22, (-42, -18)),
    "mouse": Build(10, (1, -62), (-19, -48), (22, -48), 100, 15, (-28, -12)),
    "mole": Build(8, (2, -74), (-36, -56), (38, -56), 100, 22, (-46, -16)),
    "ladybird": Build(20, (8, -68), (-14, -54), (30, -54), 100, 13),
    "child": Build(0, (0, -104), (-38, -84), (40, -84), 156),
    "duck": Build(0, (20, -66), (-2, -46), (30, -54), 88, beak=(48, -14)),
    "cuckoo": Build(22, (12, -58), (-4, -44), (22, -50), 84, 11, (-38, -24), (40, -12)),
    "magpie": Build(26, (18, -72), (0, -54), (24, -62), 92, 13, (-48, -26), (62, -12)),
    "chick": Build(10, (2, -44), (-14, -30), (20, -32), 78, 10, beak=(24, -10)),
}

FRIENDS = {
    "playroom": "teddy",
    "kitchen": "mouse",
    "bathroom": "duck",
    "cellar": "mole",
    "greenhouse": "ladybird",
    "attic": "cuckoo",
}
"""By room."""
