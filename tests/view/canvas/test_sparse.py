from random import Random

import pygame
import pytest

from game.view.canvas import Bitmap, SurfaceCanvas, pixels
from game.view.canvas.sparse import parts_of


def truss(seed):
    dice, art = Random(seed), pixels.blank((601, 403))
    for _ in range(3):
        ends = [(dice.randrange(601), dice.randrange(403)) for _ in range(2)]
        pygame.draw.line(art, (90, 60, 30, 200), *ends, 9)
    art.set_at((600, 402), (1, 1, 1, 1))
    return art


@pytest.mark.parametrize("seed", range(4))
def test_a_picture_that_is_mostly_clear_is_blended_in_part_and_looks_the_same(seed):
    image, drawn = Bitmap(truss(seed)), []
    for moving in (False, True):
        canvas = SurfaceCanvas(pixels.opaque((640, 360)), moving=moving)
        canvas.fill("grey20")
        canvas.put(image, 39 - 30 * seed, -43)
        drawn.append(pygame.image.tobytes(canvas.surface, "RGB"))
    assert drawn[0] == drawn[1]
    assert sum(part.w * part.h for part in parts_of(image.art)) < 601 * 403 / 2


def test_a_full_picture_is_blended_whole():
    art = pixels.blank((500, 400))
    art.fill((9, 9, 9, 9))
    assert parts_of(art) == [art.get_rect()]
