"""How many of something have been found, and how many are left, at a glance."""

import pygame

from game.view.canvas import Canvas, Point
from game.view.palette import INK, LEAF, LILAC, NIGHT
from game.view.ui.panels import draw_plate, mix
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text


def draw_meter(canvas: Canvas, box: pygame.Rect, icon: str, have: int, among: int) -> None:
    """A bar that fills, with a picture at its left. Once full it is green, and ticked."""
    radius, full = box.height // 2, have >= among > 0
    draw_plate(canvas, box, radius, (INK, 0, 0, 0), (NIGHT, 2, 2, 2))
    if have and among:
        colour = mix(LEAF, NIGHT, 0.55) if full else mix(LILAC, NIGHT, 0.1)
        width = radius + (box.width - radius) * min(have / among, 1)
        with canvas.clipped((box.left, box.top, width, box.height)):
            draw_plate(canvas, box, radius, (INK, 0, 0, 0), (colour, 2, 2, 2))
    draw_picture(canvas, icon, (box.left + radius * 0.6, box.centery - 1), box.height + 8)
    at, room = (box.centerx + radius * 0.75, box.centery), box.width - box.height - 6
    if full:
        draw_picture(canvas, "tick", at, box.height + 4)
    else:
        words = f"{have}/{among}" if among else str(have)
        draw_text(canvas, words, at, round(box.height * 0.64), outline=2, width=room)


def draw_count(canvas: Canvas, centre: Point, icon: str, count: int, height: int = 40) -> None:
    """A number on a lozenge, beside a picture of what it counts."""
    box = pygame.Rect(0, 0, height * (1.5 + 0.36 * len(str(count))), height)
    draw_meter(canvas, box.move_to(center=centre), icon, count, 0)
