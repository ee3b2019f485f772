from game.view.sound.gems import MOST_WAITING, NOTE_TICKS, RUN_TICKS, GemRun


def notes(taken):
    """The tick and number of each note played, given how many gems are taken on which ticks."""
    run = GemRun()
    played = {tick: run.tick(taken.get(tick, 0)) for tick in range(max(taken) + 100)}
    return {tick: int(name[-1]) for tick, name in played.items() if name}


def test_a_run_climbs_and_then_circles_at_the_top():
    played = notes(dict.fromkeys(range(0, 130, 10), 1))
    assert list(played.values()) == [1, 2, 3, 4, 5, 6, 7, 8, 6, 7, 8, 6, 7]


def test_a_run_ends_one_tick_after_its_time_is_up():
    assert notes({0: 1, RUN_TICKS: 1}) == {0: 1, RUN_TICKS: 2}
    assert notes({0: 1, RUN_TICKS + 1: 1}) == {0: 1, RUN_TICKS + 1: 1}


def test_gems_taken_together_become_an_arpeggio():
    assert notes({0: 3}) == {0: 1, NOTE_TICKS: 2, 2 * NOTE_TICKS: 3}


def test_a_heap_of_gems_does_not_ring_on():
    assert len(notes({0: 50})) == MOST_WAITING
