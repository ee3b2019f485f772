"""Draws an actor, with all that goes with it: shadow, cable, bubble, grab target, restart ring."""

import math
from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.sim.feel import Feel
from game.sim.player.cable import target_for, thrown_length
from game.sim.player.modes.away import AWAY_TICKS
from game.sim.together.carrying import shoulders_for
from game.sim.toys.warp import WARP_TICKS
from game.sim.units import UNIT
from game.sim.world import HOIST, REACHING, RIDE, SPENT, WARP
from game.view.canvas import Canvas
from game.view.easing import clamp, smooth
from game.view.light import Light, lit_by
from game.view.moment import Moment
from game.view.palette import CREAM, INK
from game.view.robots.actor import Actor
from game.view.robots.ghosts import REACH
from game.view.robots.outfit import Outfit
from game.view.robots.puppet import draw_puppet, hand_at
from game.view.sprites import sprite

VANISH_AT = AWAY_TICKS - 7
"""A hurt robot goes up in a puff at this age, just before it is back."""
RESTART_FRAMES = 18
SHADOW_FADES = 420
"""The height at which a shadow is at its smallest."""
CLAW_GAP = 22
"""The claw closes on a ring's rim, not on its middle."""
CHEST = Vector2(0, -88)
CROWN = Vector2(0, -160)


def draw_shadow(canvas: Canvas, actor: Actor, alpha: float) -> None:
    if actor.floor is None or actor.player.away or actor.player.mode in (WARP, RIDE):
        return
    feet = actor.feet(alpha)
    top, left, right, heights = actor.floor
    height = top - actor.player.y / UNIT
    shadow = sprite(f"shadow/{round(7 * clamp(height / SHADOW_FADES, 0, 1))}")
    if heights:
        if left < feet.x < right:
            top = feet.y if actor.player.grounded else top + actor.floor.drop(feet.x)
            canvas.put(shadow, feet.x, top + 6, 3 * round(actor.floor.tilt(feet.x, 30) / 3))
        return
    if actor.player.grounded:
        top = max(feet.y, top) if actor.player.on < 0 else feet.y
    canvas.put_within(shadow, feet.x, top + 3, pygame.Rect(left, top, right - left, 16))


def draw_actor(
    canvas: Canvas,
    actor: Actor,
    moment: Moment,
    feel: Feel,
    rounding: float,
    outfit: Outfit,
    lights: Sequence[Light] = (),
) -> None:
    """`rounding` is the camera's. A running robot shares it, or it would tremble by a pixel."""
    player = actor.player
    away = player.away
    if away and not away.bubble and away.age >= VANISH_AT:
        return
    feet, pose = actor.shown(moment.alpha)
    if player.vx:
        feet.x += rounding
    if player.cable and player.cable.phase != SPENT:
        x, y = hand_at(pose, "far")
        hand = feet + Vector2(x * actor.facing, y)
        end = _hold(moment, player.cable.target)
        if player.cable.phase == REACHING:
            out = thrown_length(player.cable, feel) + 2 * feel.cable_speed * (moment.alpha - 1)
            end = hand.move_towards(end, max(out, 0) / UNIT)
        _draw_cable(canvas, hand, end.move_towards(hand, CLAW_GAP))
    if player.mode == WARP:
        gone = smooth(actor.mode_age / WARP_TICKS)
        with canvas.group(REACH.move(feet), 1 - gone**3):
            at = feet.x, feet.y - 14 * gone
            draw_puppet(
                canvas, player.seat, pose, at, actor.facing, 1 - round(5 * gone) / 16, outfit
            )
        return
    with lit_by(lights, canvas, REACH.move(feet)):
        draw_puppet(canvas, player.seat, pose, (feet.x, feet.y), actor.facing, 1, outfit)
    if away and away.bubble:
        canvas.put(sprite("bubble"), *(feet + CHEST))


def draw_cues(canvas: Canvas, actor: Actor, moment: Moment, feel: Feel) -> None:
    """What the player needs to be told: what grab and up would do, and how near a restart is."""
    player = actor.player
    feet = actor.feet(moment.alpha)
    top = canvas.corner[1]
    target = target_for(moment.level, feel, moment.world, player)
    if target is not None:
        toy = moment.level.toys[target]
        middle = Vector2(moment.centre(toy))
        size = max(toy.box.width, toy.box.height) / UNIT / 160 + 0.64
        size = min(size, 3) + 0.04 * round(math.sin(moment.clock / 6))
        _draw_aim(canvas, feet + CHEST, middle, 56 * size, moment.clock)
        canvas.put(sprite("reticle"), middle.x, middle.y, 45 * player.seat, wide=size, tall=size)
    if player.passed and player.mode != WARP:
        toy = moment.level.toys[player.passed.toy]
        if not toy.climbable:  # A ladder needs no telling.
            x, y = toy.box.feet
            canvas.put(sprite("up"), x / UNIT, y / UNIT - 236 + 5 * math.sin(moment.clock / 7))
    if 0 < player.restart < feel.restart_ticks:
        frame = (player.restart + 1) * RESTART_FRAMES // feel.restart_ticks - 1
        ring = sprite(f"restart/{max(frame, 0)}")
        canvas.put(ring, feet.x, max(feet.y - 232, top + 44))


def draw_shoulder_cues(
    canvas: Canvas, actors: Sequence[Actor], moment: Moment, feels: Sequence[Feel]
) -> None:
    """Whose shoulders a grab would go to, and the cable of a robot that is on its way there."""
    world = moment.world
    if len(actors) != len(feels) or len(actors) == 1:
        return
    for index, actor in enumerate(actors):
        player, chest = actor.player, actor.feet(moment.alpha) + CHEST
        if player.mode == HOIST:
            carrier = next(each for each in actors if each.player.seat == player.carrier)
            _draw_cable(
                canvas, chest + Vector2(30 * actor.facing, -20), carrier.feet(moment.alpha) + CROWN
            )
            continue
        other = shoulders_for(moment.level, world, world.players, feels, index)
        if other is not None and target_for(moment.level, feels[index], world, player) is None:
            crown = actors[other].feet(moment.alpha) + CROWN - (0, 40)
            _draw_aim(canvas, chest, crown, 40, moment.clock)
            canvas.put(sprite("reticle"), crown.x, crown.y, 45 * player.seat, wide=0.7, tall=0.7)


def _hold(moment: Moment, target: int) -> Vector2:
    toy = moment.level.toys[target]
    before, now = (Vector2(toy.anchor(toy.time(each))) for each in moment.worlds)
    return before.lerp(now, moment.alpha) / UNIT


def _draw_cable(canvas: Canvas, hand: Vector2, end: Vector2) -> None:
    ends = (hand.x, hand.y), (end.x, end.y)
    canvas.lines(INK, ends, 10)
    canvas.lines(CREAM, ends, 4)
    canvas.put(sprite("claw"), end.x, end.y, round((end - hand).as_polar()[1] / 5) * 5)


def _draw_aim(canvas: Canvas, start: Vector2, end: Vector2, gap: float, clock: float) -> None:
    """Dots that march from the robot to its target."""
    distance = 70 + clock % 26
    while distance < start.distance_to(end) - gap:
        canvas.put(sprite("aim"), *start.move_towards(end, distance))
        distance += 26
