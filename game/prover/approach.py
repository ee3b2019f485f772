"""What comes before a press: being put at a place, running up, and waiting.

An approach is a list of worlds, one for each tick, from any of which a move might be flown.
"""

from game.prover.atlas import Atlas
from game.prover.pilot import WAY, Act, Move, steer
from game.prover.places import FOOTINGS, Kind, Place, sign
from game.sim.buttons import JUMP
from game.sim.physics.sweep import is_clear
from game.sim.units import HALF_HEIGHT, TILE, UNIT
from game.sim.world import AIR, PULLING, Cable, Player, World

NOWHERE = (-1, -1)
"""The safe footing of a robot that has been put somewhere and has not yet found one."""

_STALLED = 12


def stance(atlas: Atlas, place: Place, move: Move, tick: int, keys: int) -> World | None:
    """A world at `tick` with the robot at `place`, ready for a move. None if it cannot be there.

    The robot is put there without travelling, so nothing that starts from a stance is a proof.
    """
    level, rig = atlas.level, atlas.rig
    if place.world:
        return place.world._replace(gone=place.world.gone | keys)
    left, _, y = place.at(tick - 1)
    x = move.station + left - place.left
    speed = move.heading * rig.feel.run_speed
    held, wanted = 0, ""
    if place.kind in FOOTINGS:
        on = (
            level.robot_patches.near(x, y).footing(x, y, tick - 1)
            if place.toy is None
            else place.toy
        )
        me = Player(x, y, on=on)
    elif place.kind is Kind.WIND:
        me = Player(place.middle if move.heading else x, place.y)
    else:
        box = level.toys[place.toy or 0].box_at(tick)
        if place.kind is Kind.RING:
            cable = Cable(place.toy or 0, PULLING, 0)
            me, wanted = (
                Player(box.centre[0], box.centre[1] + HALF_HEIGHT, mode="pulled", cable=cable),
                "fling",
            )
        elif place.kind is Kind.SPRING:
            me, wanted = Player(x, box.top + UNIT), "spring"
        else:
            me, held, wanted = Player(x, box.top - 4 * UNIT, vy=12 * UNIT), JUMP, "stomp"
        me = me._replace(vx=speed, facing=move.heading)
    if not is_clear(level.robot_patches.near(me.x, me.y).solids, me.x, me.x, me.y, me.y):
        return None
    world, events = rig.step(World(tick - 1, (me._replace(safe=NOWHERE),), keys), held)
    if wanted and all(event.kind != wanted for event in events):
        return None
    return None if world.players[0].away or world.finished else world


def approach(atlas: Atlas, source: Place, world: World, move: Move) -> list[World]:
    """The worlds, from a stance on, from which this move might be flown."""
    if source.kind is Kind.WIND:
        return hover(atlas, source, world, move.station, 0)
    if source.kind in FOOTINGS and move.act is Act.JUMP and move.heading:
        return run(atlas, world, move.heading, last_take_off(source, move, world.tick))
    return [world]


def last_take_off(source: Place, move: Move, tick: int) -> int:
    """An x beyond which a run-up is no use."""
    aim, heading = move.via or move.aim, move.heading
    beyond = source.extent.right + 8 * TILE if heading > 0 else source.extent.left - 8 * TILE
    if aim is None or aim.moves or move.side == heading:
        return beyond if aim is None or source.right - source.left < 16 * TILE else _past(move)
    left, right, y = aim.at(tick)
    if aim.kind not in FOOTINGS:
        return aim.inside(beyond, 2 * TILE) + heading * 2 * TILE
    return (left if heading > 0 else right) + heading * 2 * TILE if y < source.y else beyond


def _past(move: Move) -> int:
    return move.station + move.heading * 16 * TILE


def run(atlas: Atlas, world: World, heading: int, until: int) -> list[World]:
    """Hold a direction until past `until`, too late to jump, stalled or hurt."""
    worlds, buttons = [world], WAY[heading]
    while (until - world.players[0].x) * heading > 0 and not is_stalled(worlds, heading):
        world, _ = atlas.rig.step(world, buttons)
        worlds.append(world)
        me = world.players[0]
        if me.away or world.finished or (me.on == AIR and me.coyote <= 1):
            break
    return worlds


def is_stalled(worlds: list[World], heading: int) -> bool:
    """Whether a run has stopped getting anywhere, against a wall, a belt or a wind."""
    if len(worlds) <= 2 * _STALLED:
        return False
    return (worlds[-1].players[0].x - worlds[-1 - _STALLED].players[0].x) * heading <= 0


def stand(atlas: Atlas, place: Place, world: World, station: int, ticks: int) -> list[World]:
    """Keep to a spot on a footing for `ticks`, or until hurt or too late to jump."""
    worlds = [world]
    for _ in range(ticks):
        way = steer(world.players[0], station + place.shift(world.tick))
        world, _events = atlas.rig.step(world, way)
        worlds.append(world)
        me = world.players[0]
        if me.away or world.finished or (me.on == AIR and me.coyote <= 1):
            break
    return worlds


def walk(atlas: Atlas, place: Place, world: World, station: int) -> list[World]:
    """Go to a spot on a footing and stop there, unless something prevents it."""
    worlds = [world]
    slowest = max(atlas.rig.feel.run_speed // 4, 1)
    for _ in range(abs(station + place.shift(world.tick) - world.players[0].x) // slowest + 20):
        me = world.players[0]
        if not steer(me, station + place.shift(world.tick)) and abs(me.vx) < 3 * UNIT // 2:
            break
        world = stand(atlas, place, world, station, 1)[-1]
        worlds.append(world)
        me = world.players[0]
        if me.away or me.on == AIR or is_stalled(worlds, sign(me.x - worlds[0].players[0].x)):
            break
    return worlds


def hover(atlas: Atlas, wind: Place, world: World, station: int, ticks: int) -> list[World]:
    """Rise to the top of an updraught, and bob there for a moment and `ticks` more."""
    worlds = [world]
    left, risen = ticks + 30, False
    while left and len(worlds) < 1200 + ticks:
        me = world.players[0]
        world, _ = atlas.rig.step(world, steer(me, station))
        now = world.players[0]
        if now.away or world.finished or now.y > wind.y + 2 * TILE:
            break
        worlds.append(world)
        risen = risen or (me.vy <= 0 <= now.vy and len(worlds) > 4) or now.y < (wind.top or 0)
        left -= risen
    return worlds
