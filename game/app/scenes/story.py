"""Shows scenes of the story, one after another, and then goes on."""

from functools import partial
from math import inf

import pygame

from game.app import storyline
from game.app.campaign import Campaign
from game.app.destinations import Next, ToStory
from game.app.input.controls import KEYBOARD, Command, Pointer
from game.app.menu_scene import STAGE, STEPS
from game.app.reward_scene import RewardScene
from game.app.saves.profile import Profile
from game.app.ui import Ui
from game.sim.units import TICKS_PER_SECOND
from game.view.canvas import Canvas
from game.view.story.art import release_art
from game.view.story.performance import Performance
from game.view.story.sets import DARK
from game.view.ui.widgets import Button, PromptButton

SKIP = pygame.Rect(STAGE.right - 290, STAGE.bottom - 116, 260, 92)
OFFER_TICKS = 180
"""How long the button that skips stays after the press that asked for it."""
FADE_TICKS = 30
"""One scene fades out over this long, and the next in."""


class StoryScene(RewardScene):
    """A press by itself brings up the button that skips, and mashing puts it away again."""

    input_delay = 20
    longest_wait = inf

    def __init__(self, ui: Ui, profile: Profile, campaign: Campaign, asked: ToStory) -> None:
        super().__init__(ui)
        self._profile, self._campaign, self._asked = profile, campaign, asked
        self._offered_until = 0
        self._begin(0)

    def _begin(self, number: int) -> None:
        release_art()
        self._number, self._began = number, self.age
        self.script = self._asked.scripts[number]
        self.performance = Performance(storyline.cast(self.script, self.ui, self._campaign))
        self._profile.seen_scenes.add(self.script.name)
        self.ui.sound.music(self.script.music)

    def close(self) -> None:
        release_art()

    @property
    def patience(self) -> float:
        return inf

    @property
    def shows_menu(self) -> bool:
        return self.age < self._offered_until

    def widgets(self) -> list[Button]:
        prompt = partial(self.ui.prompt, "confirm")
        return [PromptButton("skip", SKIP, "skip", "", self.link(self.back), prompt=prompt)]

    def back(self) -> Next:
        self._profile.seen_scenes.update(script.name for script in self._asked.scripts)
        return self._asked.then

    def on_command(self, command: Command) -> Next:
        if command.verb in STEPS:
            return None
        if self.is_mashed(command) or self.age < self.input_delay:
            self._offered_until = 0
            return None
        # A pad's way back is also a jump button.
        leaves = command.verb == "pause" or (command.verb, command.device) == ("back", KEYBOARD)
        if leaves or self.shows_menu:
            return self.choose()
        self._offered_until = self.age + OFFER_TICKS
        return None

    def on_pointer(self, pointer: Pointer) -> Next:
        chosen = super().on_pointer(pointer) if self.shows_menu else None
        self._offered_until = self.age + OFFER_TICKS
        return chosen

    def tick(self) -> Next:
        start = self._seconds(self.age)
        super().tick()
        for name in sorted(self.performance.timeline.sounds(start, self._seconds(self.age))):
            self.ui.sound.play(name)
        if start < self.script.seconds:
            return None
        if self._is_last:
            return self._asked.then
        self._begin(self._number + 1)
        return None

    @property
    def _is_last(self) -> bool:
        return self._number == len(self._asked.scripts) - 1

    def _seconds(self, age: float) -> float:
        return max(age - self._began, 0) / TICKS_PER_SECOND

    def draw_backdrop(self, canvas: Canvas, alpha: float) -> None:
        time = self._seconds(self.shown_age)
        self.performance.draw(canvas, time)
        from_edge = min(
            time if self._number else inf, inf if self._is_last else self.script.seconds - time
        )
        if (faded := 1 - max(from_edge, 0) * TICKS_PER_SECOND / FADE_TICKS) > 0:
            canvas.fill((*DARK, round(255 * faded)))

    def draw_front(self, canvas: Canvas) -> None:
        """Nothing lies over the picture unless it is asked for."""
