"""The cellar: green stone vaults in the glow of the boiler, and ground made of red brick."""

from assets.source.rooms.cellar.creatures import CREATURES
from assets.source.rooms.cellar.furniture import FAR, MIDDLE
from assets.source.rooms.cellar.ground import GROUND, INLAYS, SOLIDS
from assets.source.rooms.cellar.props import PROPS
from assets.source.rooms.cellar.wall import ON_WALL, WALL_FOOT, WALLPAPER
from assets.source.rooms.model import Room

ROOM = Room(
    name="cellar",
    gloom="#162224",
    air="#829c88",
    moonlight="#f0e4d0",
    ground=GROUND,
    wallpaper=WALLPAPER,
    wall_foot=WALL_FOOT,
    catalogues=(SOLIDS, INLAYS, PROPS, MIDDLE, FAR, ON_WALL),
    creatures=CREATURES,
    small=True,
)
