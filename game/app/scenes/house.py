"""The map: a cut-away house with a trail of levels, and a robot who hops along it."""

from dataclasses import dataclass
from functools import cached_property
from math import pi, sin

import pygame

from game.app.campaign import OWN, Campaign, LevelEntry
from game.app.destinations import Next, ToLevel, ToOptions, ToOwnLevels, ToProfiles, ToTitle
from game.app.menu_scene import STAGE, MenuScene
from game.app.play.party import Party
from game.app.preloader import Preloader
from game.app.saves.profile import MEDALS, Progress
from game.app.saves.saves import Saves
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.easing import smooth
from game.view.robots.portrait import draw_robot
from game.view.ui.house_picture import STARS, HousePicture, Stop, draw_stars, draw_token, token_box
from game.view.ui.house_plan import TREE_HOUSE, spot
from game.view.ui.menu import Menu
from game.view.ui.palette import CREAM, GOLD, INK, MUTED, PANEL
from game.view.ui.panels import draw_panel, draw_pill, draw_plate
from game.view.ui.pictures import draw_picture, picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import clock, draw_text
from game.view.ui.widgets import Button, Widget

BAR = pygame.Rect(286, 808, 1100, 116)
HOP_TICKS = 14


@dataclass(eq=False, kw_only=True)
class LevelButton(Button):
    entry: LevelEntry
    progress: Progress

    def draw(self, canvas: Canvas, focused: bool) -> None:
        won = self.progress
        draw_token(canvas, self.box, self.entry.number, GOLD if won.finished else CREAM)
        if won.finished:
            tray = pygame.Rect(self.box.centerx - 43, self.box.bottom - 8, 86, 32)
            draw_plate(canvas, tray, 16, (INK, 0, 0, 0), (PANEL, 3, 3, 3))
            draw_stars(canvas, won.stars, tray.center, 26)
        corner = (self.box.right - 5, self.box.top + 6)
        if won.medal:
            draw_picture(canvas, f"medal-{MEDALS[won.medal]}", corner, 46)
        elif won.skipped:
            draw_picture(canvas, "skip", corner, 34)


class TrailMenu(Menu):
    """Left and right keep to the trail, so a held direction stops at its last open level."""

    def neighbour(self, start: Widget, dx: int, dy: int) -> Widget | None:
        if not dx or not isinstance(start, LevelButton):
            return super().neighbour(start, dx, dy)
        trail = [widget for widget in self.widgets if isinstance(widget, LevelButton)]
        place = trail.index(start) + (-dx if start.entry.room == "attic" else dx)
        if not 0 <= place < len(trail):
            return None
        # Down from the attic is by the down button, or a held right would go to and fro.
        leaves_attic = start.entry.room == "attic" != trail[place].entry.room
        return None if leaves_attic else trail[place]


