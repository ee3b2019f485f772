"""The three kinds of performer: a robot, a creature and a thing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pygame import Vector2

from game.view.canvas import Canvas, Point
from game.view.robots.outfit import Outfit
from game.view.robots.portrait import pose_named
from game.view.robots.pose import BLINK_EVERY, Pose, blinking
from game.view.robots.puppet import draw_puppet, hand_at
from game.view.sprites import sprite
from game.view.story.acting import STANCES, Stance
from game.view.story.art import art
from game.view.story.cast import BUILDS
from game.view.story.creature import draw_creature, grip, on_head
from game.view.story.script import Script, Thing


class Posing(NamedTuple):
    """A pose by name, so many ticks into it."""

    name: str
    tick: float
    face: str = ""
    before: tuple[str, float, float] | None = None
    """The pose that it is leaving, that pose's tick, and how much of it is left."""


class Placing(NamedTuple):
    at: Point
    facing: int
    size: float
    turn: float
    opacity: float
    clock: float
    """Ticks into the scene, for blinks and wingbeats."""


class Figure(Protocol):
    """Points are from its feet, facing right, at size 1."""

    @property
    def name(self) -> str: ...
    def grip(self, posing: Posing) -> Vector2: ...
    def bob(self, posing: Posing) -> Vector2:
        """How far its pose has moved whatever rides on it."""

    def crown(self, posing: Posing) -> Vector2:
        """The top of its head."""

    def draw(self, canvas: Canvas, posing: Posing, placing: Placing) -> None: ...


@dataclass
class RobotFigure:
    seat: int
    outfit: Outfit

    @property
    def name(self) -> str:
        return f"robot{self.seat}"

    def _pose(self, posing: Posing) -> Pose:
        pose = pose_named(posing.name, self.seat, posing.tick)
        if posing.before:
            name, tick, left = posing.before
            pose = pose_named(name, self.seat, tick).toward(pose, 1 - left)
        return pose._replace(face=posing.face or pose.face)

    def grip(self, posing: Posing) -> Vector2:
        return hand_at(self._pose(posing), "far")

    def bob(self, posing: Posing) -> Vector2:
        return Vector2()

    def crown(self, posing: Posing) -> Vector2:
        return Vector2(self._pose(posing).hips[:2]) + Vector2(6, -134)

    def draw(self, canvas: Canvas, posing: Posing, placing: Placing) -> None:
        pose = blinking(self._pose(posing), placing.clock + 70 * self.seat)
        if posing.name != "sleep":
            pose = pose._replace(key=pose.key + placing.clock / 60)
        draw_puppet(canvas, self.seat, pose, placing.at, placing.facing, placing.size, self.outfit)


@dataclass
class CreatureFigure:
    name: str

    def stance(self, posing: Posing) -> Stance:
        stance = STANCES[posing.name](posing.tick)
        if posing.before:
            name, tick, left = posing.before
            stance = STANCES[name](tick).toward(stance, 1 - left)
        return stance._replace(face=posing.face or stance.face)

    def grip(self, posing: Posing) -> Vector2:
        return grip(BUILDS[self.name], self.stance(posing))

    def bob(self, posing: Posing) -> Vector2:
        return Vector2(0, -self.stance(posing).lift)

    def crown(self, posing: Posing) -> Vector2:
        build = BUILDS[self.name]
        return on_head(build, self.stance(posing), (0, -build.head))

    def draw(self, canvas: Canvas, posing: Posing, placing: Placing) -> None:
        stance = self.stance(posing)
        if stance.face == "calm" and (placing.clock + 37 * len(self.name)) % BLINK_EVERY > 193:
            stance = stance._replace(face="blink")
        at, facing, size, turn, *_ = placing
        draw_creature(canvas, self.name, stance, at, facing, size, turn)


@dataclass
class ThingFigure:
    thing: Thing

    @property
    def name(self) -> str:
        return self.thing.name

    def grip(self, posing: Posing) -> Vector2:
        return Vector2()

    bob = crown = grip

    def draw(self, canvas: Canvas, posing: Posing, placing: Placing) -> None:
        thing, (at, facing, size, turn, opacity, clock) = self.thing, placing
        if thing.frames:
            image = sprite(thing.picture.format(int(clock / 4) % thing.frames))
        elif thing.furniture:
            image, size = art(thing.picture, size), 1
        else:
            image = art(thing.picture.format(posing.name))
        canvas.put(image, *at, turn, facing < 0, size, size, opacity=opacity)


def figures_of(
    script: Script, robots: Sequence[Figure], friends: Sequence[str]
) -> dict[str, Figure]:
    """A script's cast by name, from back to front. A group's first is drawn over the rest."""
    figures: list[Figure] = []
    for member in script.cast:
        if isinstance(member, Thing):
            figures.append(ThingFigure(member))
        elif member == "robots":
            figures += reversed(robots)
        else:
            figures += map(CreatureFigure, reversed(friends) if member == "friends" else [member])
    return {figure.name: figure for figure in figures}
