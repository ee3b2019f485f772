"""Puts a robot together from its parts, in any pose."""

from pygame import Vector2

from game.view.canvas import Canvas, Image, Point
from game.view.robots.hose import draw_hose
from game.view.robots.outfit import PLAIN, Outfit, painted
from game.view.robots.pose import Limb, Pose
from game.view.sprites import reward

KEY_FRAMES = 8
BODY_HEIGHT = 47
SHOULDERS = {"near": (-15, -35), "far": (16, -35)}
ANTENNAE = (
    ((-3, -67, 0),),
    ((-20, -67, -22), (17, -68, 18)),
    ((0, -74, 0),),
    ((-16, -61, -14), (14, -61, 10)),
)
"""For each robot: where on its head each antenna stands, and at what angle."""
HAT_SEATS = ((-2, -60, -6), (-1, -62, -6), (-1, -63, -4), (-1, -60, -6))
"""For each robot: where the middle of a hat's brim lies, and its tilt."""
ARM, LEG = 30, 34
"""The length of a limb; one asked to span less than this bows."""


def on_body(pose: Pose, x: float, y: float) -> Vector2:
    """Where a point of the body, given from the hips, lies from the middle of the feet."""
    stretched = Vector2(x / pose.stretch, y * pose.stretch)
    return stretched.rotate(pose.hips.turn) + pose.hips[:2]


def hand_at(pose: Pose, side: str) -> Vector2:
    """Where the near or the far hand is, from the middle of the feet."""
    hand = pose.near_hand if side == "near" else pose.far_hand
    return on_body(pose, *SHOULDERS[side]) + hand[:2]


def draw_puppet(
    canvas: Canvas,
    seat: int,
    pose: Pose,
    feet: Point,
    facing: int = 1,
    size: float = 1,
    outfit: Outfit = PLAIN,
) -> None:
    """Draw a robot with the middle of its feet at a point."""
    with canvas.shifted(*feet):
        _Puppet(canvas, seat, pose, facing, size, outfit).draw()


