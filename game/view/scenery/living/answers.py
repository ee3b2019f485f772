"""How a piece answers a robot: one class for each `poke`. A piece has one only while it stirs."""

from math import degrees, pi, radians, sin, sqrt, tau

from pygame import Vector2

from game.view.easing import Wobble, clamp, lerp, smooth
from game.view.scenery.living.piece import REST, Piece, Stance

_TICK_MS = 1000 / 60


class Answer:
    """`stay`, and what the others share: one `value`, which is 0 at rest and eased when drawn."""

    rest = 10
    """It cannot be set off again for this many ticks."""
    hides = False
    """Whether it slides out of sight, and so is drawn only where it was placed."""
    softens = True
    """Whether reduced motion lessens it, which would spoil one that comes and goes."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.age = self.rest
        """Ticks since it was set off."""
        self.left_for = 0
        """Ticks since a robot was last at it."""
        self.way = 1.0
        """From -1 to 1: how it is pushed to the right."""
        self.value = self._before = 0.0

    @property
    def ready(self) -> bool:
        return self.age >= self.rest

    @property
    def over(self) -> bool:
        return self.ready and self.left_for > 0 and self._is_still()

    @property
    def shine(self) -> float:
        """How much of its light it gives."""
        return 1

    def begin(self, way: float) -> None:
        self.age, self.way = 0, way

    def tick(self, push: float | None) -> None:
        """`push` is away from the robot that is at it, if one is."""
        self.age += 1
        self.left_for = self.left_for + 1 if push is None else 0
        self._before, self.value = self.value, self._next(push)

    def stance(self, alpha: float, calm: bool) -> Stance:
        strength = self.piece.life.strength * (0.3 if calm and self.softens else 1)
        return self._stance(lerp(self._before, self.value, alpha), strength)

    def frame(self) -> int | None:
        """The frame to show, if it is the answer that chooses."""
        return None

    def _next(self, push: float | None) -> float:
        return 0

    def _stance(self, value: float, strength: float) -> Stance:
        return REST

    def _is_still(self) -> bool:
        return abs(self.value) + abs(self._before) < 0.01


class _Sprung(Answer):
    """One whose value is on a spring."""

    stiffness, damping = 0.12, 0.075
    """Slack, so that it is still moving when the robot that hid it has gone by."""

    def __init__(self, piece: Piece) -> None:
        super().__init__(piece)
        self._spring = Wobble(self.stiffness, self.damping)

    def _is_still(self) -> bool:
        return abs(self.value) + abs(self._spring.speed) / sqrt(self._spring.stiffness) < 0.015

    def _leaning(self, value: float, most: float, furthest: float) -> float:
        """The turn that takes its free end to the right: `most` degrees, or `furthest` units."""
        piece = self.piece
        turn = value * min(most, degrees(furthest / piece.length))
        return -turn if piece.body.centery > piece.y else turn


class Swing(_Sprung):
    damping, rest = 0.03, 24

    def begin(self, way: float) -> None:
        super().begin(way)
        pace = tau / (36 + min(self.piece.length, 600) / 7)
        self._spring.stiffness = pace * pace
        self._spring.speed = clamp(self._spring.speed + 1.2 * way * pace, -1.4 * pace, 1.4 * pace)

    def _next(self, push: float | None) -> float:
        return self._spring.tick()

    def _stance(self, value: float, strength: float) -> Stance:
        return Stance(turn=self._leaning(value * strength, 24, 90))


class Part(_Sprung):
    stiffness, damping, rest = 0.09, 0.16, 24

    def _next(self, push: float | None) -> float:
        return self._spring.tick(push or 0)

    def _stance(self, value: float, strength: float) -> Stance:
        """It is sunk a little as it leans, so that its roots stay in the ground."""
        piece, turn = self.piece, self._leaning(value * strength, 24, 60)
        sunk = abs(sin(radians(turn))) * piece.body.width / 4
        return Stance(y=sunk if piece.body.centery < piece.y else -sunk, turn=turn)


class Squash(_Sprung):
    def begin(self, way: float) -> None:
        super().begin(way)
        self._spring.speed = 0.42

    def _next(self, push: float | None) -> float:
        return self._spring.tick()

    def _stance(self, value: float, strength: float) -> Stance:
        squash = clamp(value * strength * min(0.24, 26 / self.piece.body.height), -0.6, 0.6)
        return Stance(wide=1 + 0.7 * squash, tall=1 - squash)


class Press(Answer):
    rest = 6

    def _next(self, push: float | None) -> float:
        return lerp(self.value, 0, 0.1) if push is None else lerp(self.value, 1, 0.6)

    def _stance(self, value: float, strength: float) -> Stance:
        return Stance(y=value * strength * min(20, self.piece.body.height / 4))


class Hop(Answer):
    rest = 36

    def _next(self, push: float | None) -> float:
        """A hop, and a small bounce."""
        if self.age < 24:
            return 1 - (self.age / 12 - 1) ** 2
        return max(0.2 * (1 - ((self.age - 30) / 6) ** 2), 0)

    def _stance(self, value: float, strength: float) -> Stance:
        lean = min(12, degrees(20 / self.piece.length))
        return Stance(y=-54 * value * strength, turn=lean * self.way * value * strength)


class Spin(Answer):
    """Its value is the turns that it has still to make."""

    rest = 20

    def begin(self, way: float) -> None:
        super().begin(way)
        turns = max(round(3 * self.piece.life.strength), 1)
        self.value = self._before = self.value % 1 + (-turns if way > 0 else turns)

    def _next(self, push: float | None) -> float:
        return self.value - clamp(0.028 * self.value, -0.06, 0.06)

    def _is_still(self) -> bool:
        return abs(self.value) < 0.002

    def stance(self, alpha: float, calm: bool) -> Stance:
        turns = lerp(self._before, self.value, alpha)
        return Stance(turn=10 * sin(pi * clamp(turns, -1, 1)) if calm else 360 * turns % 360)


class Pop(Answer):
    """It swells and is gone, and grows back. Its value is how much of it is missing."""

    rest, softens = 170, False

    @property
    def shine(self) -> float:
        return 1 - self.value

    def _next(self, push: float | None) -> float:
        return min(self.age / 4, 1 - smooth((self.age - 140) / 30))

    def _stance(self, value: float, strength: float) -> Stance:
        size = 1 + 0.3 * value if self.age <= 5 else max(1 - value, 0.05)
        return Stance(wide=size, tall=size, opacity=1 - value)


class Duck(Answer):
    """It goes at once, and when the robot has left it peeps before it comes out."""

    hides, softens, rest = True, False, 30

    @property
    def ready(self) -> bool:
        return super().ready and self.value < 0.7

    def _next(self, push: float | None) -> float:
        if self.left_for < 30:
            return lerp(self.value, 1, 0.3)
        return lerp(self.value, 0.5 if self.left_for < 80 else 0, 0.12)

    def _stance(self, value: float, strength: float) -> Stance:
        piece, picture = self.piece, self.piece.picture
        way = Vector2(piece.x, piece.y) - picture.center
        if abs(way.x) / picture.width > abs(way.y) / picture.height + 0.01:
            return Stance(x=value * picture.width * (1 if way.x > 0 else -1))
        return Stance(y=value * picture.height * (1 if way.y >= -1 else -1))


class Play(Answer):
    def __init__(self, piece: Piece) -> None:
        super().__init__(piece)
        self.age = self.rest = max(round(piece.animation.milliseconds / _TICK_MS), 20)

    def frame(self) -> int:
        animation, time = self.piece.animation, self.age * _TICK_MS
        return animation.index_at(time) if time < animation.milliseconds else 0


class Hide(Answer):
    """Its value is the time into its frames. It comes back more slowly than it went."""

    rest = 30

    @property
    def ready(self) -> bool:
        return super().ready and self.frame() < max(len(self.piece.animation.frames) - 1, 1)

    def _next(self, push: float | None) -> float:
        step = _TICK_MS if self.left_for < 40 else -_TICK_MS / 4
        return clamp(self.value + step, 0, max(self.piece.animation.milliseconds - 1, 0))

    def frame(self) -> int:
        return self.piece.animation.index_at(self.value)


class Switch(Answer):
    """Its value is its light. It rests so long that no child can make it flash."""

    rest = 45

    def __init__(self, piece: Piece) -> None:
        super().__init__(piece)
        self._frame = 0

    @property
    def shine(self) -> float:
        return self.value

    def begin(self, way: float) -> None:
        super().begin(way)
        self._frame = (self._frame + 1) % len(self.piece.animation.frames)

    def _next(self, push: float | None) -> float:
        lit = self._frame == len(self.piece.animation.frames) - 1
        return clamp(self.value + (0.125 if lit else -0.125), 0, 1)

    def _is_still(self) -> bool:
        return self.value == self._before

    def frame(self) -> int:
        return self._frame


ANSWERS: dict[str, type[Answer]] = {
    "stay": Answer,
    **{
        each.__name__.lower(): each
        for each in (Swing, Part, Squash, Press, Hop, Spin, Pop, Duck, Play, Hide, Switch)
    },
}
FRAMED = ("play", "hide", "switch")
"""Those that choose the frame, and so rest at the first."""
