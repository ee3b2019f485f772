"""Find my feel: a dozen jumps, and then the windows that would have caught them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

import pygame

from game.app.app import App
from game.app.input.controls import Command, Control, Pointer
from game.app.play.hands import Hands
from game.app.scene import Scene
from game.app.scenes.lab.bench import Bench
from game.app.scenes.lab.layout import DOCK
from game.app.scenes.lab.spread import draw_spread
from game.app.scenes.menu import STAGE, Sheet
from game.lab.explain import count
from game.lab.fitting import BUFFER_CAP, TASKS, Attempt, Task, advise, caught
from game.sim.buttons import JUMP
from game.sim.feel import Feel
from game.view.ui.palette import CREAM, GOLD, INK, LEAF, MUTED
from game.view.ui.panels import draw_block, draw_panel, draw_well
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import draw_text, lettering, put
from game.view.ui.widgets import Button

Errors = dict[Task, list[int]]

_ASKS: dict[Task, str] = {
    "ledge": "Jump at the very edge",
    "landing": "Jump the moment you land",
}
_BRIEFING = 80
"""The robot waits this many ticks while a new task is read."""


class FittingScene(Scene):
    """Borrows the bench's stage. `adopt` is given the feel found, if the player wants it."""

    def __init__(self, app: App, bench: Bench, adopt: Callable[[Feel], object]) -> None:
        super().__init__(app)
        self.bench = bench
        self.adopt = adopt
        self._hands = Hands(app)
        self._waiting = 0
        self.begin()

    @property
    def done(self) -> int:
        return sum(map(len, self.errors.values()))

    def begin(self) -> None:
        self.errors: Errors = {"ledge": [], "landing": []}
        self._verdict = ""
        self._clicked = self._paused = False
        self._set_up(briefing=True)

    def enter(self) -> None:
        self._hands.reset()

    def close(self) -> None:
        self.bench.stage.cut(self.bench.take.now.world)

    def on_control(self, control: Control) -> bool:
        action = self._hands.hear(control)
        self._paused &= not control.down
        if action == "pause":
            self.app.scenes.pop()
        return action != "fullscreen"

    def on_command(self, command: Command) -> None:
        if command.verb == "back":
            self.app.scenes.pop()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self._clicked, self._paused = True, False

    def on_interrupt(self) -> None:
        self._paused = True
        if self.attempt.error is None:
            self._set_up(briefing=True)

    def tick(self) -> None:
        pressing = self._clicked or bool(reduce(or_, self._hands.buttons()) & JUMP)
        self._clicked = False
        attempt, stage = self.attempt, self.bench.stage
        if self._paused or self._waiting:
            self._waiting = max(self._waiting - 1, 0)
            stage.tick(attempt.world, (), (attempt.feel,))
            return
        counted = attempt.error is not None
        events = attempt.tick(pressing)
        stage.tick(attempt.world, events, (attempt.feel,))
        self.app.sound.hear(events)
        if not counted and attempt.error is not None:
            self.errors[attempt.task].append(attempt.error)
            self._verdict = _verdict(attempt.error)
        if attempt.over:
            self._go_on()

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        if self.app.scenes.top is not self:
            self.bench.stage.draw(surface)
            return
        self.bench.stage.draw(surface, alpha)
        task = self.attempt.task
        self._draw_card(surface, "Press anything to go on" if self._paused else _ASKS[task])
        draw_panel(surface, DOCK, 32)
        draw_spread(surface, DOCK.inflate(-44, -40), task, self.errors[task])
        if self._verdict:
            draw_text(surface, self._verdict, (DOCK.centerx, DOCK.top - 40), 44, GOLD, outline=5)
        back = (self.app.prompt("pause", 40), picture("back", 38))
        draw_prompt(surface, back, (20, 16), "topleft")

    def _draw_card(self, surface: pygame.Surface, words: str) -> None:
        ask, prompt = lettering(words, 46, INK), self.app.prompt("jump", 56)
        card = pygame.Rect(0, 0, max(ask.width + prompt.width + 100, 640), 144)
        card.midtop = STAGE.centerx, 28
        draw_block(surface, card, CREAM, 34)
        left = card.centerx - (ask.width + prompt.width + 22) / 2
        left = put(surface, prompt, (left, card.top + 52), "midleft").right + 22
        put(surface, ask, (left, card.top + 50), "midleft")
        for n in range(len(TASKS)):
            pip = pygame.Rect(card.centerx + 40 * (n - len(TASKS) / 2) + 6, card.top + 94, 28, 28)
            if n < self.done:
                draw_block(surface, pip, GOLD, 14, 3)
            else:
                draw_well(surface, pip.inflate(-14, -14), 7, MUTED)

    def _set_up(self, briefing: bool) -> None:
        self.attempt = Attempt(self.bench.loaded.level, self.bench.starts[0], TASKS[self.done])
        self._waiting = _BRIEFING * briefing
        self.bench.stage.cut(self.attempt.world)

    def _go_on(self) -> None:
        if self.attempt.error is None:
            self._verdict = "No press near the mark. Once more"
        if self.done == len(TASKS):
            self.app.sound.play("medal")
            self.app.scenes.push(AdviceScene(self.app, self))
        elif TASKS[self.done] != self.attempt.task:
            self._verdict = ""
            self._set_up(briefing=True)
        else:
            self._set_up(briefing=False)


