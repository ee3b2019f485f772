"""Chooses the pose that suits what a robot is doing."""

import math
from typing import Protocol

from pygame import Vector2

from game.sim.buttons import DOWN, LEFT, RIGHT, UP
from game.sim.units import UNIT
from game.sim.world import (
    CLIMB,
    DASH,
    GLIDE,
    HOIST,
    PROPELLER,
    PUSH,
    RIDE,
    SWIM,
    WALL,
    WARP,
    WINDER,
    Player,
)
from game.view.easing import clamp, smooth
from game.view.robots import moves
from game.view.robots import pose as poses
from game.view.robots.gait import Gait
from game.view.robots.pose import Pose

WAVE_AFTER, SLEEP_AFTER = 420, 900
TIMED = {
    WALL: moves.cling,
    GLIDE: moves.glide,
    DASH: moves.dash,
    WARP: moves.walk_in,
    RIDE: moves.ride,
    HOIST: poses.hang,
}
"""The modes whose pose depends only on the time."""


class Performer(Protocol):
    """What the choice depends on, of an `Actor`."""

    player: Player
    at: Vector2
    facing: int
    gait: Gait
    skid: int
    sliding: bool
    swum: float
    submerged: bool
    idle: int

    @property
    def brink(self) -> float: ...
    def reach(self) -> Vector2 | None: ...


def wanted(actor: Performer, clock: int) -> Pose:
    player = actor.player
    if away := player.away:
        stung = away.hurt and (away.age < 14 or not away.bubble)
        return poses.hurt(clock) if stung else poses.drift(clock)
    if player.mode in TIMED:
        return TIMED[player.mode](clock)
    if player.mode == CLIMB:
        return moves.climb(actor.at.y)
    if player.grounded:
        return _on_foot(actor, clock)
    if actor.reach():
        return poses.hang(clock)
    if player.mode == SWIM:
        return _in_water(actor, clock)
    speed = player.vy / UNIT
    if speed > 22:
        return poses.plummet(clock)
    return poses.rise(clock).toward(poses.fall(clock), smooth((speed + 7) / 14))


def worn(player: Player) -> str:
    """The value for `Pose.worn`."""
    if player.kit == PROPELLER and player.mode == GLIDE:
        return "whirling"
    if player.kit == WINDER and not (player.wound or player.mode == DASH):
        return "spent"
    return player.kit or ""


def _in_water(actor: Performer, clock: int) -> Pose:
    """It lies along its way through the water: forward to swim, and head down to dive."""
    player = actor.player
    across, down = abs(player.vx) / UNIT, player.vy / UNIT
    diving = bool(player.held & DOWN) and down >= 0
    if diving:
        lean = 150 - 9 * min(across, 5)
    else:
        level = 64 if actor.submerged else 34
        lean = clamp(math.degrees(math.atan2(across, max(-down, 0))), 8, level)
    effort = 1 if diving else smooth(math.hypot(across, min(down + 2, 0)) / 3)
    return moves.tread(clock).toward(moves.swim(actor.swum, lean), effort)


def _on_foot(actor: Performer, clock: int) -> Pose:
    player, gait = actor.player, actor.gait
    if player.mode == PUSH:
        return moves.shove(gait.phase)
    if actor.sliding:
        return moves.slither(clock)
    if actor.skid:
        return poses.skid(clock)
    if gait.walking:
        return poses.stride(gait.phase + (0.06 if actor.facing > 0 else 0.56), gait.pace)
    if player.held & (LEFT | RIGHT) and not player.vx:
        return poses.push(clock)
    if player.held & DOWN:
        return poses.crouch(clock)
    if brink := actor.brink * actor.facing:
        return poses.teeter(clock, brink)
    if player.held & UP:
        return poses.gaze(clock)
    if actor.idle >= SLEEP_AFTER:
        return poses.sleep(clock)
    return poses.wave(clock) if 0 <= actor.idle - WAVE_AFTER < 100 else poses.stand(clock)
