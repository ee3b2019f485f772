"""What each event throws into the air, and how hard it shakes the stage."""

import math

from pygame import Rect

from game.sim.level import Level
from game.sim.units import HALF_HEIGHT, UNIT, Box
from game.sim.world import DASH, WALL, Event
from game.view.easing import Wobble, lerp
from game.view.moment import rect_of
from game.view.particle_styles import (
    AIR,
    DUST,
    FROST,
    HALO,
    SMOKE,
    SNORE,
    SPARK,
    STREAK,
    WAKE,
    ZAP,
    splash,
)
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction
from game.view.reactions import REACTIONS, SECRET
from game.view.robots.actor import Actor
from game.view.robots.drawing import VANISH_AT
from game.view.robots.posing import SLEEP_AFTER
from game.view.toys.looks import looks_of

HARD_LANDING = 24 * UNIT
SHAKE_KEPT = 0.8


class Effects:
    """Listens to a game and decorates it. It has its own dice, and the game never hears back."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.particles = Particles()
        self.thumps: list[tuple[float, float]] = []
        """Where something landed with weight this tick."""
        self._shake = 0.0
        self._dip, self._dip_before = Wobble(0.2, 0.36), 0.0
        self._clock = 0
        self._lasting: list[tuple[Reaction, Impact]] = []

    def tick(self, calm: bool) -> None:
        self.particles.calm = calm
        self.particles.tick()
        self._clock += 1
        self._shake *= SHAKE_KEPT
        self.thumps, self._dip_before = [], self._dip.value
        if abs(self._dip.tick()) + abs(self._dip.speed) < 0.2:
            self._dip.value = self._dip.speed = 0
        lasting, self._lasting = self._lasting, []
        for reaction, impact in lasting:
            self._throw(reaction, impact._replace(age=impact.age + 1))

    def shake(self, alpha: float) -> tuple[float, float]:
        """How far the camera is jolted, in units."""
        if self.particles.calm:
            return 0, 0
        time, shake = self._clock + alpha, self._shake if self._shake >= 0.5 else 0
        dip = lerp(self._dip_before, self._dip.value, alpha)
        return 0.6 * shake * math.sin(time * 1.9), shake * math.cos(time * 1.3) - dip

    def hear(self, event: Event) -> None:
        """Decorate one event."""
        if event.kind == "land" and event.amount > HARD_LANDING:
            self._shake = max(self._shake, 3)
        toy = None if event.toy is None else self.level.toys[event.toy]
        own = looks_of(toy.name).reactions if toy else {}
        if reaction := own.get(event.kind, REACTIONS.get(event.kind)):
            y = min(event.y, self.level.height + HALF_HEIGHT)  # A fall is seen from the map's edge.
            box = toy.box if toy else Box(0, 0, 0, 0)
            self._begin(
                reaction, Impact(event.x / UNIT, y / UNIT, event.amount / UNIT, rect_of(box))
            )

    def reveal(self, finder: Rect) -> None:
        """Decorate the finding of a secret, which only the view knows of."""
        self._begin(SECRET, Impact(*finder.center, 0, finder))

    def follow(self, actor: Actor) -> None:
        """Decorate what a robot is doing this tick."""
        x, y = actor.at
        add, away, back = self.particles.add, actor.player.away, -actor.facing
        if away and not away.bubble and away.age == VANISH_AT - 2:
            self.vanish(actor)
        if actor.moved:
            add(HALO, x, y - 84)
            self.particles.burst(SPARK, x, y - 84, 12, 20)
        surface = actor.water_before if actor.water is None else actor.water
        if surface is not None and None in (actor.water, actor.water_before) and actor.travel.y:
            splash(self.particles, x, surface, abs(actor.travel.y))
        if self.particles.calm:
            return
        if actor.water is not None:
            self._stir(actor, actor.water)
        elif actor.player.mode == DASH:
            add(STREAK, x + 70 * back, y - 76 + 46 * math.sin(self._clock * 2.4))
        elif actor.player.mode == WALL:
            if self._clock % 5 == 0:
                add(ZAP, x - 34 * back, y - 84, 2 * back, -4)
        elif actor.on_ice:
            if actor.skid or actor.footfalls or (actor.sliding and self._clock % 4 == 0):
                add(FROST, x + 14 * back, y - 6, -0.3 * actor.travel.x, -2.5)
        elif actor.skid > 3 or (actor.footfalls and actor.gait.pace > 0.6):
            add(DUST, x + 14 * back, y - 7, (3.5 if actor.skid else 1.2) * back, -0.7)
        elif actor.player.vy < -21 * UNIT and self._clock % 2:
            add(SPARK, x + 22 * math.sin(self._clock), y)
        elif actor.idle > SLEEP_AFTER and self._clock % 60 == 0:
            add(SNORE, x - 50 * back, y - 160, -0.4 * back, -0.9)

    def _stir(self, actor: Actor, surface: float) -> None:
        """Bubbles from a robot that is under water, and rings round one that is not."""
        x, y = actor.at
        if actor.submerged:
            if self._clock % 14 == 0 and y - surface > 200:
                self.particles.add(AIR, x + 30 * actor.facing, y - 120, 0, -1)
        elif self._clock % (12 if actor.player.vx else 60) == 0:
            self.particles.add(WAKE, x, surface)

    def vanish(self, actor: Actor) -> None:
        """Hide a robot's going in a puff of smoke."""
        self.particles.burst(SMOKE, actor.at.x, actor.at.y - 90, 8, 10)

    def _begin(self, reaction: Reaction, impact: Impact) -> None:
        self._shake = max(self._shake, reaction.shake)
        if reaction.thump:
            self._dip.speed = reaction.thump
            self.thumps.append((impact.x, impact.y))
        self._throw(reaction, impact)

    def _throw(self, reaction: Reaction, impact: Impact) -> None:
        if reaction.throws:
            reaction.throws(self.particles, impact)
        if impact.age < reaction.lasts:
            self._lasting.append((reaction, impact))
