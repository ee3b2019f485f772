"""The level maker's overlay: what the rules see, where the last run went, and where jumps reach."""

from collections import deque
from collections.abc import Sequence
from itertools import chain, groupby

import pygame

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.slope import Part, Slope
from game.sim.toy import Toy
from game.sim.toys.hunter import Hunter
from game.sim.toys.warp import Warp
from game.sim.toys.weak_spot import WeakSpot
from game.sim.units import UNIT, Box, Point, body_box
from game.sim.world import Player, World
from game.view.arcs import Arc, jump_arc
from game.view.canvas import Canvas
from game.view.canvas.base import around
from game.view.culling import box_of
from game.view.moment import Moment, rect_of
from game.view.palette import INK
from game.view.patches import draw_rounded
from game.view.ui.panels import draw_pill
from game.view.ui.text import draw_text, lettering
from game.words import lazy_in, tr

USUAL = {
    "solid": "#ffffff",
    "shelf": "#6ee7ff",
    "stomp": "#7dff6e",
    "harm": "#ff4d5e",
    "touch": "#ffd84d",
    "jump": "#ffa8f0",
    "this run": "#ffb066",
    "last run": "#a99cff",
}
COLOURS = {
    **USUAL,
    "too steep": "#ff7a2e",
    "ice": "#b8ffe0",
    "ladder": "#d6ff5c",
    "water": "#4d8dff",
    "zone": "#e06bff",
    "notices": "#ff9aa5",
}
_NAMES = {
    "solid": lazy_in("legend", "solid"),
    "shelf": lazy_in("legend", "shelf"),
    "stomp": lazy_in("legend", "stomp"),
    "harm": lazy_in("legend", "harm"),
    "touch": lazy_in("legend", "touch"),
    "jump": lazy_in("legend", "jump"),
    "this run": lazy_in("legend", "this run"),
    "last run": lazy_in("legend", "last run"),
    "too steep": lazy_in("legend", "too steep"),
    "ice": lazy_in("legend", "ice"),
    "ladder": lazy_in("legend", "ladder"),
    "water": lazy_in("legend", "water"),
    "zone": lazy_in("legend", "zone"),
    "notices": lazy_in("legend", "notices"),
}
LONGEST_TRAIL = 3600
"""Ticks of movement remembered of each run."""
ARC_TICKS = 4
"""The arcs are worked out again this often."""

Footprints = deque[tuple[float, float]]


