"""The timeline's lanes for each move: its button, where it works, and its windows."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.lab.playground import Playground
from game.lab.explain.jumps import is_at_surface, is_at_wall
from game.lab.explain.up import is_in_reach
from game.lab.run import Snapshot
from game.lab.stations import Move
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.player.modes.dash import Dash
from game.sim.player.modes.wall import Grip
from game.sim.world import CLIMB, DASH, GLIDE, MAGNETS, PROPELLER, WARP, WINDER
from game.view.palette import CREAM, LEAF, ORANGE, SKY, TEAL
from game.words import lazy_in

LANE_COUNT = 5


class Lane(NamedTuple):
    label: str
    colour: str
    lit: Callable[[Snapshot], object]


Lanes = tuple[Lane, Lane, Lane, Lane, Lane]


def _has(snapshot: Snapshot, *kinds: str) -> bool:
    return any(event.kind in kinds for event in snapshot.events)


def _held(buttons: int) -> Callable[[Snapshot], int]:
    return lambda snapshot: snapshot.player.held & buttons


def _in_mode(*modes: str) -> Callable[[Snapshot], bool]:
    return lambda snapshot: snapshot.player.mode in modes


def _buffered(window: str) -> Callable[[Snapshot], bool]:
    """A buffer's field, feel key and event share a name. The press is no part of its window."""

    def lit(snapshot: Snapshot) -> bool:
        left, length = getattr(snapshot.player, window), getattr(snapshot.feel, f"{window}_ticks")
        return 0 < left <= length or _has(snapshot, window)

    return lit


def _coyote_open(snapshot: Snapshot) -> bool:
    player, length = snapshot.player, snapshot.feel.coyote_ticks
    off_wall = isinstance(player.gear, Grip) and player.gear.window <= length
    return off_wall or 0 < player.coyote <= length or _has(snapshot, "coyote")


def _up_coyote_open(snapshot: Snapshot) -> bool:
    player = snapshot.player
    gone_by = player.passed and player.mode != WARP and not is_in_reach(player, snapshot.feel)
    return bool(gone_by) or _has(snapshot, "up_coyote")


def _glide_held(snapshot: Snapshot) -> bool:
    return snapshot.player.mode == GLIDE and not snapshot.player.held & JUMP


def _can_turn(snapshot: Snapshot) -> bool:
    """A dash's age has already counted this tick, and its first is no part of the window."""
    dash = snapshot.player.gear
    turning = isinstance(dash, Dash) and 0 < dash.age - 1 <= snapshot.feel.dash_turn_ticks
    return turning and snapshot.player.mode == DASH


_JUMP = Lane(lazy_in("lane", "Jump"), CREAM, _held(JUMP))
_GROUND = Lane(lazy_in("lane", "Ground"), LEAF, lambda snapshot: snapshot.began_grounded)
_COYOTE = Lane(lazy_in("lane", "Coyote"), ORANGE, _coyote_open)
_BUFFER = Lane(lazy_in("lane", "Buffer"), SKY, _buffered("buffer"))

LANES: dict[Move, Lanes] = {
    "jump": (_JUMP, _GROUND, _COYOTE, _BUFFER, Lane(lazy_in("lane", "Grab"), TEAL, _held(GRAB))),
    "up": (
        Lane(lazy_in("lane", "Up"), CREAM, _held(UP)),
        Lane(
            lazy_in("lane", "At it"),
            LEAF,
            lambda snapshot: is_in_reach(snapshot.player, snapshot.feel),
        ),
        Lane(lazy_in("lane", "Coyote"), ORANGE, _up_coyote_open),
        Lane(lazy_in("lane", "Buffer"), SKY, _buffered("up_buffer")),
        Lane(lazy_in("lane", "Using"), TEAL, _in_mode(CLIMB, WARP)),
    ),
    "ladder": (
        _JUMP,
        _GROUND,
        _COYOTE,
        _BUFFER,
        Lane(lazy_in("lane", "Ladder"), TEAL, _in_mode(CLIMB)),
    ),
    "swim": (
        _JUMP,
        Lane(
            lazy_in("lane", "Surface"),
            LEAF,
            lambda snapshot: is_at_surface(snapshot.player, snapshot.feel),
        ),
        _COYOTE,
        _BUFFER,
        Lane(lazy_in("lane", "Down"), TEAL, _held(DOWN)),
    ),
    "wall": (
        _JUMP,
        _GROUND,
        _COYOTE,
        _BUFFER,
        Lane(
            lazy_in("lane", "Wall"),
            TEAL,
            lambda snapshot: is_at_wall(snapshot.player, snapshot.feel),
        ),
    ),
    "glide": (
        _JUMP,
        _GROUND,
        Lane(lazy_in("lane", "Hold"), ORANGE, _glide_held),
        _BUFFER,
        Lane(lazy_in("lane", "Glide"), TEAL, _in_mode(GLIDE)),
    ),
    "dash": (
        Lane(lazy_in("lane", "Grab"), CREAM, _held(GRAB)),
        Lane(lazy_in("lane", "Steer"), LEAF, _held(LEFT | RIGHT)),
        Lane(lazy_in("lane", "Turn"), ORANGE, _can_turn),
        Lane(lazy_in("lane", "Buffer"), SKY, _buffered("grab_buffer")),
        Lane(lazy_in("lane", "Dash"), TEAL, _in_mode(DASH)),
    ),
}
_KIT_MOVES: dict[str | None, Move] = {MAGNETS: "wall", PROPELLER: "glide", WINDER: "dash"}


def lanes_for(playground: Playground) -> Lanes:
    """Those of the station's move or, in any other level, of the attachment that is worn."""
    if playground.is_lab:
        return LANES[playground.stations[playground.station].move]
    return LANES[_KIT_MOVES.get(playground.run.now.player.kit, "jump")]
