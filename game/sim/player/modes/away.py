"""Being out of play: hurt, or floating to another player in a bubble. There are no lives."""

from game.sim.feel import Feel
from game.sim.player.footing import appear
from game.sim.player.robot import Robot
from game.sim.units import scale
from game.sim.world import AIR, AWAY, CLIMB, NORMAL, SWIM, Away

AWAY_TICKS = 24
"""From harm to the respawn, and the length of a bubble's journey."""


def hurt(robot: Robot) -> None:
    robot.tell("hurt")
    _leave_play(robot, Away(hurt=True, bubble=False, age=0))


def bubble(robot: Robot) -> None:
    _leave_play(robot, Away(hurt=False, bubble=True, age=0))
    robot.tell("bubble")


def come_back(robot: Robot, feel: Feel, partner: Robot | None) -> None:
    """One tick of floating to a partner who is in play or, lacking one, of waiting to respawn."""
    assert robot.away
    age = robot.away.age
    robot.away = robot.away._replace(age=min(age + 1, AWAY_TICKS + 1))
    if partner:
        _float_to(robot, robot.away, partner)
    elif age >= AWAY_TICKS:
        _respawn(robot, feel)


def _leave_play(robot: Robot, why: Away) -> None:
    robot.halt()
    robot.mode, robot.away = AWAY, why


def _respawn(robot: Robot, feel: Feel) -> None:
    """Go back to the checkpoint or, if the feel says so, to the last safe footing."""
    tick = robot.tick
    if not feel.safe_respawn:
        robot.safe, robot.safe_kit = tick.level.spawn_point(tick.checkpoint), tick.checkpoint_kit
    robot.wear(robot.safe_kit)
    appear(robot, robot.safe)
    robot.tell("respawn")
    tick.reset_toys()


def _float_to(robot: Robot, away: Away, partner: Robot) -> None:
    """Drift to the partner. Pop once they have a footing, or at once on a jump."""
    if not away.bubble:
        robot.away = away._replace(bubble=True)
        robot.tell("bubble")
    ticks_left = AWAY_TICKS + 1 - away.age
    share = (2, ticks_left + 1) if ticks_left else (1, 1)  # Quick at first, then settling.
    robot.x += scale(partner.x - robot.x, *share)
    robot.y += scale(partner.y - robot.y, *share)
    borne = partner.mode in (CLIMB, SWIM)
    if not ticks_left and (partner.on != AIR or borne or robot.buffer):
        robot.mode, robot.away = partner.mode if borne else NORMAL, None
        robot.on, robot.ladder = partner.on, partner.ladder
        robot.safe, robot.safe_kit = partner.safe, partner.safe_kit
        robot.wear(partner.kit)
        robot.shielded = True
        if robot.on == AIR:
            robot.vx, robot.vy = partner.vx, partner.vy
        robot.tell("pop")
        if away.hurt:
            robot.tell("respawn")
