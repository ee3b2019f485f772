"""Translucent robots that act out another world: a best run, a proof, or a run with no aids."""

from dataclasses import dataclass, field

import pygame

from game.sim.level import Level
from game.sim.world import World
from game.view.canvas import Canvas
from game.view.robots.actor import Actor
from game.view.robots.puppet import draw_puppet

OPACITY = 156
FADE = 13
"""Opacity gained or lost each tick."""
TINT, GLOW = (165, 175, 175), (85, 95, 125)
"""Together they wash a robot's colours out, toward a pale blue."""
REACH = pygame.Rect(-130, -270, 260, 330)
"""Room for any pose, round the feet."""


@dataclass(slots=True)
class _GhostRun:
    """The robots of one other world."""

    world: World | None = None
    """What it was given for the coming tick."""
    actors: dict[int, Actor] = field(default_factory=dict)
    opacity: int = 0


class Ghosts:
    """Each fades in while it is given a world every tick, and out when it no longer is."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._ghosts: dict[str, _GhostRun] = {}

    def show(self, name: str, world: World) -> None:
        self._ghosts.setdefault(name, _GhostRun()).world = world

    def actors(self, name: str | None) -> list[Actor]:
        ghost = self._ghosts.get(name or "")
        return list(ghost.actors.values()) if ghost else []

    def tick(self) -> None:
        for name, ghost in list(self._ghosts.items()):
            world, ghost.world = ghost.world, None
            if world is None:
                ghost.opacity -= FADE
                for actor in ghost.actors.values():
                    actor.hold_still()
                if ghost.opacity <= 0:
                    del self._ghosts[name]
                continue
            ghost.opacity = min(ghost.opacity + FADE, OPACITY)
            cast, ghost.actors = ghost.actors, {}
            for player in world.players:
                actor = cast.get(player.seat) or Actor(self._level, world, player)
                actor.tick(world, player)
                ghost.actors[player.seat] = actor

    def draw(self, canvas: Canvas, alpha: float) -> None:
        for ghost in self._ghosts.values():
            for seat, actor in ghost.actors.items():
                feet, pose = actor.shown(alpha)
                if (box := REACH.move(feet)).colliderect(canvas.view):
                    with canvas.group(box, ghost.opacity / 255, TINT, GLOW):
                        draw_puppet(canvas, seat, pose, (feet.x, feet.y), actor.facing)
