"""The bathroom: plum fish-scale tiles, brass taps, and ground made of jade mosaic."""

from assets.source.rooms.bathroom.creatures import CREATURES
from assets.source.rooms.bathroom.furniture import FAR, MIDDLE
from assets.source.rooms.bathroom.ground import GROUND, INLAYS, SOAPS, SOLIDS
from assets.source.rooms.bathroom.props import PROPS
from assets.source.rooms.bathroom.wall import ON_WALL, WALL_FOOT, WALLPAPER
from assets.source.rooms.model import Room

ROOM = Room(
    name="bathroom",
    gloom="#42244c",
    air="#ac98cc",
    moonlight="#ece8f4",
    ground=GROUND,
    wallpaper=WALLPAPER,
    wall_foot=WALL_FOOT,
    catalogues=(SOLIDS, SOAPS, INLAYS, PROPS, MIDDLE, FAR, ON_WALL),
    creatures=CREATURES,
    small=True,
)
