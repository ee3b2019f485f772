"""What the prover does when its search sticks, as it can in a long or busy level."""

import pytest

from game.bench.sketch import sketch
from game.prover.routes import Router
from game.prover.search import search
from game.sim.toys.crate import Crate
from game.sim.units import TILE
from tests.prover.proving import checked

pytestmark = pytest.mark.slow

FERRY = """
    .
    .
    .
    .
     S    C                     C    G
    ###########  m.......    ##########
    """

THREE_GAPS = """
    .
    .
    .
    .
     S                                                                    G
    ##########     ####################     ####################     #######
    """

TRENCH = """
    .                ##########
    .                ##########
    .                ##########
    .                ##########
    .                ##########
    .
    .
      S                            G
    ##################      #########
    ##################^^^^^^#########
    #################################
    """


def test_a_checkpoint_that_no_search_leaves_is_proved_by_rejoining_the_main_route(monkeypatch):
    monkeypatch.setattr(Router, "onward", lambda *args: None)
    monkeypatch.setattr(Router, "onward_anyhow", lambda *args: None)
    findings = checked(sketch(FERRY)).findings
    assert findings.proved
    assert [each.relay for each in findings.checkpoints] == [2, None]


def test_a_stuck_search_is_helped_past_the_snag_and_then_goes_on_by_its_plan(monkeypatch):
    starts = []

    def sticks_once(explorer, start, quest, effort):
        starts.append(start.world.players[0].x // TILE)
        run = search(explorer, start, quest, effort)
        if len(starts) > 1:
            return run
        return next(leg for leg in run.history() if leg.world.players[0].x > 28 * TILE)

    monkeypatch.setattr("game.prover.routes.search", sticks_once)
    assert checked(sketch(THREE_GAPS)).findings.proved
    assert starts[0] < starts[1] < 28 < starts[2] < 60


def test_a_row_of_crates_is_pushed_all_the_way_without_trying_every_arrangement():
    crates = [Crate(Crate.usual_box(x * TILE, 8 * TILE)) for x in (8, 10, 12)]
    outcome = checked(sketch(TRENCH, *crates))
    assert outcome.findings.proved
    assert outcome.steps < 400_000
