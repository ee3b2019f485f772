"""Turns a player's state, tick by tick, into a performance."""

import math
from collections.abc import Iterable

from pygame import Vector2

from game.sim.buttons import LEFT, RIGHT
from game.sim.level import Level
from game.sim.units import UNIT
from game.sim.world import (
    CLIMB,
    DASH,
    FLOOR,
    GLIDE,
    NORMAL,
    PUSH,
    RIDE,
    SPENT,
    SWIM,
    WARP,
    Event,
    Player,
    World,
)
from game.view.easing import Wobble, clamp, smooth
from game.view.ground import Floor, carried, floor_under, water_level
from game.view.moment import TELEPORT
from game.view.robots import moves, posing
from game.view.robots import pose as poses
from game.view.robots.attention import Attention
from game.view.robots.dances import dance
from game.view.robots.gait import Gait
from game.view.robots.pose import Limb, Pose, blinking

NUDGE_KEPT = 0.8
"""The share of a pinch's nudge that is still hidden after each tick."""
BUBBLE_LIFT = 110
ELBOW_ROOM = 64
"""Robots closer than this lean apart, so that neither hides the other."""
CROWD_GAP = 62
"""Three or more who stand on one spot are drawn this far apart."""
SEATED = 34
"""A rider is drawn this much lower than its feet, sitting on its carrier's head."""
PUSH_FROM = 40
"""A robot that pushes has its feet this far behind it."""
SKID_SPEED = 3
SKID_TICKS = 9
SINKS_FROM = 130
"""A robot in the air is drawn nearer to a slope from this height, to meet it without a jolt."""
HEAD = 150 * UNIT


