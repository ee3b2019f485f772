"""Puts a robot together from its parts, in any pose."""

import pygame
from pygame import Vector2

from game.view.robots.hose import hose
from game.view.robots.pose import Limb, Pose
from game.view.sprites import Sprite, posed

KEY_FRAMES = 8
BODY_HEIGHT = 47
SHOULDERS = {"near": (-15, -35), "far": (16, -35)}
ANTENNAE = (((-3, -67, 0),), ((-20, -67, -22), (17, -68, 18)))
"""For each robot: where on its head each antenna stands, and at what angle."""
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


class Puppet:
    """One drawing of one robot: `pieces` holds its parts from back to front, ready to blit."""

    def __init__(
        self, seat: int, pose: Pose, feet: tuple[int, int], facing: int = 1, scale: float = 1
    ) -> None:
        self.pieces: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self._seat = seat % len(ANTENNAE)
        self._name = f"robot{self._seat}"
        pose = pose._replace(stretch=1 + _steps(100 * pose.stretch - 100, 4) / 100)
        self._pose, self._feet, self._facing, self._scale = pose, feet, facing, scale
        lean = pose.hips.turn
        key = f"{self._name}/key/{int(pose.key * KEY_FRAMES) % KEY_FRAMES}"
        self._arm("far")
        self._leg("far", pose.far_foot, 8)
        self._part(key, on_body(pose, -25, -25), _steps(lean, 6))
        self._leg("near", pose.near_foot, -8)
        self._part(f"{self._name}/body", on_body(pose, 0, 0), lean, pose.stretch)
        self._head()
        self._arm("near")

    def draw(self, surface: pygame.Surface) -> None:
        surface.fblits(self.pieces)

    def _head(self) -> None:
        pose = self._pose
        neck = on_body(pose, 0, -BODY_HEIGHT + 1)
        for x, y, splay in ANTENNAE[self._seat]:
            root = neck + Vector2(x / pose.stretch, y * pose.stretch).rotate(pose.nod)
            self._part(f"{self._name}/antenna", root, _steps(pose.nod + splay + pose.antenna, 4))
        self._part(f"{self._name}/head/{pose.face}", neck, pose.nod, pose.stretch)

    def _arm(self, side: str) -> None:
        shoulder, hand = on_body(self._pose, *SHOULDERS[side]), hand_at(self._pose, side)
        self._hose(side, shoulder, hand, ARM)
        if side == "near":
            self._part(f"{self._name}/shoulder", shoulder)
        pointing = (hand - shoulder).as_polar()[1]
        self._part(f"limb/hand/{side}", hand, _steps(pointing, 30) - 20)

    def _leg(self, side: str, foot: Limb, hip: float) -> None:
        sole = Vector2(foot[:2])
        ankle = sole + Vector2(-2, -17).rotate(foot.turn)
        self._hose(side, on_body(self._pose, hip, 0), ankle, -LEG)
        self._part(f"{self._name}/boot/{side}", sole, _steps(foot.turn, 8))

    def _hose(self, side: str, start: Vector2, end: Vector2, length: int) -> None:
        dx, dy = _steps((end.x - start.x) * self._facing, 2), _steps(end.y - start.y, 2)
        self._add(hose(side, dx, dy, length * self._facing, self._scale), start)

    def _part(self, name: str, at: Vector2, turn: float = 0, stretch: float = 1) -> None:
        scale = self._scale
        self._add(posed(name, turn, self._facing < 0, scale / stretch, scale * stretch), at)

    def _add(self, sprite: Sprite, at: Vector2) -> None:
        x = self._feet[0] + self._facing * round(at.x * self._scale)
        y = self._feet[1] + round(at.y * self._scale)
        self.pieces.append((sprite.image, (x - sprite.x, y - sprite.y)))


def _steps(value: float, step: int) -> int:
    """Small parts move in coarse steps, so that there are few of them to cache."""
    return round(value / step) * step
