"""The hats, paints and trails that gems buy. What a profile has bought, all its robots may wear."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.app.saves.profile import Profile
from game.view.robots.outfit import PLAIN, Outfit

Slot = Literal["hat", "paint", "trail"]

PRICES: dict[Slot, dict[str, int]] = {
    "hat": {
        "party": 10, "bow": 20, "paper-boat": 30, "sprout": 40, "bobble": 50, "teacup": 60,
        "chef": 80, "toadstool": 100, "cowboy": 120, "duckling": 140, "miner": 160, "pirate": 180,
        "cupcake": 200, "top-hat": 220, "viking": 250, "frog": 280, "wizard": 320, "nest": 360,
        "unicorn": 420, "crown": 600,
    },
    "paint": {
        "spots": 15, "stripes": 40, "hearts": 70, "daisies": 100, "tiger": 130, "racer": 170,
        "splashes": 210, "flames": 260, "starry": 320, "gilded": 500,
    },
    "trail": {
        "bubbles": 25, "leaves": 60, "hearts": 90, "snow": 120, "notes": 160, "flowers": 200,
        "sweets": 250, "butterflies": 300, "stardust": 400, "rainbow": 700,
    },
}  # fmt: skip


class Item(NamedTuple):
    """With no name, it is the lack of a hat, paint or trail, which everybody owns."""

    slot: Slot
    name: str = ""

    @property
    def key(self) -> str:
        return f"{self.slot}/{self.name}"

    @property
    def price(self) -> int:
        return PRICES[self.slot].get(self.name, 0)

    def on(self, outfit: Outfit) -> Outfit:
        return replace(outfit, **{self.slot: self.name})


ITEMS = [Item(slot, name) for slot, names in PRICES.items() for name in names]


class Wardrobe:
    """One profile's. Its purse is worked out and never stored, so that no gem can go astray."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    @property
    def purse(self) -> int:
        earned = sum(level.all_gems for level in self._profile.levels.values())
        return max(earned - sum(item.price for item in ITEMS if self.owns(item)), 0)

    @property
    def has_news(self) -> bool:
        """Whether there is anything that could be bought now."""
        purse = self.purse
        return any(item.price <= purse and not self.owns(item) for item in ITEMS)

    @property
    def unworn(self) -> list[Item]:
        worn = [self.outfit(robot) for robot in self._profile.outfits]
        return [i for i in ITEMS if self.owns(i) and not any(i.on(o) == o for o in worn)]

    def owns(self, item: Item) -> bool:
        return not item.name or item.key in self._profile.bought

    def outfit(self, robot: int) -> Outfit:
        """What it wears, less anything that this game has never heard of."""
        outfit = self._profile.outfits.get(robot, PLAIN)
        for slot, names in PRICES.items():
            if (name := getattr(outfit, slot)) and name not in names:
                outfit = Item(slot).on(outfit)
        return outfit

    def wear(self, robot: int, item: Item) -> bool:
        """Put it on, buying it first if need be. False if there are too few gems."""
        if not self.owns(item):
            if item.price > self.purse:
                return False
            self._profile.bought.add(item.key)
        self._profile.outfits[robot] = item.on(self.outfit(robot))
        return True

    def give_back(self) -> None:
        """Turn whatever nobody is wearing back into all the gems that it cost."""
        self._profile.bought -= {item.key for item in self.unworn}
