"""Draws an outcome over its level: the routes, each press by its slack, and what was not reached.

A long level is cut into rows and a tall one into columns, so that the picture fits a screen.
"""

from math import ceil, sqrt
from pathlib import Path

import pygame

from game.files import write_picture
from game.prover.findings import Findings, Spot
from game.prover.outcome import Jump, Outcome, Play
from game.prover.report import Report
from game.sim.units import TILE, UNIT, Point
from game.tiled import LoadedMap
from game.view.overview import draw_level
from game.view.palette import CORAL, CREAM, GOLD, INK, LEAF, LILAC, MUTED, NIGHT, ORANGE, SKY
from game.view.ui.text import draw_text

BANDS = ((3, CORAL, "under 3"), (6, ORANGE, "3 to 5"), (12, GOLD, "6 to 11"))
"""Slack below each number has that colour."""

_MOST_PIXELS = 12_000_000
_LARGEST_TILE = 24
_SKY_TILES = 3
"""Room above the map, for jumps that leave it."""
_ROW_TILES = 80
_HEADER = 92
_MARGIN = 34


def save_picture(loaded: LoadedMap, outcome: Outcome, path: Path) -> None:
    write_picture(path, draw_picture(loaded, outcome))


def draw_picture(loaded: LoadedMap, outcome: Outcome) -> pygame.Surface:
    chart = _Chart(loaded)
    main = outcome.plays.get("") or outcome.plays["furthest"]
    drawn = set(main.path)
    for name, play in outcome.plays.items():
        if name.startswith("star"):
            chart.draw_route(play, LILAC, 2, drawn)
            drawn.update(play.path)
    chart.draw_route(main, CREAM, 4, set())
    chart.draw_faults(outcome.findings)
    chart.draw_labels()
    picture = _folded(chart.surface, chart.tile)
    _draw_header(picture, Report(outcome.findings).headline(loaded.title))
    return picture


def colour_of(slack: int | None) -> str:
    if slack is None:
        return SKY
    return next((colour for limit, colour, _ in BANDS if slack < limit), LEAF)


class _Chart:
    """The whole level in one piece."""

    def __init__(self, loaded: LoadedMap) -> None:
        level = loaded.level
        across, down = level.width / TILE, level.height / TILE + _SKY_TILES
        self.tile = max(min(_LARGEST_TILE, int(sqrt(_MOST_PIXELS / (across * down)))), 1)
        scene = draw_level(loaded, self.tile * UNIT / TILE)
        scene.fill((190, 190, 205), special_flags=pygame.BLEND_RGB_MULT)
        self.surface = pygame.Surface((scene.width, scene.height + _SKY_TILES * self.tile), 0, 32)
        self.surface.fill(NIGHT)
        self.surface.blit(scene, (0, _SKY_TILES * self.tile))
        self._labels: list[tuple[str, Spot, int, str]] = []

    def draw_route(self, play: Play, colour: str, width: int, skipped: set[Point]) -> None:
        """Draw the path of the feet, from where it leaves those `skipped`."""
        first = next((i for i, point in enumerate(play.path) if point not in skipped), None)
        if first is None:
            return
        first = max(first - 1, 0)
        points = [self._pixel((x / TILE, y / TILE)) for x, y in play.path]
        jumps = [jump for jump in play.jumps if jump.until > first]
        self._line(points[first:], INK, width + 3)
        self._line(points[first:], colour, width)
        for jump in jumps:
            tint = colour_of(jump.slack)
            self._line(points[jump.tick : jump.until + 1], tint, width)
            pygame.draw.aacircle(self.surface, INK, points[jump.tick], width + 4)
            pygame.draw.aacircle(self.surface, tint, points[jump.tick], width + 2)
            if words := _caption(jump):
                x, y = points[jump.tick]
                self._labels.append((words, (x, y + 20), 14 + 2 * width, tint))

    def draw_faults(self, findings: Findings) -> None:
        for spot in findings.untouched_gems:
            self._ring(spot, "")
        for star in findings.stars:
            if star.route is None or star.hurts:
                self._ring(star.at, "not survived" if star.route else "not found")
        for checkpoint in findings.checkpoints:
            if findings.route and checkpoint.route is None:
                self._ring((checkpoint.at[0], checkpoint.at[1] - 1.5), "no way on")
        for trap in findings.traps:
            (left, y), (right, _) = self._pixel((trap.left, trap.y)), self._pixel((trap.right, 0))
            bar = pygame.FRect(left, y - 5, right - left, 10).inflate(10, 0)
            pygame.draw.rect(self.surface, CORAL, bar, border_radius=5)
            self._labels.append(("trap", (bar.centerx, y - 22), 22, CORAL))
        if end := findings.dead_end:
            self._ring(end.footing, "furthest")
            if end.aim:
                self._ring(end.aim, "not reached")

    def draw_labels(self) -> None:
        """Last, so that no line crosses them. One that would cover another moves down."""
        taken: list[pygame.Rect] = []
        for words, (x, y), size, colour in reversed(self._labels):
            room = pygame.Rect(0, 0, size * len(words) * 0.6, size)
            room.center = round(x), round(y)
            room.clamp_ip(self.surface.get_rect())
            while room.collidelist(taken) >= 0:
                room.y += size // 2
            taken.append(room)
            draw_text(self.surface, words, room.center, size, colour, outline=3)

    def _ring(self, spot: Spot, words: str) -> None:
        (x, y), radius = self._pixel(spot), max(self.tile, 8)
        pygame.draw.aacircle(self.surface, INK, (x, y), radius + 2, 8)
        pygame.draw.aacircle(self.surface, CORAL, (x, y), radius, 4)
        if words:
            self._labels.append((words, (x, y - radius - 14), 22, CORAL))

    def _line(self, points: list[Spot], colour: str, width: int) -> None:
        if len(points) > 1:
            pygame.draw.lines(self.surface, colour, False, points, width)

    def _pixel(self, spot: Spot) -> Spot:
        return spot[0] * self.tile, (spot[1] + _SKY_TILES) * self.tile


