import pytest

from game.bench.sketch import sketch
from game.feels import load_feel
from game.prover.approach import stance
from game.prover.atlas import Atlas
from game.prover.pilot import FULL, Act, Move, fly
from game.prover.places import Kind
from game.prover.rig import Rig


@pytest.mark.parametrize("hold", [2, 9, FULL])
def test_a_stomp_is_the_full_bounce_that_the_survey_expects_however_short_the_jump(hold):
    feel = load_feel("standard")
    atlas = Atlas(Rig(sketch(".\n.\n.\n.\n S\n####\n.    f\n.\n."), feel))
    ground, flyer = (
        next(p for p in atlas.places if p.kind is k) for k in (Kind.GROUND, Kind.ENEMY)
    )
    move = Move(Act.JUMP, flyer, ground.right - 100, hold=hold)
    flight = fly(atlas, ground, stance(atlas, ground, move, 1, 0), move)
    assert flight.arrival is flyer
    assert flight.end.players[0].vy == -feel.jump_speed
