"""Magnets, the propeller and the winder: each move, its windows, and presses it leaves alone."""

import pytest

from game.replay.trace import trace_line
from game.sim.party import begin
from tests.sim.build import (
    GROUND,
    box,
    first_tick,
    floor,
    highest,
    history,
    last_tick,
    level,
    modes,
    play,
    ramp,
    ticks_of,
    toy,
)  # fmt: skip

JUMP_WINDOWS = [("standard", 8, 8), ("gentle", 16, 12), ("sharp", 6, 6), ("literal", 0, 0)]
each_feel = pytest.mark.parametrize(("feel", "coyote", "buffer"), JUMP_WINDOWS)
WALL = box(600, -3000, 700, GROUND)


def by_wall(gap=0, y=-1000, wall=WALL):
    return level(floor(), wall, start=(564 - gap, y), kit="magnets")


def test_magnets_slide_slowly_down_a_wall_only_while_it_is_pressed_against():
    play(by_wall(), "40 right; expect vy == 3; expect cling == 1; 10; expect vy > 10")
    play(
        level(floor(), WALL, start=(564, 0)),
        "40 right; expect vy == 26; 1 right jump; expect vy == 26",
    )


def test_magnets_hold_to_neither_ice_nor_the_edge_of_the_map_nor_a_slope_that_is_floor():
    play(by_wall(wall=toy("ice", 600, -3000, 700, GROUND)), "20 right; 1 jump; expect vy > 10")
    play(level(floor(), start=(36, 0), kit="magnets"), "20 left; 1 jump; expect vy > 10")
    hill = level(floor(), ramp(200, 900, GROUND, 300), start=(364, 800), kit="magnets")
    play(hill, "set buffer_ticks 0; 1 jump; 1; 1 jump; expect wall_jump == 0")


@pytest.mark.parametrize(("feel", "reach"), [("standard", 28), ("gentle", 44), ("literal", 0)])
def test_a_wall_jump_works_within_reach_of_the_wall(feel, reach):
    for gap, jumps in ((reach, 1), (reach + 0.01, 0)):
        play(by_wall(gap), f"feel {feel}; 5; 1 jump; expect wall_jump == {jumps}")


@each_feel
def test_a_wall_jump_works_through_both_windows_and_no_further(feel, coyote, buffer):
    header = f"feel {feel}; set wall_reach 28"
    far = by_wall(200)
    first = first_tick(far, f"{header}; 40 right", lambda me: me.x >= 53600) + 1
    assert ticks_of("wall_jump", far, f"{header}; {first - buffer - 1} right; 20 right jump") == [
        first
    ]
    assert ticks_of("wall_jump", far, f"{header}; {first - buffer - 2} right; 20 right jump") == []
    last = last_tick(by_wall(), f"{header}; 30 left", lambda me: me.x >= 53600) + 1
    for late, jumps in ((coyote, 1), (coyote + 1, 0)):
        play(
            by_wall(), f"{header}; {last + late - 1} left; 1 left jump; expect wall_jump == {jumps}"
        )


def test_neither_holding_toward_the_wall_nor_a_short_press_spoils_a_wall_jump():
    def flight(held):
        return [me[:2] for me, _ in history(by_wall(), f"20 right; 1 right jump; 23 {held}")]

    assert flight("right") == flight("left jump") == flight("")
    (_, from_y), (x, y) = flight("")[19], flight("")[-1]
    assert (56400 - x, from_y - y) == (24 * 760, 24912)


@pytest.mark.parametrize("tiles", [2, 3, 4, 5])
@pytest.mark.parametrize("steering", ["alternates", "holds one way", "holds nothing"])
def test_two_walls_up_to_five_tiles_apart_are_climbed(tiles, steering):
    shaft = level(
        floor(), WALL, box(0, -3000, 600 - 56 * tiles, GROUND), start=(564, GROUND), kit="magnets"
    )
    ways = {
        "alternates": ("left", "right"),
        "holds one way": ("right", "right"),
        "holds nothing": ("", ""),
    }
    hops = "".join(f"5 jump {way}; 19 {way};" for way in ways[steering])
    assert highest(shaft, f"20 jump; 1; {hops * 3}") > 1400


def test_one_wall_cannot_be_climbed():
    for feel in ("standard", "gentle"):
        assert (
            highest(
                by_wall(y=GROUND),
                f"feel {feel}; 22 right jump; 1 right;" + "1 right jump; 1 right;" * 200,
            )
            < 600
        )


