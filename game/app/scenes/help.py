"""Ways to make a level easier. None of them costs a star, and none is frowned on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.app.destinations import Back, Next, ToNextLevel, ToQuestion, ToShowMe
from game.app.menu_scene import DialogScene
from game.app.saves.profile import SLOWEST, HelpOptions
from game.app.ui import Ui
from game.view.palette import ORANGE, SKY, TEAL
from game.view.ui.widgets import Button, Slider, Toggle, Widget
from game.words import lazy, tr

if TYPE_CHECKING:
    from game.app.campaign import LevelEntry
    from game.app.play.session import PlaySession

TOGGLES = (
    ("no_harm", "shield", lazy("No harm"), lazy("Nothing hurts, and a fall only lifts you back.")),
    (
        "firefly",
        "firefly",
        lazy("Firefly"),
        lazy("When you are getting nowhere, a firefly leads the way."),
    ),
    (
        "show_me",
        "ghost",
        lazy("Offer to show me"),
        lazy("After a few falls, a ghost offers to show the way."),
    ),
    (
        "take_me_there",
        "tow",
        lazy("Offer to take me there"),
        lazy("When you are stuck. That run keeps its stars, but sets no time."),
    ),
)
ROW, GAP = 92, 12


class HelpScene(DialogScene):
    """Opened from a level, it can also show the way, tow the party on, or skip the level."""

    heading = ("help", lazy("Help"))

    def __init__(self, ui: Ui, chosen: HelpOptions, session: PlaySession | None) -> None:
        super().__init__(ui)
        self._options = chosen
        self._level_actions = self._level_buttons(session) if session else []
        self.board = pygame.Rect(236, 0, 1200, 790 if self._level_actions else 680)
        self.board.centery = 466

    def widgets(self) -> list[Widget]:
        chosen = self._options
        line = pygame.Rect(self.board.left + 60, self.board.top + 84, self.board.width - 120, ROW)
        speed = Slider(
            "speed",
            line,
            "timer",
            tr("Game speed"),
            range(SLOWEST, 101, 10),
            lambda: chosen.speed,
            partial(setattr, chosen, "speed"),
            ends=("snail", "hare"),
            hint=tr("The very same game, only slower."),
        )
        widgets: list[Widget] = [speed]
        for name, icon, label, hint in TOGGLES:
            line = line.move(0, ROW + GAP)
            read, write = partial(getattr, chosen, name), partial(setattr, chosen, name)
            widgets.append(Toggle(name, line, icon, tr(label), read, write, hint=tr(hint)))
        for n, button in enumerate(self._level_actions):
            x = self.board.centerx + round(368 * (n - (len(self._level_actions) - 1) / 2))
            button.box.midtop = (x, line.bottom + 18)
        return [*widgets, *self._level_actions, self.back_button()]

    def _level_buttons(self, session: PlaySession) -> list[Button]:
        box = pygame.Rect(0, 0, 344, 100)
        buttons = []
        if session.guidance.route():
            hint = tr("Watch a ghost play on from your last checkpoint.")
            show = self.link(ToShowMe(session))
            buttons.append(Button("show", box.copy(), "ghost", tr("Show me"), show, SKY, hint=hint))
        if session.guidance.can_tow:
            hint = tr("Fly to the next checkpoint. That run keeps its stars, but sets no time.")
            tow = self.link(Back(2, then=session.guidance.tow))
            buttons.append(
                Button("tow", box.copy(), "tow", tr("Take me there"), tow, TEAL, hint=hint)
            )
        if entry := session.campaign_entry:
            ask = self.link(self._ask_to_skip(session, entry))
            hint = tr("Go on to the next level. This one stays open.")
            buttons.append(
                Button("skip", box.copy(), "skip", tr("Skip level"), ask, ORANGE, hint=hint)
            )
        return buttons

    def _ask_to_skip(self, session: PlaySession, entry: LevelEntry) -> ToQuestion:
        def skip() -> Next:
            session.skip()
            return ToNextLevel(entry)

        words = (tr("Skip this level?"), tr("You can come back to it from the map."))
        return ToQuestion(("skip",), *words, skip)
