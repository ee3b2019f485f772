"""The map: a cut-away house, and inside each room a trail of its levels."""

from functools import cached_property, partial
from math import inf

import pygame

from game.app.campaign import OWN, Campaign, LevelEntry
from game.app.cards import draw_dotted_trail
from game.app.destinations import (
    Next,
    ToLevel,
    ToOptions,
    ToProfiles,
    ToTitle,
    ToTreeHouse,
)
from game.app.input.controls import Pointer
from game.app.map_widgets import CARD, DoorButton, LevelButton, MapMenu, RoomButton, card_box
from game.app.menu_scene import STAGE, MenuScene
from game.app.play.party import Party
from game.app.preloader import Preloader
from game.app.reward_buttons import shelf_button, story_button, wardrobe_button
from game.app.saves.saves import Saves
from game.app.tally import BESIDES_STARS, STARS, Tally
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.easing import clamp, smooth
from game.view.house_picture import LIGHTING_TICKS, HousePicture
from game.view.palette import CREAM, MUTED
from game.view.ui.hopping import Hop
from game.view.ui.house_plan import BOXES, TREE_HOUSE
from game.view.ui.menu import Menu
from game.view.ui.panels import draw_panel
from game.view.ui.pictures import draw_picture, picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import clock, draw_text, font
from game.view.ui.widgets import Button, Widget
from game.words import lazy, tr

ZOOM_TICKS = 20
WAITING = CARD.move_to(topleft=(30, 680))
"""Where, below the house, is the level that one press enters."""
HOUSE_BAR = pygame.Rect(378, 694, 388, 214)
ROOM_BAR = pygame.Rect(386, 826, 900, 96)
ROOM_NAMES = {
    "playroom": lazy("Playroom"),
    "kitchen": lazy("Kitchen"),
    "bathroom": lazy("Bathroom"),
    "cellar": lazy("Cellar"),
    "greenhouse": lazy("Greenhouse"),
    "attic": lazy("Attic"),
}
PLACES = {
    "": lazy("{room} {number}"),
    "finale": lazy("{room} finale"),
    "challenge": lazy("{room} challenge"),
}


