"""The magpie."""

from game.view.toys.boss import BOSS

LOOKS = BOSS
