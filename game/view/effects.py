"""What each event throws into the air, and how hard it shakes the stage."""

import math

from game.sim.level import Level
from game.sim.state import Event
from game.sim.units import UNIT
from game.view.moment import rect_of
from game.view.particles import Kind, Particles
from game.view.robots.actor import SLEEP_AFTER, Actor
from game.view.robots.drawing import VANISH_AT
from game.view.toys.fitted import arch_of

DUST = Kind("puff", 22, drag=0.14, gravity=-0.05)
SMOKE = Kind("cloud", 24, drag=0.16, gravity=-0.04, in_front=True)
GLINT = Kind("twinkle-mint", 22, drag=0.14)
SPARK = Kind("twinkle-gold", 30, drag=0.1)
STARLET = Kind("starlet", 34, drag=0.05, gravity=0.3)
RIPPLE = Kind("ripple", 16)
HALO = Kind("halo", 16)
POW = Kind("pow", 16)
NUT = Kind("nut", 42, drag=0.01, gravity=0.7, loops=3)
CRUMB = Kind("crumb", 36, drag=0.01, gravity=0.6, loops=2)
FIZZ = Kind("fizz", 26, drag=0.12, gravity=-0.08)
HEART = Kind("heart", 60, drag=0.05, gravity=-0.08)
SNORE = Kind("snore", 90, drag=0.01)
CONFETTI = Kind("confetti", 130, 0.06, 0.17, loops=5, colours=tuple("01234"), in_front=True)

HARD_LANDING = 24
SHAKES = {"hurt": 7, "stomp": 4, "door": 4, "spring": 2}
SHAKE_KEPT = 0.8
PARTY_TICKS = 100


class Effects:
    """Listens to a game and decorates it. It has its own dice, and the game never hears back."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.particles = Particles()
        self._shake = 0.0
        self._clock = 0
        self._party: tuple[int, int] | None = None
        """The goal that was reached, and when."""

    def tick(self, calm: bool) -> None:
        self.particles.calm = calm
        self.particles.tick()
        self._clock += 1
        self._shake *= SHAKE_KEPT
        if self._party:
            self._celebrate(self._party[0], self._clock - self._party[1])

    def shake(self, alpha: float) -> tuple[float, float]:
        """How far the camera is jolted, in units."""
        if self.particles.calm or self._shake < 0.5:
            return 0, 0
        time = self._clock + alpha
        return 0.6 * self._shake * math.sin(time * 1.9), self._shake * math.cos(time * 1.3)

    def hear(self, event: Event) -> None:
        """Decorate one event."""
        x, y = event.x / UNIT, event.y / UNIT
        add, burst = self.particles.add, self.particles.burst
        self._shake = max(self._shake, SHAKES.get(event.kind, 0))
        match event.kind:
            case "jump" | "drop":
                self._kick_dust(x, y, 2, 3.5)
            case "land":
                self._land(x, y, event.amount / UNIT)
            case "bump":
                burst(STARLET, x, y - 168, 3, 5, aim=90, spread=170)
            case "stomp":
                self._flash(x, y - 20)
                burst(STARLET, x, y - 20, 6, 10, spread=200)
            case "hurt":
                y = min(y - 84, self.level.height / UNIT)
                self._flash(x, y - 20)
                burst(NUT, x, y, 7, 17, spread=150)
            case "pop":
                add(HALO, x, y - 84)
                burst(FIZZ, x, y - 84, 12, 20)
            case "bubble":
                burst(FIZZ, x, y - 84, 8, 12)
            case "gem":
                burst(GLINT, x, y, 5, 9)
            case "star" | "key":
                add(RIPPLE, x, y)
                burst(SPARK, x, y, 12, 16)
                burst(STARLET, x, y, 8 if event.kind == "star" else 0, 12)
            case "checkpoint":
                add(RIPPLE, x, y - 58)
                burst(SPARK, x, y - 58, 10, 13)
                burst(CONFETTI, x, y - 58, 15, 16, spread=90)
            case "spring":
                self._kick_dust(x, y + 20, 2, 7)
            case "fling" | "latch":
                add(RIPPLE, x, y)
                burst(SPARK, x, y, 4, 11, spread=100)
            case "crack" | "crumble" | "door" | "return" if event.thing is not None:
                self._disturb(event.kind, event.thing)
            case "goal" if event.thing is not None:
                self._party = event.thing, self._clock

    def follow(self, actor: Actor) -> None:
        """Decorate what a robot is doing this tick."""
        x, y = actor.at
        add, away, back = self.particles.add, actor.player.away, -actor.facing
        if away and not away.bubble and away.age == VANISH_AT - 2:
            self.vanish(actor)
        if actor.moved:
            add(HALO, x, y - 84)
            self.particles.burst(SPARK, x, y - 84, 12, 20)
        if self.particles.calm:
            return
        if actor.skid > 3 or (actor.footfalls and actor.gait.pace > 0.6):
            add(DUST, x + 14 * back, y - 7, (3.5 if actor.skid else 1.2) * back, -0.7)
        elif actor.player.vy < -21 * UNIT and self._clock % 2:
            add(SPARK, x + 22 * math.sin(self._clock), y)
        elif actor.idle > SLEEP_AFTER and self._clock % 60 == 0:
            add(SNORE, x - 50 * back, y - 160, -0.4 * back, -0.9)

    def vanish(self, actor: Actor) -> None:
        """Hide a robot's going in a puff of smoke."""
        self.particles.burst(SMOKE, actor.at.x, actor.at.y - 90, 8, 10)

    def _flash(self, x: float, y: float) -> None:
        self.particles.add(RIPPLE if self.particles.calm else POW, x, y)

    def _kick_dust(self, x: float, y: float, count: int, speed: float) -> None:
        for side, aim in ((-1, -170), (1, -10)):
            self.particles.burst(DUST, x + 18 * side, y - 7, count, speed, aim, 24)

    def _land(self, x: float, y: float, speed: float) -> None:
        if speed > 6:
            self._kick_dust(x, y, 1 + int(speed / 10), 2 + speed / 4)
        if speed > HARD_LANDING:
            self._shake = max(self._shake, 3)

    def _disturb(self, kind: str, thing: int) -> None:
        box = rect_of(self.level.things[thing].box)
        what, count = {"crack": (CRUMB, 2), "crumble": (CRUMB, 5), "door": (SPARK, 3)}.get(
            kind, (DUST, 4)
        )
        tiles = max(box.width * box.height // 56**2, 1)
        self.particles.scatter(what, box.x, box.y, box.w, box.h, min(count * tiles, 20))

    def _celebrate(self, goal: int, age: int) -> None:
        """Volleys of confetti from the poles, and fireworks above."""
        arch = arch_of(rect_of(self.level.things[goal].box))
        top = max(arch.top, arch.bottom - 400)
        if age == 1 or (age == 40 and not self.particles.calm):
            self.particles.burst(CONFETTI, arch.left, top, 26, 24, -115, 110)
            self.particles.burst(CONFETTI, arch.right, top, 26, 24, -75, 110)
            self.particles.burst(HEART, arch.centerx, top + 70, 5, 9, spread=160)
        if age % 18 == 8 and not self.particles.calm:
            x, y = arch.centerx + 260 * math.sin(age * 0.9), top - 110 + 60 * math.cos(age)
            self.particles.add(RIPPLE, x, y)
            self.particles.burst(STARLET, x, y, 9, 9)
        if age >= PARTY_TICKS:
            self._party = None
