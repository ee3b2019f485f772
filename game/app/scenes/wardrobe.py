"""The wardrobe: a robot before a mirror, trying on whichever picture has the focus."""

from dataclasses import dataclass
from functools import lru_cache, partial
from math import sin

import pygame

from game.app.destinations import Next, ToHold
from game.app.input.controls import Command
from game.app.menu_scene import STAGE, MenuScene
from game.app.saves.profile import Profile
from game.app.ui import Ui
from game.app.wardrobe import ITEMS, PRICES, Item, Slot, Wardrobe
from game.sim.party import MOST_PLAYERS
from game.view.canvas import Canvas, Image, Painted
from game.view.house_picture import interior
from game.view.palette import CREAM, INK, LILAC, PANEL, PLAYERS, RIM, WELL
from game.view.particle_styles import CONFETTI, SPARK
from game.view.particles import Particles
from game.view.robots.outfit import Outfit
from game.view.robots.portrait import draw_robot
from game.view.robots.trail import SHAPES, Trail
from game.view.sprites import reward
from game.view.ui.meters import draw_count
from game.view.ui.panels import dim, draw_block, draw_panel, draw_plate
from game.view.ui.pictures import draw_picture
from game.view.ui.widgets import Button, Choice, Widget
from game.words import tr

RAILS = pygame.Rect(640, 170, 1004, 680)
MIRROR = 330, 706
"""Where the robot stands."""
SIZE = 2.3
CHEER_TICKS = 90
_MODEL = 136, 244
_PACE = 8
"""How fast, in units a tick, it runs on the spot to show a trail."""


