"""No jump is lost on the way down steps."""

import pytest

from tests.sim.build import GROUND, box, floor, history, level, play, ticks_of, toy


def stairs(tread, rise):
    """From (300, 300) down to the floor."""
    count = (GROUND - 300) // rise
    steps = [(300 + n * tread, 300 + (n + 1) * rise) for n in range(count)]
    return [box(0, 300, 300, 1200), *(box(x, y, x + tread, 1200) for x, y in steps)]


@pytest.mark.parametrize("feel", ["gentle", "standard", "sharp"])
@pytest.mark.parametrize(("tread", "rise"), [(20, 20), (8, 8), (4, 4), (10, 20), (56, 20)])
@pytest.mark.parametrize("made_of", ["solids", "shelves"])
def test_every_press_on_the_way_down_small_steps_jumps_at_once(feel, tread, rise, made_of):
    solids, shelves = (
        ([], stairs(tread, rise)) if made_of == "shelves" else (stairs(tread, rise), [])
    )
    hill = level(floor(), *solids, shelves=shelves, start=(200, 300))
    assert all(player.grounded for player, _ in history(hill, f"feel {feel}; 120 right"))
    for press in range(15, 75, 7):
        assert ticks_of("jump", hill, f"feel {feel}; {press} right; 1 right jump") == [press + 1]


@pytest.mark.parametrize(("rise", "landings"), [(20, 0), (20.01, 1)])
def test_feet_keep_to_a_step_down_of_up_to_the_pinch(rise, landings):
    step = level(floor(0, 300), floor(300, top=GROUND + rise))
    play(step, f"40 right; expect land == {landings}; expect grounded == true")


def test_a_step_down_onto_a_toy_is_a_fall():
    step = level(floor(0, 300), toy("crumble", 300, GROUND + 20, 900, 1100))
    play(step, "40 right; expect land == 1")


def test_with_no_aids_a_step_down_is_a_fall():
    play(
        level(floor(0, 300), floor(300, top=GROUND + 9)), "feel literal; 40 right; expect land == 1"
    )
