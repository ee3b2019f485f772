"""The playroom: violet night, honey-coloured boards and painted toys."""

from assets.source.rooms.model import Room
from assets.source.rooms.playroom.furniture import FAR, MIDDLE
from assets.source.rooms.playroom.ground import GROUND, INLAYS, SOLIDS
from assets.source.rooms.playroom.props import PROPS
from assets.source.rooms.playroom.wall import ON_WALL, WALL_FOOT, WALLPAPER

ROOM = Room(
    name="playroom",
    gloom="#1f1a4c",
    air="#6f5aae",
    moonlight="#dccae8",
    ground=GROUND,
    wallpaper=WALLPAPER,
    wall_foot=WALL_FOOT,
    catalogues=(SOLIDS, INLAYS, PROPS, MIDDLE, FAR, ON_WALL),
)
