"""The cloud in which a boss pictures the move that it wants."""

from functools import lru_cache

from pygame import Rect, Vector2

from game.sim.level import Level
from game.sim.toys.boss import Boss
from game.sim.units import Box
from game.view.canvas import Canvas
from game.view.culling import box_of
from game.view.easing import clamp, smooth
from game.view.moment import Moment, rect_of
from game.view.robots.pose import swing
from game.view.toys.bosses.rig import part
from game.view.toys.sign import BEAT

SIZE = 236, 216
OPEN_TICKS = 12
HEADROOM = 96
"""Left clear for the counters."""
PLACES = [(ahead, up) for ahead in (370, -350, 480, 590) for up in (90, 200, -20, -130)]
"""From the top of its head, the best first."""


def draw_thought(
    canvas: Canvas, moment: Moment, boss: Boss, station: int, age: int, action: str
) -> None:
    """It shows the button of any `action`."""
    size = 1 if moment.calm else round(smooth(age / OPEN_TICKS) * 5) / 5
    if not size:
        return
    body, way = rect_of(boss.stations[station]), boss.way(station)
    place = place_of(moment.level, boss, station, moment.level.frame(moment.world))
    at, view = Vector2(place.center), canvas.view
    at.y += clamp(view.top + HEADROOM + SIZE[1] / 2 - at.y, 0, 200) + 5 * swing(moment.clock, 150)
    toward = (Vector2(body.centerx, body.top + 90) - at).normalize()
    for along, dot in ((138, 1.2), (176, 0.8)):
        x, y = at + toward * along
        canvas.put(part("hint/dot"), x, y, wide=dot, tall=dot)
    frame = 0 if moment.calm else int(moment.clock / BEAT) % 2
    # Its robot goes to the right, which is the way to a boss that faces left.
    canvas.put(part(f"{boss.name}/wish-{frame}"), at.x, at.y, 0, way > 0, size, size)
    if action and size == 1 and moment.prompts and (button := moment.prompts(action)):
        canvas.put(button, at.x - button.width / 2, at.y + 88 + 6 * frame)


@lru_cache(maxsize=2)
def place_of(level: Level, boss: Boss, station: int, zone: Box | None = None) -> Rect:
    """The first place that hides no ground, is behind no toy and is in the camera's zone.

    If there is none, it is the one that does least of those.
    """
    way = boss.way(station)
    x, y = rect_of(boss.stations[station]).midtop
    room = rect_of(zone) if zone else None
    clouds = [Rect((0, 0), SIZE).move_to(center=(x + way * dx, y - up)) for dx, up in PLACES]
    around = box_of(clouds[0].unionall(clouds))
    toys = (level.toys[index] for index in level.toys_in(around))
    things = [*level.solids_in(around), *level.shelves_in(around)]
    things += [toy.box for toy in toys if toy.solid or toy.shelf or (toy.grabbable and toy.placed)]
    obstacles = [rect_of(each) for each in things]

    def spoilt(cloud: Rect) -> int:
        clear = cloud.union(cloud.move(0, -HEADROOM))
        outside = _area(clear) - _area(clear.clip(room)) if room else 0
        return outside + sum(_area(cloud.clip(each)) for each in obstacles)

    return min(clouds, key=spoilt)


def _area(rect: Rect) -> int:
    return rect.width * rect.height
