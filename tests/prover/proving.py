"""Proves drawn levels, and checks each route by playing its buttons afresh."""

from functools import cache

from game.bench.sketch import sketch
from game.feels import load_feel
from game.prover.prove import prove
from game.replay import Run


@cache
def proved(drawing, feel="standard", *extras):
    """The findings for a drawing, once every route in them has been seen to work."""
    level = sketch(drawing, *extras)
    outcome = prove(level, load_feel(feel))
    for name, play in outcome.plays.items():
        run = played(level, feel, play)
        assert max(map(int.bit_count, play.buttons), default=0) <= 2
        if name.startswith("star"):
            assert run.world.is_gone(level.indices("star")[int(name.removeprefix("star-")) - 1])
        elif play.ends_with == "checkpoint":
            assert (run.events[-1].kind, run.count("hurt")) == ("checkpoint", 0)
        elif name != "furthest":
            assert (run.world.finished, run.count("hurt")) == (len(play.buttons), 0)
    return outcome.findings


def played(level, feel, play):
    checkpoint = play.checkpoint and level.indices("checkpoint")[play.checkpoint - 1]
    run = Run(level, [load_feel(feel)], checkpoint=checkpoint, keys=play.keys)
    for buttons in play.buttons:
        run.step([buttons])
    return run
