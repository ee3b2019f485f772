from random import Random

import pygame
import pytest

from game.app.destinations import ToLab
from game.app.input.controls import Pointer
from game.app.lab.lanes import LANES
from game.app.lab.layout import DOCK, TIMELINE, TUNER
from game.app.lab.shortcuts import SHORTCUTS
from game.app.lab.timeline import shown_snapshots
from game.app.lab.tuner import pages
from game.app.scenes.lab import LabScene
from game.app.scenes.question import QuestionScene
from game.app.scenes.title import TitleScene
from game.cli.main import main
from game.feels import load_feel
from game.sim.feel import TUNABLES
from tests.lab.runs import early_jump, late_jump, play


def now(lab):
    return lab.playground.run.now


def feel(lab):
    return lab.playground.run.feel


def click(driver, lab, name):
    driver.click(lab.menu[name].box.center)


def jump_late(driver, lab):
    driver.down("right")
    while now(lab).player.grounded:
        driver.wait()
    driver.wait(2)
    driver.hold("space", frames=44)
    driver.up("right")
    driver.wait(10)


def pixels(driver, box):
    return pygame.image.tobytes(driver.picture().subsurface(box), "RGB")


def test_a_late_jump_is_explained_and_ticks_its_station(driver, lab):
    jump_late(driver, lab)
    assert now(lab).latest.words == "3 ticks late, saved by coyote time"
    assert lab.playground.seen == {0}


def test_the_timeline_lights_each_window_for_just_its_ticks():
    def lit(run, label):
        lane = next(lane for lane in LANES["jump"] if lane.label == label)
        return sum(bool(lane.lit(snapshot)) for snapshot in shown_snapshots(run.snapshots))

    assert [lit(late_jump(ticks), "Coyote") for ticks in (3, 8, 15)] == [3, 8, 8]
    assert [lit(early_jump(ticks), "Buffer") for ticks in (3, 8, 15)] == [3, 8, 8]


def test_standing_still_does_not_scroll_the_last_jump_away():
    run = play(early_jump(3), (2000, 0))
    assert any(snapshot.note for snapshot in shown_snapshots(run.snapshots))


def test_every_declared_key_has_a_control_that_moves_it(driver, lab):
    assert {key for _, keys in pages() for key in keys} == set(TUNABLES)
    driver.press("tab")
    for key, tunable in TUNABLES.items():
        lab.tuner.turn_to(key)
        lab.refresh(key)
        before = getattr(feel(lab), key)
        driver.press("left" if before == tunable.high else "right")
        assert getattr(feel(lab), key) != before
        assert TUNER.contains(lab.menu.focus.box)


def test_the_arrows_tune_while_the_other_keys_run(driver, lab):
    start = now(lab).player.x
    driver.press("tab")
    driver.down("a")
    driver.press("right", "right", "down", "return")
    assert (feel(lab).coyote_ticks, feel(lab).buffer_ticks) == (10, 0)
    assert now(lab).player.x < start
    assert now(lab).player.grounded
    driver.press("return")
    assert feel(lab).buffer_ticks == 8


def test_a_pad_alone_tunes_while_its_stick_runs(driver, lab):
    pad, start = driver.plug(), now(lab).player.x
    driver.push(pad, "y")
    pad.stick(-1, 0)
    driver.push(pad, "dpright", "dpdown", "x")
    assert (feel(lab).coyote_ticks, feel(lab).buffer_ticks) == (9, 0)
    assert now(lab).player.x < start


def test_directions_alone_reach_every_control(driver, lab):
    driver.press("tab")
    for _, keys in pages():
        lab.tuner.turn_to(keys[0])
        lab.refresh()
        reached = [lab.menu["pause"]]
        for widget in reached:
            slides = widget.name in TUNABLES or widget.name == "pages"
            ways = [(0, 1), (0, -1)] + [(1, 0), (-1, 0)] * (not slides)
            found = {lab.menu.neighbour(widget, *way) for way in ways}
            reached += found - {None, *reached}
        assert len(reached) == len(lab.menu.widgets)


def test_the_mouse_slides_and_switches_and_leaves_the_arrows_to_run_with(driver, lab):
    click(driver, lab, "tune")
    row = lab.menu["coyote_ticks"]
    lab.on_pointer(Pointer("press", row.track.center))
    driver.point((1670, 500), dragging=True)
    lab.on_pointer(Pointer("release", (1670, 500)))
    assert feel(lab).coyote_ticks == TUNABLES["coyote_ticks"].high
    driver.click(row.switch.center)
    assert feel(lab).coyote_ticks == 0
    driver.click(lab.menu["pages"].tab(1).center)
    assert lab.menu["gravity"]
    driver.hold("right", frames=5)
    assert now(lab).player.vx > 0


def test_the_arc_is_redrawn_as_a_number_slides(driver, lab):
    driver.app.settings.reduced_motion = True
    driver.press("p", "tab")
    lab.tuner.turn_to("jump_speed")
    lab.refresh("jump_speed")
    room = pygame.Rect(0, 220, TUNER.left, 380)
    before = pixels(driver, room)
    assert pixels(driver, room) == before
    driver.press("left")
    assert pixels(driver, room) != before


