"""Where a robot is looking, and whom it is greeting. Neither turns it round or moves its feet."""

from collections.abc import Callable, Iterable

from pygame import Rect, Vector2

from game.sim.level import Level
from game.sim.units import UNIT
from game.sim.world import Player, World
from game.view.easing import clamp
from game.view.robots import sights
from game.view.robots.pose import Limb, Pose, swing
from game.view.robots.sights import DANGER, SIGHT, Sight

EYE_HEIGHT = 122
GLANCE_TICKS = 20
"""It chooses what to look at this often, and so never darts from one thing to another."""
BORED_AFTER = 6
"""This many glances at one thing are enough, for as many more."""
MEET, PART = 260, 520
"""It greets a partner who comes this near, having been that far off or not there at all."""
GREETING_TICKS = 56
TOO_CLOSE = 220
"""Danger that is nearer than this worries it."""


class Attention:
    def __init__(self) -> None:
        self.look: Vector2 | None = None
        """From its eyes to whatever they are on."""
        self.greeting = 0
        """Ticks of waving left."""
        self._sight: Sight | None = None
        self._glances = 0
        self._boring: dict[tuple[str, int], int] = {}
        self._met: set[int] = set()
        self._greeted = Vector2()
        self._clock = 0

    def tick(
        self, level: Level, world: World, player: Player, props: Callable[[], Iterable[Rect]]
    ) -> None:
        """`props` says where the scenery that can be poked is."""
        self._clock += 1
        eyes = Vector2(player.x / UNIT, player.y / UNIT - EYE_HEIGHT)
        partners = list(sights.partners_seen(world, player.seat, EYE_HEIGHT))
        self._greet(player, eyes, partners)
        if (self._clock + 5 * player.seat) % GLANCE_TICKS == 0:
            seen = [*sights.toys_seen(level, world, eyes), *sights.props_seen(props()), *partners]
            self._choose(player, eyes, seen)
        self.look = self._sight.at - eyes if self._sight else None

    def _greet(self, player: Player, eyes: Vector2, partners: list[Sight]) -> None:
        self.greeting = max(self.greeting - 1, 0)
        about = {} if player.away else {each.key[1]: each.at - eyes for each in partners}
        self._met &= {seat for seat, way in about.items() if way.length() < PART}
        for seat, way in about.items():
            if seat not in self._met and way.length() < MEET and player.grounded:
                self._met.add(seat)
                self.greeting, self._greeted = GREETING_TICKS, way

    def _choose(self, player: Player, eyes: Vector2, seen: list[Sight]) -> None:
        """On the move, it looks only where it is going."""
        self._boring = {key: left - 1 for key, left in self._boring.items() if left}
        worth = [
            sight
            for sight in seen
            if 30 < eyes.distance_to(sight.at) < SIGHT
            and (sight.at.x - eyes.x) * player.vx >= 0
            and sight.key not in self._boring
        ]
        best = min(worth, key=lambda sight: eyes.distance_to(sight.at) / sight.pull, default=None)
        same = best and self._sight and best.key == self._sight.key
        self._sight, self._glances = best, self._glances + 1 if same else 1
        if best and self._glances >= BORED_AFTER:
            self._boring[best.key] = BORED_AFTER

    def shown_in(self, pose: Pose, facing: int, moving: bool) -> Pose:
        """A pose of standing or walking, with this laid over it. Any other says enough already."""
        if pose.face not in ("calm", "keen") or pose.behind:
            return pose
        if self.greeting:
            wag = swing(self.greeting, 19)
            pose = pose._replace(face="happy", nod=pose.nod - 6, antenna=8 * wag)
            if self._greeted.x * facing < 0:
                return pose._replace(near_hand=Limb(-37 - 7 * wag, -22 + 6 * wag))
            return pose._replace(far_hand=Limb(37 + 7 * wag, -22 + 6 * wag))
        if not (self.look and self._sight):
            return pose
        ahead, down = self.look.x * facing, self.look.y
        if ahead < -40:
            return pose if moving else pose._replace(face="aside", nod=pose.nod - 6)
        slope = Vector2(max(ahead, 40), down).as_polar()[1]
        face = "up" if slope < -22 else "down" if slope > 30 else pose.face
        if self._sight.pull == DANGER and self.look.length() < TOO_CLOSE and not moving:
            face = "worried"
        return pose._replace(face=face, nod=pose.nod + clamp(slope / 3.5, -14, 11))
