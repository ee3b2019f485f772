"""The choice of language. Each is named in itself, so none need be read but one's own."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.app.destinations import ToHold
from game.app.language import system_language, use_language
from game.app.menu_scene import DialogScene
from game.view.canvas import Canvas
from game.view.palette import CREAM, INK, LILAC, SKY
from game.view.ui.panels import draw_block
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text
from game.view.ui.widgets import LIP, Button, Widget
from game.words import ENGLISH, LANGUAGES, catalogue, first_known, lazy, tr

ACROSS = 3
BY_A_MODEL = lazy("Translated by an AI model. No person has checked it.")
THE_OTHERS = lazy("The other languages are model-translated. No person has checked them.")


@dataclass(eq=False, kw_only=True)
class LanguageButton(Button):
    """`picture` is the flag of a country that speaks it, for a player who cannot read at all."""

    chosen: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, y = self.box, self.box.centery - LIP // 2
        draw_block(canvas, box, CREAM if self.chosen else self.colour, self.radius, LIP)
        draw_picture(canvas, self.picture, (box.left + 62, y), 92 if focused else 82)
        ink, edge = (INK, 0) if self.chosen else (CREAM, 3)
        at, room = (box.left + 120, y), box.width - 140
        draw_text(canvas, self.label, at, 36, ink, "midleft", outline=edge, width=room)
        if self.chosen:
            draw_picture(canvas, "tick", (box.right - 16, box.top + 16), 52)


class LanguagesScene(DialogScene):
    """A choice needs a hold, which is asked for in the language chosen. The screen stays open."""

    def widgets(self) -> list[Widget]:
        self.heading = "globe", tr("Language")
        codes = [language.code for language in LANGUAGES]
        chosen = self.ui.settings.language if self.ui.settings.language in codes else ""
        choices = [
            (each.code, f"language-{each.code}", each.name, catalogue(each).gettext(BY_A_MODEL))
            for each in LANGUAGES
        ]
        hint = tr("Follow this computer: {language}.", language=system_language().name)
        choices.append(("", "computer", tr("Automatic"), hint))
        buttons = []
        for place, (code, icon, label, hint) in enumerate(choices):
            row, column = divmod(place, ACROSS)
            corner = self.board.left + 50 + 374 * column, self.board.top + 96 + 142 * row
            language = first_known([code]) if code else system_language()
            hold = ToHold(icon, language.name, partial(self._choose, code), language)
            button = LanguageButton(
                code or "system", pygame.Rect(corner, (352, 120)), icon, label,
                self.link(hold), LILAC if code else SKY,
                hint=tr(THE_OTHERS) if code == ENGLISH.code else hint, chosen=code == chosen,
            )  # fmt: skip
            buttons.append(button)
        return [*sorted(buttons, key=lambda button: not button.chosen), self.back_button()]

    def _choose(self, code: str) -> None:
        self.ui.settings.language = code
        use_language(code)
        self.refresh()
