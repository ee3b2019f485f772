"""Makes one toy of pieces of ice, ladder or water that are alike and meet."""

from dataclasses import replace

from game.sim.toy import Toy
from game.sim.units import Box
from game.tiled.ground import joined
from game.tiled.inventory import Placement

Made = tuple[Toy, Placement]

_NOWHERE = Box(0, 0, 0, 0)


def merged(made: list[Made]) -> list[Made]:
    """The same toys, with those that merge put last. Each keeps its top left piece's placement."""
    kept: list[Made] = []
    alike: dict[Toy, list[Made]] = {}
    for toy, placed in made:
        if toy.merges and not toy.shape:
            alike.setdefault(replace(toy, box=_NOWHERE, object_id=0), []).append((toy, placed))
        else:
            kept.append((toy, placed))
    for group in alike.values():
        at_corner = {toy.box[:2]: (toy, placed) for toy, placed in group}
        for edges in joined(toy.box for toy, _ in group):
            toy, placed = at_corner[edges[:2]]
            kept.append((replace(toy, box=Box(*edges)), placed))
    return kept
