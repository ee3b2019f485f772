"""The end of the night: everybody takes a bow on the roof, under all that was won."""

from collections import Counter
from functools import partial

import pygame

from game.app import storyline
from game.app.campaign import Campaign
from game.app.destinations import Next, ToHouse
from game.app.menu_scene import STAGE
from game.app.reward_scene import RewardScene
from game.app.saves.profile import MEDALS, Profile
from game.app.tally import Tally
from game.app.ui import Ui
from game.sim.units import TICKS_PER_SECOND
from game.view.canvas import Canvas, Image
from game.view.palette import LEAF
from game.view.particle_styles import CONFETTI
from game.view.particles import Particles
from game.view.story.performance import Performance
from game.view.story.scripts.roof import BOW, RIDGE
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.widgets import Button, PromptButton

ARRIVAL = 100
"""The tick on which the robots, running in, begin to dance."""


class EndingScene(RewardScene):
    input_delay = ARRIVAL + 60

    def __init__(self, ui: Ui, profile: Profile, campaign: Campaign) -> None:
        super().__init__(ui)
        self._profile, self._campaign = profile, campaign
        self._bow = Performance(storyline.cast(BOW, ui, campaign))
        self._confetti = Particles()
        self._confetti.calm = ui.settings.reduced_motion
        profile.seen_ending = True

    def widgets(self) -> list[Button]:
        box = pygame.Rect(STAGE.right - 350, 796, 310, 112)
        prompt = partial(self.ui.prompt, "confirm")
        return [PromptButton("map", box, "map", "", self.link(self.back), LEAF, prompt=prompt)]

    def back(self) -> Next:
        return ToHouse()

    def enter(self) -> None:
        self.ui.sound.music("title")

    def tick(self) -> None:
        super().tick()
        self._confetti.tick()
        if self.age == ARRIVAL:
            self.ui.sound.play("fanfare")
            for x, aim in ((560, -70), (STAGE.right - 560, -110)):
                self._confetti.burst(CONFETTI, x, RIDGE, 50, 34, aim, 70)
        elif self.age > ARRIVAL and self.age % 12 == 0:
            self._confetti.scatter(CONFETTI, 0, -20, STAGE.width, 320, 6)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self._bow.draw(canvas, self.shown_age / TICKS_PER_SECOND)
        self._confetti.draw(canvas, alpha)
        if self.age >= ARRIVAL:
            draw_prompt(canvas, self._winnings(), (STAGE.centerx - 150, 130), size=56)
        if self.shows_menu:
            self.menu.draw(canvas, self.motion)

    def _winnings(self) -> list[Image | str]:
        levels = [self._profile.progress(entry.key) for entry in self._campaign.levels]
        stars = sum(len(level.stars) for level in levels)
        parts: list[Image | str] = [
            picture("star", 76),
            f"{stars} / {Tally.of(self._campaign.levels, self._profile).stars[1]}  ",
            picture("gem", 68),
            f"{sum(level.gems for level in levels)}  ",
        ]
        for medal, count in sorted(Counter(level.medal for level in levels if level.medal).items()):
            parts += [picture(f"medal-{MEDALS[medal]}", 72), f"{count} "]
        return parts
