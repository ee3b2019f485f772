"""Medal times, worked out from how long a level's proof takes."""

from game.sim.units import TICKS_PER_SECOND

MedalTimes = tuple[int, int, int]
"""The most ticks that earn bronze, silver and gold."""

ALLOWANCES = (300, 170, 115)
"""Each medal's time, in per cent of the proof's."""


def medal_times(proof_ticks: int) -> MedalTimes:
    """Whole seconds, rounded up and at least one apart. The proof itself always earns gold."""
    bronze, silver, gold = (
        -(-proof_ticks * allowance // (100 * TICKS_PER_SECOND)) for allowance in ALLOWANCES
    )
    silver = max(silver, gold + 1)
    bronze = max(bronze, silver + 1)
    return bronze * TICKS_PER_SECOND, silver * TICKS_PER_SECOND, gold * TICKS_PER_SECOND


def medal_for(ticks: int, times: MedalTimes | None) -> int:
    """0 for none, up to 3 for gold."""
    return sum(ticks <= limit for limit in times or ())