class _Puppet:
    """Draws one robot's parts round the origin, from back to front."""

    def __init__(
        self, canvas: Canvas, seat: int, pose: Pose, facing: int, size: float, outfit: Outfit
    ) -> None:
        self._outfit = outfit
        self._canvas = canvas
        self._seat = seat
        self._name = f"robot{self._seat}"
        self._pose = pose._replace(stretch=1 + _steps(100 * pose.stretch - 100, 4) / 100)
        self._facing, self._size = facing, size

    def draw(self) -> None:
        if self._pose.behind:
            self._draw_from_behind()
        else:
            self._draw_from_the_side()

    def _draw_from_the_side(self) -> None:
        pose, lean = self._pose, self._pose.hips.turn
        self._arm("far")
        self._leg("far", pose.far_foot, 8)
        self._part(self._key(), on_body(pose, -25, -25), _steps(lean, 6))
        self._leg("near", pose.near_foot, -8)
        self._part(f"{self._name}/body", on_body(pose, 0, 0), _steps(lean, 2), pose.stretch)
        self._head(f"head/{pose.face}")
        self._arm("near")

    def _draw_from_behind(self) -> None:
        pose, lean = self._pose, _steps(self._pose.hips.turn, 2)
        for way, hand, foot in (
            (-1, pose.near_hand, pose.near_foot),
            (1, pose.far_hand, pose.far_foot),
        ):
            shoulder, sole = on_body(pose, 20 * way, -35), Vector2(foot[:2])
            self._hose("near", shoulder, shoulder + hand[:2], way * ARM * (1 if hand.y < 9 else -1))
            self._hand("near", shoulder + hand[:2], -90)
            self._hose("near", on_body(pose, 10 * way, 0), sole + Vector2(0, -17), -way * LEG)
            self._part(f"{self._name}/back/boot", sole)
        self._part(f"{self._name}/back/body", on_body(pose, 0, 0), lean, pose.stretch)
        self._head("back/head")
        if pose.worn in ("winder", "spent"):
            self._part("worn/key/behind", on_body(pose, 0, -22), lean)
        else:
            self._part(f"{self._name}/back/key", on_body(pose, 0, -26), _steps(180 * pose.key, 15))

    def _key(self) -> str:
        frame = int(self._pose.key * KEY_FRAMES) % KEY_FRAMES
        fitted = {"winder": f"worn/key/wound/{frame}", "spent": "worn/key/spent"}
        return fitted.get(self._pose.worn, f"{self._name}/key/{frame}")

    def _head(self, name: str) -> None:
        pose = self._pose
        neck, nod = on_body(pose, 0, -BODY_HEIGHT + 1), _steps(pose.nod, 2)

        def on_head(x: float, y: float) -> Vector2:
            return neck + Vector2(x / pose.stretch, y * pose.stretch).rotate(pose.nod)

        capped = pose.worn in ("propeller", "whirling")
        for x, y, splay in () if capped else ANTENNAE[self._seat]:
            bend = _steps(pose.nod + splay + pose.antenna, 4)
            self._part(f"{self._name}/antenna", on_head(x, y), bend)
        self._part(f"{self._name}/{name}", neck, nod, pose.stretch)
        if capped:
            rotor = "whirling" if pose.worn == "whirling" else "idle"
            frame = int(pose.key * KEY_FRAMES) % KEY_FRAMES
            self._part("worn/cap", on_head(-1, -64), nod)
            self._part(f"worn/rotor/{rotor}/{frame}", on_head(-1, -94), _steps(pose.nod, 6))
        if self._outfit.hat:
            # It never hides the propeller, but shrinks and rides on the hub.
            x, y, tilt = (-1, -99, 0) if capped else HAT_SEATS[self._seat]
            hat = reward(f"hat/{self._outfit.hat}")
            self._put(hat, on_head(x, y), nod + tilt, size=0.55 if capped else 1)

    def _arm(self, side: str) -> None:
        shoulder, hand = on_body(self._pose, *SHOULDERS[side]), hand_at(self._pose, side)
        self._hose(side, shoulder, hand, ARM)
        if side == "near":
            self._part(f"{self._name}/shoulder", shoulder)
        self._hand(side, hand, (hand - shoulder).as_polar()[1])

    def _hand(self, side: str, at: Vector2, pointing: float) -> None:
        if self._pose.worn == "magnets":
            self._part(f"worn/magnet/{side}", at, _steps(pointing, 15))
        else:
            self._part(f"limb/hand/{side}", at, _steps(pointing, 30) - 20)

    def _leg(self, side: str, foot: Limb, hip: float) -> None:
        sole = Vector2(foot[:2])
        ankle = sole + Vector2(-2, -17).rotate(foot.turn)
        self._hose(side, on_body(self._pose, hip, 0), ankle, -LEG)
        self._part(f"{self._name}/boot/{side}", sole, _steps(foot.turn, 8))

    def _hose(self, side: str, start: Vector2, end: Vector2, length: int) -> None:
        way = self._facing
        ends = (way * start.x, start.y), (way * end.x, end.y)
        draw_hose(self._canvas, side, *ends, way * length, self._size, self._outfit.paint)

    def _part(self, name: str, at: Vector2, turn: float = 0, stretch: float = 1) -> None:
        self._put(painted(name, self._outfit.paint), at, turn, stretch)

    def _put(
        self, image: Image, at: Vector2, turn: float, stretch: float = 1, size: float = 1
    ) -> None:
        way, size = self._facing, size * self._size
        x, y = way * at.x * self._size, at.y * self._size
        self._canvas.put(image, x, y, turn, way < 0, size / stretch, size * stretch)


def _steps(value: float, step: int) -> int:
    """Parts turn in steps, so that software has few poses of them to make and keep."""
    return round(value / step) * step
