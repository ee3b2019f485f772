import pytest

from game.app import loop
from game.app.app import App
from game.app.play.session import PlaySession
from game.app.saves.folders import Folders
from game.app.saves.saves import Saves
from game.app.scenes.play import PlayScene
from game.replay import open_replay
from game.tiled import load_map


def test_a_crash_writes_the_replay_that_led_to_it_says_where_and_still_saves(tmp_path, yard):
    class Doomed(PlayScene):
        def background_tick(self):
            assert self.ui.ticks < 10, "the game is not being played"

        def tick(self):
            super().tick()
            self.ui.settings.music = 5
            if self.world.tick == 3:
                raise ZeroDivisionError

    def begin(app):
        app.scenes.go(Doomed(app.ui, PlaySession(app.ui, app.saves, load_map(yard))))

    folders = Folders(tmp_path, tmp_path)
    with pytest.raises(ZeroDivisionError) as crash:
        loop.run(App(folders), begin)
    replay, details = sorted(folders.crashes.iterdir())
    assert str(replay) in crash.value.__notes__[0]
    assert "ZeroDivisionError" in details.read_text()
    playback = open_replay(replay)
    assert (playback.finish(), playback.ticks) == ([], 3)
    assert Saves(folders, print).settings.music == 5
