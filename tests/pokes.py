"""Lists the screens along a level's stored route that have nothing for a child to poke.

    python -m tests.pokes [LEVEL ...]
"""

import sys

from pygame import Rect

from game.levels import find_level, level_names
