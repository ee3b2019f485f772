"""How a level was played, so that only like times are compared."""

from typing import NamedTuple, Self

from game.feels import OFFERED_FEELS


class Category(NamedTuple):
    robots: tuple[tuple[int, str], ...]
    """Each robot that took part, with the name of its feel."""
    speed: int = 100
    no_harm: bool = False

    @property
    def feels(self) -> tuple[str, ...]:
        return tuple(feel for _, feel in self.robots)

    @property
    def kindest(self) -> str:
        """The most forgiving of its feels."""
        return min(self.feels, key=_strictness)

    @property
    def key(self) -> str:
        """What records are saved under: `sharp`, or `gentle+sharp speed-70 no-harm`."""
        words = ["+".join(sorted(self.feels, key=_strictness))]
        words += [f"speed-{self.speed}"] * (self.speed < 100) + ["no-harm"] * self.no_harm
        return " ".join(words)

    def merged(self, other: Self) -> "Category":
        """The category of a run that was partly one and partly the other: the kinder of each."""
        strictest_first = sorted(self.robots + other.robots, key=lambda r: -_strictness(r[1]))
        robots = tuple(sorted(dict(strictest_first).items()))
        return Category(robots, min(self.speed, other.speed), self.no_harm or other.no_harm)


def _strictness(feel: str) -> int:
    return OFFERED_FEELS.index(feel) if feel in OFFERED_FEELS else len(OFFERED_FEELS)
