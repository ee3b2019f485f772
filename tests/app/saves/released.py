"""Profiles as the first release wrote them, which is version 1."""

import json

from tests.app.scenes.menus.toy_house import FOUR_ROOMS

WAYS = ("finished", "skipped", "mixed")


def released_profile(passed, way="finished"):
    """One that has passed that many of the 20 levels, and gone on into the next."""
    levels = {}
    for number, key in enumerate(FOUR_ROOMS[:passed]):
        finished = way == "finished" or (way == "mixed" and number % 2 == 0)
        record = {"ticks": 4000 + number, "medal": 1 + number % 3, "digest": "0123456789abcdef"}
        levels[key] = {
            "finished": finished,
            "skipped": not finished,
            "stars": list(range(number % 4)) if finished else [],
            "gems": 40 + number if finished else 0,
            "records": {"gentle": record} if finished else {},
        }
    return {
        "version": 1,
        "feels": ["gentle", "gentle"],
        "help": {"speed": 100, "no_harm": False, "show_me": True},
        "levels": levels,
        "last_level": FOUR_ROOMS[min(passed, 19)],
        "seen_ending": passed == 20,
    }


def write_released(path, passed, way="finished"):
    profile = released_profile(passed, way)
    path.write_bytes(json.dumps(profile, indent=2).encode() + b"\n")
    return profile