@each_feel
def test_a_press_just_before_landing_beside_a_wall_is_a_jump_from_the_ground(feel, coyote, buffer):
    low = by_wall(y=600)
    (touchdown,) = ticks_of("land", low, f"feel {feel}; 40")
    for early, kind in ((buffer, "jump"), (buffer + 1, "wall_jump")):
        seen = history(low, f"feel {feel}; {touchdown - early}; 15 jump")
        assert [each for _, kinds in seen for each in kinds if each.endswith("jump")] == [kind]


def aloft(*more, y=0, kit="propeller"):
    return level(floor(), *more, start=(200, y), kit=kit)


def test_the_propeller_sinks_at_four_units_a_tick_and_leaves_the_rise_alone():
    play(aloft(), "20; 30 jump; expect vy == 4; expect glide == 1; 20; expect vy > 15")
    assert highest(aloft(y=GROUND), "100 jump") == 249.12
    assert modes(aloft(y=GROUND), "100 jump") == ["normal", "glide", "normal"]


@pytest.mark.parametrize(("feel", "ticks"), [("standard", 4), ("gentle", 10), ("literal", 0)])
def test_a_glide_outlasts_a_slip_of_the_button(feel, ticks):
    play(
        aloft(),
        f"feel {feel}; 20 jump; {f'{ticks};' * bool(ticks)} expect vy == 4; 1; expect vy > 4",
    )
    if ticks:
        play(
            aloft(),
            f"feel {feel}; 20 jump; {ticks}; 5 jump; expect glide == 1; expect glide_hold == 1",
        )


@each_feel
@pytest.mark.parametrize("onto", ["floor", "ledge ahead", "water"])
def test_the_propeller_never_eats_a_buffered_jump(feel, coyote, buffer, onto):
    more = {
        "ledge ahead": [box(400, 900, 900, GROUND)],
        "water": [toy("water", 0, 800, 900, GROUND)],
    }
    worn, bare = (aloft(*more.get(onto, ()), y=500, kit=kit) for kit in ("propeller", None))
    jumps = []
    for press in range(12, 36):
        script = f"feel {feel}; {press} right; {buffer + 1} right jump"
        jumps += ticks_of("jump", bare, script)
        assert ticks_of("jump", worn, script) == ticks_of("jump", bare, script)
    assert len(jumps) > buffer


def test_the_propeller_never_eats_a_late_jump():
    ledge = level(floor(0, 560), kit="propeller")
    play(ledge, "58 right; 10 right jump; expect coyote == 1; expect glide == 0")


def wound(*more, y=500, x=200, **others):
    return level(floor(), *more, start=(x, y), kit="winder", **others)


def test_a_dash_goes_five_tiles_level_the_way_the_robot_faces():
    play(wound(), "14 grab; expect x == 480; expect y == 500; 5; expect x == 480; expect y > 500")
    play(wound(x=600, y=GROUND), "1 left; 30; 30 grab; expect x == 313 +- 1; expect dash == 1")
    play(wound(), "set dash_speed 33; 9 grab; expect x == 480; expect y == 500")


def test_a_dash_follows_a_slope_and_ends_at_a_wall():
    downhill = wound(ramp(0, 900, 100, GROUND), y=264)
    assert all(me.grounded for me, _ in history(downhill, "20 grab"))
    play(wound(box(400, 0, 500, GROUND)), "12 grab; expect x == 364; expect y > 500")


def test_the_ground_or_a_stomp_rewinds_it_and_nothing_in_the_air_does():
    play(wound(y=-1000), "20 grab; 1; 20 grab; expect dash == 1")
    play(wound(), "60 grab; expect rewind == 1; 1; 1 grab; expect dash == 2")
    flyer = toy("flyer", 480, 600)
    play(wound(flyer), "30 grab; expect stomp == 1; 1; 1 grab; expect dash == 2; expect land == 0")


@pytest.mark.parametrize(("feel", "buffer"), [("standard", 12), ("literal", 0)])
def test_a_dash_is_buffered(feel, buffer):
    (ready,) = ticks_of("rewind", wound(), f"feel {feel}; 1 grab; 70")
    assert ticks_of("dash", wound(), f"feel {feel}; 1 grab; {ready - buffer - 2}; 20 grab") == [
        1,
        ready,
    ]
    assert ticks_of("dash", wound(), f"feel {feel}; 1 grab; {ready - buffer - 3}; 20 grab") == [1]


