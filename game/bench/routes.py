"""The buttons with which several players get through a level, taken from its stored proof."""

from pathlib import Path

from game.errors import InputError
from game.feels import load_feel
from game.prover.store import refresh_command, stored_route
from game.replay import Run
from game.sim.buttons import JUMP
from game.tiled import load_map

Route = list[tuple[int, ...]]
"""What each player holds on each tick."""

FEEL = "standard"
_LAGS = (24, 12, 6, 2, 0)


def route_for(path: Path, players: int = 2) -> Route:
    """The first player follows the proof, and the second copies them a moment later.

    So the two are in different poses, and the second mistimes toys, is hurt and bubbles back.
    The lag is the longest at which the second does not spoil the first's run. A third lags twice
    as far. A fourth only hops, and so is often left behind, which zooms the camera out.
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
        hops = [JUMP * (tick % 60 < 10) for tick in range(len(leader))]
        columns = leader, [0] * lag + leader, [0] * 2 * lag + leader, hops
        route: Route = list(zip(*columns[:players], strict=False))
        run = Run(loaded.level, [load_feel(FEEL)] * players)
        for buttons in route:
            run.step(buttons)
        if run.world.finished:
            break
    return route
