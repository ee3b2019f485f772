"""Whom the camera follows, and the arrows that point to anyone else."""

from collections.abc import Sequence
from math import inf

from pygame import Rect, Vector2

from game.sim.together.leader import is_put_down
from game.sim.units import UNIT
from game.view.camera import SIZE, Camera, Subject, can_hold
from game.view.canvas import Canvas
from game.view.robots.actor import Actor
from game.view.sprites import sprite

_SEEN = Rect((0, 0), SIZE).inflate(40, 130)
"""A robot whose chest is outside this cannot be made out."""
_ARROWS = Rect((0, 0), SIZE).inflate(-170, -170)
_CHEST = 84
_BADGE = 84


def subjects_among(actors: Sequence[Actor]) -> list[Subject]:
    """A bubble comes to the camera, and a pad that is put down does not hold it back.

    If the rest cannot all be shown, it lets go of whoever has gone longest without headway.
    """
    in_play = [actor for actor in actors if not actor.player.away] or actors
    playing = [actor for actor in in_play if not is_put_down(actor.player)] or in_play
    subjects = [_subject(actor) for actor in sorted(playing, key=_last_headway)]
    while len(subjects) > 1 and not can_hold(subjects):
        del subjects[0]
    return subjects


def draw_arrows(canvas: Canvas, camera: Camera, actors: Sequence[Actor], alpha: float) -> None:
    """At the edge of the stage, the face of each robot that is beyond it, and which way it is."""
    taken: list[Vector2] = []
    for actor in actors:
        feet, away = actor.feet(alpha), actor.player.away
        chest = Vector2(camera.to_screen(feet.x, feet.y - _CHEST))
        if _SEEN.collidepoint(chest) or (away and not away.bubble):
            continue
        at = Vector2(Rect(chest, (0, 0)).clamp(_ARROWS).topleft)
        way = (chest - at).normalize()
        along = Vector2(0, -1) if at.x in (_ARROWS.left, _ARROWS.right) else Vector2(-1, 0)
        along *= 1 if along.dot(_ARROWS.center - at) > 0 else -1
        while any(at.distance_to(other) < _BADGE for other in taken):
            at += along * _BADGE / 4
        taken.append(at)
        seat = actor.player.seat
        canvas.put(sprite(f"marker/{seat}"), at.x, at.y, 5 * round(way.as_polar()[1] / 5))
        head = sprite(f"robot{seat}/head/glee")
        canvas.put(head, at.x, at.y + 21, 0, actor.facing < 0, 0.6, 0.6)


def _last_headway(actor: Actor) -> int:
    headway = actor.player.company.headway
    return headway.tick if headway else 0


def _subject(actor: Actor) -> Subject:
    player = actor.player
    floor = actor.floor.top if actor.floor else inf
    steady = player.grounded or bool(player.away and player.away.tow)  # A tow is no jump.
    return Subject(actor, actor.at.x, player.y / UNIT, player.vy / UNIT, steady, floor)
