"""A robot by itself, for menus."""

from game.view.canvas import Canvas
from game.view.robots.dances import dance
from game.view.robots.gait import Gait
from game.view.robots.gestures import GESTURES
from game.view.robots.outfit import PLAIN, Outfit
from game.view.robots.pose import POSES, Pose, blinking, stride
from game.view.robots.puppet import draw_puppet


def _run(tick: float) -> Pose:
    """Running on the spot."""
    gait = Gait()
    for _ in range(26 + int(tick) % 26):
        gait.advance(200 / 26)
    left, right = gait.feet
    return stride(gait.phase, 1)._replace(near_foot=left.limb(), far_foot=right.limb(), antenna=-24)


def pose_named(name: str, seat: int, tick: float) -> Pose:
    """`name` is "run", "dance", or one in `POSES` or `GESTURES`."""
    if name == "run":
        return _run(tick)
    return dance(seat, tick) if name == "dance" else (POSES.get(name) or GESTURES[name])(tick)


def draw_robot(
    canvas: Canvas,
    seat: int,
    feet: tuple[float, float],
    pose: str = "stand",
    tick: float = 0,
    facing: int = 1,
    scale: float = 1,
    outfit: Outfit = PLAIN,
) -> None:
    """Draw a robot with the middle of its feet at a point, `scale` times its usual size.

    `pose` is a name for `pose_named`, and moves as `tick` counts up. `facing` is 1 or -1.
    """
    shown = pose_named(pose, seat, tick)
    shown = blinking(shown, tick + 70 * seat)._replace(key=0 if pose == "sleep" else tick / 60)
    draw_puppet(canvas, seat, shown, feet, facing, scale, outfit)
