"""A level's fingerprint. Recordings, proofs and best times keep it, so its form is frozen.

Every name and its place is spelt out here, so that renaming a field changes nothing. To add a
fact, leave it out wherever it has the value that older levels have.
"""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256

from game.sim.slope import Slope
from game.sim.toy import Toy
from game.sim.track import STILL
from game.sim.units import Box, Point


def level_digest(
    size: Point,
    start: Point,
    solids: Iterable[Box],
    shelves: Iterable[Box],
    toys: Iterable[Toy],
    slopes: Mapping[str, Sequence[Slope]],
    kit: str | None,
) -> str:
    form: list[object] = [*size, start, sorted(map(_box, solids)), sorted(map(_box, shelves))]
    form += [[*_placed(toy), *facts] for toy in toys if (facts := toy.facts()) is not None]
    form += [(name, sorted(map(tuple, each))) for name, each in slopes.items() if each]
    form += [("kit", kit)] if kit else []
    return sha256(repr(form).encode()).hexdigest()[:16]


def _box(box: Box) -> tuple[int, int, int, int]:
    return box.left, box.top, box.right, box.bottom


def _placed(toy: Toy) -> list[object]:
    facts: list[object] = [("kind", toy.name), ("box", _box(toy.box))]
    if (track := toy.track) != STILL:
        journey = track.points, track.period, track.wait, track.head_start, track.loop, track.hop
        facts.append(("track", journey))
    if toy.channel:
        facts.append(("channel", toy.channel))
    if toy.shape:
        facts.append(("shape", sorted(map(tuple, toy.shape))))
    return facts
