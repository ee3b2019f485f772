"""The feel lab: a playground with a station for each aid, and the instruments to watch them."""

from game.app.scenes.lab.scene import LabScene

__all__ = ["LabScene"]
