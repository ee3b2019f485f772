"""The card and software draw the same game: every screen, and a level of each room."""

import pkgutil
import shutil
from importlib import import_module
from threading import Event

import pygame
import pytest

from game.app import scenes
from game.app.destinations import (
    ToFindMyFeel,
    ToGallery,
    ToHold,
    ToHouse,
    ToLab,
    ToMakerPause,
    ToRebind,
    ToReplays,
    ToShowMe,
    ToTitle,
)
from game.app.scene import Scene
from game.app.scenes.advice import AdviceScene
from game.cli.new import STARTER
from game.paths import LEVELS, find_level, shipped_levels
from game.prover.store import stored_route
from game.sim.buttons import JUMP, RIGHT
from game.tiled import load_map
from game.view.camera import SIZE
from game.view.canvas import SurfaceCanvas
from game.view.stage import Stage
from tests.app.driver import Driver
from tests.app.scenes.menus.players import Keyboard, pass_levels
from tests.card import colours, easels, opengl, unlike
from tests.packs.building import packed, write_pack
from tests.tiled.maps import properties
from tests.view.show import Show

SMALL, FULL_HD, ULTRA_HD = (960, 540), (1920, 1080), (3840, 2160)
slow = pytest.mark.slow


def assert_alike(card, software, name):
    assert unlike(card, software, 32) < 0.002, name
    assert abs(colours(card) - colours(software)).mean() < 4, name
    assert colours(card).std() > 10, f"{name} is blank"


def installing(game, pack):
    """Pauses while a pack waits to be installed, and again at its map."""
    looked = Event()
    game.app.preloader.worker.submit(looked.wait)
    try:
        game.drop(pack)
        yield
    finally:
        looked.set()
    for _ in range(6):
        game.catch_up()
    yield


def tour(game, pack):
    """Opens every screen in turn, and pauses at each."""
    player, app = Keyboard(game), game.app
    pass_levels(game, 19)
    ways = (
        ("profiles", "erase-1"),
        ("help",),
        ("languages",),
        ("map", "own"),
        ("options", "controls"),
    )
    for way in ways:
        app.go(ToTitle())
        for name in way:
            player.choose(name)
            yield
    app.profile.visit("playroom-1").gems = 900
    app.profile.visit("playroom-1").stars = {0, 1, 2}
    app.go(ToHouse())
    for names in (
        ("playroom",),
        ("wardrobe", "hat/crown", "paint", "paint/tiger"),
        ("back", "toy-shelf"),
    ):
        player.choose(*names)
        game.wait(120)
        yield
    app.go(ToTitle())
    app.go(ToHold("erase", "Erase Bear?", print))
    game.hold("space", frames=30)
    yield
    app.go(ToRebind("left", "jump", 0))
    yield
    app.go(ToTitle())
    yield from installing(game, pack)
    app.go(ToLab())
    game.hold("right", "space", frames=20)
    game.press("tab")
    yield
    app.go(ToFindMyFeel(game.scene.playground, print))
    yield
    while not isinstance(game.scene, AdviceScene):
        game.press("space")
    yield
    app.go(ToReplays([stored_route(load_map(app.campaign.levels[0].path), "standard")]))
    yield
    app.go(ToTitle())
    yield
    player.confirm()
    session = game.scene.session
    app.notices.post("A pad was unplugged.", "pad")
    game.press("f3")
    yield
    for destination in (ToShowMe(session), ToMakerPause()):
        app.go(destination)
        yield
        game.click((20, 500))
    player.pause()
    yield
    player.choose("resume")
    player.finish_level()
    game.wait(90)
    yield
    player.choose("next", skipping=False)
    for _ in range(2):  # a close shot, and a wide one
        game.wait(200)
        yield
    game.press("escape")
    game.wait(140)
    yield
    app.go(ToGallery())
    yield


def sent_in_a_frame(game):
    textures = game.app.window.canvas.textures
    before = textures.uploaded
    game.frame(draw=True)
    return textures.uploaded - before


def every_scene():
    names = (f"{scenes.__name__}.{each.name}" for each in pkgutil.iter_modules(scenes.__path__))
    return {
        kind
        for name in names
        for kind in vars(import_module(name)).values()
        if isinstance(kind, type) and issubclass(kind, Scene) and kind.__module__ == name
    }


@slow
@pytest.mark.parametrize("size", [SMALL, SIZE, FULL_HD, ULTRA_HD])
def test_every_screen_looks_the_same_and_stays_on_the_card(toy_levels, tmp_path, monkeypatch, size):
    monkeypatch.setattr("game.app.app.shipped_levels", lambda: toy_levels)
    seen, mine = set(), tmp_path / "mine"
    mine.mkdir()
    shutil.copy(toy_levels[0], mine / "a.tmx")
    with opengl():
        game = Driver(tmp_path / "home")
        try:
            window = game.app.window
            window.resize(size)
            for _ in tour(game, packed(write_pack(mine, ["a.tmx"]))):
                game.wait(30)
                game.app.draw()
                while window.canvas.work():
                    pass
                card = game.picture()
                software = pygame.Surface(card.size, 0, 32)
                game.app.paint(SurfaceCanvas(software, window.canvas.scale, SIZE))
                assert window.on_card
                assert_alike(card, software, type(game.scene).__name__)
                sent = min(sent_in_a_frame(game) for _ in range(2))  # One may hold a first blink.
                assert sent < 0.02 * size[0] * size[1], type(game.scene).__name__
                seen.add(type(game.scene))
        finally:
            game.close()
    assert seen == every_scene(), "a new screen needs a stop on the tour"


@pytest.mark.parametrize("room", sorted({p.stem.partition("-")[0] for p in shipped_levels()}))
@pytest.mark.parametrize(
    ("scale", "zoom"),
    [(0.6, 1), (1, 1), (1.148, 0.8), (1, 1.3), (2.297, 1)],
)
@slow
def test_a_level_of_each_room_looks_the_same(room, scale, zoom):
    loaded = load_map(find_level(f"{room}-5"))
    run, ghost = (stored_route(loaded, feel) for feel in ("standard", "gentle"))
    stage = Stage(loaded, run.world, run.feels)
    stage.camera.zoom = zoom
    with easels() as make:
        both = [make(back_end, SIZE, scale) for back_end in ("card", "software")]
        for tick in range(1, 1001):
            events = run.advance()
            ghost.advance()
            stage.show_ghost("best", ghost.world)
            stage.tick(run.world, events, run.feels)
            if tick % 500 == 0:
                pictures = [easel.frame(lambda canvas: stage.draw(canvas, 0.5)) for easel in both]
                assert_alike(*pictures, f"tick {tick}")


@slow
@pytest.mark.parametrize("scale", [0.6, 1.148])
def test_living_scenery_in_the_dark_and_the_rain_looks_the_same(tmp_path, scale):
    starter = STARTER.read_text(encoding="utf-8").replace('"../', f'"{LEVELS.as_posix()}/')
    air = properties(darkness=0.7, weather="rain leaves", wind=0.5).removesuffix("</properties>")
    (tmp_path / "night.tmx").write_text(starter.replace("<properties>", air, 1), encoding="utf-8")
    show = Show(load_map(tmp_path / "night.tmx")).play(80, RIGHT).play(14, RIGHT | JUMP)
    with easels() as make:
        both = [make(back_end, SIZE, scale) for back_end in ("card", "software")]
        pictures = [easel.frame(lambda canvas: show.stage.draw(canvas, 0.5)) for easel in both]
        assert_alike(*pictures, "the starter at night")
