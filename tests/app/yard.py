"""A small level to play in tests, and a campaign made of it."""

from game.app.destinations import ToPlay
from game.app.play.session import PlaySession
from game.feels import load_feel
from game.prover import store
from game.prover.prove import prove
from game.prover.replays import write_outcome
from game.replay import Playback, Recorder, parse_replay
from game.sim.buttons import RIGHT
from game.tiled import load_map
from tests.tiled.maps import point, write_level

TACKS = point("spikes", 60, 784, id=20)
"""Behind the start: run left to be hurt."""
CHECKPOINT = point("checkpoint", 700, 784, id=21)
TREASURE = point("gem", 900, 700, id=22) + point("star", 1100, 700, id=23)
HIGH_STAR = point("star", 1100, 100, id=24)


def write_yard(folder, *more, name="playroom-1.tmx"):
    """Holding right finishes it in about three seconds."""
    return write_level(folder, TACKS, CHECKPOINT, HIGH_STAR, TREASURE, *more, name=name)


def enter(driver, path):
    """Play a map as the first level of the campaign."""
    app = driver.app
    driver.frame(0)  # hear keys let go in the last level
    app.campaign.set_levels([path])
    assert app.router.open_level(app.campaign.levels[0])
    return driver.scene


def try_out(driver, path, **options):
    """Play a map as `leeway play` does."""
    app = driver.app
    app.go(ToPlay(PlaySession(app.ui, app.saves, load_map(path), **options)))
    return driver.scene


def run_to_goal(driver, play):
    driver.down("right")
    for _ in range(1000):
        driver.wait()
        if play.world.finished:
            driver.up("right")
            return play.world.finished
    raise AssertionError("the goal was not reached")


def run_right(path):
    """A recording of holding right as far as the goal."""
    run = Recorder(load_map(path).level, path, [load_feel("standard")])
    while not run.world.finished:
        run.step([RIGHT])
    return run


def assert_replays(play):
    assert_run_replays(play.session.attempt.run, play.session.loaded)


def assert_run_replays(run, loaded):
    """Its recording, read back and run with no window, comes to the very same world."""
    folder = loaded.path.parent
    # The map may have been edited or spoilt since, so the replay is given the one that was played.
    playback = Playback(parse_replay(run.text(folder), folder / "run.replay"), loaded)
    failures = playback.finish()
    assert not failures, failures
    assert (playback.world, playback.digest.total) == (run.world, run.digest.total)


_OUTCOMES = {}


def store_proofs(path):
    """Prove a level on standard, and keep the proofs where the game looks for them."""
    loaded, feel = load_map(path), load_feel("standard")
    if (digest := loaded.level.digest) not in _OUTCOMES:
        _OUTCOMES[digest] = prove(loaded.level, feel)
    write_outcome(_OUTCOMES[digest], loaded, feel, store.folder_of(path), feel.name)
