"""When no route is found: the furthest footing reached, and the jump from it that fell short."""

from typing import NamedTuple

from game.prover import moves
from game.prover.graph import Place
from game.prover.pilot import Leg, Pilot
from game.prover.routes import Router
from game.prover.survey import Survey
from game.sim.buttons import JUMP, LEFT, RIGHT
from game.sim.toy import Role
from game.sim.units import HALF_WIDTH, TILE, Point, length

_RUN_UP = 4 * TILE


class Shortfall(NamedTuple):
    footing: Point
    run: Leg
    """To the furthest footing, and then the best jump from it if there is anything to aim at."""
    aim: Point | None = None
    short_by: int = 0


def fall_short(survey: Survey, router: Router) -> Shortfall:
    """Go to the footing nearest the goal, and jump at the likeliest place beyond it."""
    level, places = survey.level, survey.graph.places.values()
    goals = [level.toys[index].box.feet for index in level.with_role(Role.FINISH)]

    def to_goal(point: Point) -> int:
        return min((_apart(point, goal) for goal in goals), default=0)

    footings = [place for place in places if place.grounded] or [survey.start]
    here = min(footings, key=lambda place: to_goal(place.feet))
    beyond = survey.explorer.frontier() or goals
    if not (here.grounded and beyond):
        return Shortfall(here.feet, here.first)
    aim = min(beyond, key=lambda point: 2 * _apart(here.feet, point) + to_goal(point))

    way = RIGHT if aim[0] >= here.feet[0] else LEFT
    behind = here.feet[0] + (-_RUN_UP if way == RIGHT else _RUN_UP), here.feet[1]
    footing = survey.graph.footing(here.key.stance)
    beside = [place for place in footings if survey.graph.footing(place.key.stance) == footing]
    back = min(beside, key=lambda place: _apart(place.feet, behind))
    start = _go_to(survey, router, back)
    jumps = [
        survey.pilot.play(start, moves.Move(moves.flight(moves.LONGEST, way), way, ticks, JUMP))
        for ticks in range(1, moves.STROLL, 2)
    ]
    tries = [(_miss(survey.pilot, leg, aim), leg) for leg in jumps if leg]
    short_by, run = min(tries, key=lambda each: each[0])
    return Shortfall(here.feet, run, aim, short_by)


def _go_to(survey: Survey, router: Router, place: Place) -> Leg:
    def is_there(leg: Leg) -> bool:
        return survey.pilot.places.key(leg.world, leg.thrown_by) == place.key

    return router.any_route(survey.origin, place.entrances, is_there) or place.first


def _miss(pilot: Pilot, leg: Leg, aim: Point) -> int:
    """How near the feet came to anywhere that they could have dropped onto the aim from."""
    assert leg.before
    robots = (world.players[0] for world in pilot.replay(leg.before.world, leg.buttons))
    return min(
        length(max(abs(me.x - aim[0]) - HALF_WIDTH, 0), max(me.y - aim[1], 0)) for me in robots
    )


def _apart(one: Point, other: Point) -> int:
    return length(one[0] - other[0], one[1] - other[1])
