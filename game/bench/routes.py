"""The buttons with which two players get through a level, taken from its stored proof."""

from pathlib import Path

from game.errors import InputError
from game.feels import load_feel
from game.prover.store import refresh_command, stored_route
from game.replay import Run
from game.tiled import load_map

RouteForTwo = list[tuple[int, int]]
"""What each of two players holds on each tick."""

FEEL = "standard"
_LAGS = (24, 12, 6, 2, 0)


def route_for_two(path: Path) -> RouteForTwo:
    """The first player follows the proof, and the second copies them a moment later.

    So the two are in different poses, and the second mistimes toys, is hurt and bubbles back.
    The lag is the longest at which the second does not spoil the first's run.
    """
    loaded = load_map(path)
    proof = stored_route(loaded, FEEL)
    if proof is None:
        raise InputError(path, "it has no proof to play", f"Run `{refresh_command(path)}`.")
    leader = []
    while not proof.done:
        leader.append(proof.buttons[0])
        proof.advance()
    for lag in _LAGS:
        route = list(zip(leader, [0] * lag + leader, strict=False))
        run = Run(loaded.level, [load_feel(FEEL)] * 2)
        for buttons in route:
            run.step(buttons)
        if run.world.finished:
            break
    return route
