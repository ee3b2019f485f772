"""Music and effects. Like the rest of the view, it reads events and writes nothing back."""

from game.view.sound.player import Sound

__all__ = ["Sound"]
