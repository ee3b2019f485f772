"""The prompts along the foot of the stage during play."""

from collections.abc import Sequence

import pygame

from game.app.input.prompts import ACTION_LABELS, control_picture
from game.app.ui import Ui
from game.view.canvas import Canvas, Image
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import Anchor
from game.words import tr

LINGER = 300
"""Ticks for which a reminder stays."""
_MARGIN = 20
_HEIGHT = 44

Parts = list[Image | str]


class Hints:
    """How to join, who has which buttons, and the offers of help. Each goes away by itself."""

    def __init__(self, ui: Ui, for_maker: bool) -> None:
        self._ui = ui
        self._for_maker = for_maker
        self._seats = tuple(ui.seats) if ui.seats.together else ()
        self._pads = set(ui.devices.pads)
        self._age = 0
        self._invite_until = LINGER
        self._explain_until = 0

    def tick(self) -> None:
        self._age += 1
        ui = self._ui
        if self._seats != (seats := tuple(ui.seats) if ui.seats.together else ()):
            self._seats, self._explain_until = seats, self._age + LINGER
        if self._pads != ui.devices.pads.keys():
            self._pads, self._invite_until = set(ui.devices.pads), self._age + LINGER

    def draw(self, canvas: Canvas, offers: Sequence[str]) -> None:
        ui = self._ui
        foot = canvas.view.inflate(-2 * _MARGIN, -2 * _MARGIN)
        rows = 0
        if ui.seats.together and self._age < self._explain_until:
            self._draw_buttons(canvas, foot)
            rows = (len(ui.seats) + 1) // 2
        elif self._age < self._invite_until and (invitation := self._invitation()):
            draw_prompt(canvas, invitation, foot.bottomright, "bottomright")
        self._draw_offers(canvas, foot.move(0, -80 * rows), offers)
        if self._for_maker and self._age < LINGER and not ui.seats.together:
            overlay: Parts = [ui.prompt("overlay", _HEIGHT), tr("Shapes and arcs")]
            draw_prompt(canvas, overlay, foot.bottomleft, "bottomleft", size=24)

    def _draw_offers(self, canvas: Canvas, foot: pygame.Rect, offers: Sequence[str]) -> None:
        places: list[tuple[Anchor, int]] = [("bottomright", -10), ("bottomleft", 10)]
        if len(offers) == 1:
            places = [("midbottom", 0)]
        for action, (anchor, aside) in zip(offers, places, strict=False):
            icon, label = ACTION_LABELS[action]
            offer: Parts = [self._ui.prompt(action), picture(icon, 64), tr(label)]
            draw_prompt(canvas, offer, (foot.centerx + aside, foot.bottom), anchor)

    def _invitation(self) -> Parts:
        """How the next player can join, if there is room and anything to play with."""
        ui = self._ui
        about_to_play = ui.devices.last if ui.seats[0].device is None else None
        if ui.seats.full:
            return []
        if any(pad != about_to_play for pad in ui.spare_pads):
            jump = ui.settings.bindings.controls("pad", "jump")[0]
            how = [picture("pad", _HEIGHT), control_picture("pad", jump, _HEIGHT)]
        elif ui.seats.together:
            return []
        else:
            how = [ui.prompt("join", _HEIGHT)]
        return [
            *how,
            picture("plus", 30),
            picture(f"player-{ui.seats.free_robot + 1}", _HEIGHT + 6),
        ]

    def _draw_buttons(self, canvas: Canvas, foot: pygame.Rect) -> None:
        """Everyone's buttons, two to a row. Those who share the keyboard are on their own sides."""
        seats = self._ui.seats
        sides: dict[str, list[int]] = {"left": [], "right": []}
        for player in sorted(range(len(seats)), key=lambda player: not seats[player].half):
            emptier = min(sides, key=lambda side: len(sides[side]))
            sides[seats[player].half or emptier].append(player)
        corners: tuple[Anchor, Anchor] = ("bottomleft", "bottomright")
        for corner, players in zip(corners, sides.values(), strict=True):
            x, y = getattr(foot, corner)
            for player in players:
                y = draw_prompt(canvas, self._buttons_of(player), (x, y), corner).top - 8

    def _buttons_of(self, player: int) -> Parts:
        def button(action: str) -> Image:
            return self._ui.prompt(action, _HEIGHT, player)

        seat = self._ui.seats[player]
        portrait = picture(f"player-{seat.robot + 1}", _HEIGHT + 6)
        if seat.device is None:
            return [portrait, picture("pad", _HEIGHT), "?"]
        return [
            portrait,
            *(button("left"), button("right"), " "),
            *(button("jump"), picture("jump", _HEIGHT), " "),
            *(button("grab"), picture("grab", _HEIGHT)),
        ]
