"""The charger. It is armoured until it has run into a wall, so the answer is to dodge."""

from game.sim.roaming import Roam
from game.sim.tick import Tick
from game.sim.toys.hunter import ASLEEP, MILD_TICKS, WARN, WARN_TICKS, Hunter
from game.sim.units import TILE, UNIT, Box, limit, sign

CHARGE, DAZED, TROT = "charge", "dazed", "trot"
DAZED_TICKS = 150
_SIGHT = 7 * TILE
_CHARGE_SPEED = 9 * UNIT
_CHARGE_TICKS = 80
_TROT_SPEED = 3 * UNIT


class Charger(Hunter):
    name = "charger"
    about = "Charges at a player it sees; a stomp beats it only once a wall has dazed it"
    size = 96, 80
    stands = True
    harmless_phases = (DAZED,)
    events = (
        *Hunter.events,
        ("charge", "a charger set off"),
        ("crash", "a charger ran into a wall"),
    )

    def watches(self, box: Box) -> Box:
        return Box(box.left - _SIGHT, box.top - TILE // 2, box.right + _SIGHT, box.bottom)

    def think(self, tick: Tick, index: int, me: Roam) -> Roam:
        if me.phase == WARN and me.age >= WARN_TICKS:
            tick.tell("charge", index)
            return self.charge(tick, index, me.begin(CHARGE), _CHARGE_SPEED)
        if me.phase == CHARGE:
            return self._run_on(tick, index, me)
        if me.phase == DAZED and me.age >= DAZED_TICKS:
            return me._replace(mild=MILD_TICKS).begin(TROT)
        return self._trot_home(tick, index, me) if me.phase == TROT else me

    def stomp(self, tick: Tick, index: int) -> None:
        me = self.roam_at(tick.level, tick, index)
        if me.phase == DAZED:
            self.beat(tick, index)
        else:
            self.put(tick, index, me._replace(mild=MILD_TICKS))

    def _run_on(self, tick: Tick, index: int, me: Roam) -> Roam:
        if not me.vx:
            tick.tell("crash", index)
            return me.begin(DAZED)
        if me.age >= _CHARGE_TICKS or self.is_at_ledge(tick, me, me.way):
            return me._replace(vx=0).begin(TROT)
        return self.charge(tick, index, me, _CHARGE_SPEED)

    def _trot_home(self, tick: Tick, index: int, me: Roam) -> Roam:
        """It stands for a moment first, so that it never turns on a robot unannounced."""
        if me.age < MILD_TICKS:
            return me
        vx = limit(self.home.x - me.x, _TROT_SPEED)
        blocked = me.age > MILD_TICKS and not me.vx
        if not vx or blocked or self.is_at_ledge(tick, me, sign(vx)):
            return me._replace(vx=0).begin(ASLEEP)
        return me._replace(vx=vx, way=sign(vx))
