import pytest

from tests.card import easels


@pytest.fixture(scope="module")
def make_easel():
    with easels() as make:
        yield make


@pytest.fixture(params=["software", "card"])
def easel_of(request, make_easel):
    """Makes an easel of a size and scale, on each back end in turn."""
    return lambda *size_and_scale: make_easel(request.param, *size_and_scale)
