"""The picture of a game: feed it each tick's world and events, and draw it whenever you like."""

import weakref
from collections.abc import Callable, Sequence

from pygame import Rect

from game.sim.feel import Feel
from game.sim.together.carrying import offers
from game.sim.toys.warp import WARP_TICKS
from game.sim.units import UNIT
from game.sim.world import WARP, Event, World
from game.tiled import LoadedMap
from game.view.camera import SIZE, Camera, Subject
from game.view.canvas import Canvas
from game.view.easing import clamp
from game.view.effects import Effects
from game.view.firefly import Firefly
from game.view.framing import draw_arrows, subjects_among
from game.view.hud import Hud, draw_timer
from game.view.keyring import Keyring
from game.view.light import draw_darkness
from game.view.moment import Happening, Moment, Prompts, rect_of
from game.view.overlay import Overlay, draw_legend, legend_of
from game.view.reactions import REACTIONS, SECRET
from game.view.robots.actor import Actor
from game.view.robots.drawing import draw_actor, draw_cues, draw_shadow, draw_shoulder_cues
from game.view.robots.ghosts import Ghosts
from game.view.robots.outfit import PLAIN, Outfit
from game.view.robots.sounds import sounds_of
from game.view.robots.trail import Trail
from game.view.scenery import Costumes, Instant, SceneryPainter
from game.view.scenery.living.visit import Noise, Visit
from game.view.sound.mood import Mood
from game.view.toys.bosses.presence import boss_lights, voices
from game.view.toys.bosses.progress import bosses_of, intensity
from game.view.toys.bosses.rig import parts_of
from game.view.toys.looks import looks_of
from game.view.toys.painter import ToyPainter
from game.view.ui.panels import dim
from game.view.visitors import lights_in_the_dark, visitors_among

__all__ = ["SIZE", "Stage"]

FADE_TICKS = 10
"""A cut of the camera fades in over this long."""
EARSHOT = 160
"""A toy that acts by itself is heard from this far off the stage."""


