"""What the shipped feels are called."""

from game.words import lazy_in

FEEL_NAMES = {
    "gentle": lazy_in("feel", "Gentle"),
    "standard": lazy_in("feel", "Standard"),
    "sharp": lazy_in("feel", "Sharp"),
    "literal": lazy_in("feel", "Literal"),
}