@dataclass(eq=False, kw_only=True)
class ItemButton(Button):
    """One not yet bought wears its price, and is dull and locked while that is too high."""

    item: Item
    robot: int
    owned: bool
    worn: bool

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, item = self.box, self.item
        colour = CREAM if self.worn else LILAC if self.owned else RIM if self.enabled else WELL
        draw_block(
            canvas, box, PANEL if self.worn and item.slot == "trail" else colour, self.radius
        )
        x, y = box.centerx, box.centery - (6 if self.owned else 20)
        if item.slot == "paint":
            canvas.put(_model(self.robot, item.name), x - _MODEL[0] // 2, y - 126)
        elif not item.name:
            draw_picture(canvas, "bare", (x, y), 70)
        elif item.slot == "hat":
            canvas.put(reward(f"hat/{item.name}"), x, y + 34, wide=1.3, tall=1.3)
        else:
            _draw_sample(canvas, item.name, x, y)
        if not self.owned:
            draw_count(canvas, (x + 2, box.bottom - 34), "gem", item.price, 34)
        if self.worn or not self.enabled:
            mark, size = ("tick", 52) if self.worn else ("lock", 32)
            draw_picture(canvas, mark, (box.right - 18, box.top + 20), size)


@lru_cache(maxsize=12)
def _model(robot: int, paint: str) -> Image:
    """The robot in a paint, on a plinth that shows the pattern large."""

    def draw(canvas: Canvas) -> None:
        plinth = pygame.Rect(12, _MODEL[1] - 62, 112, 62)
        draw_plate(canvas, plinth, 14, (INK, 0, 0, 0), (PLAYERS[robot], 4, 4, 4))
        if paint:
            with canvas.clipped(plinth.inflate(-12, -12)):
                pattern = reward(f"paint/{paint}/head")
                canvas.put(pattern, plinth.centerx, plinth.bottom + 14, wide=1.7, tall=1.7)
        feet = plinth.centerx + 4, plinth.top + 2
        draw_robot(canvas, robot, feet, "stand", 30, 1, 0.9, Outfit(paint=paint))

    return Painted(_MODEL, draw)


def _draw_sample(canvas: Canvas, trail: str, x: float, y: float) -> None:
    if trail == "rainbow":
        spots = [(5 * n, 0.34 * n * n - 16) for n in range(-9, 10)]
    else:
        spots = [(-26, 62), (24, 24), (-24, -16), (22, -60)]
    for n, (dx, dy) in enumerate(spots):
        canvas.put(reward(f"trail/{trail}/{n % SHAPES}"), x + dx, y + dy, wide=1.6, tall=1.6)


class WardrobeScene(MenuScene):
    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self.wardrobe = Wardrobe(profile)
        self.robot = ui.seats[ui.seats.player_of(ui.devices.last) or 0].robot
        self.slot: Slot = "hat"
        self._device = ui.devices.last
        self._cheers_until = 0
        self._trail: Trail | None = None
        self._particles = Particles()
        self._particles.calm = ui.settings.reduced_motion

    @property
    def tried_on(self) -> Outfit:
        outfit, focus = self.wardrobe.outfit(self.robot), self.menu.focus
        return focus.item.on(outfit) if isinstance(focus, ItemButton) else outfit

    def widgets(self) -> list[Widget]:
        items = [Item(self.slot), *(item for item in ITEMS if item.slot == self.slot)]
        buttons = [self._item(item, n, len(items)) for n, item in enumerate(items)]
        widgets: list[Widget] = [*sorted(buttons, key=lambda button: not button.worn)]
        for n, slot in enumerate(PRICES):
            box, show = (
                pygame.Rect(RAILS.left + 30 + 176 * n, 46, 156, 108),
                partial(self._show, slot),
            )
            colour = CREAM if slot == self.slot else LILAC
            widgets.append(Button(slot, box, f"slot-{slot}", "", show, colour))
        for robot in range(MOST_PLAYERS):
            box, name = pygame.Rect(78 + 130 * robot, 802, 114, 110), f"player-{robot + 1}"
            dress = partial(self._dress, robot)
            widgets.append(Choice(name, box, name, "", dress, chosen=robot == self.robot))
        if self.wardrobe.unworn:
            hold = ToHold("gem", tr("Swap what nobody wears for gems?"), self.wardrobe.give_back)
            box = pygame.Rect(RAILS.right - 126, 54, 96, 92)
            widgets.append(Button("give-back", box, "give-back", "", self.link(hold)))
        return [*widgets, self.back_button()]

    def _item(self, item: Item, place: int, among: int) -> ItemButton:
        wardrobe, inside = self.wardrobe, RAILS.inflate(-44, -44)
        across, down = (7, 3) if among > 12 else (6, 2)
        width, height = inside.width // across, inside.height // down
        row, column = divmod(place, across)
        box = pygame.Rect(inside.left + width * column, inside.top + height * row, width, height)
        outfit, owned = wardrobe.outfit(self.robot), wardrobe.owns(item)
        return ItemButton(
            item.key, box.inflate(-16, -16), "", "", partial(self._wear, item),
            enabled=owned or item.price <= wardrobe.purse, sound="wear" if owned else "buy",
            item=item, robot=self.robot, owned=owned, worn=item.on(outfit) == outfit,
        )  # fmt: skip

    def _show(self, slot: Slot) -> None:
        self.slot = slot
        self.refresh(self.widgets()[0].name)

    def _dress(self, robot: int) -> None:
        self.robot = robot
        self.refresh()

    def _wear(self, item: Item) -> None:
        style, count = (SPARK, 10) if self.wardrobe.owns(item) else (CONFETTI, 50)
        self.wardrobe.wear(self.robot, item)
        self._particles.burst(style, MIRROR[0], MIRROR[1] - 280, count, 24)
        self._cheers_until = self.age + CHEER_TICKS
        self.refresh()

    def on_command(self, command: Command) -> Next:
        """When another player takes over, their own robot steps up to the mirror."""
        player = self.ui.seats.player_of(command.device)
        if command.device != self._device and player is not None:
            self._dress(self.ui.seats[player].robot)
        self._device = command.device
        return super().on_command(command)

    def tick(self) -> None:
        super().tick()
        self._particles.tick()
        name = self.tried_on.trail if self.slot == "trail" else ""
        if not name or not self._trail or self._trail.name != name:
            self._trail = Trail(name, 1.7) if name else None
        if self._trail:
            self._trail.tick((_PACE * self.age, 8 * sin(self.age / 5)), self._particles.calm)

    def draw_backdrop(self, canvas: Canvas, alpha: float) -> None:
        canvas.put(interior("playroom"), 0, 0)
        dim(canvas, 0.45)

    def draw_page(self, canvas: Canvas) -> None:
        draw_panel(canvas, RAILS)
        draw_count(canvas, (STAGE.right - 310, 100), "gem", self.wardrobe.purse, 72)
        canvas.put(reward("mirror"), *MIRROR)
        x, y = MIRROR[0] + 70 * (self.slot == "trail"), MIRROR[1]
        if self._trail and not self._particles.calm:
            with canvas.shifted(x - _PACE * self.shown_age, y - 130):
                self._trail.draw(canvas, self.ui.alpha)
        elif self._trail:
            _draw_sample(canvas, self._trail.name, x - 190, y - 130)
        pose = "run" if self._trail else "dance" if self.age < self._cheers_until else "stand"
        draw_robot(canvas, self.robot, (x, y), pose, self.motion, 1, SIZE, self.tried_on)

    def draw_front(self, canvas: Canvas) -> None:
        self._particles.draw(canvas, self.ui.alpha)
        super().draw_front(canvas)
