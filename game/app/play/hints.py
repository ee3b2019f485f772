"""The prompts along the foot of the stage during play."""

from game.app.input.prompts import control_picture
from game.app.ui import Ui
from game.view.canvas import Canvas, Image
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt

LINGER = 300
"""Ticks for which a reminder stays."""
_MARGIN = 20
_HEIGHT = 44

Parts = list[Image | str]


class Hints:
    """How to join, who has which buttons, and the ghost's offer. Each goes away by itself."""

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

    def draw(self, canvas: Canvas, offer_to_show: bool) -> None:
        ui = self._ui
        foot = canvas.view.inflate(-2 * _MARGIN, -2 * _MARGIN)
        if offer_to_show:
            offer: Parts = [ui.prompt("show"), picture("ghost", 64), "Show me"]
            draw_prompt(canvas, offer, foot.midbottom, "midbottom")
        if ui.seats.together:
            if self._age < self._explain_until:
                left = int(ui.seats[1].half == "left")  # each on their own side of the keyboard
                draw_prompt(canvas, self._buttons_of(left), foot.bottomleft, "bottomleft")
                draw_prompt(canvas, self._buttons_of(1 - left), foot.bottomright, "bottomright")
            return
        if self._age < self._invite_until:
            draw_prompt(canvas, self._invitation(), foot.bottomright, "bottomright")
        if self._for_maker and self._age < LINGER:
            overlay: Parts = [ui.prompt("overlay", _HEIGHT), "Shapes and arcs"]
            draw_prompt(canvas, overlay, foot.bottomleft, "bottomleft", size=24)

    def _invitation(self) -> Parts:
        ui = self._ui
        host = ui.seats[0]
        in_use = ui.devices.last if host.device is None else host.device
        if any(pad != in_use for pad in ui.devices.pads):
            jump = ui.settings.bindings.controls("pad", "jump")[0]
            how = [picture("pad", _HEIGHT), control_picture("pad", jump, _HEIGHT)]
        else:
            how = [ui.prompt("join", _HEIGHT)]
        return [
            *how,
            picture("plus", 30),
            picture(f"player-{ui.seats.free_robot + 1}", _HEIGHT + 6),
        ]

    def _buttons_of(self, player: int) -> Parts:
        def button(action: str) -> Image:
            return self._ui.prompt(action, _HEIGHT, player)

        return [
            picture(f"player-{self._ui.seats[player].robot + 1}", _HEIGHT + 6),
            *(button("left"), button("right"), " "),
            *(button("jump"), picture("jump", _HEIGHT), " "),
            *(button("grab"), picture("grab", _HEIGHT)),
        ]
