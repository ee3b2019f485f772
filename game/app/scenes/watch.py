"""Shows replays in the window, one after another."""

from collections.abc import Sequence
from math import inf

from game.app.destinations import Destination, Next, Quit, ToReplays
from game.app.input.controls import Command, Control
from game.app.play.feedback import show_tick
from game.app.scene import PAUSED_PATIENCE, Scene
from game.app.ui import Ui
from game.replay import Playback
from game.sim.buttons import names
from game.view.canvas import Canvas, Image
from game.view.stage import Stage
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import fitted

LINGER = 45
"""Ticks for which the last moment stays."""


class WatchScene(Scene):
    """Confirm pauses, right steps one tick while paused, and back goes on to the next replay."""

    def __init__(self, ui: Ui, playbacks: Sequence[Playback]) -> None:
        super().__init__(ui)
        self.playback, *self._rest = playbacks
        loaded, world = self.playback.loaded, self.playback.world
        self.stage = Stage(loaded, world, self.playback.feels, ui.settings.reduced_motion)
        self.stage.show_timer = True
        self.paused = False
        self._lingered = 0

    def enter(self) -> None:
        self.ui.sound.music(self.playback.loaded.room)

    def on_control(self, control: Control) -> bool:
        action = self.ui.action_of(control)
        if control.down and action == "overlay":
            self.stage.show_overlay = not self.stage.show_overlay
        return False

    @property
    def patience(self) -> float:
        return PAUSED_PATIENCE if self.paused else inf

    def on_command(self, command: Command) -> Next:
        if command.verb in ("confirm", "pause"):
            self.paused = not self.paused
        elif command.verb == "right" and self.paused:
            return self._advance()
        elif command.verb == "back":
            return self._next()
        return None

    def tick(self) -> Next:
        return None if self.paused else self._advance()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        playback = self.playback
        self.stage.draw(canvas, 1 if self.paused else alpha)
        foot = canvas.view.inflate(-40, -40)
        name, size = fitted(playback.script.path.name, 26, 560)
        label: list[Image | str] = [picture("pause" if self.paused else "play", 40), name]
        label += [f"tick {playback.ticks}"] if self.paused else []
        draw_prompt(canvas, label, foot.bottomleft, "bottomleft", size)
        at = foot.bottomright
        for player in reversed(playback.world.players):
            parts = [picture(f"player-{player.seat + 1}", 44)]
            parts += [picture(button, 44) for button in names(player.held)]
            at = draw_prompt(canvas, parts, at, "bottomright").move(0, -8).topright

    def _advance(self) -> Next:
        playback = self.playback
        if not playback.done:
            playback.advance()
            show_tick(self.ui.sound, self.stage, playback)
        elif self._lingered < LINGER:
            self._lingered += 1
            self.stage.tick(playback.world, (), playback.feels)
        else:
            return self._next()
        return None

    def _next(self) -> Destination:
        return ToReplays(self._rest) if self._rest else Quit()
