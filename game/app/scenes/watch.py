"""Shows replays in the window, one after another."""

from collections.abc import Sequence
from math import inf

import pygame

from game.app.destinations import Destination, Next, Quit, ToReplays
from game.app.input.controls import Command, Control, Pointer
from game.app.play.feedback import show_tick
from game.app.scene import PAUSED_PATIENCE, Scene
from game.app.ui import Ui
from game.replay import Failure, Playback
from game.replay.scrubber import Scrubber
from game.sim.buttons import names
from game.sim.units import TICKS_PER_SECOND
from game.view.canvas import Canvas, Image
from game.view.palette import CORAL, CREAM, GOLD
from game.view.sound.soundscape import soundscape_of
from game.view.stage import SIZE, Stage
from game.view.ui.panels import draw_pill, draw_well
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import fitted
from game.words import tr

LINGER = 45
"""Ticks for which the last moment stays."""
FAILURE_SHOWN = 180
"""Ticks for which a failure's words stay, and the last moment of a replay that has one."""
BAR = pygame.Rect(40, SIZE[1] - 44, SIZE[0] - 80, 20)
_READ_AHEAD = 150
"""Ticks read for each one shown."""


class WatchScene(Scene):
    """Confirm pauses, left and right step a tick, up goes back a second and down to a failure.

    Back goes on to the next replay, and a click on the bar to that tick.
    """

    def __init__(self, ui: Ui, playbacks: Sequence[Playback]) -> None:
        super().__init__(ui)
        self.playback, *self._rest = playbacks
        loaded, world = self.playback.loaded, self.playback.world
        self.stage = Stage(loaded, world, self.playback.feels, ui.settings.reduced_motion)
        self.stage.show_timer = True
        self.paused = False
        self._scrubber = Scrubber(self.playback)
        self._read = 0
        self._lingered = 0

    def enter(self) -> None:
        self.ui.sound.enter(soundscape_of(self.playback.loaded))

    def on_control(self, control: Control) -> bool:
        action = self.ui.action_of(control)
        if control.down and action == "overlay":
            self.stage.show_overlay = not self.stage.show_overlay
        return False

    @property
    def patience(self) -> float:
        return PAUSED_PATIENCE if self.paused else inf

    def on_command(self, command: Command) -> Next:
        now = self.playback.ticks
        match command.verb:
            case "confirm" | "pause":
                self.paused = not self.paused
            case "right":
                self.paused = True
                self._step()
            case "left":
                self._seek(now - 1)
            case "up":
                self._seek(now - TICKS_PER_SECOND)
            case "down" if failure := self._next_failure():
                self._seek(failure.tick)
            case "back":
                return self._next()
        return None

    def on_pointer(self, pointer: Pointer) -> Next:
        if pointer.kind in ("press", "drag") and BAR.inflate(40, 40).collidepoint(pointer.at):
            self._seek(round((pointer.at[0] - BAR.left) / BAR.width * self._scrubber.length))
        return None

    def tick(self) -> Next:
        self._read += _READ_AHEAD
        self._scrubber.read_to(self._read)
        if self.paused:
            return None
        if not self.playback.done:
            self._step()
        elif self._lingered < (FAILURE_SHOWN if self._scrubber.failures else LINGER):
            self._lingered += 1
            self.stage.tick(self.playback.world, (), self.playback.feels)
        else:
            return self._next()
        return None

    def draw(self, canvas: Canvas, alpha: float) -> None:
        playback = self.playback
        self.stage.draw(canvas, 1 if self.paused else alpha)
        self._draw_bar(canvas)
        name, size = fitted(playback.script.path.name, 26, 400)
        label: list[Image | str] = [picture("pause" if self.paused else "play", 40), name]
        label += [tr("tick {tick}", tick=playback.ticks)] if self.paused else []
        label_box = draw_prompt(canvas, label, (BAR.left, BAR.top - 12), "bottomleft", size)
        draw_prompt(canvas, self._keys(), label_box.move(0, -8).topleft, "bottomleft", 22)
        at = BAR.right, BAR.top - 12
        for player in reversed(playback.world.players):
            parts = [picture(f"player-{player.seat + 1}", 44)]
            parts += [picture(button, 44) for button in names(player.held)]
            at = draw_prompt(canvas, parts, at, "bottomright").move(0, -8).topright
        self._draw_failures(canvas)

    def _keys(self) -> list[Image | str]:
        def key(action: str) -> Image:
            return self.ui.prompt(action, 34)

        keys: list[Image | str] = [key("confirm"), tr("play") if self.paused else tr("pause")]
        if self.paused:
            keys += [key("left"), key("right"), tr("step"), key("up"), tr("back a second")]
        if failure := self._next_failure():
            keys += [key("down"), tr("failure at tick {tick}", tick=failure.tick)]
        return keys

    def _draw_bar(self, canvas: Canvas) -> None:
        def mark(tick: int, width: int, height: int) -> pygame.Rect:
            x = BAR.left + 10 + (BAR.width - 20) * tick // max(self._scrubber.length, 1)
            return pygame.Rect(x - width // 2, BAR.centery - height // 2, width, height)

        draw_pill(canvas, BAR)
        knob = mark(self.playback.ticks, 16, 16)
        draw_well(canvas, (BAR.left + 6, BAR.top + 6, knob.centerx - BAR.left - 6, 8), 4, GOLD)
        for box in {tuple(mark(each.tick, 8, 30)) for each in self._scrubber.failures[:200]}:
            draw_well(canvas, box, 4, CORAL)
        draw_well(canvas, knob, 8, CREAM)

    def _draw_failures(self, canvas: Canvas) -> None:
        now, at = self.playback.ticks, (SIZE[0] // 2, 120)
        recent = [f for f in self._scrubber.failures if 0 <= now - f.tick < FAILURE_SHOWN]
        for failure in recent[-3:]:
            told = tr(
                "line {line}, tick {tick}: {problem}",
                line=failure.line,
                tick=failure.tick,
                problem=failure.problem,
            )
            words, size = fitted(told, 28, SIZE[0] - 240)
            box = draw_prompt(canvas, [picture("warning", 40), words], at, "midtop", size)
            at = box.move(0, 8).midbottom

    def _next_failure(self) -> Failure | None:
        """The first after this tick or, after the last, the first of all."""
        failures = self._scrubber.failures
        later = (failure for failure in failures if failure.tick > self.playback.ticks)
        return next(later, failures[0] if failures else None)

    def _step(self) -> None:
        if not self.playback.done:
            self.playback.advance()
            show_tick(self.ui.sound, self.stage, self.playback)

    def _seek(self, tick: int) -> None:
        self.paused, self._lingered = True, 0
        self.playback = self._scrubber.at(tick)
        self.stage.cut(self.playback.world)

    def _next(self) -> Destination:
        return ToReplays(self._rest) if self._rest else Quit()
