import pygame
import pytest

from game.app.presenters import CardPresenter, SoftwarePresenter

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


@pytest.mark.parametrize("kind", [CardPresenter, SoftwarePresenter])
@pytest.mark.parametrize(
    ("size", "box"), [((400, 400), (0, 100, 400, 200)), ((600, 150), (150, 0, 300, 150))]
)
def test_the_stage_is_letterboxed_and_smoothly_scaled_after_a_resize(kind, size, box):
    pygame.display.init()
    stage = pygame.Surface((40, 20), depth=32)
    stage.fill(WHITE)
    stage.fill("red", (0, 0, 20, 20))
    window = pygame.Window(size=(200, 100), resizable=True)
    presenter = kind(window, stage)
    presenter.present()
    window.size = size
    pygame.event.clear()
    presenter.present()
    shown = (
        presenter._renderer.to_surface() if kind is CardPresenter else window.get_surface().copy()
    )
    del presenter
    window.destroy()
    lit = pygame.mask.from_threshold(shown, BLACK, (1, 1, 1, 255))
    lit.invert()
    assert lit.get_bounding_rects() == [box]
    greens = {shown.get_at((x, size[1] // 2)).g for x in range(size[0])}
    assert len(greens) > 5
