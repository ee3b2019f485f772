"""Everyone is celebrated for something, and nobody is ranked."""

import random
from collections import Counter

from game.app.play.awards import EARNED, FOR_COMING, awards_for
from game.view.ui.pictures import picture


def titles(seats, deeds):
    return [award.title for award in awards_for(seats, Counter(deeds)).values()]


def test_whatever_they_did_each_has_an_award_of_their_own_that_is_true():
    dice = random.Random(1)
    for _ in range(12):
        seats = sorted(dice.sample(range(4), dice.randint(2, 4)))
        deeds = Counter((dice.choice(seats), dice.choice(list(EARNED))) for _ in range(8))
        awards = awards_for(seats, deeds)
        assert len({award.title for award in awards.values()}) == len(seats)
        for seat, award in awards.items():
            earned = [EARNED[deed] for who, deed in deeds if who == seat]
            assert award in [*earned, FOR_COMING[seat]]


def test_one_who_did_everything_leaves_the_others_what_they_did():
    deeds = {(0, "gem"): 90, (0, "jump"): 70, (0, "goal"): 1, (1, "gem"): 1, (2, "jump"): 2}
    assert titles([0, 1, 2, 3], deeds) == [
        "Flag waver",
        "Gem gatherer",
        "Happy hopper",
        "Big smile",
    ]


def test_every_award_has_a_picture(driver):
    assert all(picture(award.picture, 58).width for award in (*EARNED.values(), *FOR_COMING))
