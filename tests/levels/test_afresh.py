"""Proving a shipped level again finds as much as is stored, by a route about as quick."""

import pytest

from game.feels import load_feel
from game.prover.prove import prove
from tests.levels.test_campaign import LEAST_SLACK, loaded, proof

SAMPLE = [
    ("playroom-3", "gentle"),
    ("kitchen-2", "standard"),
    ("kitchen-4", "sharp"),
    ("greenhouse-2", "gentle"),
    ("greenhouse-4", "standard"),
    ("attic-5", "sharp"),
    ("bathroom-2", "standard"),
    ("kitchen-challenge", "standard"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "feel"), SAMPLE)
def test_a_level_proves_afresh(name, feel):
    findings = prove(loaded(name).level, load_feel(feel)).findings
    assert findings.flawless
    assert findings.route.ticks == pytest.approx(proof(name, feel).ticks, rel=0.15)
    assert findings.route.slack is None or findings.route.slack >= LEAST_SLACK[feel]