def _caption(jump: Jump) -> str:
    if jump.button == "short":
        return "fell short"
    if jump.slack is None:
        return ""
    return str(jump.slack) if jump.button == "jump" else f"{jump.button} {jump.slack}"


def _folded(chart: pygame.Surface, tile: int) -> pygame.Surface:
    """The chart in pieces, each ruled in tiles, under room for a header."""
    wide = chart.width > chart.height
    long, short = max(chart.size), min(chart.size)
    pieces = max(round(long / max(_ROW_TILES * tile * (1 if wide else 0.6), sqrt(long * short))), 1)
    part = ceil(long / pieces / tile) * tile
    size = (part, short) if wide else (short, part)
    step = (0, size[1] + _MARGIN) if wide else (size[0] + _MARGIN, 0)
    width = max(size[0] + (pieces - 1) * step[0] + 2 * _MARGIN, 1100)
    picture = pygame.Surface((width, _HEADER + size[1] + (pieces - 1) * step[1] + _MARGIN), 0, 32)
    picture.fill(NIGHT)
    every = 5 * ceil(16 / tile) * tile
    for i in range(pieces):
        shown = pygame.Rect((i * part, 0) if wide else (0, i * part), size).clip(chart.get_rect())
        left, top = _MARGIN + i * step[0], _HEADER + i * step[1]
        picture.blit(chart, (left, top), shown)
        for x in range(shown.left + -shown.left % every, shown.right, every):
            at = left + x - shown.left, top + shown.height + 2
            draw_text(picture, str(x // tile), at, 14, MUTED, "midtop")
        first = shown.top - _SKY_TILES * tile
        for y in range(max(first + -first % every, 0), first + shown.height, every):
            draw_text(picture, str(y // tile), (left - 4, top + y - first), 14, MUTED, "midright")
    return picture


def _draw_header(picture: pygame.Surface, headline: str) -> None:
    draw_text(picture, headline, (_MARGIN, 14), 26, CREAM, "topleft", width=picture.width - 68)
    key = [("Slack in ticks:", MUTED), *((words, colour) for _, colour, words in BANDS)]
    key += [("12 or more", LEAF), ("not timed", SKY), ("to a star", LILAC)]
    x = _MARGIN
    for words, colour in key:
        x = draw_text(picture, words, (x, 56), 18, colour, "topleft").right + 24
