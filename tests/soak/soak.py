"""Sets the monkey loose in stages, and checks after each that nothing is stuck or piling up."""

import gc
import sys
from typing import NamedTuple

from game.app.scenes.play import PlayScene
from game.bench.peak import peak_megabytes
from game.view.stage import Stage

STAGES = 10


class Reading(NamedTuple):
    """Taken on the title screen."""

    ticks: int
    blocks: int
    """Python's allocations."""
    megabytes: float
    """The most that has been resident so far, pictures included."""


def soak(monkey, ticks, stages=STAGES):
    """Yield a reading after each stage."""
    gc.collect()
    others = _stages_alive() - isinstance(monkey.driver.scene, PlayScene)
    for stage in range(1, stages + 1):
        monkey.play(ticks * stage // stages - monkey.ticks)
        monkey.find_the_way_out()
        monkey.go_home()
        assert _stages_alive() <= others, "a level outlived its screen"
        yield Reading(monkey.ticks, sys.getallocatedblocks(), peak_megabytes() or 0)


def assert_flat(readings):
    """Caches fill early. From half way on, nothing may go on growing."""
    middle, last = readings[len(readings) // 2 - 1], readings[-1]
    assert last.blocks < 1.1 * middle.blocks, (middle, last)
    assert last.megabytes <= 1.1 * middle.megabytes, (middle, last)


def _stages_alive():
    return sum(isinstance(each, Stage) for each in gc.get_objects())
