"""The screens that are open, one above another."""

from collections.abc import Callable, Iterator

from game.app.scene import Scene
from game.view.canvas import Canvas


class SceneStack:
    """Every change takes effect at once, so no press is lost or goes to a screen that has left."""

    def __init__(self, on_change: Callable[[bool], None]) -> None:
        """`on_change` is called after each change, with True if it deserves a transition."""
        self._scenes: list[Scene] = []
        self._on_change = on_change

    def __iter__(self) -> Iterator[Scene]:
        return iter(self._scenes)

    def __len__(self) -> int:
        return len(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def push(self, scene: Scene, transition: bool = False) -> None:
        """Open a scene over the present one."""
        self._change(len(self._scenes), scene, transition)

    def pop(self, count: int = 1, transition: bool = False) -> None:
        """Close the top scenes and go back to the one below. Closing the last ends the game."""
        self._change(len(self._scenes) - count, None, transition)

    def pop_to_first(self) -> None:
        """Close everything above the lowest scene."""
        self._change(1, None)

    def go(self, scene: Scene) -> None:
        """Close every scene and open this one, with a transition."""
        self._change(0, scene, transition=True)

    def clear(self) -> None:
        self._change(0, None)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        lowest = max((n for n, scene in enumerate(self._scenes) if scene.opaque), default=0)
        for scene in self._scenes[lowest:]:
            scene.draw(canvas, alpha if scene is self.top else 1.0)

    def _change(self, kept: int, opened: Scene | None, transition: bool = False) -> None:
        while len(self._scenes) > max(kept, 0):
            self._scenes.pop().close()
        if opened:
            self._scenes.append(opened)
        for height, scene in enumerate(self._scenes, 1):
            above = self._scenes[height:]
            scene.on_top = not above
            scene.covered = any(other.covers_menus for other in above)
        self._on_change(transition)
        if self._scenes:
            self.top.enter()
