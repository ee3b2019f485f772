"""Gets software ready to draw straight at a zoom that the camera has come to rest at.

Until then it draws unzoomed and scales the whole picture, which is slower and coarser.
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
        self._backlog = Backlog(partial(rasterise, scale))

    def hold(self) -> bool:
        """Another frame is drawn at this zoom. True if it has now come to rest."""
        self._frames += 1
        return self._frames == _AT_REST

    def get_ready(self, images: Iterable[Image], last_scale: float | None) -> None:
        """Render those that need it, in place of what was rendered for another zoom."""
        images = list(images)
        if last_scale and last_scale != self.scale:
            for image in images:
                image.rasters.pop(last_scale, None)
        self._backlog.extend(images, lambda image: self.scale not in image.rasters)

    def work(self) -> bool:
        """Carry on, between frames. True while any is left."""
        for _ in self._backlog.finished():
            pass
        self.ready = self._frames >= _AT_REST and not self._backlog
        return bool(self._backlog)