class Stage:
    """Everything seen of one level. Its public attributes may be set at any time."""

    actors: list[Actor]
    effects: Effects
    firefly: Firefly
    _before: World
    _world: World
    _keyring: Keyring
    _trails: dict[tuple[int, str], Trail]
    _prepared: weakref.ref[Canvas] | None

    def __init__(
        self, loaded: LoadedMap, world: World, feels: Sequence[Feel], calm: bool = False
    ) -> None:
        self.calm = calm
        """Reduced motion: no shake or flashes, few particles, and ornaments keep still."""
        self.brisk = False
        """Whether the camera is back at once when the robots are put back, with no glide."""
        self.show_hud = True
        self.show_timer = False
        self.show_overlay = False
        self.follow: str | None = None
        """The name of a ghost for the camera to follow instead of the players."""
        self.prompts: Prompts | None = None
        """Where signs get the pictures of the buttons they teach."""
        self.outfit: Callable[[int], Outfit] = lambda robot: PLAIN
        """What each robot wears. Ghosts wear nothing."""
        self.acted: list[tuple[str, float]] = []
        """The effects that the last tick's acting calls for, such as "step", each with its x."""
        self.heard: list[Event] = []
        """The last tick's events that are within earshot."""
        self.noises: list[Noise] = []
        """What the scenery sounded in the last tick, and where."""
        self.in_secret = False
        """Whether a robot is behind a cover."""
        self.intensity = 0.0
        """How far a finale has come, from 0 to 1. Its music grows with this. Bosses set it."""
        self.camera = Camera(0, 0)
        self.overlay = Overlay()
        self._feels = feels
        self._now = 0
        self._faded_at = -FADE_TICKS
        self._load(loaded, world)
        self.cut(world)

    @property
    def sounds(self) -> list[str]:
        """The names in `acted`."""
        return [name for name, _ in self.acted]

    @property
    def mood(self) -> Mood:
        """The music is under water while at least half of the robots' heads are."""
        submerged = sum(actor.submerged for actor in self.actors)
        return Mood(2 * submerged >= len(self.actors), self.in_secret, self.intensity)

    def side_of(self, x: float) -> float:
        """Where a place in the level is seen, from the left edge (-1) to the right (1)."""
        return clamp(2 * self.camera.to_screen(x, 0)[0] / SIZE[0] - 1, -1, 1)

    def reload(self, loaded: LoadedMap, world: World) -> None:
        """Change to a map that has just been saved, keeping the camera and the trails.

        If one of its images is damaged, this raises InputError and changes nothing.
        """
        self._load(loaded, world)

    def cut(self, world: World) -> None:
        """Show a world that does not follow from the last, with no glide and no effects."""
        self._reset(world)
        self._find_zone()
        self.camera.cut(self._subjects())
        self.camera.frame(1)

    def show_ghost(self, name: str, world: World) -> None:
        """Show another world's players as ghosts. Call it before each `tick` that they last."""
        self._ghosts.show(name, world)

    def tick(self, world: World, events: Sequence[Event], feels: Sequence[Feel]) -> None:
        """Take in the result of one `step`. Nothing is drawn."""
        restarted = world.tick < self._world.tick
        self._before, self._world = world if restarted else self._world, world
        self._feels = feels
        self._now += 1
        self.effects.tick(self.calm)
        self.heard = []
        for event in events:
            self._hear(event)
        self._act(world, events)
        if self._bosses:
            self.intensity = intensity(self._bosses, world)
            self.acted += voices(self._level, self.heard)
        if not self.calm:
            self._follow_toys()
        self._lay_trails()
        self._ghosts.tick()
        calls = self.firefly.tick(self.actors, self.calm)
        self.acted += [(name, self.firefly.at.x) for name in calls]
        self._keyring.tick(self._hud.keys(world), self.actors)
        self.overlay.watch(world, new_run=self.actors[0].moved)
        self._move_camera()
        self._visit()

    def prepare(self, canvas: Canvas) -> None:
        """Have the canvas get the level's pictures ready. The first `draw` does, if need be."""
        if self._prepared is None or self._prepared() is not canvas:
            self._prepared = weakref.ref(canvas)
            canvas.prepare([*self._scenery.images, *self._boss_parts])

    def draw(self, canvas: Canvas, alpha: float = 1) -> None:
        """Cover the canvas with the stage as it was `alpha` of the way through the last tick."""
        alpha = clamp(alpha, 0, 1)
        now = max(self._now - 1 + alpha, 0)
        world = self._world
        moment = Moment(
            self._level, self._before, world, alpha, now, self.calm, self._happened, self.prompts
        )
        camera = self.camera
        camera.frame(alpha, self.effects.shake(alpha), canvas.scale)
        self.prepare(canvas)
        with canvas.camera(camera.left, camera.top, camera.zoom):
            self._draw_level(canvas, moment)
        if not self._ghosts.actors(self.follow):
            draw_arrows(canvas, camera, self.actors, alpha)
        if self.show_overlay:
            draw_legend(canvas, self._legend)
        if self.show_hud:
            self._hud.draw(canvas, world, now, self.calm)
            if self.show_timer:
                draw_timer(canvas, world.finished or world.tick)

    def _draw_level(self, canvas: Canvas, moment: Moment) -> None:
        alpha, cast = moment.alpha, list(zip(self.actors, self._feels, strict=False))
        instant = Instant(moment.clock, alpha, self.calm)
        lights = self._scenery.lights(canvas, instant)
        self._scenery.draw_behind(canvas, instant)
        self._toys.draw(canvas, moment)
        for actor in self.actors:
            draw_shadow(canvas, actor, alpha)
        self.effects.particles.draw(canvas, alpha, in_front=False)
        for trail in self._trails.values():
            trail.draw(canvas, alpha)
        self._ghosts.draw(canvas, alpha)
        self._keyring.draw(canvas, moment)
        for actor, feel in sorted(cast, key=lambda each: each[0].layer):
            outfit = self.outfit(actor.player.seat)
            draw_actor(canvas, actor, moment, feel, self.camera.rounding, outfit, lights)
        self._toys.draw_in_front(canvas, moment)
        self._scenery.draw_in_front(canvas, instant)
        if night := self._scenery.darkness:
            gleams = lights_in_the_dark(canvas, moment, self.actors)
            draw_darkness(canvas, night, [*lights, *gleams, *boss_lights(moment, self._bosses)])
        self._scenery.draw_weather(canvas, instant)
        self.effects.particles.draw(canvas, alpha, in_front=True)
        for actor, feel in cast:
            draw_cues(canvas, actor, moment, feel)
        draw_shoulder_cues(canvas, self.actors, moment, self._feels)
        self.firefly.draw(canvas, moment)
        if darkness := self._darkness():
            dim(canvas, 0.8 * darkness)
        if self.show_overlay:
            self.overlay.draw(canvas, moment, self._feels)

    def _darkness(self) -> float:
        """It rises to 1 as a robot goes through a warp, and falls again after any cut."""
        going = [actor.mode_age - WARP_TICKS for actor in self.actors if actor.player.mode == WARP]
        return clamp(1 + max([self._faded_at - self._now, *going]) / FADE_TICKS, 0, 1)

    def _load(self, loaded: LoadedMap, world: World) -> None:
        self._scenery, costumes = SceneryPainter(loaded.scenery), Costumes(loaded.scenery)
        self._toys = ToyPainter(loaded.level, costumes)
        self._prepared = None
        self._level = level = loaded.level
        self._bosses = bosses_of(level)
        self._boss_parts = parts_of(boss.name for boss in self._bosses.values())
        self._hud = Hud(level)
        self._legend = legend_of(level)
        self._ghosts = Ghosts(level)
        self.camera.level_size = level.width / UNIT, level.height / UNIT
        self.overlay.forget_footing()
        self._reset(world)

    def _reset(self, world: World) -> None:
        self._before = self._world = world
        self._happened: dict[tuple[str, int | None], Happening] = {}
        self._keyring = Keyring()
        self._trails = {}
        self.firefly = Firefly()
        self.effects = Effects(self._level)
        self.actors = [Actor(self._level, world, player) for player in world.players]
        self.overlay.watch(world, new_run=False)

    def _hear(self, event: Event) -> None:
        x, y = event.x / UNIT, event.y / UNIT
        self._happened[event.kind, event.toy] = Happening(self._now, x, y)
        self._hud.hear(event, self.camera.to_screen(x, y), self._now)
        local = event.toy is not None and looks_of(self._level.toys[event.toy].name).local
        if not local or self._in_earshot(x, y):
            self.effects.hear(event)
            self.heard.append(event)

    def _in_earshot(self, x: float, y: float) -> bool:
        at = zip(self.camera.to_screen(x, y), SIZE, strict=True)
        return all(-EARSHOT < along < size + EARSHOT for along, size in at)

    def _follow_toys(self) -> None:
        moment = Moment(self._level, self._before, self._world, 1, self._now, self.calm)
        for index in self._world.awake:
            toy = self._level.toys[index]
            trail = looks_of(toy.name).trail
            if trail and self._in_earshot(*moment.roamed(toy, index)):
                trail(self.effects.particles, moment, index, toy)

    def _act(self, world: World, events: Sequence[Event]) -> None:
        """Tick an actor for each player. One who has just joined gets a new one."""
        by_seat = {actor.player.seat: actor for actor in self.actors}
        self.actors, self.acted = [], []
        for index, player in enumerate(world.players):
            actor = by_seat.pop(player.seat, None) or Actor(self._level, world, player)
            actor.calm = self.calm
            actor.offering = len(world.players) > 1 and offers(player, self._feels[index])
            actor.attention.tick(self._level, world, player, self._props_in_view)
            own = [event for event in events if event.player == index]
            for event in own:
                if reaction := REACTIONS.get(event.kind):
                    actor.beam(reaction.delight)
            actor.tick(world, player, own)
            self.actors.append(actor)
            self.effects.follow(actor)
            self.acted += [(name, actor.at.x) for name in sounds_of(actor)]
        for departed in by_seat.values():
            self.effects.vanish(departed)

    def _props_in_view(self) -> list[Rect]:
        return self._scenery.pokeable(Rect(self.camera.corner(), SIZE))

    def _lay_trails(self) -> None:
        before, self._trails = self._trails, {}
        for actor in self.actors:
            seat, (x, y) = actor.player.seat, actor.at
            if name := self.outfit(seat).trail:
                trail = self._trails[seat, name] = before.get((seat, name)) or Trail(name, 1.25)
                trail.tick((x, y - 58), self.calm)

    def _visit(self) -> None:
        """Let the living scenery answer the robots."""
        (left, top), effects = self.camera.corner(), self.effects
        middle = left + SIZE[0] / 2, top + SIZE[1] / 2
        visit = Visit(visitors_among(self.actors), middle, effects.particles, effects.thumps)
        self._scenery.tick(visit, 0 if self.calm else self._now)
        self.noises, self.in_secret = visit.noises, visit.in_secret
        for finder in visit.found:
            effects.reveal(finder.body)
            actor = next(each for each in self.actors if each.player.seat == finder.seat)
            actor.beam(SECRET.delight)

    def _move_camera(self) -> None:
        self._find_zone()
        subjects = self._subjects()
        warped = any(event.kind == "emerge" for event in self.heard)
        if warped or (self.calm and any(actor.moved for actor in self.actors)):
            self.camera.cut(subjects)
            self._faded_at = self._now
        elif self.brisk and all(actor.moved for actor in self.actors):
            self.camera.cut(subjects)
        elif self.camera.tick(subjects):
            self._faded_at = self._now
        self.camera.frame(1)

    def _find_zone(self) -> None:
        zone = None if self._ghosts.actors(self.follow) else self._level.frame(self._world)
        self.camera.zone = rect_of(zone) if zone else None

    def _subjects(self) -> list[Subject]:
        return subjects_among(self._ghosts.actors(self.follow) or self.actors)
