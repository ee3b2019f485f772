"""The kitchen: blue tiles, copper pans, and ground made of iced cake."""

from assets.source.rooms.kitchen.furniture import FAR, MIDDLE
from assets.source.rooms.kitchen.ground import GROUND, INLAYS, SOLIDS
from assets.source.rooms.kitchen.props import PROPS
from assets.source.rooms.kitchen.wall import ON_WALL, WALL_FOOT, WALLPAPER
from assets.source.rooms.model import Room

ROOM = Room(
    name="kitchen",
    gloom="#0c183e",
    air="#4c7cba",
    moonlight="#e8d8e6",
    ground=GROUND,
    wallpaper=WALLPAPER,
    wall_foot=WALL_FOOT,
    catalogues=(SOLIDS, INLAYS, PROPS, MIDDLE, FAR, ON_WALL),
)
