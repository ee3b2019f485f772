from game.app.destinations import ToLab
from game.app.scenes.find_my_feel import FindMyFeelScene
from game.replay import open_replay
from game.tiled import load_map
from tests.tiled.maps import point, properties, write_level


def test_the_lab_opens_on_any_level_with_a_station_at_each_checkpoint(driver, tmp_path):
    flags = [point("checkpoint", 500 + 80 * n, 784, id=10 + n) for n in range(11)]
    path = write_level(tmp_path, *flags, before=properties(feel="sharp"), name="my castle.tmx")
    driver.app.go(ToLab(folder=tmp_path / "tests", loaded=load_map(path)))
    lab = driver.scene
    assert (lab.playground.run.feel.name, lab.playground.run.now.player.x) == ("sharp", 20_000)
    driver.hold("right", "space", frames=12)
    driver.press("t")
    test = open_replay(tmp_path / "tests" / "my castle-1.replay")
    assert (test.finish(), test.count("jump"), test.loaded.path.resolve()) == ([], 1, path)
    driver.press("leftbracket")
    driver.picture()
    shown = [widget.name for widget in lab.menu.widgets if widget.name.startswith("station")]
    assert (lab.playground.run.now.player.x, shown) == (130_000, ["station-11", "station-12"])
    driver.press("f")
    assert isinstance(driver.scene, FindMyFeelScene) and driver.scene.playground.is_lab