class HouseScene(MenuScene):
    def __init__(self, ui: Ui, saves: Saves, campaign: Campaign, preloader: Preloader) -> None:
        super().__init__(ui)
        self._saves, self._campaign, self._preloader = saves, campaign, preloader
        self._slot = ui.settings.profile
        self._perch = self._from = pygame.Vector2(self.menu.focus.box.midtop)
        self._landing = 0
        self._facing = 1
        self._picture: HousePicture | None = None

    @cached_property
    def menu(self) -> Menu:
        menu = TrailMenu(self.widgets(), self.ui.sound.play)
        menu.replace(menu.widgets, self._where_we_were())
        return menu

    def _where_we_were(self) -> str | None:
        """The level last played, or the one after it if that is waiting to be tried."""
        campaign, profile = self._campaign, self._saves.profile
        if profile.last_level.startswith(f"{OWN}/"):
            return OWN
        last = next((entry for entry in campaign.levels if entry.key == profile.last_level), None)
        waiting = campaign.resume(profile)
        entry = waiting if last is None or (waiting and waiting == campaign.after(last)) else last
        return entry.key if entry else None

    def _spot(self, entry: LevelEntry) -> tuple[int, int]:
        return spot(entry.room, entry.number, len(self._campaign.in_room(entry.room)))

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [
            LevelButton(
                entry.key,
                token_box(self._spot(entry)),
                f"room-{entry.room}",
                "",
                self.link(ToLevel(entry)),
                radius=35,
                pointed_at=False,
                entry=entry,
                progress=self._saves.profile.progress(entry.key),
            )
            for entry in self._campaign.levels
            if self._campaign.is_open(entry, self._saves.profile)
        ]
        own = token_box(TREE_HOUSE).inflate(16, 16)
        widgets.append(
            Button(
                OWN,
                own,
                "room-own",
                "",
                self.link(ToOwnLevels()),
                CREAM,
                radius=43,
                pointed_at=False,
                hint="Your own levels and packs",
            )
        )
        box = pygame.Rect(28, 44, 96, 92)
        for name, icon, hint, destination in (
            ("back", "back", "Back to the title", ToTitle()),
            (
                "profiles",
                f"profile-{self.ui.settings.profile + 1}",
                "Who is playing?",
                ToProfiles(),
            ),
            ("options", "options", "Options", ToOptions()),
        ):
            widgets.append(Button(name, box, icon, "", self.link(destination), hint=hint))
            box = box.move(114, 0)
        return widgets

    def back(self) -> Next:
        return ToTitle()

    def enter(self) -> None:
        self.ui.sound.music("title")
        self._picture = None
        self._category = Party(self.ui, self._saves.profile).category
        other_profile, self._slot = (
            self._slot != self.ui.settings.profile,
            self.ui.settings.profile,
        )
        self.refresh(self._where_we_were() if other_profile else None)

    def tick(self) -> None:
        super().tick()
        focus = self.menu.focus
        if isinstance(focus, LevelButton):
            self._preloader.expect(focus.entry.path)
        if (isinstance(focus, LevelButton) or focus.name == OWN) and self._perch.distance_to(
            focus.box.midtop
        ):
            self._from, self._perch = self._feet(), pygame.Vector2(focus.box.midtop)
            self._landing = self.age + (0 if self.ui.settings.reduced_motion else HOP_TICKS)
            self._facing = 1 if self._perch.x >= self._from.x else -1

    def _feet(self) -> pygame.Vector2:
        """Where the robot is, on its way from one button to the next."""
        along = 1 - max(self._landing - self.shown_age, 0) / HOP_TICKS
        return self._from.lerp(self._perch, smooth(along)) - (0, 46 * sin(pi * along))

    def draw_backdrop(self, canvas: Canvas, alpha: float) -> None:
        if self._picture is None:
            campaign, profile = self._campaign, self._saves.profile
            self._picture = HousePicture(
                [Stop(e.room, self._spot(e), campaign.is_open(e, profile)) for e in campaign.levels]
            )
        self._picture.draw(canvas)

    def draw_page(self, canvas: Canvas) -> None:
        levels, profile = self._campaign.levels, self._saves.profile
        found = sum(len(profile.progress(entry.key).stars) for entry in levels)
        total = pygame.Rect(24, BAR.centery - 36, 238, 72)
        draw_pill(canvas, total)
        draw_picture(canvas, "star", (total.left + 44, total.centery), 56)
        draw_text(
            canvas, f"{found} / {STARS * len(levels)}", (total.centerx + 28, total.centery), 36
        )
        draw_panel(canvas, BAR, 36)
        focus = self.menu.focus
        if isinstance(focus, Button):
            draw_picture(canvas, focus.picture, (BAR.left + 72, BAR.centery), 76)
        if isinstance(focus, LevelButton):
            self._draw_level(canvas, focus.entry, focus.progress)
        else:
            draw_text(canvas, focus.hint, (BAR.left + 130, BAR.centery), 42, anchor="midleft")

    def _draw_level(self, canvas: Canvas, entry: LevelEntry, won: Progress) -> None:
        x, y = BAR.left + 130, BAR.centery
        draw_text(canvas, f"{entry.room.title()} {entry.number}", (x, y - 25), 24, MUTED, "midleft")
        draw_text(canvas, entry.title, (x, y + 12), 42, anchor="midleft", width=440)
        draw_stars(canvas, won.stars, (BAR.left + 680, y), 62)
        draw_picture(canvas, f"medal-{MEDALS[won.medal]}", (BAR.left + 828, y), 80)
        best = won.records.get(self._category.key)
        for icon, words, row in (
            ("timer", "Not yet" if best is None else clock(best.ticks), y - 21),
            ("gem", str(won.gems), y + 21),
        ):
            draw_picture(canvas, icon, (BAR.left + 906, row), 36)
            draw_text(canvas, words, (BAR.left + 934, row), 30, anchor="midleft", width=140)

    def draw_front(self, canvas: Canvas) -> None:
        x, y = self._feet()
        pose = (
            "rise"
            if self.age < self._landing
            else "wave"
            if self.age > self._landing + 90
            else "stand"
        )
        middle = (len(self.ui.seats) - 1) / 2
        for place, seat in enumerate(self.ui.seats):
            feet = (x + 50 * (place - middle), y - 6)
            draw_robot(canvas, seat.robot, feet, pose, self.motion, self._facing, 0.62)
        parts = (self.ui.prompt("confirm", 50), picture("play", 50))
        draw_prompt(canvas, parts, ((BAR.right + STAGE.right) / 2, BAR.centery))
