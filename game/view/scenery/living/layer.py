"""The living pieces of one layer. Only those in view, or still stirring, cost any time."""

from collections.abc import Iterator
from contextlib import nullcontext
from math import ceil, dist

from pygame import Rect, Vector2

from game.tiled.document import Style
from game.view.canvas import Canvas
from game.view.culling import Culler
from game.view.easing import clamp
from game.view.light import Light
from game.view.scenery.layers import Instant, LayerPainter, Prop
from game.view.scenery.living.answers import ANSWERS, FRAMED, Answer
from game.view.scenery.living.motions import range_of, stance_at
from game.view.scenery.living.piece import Piece, Stance
from game.view.scenery.living.throws import throw
from game.view.scenery.living.visit import Noise, Visit, Visitor

NEAR = 130
"""How close a robot comes to set off a piece that minds it being `near`."""
THUMP = 330
"""How far a thump is felt."""
_UNDERFOOT = 14
_ANYWHERE = nullcontext()
_STARTLED = ("swing", "squash", "hop", "spin", "duck", "hide")


def senses(piece: Piece) -> Rect:
    """Where a robot sets it off, at rest."""
    body, when = piece.body, piece.life.when
    if when == "land":
        return Rect(body.left, body.top - _UNDERFOOT, body.width, 2 * _UNDERFOOT)
    return body.inflate(2 * NEAR, NEAR) if when == "near" else body


def reach(piece: Piece) -> Rect:
    """Everywhere that it may be drawn."""
    picture, (across, down) = piece.picture, range_of(piece)
    corners = picture.topleft, picture.topright, picture.bottomleft, picture.bottomright
    radius = ceil(1.3 * max(dist(corner, (piece.x, piece.y)) for corner in corners))
    hop = 54 * piece.life.strength if piece.life.poke == "hop" else 12
    whole = Rect(piece.x - radius, piece.y - radius, 2 * radius, 2 * radius)
    return whole.inflate(2 * ceil(min(across, 1e5)), 2 * ceil(min(down, 1e5) + hop))


