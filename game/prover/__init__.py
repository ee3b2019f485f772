"""Proves that a level can be finished, and measures its slack, by playing the real simulation.

It knows no toy and no mode. A `pilot` plays `moves` through `step`. The `survey` has them `explore`
the level, and files the worlds reached by their `places` in a `graph`. Over that, `plans` picks the
way with the most `slack`, a `search` plays it from the true start, and `prove` gathers the
`findings`. The game itself needs only `store`, which is why this file imports nothing.
"""
