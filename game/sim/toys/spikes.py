"""Spikes, which look like a bed of tacks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from game.sim.toy import Toy
from game.sim.units import TILE, Box


class Spikes(Toy):
    name = "spikes"
    about = "Tacks, one harm circle to a tile"
    size = 56, 56
    stands = resizes = splits = True
    harm_radius = 14

    def pieces(self) -> Sequence[Self]:
        """Equal cells of about a tile."""
        box = self.box
        columns = max((box.width + TILE // 2) // TILE, 1)
        rows = max((box.height + TILE // 2) // TILE, 1)
        wide, high = box.width // columns // 2 * 2, box.height // rows
        first = Box(0, 0, wide, high).moved(box.centre[0] - wide * columns // 2, box.top)
        cells = (first.moved(i * wide, j * high) for j in range(rows) for i in range(columns))
        return [replace(self, box=cell) for cell in cells]
