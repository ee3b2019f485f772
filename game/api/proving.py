"""The prover, for a program."""

from dataclasses import dataclass, field
from typing import Any

from game.api import arguments
from game.api.arguments import Name
from game.feels import load_feel
from game.sim.buttons import names


@dataclass(frozen=True, kw_only=True)
class Proof:
    """What `prove` found. Without a route from the start, `ticks` and `slack` are None."""

    proved: bool
    """Whether the goal was reached from the start and from every checkpoint."""
    ticks: int | None
    slack: int | None
    """Of the tightest press on the most forgiving route; None if no press is timed."""
    route: tuple[str, ...]
    """The buttons for each tick, as `Game.step` takes them."""
    findings: dict[str, Any] = field(default_factory=dict, compare=False)
    """Everything found, as `leeway prove --json` gives it."""


def prove(level: Name, feel: Name = "standard") -> Proof:
    """Search a level for its most forgiving route, as `leeway prove` does."""
    from game.prover.own_run import kept
    from game.prover.prove import prove as search
    from game.prover.report import summary

    chosen = load_feel(arguments.as_text(feel, "feel"))
    loaded = arguments.as_level(level)
    run = kept(loaded, chosen)
    outcome = search(loaded.level, chosen, run.buttons if run else b"")
    route = outcome.findings.route
    return Proof(
        proved=outcome.findings.proved,
        ticks=route.ticks if route else None,
        slack=route.slack if route else None,
        route=tuple(" ".join(names(held)) for held in outcome.plays[""].buttons) if route else (),
        findings=summary(outcome.findings),
    )
