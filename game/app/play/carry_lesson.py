"""The picture that teaches carrying, shown when it would first help."""

import pygame

from game.app.play.attempt import LevelAttempt
from game.app.saves.profile import Profile
from game.app.ui import Ui
from game.sim.units import TILE, length
from game.sim.world import Player
from game.view.canvas import Canvas
from game.view.easing import lerp, smooth
from game.view.palette import WELL
from game.view.robots import moves
from game.view.robots import pose as poses
from game.view.robots.puppet import draw_puppet
from game.view.ui.panels import draw_panel, draw_well
from game.view.ui.pictures import draw_picture
from game.view.ui.text import put

SETBACKS = 2
"""It helps once a player has been hurt or left behind this many times more than a partner."""
SHOWN_TICKS = 540
_NEAR = 6 * TILE
_LOOP = 140
_SIZE = 0.5
_CARD = pygame.Rect(0, 22, 440, 226)


class CarryLesson:
    """Once in a level, until anyone playing this profile has carried."""

    def __init__(self, ui: Ui, profile: Profile) -> None:
        self._ui, self._profile = ui, profile
        self._pair: tuple[int, int] | None = None
        """The robot that would carry, and the one that would ride."""
        self._age = 0

    @property
    def showing(self) -> bool:
        seated = {seat.robot for seat in self._ui.seats}
        due = self._pair and seated.issuperset(self._pair) and self._age < SHOWN_TICKS
        return bool(due) and not self._profile.has_carried

    def tick(self, attempt: LevelAttempt) -> None:
        if any(event.kind == "board" for event in attempt.run.events):
            self._profile.has_carried = True
        if self._pair:
            self._age += 1
        elif self._ui.seats.together and not self._profile.has_carried:
            self._pair = _who_could_help_whom(attempt)

    def draw(self, canvas: Canvas) -> None:
        """On the left, one holds up and the other hops on. On the right, they go on together."""
        if not (self._pair and self.showing):
            return
        (carrier, rider), ui = self._pair, self._ui
        card = _CARD.move_to(centerx=canvas.view.centerx)
        draw_panel(canvas, card)
        well = card.inflate(-32, -32)
        draw_well(canvas, well, 22, WELL)
        clock = 0 if ui.settings.reduced_motion else self._age
        floor, lift = well.bottom - 8, 136 * _SIZE

        x, hop = well.left + 150, smooth((clock % _LOOP - 75) / 30)
        draw_puppet(canvas, carrier, moves.arms_up(poses.stand(clock)), (x, floor), 1, _SIZE)
        at = lerp(x - 86, x, hop), floor - lift * hop - 120 * hop * (1 - hop)
        pose = poses.stand(clock) if hop == 0 else moves.ride(clock) if hop == 1 else poses.rise(0)
        draw_puppet(canvas, rider, pose, at, 1, _SIZE)
        player = [seat.robot for seat in ui.seats].index(carrier)
        put(canvas, ui.prompt("up", 52, player), (x + 62, floor - 34))

        draw_picture(canvas, "right", (well.right - 150, well.top + 62), 48)
        x = well.right - 68
        running = moves.arms_up(poses.stride(0.1, 1))._replace(
            near_foot=poses.Limb(-26, -8, 40), far_foot=poses.Limb(24, 0)
        )
        draw_puppet(canvas, carrier, running, (x, floor), 1, _SIZE)
        draw_puppet(canvas, rider, moves.ride(clock), (x + 4, floor - lift), 1, _SIZE)


def _who_could_help_whom(attempt: LevelAttempt) -> tuple[int, int] | None:
    """Two who stand near each other, of whom one is finding it much harder."""
    run = attempt.run
    able = [each for each, feel in zip(run.world.players, run.feels, strict=True) if feel.carrying]
    setbacks = {each.seat: attempt.deeds[each.seat, "bubble"] for each in able}
    standing = sorted((each for each in able if each.grounded), key=lambda p: setbacks[p.seat])
    if len(standing) < 2:
        return None
    carrier, rider = standing[0], standing[-1]
    harder = setbacks[rider.seat] - setbacks[carrier.seat] >= SETBACKS
    return (carrier.seat, rider.seat) if harder and _are_near(carrier, rider) else None


def _are_near(one: Player, other: Player) -> bool:
    return length(one.x - other.x, one.y - other.y) <= _NEAR
