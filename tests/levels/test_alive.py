"""The shipped levels answer a child: something to poke on every screen, and secrets that open."""

import pytest

from game.paths import shipped_levels
from game.prover.store import stored_route
from game.tiled import load_map
from game.tiled.air import is_cover
from tests.pokes import bare_stretches, bare_stretches_of

pytestmark = pytest.mark.slow
each_level = pytest.mark.parametrize("path", shipped_levels(), ids=lambda path: path.stem)


@each_level
def test_every_screen_of_the_route_has_something_to_poke(path):
    assert bare_stretches_of(path) == []


def test_a_level_with_no_scenery_is_bare_from_end_to_end():
    run = stored_route(load_map(shipped_levels()[0]), "standard")
    ((start, end),) = bare_stretches(run, run.loaded.scenery._replace(behind=(), in_front=()))
    assert end[0] - start[0] > 0.9 * run.loaded.scenery.size[0]


@each_level
def test_every_layer_of_secrets_is_a_cover(path):
    scenery = load_map(path).scenery
    named = [layer for layer in scenery.document.layers if layer.labels[0][1] == "Secrets"]
    assert len(named) <= sum(map(is_cover, scenery.in_front))
