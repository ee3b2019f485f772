"""How long the prover takes on one core, on a course that uses nearly every toy."""

import time

from game.bench.courses import course
from game.bench.figures import Figure, Setup
from game.bench.peak import GIB, UNKNOWN, peak_megabytes
from game.feels import load_feel
from game.prover.prove import prove
from game.prover.store import PROVED_FEELS
from game.sim.level import Level


def measure(setup: Setup) -> list[Figure]:
    times = {feel: _seconds(course(), feel, proved=True) for feel in PROVED_FEELS}
    note = ", ".join(f"{feel} {seconds:.1f}" for feel, seconds in times.items())
    blocked = _seconds(course(blocked=True), "standard", proved=False)
    return [
        Figure("prove", "proving 200×17, slowest feel", max(times.values()), "s", 20, note=note),
        Figure("prove_blocked", "giving up on a blocked one", blocked, "s", 30),
    ]


def measure_long(setup: Setup) -> list[Figure]:
    """The short course is proved before and after the long one, in case the machine drifts."""
    before, long, after = (_seconds(course(laps), "standard", proved=True) for laps in (1, 10, 1))
    longer, note = 2 * long / (before + after), f"{long:.0f} s"
    return [
        Figure("prove_long", "proving ten times the level", longer, "×", 15, note=note),
        Figure("prove_memory", "its memory", peak_megabytes(), "MB", GIB, note=UNKNOWN),
    ]


def _seconds(level: Level, feel: str, *, proved: bool) -> float:
    began = time.process_time()
    findings = prove(level, load_feel(feel)).findings
    assert findings.proved == proved, "a wrong verdict, however quick, is no result"
    return time.process_time() - began
