"""Show me: a ghost plays the way to the next checkpoint while the game waits."""

import pygame

from game.app.app import App
from game.app.input.controls import Command, Pointer
from game.app.scene import Scene
from game.replay import Playback, Run
from game.sim.state import AIR, FLOOR, Player, World
from game.view.stage import Stage
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt

BREATH = 40
"""Ticks that the ghost stands still before it sets off, and after it arrives."""


class ShowScene(Scene):
    """The ghost has a world of its own, since what moves must be where the proof found it."""

    def __init__(self, app: App, route: Playback, waiting: Run) -> None:
        super().__init__(app)
        self.route = route
        self._feels = waiting.feels
        self._onlookers = tuple(
            Player(p.x, p.y, on=FLOOR if p.grounded else AIR, facing=p.facing, seat=p.seat)
            for p in waiting.world.players
        )
        self._from = route.world.checkpoint
        self._age = 0
        self._leave_at: int | None = None
        self._stage = Stage(route.loaded, self._world(), self._feels, app.settings.reduced_motion)
        self._stage.show_hud = False
        self._stage.follow = "guide"

    @property
    def speed(self) -> float:
        return self.app.profile.help.speed / 100

    def on_command(self, command: Command) -> None:
        # Whoever asked may still be mashing jump, and may steer along with the ghost.
        if command.verb in ("back", "pause") or (command.verb == "confirm" and self._age > BREATH):
            self._leave()
        if command.verb == "pause":
            self.app.scenes.top.on_interrupt()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "release":
            self._leave()

    def on_interrupt(self) -> None:
        self._leave()
        self.app.scenes.top.on_interrupt()

    def tick(self) -> None:
        self._age += 1
        route = self.route
        if self._age > BREATH and not route.done:
            route.advance()
        self._stage.haunt("guide", route.world)
        self._stage.tick(self._world(), (), self._feels)
        if self._leave_at is None and (route.done or route.world.checkpoint != self._from):
            self._leave_at = self._age + BREATH
        if self._age == self._leave_at:
            self._leave()

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        self._stage.draw(surface, alpha)
        foot = (surface.width / 2, surface.height - 20)
        draw_prompt(surface, [picture("ghost", 64), "Like this"], (surface.width / 2, 20), "midtop")
        mine: list[pygame.Surface | str] = [
            self.app.prompt("confirm"),
            picture("play", 48),
            "My turn",
        ]
        draw_prompt(surface, mine, foot, "midbottom")

    def _world(self) -> World:
        return self.route.world._replace(players=self._onlookers, chasers=(), finished=0)

    def _leave(self) -> None:
        self.app.scenes.pop(transition=True)
