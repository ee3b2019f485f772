import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from game.cli.main import main
from game.paths import shipped_levels
from game.prover import store
from game.replay import Playback, read_replay
from game.tiled import load_map
from tests.tiled.maps import point, write_level

SAMPLE = Path(__file__).parents[1] / "samples" / "findings-1.json"
each_shipped_level = pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.slow] * (not path.stem.endswith("-1")))
        for path in shipped_levels()
    ],
)
loaded = cache(load_map)


def stored(path, feel):
    proof = store.find(path, loaded(path).level, feel)
    if proof is None:
        command = store.refresh_command(path)
        pytest.fail(f"{path.name} has changed since it was proved. Run: {command}", pytrace=False)
    return proof


def replays(path, feel):
    """Every replay that the findings promise."""
    proof = stored(path, feel)
    parts = ["", *(f"checkpoint-{each.number}" for each in proof.findings.checkpoints)]
    parts += [f"star-{each.number}" for each in proof.findings.stars if each.route]
    return [proof.folder / store.replay_name(feel, part) for part in parts]


def check(path, replay):
    failures = Playback(read_replay(replay), loaded(path)).finish()
    assert not failures, f"{failures[0]}. Run: {store.refresh_command(path)}"


@each_shipped_level
def test_a_shipped_level_has_not_changed_since_it_was_proved(path):
    for feel in store.PROVED_FEELS:
        assert stored(path, feel).findings.proved
        assert all(replay.is_file() for replay in replays(path, feel))
        assert (store.folder_of(path) / store.guide_name(feel)).is_file()
    check(path, stored(path, "standard").replay())


@pytest.mark.slow
@each_shipped_level
def test_every_stored_proof_still_plays(path):
    for feel in store.PROVED_FEELS:
        for replay in replays(path, feel):
            check(path, replay)


def test_a_saved_proof_is_found_until_play_is_changed(tmp_path):
    path = write_level(tmp_path, point("checkpoint", 700, 784))
    assert not store.find(path, load_map(path).level, "sharp")
    main(["prove", str(path), "--feel", "sharp", "--save"])

    level = load_map(path).level
    proof = store.find(path, level, "sharp")
    assert read_replay(proof.replay()).ticks == proof.ticks
    assert read_replay(proof.replay(level.indices("checkpoint")[0])).checkpoint == 1

    write_level(tmp_path, point("checkpoint", 700, 784), point("sign", 400, 784, id=51))
    assert store.find(path, load_map(path).level, "sharp")
    write_level(tmp_path, point("checkpoint", 701, 784))
    assert not store.find(path, load_map(path).level, "sharp")


def test_saving_again_removes_the_replays_of_checkpoints_that_have_gone(tmp_path):
    path = write_level(tmp_path, point("checkpoint", 700, 784))
    main(["prove", str(path), "--feel", "sharp", "--save"])
    (store.folder_of(path) / "sharp-mine.replay").touch()
    main(["prove", str(write_level(tmp_path)), "--feel", "sharp", "--save"])
    kept = sorted(file.name for file in store.folder_of(path).iterdir())
    assert kept == ["sharp-guide.json", "sharp-mine.replay", "sharp.json", "sharp.replay"]


def test_the_sample_of_version_1_opens_whole():
    findings = store.read_findings(SAMPLE)
    assert findings.route.tightest.button == "jump"
    assert findings.checkpoints[0].keys == ("gold",)
    assert findings.stars[0].hurts
    assert findings.traps[0].lacking == ("gold",)
    assert findings.untouched_gems == ((3.5, 1.5),)
    assert findings.stretches == [300, 900]


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b"\xff", b'{"version": 2}'])
def test_damaged_findings_count_as_none(tmp_path, damage):
    (tmp_path / "findings.json").write_bytes(damage)
    assert store.read_findings(tmp_path / "findings.json") is None


def test_reading_proofs_loads_no_search_code():
    code = "import sys, game.prover.store; print(*sorted(m for m in sys.modules if 'prover.' in m))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert loaded.split() == [
        f"game.prover.{each}" for each in ("findings", "guide", "progress", "store")
    ]