def _verdict(error: int) -> str:
    if not error:
        return "To the tick!"
    return f"{count(abs(error), 'tick')} {'late' if error > 0 else 'early'}"


class AdviceScene(Sheet):
    """The twelve presses, with the windows that would have caught them."""

    heading = ("timer", "Your feel")
    deaf_for = 30

    def __init__(self, app: App, fitting: FittingScene) -> None:
        super().__init__(app)
        self._fitting = fitting
        self._presses = fitting.errors["ledge"], fitting.errors["landing"]
        self.advice = advise(*self._presses)

    def widgets(self) -> Sequence[Button]:
        box = pygame.Rect(self.board.centerx + 20, self.board.bottom - 186, 380, 100)
        use, again = "Play on with these two windows", "Make twelve more jumps"
        return [
            Button("use", box, "tick", "Use these", self._use, LEAF, hint=use),
            Button("again", box.move(-420, 0), "restart", "Again", self._again, hint=again),
            self.back_button(),
        ]

    def back(self) -> None:
        self.app.scenes.pop()
        self.app.scenes.pop()

    def draw_page(self, surface: pygame.Surface) -> None:
        super().draw_page(surface)
        advice, feel, board = self.advice, self._fitting.bench.take.feel, self.board
        rows: tuple[tuple[Task, str, int, int], ...] = (
            ("ledge", "Coyote time", advice.coyote_ticks, feel.coyote_ticks),
            ("landing", "Jump buffer", advice.buffer_ticks, feel.buffer_ticks),
        )
        for row, (task, name, window, before) in enumerate(rows):
            box = pygame.Rect(board.left + 48, board.top + 116 + row * 200, board.width - 96, 140)
            at = (box.left + 12, box.top - 26)
            title = draw_text(surface, f"{name}: {count(window, 'tick')}", at, 34, GOLD, "midleft")
            aside = f"now {before}"
            if task == "landing" and advice.capped:
                aside += f". It stops at {BUFFER_CAP}: any longer feels like a delayed jump"
            draw_text(surface, aside, (title.right + 20, at[1] + 3), 24, MUTED, "midleft")
            draw_spread(surface, box, task, self._fitting.errors[task], window)
        now = caught(*self._presses, feel.coyote_ticks, feel.buffer_ticks)
        words = (
            f"These catch {advice.caught} of your {len(TASKS)} presses."
            f" Your present windows catch {now}."
        )
        draw_text(surface, words, (board.centerx, board.top + 496), 30)

    def _use(self) -> None:
        feel, advice = self._fitting.bench.take.feel, self.advice
        self.back()
        self._fitting.adopt(
            replace(feel, coyote_ticks=advice.coyote_ticks, buffer_ticks=advice.buffer_ticks)
        )

    def _again(self) -> None:
        self._fitting.begin()
        self.app.scenes.pop()
