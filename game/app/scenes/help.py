"""Ways to make a level easier. None of them costs a star, and none is frowned on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.app import flow
from game.app.saves.profile import SLOWEST
from game.app.scenes.menu import Sheet
from game.app.scenes.question import QuestionScene
from game.view.ui.palette import ORANGE, SKY
from game.view.ui.widgets import Button, Slider, Toggle, Widget

if TYPE_CHECKING:
    from game.app.app import App
    from game.app.campaign import Entry
    from game.app.scenes.play import PlayScene

TOGGLES = (
    ("no_harm", "shield", "No harm", "Nothing hurts, and a fall only lifts you back."),
    ("show_me", "ghost", "Offer to show me", "After a few falls, a ghost offers to show the way."),
)
ROW, GAP = 112, 16


class HelpScene(Sheet):
    """Opened from a level, it can also show the way through that level, or skip it."""

    heading = ("help", "Help")

    def __init__(self, app: App, play: PlayScene | None = None) -> None:
        super().__init__(app)
        self._deeds = self._level_buttons(play) if play else []
        self.board = pygame.Rect(286, 0, 1100, 690 if self._deeds else 550)
        self.board.centery = 476

    def widgets(self) -> list[Widget]:
        chosen = self.app.profile.help
        line = pygame.Rect(self.board.left + 60, self.board.top + 84, self.board.width - 120, ROW)
        speed = Slider(
            "speed",
            line,
            "snail",
            "Game speed",
            range(SLOWEST, 101, 10),
            lambda: chosen.speed,
            partial(setattr, chosen, "speed"),
            hint="The very same game, only slower.",
        )
        widgets: list[Widget] = [speed]
        for name, icon, label, hint in TOGGLES:
            line = line.move(0, ROW + GAP)
            read, write = partial(getattr, chosen, name), partial(setattr, chosen, name)
            widgets.append(Toggle(name, line, icon, label, read, write, hint=hint))
        for n, button in enumerate(self._deeds):
            x = self.board.centerx + round(500 * (n - (len(self._deeds) - 1) / 2))
            button.box.midtop = (x, line.bottom + 26)
        return [*widgets, *self._deeds, self.back_button()]

    def _level_buttons(self, play: PlayScene) -> list[Button]:
        box = pygame.Rect(0, 0, 460, 116)
        buttons = []
        if play.can_show:
            hint = "Watch a ghost play on from your last checkpoint."
            buttons.append(
                Button("show", box.copy(), "ghost", "Show me now", play.show_me, SKY, hint=hint)
            )
        if play.entry and play.entry in self.app.campaign.levels:
            ask = partial(self._ask_to_skip, play, play.entry)
            hint = "Go on to the next level. This one stays open."
            buttons.append(
                Button("skip", box.copy(), "skip", "Skip this level", ask, ORANGE, hint=hint)
            )
        return buttons

    def _ask_to_skip(self, play: PlayScene, entry: Entry) -> None:
        def skip() -> None:
            play.skip()
            flow.onward(self.app, entry)

        words = ("Skip this level?", "You can come back to it from the map.")
        self.app.scenes.push(QuestionScene(self.app, ("skip",), *words, skip))
