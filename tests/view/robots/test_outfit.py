import pygame
import pytest

from game.app.wardrobe import PRICES
from game.view.canvas import SurfaceCanvas
from game.view.robots.outfit import PLAIN, Outfit, painted
from game.view.robots.pose import stand
from game.view.robots.puppet import draw_puppet
from game.view.robots.trail import HABITS, LIFE, Trail
from game.view.sprites import reward, sprite

PARTS = {"head": "head/calm", "body": "body", "boot": "boot/near"}
PARTS |= {f"back/{part}": f"back/{part}" for part in PARTS}
each_robot = pytest.mark.parametrize("robot", range(4))


def drawn(robot, outfit, **pose):
    sheet = pygame.Surface((200, 280), pygame.SRCALPHA)
    draw_puppet(SurfaceCanvas(sheet), robot, stand(0)._replace(**pose), (100, 270), outfit=outfit)
    return sheet


def unchanged(before, after):
    """The share of the solid pixels of one picture that another leaves as they were."""
    solid = pygame.mask.from_surface(before, 250)
    alike = pygame.mask.from_threshold(before, "black", (12, 12, 12, 255), after)
    return solid.overlap_area(alike, (0, 0)) / solid.count()


@each_robot
def test_each_stencil_has_the_outline_of_its_part(robot):
    for stencil, part in PARTS.items():
        a, b = reward(f"stencil/robot{robot}/{stencil}"), sprite(f"robot{robot}/{part}")
        assert (a.left, a.top, a.size) == (b.left, b.top, b.size), "build the rewards again"


@each_robot
def test_a_paint_shows_but_leaves_a_robot_its_outline_and_most_of_its_colour(robot):
    name = f"robot{robot}/back/head"
    bare, tin = sprite(name).render(1), reward(f"stencil/{name}").render(1)
    area = pygame.mask.from_threshold(tin, "white", (90, 90, 90, 255)).count()
    whole = pygame.mask.from_surface(bare, 250).count()
    for paint in PRICES["paint"]:
        coated = painted(name, paint).render(1)
        assert coated.get_bounding_rect() == bare.get_bounding_rect()
        assert 0.1 < (1 - unchanged(bare, coated)) * whole / area < 0.6, paint


@each_robot
def test_no_hat_hides_a_face_or_the_propeller(robot):
    face = pygame.Rect(50, 160, 100, 110)
    bare, capped = drawn(robot, PLAIN), drawn(robot, PLAIN, worn="propeller")
    for hat in PRICES["hat"]:
        hatted = drawn(robot, Outfit(hat))
        assert hatted.get_buffer().raw != bare.get_buffer().raw, hat
        assert unchanged(bare.subsurface(face), hatted.subsurface(face)) > 0.98, hat
        assert unchanged(capped, drawn(robot, Outfit(hat), worn="propeller")) > 0.98, hat


@pytest.mark.parametrize("name", PRICES["trail"])
def test_a_trail_is_left_only_by_moving_and_soon_fades(name):
    trail, sheet = Trail(name), pygame.Surface((400, 200), pygame.SRCALPHA)
    for x in (9000, 9000, 0):
        trail.tick((x, 100), calm=False)
    assert not trail.motes, "standing, and being put somewhere else, leave nothing"
    for x in range(0, 300, 10):
        trail.tick((x, 100), calm=False)
    assert len(trail.motes) == 290 // HABITS[name].gap
    trail.draw(SurfaceCanvas(sheet), 1)
    assert sheet.get_bounding_rect().width > 150
    for _ in range(LIFE):
        trail.tick((290, 100), calm=False)
    assert not trail.motes
