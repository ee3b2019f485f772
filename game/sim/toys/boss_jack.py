"""The jack-in-the-box, who is tired out by being bounced on. He juggles."""

from game.sim.tick import Tick
from game.sim.toys.boss import Attack, Boss
from game.sim.toys.shot import bounce, lob, spread
from game.sim.toys.weak_spot import WeakSpot
from game.sim.track import along
from game.sim.units import TILE, Point
from game.sim.world import Now

_SWAY_TICKS = 240


class Hat(WeakSpot):
    size = 196, 84
    harm_radius = 1
    """Only a hazard can be stomped, though this one never harms."""
    stompable = True

    def harms(self, now: Now, index: int) -> bool:
        return False

    def stomp(self, tick: Tick, index: int) -> None:
        self.hit(tick, index)


class Jack(Boss):
    name = "boss_jack"
    about = "A boss who is tired out by stomps on his hat"
    size = 280, 420

    def attacks(self) -> tuple[Attack, Attack]:
        hand, reach = (2 * TILE, 5 * TILE), self.reach
        rolled = bounce(2 * TILE, reach, 7, high=6 * (self.stage == 2))
        pins = [lob(hand, ahead, 70, 4) for ahead in spread(reach, self.stage)]
        return Attack("ball", [rolled]), Attack("pin", pins)

    def weak_spot(self, feet: Point, way: int) -> Hat:
        """It sways further in each stage."""
        sway = way * (self.stage - 1) * TILE
        track = along([(0, 0), (2 * sway, 0)], 0, period=_SWAY_TICKS)
        return Hat(Hat.usual_box(feet[0] - sway, feet[1] - 27 * TILE // 4), track=track)