@pytest.mark.parametrize(
    ("feel", "late"), [("standard", 4), ("gentle", 7), ("sharp", 3), ("literal", 0)]
)
def test_a_direction_pressed_just_after_turns_a_dash_and_costs_it_nothing(feel, late):
    where = wound(x=1000, y=-500)
    play(where, f"feel {feel}; {late + 1} grab; 1 left; 30; expect x == 1280")
    if late:
        play(where, f"feel {feel}; {late} grab; 1 left; 30; expect x == 720; expect dash_turn == 1")
        walled = wound(box(1036, -900, 1100, GROUND), x=1000, y=-500)
        play(walled, f"feel {feel}; {late} grab; 1 left; 30; expect x == 720")


@pytest.mark.parametrize(("feel", "pop"), [("standard", 42), ("gentle", 56), ("literal", 0)])
def test_a_dash_pops_over_a_clipped_corner_and_up_onto_a_shelf(feel, pop):
    for clipped, over in ((pop, True), (pop + 1, False)):
        ledge = box(400, 500 - clipped, 900, 600)
        play(wound(ledge), f"feel {feel}; 14 grab; expect x == {480 if over else 364}")
        play(wound(shelves=[ledge]), f"feel {feel}; 14 grab; expect y == {500 - clipped * over}")


def test_a_grab_goes_to_a_ring_that_is_in_range_or_about_to_be():
    worn, bare = (level(floor(), toy("ring", 900, 800), kit=kit) for kit in ("winder", None))
    outcomes = set()
    for press in range(30, 60):
        script = f"{press} right; 13 right grab"
        grabs = ticks_of("grab", bare, script)
        assert ticks_of("dash", worn, script) == ([] if grabs else [press + 1])
        assert not grabs or ticks_of("grab", worn, script) == grabs
        outcomes.add(grabs[0] - press if grabs else None)
    assert outcomes == {None, *range(1, 14)}


def test_a_jump_pressed_during_a_dash_is_not_lost():
    play(wound(y=GROUND), "3 grab; 1 jump; expect jump == 1; expect vx < 8")
    assert ticks_of("jump", wound(y=GROUND - 3), "2 grab; 1 jump; 30") == [18]


def test_a_dash_breaks_bricks_and_knocks_out_an_enemy():
    bricks = toy("brick", 300, GROUND - 280, 356, GROUND)
    play(wound(bricks, y=GROUND), "20 grab; expect break == 3; expect x == 480")
    play(
        wound(toy("walker", 400, GROUND), y=GROUND), "20 grab; expect knock == 1; expect hurt == 0"
    )


def kit_after(where, script):
    return [player.kit for player in play(where, script).world.players]


MAGNETS, WINDER = toy("kit", 400, GROUND, kind="magnets"), toy("kit", 1000, GROUND, kind="winder")


def test_a_kit_replaces_what_is_worn_and_stays_for_the_next_player():
    where = level(floor(), MAGNETS, WINDER)
    assert kit_after(where, "feel standard standard; 40 right |; 80 right | right") == [
        "winder",
        "magnets",
    ]
    play(where, "26 right; 60; expect kit == 1")
    assert begin(where, keys=["winder"]).players[0].kit == "winder"


@pytest.mark.parametrize(
    ("checkpoint", "feel", "kept"),
    [
        (700, "standard", "magnets"),
        (280, "standard", "winder"),
        (1100, "standard", "winder"),
        (700, "gentle", "winder"),
    ],
)
def test_harm_gives_back_what_was_worn_at_the_place_returned_to(checkpoint, feel, kept):
    parts = [floor(0, 1300), toy("checkpoint", checkpoint, GROUND), WINDER]
    where = level(*parts, *[MAGNETS] * (checkpoint > 300))
    assert kit_after(where, f"feel {feel}; 300 right until hurt; 40; expect respawn == 1") == [kept]


def test_a_partner_who_is_brought_along_gets_the_attachment_too():
    where = level(floor(), MAGNETS)
    assert kit_after(where, "feel standard standard; 40 right |; 60 | restart") == ["magnets"] * 2


def test_a_replay_can_ask_what_is_worn_what_is_on_and_what_the_robot_is_doing():
    where = level(floor(), WINDER, toy("switch", 400, GROUND, channel="blue"))
    play(where, "expect winder == false; 99 right until blue == true; expect red == false")
    play(
        where, "from 200 500 with winder blue; 1 grab; expect dashing == true; expect blue == true"
    )
    run = play(where, "from 200 500 with winder; 1 grab; expect gliding == false")
    line = trace_line(1, run.world, run.events, 0)
    assert (line["mode"], line["kit"]) == ("dash", "winder")
