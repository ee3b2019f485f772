"""What the lab draws into the room: each station's sign, the jump's arc, and the ghost's marks."""

from functools import cache
from itertools import islice

import pygame

from game.app.lab.layout import DOCK, TUNER
from game.app.lab.playground import Playground
from game.lab.explain import in_ticks
from game.lab.floor_jump import FloorJump, floor_jump
from game.lab.run import LabRun, Snapshot
from game.lab.stations import STATIONS
from game.lab.tuning import is_on
from game.sim.feel import TUNABLES, Feel
from game.sim.units import BODY_HEIGHT, TILE, UNIT
from game.view.canvas import Canvas, Image, Painted
from game.view.easing import clamp
from game.view.palette import CREAM, GOLD, INK, MUTED, NIGHT, RIM
from game.view.ui.panels import draw_block, draw_plate, plate
from game.view.ui.pictures import draw_picture, picture
from game.view.ui.prompts import draw_prompt
from game.view.ui.text import draw_text, lettering, put
from game.words import cached_words, tr

_SIGN_TOP, _SIGN_HEIGHT = 92, 108
_SIGN_AHEAD = 3 * TILE
_HARM_TICKS = 120
"""How long the place where the ghost came to harm stays marked."""
_ROOM = pygame.Rect(16, 90, TUNER.left - 32, DOCK.top - 100)
"""The part of the stage that nothing covers while the tuner is open."""


def draw_signs(canvas: Canvas, playground: Playground) -> None:
    """Each says so if its aid is off, and turns faint for a robot that comes up behind it."""
    player = playground.run.now.player
    robot_x, head = playground.camera.to_screen(player.x / UNIT, (player.y - BODY_HEIGHT) / UNIT)
    for number, start in playground.starts.items():
        station = STATIONS[number]
        x = playground.loaded.level.spawn_point(start)[0] + _SIGN_AHEAD
        at = playground.camera.to_screen(x / UNIT, 0)
        if -canvas.width / 2 < at[0] < canvas.width * 1.5:
            off = TUNABLES[station.key].off is not None and not is_on(
                playground.run.feel, station.key
            )
            sign = _sign(number, off)
            depth = min(at[1] + sign.height - head, sign.width / 2 + 40 - abs(robot_x - at[0]))
            put(canvas, sign, at, "midtop", clamp(1 - depth / 64, 0.3, 1))


@cached_words(40)
def _sign(number: int, off: bool) -> Image:
    station = STATIONS[number]
    name = lettering(tr(station.name), 38, INK)
    state = tr("{aid} is off", aid=tr(station.aid)) if off else tr(station.aid)
    aid = lettering(state, 26, "#c23d4b" if off else RIM)
    advice = lettering(tr(station.advice), 23, INK)
    width = 128 + max(advice.width, name.width + 18 + aid.width)

    def paint(canvas: Canvas) -> None:
        for x in (60, width - 60):
            draw_plate(
                canvas, (x - 3, -8, 6, _SIGN_TOP + 16), 2, (NIGHT, 0, 0, 0), (MUTED, 2, 0, 0)
            )
        draw_block(canvas, (0, _SIGN_TOP, width, _SIGN_HEIGHT), CREAM, 28, 8)
        badge = pygame.Rect(18, _SIGN_TOP + 16, 68, 70)
        draw_block(canvas, badge, GOLD, 34, 5)
        draw_text(canvas, str(number + 1), badge.move(0, -2).center, 38, INK)
        title = put(canvas, name, (102, _SIGN_TOP + 34), "midleft")
        put(canvas, aid, (title.right + 18, _SIGN_TOP + 38), "midleft")
        put(canvas, advice, (102, _SIGN_TOP + 73), "midleft")

    return Painted((width, _SIGN_TOP + _SIGN_HEIGHT), paint)


