"""Coyote time, the jump buffer and the restart hold, on both sides of each edge."""

import pytest

from tests.sim.build import GROUND, floor, level, play, ticks_of, toy

LEDGE = level(floor(0, 560))
LAST_GROUNDED_TICK = 54
DROP = level(floor(), start=(200, GROUND - 300))

WINDOWS = [
    ("feel standard", 8, 8),
    ("feel sharp", 6, 6),
    ("feel gentle", 16, 12),
    ("feel literal", 0, 0),
    ("set coyote_ticks 6; set buffer_ticks 12", 6, 12),
]


@pytest.mark.parametrize(("feel", "coyote", "buffer"), WINDOWS)
def test_a_press_jumps_through_the_last_tick_of_coyote_time_and_no_later(feel, coyote, buffer):
    for late in range(coyote + 3):
        press = LAST_GROUNDED_TICK + late
        jumps = ticks_of("jump", LEDGE, f"{feel}; {press - 1} right; 3 right jump")
        assert jumps == ([press] if late <= coyote else [])


@pytest.mark.parametrize("hold", [1, 40])
@pytest.mark.parametrize(("feel", "coyote", "buffer"), WINDOWS)
def test_a_press_within_the_buffer_jumps_on_the_landing_tick(feel, coyote, buffer, hold):
    (touchdown,) = ticks_of("land", DROP, f"{feel}; 40")
    landing = touchdown + 1
    for early in range(buffer + 3):
        jumps = ticks_of("jump", DROP, f"{feel}; {landing - early - 1}; {hold} jump; 80")
        assert jumps == ([landing] if early <= buffer else [])


def test_the_worked_example_of_a_slow_fall():
    slow = "set gravity 0.27; set buffer_ticks 6"
    assert ticks_of("land", DROP, f"{slow}; 60") == [47]
    assert ticks_of("jump", DROP, f"{slow}; 42; 300 jump") == [48]


def test_a_jump_spends_coyote_time():
    play(LEDGE, "1 jump; 1; 1 jump; 5; expect jump == 1")
    play(LEDGE, "55 right; 1 jump; 1; 1 jump; 5; expect jump == 1")


def test_a_jump_spends_the_buffer():
    cramped = level(floor(), floor(top=0)._replace(bottom=(GROUND - 169) * 100))
    play(cramped, "20 jump; expect land == 1; expect jump == 1")


def test_a_held_button_is_not_a_press():
    play(level(floor()), "200 jump; expect jump == 1; expect grounded == true")


def test_the_aid_says_how_late_or_early_the_press_was():
    late = play(LEDGE, f"{LAST_GROUNDED_TICK + 2} right; 1 jump").events
    assert [(event.kind, event.amount) for event in late] == [("jump", 0), ("coyote", 3)]
    early = play(DROP, "21; 6 jump").events
    assert [(event.kind, event.amount) for event in early] == [("jump", 0), ("buffer", 5)]
    play(LEDGE, "1 jump; expect jump == 1; expect coyote == 0; expect buffer == 0")


def test_restart_fires_once_on_its_eighteenth_held_tick():
    assert ticks_of("restart", LEDGE, "17 restart; 30") == []
    assert ticks_of("restart", LEDGE, "100 restart") == [18]
    assert ticks_of("restart", LEDGE, "18 restart; 1; 18 restart") == [18, 37]


def test_short_squeezes_of_restart_never_add_up():
    assert ticks_of("restart", LEDGE, "17 restart; 1;" * 5) == []


def test_restart_puts_the_whole_level_back():
    toys = level(floor(), toy("gem", 400, 950), toy("checkpoint", 600, GROUND))
    run = play(toys, "80 right; expect gem == 1; expect checkpoint == 1; 18 restart")
    assert (run.world.tick, run.world.gone, run.world.checkpoint) == (0, 0, None)
    assert run.world.players[0][:2] == toys.start


def test_jump_held_through_a_restart_is_not_a_new_press():
    play(level(floor()), "60 jump; 20 jump restart; expect restart == 1; expect jump == 1")