class LivingLayer(LayerPainter):
    """Among its `members` are any still props that must be drawn over a living one."""

    def __init__(self, style: Style, members: list[Piece | Prop]) -> None:
        super().__init__(style)
        self.still = False
        self._members = members
        self._seen = Culler(reach(m) if isinstance(m, Piece) else m.reach for m in members)
        pieces = [(n, each) for n, each in enumerate(members) if isinstance(each, Piece)]
        self._pokeable = [(n, piece) for n, piece in pieces if piece.life.poke]
        self._sensing = Culler(widest(senses(piece), piece) for _, piece in self._pokeable)
        self._lamps = [(n, piece) for n, piece in pieces if piece.life.light]
        self._shining = Culler(_lit(piece) for _, piece in self._lamps)
        self._answers: dict[int, Answer] = {}
        self._stirring: set[int] = set()
        self._touching: set[tuple[int, int]] | None = None
        """Each piece and seat that were together last tick. None before the first."""

    def paint(self, canvas: Canvas, tick: int = 0) -> None:
        self.show(canvas, Instant(tick))

    def show(self, canvas: Canvas, instant: Instant) -> None:
        tick, blend, view = int(instant.clock), self.blend, canvas.view
        for index in self._seen.touching(view):
            member = self._members[index]
            if not isinstance(member, Piece):
                canvas.put(member.animation.at(tick), member.x, member.y, member.turn, blend=blend)
                continue
            answer, animation = self._answers.get(index), member.animation
            frame = answer.frame() if answer else 0 if member.life.poke in FRAMED else None
            image = animation.at(tick) if frame is None else animation.frames[frame]
            dx, dy, turn, wide, tall, opacity = self._stance(index, member, instant)
            x, y, turn = member.x + dx, member.y + dy, member.turn + turn
            slant = min(abs((turn + 180) % 360 - 180) / 57, 2) * (image.width + image.height)
            slack = 2 * (slant + abs(wide - 1) * image.width + abs(tall - 1) * image.height + 2)
            box = Rect(x + image.left, y + image.top, image.width, image.height)
            if abs(turn) < 30 and not view.colliderect(box.inflate(slack, slack)):
                continue
            with canvas.clipped(member.picture) if answer and answer.hides else _ANYWHERE:
                canvas.put(image, x, y, turn, False, wide, tall, opacity=opacity, blend=blend)

    def lights(self, view: Rect, instant: Instant) -> Iterator[Light]:
        """Those that reach into a part of the layer."""
        for found in self._shining.touching(view):
            index, piece = self._lamps[found]
            assert piece.life.light is not None
            answer, stance = self._answers.get(index), self._stance(index, piece, instant)
            unlit = piece.life.poke == "switch" and len(piece.animation.frames) > 1
            if strength := (answer.shine if answer else not unlit) * stance.opacity:
                x, y = Vector2(piece.lamp).rotate(stance.turn) + stance[:2] + (piece.x, piece.y)
                colour, radius, _ = piece.life.light
                yield Light(x, y, colour, radius * piece.scale, strength)

    def sensing(self, view: Rect) -> list[Rect]:
        """Where a robot sets off each piece that is in a part of the layer."""
        return [senses(self._pokeable[found][1]) for found in self._sensing.within(view)]

    def tick(self, visit: Visit, dx: float, dy: float, clock: float) -> None:
        """The layer is drawn (dx, dy) from its place, by its parallax."""
        pushes: dict[int, float] = {}
        before, self._touching = self._touching, set()
        for visitor in visit.visitors if self._pokeable else ():
            visitor = visitor._replace(body=visitor.body.move(-round(dx), -round(dy)))
            for index, piece, body in self._at(visitor, clock):
                self._touching.add((index, visitor.seat))
                pushes[index] = clamp((body.centerx - visitor.body.centerx) / 16, -1, 1)
                answer = self._stir(index, piece)
                again = visitor.landed and piece.life.when != "near"
                fresh = before is not None and (again or (index, visitor.seat) not in before)
                if fresh and answer.ready:
                    answer.begin(1 if (visitor.speed or pushes[index]) >= 0 else -1)
                    _announce(piece, visit, body.move(round(dx), round(dy)))
        for x, y in visit.thumps if self.parallax == (1, 1) else ():
            self._shake(x, y)
        for index in list(self._stirring):
            answer = self._answers[index]
            answer.tick(pushes.get(index))
            if answer.over:
                self._stirring.remove(index)
                if not answer.frame():
                    del self._answers[index]

    def _at(self, visitor: Visitor, clock: float) -> Iterator[tuple[int, Piece, Rect]]:
        """Each piece that a robot is setting off, and where its body has moved to."""
        for found in self._sensing.within(visitor.body):
            index, piece = self._pokeable[found]
            moved = stance_at(piece, clock)
            zone = senses(piece).move(moved[:2])
            if piece.life.when == "land":
                soles = Rect(visitor.body.centerx - 20, visitor.body.bottom, 40, 1)
                at = visitor.grounded and zone.colliderect(soles)
            else:
                at = zone.colliderect(visitor.body.inflate(-20, 0))
            if at and moved.opacity > 0.3:
                yield index, piece, piece.body.move(moved[:2])

    def _shake(self, x: float, y: float) -> None:
        for found in self._sensing.within(Rect(x - THUMP, y - THUMP, 2 * THUMP, 2 * THUMP)):
            index, piece = self._pokeable[found]
            startled = piece.life.poke in _STARTLED and piece.life.when != "land"
            if startled and (answer := self._stir(index, piece)).ready:
                answer.begin(1 if piece.body.centerx > x else -1)

    def _stir(self, index: int, piece: Piece) -> Answer:
        if index not in self._answers:
            self._answers[index] = ANSWERS[piece.life.poke](piece)
        self._stirring.add(index)
        return self._answers[index]

    def _stance(self, index: int, piece: Piece, instant: Instant) -> Stance:
        stance = stance_at(piece, instant.clock)
        if index in self._stirring:
            return stance.plus(self._answers[index].stance(instant.alpha, instant.calm))
        return stance


def _announce(piece: Piece, visit: Visit, body: Rect) -> None:
    life = piece.life
    hangs = piece.body.centery > piece.y + piece.body.height / 4
    x = body.centerx
    y = body.bottom - min(body.height / 3, 50) if hangs else body.top + body.height / 4
    if life.sound:
        visit.noises.append(Noise(life.sound, piece.note, x, y))
    if life.throws:
        throw(life.throws, visit.particles, x, y)


def widest(area: Rect, piece: Piece) -> Rect:
    """Everywhere that its motions take a part of it."""
    across, down = range_of(piece)
    return area.inflate(2 * ceil(min(across, 1e5)), 2 * ceil(min(down, 1e5)))


def _lit(piece: Piece) -> Rect:
    assert piece.life.light is not None
    radius = 2 * ceil(min(piece.life.light.radius * piece.scale, 1e5))
    return reach(piece).inflate(radius, radius)
