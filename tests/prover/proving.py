"""Proves drawn levels, and checks each route by playing its buttons afresh."""

from functools import cache

from game.bench.sketch import sketch
from game.feels import load_feel
from game.prover.prove import prove
from game.replay import Run
from game.sim.units import TILE


@cache
def proved(drawing, feel="standard", *extras):
    """The findings for a drawing, once every route in them has been seen to work."""
    return checked(sketch(drawing, *extras), feel).findings


def checked(level, feel="standard"):
    """The outcome for a level, once every route in it has been seen to work."""
    outcome = prove(level, load_feel(feel))
    for name, play in outcome.plays.items():
        run = played(level, feel, play)
        assert max(map(int.bit_count, play.buttons), default=0) <= 2
        if name.startswith("star"):
            assert run.world.is_gone(level.indices("star")[int(name.removeprefix("star-")) - 1])
        elif play.ends_with == "checkpoint":
            assert (run.count("checkpoint") > 0, run.count("hurt")) == (True, 0)
        elif name.startswith("trap"):
            trap, me = (
                outcome.findings.traps[int(name.removeprefix("trap-")) - 1],
                run.world.players[0],
            )
            assert me.grounded and not run.count("hurt")
            assert trap.left - 0.1 <= me.x / TILE <= trap.right + 0.1
        elif name != "furthest":
            assert (run.world.finished, run.count("hurt")) == (run.ticks, 0)
    return outcome


def played(level, feel, play):
    if play.lead_in:
        run = hold(Run(level, [load_feel(feel)]), play.lead_in)
        run.respawn()
        return hold(run, [0, *play.buttons])
    checkpoint = play.checkpoint and level.indices("checkpoint")[play.checkpoint - 1]
    return hold(Run(level, [load_feel(feel)], checkpoint=checkpoint, keys=play.keys), play.buttons)


def hold(run, buttons):
    for held in buttons:
        run.step([held])
    return run
