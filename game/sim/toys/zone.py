"""The zone: a side room in the same map. Only the camera minds it."""

from game.sim.toy import Toy


class Zone(Toy):
    name = "zone"
    about = "Holds the camera while the players are inside"
    size = 168, 168
    resizes = True
    frames = True

    def facts(self) -> None:
        return None
