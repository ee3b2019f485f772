"""The boiler."""

from game.view.toys.boss import BOSS

LOOKS = BOSS
