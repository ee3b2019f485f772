"""Small levels, measured in units, and replays written inline."""

from itertools import groupby
from pathlib import Path
from types import SimpleNamespace

from game.replay import Playback, parse_replay
from game.sim import track
from game.sim.level import Level
from game.sim.slope import Slope
from game.sim.toy import Toy
from game.sim.toys import TOYS
from game.sim.units import UNIT, Box

GROUND = 1000
REPLAYS = Path(__file__).parents[1] / "replays"
KINDS = {kind.name: kind for kind in TOYS}


def fine(*units):
    return tuple(round(each * UNIT) for each in units)


def box(left, top, right, bottom):
    return Box(*fine(left, top, right, bottom))


def toy(kind, /, *place, **more):
    """A toy at a point (x, y), or filling (left, top, right, bottom)."""
    art = box(*place) if len(place) == 4 else KINDS[kind].usual_box(*fine(*place), **more)
    return KINDS[kind](art, **more)


def path(dx, dy, speed, **more):
    return track.along([(0, 0), fine(dx, dy)], *fine(speed), **more)


def floor(left=0, right=4000, top=GROUND):
    return box(left, top, right, 1200)


def ramp(left, right, top_left, top_right, bottom=1200):
    return Slope(*fine(left, right, top_left, top_right, bottom, bottom))


def pieces(toy):
    """Tacks are left whole, so that a test can give one any size."""
    return [toy] if toy.name == "spikes" else toy.pieces()


def level(*parts, start=(200, GROUND), shelves=(), kit=None):
    """A 4000 by 1200 level holding these solids and toys."""
    solids = [part for part in parts if not isinstance(part, Toy)]
    toys = [piece for part in parts if isinstance(part, Toy) for piece in pieces(part)]
    return Level(*fine(4000, 1200), fine(*start), solids, shelves, toys, kit)


def playback(level, script):
    """A replay on `level`. Semicolons divide its lines."""
    text = "leeway-replay 1\nlevel chasm.tmx\n" + script.replace(";", "\n")
    loaded = SimpleNamespace(level=level, in_tiled=lambda x, y: (round(x, 1), round(y, 1)))
    return Playback(parse_replay(text, REPLAYS / "inline"), loaded)


def play(level, script):
    """Run a replay, and fail on any of its expectations."""
    run = playback(level, script)
    problems = [failure.problem for failure in run.finish()]
    assert not problems, problems
    return run


def history(level, script):
    """For each tick from the first: the first player, and the kinds of event."""
    run, seen = playback(level, script), []
    while not run.done:
        events = run.advance()
        seen.append((run.world.players[0], [event.kind for event in events]))
    return seen


def ticks_of(kind, level, script):
    return [tick for tick, (_, kinds) in enumerate(history(level, script), 1) if kind in kinds]


def highest(level, script):
    """The greatest height of the feet above the ground, in units."""
    return (GROUND * UNIT - min(player.y for player, _ in history(level, script))) / UNIT


def worlds(level, script):
    """The world after each tick from the first."""
    run, seen = playback(level, script), []
    while not run.done:
        run.advance()
        seen.append(run.world)
    return seen


def modes(level, script):
    """The modes that the first player goes through, without repeats."""
    return [mode for mode, _ in groupby(player.mode for player, _ in history(level, script))]


def first_tick(level, script, test):
    """The first tick after which the first player passes a test."""
    return next(tick for tick, (me, _) in enumerate(history(level, script), 1) if test(me))


def last_tick(level, script, test):
    return max(tick for tick, (me, _) in enumerate(history(level, script), 1) if test(me))


def feet_of(run, index=0):
    """Where a toy has got to, in units."""
    x, y = run.level.toys[index].box_in(run.world, index).feet
    return x / UNIT, y / UNIT
