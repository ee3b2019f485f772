"""What has been found in some of the game's levels, out of all that there is."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import pygame

from game.app.campaign import LevelEntry
from game.app.saves.profile import MEDALS, Profile
from game.app.thumbnails import counts
from game.view.canvas import Canvas
from game.view.ui.meters import draw_meter

ALL, STARS, BESIDES_STARS = slice(None), slice(1), slice(1, None)
_GAP = 0.45
"""Between meters. This and their widths are multiples of their height."""


class Tally(NamedTuple):
    """Each pair is how many have been won, and how many can be."""

    stars: tuple[int, int]
    gems: tuple[int, int]
    medals: tuple[int, int]
    poorest: int
    """The least of the medals won, so that the picture is gold only when they all are."""

    @classmethod
    def of(cls, levels: Sequence[LevelEntry], profile: Profile) -> Self:
        won = [profile.progress(entry.key) for entry in levels]
        held = [counts(entry.key) for entry in levels]
        medals = [each.medal for each in won if each.medal]
        return cls(
            (sum(len(each.stars) for each in won), sum(each.stars for each in held)),
            (sum(each.gems for each in won), sum(each.gems for each in held)),
            (len(medals), len(levels)),
            min(medals, default=1),
        )

    def draw(self, canvas: Canvas, centre: tuple[int, int], height: int, part: slice = ALL) -> None:
        """A row of meters: stars, gems and medals, or a `part` of those."""
        meters = [
            ("star", self.stars, 3.6),
            ("gem", self.gems, 4.6),
            (f"medal-{MEDALS[self.poorest]}", self.medals, 2.8),
        ][part]
        across = sum(width + _GAP for *_, width in meters) - _GAP
        box = pygame.Rect(centre[0] - across * height / 2, centre[1] - height // 2, 0, height)
        for icon, score, width in meters:
            box.width = round(width * height)
            draw_meter(canvas, box, icon, *score)
            box.left = box.right + round(_GAP * height)