class Overlay:
    """It watches every tick, shown or not, so the trail is there when it is switched on."""

    def __init__(self) -> None:
        self.this_run: Footprints = deque(maxlen=LONGEST_TRAIL)
        self.last_run: Footprints = deque()
        self._stood: World | None = None
        self._arcs: list[Arc] = []
        self._arcs_of: tuple[object, ...] = ()

    def watch(self, world: World, new_run: bool) -> None:
        """Follow the first player. A run ends with a respawn or a restart."""
        player = world.players[0]
        if new_run and len(self.this_run) > 1:
            self.last_run, self.this_run = self.this_run, deque(maxlen=LONGEST_TRAIL)
        feet = player.x / UNIT, player.y / UNIT
        if not player.away and (not self.this_run or self.this_run[-1] != feet):
            self.this_run.append(feet)
        if player.grounded:
            self._stood = world

    def forget_footing(self) -> None:
        """The level has changed, so the last world stood in no longer fits it."""
        self._stood, self._arcs = None, []

    def draw(self, canvas: Canvas, moment: Moment, feels: Sequence[Feel]) -> None:
        level, seen = moment.level, box_of(canvas.view)
        solids: list[Part] = [*level.solids_in(seen), *level.slopes_in(seen)]
        for solid in solids:
            _draw_part(canvas, solid, "solid")
        shelves: list[Part] = [*level.shelves_in(seen), *level.sloped_shelves_in(seen)]
        for shelf in shelves:
            _draw_part(canvas, shelf, "shelf")
        for index in level.toys_about(moment.world, seen):
            if level.toys[index].is_there(moment.world, index):
                _draw_toy(canvas, moment.world, index, level.toys[index], feels[0])
        _draw_path(canvas, self.last_run, "last run")
        _draw_path(canvas, self.this_run, "this run")
        for arc in self._jumps(moment, feels[0]):
            _draw_path(canvas, arc, "jump")
            canvas.ring(COLOURS["jump"], arc[-1], 7, 7)
        for player, feel in zip(moment.world.players, feels, strict=False):
            _draw_body(canvas, player, feel)

    def _jumps(self, moment: Moment, feel: Feel) -> list[Arc]:
        """Full jumps each way and straight up, and taps each way, from the last footing."""
        if (world := self._stood) and self._arcs_of != (key := (world.tick // ARC_TICKS, feel)):
            jump = moment.level, feel, world, world.players[0]
            self._arcs = [jump_arc(*jump, way) for way in (-1, 0, 1)]
            self._arcs += [jump_arc(*jump, way, hold=1) for way in (-1, 1)]
            self._arcs_of = key
        return self._arcs


def _draw_toy(canvas: Canvas, world: World, index: int, toy: Toy, feel: Feel) -> None:
    box = toy.box_in(world, index)
    if isinstance(toy, Hunter):
        _outline(canvas, toy.sight(world, index), "notices")
    if isinstance(toy, Warp) and toy.to:
        _draw_link(canvas, box.centre, body_box(*toy.to).centre)
    if toy.stompable:
        _outline(canvas, box.grown(feel.stomp_margin), "stomp")
    if toy.harm_radius:
        if toy.harms(world, index):
            _draw_harm(canvas, box, toy.radius, feel)
    elif toy.collected:
        _outline(canvas, box.grown(feel.pickup_margin), "touch")
    elif toy.liquid or toy.climbable or toy.frames:
        _outline(canvas, box, _special(toy) or "touch")
    elif toy.solid or toy.shelf:
        for part in toy.parts_in(world, index):
            _draw_part(canvas, part, _special(toy) or ("solid" if toy.solid else "shelf"))
    elif toy.facts() is not None or isinstance(toy, WeakSpot):
        _outline(canvas, toy.extent if box == toy.box else box, "touch")


def _special(toy: Toy) -> str | None:
    """What it is marked as, if that is in the legend only of a level that has one."""
    traits = {
        "ice": toy.slippery,
        "ladder": toy.climbable,
        "water": toy.liquid,
        "zone": toy.frames,
        "notices": isinstance(toy, Hunter),
    }
    return next((meaning for meaning, has in traits.items() if has), None)


def _draw_harm(canvas: Canvas, box: Box, radius: int, feel: Feel) -> None:
    if feel.round_hazards:
        shown = radius * feel.harm_scale / UNIT / UNIT
        centre = box.centre[0] / UNIT, box.centre[1] / UNIT
        canvas.ring("#ffffff", centre, shown + 2, 6)
        canvas.ring(COLOURS["harm"], centre, shown, 4)
    else:
        _outline(canvas, box, "harm")


def _draw_part(canvas: Canvas, part: Part, meaning: str) -> None:
    """Of a shelf, only the top. A top that is too steep to stand on has its own colour."""
    if not isinstance(part, Slope):
        shelf = part._replace(bottom=part.top + 4 * UNIT)
        _outline(canvas, shelf if meaning == "shelf" else part, meaning)
        return
    top_left, top_right, bottom_right, bottom_left = part.corners
    if meaning != "shelf":
        _draw_line(canvas, bottom_left, bottom_right, meaning)
    _draw_line(canvas, top_left, top_right, "too steep" if part.steep else meaning)


def _draw_link(canvas: Canvas, start: Point, end: Point) -> None:
    _draw_line(canvas, start, end, "touch")
    canvas.ring(COLOURS["touch"], (end[0] / UNIT, end[1] / UNIT), 10, 10)


def _draw_line(canvas: Canvas, start: Point, end: Point, meaning: str) -> None:
    ends = [(x / UNIT, y / UNIT) for x, y in (start, end)]
    if seen := canvas.view.inflate(20, 20).clipline(*ends):
        canvas.lines(INK, seen, 5)
        canvas.lines(COLOURS[meaning], seen, 3)


def _draw_body(canvas: Canvas, player: Player, feel: Feel) -> None:
    """The whole body, and the pinched part of it that stops at walls."""
    body = body_box(player.x, player.y)
    _outline(
        canvas, body._replace(top=body.top + feel.pinch, bottom=body.bottom - feel.pinch), "shelf"
    )
    _outline(canvas, body, "solid")


def _outline(canvas: Canvas, box: Box, meaning: str) -> None:
    # The map's side walls are endless, so a box is cut down before it is made into pixels.
    limit = box_of(canvas.view.inflate(20, 20))
    near = Box(*map(max, box[:2], limit[:2]), *map(min, box[2:], limit[2:]))
    if near.width > 0 and near.height > 0:
        rect = rect_of(near)
        for colour, edge, width in ((INK, rect.inflate(2, 2), 4), (COLOURS[meaning], rect, 2)):
            hollow = edge.inflate(-2 * width, -2 * width) if min(edge.size) > 2 * width else None
            for side in around(hollow or pygame.Rect(), edge):
                canvas.fill(colour, side)


def _draw_path(canvas: Canvas, points: Footprints | Arc, meaning: str) -> None:
    for seen, stretch in groupby(points, canvas.view.inflate(130, 130).collidepoint):
        if seen and len(line := list(stretch)) > 1:
            canvas.lines(INK, line, 6)
            canvas.lines(COLOURS[meaning], line, 3)


def legend_of(level: Level) -> list[list[str]]:
    """The rows of the legend, from the bottom: what any level has, then what this one adds."""
    found = {_special(toy) for toy in level.toys}
    parts = chain(level.slopes, *(toy.shape for toy in level.toys))
    if any(isinstance(part, Slope) and part.steep for part in parts):
        found.add("too steep")
    return [row for row in (list(USUAL), [each for each in COLOURS if each in found]) if row]


def draw_legend(canvas: Canvas, rows: Sequence[Sequence[str]]) -> None:
    for number, meanings in enumerate(rows):
        _draw_legend_row(canvas, meanings, canvas.height - 64 - 52 * number)


def _draw_legend_row(canvas: Canvas, meanings: Sequence[str], top: int) -> None:
    widths = [lettering(tr(_NAMES[meaning]), 22).width + 54 for meaning in meanings]
    pill = pygame.Rect(24, top, sum(widths) + 24, 44)
    draw_pill(canvas, pill)
    x: float = pill.left + 22
    for meaning, width in zip(meanings, widths, strict=True):
        draw_rounded(canvas, COLOURS[meaning], pygame.Rect(x, pill.centery - 4, 22, 8), 4)
        draw_text(canvas, tr(_NAMES[meaning]), (x + 30, pill.centery), 22, anchor="midleft")
        x += width
