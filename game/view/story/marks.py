"""What is drawn round a head to say what goes on in it."""

from math import pi, sin

from pygame import Vector2

from game.view.canvas import Canvas
from game.view.easing import clamp
from game.view.story.art import art

MARK_SECONDS = 1.3
THOUGHT_SECONDS = 2.4
RISING = ("love", "song")
"""Three of each of these float away. Other marks stay put."""


def _swell(age: float, lasts: float, calm: bool) -> float:
    """Up from nothing with a bounce, and down again at the end."""
    if calm:
        return 1
    grown = clamp(age / 0.22, 0, 1)
    return round(20 * min(grown + 0.35 * sin(pi * grown), clamp((lasts - age) / 0.14, 0, 1.3))) / 20


def _put(canvas: Canvas, name: str, at: Vector2, size: float, opacity: float = 1) -> None:
    if size > 0 and opacity > 0:
        canvas.put(art(name), at.x, at.y, wide=size, tall=size, opacity=opacity)


def draw_mark(canvas: Canvas, name: str, crown: Vector2, age: float, calm: bool) -> None:
    if age >= MARK_SECONDS:
        return
    if name not in RISING:
        _put(canvas, f"mark/{name}", crown - Vector2(0, 14), _swell(age, MARK_SECONDS, calm))
        return
    for n, across in enumerate((0, -52, 54)):
        along = 0.5 if calm else (age - 0.15 * n) / (MARK_SECONDS - 0.3)
        if 0 < along < 1:
            at = crown + Vector2(across * (0.5 + along / 2), 10 * n - 20 - 80 * along)
            _put(canvas, f"mark/{name}", at, 1.1 - 0.15 * n, min(4 * along, 4 - 4 * along, 1))


def draw_thought(canvas: Canvas, picture: str, crown: Vector2, age: float, calm: bool) -> None:
    if age >= THOUGHT_SECONDS or (size := _swell(age, THOUGHT_SECONDS, calm)) <= 0:
        return
    at, image = crown + Vector2(56, -4), art(picture)
    _put(canvas, "mark/thought", at, size)
    fit = size * 116 / max(image.size)
    middle = Vector2(image.left + image.width / 2, image.top + image.height / 2)
    _put(canvas, picture, at - Vector2(0, 128 * size) - middle * fit, fit)


def draw_tears(canvas: Canvas, eyes: Vector2, size: float, time: float) -> None:
    for n in range(4):
        along, side = (1.5 * time + n / 4) % 1, 1 if n % 2 else -1
        thrown = Vector2(side * (36 + 56 * along), 130 * along * (along - 0.55))
        _put(canvas, "mark/tear", eyes + thrown * size, size, min(4 - 4 * along, 1))


def draw_snores(canvas: Canvas, crown: Vector2, time: float) -> None:
    for n in range(2):
        along = (time / 2.6 + n / 2) % 1
        at = crown + Vector2(50 + 36 * along, 10 - 70 * along)
        _put(canvas, "mark/asleep", at, round(0.6 + 0.5 * along, 1), sin(pi * along))
