"""Where everybody in a scene is, and what they are doing, as a function of the time."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pygame import Vector2

from game.sim.units import TICKS_PER_SECOND
from game.view.camera import SIZE
from game.view.easing import clamp, lerp, smooth
from game.view.story.figures import Figure, Posing, figures_of
from game.view.story.script import RIGHT, Cue, Script

BLEND = 0.16
"""Seconds from one pose to the next."""
ON_FOOT = ("run", "walk")
TRAVELLING = (*ON_FOOT, "fly")
PACE = 7.7
"""Units to a tick of a walk or a run, which the ground covered drives so that feet do not slip."""
HELD_AT = 30
"""With reduced motion, a pose that goes nowhere keeps to this tick of itself."""
DEFAULTS = {"size": 1.0, "turn": 0.0, "opacity": 1.0}


class Timeline:
    """A script, cast with these robots and friends. `calm` is reduced motion."""

    def __init__(
        self, script: Script, robots: Sequence[Figure], friends: Sequence[str], calm: bool = False
    ) -> None:
        self.script, self.calm = script, calm
        self.figures = figures_of(script, robots, friends)
        """By name, from back to front."""
        names = [robot.name for robot in robots]
        self._groups = {
            "robots": names,
            "leader": names[:1],
            "followers": names[1:],
            "all but last": names[:-1],
            "friends": list(friends),
            "first friend": list(friends[:1]),
        }
        self.cues = sorted(
            (each for cue in script.cues for each in self._singly(cue)), key=lambda cue: cue.at
        )
        """One for each member of a group."""
        self._tracks: dict[tuple[str, str], list[Cue]] = defaultdict(list)
        for cue in self.cues:
            for field in ("pose", "face", "to", "facing", "mark", "thinks", *DEFAULTS):
                if getattr(cue, field) is not None:
                    self._tracks[cue.who, field].append(cue)

    def _singly(self, cue: Cue) -> Iterator[Cue]:
        for rank, who in enumerate(self._groups.get(cue.who, [cue.who])):
            to = cue.to or ((0, 0) if cue.held_by or cue.on else None)
            one = cue._replace(
                at=cue.at + rank * cue.lag,
                who=who,
                to=to and (to[0] + rank * cue.gap[0], to[1] + rank * cue.gap[1]),
                face=cue.face or (None if cue.pose is None else ""),
                held_by=self._one(cue.held_by),
                on=self._one(cue.on),
            )
            if who == "camera" and self.calm:
                one = one._replace(at=one.at + one.over / 2, over=0)
            yield one
            if cue.then:
                yield Cue(one.at + one.over, who, cue.then, "")

    def _one(self, who: str | None) -> str | None:
        return self._groups[who][0] if who in self._groups else who

    def past(self, who: str, field: str, time: float) -> list[Cue]:
        """The cues that have set this field so far."""
        track = self._tracks[who, field]
        return track[: bisect_right(track, time, key=lambda cue: cue.at)]

    def sounds(self, start: float, end: float) -> set[str]:
        return {cue.sound for cue in self.cues if cue.sound and start <= cue.at < end}

    def present(self, who: str, time: float) -> bool:
        return bool(self.past(who, "to", time)) and self.number(who, "opacity", time) > 0

    def number(self, who: str, field: str, time: float) -> float:
        """Its size, turn or opacity."""
        return self._number(self.past(who, field, time), field, time)

    def _number(self, cues: list[Cue], field: str, time: float) -> float:
        if not cues:
            return DEFAULTS[field]
        *before, cue = cues
        target: float = getattr(cue, field)
        if time >= cue.at + cue.over:
            return target
        return lerp(self._number(before, field, cue.at), target, _progress(cue, time))

    def shot(self, time: float) -> tuple[float, float, float]:
        """The camera's left, top and zoom. It never looks beyond the set."""
        if not self.present("camera", time):
            return 0, 0, 1
        zoom = self.number("camera", "size", time)
        seen = Vector2(SIZE) / zoom
        left, top = self.place("camera", time) - seen / 2
        return clamp(left, 0, SIZE[0] - seen.x), clamp(top, 0, SIZE[1] - seen.y), zoom

    def facing(self, who: str, time: float) -> int:
        cues = self.past(who, "facing", time)
        return (cues[-1].facing if cues else None) or RIGHT

    def place(self, who: str, time: float) -> Vector2:
        return self._place(self.past(who, "to", time), time)

    def _place(self, cues: list[Cue], time: float) -> Vector2:
        *before, cue = cues
        target = Vector2(cue.to or (0, 0))
        if carrier := cue.held_by or cue.on:
            figure, posing = self.figures[carrier], self.posing(carrier, time)
            target += (figure.grip(posing) if cue.held_by else figure.bob(posing)) * self.number(
                carrier, "size", time
            )
            target.x *= self.facing(carrier, time)
            target += self.place(carrier, time)
        if time >= cue.at + cue.over or not before:
            return target
        along = _progress(cue, time)
        height = 4 * cue.arc * along * (1 - along)
        return self._place(before, cue.at).lerp(target, along) - Vector2(0, height)

    def posing(self, who: str, time: float) -> Posing:
        cues, faces = self.past(who, "pose", time), self.past(who, "face", time)
        face = (faces[-1].face if faces else None) or ""
        if not cues:
            return Posing("stand", HELD_AT if self.calm else time * TICKS_PER_SECOND, face)
        now = Posing(*self._pose(cues[-1], time), face)
        if len(cues) == 1 or time >= cues[-1].at + BLEND:
            return now
        left = 1 - smooth((time - cues[-1].at) / BLEND)
        return now._replace(before=(*self._pose(cues[-2], cues[-1].at), left))

    def _pose(self, cue: Cue, time: float) -> tuple[str, float]:
        name = cue.pose or ""
        if name in ON_FOOT:
            covered = abs(self.place(cue.who, time).x - self.place(cue.who, cue.at).x)
            return name, covered / PACE / self.number(cue.who, "size", time)
        held = self.calm and name not in TRAVELLING
        return name, HELD_AT if held else (time - cue.at) * TICKS_PER_SECOND


def _progress(cue: Cue, time: float) -> float:
    """Runs and throws keep their speed. All else starts and stops gently."""
    along = (time - cue.at) / cue.over
    return along if cue.pose in ON_FOOT or (cue.arc and cue.pose != "fly") else smooth(along)
