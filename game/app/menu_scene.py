"""What every menu screen has in common."""

from collections.abc import Callable, Sequence
from functools import cached_property

import pygame

from game.app.destinations import Back, Destination, Next, ToHold
from game.app.input.controls import Command, Pointer
from game.app.scene import PAUSED_PATIENCE, Scene
from game.app.ui import Ui
from game.view.camera import SIZE
from game.view.canvas import Canvas, Point
from game.view.palette import CREAM, INK, LILAC, MUTED
from game.view.ui.menu import Menu
from game.view.ui.panels import dim, draw_block, draw_panel
from game.view.ui.pictures import draw_picture, picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import draw_text, fitted, lettering
from game.view.ui.widgets import Button, Widget
from game.words import Phrase, tr

STAGE = pygame.Rect((0, 0), SIZE)
FADE = 8
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class MenuScene(Scene):
    """A screen of widgets, worked by keyboard, pad or mouse.

    A subclass lists its `widgets`, the one to start on first, and draws what lies behind them.
    A widget that leads somewhere is given a `link` as its action.
    """

    input_delay = 0
    """For this many ticks after opening, presses are taken to be meant for the screen before."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.age = 0
        self._chosen: Next = None

    def widgets(self) -> Sequence[Widget]:
        raise NotImplementedError

    @cached_property
    def menu(self) -> Menu:
        return Menu(self.widgets(), self.ui.sound.play)

    def refresh(self, focus: str | None = None) -> None:
        """Lay the widgets out again, after something they show has changed."""
        self.menu.replace(self.widgets(), focus)

    def link(self, target: Destination | Callable[[], Next]) -> Callable[[], None]:
        """An action for a widget: go to `target`, or call it and go where it says."""

        def follow() -> None:
            self._chosen = target if isinstance(target, Destination) else target()

        return follow

    def choose(self) -> Next:
        """Press the widget that has the focus."""
        self.menu.choose()
        return self._take_chosen()

    def _take_chosen(self) -> Next:
        chosen, self._chosen = self._chosen, None
        if chosen and chosen.for_grown_ups:
            icon, name = chosen.for_grown_ups
            return ToHold(icon, tr(name), lambda: chosen)
        return chosen

    def back(self) -> Next:
        return Back()

    @property
    def back_box(self) -> pygame.Rect:
        return pygame.Rect(28, 36, 96, 92)

    def back_button(self) -> Button:
        return Button("back", self.back_box, "back", "", self.link(self.back), sound="back")

    def on_pause(self) -> Next:
        """The pause button, which on most screens is the pad's way of saying start."""
        return self.choose()

    def enter(self) -> None:
        self.refresh()

    def on_command(self, command: Command) -> Next:
        if self.age < self.input_delay:
            return None
        if command.verb in STEPS:
            self.menu.move(*STEPS[command.verb])
            return None
        if command.verb == "confirm":
            return self.choose()
        if command.verb == "pause":
            return self.on_pause()
        self.ui.sound.play("back")
        return self.back()

    def on_pointer(self, pointer: Pointer) -> Next:
        if self.age < self.input_delay:
            return None
        menu = self.menu
        hear = {"move": menu.hover, "press": menu.grip, "drag": menu.drag, "release": menu.release}
        hear[pointer.kind](pointer.at)
        return self._take_chosen()

    def tick(self) -> Next:
        self.age += 1
        return None

    @property
    def patience(self) -> float:
        return 20

    @property
    def shows_menu(self) -> bool:
        return True

    @property
    def shown_age(self) -> float:
        """`age` at the moment being drawn, which lies between two ticks."""
        return max(self.age - 1 + self.ui.alpha, 0) if self.on_top else self.age

    @property
    def motion(self) -> float:
        """The time in ticks that idle animation follows. Reduced motion holds it still."""
        return 0 if self.ui.settings.reduced_motion else self.ui.ticks + self.ui.alpha

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self.draw_backdrop(canvas, alpha)
        if not self.covered:
            self.draw_page(canvas)
            if self.shows_menu:
                self.menu.draw(canvas, self.motion, focused=self.on_top)
            if self.on_top:
                self.draw_front(canvas)

    def draw_robot(
        self, canvas: Canvas, robot: int, feet: Point, pose: str, facing: int, scale: float
    ) -> None:
        """Draw a player's robot in its outfit, a little out of step with the others."""
        from game.view.robots.portrait import draw_robot  # not at launch: the title has none

        tick = self.motion + 9 * robot
        draw_robot(canvas, robot, feet, pose, tick, facing, scale, self.ui.outfit(robot))

    def draw_backdrop(self, canvas: Canvas, alpha: float) -> None:
        """Draw what stays in view behind other menus."""

    def draw_page(self, canvas: Canvas) -> None:
        """Draw what lies directly behind the widgets."""

    def draw_front(self, canvas: Canvas) -> None:
        """Draw what lies over the widgets: by default, which buttons say yes and go back."""
        prompt = self.ui.prompt
        yes, back = (
            (prompt("confirm", 46), picture("tick", 42)),
            (prompt("back", 46), picture("back", 42)),
        )
        right = draw_prompt(canvas, yes, (STAGE.right - 24, STAGE.bottom - 14), "bottomright")
        draw_prompt(canvas, back, (right.left - 12, right.bottom), "bottomright")


class DialogScene(MenuScene):
    """A menu on a board over the screen before it, with a heading and a line of explanation."""

    opaque = False
    covers_menus = True
    board = pygame.Rect(236, 96, 1200, 750)
    heading = ("", "")
    """Its picture, and its words: `lazy` ones, or else as they are to be shown."""
    fades_in = False
    """True for one that opens over the game rather than in another menu's place."""

    @property
    def patience(self) -> float:
        return PAUSED_PATIENCE

    @property
    def back_box(self) -> pygame.Rect:
        return pygame.Rect(self.board.left + 36, self.board.top - 40, 104, 92)

    def on_pause(self) -> Next:
        self.ui.sound.play("back")
        return self.back()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        fading = self.fades_in and self.age < FADE and self.on_top
        with canvas.group(opacity=1 - (1 - (self.age + alpha) / FADE) ** 2 if fading else 1):
            super().draw(canvas, alpha)

    def draw_page(self, canvas: Canvas) -> None:
        dim(canvas, 0.66)
        draw_panel(canvas, self.board)
        for side in (-1, 1):
            hook = (self.board.centerx + side * (self.board.width // 2 - 264), self.board.top - 14)
            draw_picture(canvas, "garland", hook, anchor="midtop")
        icon, words = self.heading
        draw_heading(
            canvas, icon, tr(words) if isinstance(words, Phrase) else words, self.board.midtop
        )
        at = (self.board.centerx, self.board.bottom - 48)
        draw_text(canvas, self.menu.focus.hint, at, 28, MUTED, width=self.board.width - 100)


def draw_heading(canvas: Canvas, icon: str, words: str, at: tuple[int, int]) -> None:
    """A screen's name and picture on a cream plaque."""
    words, size = fitted(words, 50, 640)
    plaque = pygame.Rect(0, 0, lettering(words, size, INK).width + 164, 100)
    plaque.center = at
    draw_block(canvas, plaque, CREAM, 34)
    badge = pygame.Rect(plaque.left - 8, plaque.top - 8, 112, 116)
    draw_block(canvas, badge, LILAC, 56, 8)
    draw_picture(canvas, icon, (badge.centerx, badge.centery - 4), 72)
    draw_text(canvas, words, (plaque.left + 122, plaque.centery - 5), size, INK, "midleft")
