"""The attic: wine-dark rafters, forgotten things, and slate-blue chimney stone."""

from assets.source.rooms.attic.furniture import FAR, MIDDLE
from assets.source.rooms.attic.ground import GROUND, INLAYS, SOLIDS
from assets.source.rooms.attic.props import PROPS
from assets.source.rooms.attic.wall import ON_WALL, WALL_FOOT, WALLPAPER
from assets.source.rooms.model import Room

ROOM = Room(
    name="attic",
    gloom="#26122a",
    air="#a06074",
    moonlight="#e6c8cc",
    ground=GROUND,
    wallpaper=WALLPAPER,
    wall_foot=WALL_FOOT,
    catalogues=(SOLIDS, INLAYS, PROPS, MIDDLE, FAR, ON_WALL),
)
