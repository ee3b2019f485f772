"""What a level's stored route does with its ground and toys, and what it cannot do without."""

from functools import cache

from game.paths import LEVELS
from game.prover.store import stored_route
from game.replay import Run
from game.sim.level import Level
from game.sim.toys.sign import Sign
from game.sim.units import TILE, body_box
from game.sim.world import CLIMB, DASH, FLOOR, GLIDE, SHELF, SWIM
from game.tiled import load_map

MODES = {CLIMB: "ladder", SWIM: "water", GLIDE: "propeller", DASH: "winder"}
IN_THE_WAY = 2 * TILE
"""A hazard that comes this near the route has had to be got past."""


@cache
def loaded(name):
    return load_map(LEVELS / f"{name}.tmx")


def kind_of(toy):
    """Its class or, for a kit, its attachment."""
    return toy.kind if toy.name == "kit" else toy.name


def used(level, before, world, events):
    """The kinds that the robot stands on, is in, sets off or has to pass during one tick."""
    was, me = before.players[0], world.players[0]
    body = body_box(me.x, me.y)
    kinds = {MODES.get(me.mode), "zone" if level.frame(world) else None}
    kinds |= {"magnets" for event in events if event.kind == "wall_jump"}
    if me.on >= 0:
        kinds.add(level.toys[me.on].name)
    elif me.on in (FLOOR, SHELF):
        kinds.add("solid" if me.on == FLOOR else "shelf")
        if was.grounded and was.y != me.y and level.slopes_in(body.grown(1)):
            kinds.add("slope")
    for index in level.toys_about(world, body.grown(IN_THE_WAY)):
        toy = level.toys[index]
        box = toy.box_in(world, index)
        is_told = any(event.toy == index for event in events)
        is_passed = toy.vanishes and box.overlaps(body)
        is_near = (
            toy.harm_radius and toy.is_there(world, index) and box.grown(IN_THE_WAY).overlaps(body)
        )
        if is_told or is_passed or is_near or (any(toy.wind) and toy.extent.overlaps(body)):
            kinds.add("launcher" if toy.name == "cork" else kind_of(toy))
    return kinds - {None}


@cache
def uses(name):
    """The kinds that its route on standard meets."""
    run, kinds = stored_route(loaded(name), "standard"), set()
    while not run.finished:
        before, events = run.world, run.advance()
        kinds |= used(run.level, before, run.world, events)
    return kinds


def without(level, kind):
    """Each toy of that kind becomes a sign, so that the others keep their numbers."""
    toys = [Sign(toy.box) if kind_of(toy) == kind else toy for toy in level.toys]
    solids = (*level.solids, *(() if kind == "slope" else level.slopes))
    shelves = () if kind == "shelf" else (*level.shelves, *level.sloped_shelves)
    kit = None if level.kit == kind else level.kit
    return Level(level.width, level.height, level.start, solids, shelves, toys, kit)


def needs(name, kind):
    """Whether its route on standard no longer finishes once that kind is taken away."""
    route = stored_route(loaded(name), "standard")
    run = Run(without(route.level, kind), route.feels)
    while not (route.done or run.finished or run.world.players[0].away):
        run.step(route.buttons)
        route.advance()
    return not run.finished
