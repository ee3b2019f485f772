"""The ways to the wardrobe, the toy shelf and the story, which show when they have news."""

from dataclasses import dataclass

import pygame

from game.app.campaign import Campaign
from game.app.destinations import ToGallery, ToToyShelf, ToWardrobe
from game.app.menu_scene import MenuScene
from game.app.saves.profile import Profile
from game.app.storyline import unseen
from game.app.toy_shelf import ToyShelf
from game.app.wardrobe import Wardrobe
from game.view.canvas import Canvas
from game.view.palette import SKY
from game.view.ui.meters import draw_count
from game.view.ui.pictures import draw_picture
from game.view.ui.widgets import Button
from game.words import tr


@dataclass(eq=False, kw_only=True)
class NewsButton(Button):
    news: bool
    count: tuple[str, int] | None = None
    """A picture and a number, to hang below it."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        if self.count:
            draw_count(canvas, (self.box.centerx + 3, self.box.bottom + 6), *self.count, 34)
        if self.news:
            draw_picture(canvas, "news", (self.box.right - 8, self.box.top + 6), 46)


def wardrobe_button(scene: MenuScene, box: pygame.Rect, profile: Profile) -> NewsButton:
    wardrobe = Wardrobe(profile)
    return NewsButton(
        "wardrobe", box, "wardrobe", "", scene.link(ToWardrobe()), SKY,
        hint=tr("Hats, paints and trails"), news=wardrobe.has_news, count=("gem", wardrobe.purse),
    )  # fmt: skip


def shelf_button(
    scene: MenuScene, box: pygame.Rect, profile: Profile, campaign: Campaign
) -> NewsButton:
    shelf = ToyShelf(profile, campaign)
    return NewsButton(
        "toy-shelf", box, "toy-shelf", "", scene.link(ToToyShelf()), SKY,
        hint=tr("The toy shelf"), news=shelf.has_news, count=("star", shelf.stars),
    )  # fmt: skip


def story_button(
    scene: MenuScene, box: pygame.Rect, profile: Profile, campaign: Campaign
) -> NewsButton:
    return NewsButton(
        "story", box, "story", "", scene.link(ToGallery()), SKY,
        hint=tr("The story so far"), news=bool(unseen(campaign, profile)),
    )  # fmt: skip