def test_trying_a_shipped_feel_keeps_the_players_own(driver, lab):
    driver.press("tab", "right")
    click(driver, lab, "literal")
    assert feel(lab) == load_feel("literal")
    click(driver, lab, "custom")
    assert feel(lab).coyote_ticks == 9


def test_saved_feels_load_and_never_overwrite_each_other(driver, lab):
    driver.press("tab")
    for _ in range(2):
        driver.click(lab.menu["pinch"].switch.center)
        click(driver, lab, "save")
    saved = sorted((driver.home / "lab").glob("*.toml"))
    assert [load_feel(path).pinch for path in saved] == [0, 2000]
    assert load_feel(saved[1]) == feel(lab)


def test_one_key_writes_a_test_that_passes(driver, lab):
    jump_late(driver, lab)
    driver.press("t")
    path = driver.home / "lab" / "ledge-1.replay"
    assert "expect coyote == 1" in path.read_text(encoding="utf-8")
    assert main(["replay", str(path)]) == 0


def test_a_folder_that_cannot_be_written_is_told_and_play_goes_on(driver, lab):
    (driver.home / "lab").write_text("in the way", encoding="utf-8")
    driver.press("t")
    assert "cannot write the replay test" in " ".join(driver.app.notices)
    assert driver.scene is lab


def test_time_can_be_slowed_stopped_and_stepped(driver, lab):
    driver.press("m", "m")
    tick = now(lab).world.tick
    driver.wait(40)
    assert now(lab).world.tick == tick + 10
    driver.press("comma", "comma", "comma", "period")
    driver.wait(30)
    assert now(lab).world.tick == tick + 8
    driver.hold("comma", frames=120)
    assert now(lab).world.tick == 0


def test_a_jump_can_be_pressed_on_a_chosen_tick_while_stepping(driver, lab):
    driver.press("p", "period", "space", "period")
    assert lab.playground.paused
    assert [event.kind for event in now(lab).events] == ["jump"]


def test_the_press_that_ends_a_pause_is_not_a_jump(driver, lab):
    driver.press("p")
    assert lab.playground.paused
    driver.hold("space", frames=10)
    assert not lab.playground.paused
    assert now(lab).latest is None


def test_losing_focus_pauses(driver, lab):
    driver.lose_focus()
    assert lab.playground.paused


def test_restart_goes_back_to_the_station_and_not_to_the_first(driver, lab):
    driver.press("rightbracket", "rightbracket")
    start = now(lab).player.x
    driver.hold("right", frames=20)
    driver.hold("r", frames=60)
    assert (lab.playground.station, now(lab).player.x) == (2, start)
    assert now(lab).world.tick == 60 - feel(lab).restart_ticks


def test_a_shortcut_that_is_bound_to_a_move_stays_a_move(driver, lab):
    driver.app.settings.bindings.bind("left", "jump", "m")
    driver.press("m")
    assert lab.playground.slowing == 1
    assert not now(lab).player.grounded


def test_leaving_asks_only_if_numbers_would_be_lost(driver, lab):
    driver.press("tab", "right")
    click(driver, lab, "leave")
    assert isinstance(driver.scene, QuestionScene)
    driver.wait(20)
    driver.press("escape")
    click(driver, lab, "save")
    click(driver, lab, "leave")
    assert isinstance(driver.scene, TitleScene)


@pytest.mark.parametrize("before", [(), ("p",), ("period",), ("tab", "escape")])
def test_escape_closes_the_tuner_and_otherwise_leaves(driver, lab, before):
    driver.press(*before)
    assert driver.scene is lab
    assert not lab.tuning
    driver.press("escape")
    assert isinstance(driver.scene, TitleScene)


def test_escape_asks_before_it_loses_numbers(driver, lab):
    driver.press("tab", "right", "escape", "escape")
    assert isinstance(driver.scene, QuestionScene)


def test_the_timeline_lies_within_the_dock_and_shows_a_press(driver, lab):
    driver.wait(30)
    before = pixels(driver, TIMELINE)
    driver.press("x")
    assert DOCK.contains(TIMELINE)
    assert pixels(driver, TIMELINE) != before


@pytest.mark.slow
def test_a_monkey_cannot_break_the_lab_or_make_it_write_a_failing_test(driver, lab):
    chance = Random(1)
    keys = [key for key, _ in SHORTCUTS.values() if key != "f"]
    keys += ["left", "right", "up", "down", "return", "p", "d", "d", "space", "space", "x"]
    for _ in range(500):
        if not isinstance(driver.scene, LabScene):
            driver.app.go(ToLab())
        if chance.random() < 0.35:
            box = chance.choice(driver.scene.menu.widgets).box
            driver.click((chance.randrange(box.left, box.right), box.centery))
        else:
            driver.hold(*chance.sample(keys, 2), frames=chance.randint(1, 30))
        driver.frame(draw=True)
    written = [str(path) for path in (driver.home / "lab").glob("*.replay")]
    assert len(written) > 10
    assert main(["replay", *written]) == 0
