"""The map of a pack: its levels as pictures along a trail."""

from math import inf

import pygame

from game.app import cards
from game.app.campaign import Campaign, LevelEntry, pack_music
from game.app.cards import LevelCard, Pages, draw_dotted_trail
from game.app.destinations import Next, ToLevel, ToPack, ToTreeHouse
from game.app.menu_scene import STAGE, MenuScene, draw_heading
from game.app.previews import Previews
from game.app.removal import ask_to_remove
from game.app.saves.profile import Profile
from game.app.ui import Ui
from game.paths import INSTALLED, is_file
from game.view.canvas import Canvas, Image
from game.view.palette import CORAL, CREAM, GOLD, INK, MUTED
from game.view.particle_styles import CONFETTI
from game.view.particles import Particles
from game.view.ui.panels import draw_block
from game.view.ui.pictures import draw_picture, painting, picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import clock, draw_text, fitted
from game.view.ui.widgets import Button, Widget
from game.words import tr

_PITCH = 372, 326
_TURNING = STAGE.centerx, 892
_CONFETTI_TICKS = 240


class PackScene(MenuScene):
    def __init__(
        self, ui: Ui, profile: Profile, campaign: Campaign, previews: Previews, asked: ToPack
    ) -> None:
        super().__init__(ui)
        self.pack, self._levels = asked.pack, campaign.levels_of(asked.pack)
        self._profile, self._campaign, self._previews = profile, campaign, previews
        self._installed = is_file(self.pack.folder / INSTALLED)
        self._finished = sum(profile.progress(entry.key).finished for entry in self._levels)
        self.cheering = asked.ending and self._finished == len(self._levels)
        self.input_delay = 30 * asked.ending
        self._confetti = Particles()
        self._confetti.calm = ui.settings.reduced_motion
        self._complete = False
        previews.forget_changed()
        first = campaign.bookmark(profile, self.pack)
        self._pages = Pages(len(self._levels), first.number - 1, self.refresh)
        self.refresh(first.key)

    @property
    def patience(self) -> float:
        return super().patience if self._complete else inf

    def widgets(self) -> list[Widget]:
        shown = self._levels[self._pages.shown]
        self._cards = [self._card(entry, n, len(shown)) for n, entry in enumerate(shown)]
        buttons = [self.back_button()]
        if self._installed:
            ask = self.link(ask_to_remove(self.ui, self.pack.folder, self.pack.title))
            box, hint = self.back_box.move_to(right=STAGE.right - 28), tr("Remove this pack")
            buttons.append(Button("remove", box, "erase", "", ask, CORAL, hint=hint))
        open_cards = [card for card in self._cards if card.enabled]
        return [*open_cards, *self._pages.buttons(_TURNING), *buttons]

    def _card(self, entry: LevelEntry, place: int, among: int) -> LevelCard:
        """The trail runs right along the top row, and back along the bottom one."""
        row, column = divmod(place, cards.ACROSS)
        across, rows = min(among, cards.ACROSS), 1 + (among > cards.ACROSS)
        column = cards.ACROSS - 1 - column if row else column
        x = STAGE.centerx + _PITCH[0] * (column - (across - 1) / 2)
        y = 548 + _PITCH[1] * (row - (rows - 1) / 2)
        won = self._profile.progress(entry.key)
        best = min((record.ticks for record in won.records.values()), default=None)
        return LevelCard(
            entry.key, pygame.Rect((0, 0), cards.SIZE).move_to(center=(x, y)), "flag", entry.title,
            self.link(ToLevel(entry)),
            enabled=self._campaign.is_open(entry, self._profile), pointed_at=False,
            previews=self._previews, shows=entry.path,
            detail="" if best is None else clock(best), entry=entry, progress=won,
        )  # fmt: skip

    def back(self) -> Next:
        return ToTreeHouse()

    def enter(self) -> None:
        self.ui.sound.music(pack_music(self.pack) or "title")

    def close(self) -> None:
        self._previews.stop()

    def tick(self) -> None:
        super().tick()
        self._complete = self._previews.work_on(cards.previews_wanted(self._cards))
        self._confetti.tick()
        if self.cheering and self.age == 1:
            self.ui.sound.play("fanfare")
        if self.cheering and self.age < _CONFETTI_TICKS and self.age % 8 == 1:
            self._confetti.scatter(CONFETTI, 0, -20, STAGE.width, 320, 10)

    def draw_backdrop(self, canvas: Canvas, alpha: float) -> None:
        canvas.put(painting("night"), 0, 0)

    def draw_page(self, canvas: Canvas) -> None:
        draw_heading(canvas, "map", self.pack.title, (STAGE.centerx, 82))
        if self.cheering:
            draw_text(canvas, tr("All done!"), (STAGE.centerx, 176), 54, GOLD, outline=5)
        elif self.pack.author:
            by = tr("by {author}", author=self.pack.author)
            draw_text(canvas, by, (STAGE.centerx, 162), 30, MUTED, outline=3, width=700)
        for card in self._cards:
            draw_picture(canvas, "cloud", card.box.move(0, -18).midbottom)
        draw_dotted_trail(canvas, self._cards, radius=7, outline=2)
        for card in self._cards:
            if not card.enabled:
                card.draw(canvas, False)
        self._pages.draw(canvas, _TURNING)
        stars = sum(len(self._profile.progress(entry.key).stars) for entry in self._levels)
        tally: list[Image | str] = [picture("flag", 46), f"{self._finished} / {len(self._levels)}"]
        tally += [picture("star", 46), str(stars)] if stars else []
        draw_prompt(canvas, tally, (24, STAGE.bottom - 14), "bottomleft", 32)

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        for card in self._cards:
            badge = pygame.Rect(0, 0, 62, 62).move_to(center=card.box.move(10, 10).topleft)
            draw_block(canvas, badge, CREAM if card.enabled else MUTED, 35, 7)
            draw_text(canvas, str(card.entry.number), badge.move(0, -5).center, 38, INK)
        focus = self.menu.focus
        if isinstance(focus, LevelCard):
            middle, pose = (len(self.ui.seats) - 1) / 2, "cheer" if self.cheering else "stand"
            for place, seat in enumerate(self.ui.seats):
                feet = focus.box.centerx + 50 * (place - middle), focus.box.top - 8
                self.draw_robot(canvas, seat.robot, feet, pose, 1, 0.5)
        if told := focus.trouble or focus.idea if isinstance(focus, LevelCard) else focus.hint:
            words, size = fitted(told, 26, 1400)
            draw_prompt(canvas, [words], (STAGE.centerx, 196), size=size)
        self._confetti.draw(canvas, self.ui.alpha)
