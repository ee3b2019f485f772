"""Puts one of the cast together from its parts, in any stance."""

from pygame import Vector2

from game.view.canvas import Canvas, Point
from game.view.story.acting import Stance
from game.view.story.art import art
from game.view.story.cast import BUILDS, Build

FOLDED = 30
"""A wing raised less than this is folded, unless the other is swept back in flight."""
ARM = 46


def on_body(build: Build, stance: Stance, joint: Point) -> Vector2:
    """Where a point of the body lies, from the middle of the feet."""
    stretched = Vector2(joint[0] / stance.stretch, joint[1] * stance.stretch)
    return stretched.rotate(stance.lean) + Vector2(0, stance.sink - stance.lift - build.hips)


def on_head(build: Build, stance: Stance, point: Point) -> Vector2:
    return on_body(build, stance, build.neck) + Vector2(point).rotate(stance.lean + stance.nod)


def grip(build: Build, stance: Stance) -> Vector2:
    """Where it holds things: in its beak, or its far hand."""
    if build.beak:
        return on_head(build, stance, build.beak)
    hand = Vector2(0, ARM).rotate(stance.lean - stance.far_arm)
    return on_body(build, stance, build.far_shoulder) + hand


def draw_creature(
    canvas: Canvas,
    name: str,
    stance: Stance,
    feet: Point,
    facing: int = 1,
    size: float = 1,
    turn: float = 0,
) -> None:
    """Draw it with the middle of its feet at a point, tipped forward about that by `turn`."""
    build = BUILDS[name]
    # Steps too fine to see leave software few poses of each part to make and keep.
    stance = stance._replace(stretch=round(stance.stretch * 50) / 50)
    lean = stance.lean

    def part(piece: str, at: Vector2, angle: float, tall: float = 1) -> None:
        x, y = at.rotate(turn) * size
        image, angle = art(f"{name}/{piece}"), 2 * round((angle + turn) / 2)
        canvas.put(
            image, feet[0] + facing * x, feet[1] + y, angle, facing < 0, size / tall, size * tall
        )

    def foot(way: int) -> None:
        if build.stance:
            raised = max(way * stance.tread, 0)
            part("foot", Vector2(way * (stance.step - build.stance), -stance.lift - raised), raised)

    folded = abs(stance.near_arm) <= FOLDED and stance.far_arm >= -FOLDED
    if not build.beak or abs(stance.far_arm) > FOLDED:
        part("arm", on_body(build, stance, build.far_shoulder), lean - stance.far_arm)
    if build.tail:
        part("tail", on_body(build, stance, build.tail), lean + stance.tail)
    foot(-1)
    foot(1)
    part("body", on_body(build, stance, (0, 0)), lean, stance.stretch)
    shoulder = on_body(build, stance, build.near_shoulder)
    if build.beak:
        part("wing" if folded else "arm", shoulder, lean + (0 if folded else stance.near_arm))
    part(f"head/{stance.face}", on_body(build, stance, build.neck), lean + stance.nod)
    if not build.beak:
        part("arm", shoulder, lean + stance.near_arm)
