"""When no route is found: the furthest footing reached, and the jump from it that fell short."""

from typing import NamedTuple

from game.prover.approach import run, walk
from game.prover.atlas import Atlas
from game.prover.moves import EDGE
from game.prover.pilot import Act, Flight, Move, fly
from game.prover.places import FOOTINGS, Kind, Place, apart, sign
from game.prover.planner import arrives_at
from game.prover.routes import Router
from game.prover.trail import Trail
from game.prover.traps import reached
from game.sim.units import TILE, Box
from game.sim.world import World

_MOST_TRIED = 6


class Shortfall(NamedTuple):
    trail: Trail
    """To the furthest footing, and on to the take-off."""
    aim: Place | None
    flight: Flight | None
    short_by: int


def fall_short(router: Router, world: World) -> Shortfall:
    """Drive to the footing nearest the goal, and jump at the likeliest place beyond it."""
    survey, start = router.planner.survey, router.start
    atlas = survey.atlas
    with survey.without(router.failed):
        nodes = reached(survey, start)
    places = dict.fromkeys(node.place for node in nodes)
    footings = [place for place in places if place.kind in FOOTINGS]
    footings.sort(key=lambda place: _to_goal(atlas, place))
    trail, here = Trail([world]), start.place
    for place in footings[:_MOST_TRIED]:
        if place is start.place:
            break
        if found := router.any_route(arrives_at(place)):
            trail, here = found, place
            break
    beyond = [p for p in atlas.places if p not in places and p.kind is not Kind.PARCEL and p.y > 0]
    if here.kind not in FOOTINGS or not beyond:
        return Shortfall(trail, None, None, 0)
    aim = min(beyond, key=lambda p: 2 * apart(here.extent, p.extent) + _to_goal(atlas, p))
    return _best_jump(atlas, trail, here, aim)


def _to_goal(atlas: Atlas, place: Place) -> int:
    return min((apart(place.extent, goal.extent) for goal in atlas.goals), default=0)


def _best_jump(atlas: Atlas, trail: Trail, here: Place, aim: Place) -> Shortfall:
    brink = here.inside(aim.inside(here.middle, 0), 0)
    heading = sign(aim.middle - brink) or 1
    if here.restful:
        back = walk(atlas, here, trail.world, here.inside(brink - heading * 4 * TILE, EDGE))
        trail = trail if back[-1].players[0].away else trail.then(back)
    worlds = run(atlas, trail.world, heading, brink + heading * 4 * TILE)
    tries = []
    for press in range(len(worlds))[::-3][:20]:
        if not worlds[press].players[0].away:
            flight = fly(atlas, here, worlds[press], Move(Act.JUMP, aim, heading=heading))
            tries.append((min(_miss(aim, world) for world in flight.worlds), press, flight))
    if not tries:
        return Shortfall(trail, aim, None, 0)
    short_by, press, flight = min(tries, key=lambda each: each[0])
    return Shortfall(trail.then(worlds[: press + 1]), aim, flight, short_by)


def _miss(aim: Place, world: World) -> int:
    """How far the feet are from anywhere that they could arrive from."""
    me, (left, right, y) = world.players[0], aim.at(world.tick)
    return apart(Box(me.x, me.y, me.x, me.y), Box(left, min(me.y, y), right, y))
