"""Finds the mistakes in a level that only show when its images are decoded."""

from game.errors import InputError
from game.tiled import Problem
from game.tiled.document import ObjectLayer
from game.tiled.problems import Problems, quoted
from game.tiled.scenery import Scenery
from game.view.scenery.costumes import Costumes
from game.view.scenery.images import load_image
from game.view.scenery.lettering import missing_letters
from game.view.scenery.painter import SceneryPainter


def image_problems(scenery: Scenery) -> list[Problem]:
    """Each damaged image, missing letter, and picture that would be too big as drawn."""
    problems = Problems()
    for file in scenery.document.images:
        with problems.noting():
            load_image(file, None)
    layers = (layer for layer in scenery.document.layers if isinstance(layer, ObjectLayer))
    for item in (item for layer in layers for item in layer.objects):
        if item.text and (missing := missing_letters(item.text.words)):
            cause = f"the game's type has no {quoted(missing)}, so the text will have gaps"
            problems.warn(item.where, cause, "Use other letters, or a picture of the words.")
    try:
        SceneryPainter(scenery)
        Costumes(scenery)
    except InputError as error:
        problems.error(error.where, error.cause, error.mend)
    return list(problems)
