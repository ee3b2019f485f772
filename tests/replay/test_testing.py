"""The lines that make a replay a sturdy test: `until`, `tick`, `repeat`, margins and objects."""

import pytest

from game.errors import InputError
from game.replay import Playback, parse_replay
from game.replay.scrubber import Scrubber
from tests.sim.build import REPLAYS, floor, level, play, playback, ticks_of, toy
from tests.tiled.maps import item, objects, point, write_map

FLAT = level(floor())


def on_chasm(script):
    text = "leeway-replay 1\nlevel chasm.tmx\n" + script.replace(";", "\n")
    return Playback(parse_replay(text, REPLAYS / "x.replay"))


def problems(script):
    return [(f.line, f.tick, f.problem) for f in playback(FLAT, script).finish()]


def test_until_stops_on_the_tick_of_its_event():
    (landing,) = ticks_of("land", FLAT, "100 jump")
    run = play(FLAT, f"600 jump until land; expect tick == {landing}; 2; expect land == 1")
    assert (run.ticks, run.done, run.expectations) == (landing + 2, True, 3)


def test_until_waits_for_a_new_event_and_may_have_it_on_its_last_tick():
    (landing,) = ticks_of("land", FLAT, "100 jump")
    assert problems(f"{landing} jump until land; 5 UNTIL Land") == [
        (4, landing + 5, "expected land within 5 ticks, but it did not come")
    ]


def test_until_takes_a_player_or_a_comparison():
    play(FLAT, "feel sharp sharp; 1 jump; 9 jump | jump until player 2 jump; expect tick == 2")
    play(FLAT, "600 right until x > 400; expect x == 404 +- 4")
    assert problems("3 until grounded == false") == [
        (3, 3, "expected grounded == false within 3 ticks, but it was true")
    ]


def test_tick_and_finished_count_on_through_a_restart():
    course = level(floor(), toy("goal", 600, 1000))
    (goal,) = ticks_of("goal", course, "100 right")
    run = play(
        course, f"18 restart until restart; 600 right until goal; expect tick == {goal + 18}"
    )
    assert (run.finished, run.world.finished) == (goal + 18, goal)


def test_a_repeat_plays_as_its_lines_written_out():
    nested = play(FLAT, "repeat 2; 4 left; Repeat 3; 1 jump; 99 right until land; end; End")
    spelt = play(FLAT, ("4 left;" + "1 jump; 99 right until land;" * 3) * 2)
    assert (nested.world, nested.ticks, nested.count("jump")) == (spelt.world, spelt.ticks, 6)


def test_a_failure_in_a_block_names_its_round():
    assert problems("repeat 3; 1; expect tick != 2; end") == [
        (5, 2, "expected tick != 2, but it was 2 (round 2 of 3)")
    ]


@pytest.mark.parametrize("margin", ["+- 1.5", "+-1.5", "± 1.5", "+/- 1.5", "WITHIN 1.5"])
def test_a_margin_includes_its_ends(margin):
    play(FLAT, f"expect x == 201.5 {margin}; expect x != 198.49 {margin}")
    assert problems(f"expect x == 201.51 {margin}") == [
        (3, 0, "expected x == 201.51 +- 1.5, but it was 200")
    ]


def test_a_replay_may_begin_at_an_object():
    assert on_chasm("from object 4; expect x == 1624; expect y == 728").finish() == []
    with pytest.raises(InputError, match="no object 99"):
        on_chasm("from object 99")


@pytest.mark.parametrize(
    ("script", "line", "told"),
    [
        ("30 until landed", 3, 'Did you mean "land"'),
        ("30 right until", 3, "until land"),
        ("30 until grounded", 3, "compared with"),
        ("0 until land", 3, "cannot read"),
        ("until land", 3, "number of ticks is missing"),
        ("expect x < 3 +- 1", 3, "cannot read"),
        ("repeat 2; 3", 3, "never ends"),
        ("end", 3, "no block"),
        ("repeat 0", 3, "at least once"),
        ("repeat 9; expect x > 0; end", 5, "no tick passes"),
        ("repeat 2; 1; join sharp; end", 5, "cannot be repeated"),
        ("repeat 9999; 9999; end", 5, "24 hours"),
        ("repeat 4000000; 1; expect x > 0; end", 6, "6,000,000 lines"),
        ("repeat 1;" * 21, 23, "20 deep"),
    ],
)
def test_a_mistake_names_its_line(script, line, told):
    with pytest.raises(InputError, match=told) as caught:
        on_chasm(script)
    assert caught.value.where.endswith(f":{line}")


def test_any_tick_can_be_gone_back_to():
    script = "repeat 20; 1 jump; 99 right until land; 15 left; end; join sharp; 9; expect tick < 9"
    run, worlds = playback(FLAT, script), []
    scrubber = Scrubber(run)
    while not run.done:
        worlds.append(run.world)
        run.advance()
    assert len(worlds) > 601 and playback(FLAT, script).length() == len(worlds)
    for tick in (601, 600, 299, 0, len(worlds) - 9, len(worlds) - 1):
        assert scrubber.at(tick).world == worlds[tick]
    assert (scrubber.at(-5).ticks, scrubber.at(10**6).world) == (0, run.world)
    assert scrubber.failures == run.finish() != []


def test_a_place_is_also_given_as_tiled_shows_it_if_the_maps_pixels_are_not_units(tmp_path):
    floor_ = item("solid", 0, 384, width=900, height=32)
    things = objects(point("start", 96, 384, id=1), point("goal", 800, 384, id=2), floor_)
    write_map(tmp_path, things, tile=32)
    text = "leeway-replay 1\nlevel level.tmx\nexpect x == 96"
    (failure,) = Playback(parse_replay(text, tmp_path / "x.replay")).finish()
    assert failure.problem.endswith("it was 168 units; Tiled shows that place as (96, 384) px")