class HouseScene(MenuScene):
    """It opens on the whole house or, between two levels of one room, inside that room."""

    def __init__(
        self,
        ui: Ui,
        saves: Saves,
        campaign: Campaign,
        preloader: Preloader,
        played: LevelEntry | None,
        moved_on_to: LevelEntry | None,
    ) -> None:
        super().__init__(ui)
        self._saves, self._campaign, self._preloader = saves, campaign, preloader
        self._slot = ui.settings.profile
        self._level = moved_on_to or campaign.bookmark(
            saves.profile, just_played=played is not None
        )
        self.inside = played is not None and played.room == self._level.room
        self._zoomed_at = -ZOOM_TICKS
        self._hop = Hop(self._perch())

    @cached_property
    def menu(self) -> Menu:
        menu = MapMenu(self.widgets(), self.ui.sound.play)
        at_own = self._saves.profile.last_level.startswith(f"{OWN}/")
        menu.replace(menu.widgets, OWN if at_own else self._level.key)
        return menu

    @property
    def room(self) -> str:
        return self._level.room

    # Widgets

    def widgets(self) -> list[Widget]:
        campaign, profile = self._campaign, self._saves.profile
        self._open = campaign.open_levels(profile)
        self._news = campaign.news(profile)
        self._rooms = list(dict.fromkeys(entry.room for entry in self._open))
        won = [room for room in self._rooms if campaign.is_won(room, profile)]
        self._picture = HousePicture(self._rooms, won)
        self._tallies = {room: Tally.of(campaign.in_room(room), profile) for room in self._rooms}
        return [*(self._in_room() if self.inside else self._in_house()), *self._buttons()]

    def _in_house(self) -> list[Widget]:
        rooms = (
            RoomButton(
                room, BOXES[room].inflate(-20, -20), f"room-{room}", "", partial(self._go_in, room),
                radius=12, hollow=True, pointed_at=False, hint=tr(ROOM_NAMES[room]),
            )
            for room in self._rooms
        )  # fmt: skip
        own = Button(
            OWN, pygame.Rect(0, 0, 86, 86).move_to(center=TREE_HOUSE), "room-own", "",
            self.link(ToTreeHouse(from_house=True)), CREAM, radius=43, pointed_at=False,
            hint=tr("Your own levels"),
        )  # fmt: skip
        self._cards = [self._card(self._level, WAITING)]
        return [*self._cards, *rooms, own]

    def _in_room(self) -> list[Widget]:
        levels = self._campaign.in_room(self.room)
        self._cards = [self._card(e, card_box(n, len(levels))) for n, e in enumerate(levels)]
        widgets: list[Widget] = [card for card in self._cards if card.enabled]
        place = self._rooms.index(self.room)
        for way, step, x in (("left", -1, 28), ("right", 1, STAGE.right - 178)):
            if 0 <= place + step < len(self._rooms):
                room, box = self._rooms[place + step], pygame.Rect(x, ROOM_BAR.top + 4, 150, 92)
                go = partial(self._go_in, room)
                widgets.append(
                    DoorButton(
                        room, box, f"room-{room}", "", go, hint=tr(ROOM_NAMES[room]), way=way
                    )
                )
        return widgets

    def _card(self, entry: LevelEntry, box: pygame.Rect) -> LevelButton:
        campaign, profile = self._campaign, self._saves.profile
        to_open = None
        if entry.is_challenge:
            to_open = "star", *campaign.challenge_stars(entry.room, profile)
        elif entry.is_finale and not campaign.after(entry):
            to_open = "flag", *campaign.levels_to_end(profile)
        return LevelButton(
            entry.key, box, f"room-{entry.room}", "", self.link(ToLevel(entry)),
            enabled=entry in self._open, pointed_at=False, entry=entry,
            progress=profile.progress(entry.key), to_open=to_open, news=entry in self._news,
            on_nudge=partial(self._follow_trail, entry),
        )  # fmt: skip

    def _buttons(self) -> list[Widget]:
        """Inside a room they are small and high, to leave the robots room on the upper levels."""
        profile, portrait = self._saves.profile, f"profile-{self.ui.settings.profile + 1}"
        back = ("map", tr("The whole house")) if self.inside else ("back", tr("Back to the title"))
        box = pygame.Rect(28, 22, 88, 80) if self.inside else pygame.Rect(28, 36, 96, 92)
        buttons: list[Widget] = []
        for name, icon, hint, to in (
            ("back", *back, self.back),
            ("profiles", portrait, tr("Who is playing?"), ToProfiles),
            ("options", "options", tr("Options"), ToOptions),
        ):
            buttons.append(Button(name, box, icon, "", self.link(to), hint=hint))
            box = box.move(box.width + 18, 0)
        box = box.move_to(left=1336) if self.inside else pygame.Rect(1248, 756, 118, 116)
        step = box.width + 22
        rewards = [
            wardrobe_button(self, box, profile),
            shelf_button(self, box.move(step, 0), profile, self._campaign),
            story_button(self, box.move(2 * step, 0), profile, self._campaign),
        ]
        for button in rewards if self.inside else ():
            button.count = None
        return [*buttons, *rewards]

    # Getting about

    def _show(self, level: LevelEntry, inside: bool, focus: str) -> None:
        moved = inside != self.inside or level.room != self.room
        if inside != self.inside and not self.ui.settings.reduced_motion:
            self._zoomed_at = self.age
        if moved:
            self.ui.sound.play("zoom")
        self._level, self.inside = level, inside
        self.refresh(focus)
        if moved:
            self._hop = Hop(self._perch())

    def _go_in(self, room: str) -> None:
        """Onto the level that we were at, or else the first that is still to be finished."""
        levels = [entry for entry in self._open if entry.room == room]
        waiting = (e for e in levels if not self._saves.profile.progress(e.key).finished)
        level = self._level if room == self.room else next(waiting, levels[0])
        self._show(level, True, level.key)

    def _follow_trail(self, start: LevelEntry, step: int) -> bool:
        """It runs on from room to room, and a held direction stops at its last open level."""
        if step > 0 and not self.inside:
            return False
        level = self._open[int(clamp(self._open.index(start) + step, 0, len(self._open) - 1))]
        self._show(level, True, level.key)
        return True

    def back(self) -> Next:
        if not self.inside:
            return ToTitle()
        self._show(self._level, False, self.room)
        return None

    def on_pointer(self, pointer: Pointer) -> Next:
        """The second half of a double click must not land on a level that is not yet in view."""
        return super().on_pointer(pointer) if self.shows_menu else None

    def enter(self) -> None:
        self.ui.sound.music("title")
        self._category = Party(self.ui, self._saves.profile).category
        if self._slot == self.ui.settings.profile and self._campaign.is_open(
            self._level, self._saves.profile
        ):
            self.refresh()
        else:
            self._slot, level = (
                self.ui.settings.profile,
                self._campaign.bookmark(self._saves.profile),
            )
            self._show(level, False, level.key)

    def tick(self) -> None:
        super().tick()
        if self.age == LIGHTING_TICKS and self._picture.won and not self.inside:
            self.ui.sound.play("lights")
        focus = self.menu.focus
        if isinstance(focus, LevelButton):
            self._level = focus.entry
            self._preloader.expect(focus.entry.path)
        self._hop.aim(self._perch(), self.age, self.ui.settings.reduced_motion)

    def _perch(self) -> pygame.Vector2:
        """Where the robots belong: on the chosen level, or in the chosen room."""
        focus = self.menu.focus
        if self.inside:
            return pygame.Vector2(self.menu[self._level.key].box.midtop) - (0, 8)
        if focus.name == OWN:
            return pygame.Vector2(TREE_HOUSE[0] - 76, TREE_HOUSE[1] + 54)
        room = BOXES[focus.name if isinstance(focus, RoomButton) else self.room]
        return pygame.Vector2(room.centerx - 72, room.bottom - 12)

    # Drawing

    @property
    def _zoom(self) -> float:
        """From 0 for the whole house to 1 for one room."""
        along = smooth((self.shown_age - self._zoomed_at) / ZOOM_TICKS) if self.on_top else 1
        return along if self.inside else 1 - along

    @property
    def shows_menu(self) -> bool:
        return self._zoom in (0, 1)

    def draw_backdrop(self, canvas: Canvas, alpha: float) -> None:
        settled = self.ui.settings.reduced_motion or not self.on_top
        age = inf if settled else self.shown_age
        self._picture.draw(canvas, self.room, self._zoom, self.motion, age)

    def draw_page(self, canvas: Canvas) -> None:
        if not self.shows_menu:
            return
        draw_dotted_trail(canvas, self._cards, radius=8, outline=3)
        for card in self._cards:
            card.draw_surround(canvas)
            if not card.enabled:
                card.draw(canvas, False)
        if self.inside:
            self._tallies[self.room].draw(canvas, (STAGE.centerx, 48), 44)
        self._draw_bar(canvas, ROOM_BAR if self.inside else HOUSE_BAR)

    def _draw_bar(self, canvas: Canvas, bar: pygame.Rect) -> None:
        """What has the focus, in words, and what to press."""
        draw_panel(canvas, bar, 32)
        focus, left = self.menu.focus, bar.left + 34
        top, below = (bar.centery, bar.centery) if self.inside else (bar.top + 58, bar.bottom - 52)
        parts = (self.ui.prompt("confirm", 42), picture("play", 42))
        prompt = draw_prompt(canvas, parts, (bar.right - 20, below), "midright")
        room = 470 if self.inside else bar.width - 68
        if isinstance(focus, RoomButton):
            top -= 18
            self._tallies[focus.name].draw(canvas, (bar.centerx, top + 48), 36, BESIDES_STARS)
        if not isinstance(focus, LevelButton):
            _draw_name(canvas, focus.hint, (left, top), room)
            return
        entry = focus.entry
        place = tr(PLACES[entry.special], room=tr(ROOM_NAMES[entry.room]), number=entry.number)
        draw_text(canvas, place, (left, top - 21), 22, MUTED, "midleft", width=room)
        _draw_name(canvas, entry.title, (left, top + 12), room)
        if best := focus.progress.records.get(self._category.key):
            x = prompt.left - 122
            draw_picture(canvas, "timer", (x, below), 34)
            draw_text(canvas, clock(best.ticks), (x + 22, below), 26, anchor="midleft", width=94)

    def draw_front(self, canvas: Canvas) -> None:
        if not self.shows_menu:
            return
        hop, seats = self._hop, self.ui.seats
        x, y = hop.feet(self.shown_age)
        scale, gap = (0.6, 64) if self.inside else (0.52, 52 if len(seats) < 4 else 46)
        for place, seat in enumerate(seats):
            feet = x + gap * (place - (len(seats) - 1) / 2), y
            self.draw_robot(canvas, seat.robot, feet, hop.pose(self.age), hop.facing, scale)
        if not self.inside:
            for room, tally in self._tallies.items():
                tally.draw(canvas, (BOXES[room].centerx, BOXES[room].bottom + 2), 38, STARS)
            for room in dict.fromkeys(entry.room for entry in self._news):
                draw_picture(canvas, "news", BOXES[room].move(-36, 36).topright, 56)


def _draw_name(canvas: Canvas, words: str, at: tuple[int, int], room: int) -> None:
    """A long one may shrink further than most words do, to stay whole."""
    size = 38 if font(32, words).width(words) <= room else 31
    draw_text(canvas, words, at, size, anchor="midleft", width=room)
