"""What a program can see of a game. Lengths are in units, with y downward."""

from dataclasses import dataclass, field
from math import hypot
from typing import Any, TypeVar

from game.replay import Run
from game.replay.trace import fields
from game.sim.buttons import names
from game.sim.events import AIDS, EVENTS
from game.sim.level import Level
from game.sim.properties import Choice, Flag, Number
from game.sim.slope import Part
from game.sim.toy import Toy
from game.sim.units import BODY_HEIGHT, UNIT, Box
from game.sim.world import Player, World

_MARGIN = 4000
"""Nothing is looked for further than this outside the map."""


@dataclass(frozen=True, kw_only=True)
class PlayerState:
    """The middle of a player's feet, and their speed in units a tick."""

    x: float
    y: float
    vx: float
    vy: float
    grounded: bool


@dataclass(frozen=True, kw_only=True)
class PlayerStatus:
    """What one player holds and has done."""

    buttons: str
    """Those of the last tick, as `Game.step` takes them."""
    mode: str
    """Which rules move the robot: "normal", "away" after harm, "swim" and so on."""
    kit: str | None
    """The attachment worn."""
    keys: tuple[str, ...]
    """The locks that can be opened. Keys are shared, so these are the same for everyone."""
    counts: dict[str, int] = field(hash=False)
    """How often each event and aid has happened to this player."""


@dataclass(frozen=True, kw_only=True)
class _Bounded:
    kind: str
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, kw_only=True)
class Ground(_Bounded):
    """A fixed piece of "solid" or "shelf"."""

    corners: tuple[tuple[float, float], ...]
    """Clockwise from the top left. Unless it is a slope, they are those of its bounds."""


@dataclass(frozen=True, kw_only=True)
class Thing(_Bounded):
    """Anything else in a level, where it is now. Its `kind` is its class in Tiled."""

    id: int
    """Its object's ID in Tiled, or 0 if it was painted as a tile."""
    x: float
    y: float
    """Its middle."""
    solid: bool
    harms: bool
    properties: dict[str, float | str | bool] = field(hash=False)
    """Its own, as Tiled shows them, such as a door's `lock`. Those of a path are left out."""


_Sight = TypeVar("_Sight", bound=_Bounded)


def state_of(player: Player) -> PlayerState:
    x, y, vx, vy, grounded = fields(player)[:5]
    return PlayerState(x=x / UNIT, y=y / UNIT, vx=vx / UNIT, vy=vy / UNIT, grounded=grounded)


def status_of(run: Run, index: int) -> PlayerStatus:
    player = run.world.players[index]
    return PlayerStatus(
        buttons=" ".join(names(player.held)),
        mode=player.mode,
        kit=player.kit,
        keys=tuple(lock for lock, bits in run.level.key_bits.items() if bits & run.world.gone),
        counts={kind: run.count(kind, index) for kind in (*EVENTS, *AIDS)},
    )


def ground_near(level: Level, player: Player, within: float) -> tuple[Ground, ...]:
    area = _area(level, player, within)
    solids = [box for box in level.solids_in(area) if box.right > 0 and box.left < level.width]
    found = [_ground("solid", box) for box in solids]
    found += [_ground("solid", slope) for slope in level.slopes_in(area)]
    shelves: list[Part] = [*level.shelves_in(area), *level.sloped_shelves_in(area)]
    found += [_ground("shelf", part) for part in shelves]
    return _by_distance(found, player, within)


def things_near(level: Level, world: World, player: Player, within: float) -> tuple[Thing, ...]:
    near = level.toys_about(world, _area(level, player, within))
    found = [thing(level, world, i) for i in near if level.toys[i].is_there(world, i)]
    return _by_distance(found, player, within)


def thing(level: Level, world: World, index: int) -> Thing:
    toy = level.toys[index]
    box = toy.box_in(world, index)
    return Thing(
        kind=toy.name.removeprefix("moving_"),
        **_bounds(box),
        id=toy.object_id,
        x=(box.left + box.right) / 2 / UNIT,
        y=(box.top + box.bottom) / 2 / UNIT,
        solid=toy.solid,
        harms=bool(toy.harm_radius) and toy.harms(world, index),
        properties=_properties(toy),
    )


def distance(sight: _Bounded, player: Player) -> float:
    """From the middle of the robot to the nearest point of the other's bounds."""
    x, y = player.x / UNIT, (player.y - BODY_HEIGHT / 2) / UNIT
    return hypot(max(sight.left - x, x - sight.right, 0), max(sight.top - y, y - sight.bottom, 0))


def _by_distance(sights: list[_Sight], player: Player, within: float) -> tuple[_Sight, ...]:
    near = (each for each in sights if distance(each, player) <= within)
    return tuple(sorted(near, key=lambda each: distance(each, player)))


def _area(level: Level, player: Player, within: float) -> Box:
    """What must be searched. However far is asked, that is no more than the map and a margin."""
    x, y, margin = player.x, player.y - BODY_HEIGHT // 2, _MARGIN * UNIT
    reach = int(min(within * UNIT, level.width + level.height + abs(y) + margin)) + 1
    return Box(
        max(x - reach, -margin),
        max(y - reach, -margin),
        min(x + reach, level.width + margin),
        min(y + reach, level.height + margin),
    )


def _ground(kind: str, part: Part) -> Ground:
    corners = tuple((x / UNIT, y / UNIT) for x, y in part.corners)
    return Ground(kind=kind, **_bounds(part), corners=corners)


def _bounds(part: Part) -> dict[str, Any]:
    return {side: getattr(part, side) / UNIT for side in ("left", "top", "right", "bottom")}


def _properties(toy: Toy) -> dict[str, float | str | bool]:
    shown: dict[str, float | str | bool] = {"channel": toy.channel} if toy.channel else {}
    for name, declared in toy.properties().items():
        value = getattr(toy, name)
        match declared:
            case Number():
                shown[declared.name] = value / declared.scale
            case Flag():
                shown[declared.name] = bool(value)
            case Choice():
                words = (word for word in declared.choices if declared.value(word) == value)
                shown[declared.name] = next(words, "none")
    return shown
