"""Find my feel: a dozen jumps, and then the windows that would have caught them."""

from collections.abc import Callable
from functools import reduce
from operator import or_

import pygame

from game.app.destinations import Back, Destination, Next, ToAdvice
from game.app.input.controls import Command, Control, Pointer
from game.app.lab.layout import DOCK
from game.app.lab.playground import Playground
from game.app.lab.spread import draw_spread
from game.app.menu_scene import STAGE
from game.app.play.player_input import PlayerInput
from game.app.scene import PAUSED_PATIENCE, Scene
from game.app.ui import Ui
from game.lab.explain import in_ticks
from game.lab.find_my_feel import (
    TASKS,
    JumpTask,
    TimedJump,
    TimingErrors,
)
from game.lab.stations import checkpoints
from game.sim.buttons import JUMP
from game.sim.feel import Feel
from game.view.canvas import Canvas
from game.view.palette import CREAM, GOLD, INK, MUTED
from game.view.ui.panels import draw_block, draw_panel, draw_well
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import draw_text, lettering, put
from game.words import lazy, tr

_ASKS: dict[JumpTask, str] = {
    "ledge": lazy("Jump at the very edge"),
    "landing": lazy("Jump the moment you land"),
}
_BRIEFING = 80
"""The robot waits this many ticks while a new task is read."""


class FindMyFeelScene(Scene):
    """Borrows the playground's stage. `adopt` is given the feel found, if the player wants it."""

    def __init__(self, ui: Ui, playground: Playground, adopt: Callable[[Feel], None]) -> None:
        super().__init__(ui)
        self.playground = playground
        self.adopt = adopt
        self._input = PlayerInput(ui)
        self._waiting = 0
        self.begin()

    @property
    def done(self) -> int:
        return sum(map(len, self.errors.values()))

    def begin(self) -> None:
        self.errors: TimingErrors = {"ledge": [], "landing": []}
        self._verdict = ""
        self._clicked = self._paused = False
        self._set_up(briefing=True)

    def enter(self) -> None:
        self._input.reset()

    def close(self) -> None:
        self.playground.stage.cut(self.playground.run.now.world)

    def on_control(self, control: Control) -> Destination | bool:
        action = self._input.hear(control)
        self._paused &= not control.down
        return Back() if action == "pause" else action != "fullscreen"

    def on_command(self, command: Command) -> Next:
        return Back() if command.verb == "back" else None

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self._clicked, self._paused = True, False

    @property
    def patience(self) -> float:
        return PAUSED_PATIENCE if self._paused else 120

    def on_interrupt(self) -> None:
        self._paused = True
        if self.attempt.error is None:
            self._set_up(briefing=True)

    def tick(self) -> Next:
        pressing = self._clicked or bool(reduce(or_, self._input.buttons()) & JUMP)
        self._clicked = False
        attempt, stage = self.attempt, self.playground.stage
        if self._paused or self._waiting:
            self._waiting = max(self._waiting - 1, 0)
            stage.tick(attempt.world, (), (attempt.feel,))
            return None
        counted = attempt.error is not None
        events = attempt.tick(pressing)
        stage.tick(attempt.world, events, (attempt.feel,))
        self.ui.sound.hear(events)
        if not counted and attempt.error is not None:
            self.errors[attempt.task].append(attempt.error)
            self._verdict = _verdict(attempt.error)
        return self._go_on() if attempt.over else None

    def draw(self, canvas: Canvas, alpha: float) -> None:
        if not self.on_top:
            self.playground.stage.draw(canvas)
            return
        self.playground.stage.draw(canvas, alpha)
        task = self.attempt.task
        self._draw_card(canvas, tr("Press anything to go on") if self._paused else tr(_ASKS[task]))
        draw_panel(canvas, DOCK, 32)
        draw_spread(canvas, DOCK.inflate(-44, -40), task, self.errors[task])
        if self._verdict:
            draw_text(canvas, self._verdict, (DOCK.centerx, DOCK.top - 40), 44, GOLD, outline=5)
        back = (self.ui.prompt("pause", 40), picture("back", 38))
        draw_prompt(canvas, back, (20, 16), "topleft")

    def _draw_card(self, canvas: Canvas, words: str) -> None:
        ask, prompt = lettering(words, 46, INK), self.ui.prompt("jump", 56)
        card = pygame.Rect(0, 0, max(ask.width + prompt.width + 100, 640), 144)
        card.midtop = STAGE.centerx, 28
        draw_block(canvas, card, CREAM, 34)
        left = card.centerx - (ask.width + prompt.width + 22) / 2
        left = put(canvas, prompt, (left, card.top + 52), "midleft").right + 22
        put(canvas, ask, (left, card.top + 50), "midleft")
        for n in range(len(TASKS)):
            pip = pygame.Rect(card.centerx + 40 * (n - len(TASKS) / 2) + 6, card.top + 94, 28, 28)
            if n < self.done:
                draw_block(canvas, pip, GOLD, 14, 3)
            else:
                draw_well(canvas, pip.inflate(-14, -14), 7, MUTED)

    def _set_up(self, briefing: bool) -> None:
        level = self.playground.loaded.level
        self.attempt = TimedJump(level, checkpoints(level)[0], TASKS[self.done])
        self._waiting = _BRIEFING * briefing
        self.playground.stage.cut(self.attempt.world)

    def _go_on(self) -> Next:
        if self.attempt.error is None:
            self._verdict = tr("No press near the mark. Once more")
        if self.done == len(TASKS):
            self.ui.sound.play("medal")
            return ToAdvice(self.errors, self.playground.run.feel, self.adopt, self.begin)
        if TASKS[self.done] != self.attempt.task:
            self._verdict = ""
            self._set_up(briefing=True)
        else:
            self._set_up(briefing=False)
        return None


def _verdict(error: int) -> str:
    if not error:
        return tr("To the tick!")
    return tr(
        lazy("{ticks} late") if error > 0 else lazy("{ticks} early"), ticks=in_ticks(abs(error))
    )
