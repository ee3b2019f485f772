"""The colours of the HUD and the menus, which outlines in play share."""

Colour = str
"""A colour as `#rrggbb` or `#rrggbbaa`."""

INK = "#2a1f3d"
"""Outlines, and words on light colours."""
CREAM = "#fff3d9"
"""Words on dark colours, and the face of a card."""
MUTED = "#b9b0e6"
"""Words that matter less."""

NIGHT = "#171536"
DUSK = "#140f48"
"""Laid thinly over whatever is in the dark."""
WELL = "#2b2659"
"""A hollow in a panel: the track of a slider, the back of a row."""
PANEL = "#3d3679"
RIM = "#5d54a8"

GOLD = "#ffd04f"
ORANGE = "#ff9447"
CORAL = "#f2656a"
LILAC = "#9483e8"
SKY = "#55b4e4"
TEAL = "#45c9b8"
LEAF = "#62c37c"
VIOLET = "#bb7dff"
LEMON = "#f7e04b"

PLAYERS = (TEAL, ORANGE, VIOLET, LEMON)
"""Each player's robot."""
