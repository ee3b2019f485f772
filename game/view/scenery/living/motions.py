"""How a piece moves by itself. Each motion is a function of the time, so none needs a tick."""

from collections.abc import Callable
from math import cos, sin, tau

from game.sim.units import TICKS_PER_SECOND
from game.view.easing import clamp, smooth
from game.view.scenery.living.piece import REST, Piece, Stance

_FADING = 0.15
"""The share of a journey spent fading in, and again fading out."""
_QUICKEST_GLOW = 1.0
"""In seconds: any quicker would be a flicker."""


def _faded(cycles: float) -> float:
    return smooth(min(cycles % 1, -cycles % 1) / _FADING)


def _breathe(cycles: float, size: float, scale: float) -> Stance:
    swell = clamp(size, -50, 50) / 100 * (1 - cos(tau * cycles)) / 2
    return Stance(wide=1 + swell / 3, tall=1 + swell)


_MOTIONS: dict[str, Callable[[float, float, float], Stance]] = {
    "sway": lambda cycles, size, _: Stance(turn=size * sin(tau * cycles)),
    "spin": lambda cycles, size, _: Stance(turn=(360 if size > 0 else -360) * cycles % 360),
    "bob": lambda cycles, size, scale: Stance(y=size * scale * cos(tau * cycles)),
    "breathe": _breathe,
    "drift": lambda cycles, size, scale: Stance(x=size * scale * sin(tau * cycles)),
    "travel": lambda cycles, size, scale: Stance(cycles % 1 * size * scale, opacity=_faded(cycles)),
    "rise": lambda cycles, size, scale: Stance(
        y=-(cycles % 1) * size * scale, opacity=_faded(cycles)
    ),
    "glow": lambda cycles, size, _: Stance(
        opacity=1 - min(abs(size), 100) / 100 * (1 - cos(tau * cycles)) / 2
    ),
}
_FADES = ("glow", "travel", "rise")


def stance_at(piece: Piece, clock: float) -> Stance:
    """A clock at 0, where reduced motion keeps it, leaves the piece as it was placed."""
    stance, life = REST, piece.life
    for name, size in life.motions if clock else ():
        seconds = max(life.seconds, _QUICKEST_GLOW) if name in _FADES else life.seconds
        moved = _MOTIONS[name](clock / TICKS_PER_SECOND / seconds + piece.phase, size, piece.scale)
        stance = moved if stance is REST else stance.plus(moved)
    return stance


def range_of(piece: Piece) -> tuple[float, float]:
    """How far its motions may carry its pivot, across and down."""
    sizes = {name: abs(size) * piece.scale for name, size in piece.life.motions}
    across, down = (("drift", "travel"), ("bob", "rise"))
    return sum(sizes.get(name, 0) for name in across), sum(sizes.get(name, 0) for name in down)
