"""The end of the night: the robots on the roof, to see the sun come up."""

from collections import Counter
from functools import partial

import pygame

from game.app.campaign import Campaign
from game.app.destinations import Next, ToHouse
from game.app.menu_scene import STAGE
from game.app.reward_scene import RewardScene
from game.app.saves.profile import MEDALS, Profile
from game.app.ui import Ui
from game.view.canvas import Canvas, Image
from game.view.particle_styles import CONFETTI
from game.view.particles import Particles
from game.view.robots.portrait import draw_robot
from game.view.ui.house_picture import STARS
from game.view.ui.palette import CREAM, GOLD, LEAF
from game.view.ui.pictures import draw_picture, painting, picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import draw_text
from game.view.ui.widgets import Button, PromptButton

RIDGE = 724
ARRIVAL = 100
"""The tick on which the robots, running in from either side, meet."""
PACE = 8.5
SCALE = 1.5


class EndingScene(RewardScene):
    input_delay = ARRIVAL + 60

    def __init__(self, ui: Ui, profile: Profile, campaign: Campaign) -> None:
        super().__init__(ui)
        self._profile, self._campaign = profile, campaign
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
        canvas.put(painting("dawn"), 0, 0)
        self._confetti.draw(canvas, alpha)
        draw_picture(canvas, "title-shade", (0, RIDGE + 40), anchor="topleft")
        to_go = max(ARRIVAL - self.age - alpha, 0)
        seats = self.ui.seats
        robots = sorted(seat.robot for seat in seats) if seats.together else [0, 1]
        for place, seat in enumerate(robots):
            across = 232 * (place - (len(robots) - 1) / 2)
            facing = -1 if across > 0 else 1
            feet = (STAGE.centerx + across - facing * PACE * to_go, RIDGE)
            pose, tick = ("run", self.age) if to_go else ("cheer", self.motion + 17 * seat)
            draw_robot(canvas, seat, feet, pose, tick, facing, SCALE)
        if self.age >= ARRIVAL:
            draw_text(canvas, "Good morning!", (STAGE.centerx, 140), 136, GOLD, outline=10)
            words = "You crossed the whole house, and nobody woke."
            draw_text(canvas, words, (STAGE.centerx, 256), 42, CREAM, outline=4)
            draw_prompt(canvas, self._winnings(), (STAGE.centerx, 852), size=42)
        if self.shows_menu:
            self.menu.draw(canvas, self.motion)

    def _winnings(self) -> list[Image | str]:
        levels = [self._profile.progress(entry.key) for entry in self._campaign.levels]
        stars = sum(len(level.stars) for level in levels)
        parts: list[Image | str] = [
            picture("star", 76),
            f"{stars} / {STARS * len(levels)}  ",
            picture("gem", 68),
            f"{sum(level.gems for level in levels)}  ",
        ]
        for medal, count in sorted(Counter(level.medal for level in levels if level.medal).items()):
            parts += [picture(f"medal-{MEDALS[medal]}", 72), f"{count} "]
        return parts
