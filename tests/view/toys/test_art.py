"""The sprites' alpha against the shapes that the rules use."""

from itertools import combinations

import pygame
import pytest

from game.feels import SHIPPED_FEELS, load_feel
from game.paths import LEVELS
from game.sim.channels import CHANNELS
from game.sim.toys.sign import PICTURES
from game.sim.units import Box
from game.tiled.project import toy_tiles
from game.view.canvas import SurfaceCanvas, pixels
from game.view.sprites import names, sprite
from game.view.toys.enemy import STEPS, STRIDE, walk_frame
from game.view.toys.gem import BOB
from game.view.toys.sizing import scale_of
from tests.sim.build import KINDS

HAZARDS = [kind for kind, toy in KINDS.items() if toy.harm_radius]


MIDDLE = 150


def drawn(name, *pose):
    """A sprite with its origin in the middle of a clear surface."""
    canvas = SurfaceCanvas(pixels.blank((2 * MIDDLE, 2 * MIDDLE)))
    canvas.put(sprite(name), MIDDLE, MIDDLE, *pose)
    return canvas.surface


def see_through_within(art, radius):
    """The pixels inside the circle round a sprite's origin that are not opaque."""
    return [
        (x, y)
        for x in range(-radius, radius)
        for y in range(-radius, radius)
        if (x + 0.5) ** 2 + (y + 0.5) ** 2 < radius**2
        and art.get_at((MIDDLE + x, MIDDLE + y)).a < 240
    ]


def extent(art):
    return art.get_bounding_rect(128).move(-MIDDLE, -MIDDLE)


def box(kind, margin=0):
    width, height = KINDS[kind].size
    return pygame.Rect(-width // 2, -height // 2, width, height).inflate(2 * margin, 2 * margin)


@pytest.mark.parametrize("kind", HAZARDS)
def test_a_harm_circle_lies_inside_opaque_art_in_every_frame(kind):
    frames = names(f"{kind}/")
    assert frames
    for name in frames:
        for mirrored in (False, True):
            assert not see_through_within(drawn(name, 0, mirrored), KINDS[kind].harm_radius), name


@pytest.mark.parametrize("size", [(40, 40), (75, 56), (56, 30), (200, 200)])
def test_resized_tacks_still_cover_their_circle(size):
    tacks = KINDS["spikes"](Box.centred(0, 0, size[0] * 100, size[1] * 100))
    for name in names("spikes/"):
        assert not see_through_within(
            drawn(name, 0, False, *scale_of(tacks)), tacks.radius // 100
        ), name


@pytest.mark.parametrize("kind", ["gem", "star", "key"])
def test_a_pickups_art_lies_inside_its_box_however_it_sways(kind):
    for name in names(f"{kind}/"):
        assert box(kind).contains(extent(drawn(name))), name
        if kind == "gem":
            assert box(kind).contains(extent(drawn(name)).inflate(0, 2 * BOB)), name
        else:
            assert all(box(kind).contains(extent(drawn(name, turn))) for turn in (-8, 8)), name


@pytest.mark.parametrize("kind", ["walker", "flyer", "hopper", "snail", "fish", "cork"])
def test_a_stomp_box_is_larger_than_the_art(kind):
    least = min(load_feel(name).stomp_margin for name in SHIPPED_FEELS if name != "literal")
    for name in names(f"{kind}/"):
        assert box(kind, least // 100 - 1).contains(extent(drawn(name))), name


@pytest.mark.parametrize("kind", ["walker", "spiky"])
def test_a_creatures_planted_foot_stays_put(kind):
    def heel(distance):
        """The hindmost pixel that touches the floor, in the level."""
        art = drawn(f"{kind}/{walk_frame(distance)}")
        row = art.subsurface(0, MIDDLE + KINDS[kind].size[1] // 2 - 2, art.width, 1)
        return distance + row.get_bounding_rect(128).left - MIDDLE

    heels = [heel(distance) for distance in range(2, STRIDE // 2 - 2)]
    assert max(heels) - min(heels) <= 4
    assert len(names(f"{kind}/")) == STEPS


@pytest.mark.parametrize("part", ["key", "padlock"])
def test_locks_differ_in_outline(part):
    def outline(name):
        return pygame.mask.from_surface(drawn(name))

    gold, silver, copper = (outline(f"{part}/{lock}") for lock in ("gold", "silver", "copper"))
    for one, other in ((gold, silver), (silver, copper), (copper, gold)):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 100


def test_channels_differ_in_outline():
    outlines = [pygame.mask.from_surface(drawn(f"badge/{each}/off")) for each in CHANNELS]
    for one, other in combinations(outlines, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 100


def test_every_sign_has_two_different_frames_and_every_drawing_a_sign():
    assert {name.split("/")[1] for name in names("sign/")} == set(PICTURES)
    for picture in PICTURES:
        before, after = (pygame.image.tobytes(drawn(f"sign/{picture}/{n}"), "RGBA") for n in (0, 1))
        assert before != after, picture


@pytest.mark.parametrize("tile", toy_tiles(), ids=lambda tile: tile.name)
def test_tiled_has_a_picture_of_each_class_at_its_size(tile):
    picture = pygame.image.load(LEVELS / "tilesets" / "things" / f"{tile.name}.png")
    assert picture.size == (tile.box.width // 100, tile.box.height // 100)
