"""Proves that a level can be finished, and measures its slack, by playing the real simulation.

The `atlas` cuts a level into `places`. The `survey` joins them with `moves` that a `pilot` has
flown. The `planner` picks the chain with the most `slack`, the `driver` plays it from the true
start, and `prove` gathers the `findings`. The game itself needs only `store`, which is why this
file imports nothing.
"""
