"""What every screen is."""

from game.app.destinations import Destination, Next
from game.app.input.controls import Command, Control, Pointer
from game.app.ui import Ui
from game.view.canvas import Canvas

PAUSED_PATIENCE = 3
"""The `patience` of a scene in which nothing happens until somebody acts."""


class Scene:
    """One screen. Only the scene on top of the stack ticks and hears input.

    `tick` changes the scene and `draw` only shows it, so a scene can run without being drawn.
    A scene opens no other: `tick` and the `on_` methods return where to go next, or None to stay.
    """

    opaque = True
    """False lets the scene below be drawn first, standing still."""
    ducks_music = False
    """True keeps the music low for as long as this scene is on the stack."""
    covers_menus = False
    """True leaves only the backdrops of the menus below in view."""
    notices_at_foot = False
    """True moves notices from the top of the stage, where they would hide this scene's buttons."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.on_top = False
        """Kept up to date by the stack, as `covered` is."""
        self.covered = False
        """Whether a scene that `covers_menus` lies over this one."""

    @property
    def speed(self) -> float:
        """How fast ticks come, as a share of sixty a second."""
        return 1.0

    @property
    def patience(self) -> float:
        """After this many seconds with no input, the scene is interrupted and then stands still."""
        return 120

    def enter(self) -> None:
        """The scene has come to the top: for the first time, or because another left."""

    def close(self) -> None:
        """The scene has left the stack for good, perhaps because the game is ending."""

    def on_control(self, control: Control) -> Destination | bool:
        """A key or button went down or up. Anything but False keeps it from meaning more."""
        return False

    def on_command(self, command: Command) -> Next:
        """Someone steered, confirmed, went back or pressed pause."""
        return None

    def on_pointer(self, pointer: Pointer) -> Next:
        """The mouse moved or clicked."""
        return None

    def on_interrupt(self) -> Next:
        """The window lost focus, a player's pad was pulled out, or everybody has gone away."""
        return None

    def tick(self) -> Next:
        """A sixtieth of a second has passed."""
        return None

    def background_tick(self) -> None:
        """Called with every tick of the game, even while other scenes cover this one."""

    def draw(self, canvas: Canvas, alpha: float) -> None:
        """Draw the moment that is `alpha` of the way from the last tick but one to the last."""

    def replay_text(self) -> str | None:
        """A replay of what this scene has played, to be kept if the game crashes."""
        return None
