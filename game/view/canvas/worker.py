"""Renders images on another core, before they are needed."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from weakref import ref

from pygame import Surface

from game.view.canvas.image import Image

_AT_ONCE = 16
"""Work is handed over a little at a time, so that little is wasted when the scale changes."""

_thread = ThreadPoolExecutor(1, "render")


class Backlog:
    """Images waiting to be rendered by `render`, which any thread must be able to call."""

    def __init__(self, render: Callable[[Image], Surface]) -> None:
        self._render = render
        self._begun: deque[tuple[Image, Future[Surface]]] = deque()
        self._keys: set[int] = set()
        self._unread: deque[Iterator[Image]] = deque()

    def __bool__(self) -> bool:
        return bool(self._keys or self._unread)

    def extend(
        self, images: Iterable[Image], wanted: Callable[[Image], bool] | None = None
    ) -> None:
        """They are taken from `images` only as their turn comes, and before any given earlier.

        Waiting keeps none alive, so the pictures of a level that is soon left go with it.
        """
        if not isinstance(images, Iterator):
            waiting = [ref(image) for image in images]
            images = filter(None, (image() for image in waiting))
        self._unread.append(filter(wanted, images))

    def hurry(self, image: Image) -> None:
        """Begin this one now."""
        if image.key not in self._keys:
            self._keys.add(image.key)
            self._begun.append((image, _thread.submit(self._render, image)))

    def finished(self) -> Iterator[tuple[Image, Surface]]:
        """Hand over more work, and take back as much as is wanted of what is done."""
        while self._unread and len(self._begun) < _AT_ONCE:
            if (image := next(self._unread[-1], None)) is None:
                self._unread.pop()
            elif image.threaded:
                self.hurry(image)
        while self._begun and self._begun[0][1].done():
            image, future = self._begun.popleft()
            self._keys.remove(image.key)
            yield image, future.result()


def rasterise(scale: float, image: Image) -> Surface:
    return image.raster(scale)
