"""The tree house: the packs and levels in the player's own folder, a page at a time."""

from dataclasses import dataclass
from functools import partial
from math import inf

import pygame

from game.app import cards
from game.app.campaign import Campaign, LevelEntry, PackEntry
from game.app.cards import Card, LevelCard, Pages
from game.app.destinations import Next, ToLevel, ToPack
from game.app.menu_scene import DialogScene
from game.app.previews import Previews
from game.app.removal import ask_to_remove
from game.app.saves.profile import Profile
from game.app.ui import Ui
from game.view.canvas import Canvas
from game.view.palette import GOLD, LEAF, MUTED, PANEL, SKY, VIOLET
from game.view.ui.panels import draw_block, draw_well, mix
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, wrapped
from game.view.ui.widgets import Widget
from game.words import lazy, tr

COMMAND = "leeway new castle.tmx"
WAYS_IN = (
    ("blueprint", SKY, lazy("Make one"), lazy("{command}\nstarts a level for Tiled.")),
    (
        "parcel",
        LEAF,
        lazy("Get a pack"),
        lazy("If a friend sends you one,\ndrop it on this window."),
    ),
    ("level-folder", VIOLET, lazy("Keep them"), lazy("Levels in the folder below\nappear here.")),
)


@dataclass(eq=False, kw_only=True)
class PackCard(Card):
    """Drawn as a pile of cards, with how many of its levels are finished."""

    entry: PackEntry
    finished: int

    @property
    def fault(self) -> str:
        return self.entry.fault

    def draw(self, canvas: Canvas, focused: bool) -> None:
        count = len(self.entry.pack.levels) if self.entry.pack else 0
        self.colour = GOLD if self.finished == count else SKY
        if not focused:
            for step, colour in ((2, LEAF), (1, GOLD)):
                under = self.box.inflate(-28 * step, 0).move(0, -8 * step)
                draw_block(canvas, under, colour, self.radius)
        super().draw(canvas, focused)
        if count:
            tray = pygame.Rect(self.window.right - 130, self.window.bottom - 44, 124, 38)
            draw_well(canvas, tray, 19, PANEL)
            draw_picture(canvas, "flag", (tray.left + 24, tray.centery), 30)
            tally = f"{self.finished} / {count}"
            draw_text(canvas, tally, (tray.centerx + 16, tray.centery), 22, width=76)


class TreeHouseScene(DialogScene):
    heading = ("room-own", lazy("Your own levels"))
    board = pygame.Rect(166, 76, 1340, 790)

    def __init__(self, ui: Ui, profile: Profile, campaign: Campaign, previews: Previews) -> None:
        super().__init__(ui)
        self._profile, self._campaign, self._previews = profile, campaign, previews
        self._entries: list[PackEntry | LevelEntry] = [*campaign.packs(), *campaign.own()]
        self._folder = str(campaign.own_folder.resolve())
        """Where it really is, which the Microsoft Store's Python changes."""
        self._complete = False
        previews.forget_changed()
        keys, last = [entry.key for entry in self._entries], profile.last_level
        played = last if last in keys else next((k for k in keys if last.startswith(f"{k}/")), None)
        self._pages = Pages(len(keys), keys.index(played) if played else 0, self.refresh)
        self._turning = self.board.centerx, self.board.top + 642
        self.refresh(played)

    @property
    def patience(self) -> float:
        return super().patience if self._complete else inf

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for n, entry in enumerate(self._entries[self._pages.shown]):
            row, column = divmod(n, cards.ACROSS)
            corner = self.board.left + 62 + 312 * column, self.board.top + 84 + 272 * row
            box = pygame.Rect(corner, cards.SIZE)
            if isinstance(entry, PackEntry):
                widgets.append(self._pack_card(entry, box))
            else:
                widgets.append(self._level_card(entry, box))
        return [*widgets, *self._pages.buttons(self._turning), self.back_button()]

    def _level_card(self, entry: LevelEntry, box: pygame.Rect) -> Card:
        return LevelCard(
            entry.key, box, "flag", entry.title, self.link(ToLevel(entry)),
            previews=self._previews, shows=entry.path, detail=entry.key.partition("/")[2],
            entry=entry, progress=self._profile.progress(entry.key),
        )  # fmt: skip

    def _pack_card(self, entry: PackEntry, box: pygame.Rect) -> Card:
        pack = entry.pack
        levels = self._campaign.levels_of(pack) if pack else []
        return PackCard(
            entry.key, box, "map", pack.title if pack else entry.folder.name,
            self.link(partial(self._open, entry)),
            previews=self._previews,
            shows=pack.folder / (pack.picture or pack.levels[0]) if pack else None,
            detail=tr("by {author}", author=pack.author) if pack and pack.author else "",
            entry=entry,
            finished=sum(self._profile.progress(level.key).finished for level in levels),
        )  # fmt: skip

    def _open(self, entry: PackEntry) -> Next:
        if entry.pack:
            return ToPack(entry.pack)
        self.ui.notices.post(tr("This pack cannot be opened.") + f"\n{entry.fault}", topic="level")
        self.ui.sound.play("deny")
        return ask_to_remove(self.ui, entry.folder, entry.folder.name) if entry.installed else None

    def close(self) -> None:
        self._previews.stop()

    def tick(self) -> None:
        super().tick()
        self._complete = self._previews.work_on(cards.previews_wanted(self.menu.widgets))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        board, focus = self.board, self.menu.focus
        if not self._entries:
            self._draw_invitation(canvas)
        self._pages.draw(canvas, self._turning)
        strip = pygame.Rect(board.left + 62, board.bottom - 100, board.width - 124, 68)
        trouble = focus.trouble if isinstance(focus, LevelCard) else ""
        idea = focus.idea if isinstance(focus, LevelCard) else ""
        icon, told = "warning" if trouble else "flag" if idea else "folder", trouble or idea[:300]
        draw_well(canvas, strip)
        draw_picture(canvas, icon, (strip.left + 44, strip.centery), 46)
        lines = wrapped(told or self._folder, 24, strip.width - 110)
        lines = lines[:2] if told else lines[-2:]
        for n, line in enumerate(lines):
            y = strip.centery + 28 * (n - (len(lines) - 1) / 2)
            draw_text(canvas, line, (strip.left + 84, y), 24, anchor="midleft")

    def _draw_invitation(self, canvas: Canvas) -> None:
        x, top = self.board.midtop
        self.draw_robot(canvas, 0, (x - 400, top + 236), "wave", 1, 0.8)
        draw_text(
            canvas, tr("Room for levels of your own"), (x + 40, top + 166), 52, outline=4, width=740
        )
        for n, (picture, colour, title, about) in enumerate(WAYS_IN):
            card = pygame.Rect(self.board.left + 62 + 412 * n, top + 236, 392, 430)
            draw_well(canvas, card, 30)
            window = pygame.Rect(card.left + 14, card.top + 14, card.width - 28, 250)
            draw_well(canvas, window, 20, mix(PANEL, colour, 0.35))
            draw_picture(canvas, picture, window.center)
            draw_text(
                canvas, tr(title), (card.centerx, card.top + 304), 38, colour, outline=3, width=360
            )
            for row, words in enumerate(tr(about, command=COMMAND).splitlines()):
                at = card.centerx, card.top + 354 + 36 * row
                draw_text(canvas, words, at, 27, GOLD if words == COMMAND else MUTED, width=364)
