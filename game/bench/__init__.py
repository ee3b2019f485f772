"""The benchmark: measures the real game, with no display, and sets each figure by its target."""
