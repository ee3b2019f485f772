"""The story so far: a picture for each scene, to see it again."""

from dataclasses import dataclass
from functools import partial
from math import ceil

import pygame

from game.app import storyline
from game.app.campaign import Campaign
from game.app.destinations import Back, ToStory
from game.app.menu_scene import STAGE, MenuScene, draw_heading
from game.app.saves.profile import Profile
from game.app.ui import Ui
from game.view.canvas import Canvas, Image, Painted
from game.view.palette import CREAM, GOLD, LEAF, RIM, WELL
from game.view.story.performance import Performance
from game.view.story.script import Script
from game.view.ui.panels import draw_block, draw_well
from game.view.ui.pictures import draw_picture, painting
from game.view.ui.widgets import LIP, Button
from game.words import tr

PAGE = pygame.Rect(70, 170, STAGE.width - 140, 690)
ROWS = 3
GAP, FRAME = 34, 14


@dataclass(eq=False, kw_only=True)
class SceneCard(Button):
    """A framed still. One that is not `enabled` has yet to be earned, and is behind curtains."""

    new: bool
    still: Image | None = None

    @property
    def window(self) -> pygame.Rect:
        return self.box.inflate(-2 * FRAME, -2 * FRAME - LIP).move(0, -LIP // 2)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        window = self.window
        draw_block(canvas, self.box, self.colour, self.radius, LIP)
        if self.still:
            canvas.put(self.still, *window.topleft)
        elif not self.enabled:
            draw_picture(canvas, "curtains", window.center, window.height)
        else:
            draw_well(canvas, window, 12, WELL)
        if not self.enabled:
            draw_picture(canvas, "lock", window.move(0, 10).center, 76)
        elif focused:
            draw_picture(canvas, "play", (window.left + 34, window.bottom - 34), 56)
        if self.new:
            draw_picture(canvas, "star", (self.box.right - 14, self.box.top + 12), 68)


class GalleryScene(MenuScene):
    def __init__(self, ui: Ui, profile: Profile, campaign: Campaign) -> None:
        super().__init__(ui)
        self._profile, self._campaign = profile, campaign
        self._story = storyline.chapters(campaign)
        self._stills: dict[str, Image] = {}

    def widgets(self) -> list[Button]:
        story, profile = self._story, self._profile
        earned = [chapter.script for chapter in story if chapter.is_earned(profile)]
        cards: list[Button] = []
        for (script, _), box in zip(story, _boxes(len(story)), strict=True):
            new = script in earned and script.name not in profile.seen_scenes
            colour = GOLD if new else CREAM if script in earned else RIM
            card = SceneCard(
                script.name,
                box,
                "",
                "",
                self.link(_watch(script)),
                colour,
                enabled=script in earned,
                new=new,
                still=self._stills.get(script.name),
            )
            cards.append(card)
        cards.append(self.back_button())
        if earned:
            box = pygame.Rect(STAGE.centerx + 320, 44, 160, 92)
            cards.append(Button("all", box, "play", "", self.link(_watch(*earned)), LEAF))
        return cards

    def enter(self) -> None:
        self.ui.sound.music("title")
        waiting = [each.script.name for each in storyline.unseen(self._campaign, self._profile)]
        first = next(widget.name for widget in self.menu.widgets if widget.enabled)
        self.refresh(next(iter(waiting), None if self.age else first))

    def tick(self) -> None:
        """The stills are made one at a time, so that no frame waits for them all."""
        super().tick()
        for (script, _), card in zip(self._story, self.menu.widgets, strict=False):
            if isinstance(card, SceneCard) and card.enabled and not card.still:
                size = card.window.size
                still = Painted(size, partial(self._paint, script, size[0] / STAGE.width))
                card.still = self._stills[script.name] = still
                return

    def _paint(self, script: Script, zoom: float, canvas: Canvas) -> None:
        with canvas.camera(0, 0, zoom):
            Performance(storyline.cast(script, self.ui, self._campaign)).draw(canvas, script.poster)

    def draw_backdrop(self, canvas: Canvas, alpha: float) -> None:
        canvas.put(painting("night"), 0, 0)

    def draw_page(self, canvas: Canvas) -> None:
        draw_heading(canvas, "story", tr("The story so far"), (STAGE.centerx, 88))


def _watch(*scripts: Script) -> ToStory:
    return ToStory(scripts, then=Back(transition=True), over=True)


def _boxes(count: int) -> list[pygame.Rect]:
    """Places for that many cards in the shape of the stage, in rows."""
    across = max(ceil(count / ROWS), 4)
    width = (PAGE.width + GAP) // across - GAP
    height = (width - 2 * FRAME) * STAGE.height // STAGE.width + 2 * FRAME + LIP
    down = min((PAGE.height - height) // (ROWS - 1), height + GAP)
    corners = ((n % across * (width + GAP), n // across * down) for n in range(count))
    return [pygame.Rect(PAGE.left + x, PAGE.top + y, width, height) for x, y in corners]
