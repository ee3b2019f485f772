"""Who is playing: three profiles, each known by its picture."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from game.app.campaign import Campaign
from game.app.destinations import Next, ToQuestion
from game.app.menu_scene import DialogScene
from game.app.saves.profile import MEDALS, Profile
from game.app.saves.saves import Saves
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.palette import CORAL, CREAM, GOLD, INK, LEAF, NIGHT, RIM, SKY, TEAL
from game.view.ui.panels import draw_block, draw_plate, mix
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text
from game.view.ui.widgets import Button, Widget
from game.words import lazy, tr

NAMES = (lazy("Bear"), lazy("Duck"), lazy("Rocket"))
ERASE = (lazy("Erase Bear?"), lazy("Erase Duck?"), lazy("Erase Rocket?"))
RESTORE = (lazy("Bring Bear back?"), lazy("Bring Duck back?"), lazy("Bring Rocket back?"))
COLOURS = (TEAL, SKY, "#a898f0")


@dataclass(eq=False, kw_only=True)
class ProfileCard(Button):
    """A profile's picture over what it has won."""

    profile: Profile
    campaign: Campaign
    chosen: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box = self.box
        draw_block(canvas, box, self.colour, self.radius, 14)
        halo = pygame.Rect(box.centerx - 112, box.top + 30, 224, 224)
        draw_plate(canvas, halo, 112, (mix(self.colour, CREAM, 0.55), 0, 0, 0))
        draw_picture(canvas, self.picture, halo.center, 216 if focused else 184)
        draw_text(canvas, self.label, (box.centerx, box.top + 278), 44, outline=4)
        tray = pygame.Rect(box.left + 22, box.top + 320, box.width - 44, 122)
        draw_plate(canvas, tray, 22, (mix(self.colour, NIGHT, 0.72), 0, 0, 0))
        if self.profile.fresh:
            draw_picture(canvas, "plus", (tray.centerx - 62, tray.centery), 56)
            draw_text(
                canvas,
                tr("New"),
                (tray.centerx - 22, tray.centery),
                42,
                anchor="midleft",
                width=160,
            )
        else:
            self._draw_winnings(canvas, tray)
        if self.chosen:
            badge = pygame.Rect(box.right - 62, box.top - 14, 76, 76)
            draw_block(canvas, badge, CREAM, 38, 5)
            draw_picture(canvas, "tick", (badge.centerx, badge.centery - 2), 52)

    def _draw_winnings(self, canvas: Canvas, tray: pygame.Rect) -> None:
        levels = [self.profile.progress(entry.key) for entry in self.campaign.levels]
        best = max((level.medal for level in levels), default=0)
        medals = sum(level.medal == best for level in levels) if best else 0
        for x, icon, count in (
            (46, "star", sum(len(level.stars) for level in levels)),
            (180, f"medal-{MEDALS[best]}", medals),
        ):
            draw_picture(canvas, icon, (tray.left + x, tray.top + 42), 56)
            draw_text(canvas, str(count), (tray.left + x + 34, tray.top + 44), 38, anchor="midleft")
        step = (tray.width - 32) / max(len(levels), 1)
        for n, level in enumerate(levels):
            height = 26 if level.passed else 10
            bar = (tray.left + 17 + n * step, tray.bottom - 16 - height, step - 3, height)
            draw_plate(canvas, bar, 4, (GOLD if level.passed else mix(RIM, INK, 0.1), 0, 0, 0))


class ProfilesScene(DialogScene):
    heading = ("player-1", lazy("Who is playing?"))

    def __init__(self, ui: Ui, saves: Saves, campaign: Campaign) -> None:
        super().__init__(ui)
        self._saves, self._campaign = saves, campaign

    def widgets(self) -> list[Widget]:
        cards: list[Widget] = []
        bins = []
        for slot, profile in enumerate(self._saves.profiles):
            box = pygame.Rect(self.board.left + 54 + 376 * slot, self.board.top + 100, 340, 476)
            card = ProfileCard(
                f"profile-{slot + 1}",
                box,
                f"profile-{slot + 1}",
                tr(NAMES[slot]),
                self.link(partial(self._choose, slot)),
                COLOURS[slot],
                radius=36,
                hint=tr("Each picture keeps its own stars, medals and times."),
                profile=profile,
                campaign=self._campaign,
                chosen=slot == self.ui.settings.profile,
            )
            cards.insert(0 if card.chosen else slot, card)
            bins += self._tools(slot, box)
        return [*cards, *bins, self.back_button()]

    def _tools(self, slot: int, card: pygame.Rect) -> list[Button]:
        """The buttons under a card: the bin, and the way back out of it."""
        tools = []
        if not self._saves.profiles[slot].fresh:
            hint = tr("Erase this profile. It asks first.")
            tools.append(("erase", self._ask_to_erase(slot), CORAL, hint))
        if self._saves.can_restore(slot):
            hint = tr("Bring back the profile that was erased here.")
            tools.append(("restore", self._ask_to_restore(slot), LEAF, hint))
        box = pygame.Rect(card.centerx + 12 - 56 * len(tools), card.bottom + 20, 88, 76)
        return [
            Button(
                f"{name}-{slot + 1}", box.move(112 * n, 0), name, "", self.link(ask), colour,
                radius=20, hint=hint,
            )
            for n, (name, ask, colour, hint) in enumerate(tools)
        ]  # fmt: skip

    def _choose(self, slot: int) -> Next:
        self._saves.choose(slot)
        return self.back()

    def _ask_to_erase(self, slot: int) -> ToQuestion:
        detail = tr("You can bring it back from this screen.")
        if self._saves.can_restore(slot):
            detail = tr("You can bring it back, but no longer the one erased before.")
        erase = partial(self._change, self._saves.erase, slot)
        pictures = (f"profile-{slot + 1}", "erase")
        return ToQuestion(pictures, tr(ERASE[slot]), detail, erase, hold=True)

    def _ask_to_restore(self, slot: int) -> ToQuestion:
        detail = tr("Its stars, medals and times come back.")
        if not self._saves.profiles[slot].fresh:
            detail = tr("It changes places with this one, so nothing is lost.")
        restore = partial(self._change, self._saves.restore, slot)
        pictures = (f"profile-{slot + 1}", "restore")
        return ToQuestion(pictures, tr(RESTORE[slot]), detail, restore, hold=True)

    def _change(self, change: Callable[[int], None], slot: int) -> None:
        change(slot)
        self.refresh(f"profile-{slot + 1}")
