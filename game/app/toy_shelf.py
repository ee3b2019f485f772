"""The toys that stars put on the shelf. Stars are never spent."""

from game.app.campaign import Campaign
from game.app.saves.profile import Profile
from game.app.tally import Tally

STARS_FOR = {
    "bouncy-ball": 1, "spinning-top": 3, "rubber-duck": 6,
    "jack-in-the-box": 10, "toy-drum": 15, "toy-train": 20,
    "pinwheel": 26, "rocking-horse": 32, "xylophone": 39,
    "dinosaur": 46, "snow-globe": 53, "rocket": 60,
    "roly-poly": 72, "sailing-boat": 84, "music-box": 96,
    "flying-saucer": 108, "big-wheel": 120, "golden-robot": 135,
}  # fmt: skip


class ToyShelf:
    """It has places for as many toys as the campaign has stars for."""

    def __init__(self, profile: Profile, campaign: Campaign) -> None:
        self.stars, self.all_stars = Tally.of(campaign.levels, profile).stars
        self.places = [toy for toy, stars in STARS_FOR.items() if stars <= self.all_stars]
        self.won = [toy for toy in self.places if STARS_FOR[toy] <= self.stars]
        self.new = self.won[profile.toys_seen :]

    @property
    def has_news(self) -> bool:
        return bool(self.new)