def draw_ghost_marks(canvas: Canvas, playground: Playground) -> None:
    """Name the ghost while it goes its own way, and mark where that ended badly."""
    ghost, camera = playground.run.now.ghost, playground.camera
    recent = islice(reversed(playground.run.snapshots), _HARM_TICKS)
    if harm := next((snapshot.ghost.harm for snapshot in recent if snapshot.ghost.harm), None):
        x, y = camera.to_screen(harm.place[0] / UNIT, harm.place[1] / UNIT)
        words = tr("With no aids, you fell here") if harm.fell else tr("With no aids, this hurt")
        y = min(y + 56, DOCK.top - 80)
        draw_picture(canvas, "cross", (x, y - 48), 48)
        draw_prompt(canvas, (picture("ghost", 30), words), (x, y), size=22)
    elif ghost.world and not ghost.homing:
        double = ghost.world.players[0]
        x, y = camera.to_screen(double.x / UNIT, double.y / UNIT)
        draw_picture(canvas, "ghost", (x, y - 212), 40)


def draw_arc(canvas: Canvas, playground: Playground, base: Feel, alpha: float) -> None:
    """A full jump at top speed from the last take-off, a dot a tick, over that of `base`."""
    run = playground.run
    stood = _take_off(run)
    feet = pygame.Vector2(stood.player.x, stood.player.y) / UNIT
    if stood is run.now:
        feet = playground.stage.actors[0].shown(alpha)[0]
    origin, way = playground.camera.to_screen(*feet), stood.player.facing or 1

    def pixels(arc: FloorJump) -> list[tuple[float, float]]:
        return [(origin[0] + way * x / UNIT, origin[1] + y / UNIT) for x, y in arc.points]

    arc = floor_jump(run.feel)
    if arc != floor_jump(base):
        _draw_dots(canvas, pixels(floor_jump(base)), MUTED, 3)
    _draw_dots(canvas, pixels(floor_jump(run.feel, held_for=1)), CREAM, 3)
    points = pixels(arc)
    top, end = min(points, key=lambda point: point[1]), points[-1]
    for y in range(round(origin[1]) - 8, max(round(top[1]), 0) + 8, -16):
        canvas.fill(GOLD, (top[0] - 1, y - 8, 3, 8))
    _draw_dots(canvas, points, GOLD, 5)
    roomy = arc.height > 3 * TILE  # Under the arc, the words are out of the robot's way.
    y_of_tag = (top[1] + origin[1]) / 2 + 20 if roomy else top[1] - 36
    _draw_tag(canvas, tr("{units} ({tiles} tiles) high", **_length(arc.height)), (top[0], y_of_tag))
    if arc.landed:
        reach = tr(
            "{units} ({tiles} tiles) in {ticks}", **_length(arc.reach), ticks=in_ticks(arc.ticks)
        )
        _draw_tag(canvas, reach, (end[0] + way * 168, end[1] - 34))


def _take_off(run: LabRun) -> Snapshot:
    """The latest moment on the ground or, if there is a later one, just before a jump."""
    jumped = False
    for snapshot in reversed(run.snapshots):
        if jumped or snapshot.player.grounded:
            return snapshot
        jumped = any(event.kind in ("jump", "wall_jump") for event in snapshot.events)
    return run.now


def _length(hundredths: int) -> dict[str, str]:
    return {"units": f"{hundredths / UNIT:.0f}", "tiles": f"{hundredths / TILE:.1f}"}


def _draw_dots(canvas: Canvas, points: list[tuple[float, float]], colour: str, radius: int) -> None:
    dot = _dot(colour, radius)
    canvas.put_each(dot, [(x - dot.width / 2, y - dot.height / 2) for x, y in points])


@cache
def _dot(colour: str, radius: int) -> Image:
    side = 2 * radius + 4
    return plate((side, side), radius + 2, ((INK, 0, 0, 0), (colour, 2, 2, 2)))


def _draw_tag(canvas: Canvas, words: str, at: tuple[float, float]) -> None:
    """Words on a pill, kept in view however wild the jump."""
    box = lettering(words, 22).get_rect(center=at).inflate(44, 18).clamp(_ROOM)
    draw_prompt(canvas, (words,), box.center, size=22)