class Actor:
    """One robot on the stage, in units. It keeps its last two ticks, to be drawn between them."""

    def __init__(self, level: Level, world: World, player: Player) -> None:
        self.level = level
        self.calm = False
        self.offering = False
        """Whether it offers its shoulders."""
        self.facing = player.facing or 1
        self.attention = Attention()
        self._clock = 0
        self.place(world, player)

    def place(self, world: World, player: Player) -> None:
        """Stand the robot somewhere new, with no memory of how it was moving."""
        self.was = self.player = player
        self._world = world
        self.floor: Floor | None = floor_under(self.level, world, player)
        self.gait = Gait()
        self.footfalls = 0
        self.skid = 0
        """Ticks of skidding left."""
        self.sliding = False
        """Whether it is on ice, and its feet do not grip."""
        self.swum = self.swum_before = 0.0
        """How far, through the water."""
        self.water = self.water_before = water_level(self.level, world, player.x, player.y)
        """The surface of the water that its feet are in."""
        self.submerged = False
        self.mode_age = 0
        """Ticks since its mode changed."""
        self.idle = 0
        self.moved = False
        """Whether the last tick took it somewhere else at a stroke."""
        self._delight = 0
        self._nudge = Vector2()
        self._squash, self._antenna = Wobble(0.22, 0.36), Wobble(0.16, 0.16)
        self._velocity = Vector2()
        self._key = 0.0
        self._sink = self._wanted_sink()
        self._eased = poses.stand(self._clock) if player.grounded else poses.fall(0)
        self.pose = self._pose_before = self._eased._replace(worn=posing.worn(player))
        self.at = self._at_before = Vector2(player.x / UNIT, player.y / UNIT + self._sink)

    def tick(self, world: World, player: Player, events: Iterable[Event] = ()) -> None:
        """Act out one tick, given the events that concern this player."""
        was = self.player
        self._clock += 1
        if self._has_jumped_to(world, player):
            self.place(world, player)
            self.moved = True
            self._squash.value = -0.2
            return
        ride = carried(self.level, was, world) / UNIT if world.tick != self._world.tick else 0
        self.was, self.player, self._world, self.moved = was, player, world, False
        self.mode_age = self.mode_age + 1 if player.mode == was.mode else 0
        if not (self.floor and was.on == FLOOR and self.floor.bears(player)):
            self.floor = floor_under(self.level, world, player)
        self._react(was, events)
        self._move()
        self._wade(world)
        self._turn_round()
        self._step(was, self.at.x - self._at_before.x - ride)
        self._pose_before, self.pose = self.pose, self._perform(world)

    def beam(self, ticks: int) -> None:
        """Look delighted for at least that long."""
        self._delight = max(self._delight, ticks)

    def hold_still(self) -> None:
        """Let a tick pass without moving."""
        self._at_before, self._pose_before = self.at, self.pose

    def feet(self, alpha: float) -> Vector2:
        """Where it is, that fraction of the way through the last tick."""
        return self._at_before.lerp(self.at, alpha)

    def shown(self, alpha: float) -> tuple[Vector2, Pose]:
        """Its feet and its pose at that moment."""
        return self.feet(alpha), self._pose_before.toward(self.pose, alpha)

    @property
    def travel(self) -> Vector2:
        """How far it was drawn to move in the last tick."""
        return self.at - self._at_before

    @property
    def layer(self) -> tuple[float, int]:
        """Higher is drawn later: a rider over its carrier, and the first seat over the rest."""
        return -self.player.y if self.player.mode == RIDE else -math.inf, -self.player.seat

    @property
    def on_ice(self) -> bool:
        return self.player.on >= 0 and self.level.toys[self.player.on].slippery

    @property
    def brink(self) -> float:
        """How far to its right the ground is, if only the rim of its body is holding it up."""
        if not (self.player.grounded and self.floor):
            return 0
        return clamp(self.at.x, self.floor.left + 4, self.floor.right - 4) - self.at.x

    def _has_jumped_to(self, world: World, player: Player) -> bool:
        was = self.player
        if world.tick < self._world.tick or (was.mode == WARP and player.mode != WARP):
            return True
        if was.away:
            return not was.away.bubble and not player.away
        if player.mode == RIDE != was.mode:
            return False
        return max(abs(player.x - was.x), abs(player.y - was.y)) > TELEPORT

    def _react(self, was: Player, events: Iterable[Event]) -> None:
        player = self.player
        self._delight -= 1
        for event in events:
            if event.kind == "corner":
                self._nudge.x -= event.amount / UNIT
            elif event.kind in ("lip", "duck", "step_down"):
                self._nudge.y -= event.amount / UNIT
            elif event.kind == "board":
                self._nudge += Vector2(was.x - player.x, was.y - player.y) / UNIT
                self._squash.speed -= 0.1
            elif event.kind == "bump":
                self._squash.speed -= 0.12
        if player.grounded and not was.grounded:
            self._squash.speed -= clamp(was.vy / UNIT, 0, 26) * 0.0068
        elif player.vy < 0 and player.vy - was.vy < -8 * UNIT:
            self._squash.speed += 0.11
        busy = player.held or player.vx or not player.grounded
        self.idle = 0 if busy else self.idle + 1

    def _move(self) -> None:
        """Follow the player, hiding what is left of any nudge."""
        player = self.player
        hover = Vector2()
        if away := player.away:
            hover.y = -BUBBLE_LIFT if away.bubble else -60 * smooth(away.age / 8)
        elif player.mode == WARP and player.passed:
            hover.x = (self.level.toys[player.passed.toy].box.centre[0] - player.x) / UNIT
        elif player.mode == RIDE:
            hover.y = SEATED + self._carriers_sink()
        elif len(self._world.players) > 2:
            hover.x = self._place_in_crowd()
        self._nudge = hover.lerp(self._nudge, NUDGE_KEPT)
        if self._nudge.distance_to(hover) < 0.2:
            self._nudge = hover
        most = 5 + 1.1 * abs(player.x - self.was.x) / UNIT
        self._sink += clamp(self._wanted_sink() - self._sink, -most, most)
        feet = Vector2(player.x / UNIT, player.y / UNIT + self._sink)
        self._at_before, self.at = self.at, feet + self._nudge

    def _carriers_sink(self) -> float:
        """A tower sinks by as much again for each rider below, and with the slope at its foot."""
        by_seat = {each.seat: each for each in self._world.players}
        below, sink = self.player, -float(SEATED)
        while below.mode == RIDE and below.carrier is not None:
            below, sink = by_seat[below.carrier], sink + SEATED
        floor = floor_under(self.level, self._world, below) if below.grounded else None
        return sink + (floor.drop(below.x / UNIT) if floor and floor.heights else 0)

    def _place_in_crowd(self) -> float:
        player, floor = self.player, self.floor
        crowd = sorted(
            each.seat
            for each in self._world.players
            if each.grounded and not each.vx and math.dist(each[:2], player[:2]) < 20 * UNIT
        )
        if len(crowd) < 3 or player.seat not in crowd or not floor or floor.heights:
            return 0
        x, aside = player.x / UNIT, CROWD_GAP * ((len(crowd) - 1) / 2 - crowd.index(player.seat))
        return clamp(aside, min(floor.left + 30 - x, 0), max(floor.right - 30 - x, 0))

    def _wanted_sink(self) -> float:
        """The body rests on a slope by a corner, so the robot is drawn lower, on the slope."""
        floor, player = self.floor, self.player
        if not (floor and floor.heights) or player.away or player.mode in (CLIMB, RIDE):
            return 0
        nearness = 1 - (floor.top - player.y / UNIT) / SINKS_FROM
        return floor.drop(player.x / UNIT) * clamp(nearness, 0, 1)

    def _wade(self, world: World) -> None:
        player = self.player
        self.water_before = self.water
        self.water = water_level(self.level, world, player.x, player.y)
        self.submerged = self.water is not None and self.water < (player.y - HEAD) / UNIT
        self.swum_before = self.swum
        if player.mode == SWIM:
            self.swum += math.hypot(player.vx, player.vy) / UNIT

    def _turn_round(self) -> None:
        facing = self.player.facing or self.facing
        if (reach := self.reach()) and abs(reach.x) > 40:
            facing = 1 if reach.x > 0 else -1
        if facing != self.facing:
            self.facing = facing
            self.pose, self._eased = self.pose.turned_round(), self._eased.turned_round()
            self._antenna.value *= -1

    def _step(self, was: Player, distance: float) -> None:
        """Work the feet, given how far the body has gone over the surface."""
        player = self.player
        self.footfalls, self.skid = 0, max(self.skid - 1, 0)
        steering = player.held & (RIGHT if player.vx > 0 else LEFT)
        self.sliding = self.on_ice and abs(distance) > 0.3 and not steering
        if not player.grounded or player.mode in (DASH, WARP):
            self.skid = 0
        elif self.sliding:
            self.gait.slide()
        elif not was.grounded or was.mode == DASH:
            feet = (self.pose.near_foot.x * self.facing, self.pose.far_foot.x * self.facing)
            self.gait.touch_down(*sorted(feet))
        else:
            self.gait.stand_off(self.brink)
            self.gait.trailing = -PUSH_FROM * self.facing if player.mode == PUSH else 0
            tilt = self.floor.tilt(self.at.x) if self.floor else 0
            self.footfalls = self.gait.advance(round(distance, 2), math.cos(math.radians(tilt)))
            if not self.skid and player.vx * self.facing < -SKID_SPEED * UNIT:
                self.skid = SKID_TICKS

    def reach(self) -> Vector2 | None:
        """From the shoulder to whatever the cable is out after."""
        cable = self.player.cable
        if not cable or cable.phase == SPENT:
            return None
        toy = self.level.toys[cable.target]
        return Vector2(toy.anchor(toy.time(self._world))) / UNIT - self.at + (0, 80)

    def _perform(self, world: World) -> Pose:
        """The pose that suits, eased into, with the feet and all that wobbles laid over it."""
        player = self.player
        dancing = world.finished and player.grounded and not self.gait.walking
        if dancing:
            wanted = dance(player.seat, world.tick - world.finished)
        else:
            wanted = posing.wanted(self, self._clock)
            if player.grounded and player.mode == NORMAL and not self._is_pressing():
                wanted = self.attention.shown_in(wanted, self.facing, self.gait.walking)
        if reach := self.reach():
            reach.scale_to_length(46)
            wanted = wanted._replace(far_hand=Limb(max(reach.x * self.facing, 26), reach.y))
        if self.offering or any(each.carrier == player.seat for each in world.players):
            wanted = moves.arms_up(wanted)
        elif player.mode != RIDE and abs(self._nudge.x) < 10:
            wanted = self._making_room(wanted, world)
        # Hands and feet that hold rungs cannot lag behind them.
        haste = 0.5 if player.grounded or player.mode == DASH else 0.3
        haste = min(haste + self.mode_age / 6, 1) if player.mode == CLIMB else haste
        self._eased = pose = self._eased.toward(wanted._replace(worn=posing.worn(player)), haste)
        if player.grounded and not dancing and player.mode not in (DASH, WARP, CLIMB):
            left, right = (self._on_floor(foot.limb()) for foot in self.gait.feet)
            near, far = (left, right) if self.facing > 0 else (right.mirrored(), left.mirrored())
            # On a slope it stands taller, or its body would hide the upper foot.
            taller = abs(self.floor.tilt(self.at.x)) / 5 if self.floor else 0
            hips = pose.hips._replace(y=pose.hips.y - taller)
            pose = pose._replace(hips=hips, near_foot=near, far_foot=far)
        if (world.finished or self._delight > 0) and not player.away:
            pose = pose._replace(face="happy")
        return blinking(self._wobbling(pose), self._clock + 70 * player.seat)

    def _is_pressing(self) -> bool:
        """Whether its hands are on a wall."""
        return bool(self.player.held & (LEFT | RIGHT)) and not self.player.vx

    def _on_floor(self, foot: Limb) -> Limb:
        """A foot of the gait, set on whatever slope is under it."""
        if not (self.floor and self.floor.heights):
            return foot
        x = self.at.x + foot.x
        return Limb(
            foot.x, foot.y + self.floor.drop(x) - self._sink, foot.turn + self.floor.tilt(x)
        )

    def _making_room(self, pose: Pose, world: World) -> Pose:
        player = self.player
        for other in world.players:
            apart = (player.x - other.x) / UNIT
            if other.seat != player.seat and abs(player.y - other.y) < ELBOW_ROOM * UNIT:
                # The same one always leans the same way, or passing would be a scuffle.
                way = self.facing * (-1 if player.seat > other.seat else 1)
                amount = way * smooth(1 - abs(apart) / ELBOW_ROOM)
                hips = Limb(pose.hips.x + 13 * amount, pose.hips.y, pose.hips.turn + 13 * amount)
                return pose._replace(hips=hips, nod=pose.nod + 8 * amount)
        return pose

    def _wobbling(self, pose: Pose) -> Pose:
        velocity = self.travel
        jolt, self._velocity = velocity - self._velocity, velocity
        self._antenna.speed += clamp(0.5 * jolt.y - 2.6 * jolt.x * self.facing, -14, 14)
        antenna = clamp(self._antenna.tick(-2.8 * velocity.x * self.facing), -60, 60)
        squash = clamp(self._squash.tick(), -0.24, 0.18) * (0.4 if self.calm else 1)
        if self.player.mode in (GLIDE, DASH):
            self._key += 0.05 if self.calm else 0.14
        elif (
            self.idle < posing.SLEEP_AFTER or self._key % 1 > 0.1
        ):  # It runs down flat, not edge-on.
            self._key += 0.014 + abs(self.player.vx) / UNIT * 0.009
        hips = pose.hips._replace(y=pose.hips.y - 60 * min(squash, 0.05))
        return pose._replace(
            hips=hips, stretch=pose.stretch + squash, antenna=pose.antenna + antenna, key=self._key
        )
