"""Four players on four pads, from the title screen on."""

import pytest

from game.app.destinations import ToTitle
from game.app.scenes.play import PlayScene
from game.app.scenes.results import ResultsScene
from game.paths import shipped_levels
from game.prover.store import stored_route
from game.replay import Playback, read_replay
from game.sim.buttons import GRAB, JUMP, UP, names
from game.tiled import load_map
from tests.app.yard import assert_replays

BUTTONS = {"jump": "a", "grab": "x"}


class Sofa:
    """Four pads. Each holds just what it is told to."""

    def __init__(self, driver):
        self.driver = driver
        self.pads = [driver.plug() for _ in range(4)]
        self._held = [0] * 4

    def hold(self, *buttons):
        for pad, before, now in zip(self.pads, self._held, buttons, strict=True):
            for press, changed in ((pad.up, before & ~now), (pad.down, now & ~before)):
                for name in names(changed):
                    press(BUTTONS.get(name, f"dp{name}"))
        self._held = buttons
        self.driver.frame()


def guest(number, tick):
    """Joins with a jump, and then grabs now and then."""
    if tick < 20 * number:
        return 0
    return JUMP if tick < 20 * number + 8 else GRAB * (tick % 60 == 15 * number)


def play_the_first_level(driver):
    """The first player follows the proof with their hands up. Yields after each frame."""
    driver.app.go(ToTitle())
    sofa, proof = Sofa(driver), stored_route(load_map(shipped_levels()[0]), "gentle")
    sofa.pads[0].tap("a")
    tick = 0
    while not proof.done:
        sofa.hold(proof.buttons[0] | UP * (tick > 200), *(guest(n, tick) for n in (1, 2, 3)))
        proof.advance()
        tick += 1
        yield sofa
    sofa.hold(0, 0, 0, 0)


@pytest.mark.slow
def test_four_pads_go_from_the_title_through_a_level_with_a_carry_and_it_replays(driver, tmp_path):
    carried = 0
    for sofa in play_the_first_level(driver):
        play = driver.scene
        assert isinstance(play, PlayScene)
        carried += sum(player.mode == "ride" for player in play.world.players) == 3
        pads = sofa.pads
    assert [seat.device for seat in driver.app.seats] == [pad.device for pad in pads]
    assert carried > 600
    results = driver.wait_for(ResultsScene)
    assert results.awards[0].title == "Strong arms"
    assert len(set(results.awards.values())) == 4

    assert_replays(play)
    run = play.session.attempt.run
    run.save(tmp_path / "four.replay")
    again = Playback(read_replay(tmp_path / "four.replay"), play.session.loaded)
    assert not again.finish()
    assert (again.finished, again.count("board")) == (run.finished, run.count("board"))

    driver.relaunch()
    assert driver.app.profile.has_carried
    assert list(driver.app.profile.levels["playroom-1"].records) == ["+".join(["gentle"] * 4)]
