"""Finds the mistakes in a level that only show when its images are decoded."""

from game.errors import InputError
from game.tiled import Problem
from game.tiled.problems import Problems
from game.tiled.scenery import Scenery
from game.view.scenery.costumes import Costumes
from game.view.scenery.images import load_image
from game.view.scenery.painter import SceneryPainter


def image_problems(scenery: Scenery) -> list[Problem]:
    """Each damaged image, and any picture that would be too big as drawn."""
    problems = Problems()
    for file in scenery.document.images:
        with problems.noting():
            load_image(file, None)
    try:
        SceneryPainter(scenery)
        Costumes(scenery)
    except InputError as error:
        problems.error(error.where, error.cause, error.mend)
    return list(problems)
