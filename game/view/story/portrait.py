"""One of the cast by itself, for menus."""

from game.view.canvas import Canvas, Point
from game.view.story.acting import STANCES
from game.view.story.art import art
from game.view.story.cast import BUILDS, FRIENDS
from game.view.story.creature import draw_creature, grip


def draw_friend(
    canvas: Canvas,
    room: str,
    feet: Point,
    pose: str = "stand",
    tick: float = 0,
    facing: int = 1,
    scale: float = 1,
) -> None:
    """Draw a room's friend, if it has one. `pose` is a name in `STANCES`."""
    if room in FRIENDS:
        draw_creature(canvas, FRIENDS[room], STANCES[pose](tick), feet, facing, scale)


def draw_magpie(
    canvas: Canvas,
    feet: Point,
    pose: str = "strut",
    tick: float = 0,
    facing: int = 1,
    scale: float = 1,
) -> None:
    """Draw the magpie, with the night-light in her beak."""
    stance = STANCES[pose](tick)._replace(face="sly")
    x, y = grip(BUILDS["magpie"], stance) * scale
    at, size = (feet[0] + facing * x, feet[1] + y), 0.8 * scale
    draw_creature(canvas, "magpie", stance, feet, facing, scale)
    canvas.put(art("night-light/worried"), *at, mirrored=facing < 0, wide=size, tall=size)
