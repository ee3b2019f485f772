"""The greenhouse: stars through glass, giant leaves, and mossy beds of soil."""

from assets.source.rooms.greenhouse.furniture import FAR, MIDDLE
from assets.source.rooms.greenhouse.ground import GROUND, INLAYS, SOLIDS
from assets.source.rooms.greenhouse.props import PROPS
from assets.source.rooms.greenhouse.wall import ON_WALL, WALL_FOOT, WALLPAPER
from assets.source.rooms.model import Room

ROOM = Room(
    name="greenhouse",
    gloom="#082630",
    air="#3a8578",
    moonlight="#e0dcd8",
    ground=GROUND,
    wallpaper=WALLPAPER,
    wall_foot=WALL_FOOT,
    catalogues=(SOLIDS, INLAYS, PROPS, MIDDLE, FAR, ON_WALL),
)
