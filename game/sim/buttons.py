"""What a player holds during one tick: an int made of these bits."""

LEFT = 1
RIGHT = 2
UP = 4
DOWN = 8
JUMP = 16
GRAB = 32
RESTART = 64

BY_NAME = {
    "left": LEFT,
    "right": RIGHT,
    "up": UP,
    "down": DOWN,
    "jump": JUMP,
    "grab": GRAB,
    "restart": RESTART,
}


def names(buttons: int) -> list[str]:
    """The names of the held buttons, as a replay writes them."""
    return [name for name, bit in BY_NAME.items() if buttons & bit]
