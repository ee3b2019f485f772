"""The timeline: presses, ground contact and the windows, a cell for each tick."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

import pygame

from game.app.lab.lanes import LANE_COUNT, Lanes
from game.app.lab.layout import TIMELINE
from game.lab.explain import Note
from game.lab.run import Snapshot
from game.view.canvas import Canvas, Image, Painted
from game.view.palette import CORAL, CREAM, GOLD, INK, MUTED, NIGHT
from game.view.ui.panels import draw_block, draw_plate, draw_well, mix
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, fitted, lettering
from game.words import cached_words, tr

CELL = 8
PLOT = pygame.Rect(TIMELINE.left + 98, TIMELINE.top + 8, 108 * CELL, TIMELINE.height - 12)
_LANE = PLOT.height // LANE_COUNT
_LINGER = 8
"""Standing still for longer than this takes no room, so the last jump stays in view."""
_HOLE = "#00000000", 2, 2, 2

TONES = {"saved": (GOLD, "help"), "missed": (CORAL, "cross"), "plain": (CREAM, "jump")}


def shown_snapshots(snapshots: Sequence[Snapshot]) -> list[Snapshot]:
    """The moments that fit on the timeline, the latest first."""
    shown: list[Snapshot] = []
    index = len(snapshots) - 1
    while index > 0 and len(shown) < PLOT.width // CELL:
        snapshot = snapshots[index]
        if snapshot.rested > _LINGER:
            index -= snapshot.rested - _LINGER
        else:
            shown.append(snapshot)
            index -= 1
    return shown


def draw_timeline(canvas: Canvas, snapshots: Sequence[Snapshot], lanes: Lanes) -> None:
    """Now is at the right."""
    canvas.put(_board(lanes), *TIMELINE.topleft)
    shown = shown_snapshots(snapshots)
    for row, lane in enumerate(lanes):
        right, top = PLOT.right, PLOT.top + row * _LANE + 3
        for lit, run in groupby(bool(lane.lit(snapshot)) for snapshot in shown):
            width = CELL * len(list(run))
            right -= width
            if lit:
                canvas.put_within(_cells(lane.colour), PLOT.left, top, (right, top, width, _LANE))
    for age, snapshot in enumerate(shown):
        if note := snapshot.note:
            colour, _ = TONES[note.tone]
            x = PLOT.right - age * CELL - CELL // 2 - 1
            draw_plate(canvas, (x - 5, PLOT.top - 1, 12, PLOT.height), 4, (colour, 0, 0, 0), _HOLE)
            _draw_tone(canvas, note, (x + 1, PLOT.top - 10), 24)


def draw_note(canvas: Canvas, note: Note | None, middle: int) -> None:
    """The last thing explained, on a plaque over the dock."""
    if note is None:
        return
    words, size = fitted(note.words, 28, TIMELINE.width - 84)
    plaque = pygame.Rect(0, 0, lettering(words, size, INK).width + 104, 60)
    plaque.midbottom = middle, TIMELINE.top - 18
    draw_block(canvas, plaque, mix(TONES[note.tone][0], CREAM, 0.35), 24, 6)
    _draw_tone(canvas, note, (plaque.left + 40, plaque.centery - 2), 42)
    draw_text(canvas, words, (plaque.left + 74, plaque.centery - 2), size, INK, "midleft")


def _draw_tone(canvas: Canvas, note: Note, at: tuple[int, int], size: int) -> None:
    draw_picture(canvas, TONES[note.tone][1], at, size)


@cache
def _cells(colour: str) -> Image:
    """A lane with every tick lit."""

    def paint(canvas: Canvas) -> None:
        for x in range(0, PLOT.width, CELL):
            draw_well(canvas, (x, 0, CELL - 2, canvas.height), 2, colour)

    return Painted((PLOT.width, _LANE - 6), paint)


@cached_words(8)
def _board(lanes: Lanes) -> Image:
    """The lanes with their names, and no tick lit."""

    def paint(canvas: Canvas) -> None:
        draw_well(canvas, canvas.view, 16, NIGHT)
        left, top = PLOT.left - TIMELINE.left, PLOT.top - TIMELINE.top
        for row, lane in enumerate(lanes):
            y = top + row * _LANE
            canvas.put(_cells(mix(NIGHT, MUTED, 0.1)), left, y + 3)
            draw_text(
                canvas,
                tr(lane.label),
                (left - 10, y + _LANE / 2),
                19,
                lane.colour,
                "midright",
                width=84,
            )

    return Painted(TIMELINE.size, paint)
