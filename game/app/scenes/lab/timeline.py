"""The timeline: presses, ground contact and the windows, a cell for each tick."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

import pygame

from game.app.scenes.lab.layout import TIMELINE
from game.lab.explain import Note
from game.lab.take import Moment
from game.sim.buttons import GRAB, JUMP
from game.view.ui.palette import CORAL, CREAM, GOLD, INK, LEAF, MUTED, NIGHT, ORANGE, SKY, TEAL
from game.view.ui.panels import draw_block, draw_well, mix
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, lettering

CELL = 8
PLOT = pygame.Rect(TIMELINE.left + 98, TIMELINE.top + 8, 108 * CELL, TIMELINE.height - 12)
_LINGER = 8
"""Standing still for longer than this takes no room, so the last jump stays in view."""

TONES = {"saved": (GOLD, "help"), "missed": (CORAL, "cross"), "plain": (CREAM, "jump")}


class Lane(NamedTuple):
    label: str
    colour: str
    lit: Callable[[Moment], object]


def _has(moment: Moment, kind: str) -> bool:
    return any(event.kind == kind for event in moment.events)


def _coyote_open(moment: Moment) -> bool:
    return not moment.began_grounded and (moment.player.coyote > 0 or _has(moment, "coyote"))


def _buffer_open(moment: Moment) -> bool:
    """The tick of the press itself is no part of the window."""
    return 0 < moment.player.buffer <= moment.feel.buffer_ticks or _has(moment, "buffer")


LANES = (
    Lane("Jump", CREAM, lambda moment: moment.player.held & JUMP),
    Lane("Ground", LEAF, lambda moment: moment.began_grounded),
    Lane("Coyote", ORANGE, _coyote_open),
    Lane("Buffer", SKY, _buffer_open),
    Lane("Grab", TEAL, lambda moment: moment.player.held & GRAB),
)
_LANE = PLOT.height // len(LANES)


def shown_moments(moments: Sequence[Moment]) -> list[Moment]:
    """The moments that fit on the timeline, the latest first."""
    shown: list[Moment] = []
    index = len(moments) - 1
    while index > 0 and len(shown) < PLOT.width // CELL:
        moment = moments[index]
        if moment.rested > _LINGER:
            index -= moment.rested - _LINGER
        else:
            shown.append(moment)
            index -= 1
    return shown


def draw_timeline(surface: pygame.Surface, moments: Sequence[Moment]) -> None:
    """Now is at the right."""
    surface.blit(_board(), TIMELINE)
    shown = shown_moments(moments)
    for row, lane in enumerate(LANES):
        right, top = PLOT.right, PLOT.top + row * _LANE + 3
        for lit, run in groupby(bool(lane.lit(moment)) for moment in shown):
            width = CELL * len(list(run))
            right -= width
            if lit:
                surface.blit(_cells(lane.colour), (right, top), (0, 0, width, _LANE))
    for age, moment in enumerate(shown):
        if note := moment.note:
            colour, _ = TONES[note.tone]
            x = PLOT.right - age * CELL - CELL // 2 - 1
            pygame.draw.rect(surface, colour, (x - 5, PLOT.top - 1, 12, PLOT.height), 2, 4)
            _draw_tone(surface, note, (x + 1, PLOT.top - 10), 24)


def draw_note(surface: pygame.Surface, note: Note | None, middle: int) -> None:
    """The last thing explained, on a plaque over the dock."""
    if note is None:
        return
    plaque = pygame.Rect(0, 0, lettering(note.words, 28, INK).width + 104, 60)
    plaque.midbottom = middle, TIMELINE.top - 18
    draw_block(surface, plaque, mix(TONES[note.tone][0], CREAM, 0.35), 24, 6)
    _draw_tone(surface, note, (plaque.left + 40, plaque.centery - 2), 42)
    draw_text(surface, note.words, (plaque.left + 74, plaque.centery - 2), 28, INK, "midleft")


def _draw_tone(surface: pygame.Surface, note: Note, at: tuple[int, int], size: int) -> None:
    draw_picture(surface, TONES[note.tone][1], at, size)


@cache
def _cells(colour: str) -> pygame.Surface:
    """A lane with every tick lit."""
    strip = pygame.Surface((PLOT.width, _LANE - 6), pygame.SRCALPHA)
    for x in range(0, PLOT.width, CELL):
        pygame.draw.rect(strip, colour, (x, 0, CELL - 2, strip.height), border_radius=2)
    return strip


@cache
def _board() -> pygame.Surface:
    """The lanes with their names, and no tick lit."""
    board = pygame.Surface(TIMELINE.size, pygame.SRCALPHA)
    draw_well(board, board.get_rect(), 16, NIGHT)
    left, top = PLOT.left - TIMELINE.left, PLOT.top - TIMELINE.top
    for row, lane in enumerate(LANES):
        y = top + row * _LANE
        board.blit(_cells(mix(NIGHT, MUTED, 0.1)), (left, y + 3))
        draw_text(board, lane.label, (left - 14, y + _LANE / 2), 19, lane.colour, "midright")
    return board
