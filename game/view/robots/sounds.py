"""The sounds of a robot's acting, which no event calls for: they keep time with its limbs."""

from game.sim.world import CLIMB, GLIDE, PUSH, SWIM, WALL
from game.view.robots.actor import SKID_TICKS, Actor
from game.view.robots.moves import CLIMB_CYCLE, STROKE

WHILE = {WALL: ("slip", 10), GLIDE: ("whirr", 12), PUSH: ("scrape", 12)}
"""For a mode: an effect, and the ticks after which it is played again."""


def sounds_of(actor: Actor) -> list[str]:
    """Those of the tick that it has just acted."""
    player, was = actor.player, actor.was
    step = "paddle" if actor.water is not None else "step-ice" if actor.on_ice else "step"
    sounds = [step] * actor.footfalls + ["skid"] * (actor.skid == SKID_TICKS)
    if player.mode in WHILE and any(actor.travel):
        name, every = WHILE[player.mode]
        sounds += [name] * (actor.mode_age % every == every - 1)
    elif player.mode == CLIMB:
        sounds += ["rung"] * _passed(actor.at.y - actor.travel.y, actor.at.y, CLIMB_CYCLE / 2)
    elif player.mode == SWIM:
        sounds += ["paddle"] * _passed(actor.swum_before, actor.swum, STROKE / 2)
    elif was.mode == SWIM and player.vy < 0:
        sounds.append("splash")
    return sounds


def _passed(before: float, after: float, mark: float) -> bool:
    return before // mark != after // mark
