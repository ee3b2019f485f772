"""How two people share the keyboard: the one who had it keeps the keys that they were using."""

from collections import Counter

from game.app.input.bindings import DIRECTIONS, Bindings, Scheme


def other_half(half: Scheme) -> Scheme:
    return "left" if half == "right" else "right"


class Habits:
    """What the player who has the whole keyboard presses."""

    def __init__(self, steering: Scheme = "right") -> None:
        self.steering = steering
        """The half last steered with."""
        self._presses: Counter[str] = Counter()

    def note(self, half: Scheme, action: str, key: str) -> None:
        self._presses[key] += 1
        if action in DIRECTIONS:
            self.steering = half

    def keys(self, half: Scheme | None, action: str, bindings: Bindings) -> list[str]:
        """The keys for a move on one side of a split keyboard, or on all of it; the usual first.

        The first player has the half that they steer with, and also the keys of the other half
        that they have used, as long as that leaves the newcomer one for each move.
        """
        own = bindings.controls(self.steering, action)
        far = bindings.controls(other_half(self.steering), action)
        used: list[str] = []
        if action not in DIRECTIONS:
            used = [key for key, _ in self._presses.most_common() if key in own + far]
        if not used and action == "jump":  # it began the game, and the signs show it
            used = bindings.controls("left", action)[:1]
        if half is None:
            shown = own if action in DIRECTIONS else bindings.controls("left", action)
            return list(dict.fromkeys(used + shown + own + far))
        by_habit = list(dict.fromkeys(used + own + far))
        newcomers = [key for key in far if key not in used] or by_habit[-1:]
        if half == self.steering:
            return [key for key in by_habit if key not in newcomers]
        return newcomers
