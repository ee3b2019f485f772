"""Show me: a ghost plays the way to the next checkpoint while the game waits."""

from math import inf

from game.app.destinations import Back, Next
from game.app.input.controls import Command, Pointer
from game.app.scene import Scene
from game.app.ui import Ui
from game.replay import Playback, Run
from game.sim.world import AIR, FLOOR, Player, World
from game.view.canvas import Canvas, Image
from game.view.stage import Stage
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt
from game.words import tr

STILL_TICKS = 40
"""Ticks that the ghost stands still before it sets off, and after it arrives."""


class ShowMeScene(Scene):
    """The ghost has a world of its own, since what moves must be where the proof found it."""

    def __init__(self, ui: Ui, route: Playback, waiting: Run, speed: float) -> None:
        super().__init__(ui)
        self.route = route
        self._speed = speed
        self._feels = waiting.feels
        self._onlookers = tuple(
            Player(p.x, p.y, on=FLOOR if p.grounded else AIR, facing=p.facing, seat=p.seat)
            for p in waiting.world.players
        )
        self._from = route.world.checkpoint
        self._age = 0
        self._leave_at: int | None = None
        self._stage = Stage(route.loaded, self._world(), self._feels, ui.settings.reduced_motion)
        self._stage.show_hud = False
        self._stage.follow = "guide"

    @property
    def speed(self) -> float:
        return self._speed

    @property
    def patience(self) -> float:
        return inf

    def on_command(self, command: Command) -> Next:
        # Whoever asked may still be mashing jump, and may steer along with the ghost.
        verb = command.verb
        if verb in ("back", "pause") or (verb == "confirm" and self._age > STILL_TICKS):
            return Back(transition=True, interrupt=verb == "pause")
        return None

    def on_pointer(self, pointer: Pointer) -> Next:
        return Back(transition=True) if pointer.kind == "release" else None

    def on_interrupt(self) -> Next:
        return Back(transition=True, interrupt=True)

    def tick(self) -> Next:
        self._age += 1
        route = self.route
        if self._age > STILL_TICKS and not route.done:
            route.advance()
        self._stage.show_ghost("guide", route.world)
        self._stage.tick(self._world(), (), self._feels)
        if self._leave_at is None and (route.done or route.world.checkpoint != self._from):
            self._leave_at = self._age + STILL_TICKS
        return Back(transition=True) if self._age == self._leave_at else None

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self._stage.draw(canvas, alpha)
        foot = (canvas.width / 2, canvas.height - 20)
        draw_prompt(
            canvas, [picture("ghost", 64), tr("Like this")], (canvas.width / 2, 20), "midtop"
        )
        mine: list[Image | str] = [
            self.ui.prompt("confirm"),
            picture("play", 48),
            tr("My turn"),
        ]
        draw_prompt(canvas, mine, foot, "midbottom")

    def _world(self) -> World:
        return self.route.world._replace(players=self._onlookers, awake=(), finished=0)
