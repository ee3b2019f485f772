"""Gets software ready to draw straight at a zoom that the camera has come to rest at.

Until then it draws unzoomed and scales the whole picture, which costs three times as much.
"""

from collections.abc import Iterable
from functools import partial

from game.view.canvas.image import Image
from game.view.canvas.worker import Backlog, rasterise

_AT_REST = 4
"""Frames at one zoom before it is worth getting ready for."""


class RestingZoom:
    """One scale that the camera is at. It is `ready` once the images are rendered for it."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.ready = False
        self._frames = 0
        self._images: list[Image] = []
        self._backlog = Backlog(partial(rasterise, scale))

    def hold(self, images: Iterable[Image]) -> None:
        """Another frame is drawn at this zoom."""
        self._frames += 1
        if self._frames == _AT_REST:
            self._images = list(images)
            self._backlog.extend(self._images)

    def work(self) -> bool:
        """Carry on, between frames. True while any is left."""
        for _ in self._backlog.finished():
            pass
        self.ready = self._frames >= _AT_REST and not self._backlog
        return bool(self._backlog)

    def leave(self) -> None:
        for image in self._images:
            image.rasters.pop(self.scale, None)
