import pygame
import pytest

from game.app.presenters import CardPresenter, SoftwarePresenter
from tests.card import opengl


@pytest.mark.parametrize("kind", [CardPresenter, SoftwarePresenter])
@pytest.mark.parametrize("refitted", [False, True])
@pytest.mark.parametrize(
    ("size", "box"), [((400, 400), (0, 87, 400, 225)), ((600, 150), (166, 0, 267, 150))]
)
def test_the_stage_is_letterboxed_during_and_after_a_resize(kind, refitted, size, box):
    with opengl():
        window = pygame.Window(size=(600, 400), resizable=True)
        presenter = kind(window)
        for each in (window.size, size):
            window.size = each
            pygame.event.clear()
            if refitted:
                presenter.refit()
            presenter.canvas.begin()
            presenter.canvas.fill("white")
            presenter.present()
        on_card = kind is CardPresenter
        shown = presenter._renderer.to_surface() if on_card else window.get_surface().copy()
        drawn = presenter.read().size
        presenter.close()
        window.destroy()
    assert pygame.mask.from_threshold(shown, "white", (9, 9, 9, 255)).get_bounding_rects() == [box]
    assert drawn == (box[2:] if refitted else (600, 338))
