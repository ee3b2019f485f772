"""`leeway prove` with a run of one's own, and as a gate for a maker's CI."""

import shlex

import pytest

import game
from game.cli.main import main
from game.commands import leeway
from game.prover.store import stored_route
from game.tiled import load_map
from tests.cli.test_prove import gap, prove, results
from tests.tiled.maps import item, objects, point, properties, write_level, write_map

LEAP = "200 right until x > 760\n45 right jump\n200 right until goal\n"


def run_of(level, body=LEAP, feel="standard"):
    file = level.with_suffix(".replay")
    file.write_text(f"leeway-replay 1\nlevel {level.name}\nfeel {feel}\n{body}")
    return file


@pytest.fixture
def blind(monkeypatch):
    """A prover that explores nothing, and so can finish no level by itself."""
    monkeypatch.setattr("game.prover.survey._EFFORT", 0)
    monkeypatch.setattr("game.prover.survey._SPELL", 0)


def test_a_run_has_the_slack_that_the_prover_finds_for_the_same_jump(tmp_path, capsys):
    level = gap(tmp_path, 6)
    _, (found,) = results(capsys, level, "--feel", "standard")
    skipping = "9 jump\n99 until land\n1\n" + LEAP + "50"
    code, (own,) = results(capsys, level, "--with", run_of(level, skipping))
    assert (code, own["verdict"], own["own_run"], found["own_run"]) == (0, "proved", True, False)
    assert own["slack"] == pytest.approx(found["slack"], abs=1)
    route = stored_route(load_map(level), "gentle")
    assert (route.finish(), route.count("jump"), route.finished) == ([], 2, own["ticks"])


def test_a_kept_run_outlives_later_proofs_and_edits_that_it_survives(tmp_path, capsys, blind):
    level, again = gap(tmp_path, 6), ("--feel", "standard", "--save")
    assert prove(capsys, level, *again)[0] == 1
    assert prove(capsys, level, "--with", run_of(level))[0] == 0
    gap(tmp_path, 6, point("gem", 400, 700))
    assert not stored_route(load_map(level), "standard")
    assert prove(capsys, level, *again)[0] == 0
    assert stored_route(load_map(level), "standard") and game.prove(level).findings["own_run"]
    code, printed = prove(capsys, gap(tmp_path, 11), *again)
    assert code == 1 and "no longer finishes" in printed.err
    assert (tmp_path / "proofs/gap/standard-played.replay").is_file()


def test_a_run_counts_from_its_last_restart_and_may_have_falls_in_it(tmp_path, capsys, blind):
    level = gap(tmp_path, 6, point("checkpoint", 400, 784))
    body = "30 right\n18 restart\n300 right until respawn\n" + LEAP
    code, (row,) = results(capsys, level, "--with", run_of(level, body, "sharp"))
    loaded = load_map(level)
    route = stored_route(loaded, "sharp")
    assert (code, row["feel"], route.finish()) == (0, "sharp", [])
    assert [route.count(event) for event in ("restart", "hurt", "goal")] == [0, 1, 1]
    onward = stored_route(loaded, "sharp", loaded.level.indices("checkpoint")[0])
    assert onward.world.checkpoint is not None and onward.finish() == [] and onward.finished


def test_a_run_on_other_numbers_is_not_stored_under_a_shipped_feels_name(tmp_path, capsys, blind):
    level = gap(tmp_path, 11)
    body = "set gravity 0.4\n" + LEAP.replace("45", "99")
    _, (row,) = results(capsys, level, "--with", run_of(level, body))
    assert row["feel"] == "custom" and main(["replay", row["replay"]]) == 0


