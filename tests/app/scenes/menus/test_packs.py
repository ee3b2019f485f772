"""Packs and one's own levels, through the real screens."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.app.lab.files import LabFiles
from game.app.saves.saves import Saves
from game.app.scenes.pack import PackScene
from game.app.scenes.play import PlayScene
from game.app.scenes.title import TitleScene
from game.app.scenes.tree_house import TreeHouseScene
from game.feels import load_feel
from game.prover.store import stored_route
from game.tiled import load_map
from game.view.sound.names import music_file
from tests.app.scenes.menus import toy_house
from tests.app.scenes.menus.players import EVERYONE, Keyboard, routes
from tests.app.yard import enter, run_right
from tests.packs.building import packed, write_pack
from tests.tiled.maps import RED, point, properties, write_image, write_level


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine").mkdir()
    for name in "abc":
        (tmp_path / "mine" / f"{name}.tmx").write_text(toy_house.MAP.format(title=name))
    return write_pack(tmp_path / "mine", ["b.tmx", "a.tmx"])


def drop(game, file):
    game.drop(file)
    game.catch_up()
    return game.scene


def previews(game):
    """Wait for every card's picture, and return the cards by the last part of their names."""
    for _ in range(12):
        game.catch_up()
    game.picture()
    return {widget.name.split("/")[-1]: widget for widget in game.scene.menu.widgets}


@pytest.mark.parametrize("device", EVERYONE)
def test_a_dropped_pack_is_played_through_in_its_own_order(game, mine, device):
    player, scene = device(game), drop(game, packed(mine))
    assert [name.split("/")[-1] for name in routes(scene.menu)] == ["b.tmx", "back", "remove"]
    player.confirm()
    assert player.finish_level().session.loaded.title == "b"
    player.choose("next")
    assert player.finish_level().session.loaded.title == "a"
    player.choose("next")
    assert isinstance(game.scene, PackScene) and game.scene.cheering
    assert previews(game)["a.tmx"].progress.stars == {2}
    player.choose("back")
    assert game.scene.menu.focus.finished == 2
    assert game.app.campaign.resume(game.app.profile).key == "playroom-1"


def test_progress_outlives_a_newer_copy_and_removal(game, mine):
    player = Keyboard(game)
    drop(game, packed(mine))
    player.confirm()
    player.finish_level()
    player.choose("map")
    assert game.scene.menu.focus.label == "a"
    newer = packed(write_pack(mine, ["c.tmx", "b.tmx", "a.tmx"]))
    drop(game, newer)
    assert "progress is kept" in " ".join(game.app.notices)
    player.choose("remove", "no", "remove", "yes")
    assert isinstance(game.scene, TreeHouseScene)
    assert list(game.app.campaign.own_folder.iterdir()) == []
    drop(game, newer)
    cards = previews(game)
    assert [cards[f"{name}.tmx"].progress.finished for name in "cba"] == [False, True, False]


def test_a_damaged_pack_gets_a_notice_and_leaves_the_screen_as_it_was(game, mine):
    (file := packed(mine)).write_bytes(file.read_bytes()[:-40])
    assert isinstance(drop(game, file), TitleScene)
    assert "damaged or cut short" in " ".join(game.app.notices)


def test_a_pack_brings_its_music_and_picture_and_a_level_its_own_music_and_feel(game, mine):
    shutil.copy(music_file("attic"), mine / "tune.ogg")
    write_image(mine / "cover.png", [[RED]], 40)
    write_level(mine, before=properties(music="kitchen", feel="sharp"), name="a.tmx")
    scene = drop(
        game, packed(write_pack(mine, ["b.tmx", "a.tmx"], music="tune.ogg", picture="cover.png"))
    )
    player, tracks = Keyboard(game), [game.app.sound.track]
    player.choose("back")
    (card,) = (card for name, card in previews(game).items() if name != "back")
    assert game.picture().get_at(card.window.center)[0] > 240
    player.confirm()
    player.confirm()
    tracks.append(game.app.sound.track)
    player.finish_level()
    player.choose("next")
    assert [*tracks, game.app.sound.track] == [scene.pack.folder / "tune.ogg"] * 2 + ["kitchen"]
    assert isinstance(game.scene, PlayScene) and game.scene.session.feel_name(0) == "sharp"
    assert game.app.profile.feels[0] == "gentle"


def test_a_makers_own_pack_cannot_be_removed_and_its_drafts_stay_in_view(game, mine):
    shutil.copytree(mine, game.app.campaign.own_folder / "mine")
    Keyboard(game).choose("map", "own")
    assert list(routes(game.scene.menu))[:2] == ["own/mine", "own/mine/c.tmx"]
    game.press("space")
    assert set(routes(game.scene.menu)) == {"own/mine/b.tmx", "back"}


def test_cards_show_each_level_or_that_it_is_broken_or_its_proof_stale(game):
    folder = game.app.campaign.own_folder
    run_right(write_level(folder, name="edited.tmx")).save(folder / "proofs/edited/gentle.replay")
    write_level(folder, point("gem", 600, 700), name="edited.tmx")
    write_level(folder, point("wlaker", 600, 784), name="typo.tmx")
    (folder / "odd").mkdir()
    (folder / "odd" / "pack.toml").write_text("levels = oops")
    Keyboard(game).choose("map", "own")
    cards = previews(game)
    assert (
        cards["edited.tmx"].preview.picture and "since it was proved" in cards["edited.tmx"].trouble
    )
    assert "wlaker" in cards["typo.tmx"].trouble and "not TOML" in cards["odd"].fault


def test_finishing_a_level_of_ones_own_offers_to_keep_the_run_as_its_proof(game, mine):
    level = Path(shutil.copy(mine / "a.tmx", game.app.campaign.own_folder))
    player = Keyboard(game)
    player.choose("map", "own", "own/a.tmx")
    results = player.finish_level()
    game.picture()
    assert results.result.medal_times is None and results.menu.focus.name != "keep"
    player.choose("keep")
    route = stored_route(load_map(level), "standard")
    assert (route.finish(), route.finished) == ([], results.result.ticks)
    assert results.result.medal == game.app.profile.progress("own/a.tmx").medal == 3
    assert Saves(game.app.saves.folders, print).profile.progress("own/a.tmx").medal == 3
    player.choose("again")
    assert "keep" not in routes(player.finish_level().menu)
    drop(game, packed(mine))
    player.confirm()
    assert "keep" not in routes(player.finish_level().menu)


def test_a_feel_saved_from_the_lab_is_picked_in_the_game_and_named_by_a_map(game, monkeypatch):
    monkeypatch.setenv("LEEWAY_HOME", str(game.home))
    files, player = LabFiles(game.app.ui, game.app.saves.folders.lab), Keyboard(game)
    for ticks in (3, 4):
        files.save_feel(replace(load_feel("standard"), coyote_ticks=ticks))
    player.confirm()
    play, picked = game.wait_for(PlayScene), []
    player.pause()
    for name in ("own-1", "own-1", "sharp-1", "own-1"):
        player.choose(name)
        picked.append(play.session.attempt.run.feels[0].coyote_ticks)
    assert picked == [3, 4, 6, 3]
    game.relaunch()
    level = write_level(game.home, before=properties(feel="My-Feel-2"))
    for path, ticks in ((game.app.campaign.levels[0].path, 3), (level, 4)):
        assert enter(game, path).session.attempt.run.feels[0].coyote_ticks == ticks
