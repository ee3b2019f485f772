"""The stations of the lab's second map."""

import pytest

from game.app.destinations import ToLab
from game.app.lab.lanes import LANES, lanes_for
from game.app.lab.tuner import ROWS, pages
from game.cli.main import main
from game.lab.stations import LAB_MAP, MOVES_MAP, STATIONS
from game.sim.buttons import GRAB, JUMP, LEFT, RIGHT, UP
from tests.lab.runs import loaded, play, take_at


def place(lab):
    return lab.playground.station + 1, lab.playground.loaded.path.stem


def test_the_stations_lead_from_one_map_into_the_other_and_keep_the_feel(driver, lab):
    driver.press("tab", "right", "leftbracket")
    assert place(lab) == (20, "lab-moves")
    driver.press("rightbracket")
    assert place(lab) == (1, "lab")
    driver.click(lab.menu["more"].box.center)
    assert place(lab) == (11, "lab-moves")
    driver.wait()
    driver.click(lab.menu["station-17"].box.center)
    driver.frame(draw=True)
    assert place(lab) == (17, "lab-moves")
    assert lanes_for(lab.playground) == LANES["wall"]
    assert lab.playground.run.feel.coyote_ticks == 9


def test_the_goal_of_the_first_map_leads_to_the_second(lab):
    lab.playground.go_to(9)
    for ticks, buttons in (34, RIGHT), (4, RIGHT | JUMP), (80, RIGHT | JUMP | GRAB), (240, RIGHT):
        for _ in range(ticks):
            lab.playground.play(buttons)
    assert place(lab) == (11, "lab-moves")


def test_opened_on_the_second_map_it_writes_tests_of_that_and_finds_a_feel_in_the_first(driver):
    driver.app.go(ToLab(loaded=loaded(MOVES_MAP)))
    driver.hold("right", frames=20)
    driver.press("t")
    path = driver.home / "lab" / "ladder-1.replay"
    assert "level lab-moves\n" in path.read_text(encoding="utf-8")
    assert main(["replay", str(path)]) == 0
    driver.press("f")
    assert driver.scene.playground.loaded.path == LAB_MAP


def test_the_tuner_opens_at_each_stations_key(driver, lab):
    for number, station in enumerate(STATIONS):
        lab.playground.go_to(number)
        driver.press("tab")
        assert lab.menu.focus.name == station.key
        driver.press("tab")


def test_a_click_on_any_heading_turns_to_its_page_which_fits(driver, lab):
    driver.press("tab")
    for page, (_, keys) in enumerate(pages()):
        driver.click(lab.menu["pages"].tab(page).center)
        assert [widget.name for widget in lab.menu.widgets if widget.name in keys] == keys
        assert len(keys) <= ROWS


@pytest.mark.parametrize(
    ("station", "label", "holds", "ticks"),
    [
        ("Ladder", "Buffer", [(1, UP), (20, 0)], 8),
        ("Warp", "Coyote", [(75, RIGHT)], 6),
        ("Rungs", "Coyote", [(26, RIGHT), (66, UP), (34, RIGHT)], 8),
        ("Wall", "Coyote", [(90, RIGHT), (20, RIGHT | JUMP), (16, LEFT)], 8),
        ("Glide", "Hold", [(10, RIGHT), (30, JUMP), (10, 0)], 4),
        ("Dash", "Turn", [(10, RIGHT), (20, GRAB)], 4),
    ],
)
def test_the_timeline_lights_each_window_for_just_its_ticks(station, label, holds, ticks):
    lanes = next(LANES[each.move] for each in STATIONS if each.name == station)
    lane = next(lane for lane in lanes if lane.label == label)
    snapshots = list(play(take_at(station), *holds).snapshots)
    assert sum(bool(lane.lit(snapshot)) for snapshot in snapshots[-21:]) == ticks