@pytest.mark.parametrize(
    ("body", "code", "told"),
    [
        ("300 right", 1, "does not reach the goal in its 300 ticks"),
        ("from 1300 784\n99 right", 2, "does not begin at the start"),
        ("feel sharp sharp\n" + LEAP, 2, "2 players"),
        ("9 right\nfeel sharp\n" + LEAP, 2, "change during it"),
        ("level-digest 0\n" + LEAP, 2, "an earlier layout"),
        ("200000", 2, "30 minutes"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_run_that_proves_nothing_stores_nothing(tmp_path, capsys, body, code, told):
    level = gap(tmp_path, 6)
    exit_code, printed = prove(capsys, level, "--with", run_of(level, body))
    assert (exit_code, told in printed.err) == (code, True)
    assert not (tmp_path / "proofs").exists()


def test_min_slack_fails_a_tighter_jump_and_strict_a_lost_star(tmp_path, capsys, blind):
    level = gap(tmp_path, 6, point("star", 300, 30))
    _, (row,) = results(capsys, level, "--with", run_of(level))
    for words, told in (
        (["--min-slack", row["slack"]], None),
        (["--min-slack", row["slack"] + 1], f"its slack is {row['slack']}"),
        (["--strict"], "star 1 was not reached"),
    ):
        code, printed = prove(capsys, level, "--feel", "standard", *words)
        assert (code, told in printed.err) == (1, True) if told else code == 0


@pytest.mark.slow
def test_strict_fails_a_trap_and_a_route_over_the_top_and_passes_a_sound_level(tmp_path, capsys):
    boxes = [(0, 784, 1680, 168), (0, 224, 500, 56), (560, 0, 700, 56), (900, 56, 56, 728)]
    ground = [item("solid", x, y, id=x + y, width=w, height=h) for x, y, w, h in boxes]
    things = objects(point("start", 300, 224, id=1), point("goal", 1600, 784, id=2), *ground)
    level = write_map(tmp_path, properties(feel="standard"), things)
    code, printed = prove(capsys, level)
    assert code == 0 and "! a route goes above the top" in printed.out
    code, printed = prove(capsys, level, "--strict", "--json")
    assert code == 1 and "it has a trap" in printed.err and "above the top" in printed.err
    _, (row,) = results(capsys, level)
    assert row["above_top"][1] <= 0 and main(["replay", row["traps"][0]["replay"]]) == 0
    assert prove(capsys, gap(tmp_path, 4), "--feel", "sharp", "--strict")[0] == 0


def test_places_are_given_in_the_maps_own_tiles_and_pixels(tmp_path, capsys, blind):
    floor = item("solid", 0, 384, width=900, height=32)
    things = [point("start", 96, 384, id=1), point("goal", 400, 384, id=2), point("star", 75, 40)]
    level = write_map(tmp_path, properties(scale=1.5), objects(*things, floor), tile=32)
    _, printed = prove(capsys, level, "--with", run_of(level, "99 right"))
    assert "star 1 at (2.3, 1.2) tiles = (75, 40) px" in printed.out


def renew(level, capsys):
    """Run the command that `check` gives, after which it must be content."""
    capsys.readouterr()
    main(["check", str(level)])
    told, command = capsys.readouterr().err.split(f"Renew it: {leeway()} ")
    words = [word.strip("'\"") for word in shlex.split(command, posix=False)]
    assert main([*words, "--jobs", "1"]) == 0
    main(["check", str(level)])
    assert "no mistakes" in capsys.readouterr().out
    return told


def test_the_command_given_for_a_stale_proof_renews_it_on_any_feel(tmp_path, capsys, blind):
    (tmp_path / "my moon.toml").write_text("gravity = 0.5")
    level = write_level(tmp_path, before=properties(feel="my moon.toml"))
    (tmp_path / "gone.toml").write_text("gravity = 1")
    for feel in ("literal", "gone.toml", '"my moon.toml"'):
        assert prove(capsys, level, "--with", run_of(level, "300 right", feel))[0] == 0
    (tmp_path / "gone.toml").unlink()
    write_level(tmp_path, point("gem", 600, 700), before=properties(feel="my moon.toml"))
    assert "stale on gone, literal, my moon: the level has changed" in renew(level, capsys)
    (tmp_path / "my moon.toml").write_text("gravity = 0.6")
    assert "stale on my moon: that feel has changed" in renew(level, capsys)
