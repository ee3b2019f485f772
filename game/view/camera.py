"""Decides which part of the level is on the stage. Everything here is in units."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from pygame import Rect

from game.sim.units import STAGE_HEIGHT, STAGE_WIDTH, UNIT
from game.view.easing import clamp, lerp, smooth

WIDTH, HEIGHT = SIZE = STAGE_WIDTH // UNIT, STAGE_HEIGHT // UNIT

LOOK_AHEAD = 270
SLACK = 36
"""A robot may shuffle this far either way before the camera cares."""
FLOOR_LINE = 630
"""How far down the stage a robot stands: a full jump fits above, and five tiles show below."""
JUMP_ROOM = 290
"""A rise of less than this is only a jump, and is not followed until it lands."""
FALL_SIGHT = 17
"""A fall is watched from where it will be in this many ticks."""
EASE_X, EASE_Y = 0.14, 0.11
SIDE_ROOM, HEAD_ROOM, FOOT_ROOM = 90, 230, 50
"""The least distance from a robot's feet to the stage's side, top and bottom."""
LONGEST_GLIDE = 1400
"""A robot that reappears further off than this is cut to."""
WIDE = 0.75
"""The zoom for a party that has spread out. There is only one, as software rests best at one."""
SPREAD_OUT, GATHERED = (1100, 500), (760, 340)
"""How far apart, across and down, they are when it zooms out, and when it may zoom in again."""
ZOOM_TICKS = 24
GATHERED_TICKS = 300
"""They must stay together this long first, or a straggler would keep the camera breathing."""


class Subject(NamedTuple):
    """Someone to keep in view."""

    name: object
    x: float
    y: float
    vy: float = 0
    grounded: bool = True
    floor: float = inf
    """The height of whatever it would land on."""


@dataclass(slots=True)
class _Interest:
    """What the camera remembers of one subject."""

    x: float
    footing: float
    lead: float = 0

    def follow(self, subject: Subject) -> tuple[float, float]:
        """Where this subject would like the middle of the stage, and its floor line."""
        moved = clamp(self.x, subject.x - SLACK, subject.x + SLACK) - self.x
        self.x += moved
        self.lead = clamp(self.lead + moved * 0.8, -LOOK_AHEAD, LOOK_AHEAD)
        if subject.grounded:
            self.footing = subject.y
        self.footing = clamp(self.footing, subject.y, subject.y + JUMP_ROOM)
        ahead = 0.0
        if subject.y == self.footing and subject.vy > 0:
            ahead = clamp(subject.floor - subject.y, 0, subject.vy * FALL_SIGHT)
        return self.x + self.lead, self.footing + ahead


class Camera:
    """Follows its subjects round a level of the given size."""

    def __init__(self, width: float, height: float) -> None:
        self.level_size = width, height
        self.zone: Rect | None = None
        """The part of the level that it keeps to for now. It glides there."""
        self.zoom = 1.0
        """Below 1, more of the level is shown round the same middle."""
        self._wide_for = 0
        """Ticks until it zooms in, unless the subjects spread out again."""
        self._widened = self._widened_before = 0
        """How far it has zoomed out, up to `ZOOM_TICKS`."""
        self.left = self.top = 0.0
        """The stage's corner as last drawn."""
        self.rounding = 0.0
        """How far right `left` was moved to put it on a whole pixel."""
        self._before = self._now = (0.0, 0.0)
        self._aim = (0.0, 0.0)
        self._interests: dict[object, _Interest] = {}

    def cut(self, subjects: Sequence[Subject]) -> None:
        """Show the subjects at once."""
        self._interests.clear()
        self._wide_for = 0
        self._judge_spread(subjects)
        self._widened = self._widened_before = ZOOM_TICKS if self._wide_for else 0
        self._before = self._now = self._aim = self._wanted(subjects)

    def tick(self, subjects: Sequence[Subject]) -> bool:
        """Move on by a tick. True if the subjects were so far off that this was a cut."""
        self._before = x, y = self._now
        self._widened_before = self._widened
        if not subjects:
            return False
        self._judge_spread(subjects)
        self._widened = min(max(self._widened + (1 if self._wide_for else -1), 0), ZOOM_TICKS)
        wanted_x, wanted_y = self._wanted(subjects)
        if max(abs(wanted_x - x), abs(wanted_y - y)) > LONGEST_GLIDE:
            self.cut(subjects)
            return True
        # Easing twice over makes a change of height start gently as well as end gently.
        self._aim = wanted_x, lerp(self._aim[1], wanted_y, 0.3)
        x, y = lerp(x, wanted_x, EASE_X), lerp(y, self._aim[1], EASE_Y)
        held_x, held_y = self._holding(subjects, x, y)
        if self.zone:  # Room round a robot is not worth looking further out of the zone for.
            zoned_x, zoned_y = self._in_zone(held_x, held_y)
            held_x = clamp(held_x, *sorted((x, zoned_x)))
            held_y = clamp(held_y, *sorted((y, zoned_y)))
        self._now = lerp(x, held_x, 0.4), lerp(y, held_y, 0.4)
        return False

    def corner(self, alpha: float = 1) -> tuple[float, float]:
        """The stage's corner that fraction of the way through the last tick."""
        return lerp(self._before[0], self._now[0], alpha), lerp(
            self._before[1], self._now[1], alpha
        )

    def frame(self, alpha: float, shake: tuple[float, float] = (0, 0), scale: float = 1) -> None:
        """Set `left` and `top` for a frame on a canvas with `scale` pixels to a unit."""
        self.zoom = self._zoom_at(lerp(self._widened_before, self._widened, alpha))
        (x, y), more = self.corner(alpha), (1 / self.zoom - 1) / 2
        x, y = self._inside(x + shake[0] - WIDTH * more, y + shake[1] - HEIGHT * more, self.zoom)
        scale *= self.zoom
        self.left, self.top = round(x * scale) / scale, round(y * scale) / scale
        self.rounding = self.left - x

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        """Where on the stage the last frame showed a point of the level."""
        return (x - self.left) * self.zoom, (y - self.top) * self.zoom

    def _zoom_at(self, widened: float) -> float:
        """It never shows more than the width of the level, or of its zone."""
        width = self.zone.width if self.zone else self.level_size[0]
        return lerp(1, clamp(WIDTH / max(width, 1), WIDE, 1), smooth(widened / ZOOM_TICKS))

    def _judge_spread(self, subjects: Sequence[Subject]) -> None:
        """Someone who is falling out of the level is not worth zooming for."""
        pit = self.level_size[1] - HEIGHT / 2
        places = [(s.x, s.y) for s in subjects if s.floor < inf or s.vy <= 0 or s.y < pit]
        spread = [max(axis) - min(axis) for axis in zip(*places, strict=True)]
        limits = GATHERED if self._wide_for else SPREAD_OUT
        apart = any(each > most for each, most in zip(spread, limits, strict=False))
        self._wide_for = GATHERED_TICKS if apart else max(self._wide_for - 1, 0)

    def _wanted(self, subjects: Sequence[Subject]) -> tuple[float, float]:
        known = self._interests
        self._interests = {}
        for subject in subjects:
            interest = known.get(subject.name)
            if interest is None or abs(interest.x - subject.x) > 6 * SLACK:
                interest = _Interest(subject.x, subject.y)
            self._interests[subject.name] = interest
        wishes = [self._interests[subject.name].follow(subject) for subject in subjects]
        if not wishes:
            return self._inside(*self._now)
        x, y = (sum(axis) / len(wishes) for axis in zip(*wishes, strict=True))
        return self._in_zone(*self._holding(subjects, x - WIDTH / 2, y - FLOOR_LINE))

    def _holding(self, subjects: Sequence[Subject], x: float, y: float) -> tuple[float, float]:
        """The corner nearest (x, y) that shows everyone, or shares out what cannot be shown."""
        xs, ys = [subject.x for subject in subjects], [subject.y for subject in subjects]
        more = (1 / self._zoom_at(self._widened) - 1) / 2
        across, down = WIDTH * more, HEIGHT * more
        x = _between(x, max(xs) + SIDE_ROOM - WIDTH - across, min(xs) - SIDE_ROOM + across)
        y = _between(y, max(ys) + FOOT_ROOM - HEIGHT - down, min(ys) - HEAD_ROOM + down)
        return self._inside(x, y)

    def _in_zone(self, x: float, y: float) -> tuple[float, float]:
        """A zone smaller than the stage is shown in the middle of it."""
        if zone := self.zone:
            x = _between(x, zone.left, zone.right - WIDTH)
            y = _between(y, zone.top, zone.bottom - HEIGHT)
        return self._inside(x, y)

    def _inside(self, x: float, y: float, zoom: float = 1) -> tuple[float, float]:
        """A level narrower than the stage is centred; a shorter one sits at the bottom."""
        width, height = self.level_size
        return _between(x, 0, width - WIDTH / zoom), clamp(y, 0, height - HEIGHT / zoom)


def can_hold(subjects: Sequence[Subject]) -> bool:
    """Whether the widest zoom shows them all."""
    xs, ys = [subject.x for subject in subjects], [subject.y for subject in subjects]
    across, down = max(xs) - min(xs) + 2 * SIDE_ROOM, max(ys) - min(ys) + HEAD_ROOM + FOOT_ROOM
    return across <= WIDTH / WIDE and down <= HEIGHT / WIDE


def _between(value: float, least: float, most: float) -> float:
    """`value` kept within limits, or half-way between them if they cross."""
    return clamp(value, least, most) if least <= most else (least + most) / 2
